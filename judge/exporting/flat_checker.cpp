#include <fmt/core.h>

#include <algorithm>

#include "checker_templates.hpp"
#include "exporting/formats.hpp"
#include "exporting/inline_headers.hpp"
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

}  // namespace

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

}  // namespace judge::exporting
