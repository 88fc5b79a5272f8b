#include "storage/stored_runs.hpp"

#include "model/codec.hpp"

namespace judge::storage {

std::optional<ProgramRecord> StoredRuns::find_program(const std::string& key) {
  std::optional<ProgramRecord> program;
  database_.use([&] {
    SQLite::Statement& row = database_.query("SELECT record FROM programs WHERE key = ?", key);
    if (row.executeStep()) program = decode_program(text_at(row, 0));
  });
  return program;
}

void StoredRuns::keep_program(const ProgramRecord& program) {
  const std::string bytes = encode(program);
  // The record of a program that has built stays with its runs.
  constexpr const char* sql =
      "INSERT INTO programs VALUES (NULL, ?1, ?2, ?3) "
      "ON CONFLICT (key) DO UPDATE SET is_built = ?2, record = ?3 WHERE NOT is_built";
  database_.use(
      [&] { database_.query(sql, program.key, program.failure.empty(), RawBytes{bytes}).exec(); });
}

std::map<std::string, TestResult> StoredRuns::find_runs(const std::string& program_key) {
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

void StoredRuns::keep_run(const std::string& program_key, const std::string& test_key,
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

std::optional<Explanation> StoredRuns::find_explanation(const std::string& key) {
  std::optional<Explanation> found;
  database_.use([&] {
    SQLite::Statement& row = database_.query("SELECT record FROM explanations WHERE key = ?", key);
    if (row.executeStep()) found = decode_explanation(text_at(row, 0));
  });
  return found;
}

void StoredRuns::keep_explanation(const std::string& key, const Explanation& explanation) {
  const std::string bytes = encode(explanation);
  constexpr const char* sql = "INSERT OR REPLACE INTO explanations VALUES (?, ?)";
  database_.use([&] { database_.query(sql, key, RawBytes{bytes}).exec(); });
}

}  // namespace judge::storage
