#include "storage/results_store.hpp"

#include "model/codec.hpp"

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
    : database_(file, {"a results store", application_id, {"", "", version_3}}) {}

std::optional<ProgramRecord> ResultsStore::find_program(const std::string& key) {
  std::optional<ProgramRecord> program;
  database_.use([&] {
    SQLite::Statement& row = database_.query("SELECT record FROM programs WHERE key = ?", key);
    if (row.executeStep()) program = decode_program(text_at(row, 0));
  });
  return program;
}

void ResultsStore::keep_program(const ProgramRecord& program) {
  const std::string bytes = encode(program);
  // The record of a program that has built stays with its runs.
  constexpr const char* sql =
      "INSERT INTO programs VALUES (NULL, ?1, ?2, ?3) "
      "ON CONFLICT (key) DO UPDATE SET is_built = ?2, record = ?3 WHERE NOT is_built";
  database_.use(
      [&] { database_.query(sql, program.key, program.failure.empty(), RawBytes{bytes}).exec(); });
}

std::map<std::string, TestResult> ResultsStore::find_runs(const std::string& program_key) {
  std::map<std::string, TestResult> runs;
  database_.use([&] {
    SQLite::Statement& rows = database_.query(
        "SELECT tests.key, result FROM programs JOIN runs ON program = programs.id "
        "JOIN tests ON test = tests.id WHERE programs.key = ?",
        program_key);
    while (rows.executeStep()) runs.emplace(text_at(rows, 0), decode_run(text_at(rows, 1)));
  });
  return runs;
}

void ResultsStore::keep_run(const std::string& program_key, const std::string& test_key,
                            const TestResult& result) {
  const std::string bytes = encode(result);
  constexpr const char* sql =
      "INSERT OR REPLACE INTO runs SELECT programs.id, tests.id, ? FROM programs, tests "
      "WHERE programs.key = ? AND tests.key = ?";
  database_.use([&] {
    database_.query("INSERT OR IGNORE INTO tests VALUES (NULL, ?)", test_key).exec();
    database_.query(sql, RawBytes{bytes}, program_key, test_key).exec();
  });
}

std::optional<Explanation> ResultsStore::find_explanation(const std::string& key) {
  std::optional<Explanation> found;
  database_.use([&] {
    SQLite::Statement& row = database_.query("SELECT record FROM explanations WHERE key = ?", key);
    if (row.executeStep()) found = decode_explanation(text_at(row, 0));
  });
  return found;
}

void ResultsStore::keep_explanation(const std::string& key, const Explanation& explanation) {
  const std::string bytes = encode(explanation);
  constexpr const char* sql = "INSERT OR REPLACE INTO explanations VALUES (?, ?)";
  database_.use([&] { database_.query(sql, key, RawBytes{bytes}).exec(); });
}

}  // namespace judge::storage
