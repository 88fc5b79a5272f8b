#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/units.hpp"

namespace judge::storage {

/// What a kind of database holds.
struct Schema {
  /// For messages: "a results store".
  std::string kind;
  int application_id = 0;
  /// Script N takes version N to N + 1, and an empty file has version 0. A released script is
  /// never edited: a change is one more script.
  Strings migrations;
  /// Whether it keeps a write-ahead log, under which reading does not wait for writing.
  bool logs_ahead = false;
};

/// Text that is stored as a BLOB.
struct RawBytes {
  std::string_view bytes;
};

/// A versioned SQLite file that threads share. Work is committed twice a second, so that a call
/// that is killed loses little. It throws JudgeError if the disk fails.
class Database {
 public:
  /// Opens or creates the file, and migrates it wholly or not at all. Throws InputError if it is
  /// damaged, something else, or from a newer judge.
  Database(const fs::path& file, const Schema& schema);
  ~Database();

  /// Runs `action` under the lock and inside one transaction, with SQLite's errors translated.
  void use(const std::function<void()>& action);
  void commit();
  /// Like `use`, but what `action` wrote is on the disk when this returns, and gone if it throws.
  void transact(const std::function<void()>& action);

  /// Only inside `use`: the statement for a string literal, prepared once, with `values` as its
  /// first parameters. The others, and empty optionals, are NULL.
  template <class... Values>
  SQLite::Statement& query(const char* sql, const Values&... values) {
    SQLite::Statement& statement = statements_.try_emplace(sql, *sqlite_, sql).first->second;
    statement.tryReset();
    statement.clearBindings();
    [[maybe_unused]] int parameter = 0;
    (bind(statement, ++parameter, values), ...);
    return statement;
  }

  /// Calls `visit` with each row of a query, in a transaction of its own.
  template <class Visit, class... Values>
  void each_row(const char* sql, Visit visit, const Values&... values) {
    transact([&] {
      for (SQLite::Statement& row = query(sql, values...); row.executeStep();) visit(row);
    });
  }

 private:
  template <class Value>
  static void bind(SQLite::Statement& statement, int parameter, const Value& value) {
    if constexpr (std::is_same_v<Value, RawBytes>) {
      statement.bind(parameter, value.bytes.data(), static_cast<int>(value.bytes.size()));
    } else if constexpr (requires { value.has_value(); }) {
      if (value) bind(statement, parameter, *value);
    } else {
      statement.bind(parameter, value);
    }
  }
  void end_transaction();

  fs::path file_;
  std::mutex mutex_;
  std::optional<SQLite::Database> sqlite_;
  std::map<const char*, SQLite::Statement> statements_;
  std::chrono::steady_clock::time_point committed_at_ = std::chrono::steady_clock::now();
};

/// An instant, which is stored as the milliseconds since 1970.
inline std::int64_t stored(Time time) { return time.time_since_epoch().count(); }
Time time_at(const SQLite::Statement& row, int column);
std::string text_at(const SQLite::Statement& row, int column);
/// None for NULL.
std::optional<double> number_at(const SQLite::Statement& row, int column);

}  // namespace judge::storage
