#include "grading/problem/custom_grader.hpp"

#include <fmt/core.h>

#include "grading/problem/jury.hpp"

namespace judge::grading {
namespace {

GraderResult parse_grade(const std::string& output) {
  const Strings words = split_words(output);
  if (words.size() == 2 && contains(Strings{"AC", "WA", "TLE", "RTE", "MLE", "OLE"}, words[0])) {
    const std::optional<Verdict> verdict = parse_verdict(words[0]);
    const std::optional<double> score = parse_decimal(words[1]);
    if (verdict && score) return {*verdict, *score};
  }
  throw JuryError(
      fmt::format("the grader must print a verdict and a score, not '{}'", one_line(output, 60)));
}

}  // namespace

CustomGrader custom_grader(Lease& lease, const PreparedProblem& problem) {
  return [&lease, &problem](const Strings& args, const std::vector<GraderResult>& parts) {
    if (!problem.jury.grader) throw JuryError("the package has no grader");
    std::string input;
    for (const GraderResult& part : parts) {
      input += fmt::format("{} {}\n", to_string(as_in_icpc(part.verdict)), part.score);
    }
    Jury jury(lease, problem);
    sandbox::Captured run;
    const auto error =
        lease.attempt([&] { run = jury.run(*problem.jury.grader, args, Blob::of(input)); });
    if (error) throw JudgeError(*error);
    if (!run.result.exited_with(0)) throw JuryError("the grader failed: " + jury.describe(run));
    return parse_grade(run.output.head(kib(4)));
  };
}

}  // namespace judge::grading
