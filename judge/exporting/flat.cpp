// Hydro's and Luogu's format: numbered tests, one checker and one configuration, in one folder.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "checker_templates.hpp"
#include "exporting/formats.hpp"
#include "exporting/standalone.hpp"
#include "package/package.hpp"
#include "source/lexer.hpp"

namespace judge::exporting {
namespace {

bool uses_cpp17_types(std::string_view text) {
  const Strings headers = {"<optional>", "<string_view>"};
  return std::ranges::any_of(source::directives_in(text), [&](const source::Directive& directive) {
    return contains(headers, std::string(directive.argument));
  });
}

std::string own_checker(PackageWriter& writer, const Program& checker) {
  const Source source = writer.standalone(checker);
  const auto is_unit = [](const SourceFile& file) { return is_c_or_cpp_source(file.name); };
  const auto unit = std::ranges::find_if(source.files, is_unit);
  if (std::ranges::count_if(source.files, is_unit) != 1 || !is_cpp_source(unit->name)) {
    writer.refuse("its checker must be one C++ source, with any headers");
    return "";
  }
  if (writer.checker_mentions("score.txt") || writer.checker_mentions("score_multiplier.txt")) {
    writer.refuse("it cannot take scores from a checker's score.txt or score_multiplier.txt");
  }
  return uses_cpp17_types(unit->bytes) ? std::string(embedded::cpp14_inc) + "\n" + unit->bytes
                                       : unit->bytes;
}

/// Whether a testlib checker's own code, as against testlib.h, can end with points.
bool gives_points(const Problem& problem) {
  const Strings calls = {"quitp", "quitpi", "_pc", "_points", "_partially"};
  for (const SourceFile& file : package::load_program(problem, *problem.checker()).files) {
    if (fs::path(file.name).filename() == "testlib.h") continue;
    for (const source::Token& token : source::lex(file.bytes, source::syntax_of(file.name))) {
      if (contains(calls, std::string(token.text))) return true;
    }
  }
  return false;
}

void state_testlib_differences(PackageWriter& writer, const Strings& flags) {
  if (!flags.empty()) writer.note("the checker is no longer given " + join(flags, " "));
  if (!gives_points(writer.problem)) return;
  const char* reason =
      "the checker's quitp and _pc give points here, but a share of the test there";
  writer.problem.scoring ? writer.refuse(reason) : writer.note(reason);
}

std::string c_literal(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char byte : text) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
    literal += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
  }
  return literal + '"';
}

/// One C++ file in testlib's calling convention that gives the package's verdicts.
std::string flat_checker(PackageWriter& writer) {
  const Problem& problem = writer.problem;
  const Strings flags = checker_flags(problem, problem.tests.at(0));
  for (const TestCase& test : problem.tests) {
    if (checker_flags(problem, test) == flags) continue;
    writer.refuse("it cannot vary 'output_validator_args' between tests");
  }
  // The sites' own comparison goes by lines and letter case, so it would give other verdicts.
  std::string checker = problem.checker() ? own_checker(writer, *problem.checker())
                                          : std::string(embedded::comparison_inc);
  if (problem.checker() && problem.jury.protocol == Protocol::testlib) {
    state_testlib_differences(writer, flags);
    return checker;
  }

  std::string arguments;
  for (const std::string& flag : flags) arguments += c_literal(flag) + ", ";
  return fmt::format("{}\n#define CHECKER_FLAGS {}\n#define main icpc_main\n\n{}\n#undef main\n{}",
                     embedded::adapter_inc, arguments, checker, embedded::adapter_main_inc);
}

/// The sites have one level of groups, which they add up, and whole points.
struct Subtask {
  std::string name;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t points = 0;
  /// Otherwise it earns its points only if every test passes.
  bool is_sum = true;
  Strings required;

  std::size_t points_of(std::size_t test) const {
    if (!is_sum) return points;
    const std::size_t count = end - begin;
    return points / count + (end - test <= points % count ? 1 : 0);
  }
};

std::vector<Subtask> subtasks_of(PackageWriter& writer) {
  const Problem& problem = writer.problem;
  if (!problem.scoring) return {{.end = problem.tests.size(), .points = 100}};
  const TestGroup& secret = *find_group(*problem.scoring, "secret");
  std::vector<Subtask> subtasks;
  if (secret.begin > 0)
    subtasks.push_back({.name = "sample", .end = secret.begin, .is_sum = false});
  if (secret.aggregation == Aggregation::min && !secret.groups.empty()) {
    writer.refuse("it cannot take the 'min' of groups");
  }
  const bool is_split = secret.aggregation == Aggregation::sum && !secret.groups.empty();
  for (const TestGroup& group : is_split ? secret.groups : std::vector{secret}) {
    if (group.max_score == unbounded) {
      writer.refuse("it has no unbounded scores");
    } else if (group.begin < group.end) {
      subtasks.push_back({group.name, group.begin, group.end, std::size_t(group.max_score),
                          group.aggregation == Aggregation::sum, group.required});
      if (!is_split) continue;
      append(subtasks.back().required, secret.required);
    }
  }
  return subtasks;
}

std::string hydro_files(PackageWriter& writer) {
  const NamedFiles io = writer.problem.io();
  if (io.mode != IoMode::files || !io.names_any()) return "";
  const std::string stem = fs::path(io.input).stem();
  if (io.input != stem + ".in" || io.output != stem + ".out") {
    writer.refuse("Hydro's named files must be NAME.in and NAME.out");
  }
  return "filename: " + yaml_text(stem) + "\n";
}

