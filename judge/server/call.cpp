#include "server/call.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "course/import.hpp"
#include "server/contest/rule_error.hpp"

namespace judge::server {
namespace {

constexpr std::size_t max_files = 100;

/// By the rules that `grade` has for a student's folder.
Source found_among(const std::vector<SourceFile>& files, const Problem& problem,
                   const toolchain::LanguageTable& languages) {
  const TemporaryFolder folder;
  for (const SourceFile& file : files) write_file(folder.path() / file.name, file.bytes);
  const HandIn found = intake::read_submission(folder.path(), problem, languages);
  if (!found.source.files.empty()) return found.source;
  throw Refusal(400, found.for_student.empty() ? found.result.message : found.for_student);
}

}  // namespace

void Server::follow_decisions() {
  const marking::Gradebook book = contest.ledger.gradebook();
  const auto is_unread = [&](const marking::Decision& decision) {
    return decision.replace && book.assignment().index_of(decision.problem) &&
           marking::program_named(book.record().replacements, *decision.replace,
                                  decision.problem) == nullptr;
  };
  if (std::ranges::any_of(book.record().decisions, is_unread)) {
    course::import_replacements(contest.ledger, problems_of(contest.problems()), languages);
  }
  judging.catch_up();
}

std::string Server::read_decisions() {
  try {
    if (!contest.ledger.refresh()) return "";
  } catch (const InputError& mistakes) {
    return mistakes.what();
  }
  follow_decisions();
  audience.tell_all("phase", "");
  return "";
}

std::vector<Served> Call::problems() const {
  if (!person.is_teacher() && !book.has_started()) return {};
  return server.contest.problems();
}

Served Call::problem(const std::string& name) const {
  for (const Served& each : problems()) {
    if (each->problem->name == name) return each;
  }
  throw Refusal(404, "There is no such problem, or it is not open yet.");
}

const Submission& Call::submission(const std::string& id) const {
  const Submission* found = server.contest.ledger.find(book, number_in(id));
  if (found == nullptr || !book.assignment().index_of(found->problem) ||
      (!person.is_teacher() && std::ranges::count(submissions(), found) == 0)) {
    throw Refusal(404, "You have no such submission.");
  }
  return *found;
}

std::vector<const Submission*> Call::submissions() const {
  if (person.is_teacher()) return book.submissions();
  return book.has_started() ? book.submissions_of(seat()) : std::vector<const Submission*>();
}

marking::Entry Call::entry(const Submission& submission) const {
  return book.entry(submission, person.is_teacher() ? std::nullopt : std::optional(seat()));
}

std::shared_ptr<const std::vector<marking::BoardRow>> Call::board(bool as_student) const {
  if (book.board() == marking::Board::none) throw Refusal(404, "There is no scoreboard.");
  const bool sees_all = person.is_teacher() && !as_student;
  if (!sees_all && !book.has_started()) throw Refusal(403, "The scoreboard opens at the start.");
  return server.contest.scoreboard(!sees_all);
}

Refusal refusal_of(const InputError& mistake) {
  constexpr int statuses[] = {401, 403, 404, 409, 413, 429};  // In the order of the kinds.
  const auto* broken = dynamic_cast<const RuleError*>(&mistake);
  return {broken == nullptr ? 400 : statuses[static_cast<int>(broken->kind)], mistake.what()};
}

int number_in(const std::string& text) {
  int number = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end || number < 1) {
    throw Refusal(404, "There is nothing with that number.");
  }
  return number;
}

std::vector<SourceFile> uploaded_files(const Request& request) {
  if (request.files.size() > max_files) {
    throw Refusal(413, fmt::format("A submission may have at most {} files.", max_files));
  }
  std::map<std::string, std::string> by_name;
  for (const SourceFile& file : request.files) {
    const std::string name = file.name.substr(file.name.find_last_of("/\\") + 1);
    if (!is_file_name(name) || name != one_line(name, 200)) {
      throw Refusal(400, fmt::format("Give the file '{}' a plainer name.", one_line(name, 80)));
    }
    if (!by_name.emplace(name, file.bytes).second) {
      throw Refusal(400, fmt::format("Two of the files are called '{}'.", name));
    }
  }
  std::vector<SourceFile> files;
  files.reserve(by_name.size());
  for (const auto& [name, bytes] : by_name) files.push_back({name, bytes});
  return files;
}

Source program_in(const Call& call, const Problem& problem) {
  const Fields& form = call.request.form;
  const toolchain::LanguageTable& languages = call.server.languages;
  const toolchain::Language* language = languages.find(form.of("language"));
  if (language == nullptr && !form.of("language").empty()) {
    throw Refusal(400,
                  fmt::format("There is no language '{}'.", one_line(form.of("language"), 40)));
  }
  Source source{.files = uploaded_files(call.request)};
  const bool is_pasted = source.files.empty();
  if (is_pasted) {
    if (trim(form.of("code")).empty()) throw Refusal(400, "Choose a file, or paste your program.");
    if (problem.submit.size() > 1) {
      throw Refusal(400, "This problem takes the files " + join(problem.submit, ", ") + ".");
    }
    if (language == nullptr && problem.submit.empty()) {
      throw Refusal(400, "Choose the language of your program.");
    }
    source.files = {{problem.submit.empty() ? "main" + language->endings.at(0) : problem.submit[0],
                     replace_all(form.of("code"), "\r\n", "\n")}};
  }
  // A lone file whose language is given is the program, whatever it is called.
  const bool is_plain = language != nullptr && source.files.size() == 1 &&
                        (is_pasted || languages.of_file(source.files[0].name) == nullptr) &&
                        problem.submit.empty() && !source.files[0].name.ends_with(".zip");
  if (!is_plain) source = found_among(source.files, problem, languages);
  // A page's choice may be left over from another program, so the file's ending outranks it.
  const auto fits = [&](const SourceFile& file) {
    return contains(language->endings, fs::path(file.name).extension().string());
  };
  if (language != nullptr && (is_plain || std::ranges::any_of(source.files, fits))) {
    source.language = language->id;
  }
  if (!problem.unit_tests()) {
    language = &languages.of(source);
    source.language = language->id;
    if (std::ranges::count(call.server.installed, language) == 0) {
      throw Refusal(400, language->name + " is not installed on this server.");
    }
  }
  return source;
}

Submission submit(const Call& call, const Problem& problem) {
  Server& server = call.server;
  if (!server.submissions.spend(call.person.id)) {
    throw Refusal(429, fmt::format("That is over {} submissions in a minute. Wait a little.",
                                   max_submissions_per_minute));
  }
  const Source source = program_in(call, problem);
  const std::lock_guard lock(server.submitting);
  const marking::Gradebook book = server.contest.ledger.gradebook(call.request.time);
  const auto waits = [](const Submission& each) {
    return each.origin == marking::Origin::sent && !each.judgement;
  };
  if (std::ranges::count_if(book.history().of(call.person.id), waits) >= max_waiting_submissions) {
    throw Refusal(429, fmt::format("{} of your submissions are waiting. Wait for their verdicts.",
                                   max_waiting_submissions));
  }
  if (!call.person.is_teacher()) {
    const std::string reason =
        book.why_closed(book.roll().seat_of_person(call.person.id).value(), call.index_of(problem));
    if (!reason.empty()) throw Refusal(403, reason);
  }
  Submission submission =
      server.contest.add({.author = call.person.id,
                          .problem = problem.name,
                          .language = course::language_of(source, server.languages),
                          .fingerprint = marking::fingerprint(source),
                          .time = call.request.time},
                         source);
  server.judging.enqueue(submission);
  return submission;
}

}  // namespace judge::server
