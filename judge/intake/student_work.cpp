#include "intake/student_work.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <exception>

#include "intake/download.hpp"
#include "intake/outcome.hpp"
#include "intake/readable.hpp"

namespace judge::intake {
namespace {

constexpr std::string_view hand_in_less = "Hand in only the files that your program needs.";

std::string failure_to_sort(const std::exception& error) {
  return "these files could not be sorted into programs: " + one_line(error.what());
}

/// An archive can hold two files of one name, and the teacher must be able to name each.
void rename_twins(std::vector<StudentFile>& files) {
  std::map<std::string, int> counts;
  for (StudentFile& file : files) {
    const int count = ++counts[file.path];
    if (count > 1) file.path.insert(folder_part(file.path).size(), fmt::format("copy {}/", count));
  }
}

}  // namespace

StudentWork::StudentWork(Owner owner, std::string id, const std::string& encoding,
                         const Problems& problems)
    : owner_(std::move(owner)), id_(std::move(id)) {
  try {
    if (const Bytes size = owner_.size(); size > max_text_per_student) {
      throw InputError("{} of source code was handed in, and the limit is {}", to_string(size),
                       to_string(max_text_per_student));
    }
    for (auto& [stamp, files] : owner_.attempts) {
      rename_twins(files);
      for (StudentFile& file : files) make_readable(file, id_, encoding);
      stamps_.push_back(stamp);
      attempts_.emplace_back(files, id_, problems);
    }
    return;
  } catch (const InputError& error) {
    fault_ = error.what();
  } catch (const std::exception& error) {
    fault_ = failure_to_sort(error);
  }
  attempts_.clear();
  owner_.attempts.clear();
}

Programs StudentWork::whole_programs() const {
  Programs all;
  for (const Matcher& attempt : attempts_) {
    const Programs some = attempt.whole_programs();
    append(all, some);
  }
  return all;
}

std::map<std::string, const StudentFile*> StudentWork::sources() const {
  std::map<std::string, const StudentFile*> sources;
  for (std::size_t i = 0; i < attempts_.size(); ++i) {
    for (const StudentFile& file : attempts_[i].files()) {
      if (!file.is_code() || sources.emplace(one_line(file.path), &file).second) continue;
      sources.emplace(fmt::format("{}/{}", stamps_[i], one_line(file.path)), &file);
    }
  }
  return sources;
}

HandIn StudentWork::match(const Problem& problem, const MatchRules& rules) const {
  HandIn hand_in;
  try {
    hand_in = fault_.empty() ? match_attempts(problem, rules)
                             : refused_work(problem, fault_, hand_in_less);
  } catch (const std::exception& error) {
    hand_in = refused_work(problem, failure_to_sort(error), hand_in_less);
  }
  hand_in.submitter = id_;
  return hand_in;
}

HandIn StudentWork::match_attempts(const Problem& problem, const MatchRules& rules) const {
  HandIn best;
  std::size_t place = 0;
  for (std::size_t i = 0; i < attempts_.size(); ++i) {
    HandIn hand_in = attempts_[i].match(problem, rules);
    const bool holds_something = hand_in.result.verdict != Verdict::missing;
    // A report that was uploaded afterwards does not withdraw the program.
    const bool settles = holds_something && attempts_[i].concerns(problem, rules);
    if (i == 0 || settles || (holds_something && best.result.verdict == Verdict::missing)) {
      best = std::move(hand_in);
      place = i;
    }
    if (settles) break;
  }
  if (attempts_.size() > 1 && best.result.verdict != Verdict::missing && !stamps_[place].empty()) {
    best.result.notes.push_back(fmt::format("from the attempt of {}, the last of {}{}",
                                            stamps_[place], attempts_.size(),
                                            place == 0 ? "" : " with a file for this problem"));
  }
  return best;
}

std::pair<std::size_t, const StudentFile*> StudentWork::find(std::string_view name) const {
  for (const bool whole : {true, false}) {
    for (std::size_t i = 0; i < attempts_.size(); ++i) {
      const auto fits = [&](const StudentFile& file) {
        const std::string path = one_line(file.path);
        return whole ? file.path == name || path == name || stamps_[i] + "/" + path == name
                     : path.ends_with(fmt::format("/{}", name));
      };
      const std::vector<StudentFile>& files = attempts_[i].files();
      const auto count = std::ranges::count_if(files, fits);
      if (count > 1 && !whole) return {};
      if (count > 0) return {i, &*std::ranges::find_if(files, fits)};
    }
  }
  return {};
}

std::optional<HandIn> StudentWork::take(const std::string& file, const Problem& problem,
                                        const MatchRules& rules) const {
  const auto [place, found] = find(file);
  return found != nullptr ? attempts_[place].take(*found, problem, rules) : std::nullopt;
}

std::vector<SourceFile> StudentWork::files_of(const HandIn& hand_in, const Problem& problem,
                                              const MatchRules& rules) const {
  Strings names{hand_in.source.name};
  for (const Source& candidate : hand_in.candidates) names.push_back(candidate.name);
  std::vector<SourceFile> files;
  std::set<const StudentFile*> seen;
  for (const std::string& name : names) {
    const auto [place, main] = find(name);
    if (main == nullptr) continue;
    for (const StudentFile* file : attempts_[place].files_with(*main, problem, rules)) {
      if (!seen.insert(file).second) continue;
      files.push_back(
          {.name = one_line(file->path), .bytes = file->bytes, .encoding = file->encoding});
    }
  }
  return files;
}

}  // namespace judge::intake