/// What a judge of Hydro refuses, as it is installed, unless it trusts the problem's domain.
void note_hydro_limits(PackageWriter& writer) {
  constexpr std::size_t most_tests = 100;
  constexpr std::size_t most_milliseconds = 60'000;
  constexpr std::size_t most_mib = 512;
  const Limits& limits = writer.problem.limits;
  const std::size_t count = writer.problem.tests.size();
  if (count > most_tests) {
    writer.note(
        fmt::format("by default Hydro refuses over {} tests, and there are {}: raise its "
                    "testcases_max",
                    most_tests, count));
  }
  const double total = std::round(milliseconds(limits.time)) * double(count);
  if (total > most_milliseconds) {
    writer.note(fmt::format(
        "by default Hydro refuses over {} s for all tests together, and these have {} s: raise its "
        "total_time_limit, or export with '--time-limit {}'",
        most_milliseconds / 1000, total / 1000,
        std::floor(most_milliseconds / double(count)) / 1000));
  }
  if (limits.memory.mib() > most_mib) {
    writer.note(
        fmt::format("by default Hydro refuses over {0} MiB, and the limit is {1} MiB: raise "
                    "its memoryMax, or export with '--memory-limit {0}'",
                    most_mib, limits.memory.mib()));
  }
}

std::string hydro_config(PackageWriter& writer, const std::vector<Subtask>& subtasks) {
  const Limits& limits = writer.problem.limits;
  std::string text = fmt::format(
      "type: default\ntime: {:.0f}ms\nmemory: {}m\n{}checker_type: testlib\nchecker: checker.cpp\n"
      "subtasks:\n",
      milliseconds(limits.time), limits.memory.mib(), hydro_files(writer));
  std::size_t total = 0;
  for (std::size_t id = 1; const Subtask& subtask : subtasks) {
    total += subtask.points;
    // Hydro stops a minimum once it is 0, and so would never start one that is worth 0.
    text += fmt::format("  - id: {}\n    score: {}\n    type: {}\n", id++, subtask.points,
                        subtask.is_sum || subtask.points == 0 ? "sum" : "min");
    Strings needed;
    for (const std::string& name : subtask.required) {
      const auto other = std::ranges::find(subtasks, name, &Subtask::name);
      if (other != subtasks.end()) needed.push_back(std::to_string(other - subtasks.begin() + 1));
    }
    if (!needed.empty()) text += fmt::format("    if: [{}]\n", join(needed, ", "));
    text += "    cases:\n";
    for (std::size_t i = subtask.begin; i < subtask.end; ++i) {
      text += fmt::format("      - {{input: {0}.in, output: {0}.out}}\n", i + 1);
    }
  }
  if (total < 100 && std::ranges::count(subtasks, 0U, &Subtask::points) > 0) {
    writer.refuse("with a total under 100, Hydro gives the rest to samples and groups worth 0");
  }
  return text;
}

std::string luogu_config(PackageWriter& writer, const std::vector<Subtask>& subtasks) {
  const Problem& problem = writer.problem;
  if (problem.io().mode == IoMode::files && problem.io().names_any()) {
    writer.refuse("Luogu has no named files");
  }
  std::string text;
  for (std::size_t id = 0; id < subtasks.size(); ++id) {
    const Subtask& subtask = subtasks[id];
    if (!subtask.required.empty()) writer.refuse("Luogu's config.yml has no 'require_pass'");
    if (!subtask.is_sum && subtask.points > 0) {
      writer.note(fmt::format("on Luogu, set subtask {} to score by its minimum", id));
    }
    for (std::size_t i = subtask.begin; i < subtask.end; ++i) {
      text += fmt::format(
          "{}.in:\n  timeLimit: {:.0f}\n  memoryLimit: {}\n  score: {}\n  subtaskId: {}\n", i + 1,
          milliseconds(problem.limits.time), problem.limits.memory.kib(), subtask.points_of(i), id);
    }
  }
  writer.note("on Luogu, tag the problem 'Special Judge', or checker.cpp is not used");
  return text;
}

void state_differences(PackageWriter& writer, const std::vector<Subtask>& subtasks) {
  const Problem& problem = writer.problem;
  refuse_test_extras(writer);
  if (problem.interactor()) writer.refuse("it has no interactive problems");
  if (problem.passes() > 1) writer.refuse("it has no multi-pass problems");
  if (!problem.rules.included_files.empty()) writer.refuse("it has no include/");
  if (!problem.languages.empty()) writer.note("'languages' is lost: any language is allowed");
  if (problem.io().mode == IoMode::either && problem.io().names_any()) {
    writer.note(
        "named files are lost: submissions must use the standard streams; for Hydro, '--io files' "
        "requires the files instead");
  }
  for (const Subtask& subtask : subtasks) {
    const std::size_t count = subtask.end - subtask.begin;
    if (!subtask.is_sum || subtask.points % count == 0) continue;
    writer.note(fmt::format("points are whole, so {} share {} unequally: {} or {} each",
                            counted(count, "test"), subtask.points, subtask.points / count,
                            subtask.points / count + 1));
  }
}

}  // namespace

void write_flat(PackageWriter& writer, Format site) {
  const std::vector<Subtask> subtasks = subtasks_of(writer);
  state_differences(writer, subtasks);
  for (std::size_t number = 1; const TestCase& test : writer.problem.tests) {
    writer.put_test(std::to_string(number++), test, ".out");
  }
  writer.put("checker.cpp", flat_checker(writer));
  if (site == Format::hydro) {
    note_hydro_limits(writer);
    writer.put("config.yaml", hydro_config(writer, subtasks));
  } else {
    writer.put("config.yml", luogu_config(writer, subtasks));
  }
}

}  // namespace judge::exporting
