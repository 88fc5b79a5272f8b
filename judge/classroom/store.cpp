#include "classroom/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <cmath>

#include "classroom/explanation_rows.hpp"

namespace judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int application_id = 0x4A554447;  // "JUDG"
constexpr auto commit_interval = std::chrono::milliseconds(500);

constexpr const char* schema = R"(
  CREATE TABLE programs (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, source_digest TEXT NOT NULL,
    language TEXT NOT NULL, compiler TEXT NOT NULL, failure TEXT NOT NULL, messages TEXT NOT NULL,
    worker TEXT NOT NULL);
  CREATE TABLE tests (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, input_digest TEXT NOT NULL,
    answer_digest TEXT NOT NULL, checker_digest TEXT NOT NULL, time_limit_s REAL NOT NULL,
    memory_limit_bytes INTEGER NOT NULL, output_limit_bytes INTEGER NOT NULL,
    isolation TEXT NOT NULL);
  CREATE TABLE runs (
    program INTEGER NOT NULL REFERENCES programs, test INTEGER NOT NULL REFERENCES tests,
    verdict TEXT NOT NULL, message TEXT NOT NULL, cpu_s REAL NOT NULL, wall_s REAL NOT NULL,
    memory_bytes INTEGER NOT NULL, repeated TEXT NOT NULL, misplaced_output INTEGER NOT NULL,
    score REAL, input TEXT, output TEXT, answer TEXT, errors TEXT, worker TEXT NOT NULL,
    PRIMARY KEY (program, test));
  CREATE TABLE grades (
    student_id TEXT NOT NULL, problem TEXT NOT NULL, student TEXT NOT NULL, source TEXT NOT NULL,
    verdict TEXT NOT NULL, score REAL, program_key TEXT NOT NULL,
    PRIMARY KEY (student_id, problem));
)";

std::optional<double> optional_number(const SQLite::Column& column) {
  return column.isNull() ? std::nullopt : std::optional(column.getDouble());
}

Verdict verdict_in(const SQLite::Column& column) {
  return parse_verdict(column.getString()).value_or(Verdict::skipped);
}

std::int64_t stored(Bytes size) { return static_cast<std::int64_t>(size.count); }

TestResult run_in(const SQLite::Statement& row) {
  TestResult run{.verdict = verdict_in(row.getColumn(2)),
                 .message = row.getColumn(3).getString(),
                 .cpu = Seconds(row.getColumn(4).getDouble()),
                 .wall = Seconds(row.getColumn(5).getDouble()),
                 .memory = {static_cast<std::uint64_t>(row.getColumn(6).getInt64())},
                 .repeated = row.getColumn(7).getString(),
                 .misplaced_output = row.getColumn(8).getInt() != 0};
  run.score = optional_number(row.getColumn(9));
  run.worker = row.getColumn(14).getString();
  if (!row.getColumn(10).isNull()) {
    run.evidence = {row.getColumn(10).getString(), row.getColumn(11).getString(),
                    row.getColumn(12).getString(), row.getColumn(13).getString()};
  }
  return run;
}

}  // namespace

struct Store::Tables {
  SQLite::Database database;
  std::map<const char*, SQLite::Statement> statements;
  Clock::time_point committed_at = Clock::now();

  /// The statement for a string literal, prepared once, with `values` as its first parameters.
  template <class... Values>
  SQLite::Statement& query(const char* sql, const Values&... values) {
    SQLite::Statement& statement = statements.try_emplace(sql, database, sql).first->second;
    statement.tryReset();
    statement.clearBindings();
    if constexpr (sizeof...(values) > 0) SQLite::bind(statement, values...);
    return statement;
  }

  bool in_transaction() const { return sqlite3_get_autocommit(database.getHandle()) == 0; }

  void commit() {
    for (auto& [sql, statement] : statements) statement.tryReset();
    if (in_transaction()) database.exec("COMMIT");
    committed_at = Clock::now();
  }
};

template <class Action>
auto Store::guarded(Action action) {
  const std::lock_guard lock(mutex_);
  try {
    if (!tables_) {
      tables_.reset(
          new Tables{{file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, 10000}});
    }
    if (Clock::now() - tables_->committed_at > commit_interval) tables_->commit();
    if (!tables_->in_transaction()) tables_->database.exec("BEGIN");
    return action(*tables_);
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_NOTADB || error.getErrorCode() == SQLITE_CORRUPT) {
      throw InputError(fmt::format("'{}' is damaged ({}); move it away to grade afresh",
                                   file_.string(), error.what()));
    }
    throw JudgeError(fmt::format("cannot use '{}': {}; mend that, and the same command resumes",
                                 file_.string(), error.what()));
  }
}

Store::Store(const fs::path& file) : file_(fs::absolute(file)) {
  guarded([&](Tables& tables) {
    const auto number = [&](const char* sql) { return tables.database.execAndGet(sql).getInt(); };
    if (number("SELECT count(*) FROM sqlite_master") == 0) {
      tables.database.exec(fmt::format("{} PRAGMA application_id = {}; PRAGMA user_version = {};",
                                       schema, application_id, version));
    } else if (number("PRAGMA application_id") != application_id) {
      throw InputError(fmt::format("'{}' is not a results store of judge", file_.string()));
    } else if (const int found = number("PRAGMA user_version"); found > version) {
      throw InputError(
          fmt::format("'{}' has version {}, which needs a newer judge", file_.string(), found));
    }
    create_explanation_tables(tables.database);
    tables.commit();
  });
}

