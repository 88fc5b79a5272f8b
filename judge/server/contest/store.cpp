#include "server/contest/store.hpp"

#include <fcntl.h>

#include "base/error.hpp"
#include "model/codec.hpp"
#include "storage/database.hpp"

namespace judge::server {
namespace {

using storage::RawBytes;
using storage::text_at;

constexpr int application_id = 0x4A534556;  // "JSEV"

// Times are milliseconds since 1970. `source` and `result` are CBOR.
constexpr const char* version_1 = R"(
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE accounts (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, is_teacher INTEGER NOT NULL,
    password_hash TEXT NOT NULL);
  CREATE TABLE sessions (digest TEXT PRIMARY KEY, account TEXT NOT NULL, expiry INTEGER NOT NULL);
  CREATE TABLE submissions (
    id INTEGER PRIMARY KEY, student TEXT NOT NULL, problem TEXT NOT NULL, language TEXT NOT NULL,
    time INTEGER NOT NULL, source BLOB NOT NULL);
  CREATE TABLE judgements (
    submission INTEGER PRIMARY KEY REFERENCES submissions, verdict TEXT NOT NULL, score REAL,
    max_score REAL NOT NULL, time INTEGER NOT NULL, problem_key TEXT NOT NULL,
    result BLOB NOT NULL);
  CREATE TABLE messages (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, student TEXT NOT NULL, problem TEXT NOT NULL,
    question TEXT NOT NULL, answer TEXT NOT NULL, is_public INTEGER NOT NULL)
)";

std::int64_t stored(Time time) { return time.time_since_epoch().count(); }

Time time_at(const SQLite::Statement& row, int column) {
  return Time(std::chrono::milliseconds(row.getColumn(column).getInt64()));
}

template <class Read, class... Values>
auto rows_of(storage::Database& database, const char* sql, Read read, const Values&... values) {
  std::vector<std::invoke_result_t<Read, const SQLite::Statement&>> all;
  database.transact([&] {
    SQLite::Statement& rows = database.query(sql, values...);
    while (rows.executeStep()) all.push_back(read(rows));
  });
  return all;
}

std::string first_text(const SQLite::Statement& row) { return text_at(row, 0); }

Entry entry_in(const SQLite::Statement& row) {
  Entry entry{row.getColumn(0).getInt(), text_at(row, 1), text_at(row, 2), text_at(row, 3),
              time_at(row, 4)};
  if (const std::optional<Verdict> verdict = parse_verdict(text_at(row, 5))) {
    entry.judgement = {*verdict, storage::number_at(row, 6), row.getColumn(7).getDouble(),
                       time_at(row, 8), text_at(row, 9)};
  }
  return entry;
}

}  // namespace

Store::Store(const fs::path& file) {
  // SQLite gives its journal the mode of the file.
  const Descriptor created(open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600));
  const storage::Schema schema{"a server's store", application_id, {version_1}, true};
  database_ = std::make_unique<storage::Database>(file, schema);
  reader_ = std::make_unique<storage::Database>(file, schema);
}

Store::~Store() = default;

std::vector<Account> Store::accounts() {
  return rows_of(*reader_, "SELECT * FROM accounts ORDER BY rowid", [](const auto& row) {
    return Account{text_at(row, 0), text_at(row, 1), row.getColumn(2).getInt() != 0,
                   text_at(row, 3)};
  });
}

void Store::put(const std::vector<Account>& accounts) {
  database_->transact([&] {
    for (const Account& each : accounts) {
      constexpr const char* sql = "INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?)";
      database_->query(sql, each.id, each.name, each.is_teacher, each.password_hash).exec();
      database_->query("DELETE FROM sessions WHERE account = ?", each.id).exec();
    }
  });
}

std::vector<Session> Store::sessions() {
  return rows_of(*reader_, "SELECT * FROM sessions", [](const auto& row) {
    return Session{text_at(row, 0), text_at(row, 1), time_at(row, 2)};
  });
}

void Store::put(const Session& session) {
  database_->transact([&] {
    constexpr const char* sql = "INSERT OR REPLACE INTO sessions VALUES (?, ?, ?)";
    database_->query(sql, session.digest, session.account, stored(session.expiry)).exec();
    database_->query("DELETE FROM sessions WHERE expiry <= ?", stored(now())).exec();
  });
}

std::vector<Entry> Store::entries() {
  return rows_of(*reader_,
                 "SELECT id, student, problem, language, submissions.time, verdict, score, "
                 "max_score, judgements.time, problem_key FROM submissions "
                 "LEFT JOIN judgements ON submission = id ORDER BY id",
                 entry_in);
}

void Store::add(Entry& entry, const Source& source) {
  const std::string bytes = encode(source);
  database_->transact([&] {
    SQLite::Statement& row = database_->query(
        "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id", entry.student,
        entry.problem, entry.language, stored(entry.time), RawBytes{bytes});
    while (row.executeStep()) entry.id = row.getColumn(0).getInt();
  });
}

Source Store::source(int id) {
  return decode_source(
      rows_of(*reader_, "SELECT source FROM submissions WHERE id = ?", first_text, id).at(0));
}

std::optional<SubmissionResult> Store::result(int id) {
  const Strings found =
      rows_of(*reader_, "SELECT result FROM judgements WHERE submission = ?", first_text, id);
  return found.empty() ? std::nullopt : std::optional(decode_result(found[0]));
}

void Store::put(const std::vector<Judged>& judged) {
  database_->transact([&] {
    for (const auto& [id, brief, result] : judged) {
      database_->query("DELETE FROM judgements WHERE submission = ?", id).exec();
      if (result == nullptr) continue;
      database_
          ->query("INSERT INTO judgements VALUES (?, ?, ?, ?, ?, ?, ?)", id,
                  std::string(to_string(brief.verdict)), brief.score, brief.max_score,
                  stored(brief.time), brief.problem_key, RawBytes{encode(*result)})
          .exec();
    }
  });
}

std::vector<Message> Store::messages() {
  return rows_of(*reader_, "SELECT * FROM messages ORDER BY id", [](const auto& row) {
    return Message{row.getColumn(0).getInt(),
                   time_at(row, 1),
                   text_at(row, 2),
                   text_at(row, 3),
                   text_at(row, 4),
                   text_at(row, 5),
                   row.getColumn(6).getInt() != 0};
  });
}

void Store::put(const Message& message) {
  database_->transact([&] {
    database_
        ->query("INSERT OR REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?, ?)", message.id,
                stored(message.time), message.student, message.problem, message.question,
                message.answer, message.is_public)
        .exec();
  });
}

std::string Store::setting(const std::string& name) {
  return join(rows_of(*reader_, "SELECT value FROM settings WHERE name = ?", first_text, name), "");
}

void Store::set(const std::string& name, const std::string& value) {
  database_->transact([&] {
    database_->query("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value).exec();
  });
}

}  // namespace judge::server
