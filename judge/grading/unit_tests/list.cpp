#include <fmt/core.h>

#include <algorithm>

#include "base/digest.hpp"
#include "grading/problem/settle.hpp"
#include "grading/problem/submit.hpp"
#include "grading/unit_tests/run.hpp"
#include "unit_testing/patterns.hpp"
#include "unit_testing/sources.hpp"
#include "unit_testing/suite.hpp"

namespace judge::grading {
namespace {

/// An error in one declaration can hide that in the next.
constexpr int most_outline_rounds = 8;

/// A test file's list, or else why there is none.
struct Listing {
  std::string lines;
  std::string failure;
};

class Lister {
 public:
  Lister(Lease& lease, const PreparedProblem& problem, std::size_t file)
      : lease_(lease), problem_(problem), suite_(problem.suite(lease.pool)), file_(file) {}

  Listing list() {
    const auto solution =
        std::ranges::find(problem_.authoring.solutions, "accepted", &JurySolution::category);
    if (solution != problem_.authoring.solutions.end()) {
      Listing listing = with(solution->program);
      if (!listing.failure.empty()) {
        listing.failure = fmt::format("with {}, {}", solution->program.name, listing.failure);
      }
      return listing;
    }
    if (problem_.materials.starter) {
      if (Listing listing = with(*problem_.materials.starter); listing.failure.empty())
        return listing;
    }
    Listing listing = from_outline();
    if (!listing.failure.empty()) {
      listing.failure = fmt::format("put your own {} in solution/ to list its tests; as it is, {}",
                                    join(problem_.submit, ", "), listing.failure);
    }
    return listing;
  }

 private:
  toolchain::Build build(const std::vector<SourceFile>& files,
                         std::optional<std::string> text = {}) {
    unit_testing::Builder builder{lease_.pool.toolchain(), lease_.worker.builder};
    return suite_.build_file(builder, files, file_,
                             {.reveals_secrets = true, .text = std::move(text)});
  }

  Listing with(const Program& program) {
    const Source source = submitted_files(problem_, problem_.source_of(program));
    const std::string lacking = lacking_files(problem_, source);
    if (!lacking.empty()) return {.failure = replace_all(lacking, "handed in", "found")};
    return ask(build(source.files));
  }

  Listing from_outline() {
    const unit_testing::Framework& framework = suite_.framework();
    std::vector<SourceFile> stand_ins = mapped(problem_.submit, [&](const std::string& name) {
      return SourceFile{name, framework.stand_in};
    });
    if (framework.tests.empty()) return ask(build(stand_ins));
    SourceFile outline = suite_.files().tests[file_];
    outline.bytes = unit_testing::with_empty_tests(outline, framework);
    for (int round = 1;; ++round) {
      const toolchain::Build built = build(stand_ins, outline.bytes);
      if (built.executable || round == most_outline_rounds) return ask(built);
      auto smaller = unit_testing::without_errors(outline, framework, built.messages);
      if (!smaller) return ask(built);
      outline.bytes = std::move(*smaller);
    }
  }

  Listing ask(const toolchain::Build& built) {
    if (!built.executable) return {.failure = "it does not build: " + built.failure};
    const toolchain::Executable& program = *built.executable;
    const std::string key = Digest().add("list 1").add(program.key).add(suite_.digest()).hex();
    try {
      const fs::path entry =
          lease_.pool.toolchain().cache().obtain(key, [&](const fs::path& draft) {
            const sandbox::RunLimits limits = toolchain::run_limits(problem_.jury.limits);
            const UnitRun made =
                run_unit_test({lease_, problem_, program}, program, {.test_file = file_}, {limits});
            if (made.run.result.starved())
              throw JudgeError("the machine is too busy to list the tests");
            if (made.report.kind != "tests") {
              throw Listing{.failure =
                                "its tests cannot be listed: " +
                                (made.report.kind.empty()
                                     ? sandbox::describe_failure(made.run, limits)
                                     : one_line(made.report.kind + ": " + made.report.text))};
            }
            write_file(draft / "tests", made.report.text);
          });
      return {read_file(entry / "tests")};
    } catch (const Listing& failed) {
      return failed;
    }
  }

  Lease& lease_;
  const PreparedProblem& problem_;
  const unit_testing::Suite& suite_;
  std::size_t file_;
};

}  // namespace

void list_unit_tests(Pool& pool, Problem& problem, Observer& observer) {
  const Prepared unlisted = PreparedProblem::of(problem);
  const std::vector<TestFile>& files = unlisted->unit_tests()->sources;
  std::vector<Listing> listings(files.size());
  pool.for_each(
      files.size(),
      [&](Lease& lease, std::size_t i) { listings[i] = Lister(lease, *unlisted, i).list(); },
      &observer);

  Diagnostics diagnostics;
  std::vector<TestCase> tests;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (listings[i].lines.empty()) {
      diagnostics.error({files[i].program.name},
                        listings[i].failure.empty() ? "it has no tests; list a helper under 'given'"
                                                    : listings[i].failure);
    }
    for (const std::string_view line : split_lines(listings[i].lines)) {
      const std::size_t tab = line.find('\t');
      tests.push_back({.name = std::string(line.substr(0, tab)),
                       .args = {std::string(tab == line.npos ? line : line.substr(tab + 1))},
                       .test_file = i});
    }
  }
  if (!diagnostics.has_errors()) unit_testing::adopt_tests(problem, std::move(tests), diagnostics);
  diagnostics.throw_errors(fmt::format("the package '{}' has mistakes:", problem.name));
}

}  // namespace judge::grading
