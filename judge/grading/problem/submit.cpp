#include "grading/problem/submit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "unit_testing/framework.hpp"

namespace judge::grading {
namespace {

const SourceFile* file_for(const std::string& name, const Problem& problem, const Source& source) {
  const auto exact = std::ranges::find(source.files, name, &SourceFile::name);
  if (exact != source.files.end()) return &*exact;
  const auto is_namesake = [&](const SourceFile& file) {
    return fs::path(lower_case(file.name)).filename() == fs::path(lower_case(name)).filename() &&
           !contains(problem.submit, file.name);
  };
  if (std::ranges::count_if(source.files, is_namesake) == 1) {
    return &*std::ranges::find_if(source.files, is_namesake);
  }
  return problem.submit.size() == 1 && source.files.size() == 1 ? source.files.data() : nullptr;
}

}  // namespace

Source submitted_files(const Problem& problem, Source source) {
  if (problem.submit.empty()) return source;
  std::vector<SourceFile> files;
  for (const std::string& name : problem.submit) {
    if (const SourceFile* file = file_for(name, problem, source)) {
      files.push_back({name, file->bytes});
    }
  }
  source.files = std::move(files);
  return source;
}

std::string lacking_files(const Problem& problem, const Source& submitted) {
  Strings names = problem.submit;
  for (const SourceFile& file : submitted.files) std::erase(names, file.name);
  if (names.empty()) return "";
  return fmt::format("{} {} not handed in", join(names, ", "), names.size() == 1 ? "was" : "were");
}

const toolchain::Language& language_of(const toolchain::LanguageTable& languages,
                                       const Problem& problem, const Source& source) {
  if (problem.unit_tests()) {
    return languages.of(
        {.language = unit_testing::FrameworkTable::bundled().of(*problem.unit_tests()).language});
  }
  if (problem.submit.empty()) return languages.of(source);
  Source wanted{.name = source.name, .language = source.language};
  for (const std::string& name : problem.submit) wanted.files.push_back({name});
  return languages.of(wanted);
}

}  // namespace judge::grading
