#include "storage/ledger/upgrade.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <fstream>

#include "base/error.hpp"
#include "model/codec.hpp"
#include "storage/database.hpp"

namespace judge::storage {
namespace {

using Json = nlohmann::json;
using OldRow = const SQLite::Statement&;
/// By student and problem.
using Reported = std::map<std::pair<std::string, std::string>, Json>;

class OldStore {
 public:
  explicit OldStore(const fs::path& file) : file_(file) {
    // Not read-only: after a kill, SQLite must first complete the file from its journal.
    if (fs::exists(file)) sqlite_.emplace(file.string(), SQLite::OPEN_READWRITE, 10'000);
  }

  /// A table that is not there has no rows.
  void each_row(const char* table, const std::string& rest,
                const std::function<void(OldRow)>& visit) {
    try {
      if (!sqlite_ || !sqlite_->tableExists(table)) return;
      SQLite::Statement row(*sqlite_, fmt::format("SELECT * FROM {} {}", table, rest));
      while (row.executeStep()) visit(row);
    } catch (const SQLite::Exception& error) {
      throw InputError("'{}' is damaged ({}); restore it, or move it away to start afresh",
                       file_.string(), error.what());
    }
  }

 private:
  fs::path file_;
  std::optional<SQLite::Database> sqlite_;
};

Verdict verdict_in(const std::string& text) { return parse_verdict(text).value_or(Verdict::je); }

void take_in_server(OldStore old, Ledger& ledger, marking::Record& record) {
  old.each_row("settings", "", [&](OldRow row) {
    (text_at(row, 0) == "opened" ? record.opened : record.thawed) = time_at(row, 1);
  });
  std::map<std::string, Time> first_sent;
  old.each_row("submissions", "LEFT JOIN judgements ON submission = id ORDER BY id",
               [&](OldRow row) {
                 const marking::Submission submission{.id = row.getColumn(0).getInt(),
                                                      .author = text_at(row, 1),
                                                      .problem = text_at(row, 2),
                                                      .language = text_at(row, 3),
                                                      .time = time_at(row, 4)};
                 first_sent.try_emplace(submission.author, submission.time);
                 ledger.add(submission, decode_source(text_at(row, 5)));
                 if (row.isColumnNull(6)) return;
                 ledger.put(submission, "", decode_result(text_at(row, 12)), time_at(row, 10));
               });
  std::map<std::string, std::string> hashes;
  old.each_row("accounts", "ORDER BY rowid", [&](OldRow row) {
    const std::string id = text_at(row, 0);
    record.people.push_back(
        {id, text_at(row, 1),
         row.getColumn(2).getInt() != 0 ? marking::Role::teacher : marking::Role::student,
         first_sent.try_emplace(id, now()).first->second});
    hashes[id] = text_at(row, 3);
  });
  ledger.put_password_hashes(hashes);
  old.each_row("sessions", "", [&](OldRow row) {
    ledger.put(Session{text_at(row, 0), text_at(row, 1), time_at(row, 2)});
  });
  old.each_row("messages", "", [&](OldRow row) {
    ledger.put(Message{row.getColumn(0).getInt(), time_at(row, 1), text_at(row, 2), text_at(row, 3),
                       text_at(row, 4), text_at(row, 5), row.getColumn(6).getInt() != 0});
  });
}

double maximum_in(const Json& value) { return value.is_null() ? unbounded : value.get<double>(); }

SubmissionResult result_in(const Json& json) {
  const auto score_in = [](const Json& it) {
    const bool has_one = it.contains("score") && !it["score"].is_null();
    return has_one ? std::optional(it["score"].get<double>()) : std::nullopt;
  };
  const auto time_in = [](const Json& ms) { return Seconds(ms.get<double>() / 1000); };
  const Json& limits = json.at("limits");
  SubmissionResult result{.problem = json.at("problem"),
                          .source = json.at("source"),
                          .language = json.at("language"),
                          .verdict = verdict_in(json.at("verdict")),
                          .score = score_in(json),
                          .max_score = maximum_in(json.at("max_score")),
                          .message = json.at("message"),
                          .notes = json.at("notes"),
                          .compiler_output = json.at("compiler_output"),
                          .isolation = json.at("isolation"),
                          .compiler = json.at("compiler"),
                          .limits = {time_in(limits.at("time_ms")), kib(limits.at("memory_kib")),
                                     kib(limits.at("output_kib"))}};
  for (const Json& test : json.at("tests")) {
    // A message may tell what a student must not see in its place, so only its verdict stands.
    result.tests.push_back({.name = test.at("name"),
                            .verdict = verdict_in(test.at("verdict")),
                            .cpu = time_in(test.at("cpu_ms")),
                            .wall = time_in(test.at("wall_ms")),
                            .memory = kib(test.at("memory_kib")),
                            .score = score_in(test)});
  }
  for (const Json& group : json.value("groups", Json::array())) {
    result.groups.push_back({group.at("name"), verdict_in(group.at("verdict")), group.at("score"),
                             maximum_in(group.at("max_score"))});
  }
  return result;
}

/// The site's record is gone, so this gives one that leads to the same grade or the same question.
void restore_lateness(HandIn& hand_in, const std::string& grade, const Json& reported) {
  const Strings words = split_words(grade);
  std::optional<std::chrono::days> days;
  for (std::size_t i = 2; i < words.size(); ++i) {
    if (words[i] == "late") days = std::chrono::days(std::stoi(words[i - 2]));
  }
  const std::string question = reported.value("question", "");
  hand_in.late = reported.value("late", days.has_value());
  hand_in.is_draft = contains(question, "this is a draft");
  hand_in.submitted = parse_time(reported.value("submitted", ""));
  if (question.starts_with("it may be late") || (reported.empty() && grade == "not graded yet")) {
    hand_in.unread_time = "the time that the last grading found";
  }
  if (!hand_in.submitted) {
    hand_in.late_by = days;
  } else if (days || !hand_in.late) {
    hand_in.extension = {hand_in.submitted->clock - days.value_or(std::chrono::days()),
                         hand_in.submitted->offset};
  }
}

HandIn take_in_hand_in(OldStore& old, OldRow row, const Json& reported, Ledger& ledger,
                       marking::Choices& choices) {
  const std::string student = text_at(row, 0), problem = text_at(row, 1);
  HandIn hand_in{.source = {text_at(row, 8), {}, text_at(row, 9), text_at(row, 10)},
                 .result = {.problem = problem,
                            .verdict = verdict_in(text_at(row, 2)),
                            .score = number_at(row, 3),
                            .message = text_at(row, 7)},
                 .fingerprint = text_at(row, 6)};
  if (hand_in.fingerprint != marking::WorkSeen::no_work) hand_in.submitter = student;
  restore_lateness(hand_in, text_at(row, 5), reported);
  Source source = hand_in.source;
  old.each_row("files", fmt::format("WHERE digest = '{}' ORDER BY position", text_at(row, 11)),
               [&](OldRow file) {
                 source.files.push_back({text_at(file, 2), text_at(file, 3)});
               });
  if (source.files.empty()) return hand_in;
  marking::Submission submission{.origin = marking::Origin::downloaded,
                                 .author = hand_in.submitter = student,
                                 .problem = problem,
                                 .language = reported.value("language", ""),
                                 .time = now()};
  hand_in.submission = hand_in.original = submission.id = ledger.add(submission, source);
  choices.programs.push_back(hand_in);
  choices.programs.back().fingerprint.clear();
  // Without its report, the most that it could score is not known, so it is judged again.
  if (reported.value("verdict", "") == text_at(row, 2))
    ledger.put(submission, "", result_in(reported));
  return hand_in;
}

void take_in_problems(OldStore& old, const fs::path& folder, const Reported& reported,
                      marking::Assignment& assignment) {
  Credit credit = Credit::partial;
  old.each_row("grading", "", [&](OldRow row) {
    credit = static_cast<Credit>(row.getColumn(0).getInt());
    if (!row.isColumnNull(1)) assignment.languages = text_at(row, 1);
  });
  old.each_row("problems", "", [&](OldRow row) {
    const auto text = [&](int column) {
      const bool is_set = column < row.getColumnCount() && !row.isColumnNull(column);
      return is_set ? std::optional(text_at(row, column)) : std::nullopt;
    };
    const package::Settings settings{number_at(row, 4), number_at(row, 5), text(6),
                                     text(7),           text(8),           number_at(row, 9),
                                     text(10),          text(11),          text(12)};
    marking::AssignedProblem& problem = assignment.problems.emplace_back(
        marking::AssignedProblem{.name = text_at(row, 0),
                                 .snapshot = {text_at(row, 2), settings, settings, credit, "",
                                              row.getColumn(1).getDouble()}});
    const std::string copy = text_at(row, 3).substr(0, 16);
    if (!copy.empty() && fs::exists(folder / ".packages" / copy)) problem.snapshot.copy = copy;
    for (const auto& [whose, result] : reported) {
      const double most = maximum_in(result.at("max_score"));
      if (whose.second != problem.name || most == problem.snapshot.max_score) continue;
      problem.points = std::exchange(problem.snapshot.max_score, most);
      break;
    }
  });
}

/// gradebook.sqlite has the programs, and results.json what was found out about them.
void take_in_gradebook(OldStore& old, const fs::path& folder, Ledger& ledger,
                       marking::Record& record) {
  Json document = Json::parse(std::ifstream(folder / "results.json"), nullptr, false);
  if (!document.is_object()) document = Json::object();
  Reported reported;
  for (Json& each : document["results"])
    reported[{each.at("student_id"), each.at("problem")}] = each;
  take_in_problems(old, folder, reported, record.assignment);
  record.assignment.title = document.value("title", "");

  const std::string current =
      "WHERE student_id IN (SELECT id FROM students) AND problem IN (SELECT name FROM problems)";
  // A server's download wrote it, from submissions that the ledger has already.
  bool is_servers = false;
  old.each_row(
      "hand_ins",
      current + " AND (source GLOB 'submission-[0-9]*' OR message = 'nothing was submitted')",
      [&](OldRow) { is_servers = record.opened.has_value(); });
  if (is_servers) return;

  marking::Intake& intake = record.intake;
  if (fs::exists(folder / "canvas-comments.zip")) intake.site = Site::canvas;
  if (fs::exists(folder / "moodle-feedback.zip")) intake.site = Site::moodle;
  intake.attention = document.value("attention", Strings());
  std::map<std::string, Student> students;
  old.each_row("students", "", [&](OldRow row) {
    Student& student = students[text_at(row, 0)] = {text_at(row, 0), text_at(row, 1)};
    if (intake.site == Site::moodle) student.accounts = {{Site::moodle, student.id}};
  });
  old.each_row("hand_ins", current, [&](OldRow row) {
    Student& student = students[text_at(row, 0)];
    const Json& own =
        reported.try_emplace({student.id, text_at(row, 1)}, Json::object()).first->second;
    student.attention = own.value("attention", Strings());
    student.work.push_back(take_in_hand_in(old, row, own, ledger, intake.choices[student.id]));
  });
  old.each_row("choices", "", [&](OldRow row) {
    marking::Choices& choices = intake.choices[text_at(row, 0)];
    choices.sources[text_at(row, 2)] = text_at(row, 3);
    for (HandIn& program : choices.programs) {
      if (program.result.problem == text_at(row, 1) &&
          printable(program.source.name) == text_at(row, 2))
        program.fingerprint = text_at(row, 3);
    }
  });
  for (auto& [id, student] : students) {
    std::erase_if(intake.choices[id].programs,
                  [](const HandIn& it) { return it.fingerprint.empty(); });
    intake.submitters.push_back(std::move(student));
  }
}

}  // namespace

bool has_old_stores(const fs::path& folder) {
  std::error_code error;
  return fs::exists(folder / "results.sqlite", error) ||
         fs::exists(folder / "gradebook.sqlite", error) ||
         fs::exists(folder / "server.sqlite", error);
}

void take_in_old_stores(const fs::path& folder, Ledger& ledger, marking::Record& record) {
  OldStore gradebook(folder / "gradebook.sqlite");
  marking::PublishedGrades published;
  OldStore(folder / "results.sqlite").each_row("grades", "", [&](OldRow row) {
    published[{text_at(row, 0), text_at(row, 1)}] = {verdict_in(text_at(row, 4)), number_at(row, 5),
                                                     number_at(row, 5)};
  });
  gradebook.each_row("hand_ins", "", [&](OldRow row) {
    published[{text_at(row, 0), text_at(row, 1)}] = {verdict_in(text_at(row, 2)), number_at(row, 3),
                                                     number_at(row, 4), text_at(row, 5)};
  });
  ledger.put(published);
  take_in_server(OldStore(folder / "server.sqlite"), ledger, record);
  if (fs::exists(folder / "gradebook.sqlite")) take_in_gradebook(gradebook, folder, ledger, record);
}

}  // namespace judge::storage
