#include "classroom/explanation_rows.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

namespace judge {
namespace {

constexpr const char* explanation_tables = R"(
  CREATE TABLE IF NOT EXISTS explanations (
    key TEXT PRIMARY KEY, inputs_tried INTEGER NOT NULL, input BLOB, output BLOB, answer BLOB,
    errors BLOB, verdict TEXT, message TEXT, reveals_secret INTEGER, media_type TEXT, picture BLOB);
  CREATE TABLE IF NOT EXISTS advice (
    explanation TEXT NOT NULL REFERENCES explanations, position INTEGER NOT NULL,
    text TEXT NOT NULL, score_without REAL, PRIMARY KEY (explanation, position));
  CREATE TABLE IF NOT EXISTS pictures (
    explanation TEXT NOT NULL REFERENCES explanations, position INTEGER NOT NULL,
    test TEXT NOT NULL, media_type TEXT NOT NULL, picture BLOB NOT NULL,
    PRIMARY KEY (explanation, position));
)";

std::string text_at(const SQLite::Statement& row, int column) {
  return row.getColumn(column).getString();
}

void bind_bytes(SQLite::Statement& statement, int parameter, const std::string& bytes) {
  statement.bind(parameter, bytes.data(), static_cast<int>(bytes.size()));
}

CounterExample counter_example_in(const SQLite::Statement& row) {
  CounterExample example{text_at(row, 2),
                         text_at(row, 3),
                         text_at(row, 4),
                         text_at(row, 5),
                         parse_verdict(text_at(row, 6)).value_or(Verdict::wa),
                         text_at(row, 7),
                         row.getColumn(8).getInt() != 0};
  if (!row.getColumn(9).isNull()) example.picture = {text_at(row, 9), text_at(row, 10)};
  return example;
}

void bind_counter_example(SQLite::Statement& insert, const CounterExample& example) {
  int parameter = 3;
  for (const auto* bytes : {&example.input, &example.output, &example.answer, &example.errors}) {
    bind_bytes(insert, parameter++, *bytes);
  }
  insert.bind(7, std::string(to_string(example.verdict)));
  insert.bind(8, example.message);
  insert.bind(9, example.reveals_secret ? 1 : 0);
  if (!example.picture) return;
  insert.bind(10, example.picture->media_type);
  bind_bytes(insert, 11, example.picture->bytes);
}

}  // namespace

void create_explanation_tables(SQLite::Database& database) { database.exec(explanation_tables); }

std::optional<Explanation> read_explanation(const SQLite::Database& database,
                                            const std::string& key) {
  SQLite::Statement row(database, "SELECT * FROM explanations WHERE key = ?");
  SQLite::Statement advice(database,
                           "SELECT * FROM advice WHERE explanation = ? ORDER BY position");
  SQLite::Statement pictures(database,
                             "SELECT * FROM pictures WHERE explanation = ? ORDER BY position");
  for (SQLite::Statement* query : {&row, &advice, &pictures}) query->bind(1, key);
  if (!row.executeStep()) return std::nullopt;

  Explanation explanation{.inputs_tried = row.getColumn(1).getUInt()};
  if (!row.getColumn(6).isNull()) explanation.counter_example = counter_example_in(row);
  while (advice.executeStep()) {
    Advice& each = explanation.advice.emplace_back(Advice{text_at(advice, 2)});
    if (!advice.getColumn(3).isNull()) each.score_without = advice.getColumn(3).getDouble();
  }
  while (pictures.executeStep()) {
    explanation.pictures.emplace_back(text_at(pictures, 2),
                                      Picture{text_at(pictures, 3), text_at(pictures, 4)});
  }
  return explanation;
}

void write_explanation(SQLite::Database& database, const std::string& key,
                       const Explanation& explanation) {
  int position = 0;
  for (const Advice& advice : explanation.advice) {
    SQLite::Statement insert(database, "INSERT OR REPLACE INTO advice VALUES (?, ?, ?, ?)");
    SQLite::bind(insert, key, position++, advice.text);
    if (advice.score_without) insert.bind(4, *advice.score_without);
    insert.exec();
  }
  position = 0;
  for (const auto& [test, picture] : explanation.pictures) {
    SQLite::Statement insert(database, "INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?)");
    SQLite::bind(insert, key, position++, test, picture.media_type);
    bind_bytes(insert, 5, picture.bytes);
    insert.exec();
  }
  // Last, so that an explanation is never found without its parts.
  SQLite::Statement insert(
      database, "INSERT OR REPLACE INTO explanations VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  SQLite::bind(insert, key, static_cast<std::int64_t>(explanation.inputs_tried));
  if (explanation.counter_example) bind_counter_example(insert, *explanation.counter_example);
  insert.exec();
}

}  // namespace judge
