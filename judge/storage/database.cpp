#include "storage/database.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include "base/error.hpp"

namespace judge::storage {

Database::Database(const fs::path& file, const Schema& schema) : file_(fs::absolute(file)) {
  use([&] {
    const auto number = [&](const char* sql) { return sqlite_->execAndGet(sql).getInt(); };
    const bool is_new = number("SELECT count(*) FROM sqlite_master") == 0;
    if (!is_new && number("PRAGMA application_id") != schema.application_id) {
      throw InputError("'{}' is not {} of judge", file_.string(), schema.kind);
    }
    const std::size_t found = is_new ? 0 : number("PRAGMA user_version");
    if (found > schema.migrations.size()) {
      throw InputError("'{}' has version {}, which needs a newer judge", file_.string(), found);
    }
    for (std::size_t version = found; version < schema.migrations.size(); ++version) {
      sqlite_->exec(fmt::format("{}; PRAGMA application_id = {}; PRAGMA user_version = {};",
                                schema.migrations[version], schema.application_id, version + 1));
    }
    end_transaction();
    if (schema.logs_ahead) sqlite_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  });
}

Database::~Database() {
  try {
    commit();
  } catch (const std::exception&) {
    return;  // The error that is unwinding the stack says more, and the next call redoes the work.
  }
}

void Database::use(const std::function<void()>& action) {
  constexpr auto commit_interval = std::chrono::milliseconds(500);
  const std::lock_guard lock(mutex_);
  try {
    if (!sqlite_) {
      // For its owner alone. SQLite gives its journal the mode of the file.
      const int made = open(file_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
      if (made >= 0) close(made);
      sqlite_.emplace(file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 10000);
    }
    if (std::chrono::steady_clock::now() - committed_at_ > commit_interval) end_transaction();
    if (sqlite3_get_autocommit(sqlite_->getHandle()) != 0) sqlite_->exec("BEGIN");
    action();
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_NOTADB || error.getErrorCode() == SQLITE_CORRUPT) {
      throw InputError("'{}' is damaged ({}); restore it, or move it away to start afresh",
                       file_.string(), error.what());
    }
    throw JudgeError("cannot use '{}': {}; mend that, and the same command resumes", file_.string(),
                     error.what());
  }
}

void Database::commit() {
  use([&] { end_transaction(); });
}

void Database::transact(const std::function<void()>& action) {
  use([&] {
    try {
      action();
      end_transaction();
    } catch (...) {
      for (auto& [sql, statement] : statements_) statement.tryReset();
      sqlite_->tryExec("ROLLBACK");
      throw;
    }
  });
}

void Database::end_transaction() {
  for (auto& [sql, statement] : statements_) statement.tryReset();
  if (sqlite3_get_autocommit(sqlite_->getHandle()) == 0) sqlite_->exec("COMMIT");
  committed_at_ = std::chrono::steady_clock::now();
}

Time time_at(const SQLite::Statement& row, int column) {
  return Time(std::chrono::milliseconds(row.getColumn(column).getInt64()));
}

std::string text_at(const SQLite::Statement& row, int column) {
  return row.getColumn(column).getString();
}

std::optional<double> number_at(const SQLite::Statement& row, int column) {
  if (row.isColumnNull(column)) return std::nullopt;
  return row.getColumn(column).getDouble();
}

}  // namespace judge::storage
