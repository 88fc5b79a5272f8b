#include "server/site.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "intake/intake.hpp"

namespace judge::server {
namespace {

constexpr std::size_t max_files = 100;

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

std::vector<Served> Call::problems() const {
  if (!account.is_teacher && !site.contest.rules.has_started()) return {};
  return site.contest.problems();
}

Served Call::problem(const std::string& name) const {
  for (const Served& each : problems()) {
    if (each->problem->name == name) return each;
  }
  throw Refusal(404, "There is no such problem, or it is not open yet.");
}

Entry Call::entry(const std::string& id) const {
  const std::optional<Entry> found = site.contest.entry(number_in(id));
  if (!found || (!account.is_teacher && found->student != account.id)) {
    throw Refusal(404, "You have no such submission.");
  }
  problem(found->problem);
  return *found;
}

std::vector<Entry> Call::entries() const {
  if (account.is_teacher) return site.contest.entries();
  return problems().empty() ? std::vector<Entry>() : site.contest.entries_of(account.id);
}

std::shared_ptr<const std::vector<BoardRow>> Call::board(bool as_student) const {
  const Rules& rules = site.contest.rules;
  if (rules.board == Board::none) throw Refusal(404, "There is no scoreboard.");
  const bool sees_all = account.is_teacher && !as_student;
  if (!sees_all && !rules.has_started()) throw Refusal(403, "The scoreboard opens at the start.");
  return site.grades.board(!sees_all && site.contest.is_frozen());
}

int number_in(const std::string& text) {
  int number = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end || number < 1) {
    throw Refusal(404, "There is nothing with that number.");
  }
  return number;
}

Source program_in(const Call& call, const Problem& problem) {
  const Fields& form = call.request.form;
  const toolchain::LanguageTable& languages = call.site.languages;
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
    if (std::ranges::count(call.site.installed, language) == 0) {
      throw Refusal(400, language->name + " is not installed on this server.");
    }
  }
  return source;
}

Entry submit(const Call& call, const Problem& problem) {
  Site& site = call.site;
  const std::string& student = call.account.id;
  if (!site.submissions.spend(student)) {
    throw Refusal(429, fmt::format("That is over {} submissions in a minute. Wait a little.",
                                   max_submissions_per_minute));
  }
  const Source source = program_in(call, problem);
  const std::lock_guard lock(site.submitting);
  const std::vector<Entry> own = site.contest.entries_of(student);
  if (std::ranges::count_if(own, [](const Entry& each) { return !each.judgement; }) >=
      max_waiting_submissions) {
    throw Refusal(429, fmt::format("{} of your submissions are waiting. Wait for their verdicts.",
                                   max_waiting_submissions));
  }
  if (!call.account.is_teacher) {
    const std::string obstacle = site.grades.obstacle(student, problem.name, call.request.time);
    if (!obstacle.empty()) throw Refusal(403, obstacle);
  }
  const toolchain::Language* language = site.languages.find(source.language);
  if (language == nullptr) language = site.languages.of_file(source.files[0].name);
  Entry entry = site.contest.add(
      {0, student, problem.name, language == nullptr ? "unknown" : language->id, call.request.time},
      source);
  site.judging.enqueue(entry);
  return entry;
}

}  // namespace judge::server
