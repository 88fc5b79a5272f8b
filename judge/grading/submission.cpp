#include "grading/submission.hpp"

#include <fmt/core.h>

#include "model/score.hpp"
#include "package/package.hpp"

namespace judge {
namespace {

/// Why the problem does not take this source, or "".
std::string objection_to(const Submission& submission, const Language& language) {
  const Problem& problem = *submission.problem;
  if (!problem.languages.empty() && !contains(problem.languages, language.id)) {
    return fmt::format("{} is not allowed in this problem, only {}", language.name,
                       join(problem.languages, ", "));
  }
  Bytes size;
  for (const SourceFile& file : submission.source.files) size.count += file.bytes.size();
  if (size <= problem.max_source_size) return "";
  return fmt::format("the source is {} bytes, over the limit of {}", size.count,
                     to_string(problem.max_source_size));
}

}  // namespace

Source load_source(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) {
    return {path, {{path.filename(), read_file(path, max_program_size)}}};
  }
  const fs::path root = fs::canonical(path);
  Source source = load_program({.root = root.parent_path()}, {root.filename(), root});
  source.name = path;
  return source;
}

BuiltSubmission build_submission(Engine& engine, Worker& worker, const Submission& submission) {
  const Problem& problem = *submission.problem;
  SubmissionResult result{.problem = problem.name,
                          .source = submission.source.name,
                          .max_score = max_score(problem),
                          .isolation = std::string(to_string(engine.isolation())),
                          .limits = problem.limits};
  try {
    const Language& language = engine.languages().of(submission.source);
    result.language = language.id;
    result.limits = language.allow_for(problem.limits);
    Build build{.failure = objection_to(submission, language)};
    if (build.failure.empty()) {
      result.compiler = engine.toolchain().version_of(worker.builder, language);
      build = engine.toolchain().build(worker.builder,
                                       {submission.source, language, problem.compile_limits});
    }
    if (build.compiled) engine.count_compile();
    result.compiler_output = build.messages;
    if (build.executable) return {result, build.executable};
    result.verdict = Verdict::ce;
    result.score = 0;
    result.message = build.failure;
  } catch (const std::exception& error) {
    worker.reset();
    result.message = one_line(error.what(), 1000);
  }
  return {result};
}

}  // namespace judge
