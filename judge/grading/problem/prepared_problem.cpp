#include "grading/problem/prepared_problem.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "checking/protocols.hpp"
#include "grading/problem/rows.hpp"
#include "grading/problem/submit.hpp"
#include "package/package.hpp"
#include "toolchain/language.hpp"
#include "toolchain/prebuilt.hpp"
#include "unit_testing/suite.hpp"

namespace judge::grading {
namespace {

// Each kept test holds two descriptors. A larger one takes far longer to run than to load.
constexpr std::size_t most_tests_kept = 256;
constexpr Bytes largest_test_kept = kib(256);

}  // namespace

checking::TestData load_test(const TestCase& test) {
  if (const std::optional<Script>& script = test.script) {
    return {Blob::of(script->input), Blob::of(script->output ? text_of(*script->output) : "")};
  }
  if (test.input.empty()) return {};
  return {load_test_file(test.input), load_test_file(test.answer)};
}

const PreparedProblem::Contents& PreparedProblem::contents(std::size_t test) const {
  return contents_.get(std::to_string(test), [&] {
    checking::TestData data = load_test(tests[test]);
    const bool is_kept =
        test < most_tests_kept && data.input.size() + data.answer.size() <= largest_test_kept;
    if (is_kept) data = {data.input.sealed_copy(), data.answer.sealed_copy()};
    return Contents{Digest().add(data.input).hex(), Digest().add(data.answer).hex(),
                    is_kept ? std::optional(data) : std::nullopt};
  });
}

checking::TestData PreparedProblem::data(std::size_t test) const {
  const Contents& first = contents(test);
  if (first.data) return *first.data;
  const checking::TestData now = load_test(tests[test]);
  checking::TestData copy{now.input.sealed_copy(), now.answer.sealed_copy()};
  if (Digest().add(copy.input).hex() != first.input_digest ||
      Digest().add(copy.answer).hex() != first.answer_digest) {
    throw JudgeError("the test {} was changed during the grading", tests[test].name);
  }
  return copy;
}

Blob PreparedProblem::extra_file(const TestCase& test, const std::string& name) const {
  const fs::path path = test.files / name;
  Blob copy = load_bytes(path, max_test_file_size).sealed_copy();
  const std::string now = Digest().add(copy).hex();
  if (extra_digests_.get(path, [&]() -> const std::string& { return now; }) != now) {
    throw JudgeError("the test {} was changed during the grading", test.name);
  }
  return copy;
}

const AnswerWords& PreparedProblem::answer_words() const {
  return answer_words_.get("", [&] {
    return AnswerWords(mapped(tests, [](const TestCase& test) {
      return (test.script ? load_test(test).answer : load_bytes(test.answer, max_test_file_size))
          .head(kib(16));
    }));
  });
}

const Source& PreparedProblem::source_of(const Program& program) const {
  const fs::path key = program.parts.empty() ? program.path : program.path / "parts";
  return sources_.get(key, [&] { return package::load_program(*this, program); });
}

std::vector<SourceFile> PreparedProblem::given_files() const {
  return mapped(given(), [&](const Program& file) { return file_of(file); });
}

const toolchain::BuildRequest& PreparedProblem::request(const Pool& pool,
                                                        const Program& program) const {
  const auto describe = [&]() -> toolchain::BuildRequest {
    Source source = source_of(program);
    if (jury.protocol == Protocol::testlib) checking::separate_partial_statuses(source);
    constexpr Limits allowed{Seconds(120), mib(4096), mib(256)};
    if (const toolchain::Language* script = toolchain::script_language(source))
      return {source, *script, allowed};
    const toolchain::Language& chosen = pool.languages().of(source);
    const toolchain::Language* bundled = pool.bundled_languages().find(chosen.id);
    toolchain::BuildRequest wanted{std::move(source), bundled != nullptr ? *bundled : chosen,
                                   allowed};
    std::vector<Source> includes;
    includes.reserve(jury.include_folders.size() + 1);
    for (const Program& folder : jury.include_folders) includes.push_back(source_of(folder));
    includes.push_back(package::load_kit());
    package::add_imported_modules(wanted.source, includes);
    if (contains(wanted.language.compile, "{includes}")) wanted.includes = std::move(includes);
    return wanted;
  };
  try {
    return requests_.get(program.path, describe);
  } catch (const InputError& error) {
    throw JuryError(error.what());
  }
}

const toolchain::Executable& PreparedProblem::executable(Lease& lease,
                                                         const Program& program) const {
  return executables_.get(program.path, [&] {
    const toolchain::BuildRequest& wanted = request(lease.pool, program);
    if (auto prebuilt = toolchain::find_prebuilt(wanted)) return std::move(*prebuilt);
    toolchain::Build build = lease.pool.toolchain().build(lease.worker.builder, wanted);
    if (build.executable) return std::move(*build.executable);
    const char* advice = contains(build.failure, "testlib.h: No such file")
                             ? "; judge ships no testlib.h: copy the one from "
                               "github.com/MikeMirzayanov/testlib into the checker's folder"
                             : "";
    throw JuryError("{}/{} does not build: {}{}", name, program.name, build.failure, advice);
  });
}

std::string PreparedProblem::program_key(Lease& lease, const Program& program) const {
  return lease.pool.toolchain().behaviour_key(lease.worker.builder, request(lease.pool, program));
}

void PreparedProblem::warm_up(Lease& lease) const {
  if (is_warm_.test_and_set()) return;
  // The first test that needs one of them reports its failure.
  lease.attempt([&] {
    for (const Program& program : output_validators()) executable(lease, program);
  });
}

const toolchain::Language& PreparedProblem::language_for(const Pool& pool,
                                                         const Source& submission) const {
  if (unit_tests()) return suite(pool).language();
  const toolchain::Language& listed = language_of(pool.languages(), *this, submission);
  if (rules.contest.flags.empty() && !rules.contest.macro && !rules.build && rules.flags.empty() &&
      rules.libraries.empty() && !rules.fails_leaks)
    return listed;
  return languages_.get(listed.id, [&] {
    const toolchain::Language row = under_contest_rules(listed, rules.contest);
    return rules.build ? with_own_build(row, *rules.build) : row_with_flags(row, rules);
  });
}

const unit_testing::Suite& PreparedProblem::suite(const Pool& pool) const {
  return *suite_.get("", [&] {
    unit_testing::TeachersFiles files;
    for (const TestFile& file : unit_tests()->sources) files.tests.push_back(file_of(file.program));
    files.given = given_files();
    for (const Program& file : unit_tests()->nearby) files.nearby.push_back(file_of(file));
    return std::make_shared<const unit_testing::Suite>(*this, std::move(files), pool.languages());
  });
}

}  // namespace judge::grading
