#include "storage/results_store.hpp"

namespace judge::storage {
namespace {

constexpr int application_id = 0x4A554447;  // "JUDG"

/// Versions 1 and 2 had other keys, so version 3 starts afresh. A ledger, which is opened first,
/// has taken in their `grades`.
constexpr const char* version_3 = R"(
  DROP TABLE IF EXISTS grades;
  DROP TABLE IF EXISTS runs;
  DROP TABLE IF EXISTS programs;
  DROP TABLE IF EXISTS tests;
  DROP TABLE IF EXISTS advice;
  DROP TABLE IF EXISTS pictures;
  DROP TABLE IF EXISTS explanations;
  CREATE TABLE programs (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, is_built INTEGER NOT NULL,
    record BLOB NOT NULL);
  CREATE TABLE tests (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);
  CREATE TABLE runs (
    program INTEGER NOT NULL REFERENCES programs, test INTEGER NOT NULL REFERENCES tests,
    result BLOB NOT NULL, PRIMARY KEY (program, test));
  CREATE TABLE explanations (key TEXT PRIMARY KEY, record BLOB NOT NULL);
)";

}  // namespace

ResultsStore::ResultsStore(const fs::path& file)
    : database(file, {"a results store", application_id, {"", "", version_3}}) {}

}  // namespace judge::storage