Store::~Store() {
  try {
    commit();
  } catch (const std::exception&) {
    return;  // The error that is unwinding the stack says more, and the next call redoes the work.
  }
}

void Store::commit() {
  guarded([](Tables& tables) { tables.commit(); });
}

std::optional<ProgramRecord> Store::find_program(const std::string& key) {
  return guarded([&](Tables& tables) -> std::optional<ProgramRecord> {
    SQLite::Statement& row = tables.query(
        "SELECT key, source_digest, language, compiler, failure, messages, worker FROM programs "
        "WHERE key = ?",
        key);
    if (!row.executeStep()) return std::nullopt;
    const auto text = [&](int column) { return row.getColumn(column).getString(); };
    return ProgramRecord{text(0), text(1), text(2), text(3), text(4), text(5), text(6)};
  });
}

void Store::keep_program(const ProgramRecord& program) {
  guarded([&](Tables& tables) {
    tables
        .query("INSERT OR IGNORE INTO programs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", program.key,
               program.source_digest, program.language, program.compiler, program.failure,
               program.messages, program.worker)
        .exec();
  });
}

std::map<std::string, TestResult> Store::find_runs(const std::string& program_key) {
  return guarded([&](Tables& tables) {
    SQLite::Statement& rows = tables.query(
        "SELECT runs.*, tests.key FROM programs JOIN runs ON program = programs.id "
        "JOIN tests ON test = tests.id WHERE programs.key = ?",
        program_key);
    std::map<std::string, TestResult> runs;
    while (rows.executeStep()) runs.emplace(rows.getColumn(15).getString(), run_in(rows));
    return runs;
  });
}

void Store::keep_run(const std::string& program_key, const TestIdentity& test,
                     const TestResult& result) {
  guarded([&](Tables& tables) {
    tables
        .query("INSERT OR IGNORE INTO tests VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", test.key,
               test.input_digest, test.answer_digest, test.checker_digest, test.limits.time.count(),
               stored(test.limits.memory), stored(test.limits.output), test.isolation)
        .exec();
    SQLite::Statement& insert = tables.query(
        "INSERT OR REPLACE INTO runs SELECT programs.id, tests.id, ?3, ?4, ?5, ?6, ?7, ?8, ?9, "
        "?10, ?11, ?12, ?13, ?14, ?15 FROM programs, tests "
        "WHERE programs.key = ?1 AND tests.key = ?2",
        program_key, test.key, std::string(to_string(result.verdict)), result.message,
        result.cpu.count(), result.wall.count(), stored(result.memory), result.repeated,
        result.misplaced_output ? 1 : 0);
    if (result.score) insert.bind(10, *result.score);
    insert.bind(15, result.worker);
    if (const std::optional<Evidence>& seen = result.evidence) {
      int column = 11;
      for (const std::string* text : {&seen->input, &seen->output, &seen->answer, &seen->errors}) {
        insert.bind(column++, *text);
      }
    }
    insert.exec();
  });
}

std::optional<Explanation> Store::find_explanation(const std::string& key) {
  return guarded([&](Tables& tables) { return read_explanation(tables.database, key); });
}

void Store::keep_explanation(const std::string& key, const Explanation& explanation) {
  guarded([&](Tables& tables) { write_explanation(tables.database, key, explanation); });
}

std::vector<ScoreChange> Store::changes_in(const Gradebook& book) {
  return guarded([&](Tables& tables) {
    std::vector<ScoreChange> changes;
    for (const Student& student : book.students) {
      for (const HandIn& hand_in : student.work) {
        const SubmissionResult& now = hand_in.result;
        SQLite::Statement& row =
            tables.query("SELECT verdict, score FROM grades WHERE student_id = ? AND problem = ?",
                         student.id, now.problem);
        if (!row.executeStep()) continue;
        const std::optional<double> before = optional_number(row.getColumn(1));
        if (before && now.score ? std::abs(*before - *now.score) < 1e-9 : before == now.score)
          continue;
        changes.push_back({student.id, student.name, now.problem, verdict_in(row.getColumn(0)),
                           now.verdict, before, now.score});
      }
    }
    return changes;
  });
}

void Store::publish(const Gradebook& book) {
  guarded([&](Tables& tables) {
    for (const Student& student : book.students) {
      for (const HandIn& hand_in : student.work) {
        const SubmissionResult& result = hand_in.result;
        SQLite::Statement& insert =
            tables.query("INSERT OR REPLACE INTO grades VALUES (?1, ?2, ?3, ?4, ?5, ?7, ?6)",
                         student.id, result.problem, student.name, result.source,
                         std::string(to_string(result.verdict)), result.program_key);
        if (result.score) insert.bind(7, *result.score);
        insert.exec();
      }
    }
    tables.commit();
  });
}

}  // namespace judge
