#include "e2e/judge.hpp"

#include "base/installation.hpp"

namespace judge::test {

fs::path judge_path() { return Installation::of_this_program().prefix / "bin/judge"; }

fs::path bundled(const std::string& problem) {
  return fs::canonical(Installation::of_this_program().problems() / problem);
}

Launch for_judge(Launch launch) {
  const fs::path prefix = Installation::of_this_program().prefix;
  launch.environment.insert(launch.environment.begin(),
                            {"XDG_CACHE_HOME=" + (prefix / "test-cache").string(),
                             "XDG_CONFIG_HOME=" + (prefix / "test-config").string()});
  return launch;
}

Outcome judge(Strings arguments, const Launch& launch) {
  arguments.insert(arguments.begin(), judge_path());
  return run_process(arguments, for_judge(launch));
}

Json json_of(Strings arguments, const Launch& launch) {
  arguments.emplace_back("--json");
  const Outcome outcome = judge(arguments, launch);
  if (!Json::accept(outcome.out)) {
    throw std::runtime_error("no JSON from judge: " + testing::PrintToString(outcome));
  }
  return Json::parse(outcome.out);
}

Json result_of(Strings arguments, const Launch& launch) {
  return json_of(std::move(arguments), launch).at("results").at(0);
}

testing::AssertionResult ends(const Outcome& outcome, int status, std::string_view text) {
  if (outcome.status == status && contains(outcome.out + outcome.err, text)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << "wanted status " << status << " and '" << text << "', got " << outcome;
}

Twice::Twice() {
  write("twice/problem.yaml",
        "problem_format_version: 2025-09\nname: Twice\nuuid: 0b6f3c1e-52a4-4d0e-9a67-3f1d8c2b7e45\n"
        "limits:\n  time_limit: 1\n  memory: 64\n");
  write("twice/data/secret/1.in", "21\n");
  write("twice/data/secret/1.ans", "42\n");
}

Json Twice::run(const std::string& name, std::string_view source, const Strings& options,
                const Launch& launch) const {
  Strings arguments{"run", package(), write(name, source)};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return result_of(arguments, launch);
}

testing::AssertionResult has_verdict(const Json& result, std::string_view verdict,
                                     std::string_view text) {
  if (result.at("verdict") == verdict && contains(result.at("message").get<std::string>(), text)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "wanted " << verdict << " and '" << text << "', got "
                                     << excerpt(result.dump(), 1, 3000);
}

}  // namespace judge::test
