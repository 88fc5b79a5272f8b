#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "cli/authoring_reports/reports.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t most_unexposed_shown = 10;

/// `if (x [-<-]{+<=+} n)`, as `git diff --word-diff` has it.
std::string word_diff(std::string_view before, std::string_view after) {
  const auto is_inside_word = [](std::string_view text, std::size_t at) {
    const auto kind = [](unsigned char letter) {
      if (std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80) return 1;
      return std::string_view("<>=!&|+-").find(static_cast<char>(letter)) != std::string::npos ? 2
                                                                                               : 0;
    };
    return at > 0 && at < text.size() && kind(text[at]) != 0 &&
           kind(text[at - 1]) == kind(text[at]);
  };
  std::size_t start = std::ranges::mismatch(before, after).in1 - before.begin();
  while (is_inside_word(before, start) || is_inside_word(after, start)) --start;
  std::size_t old_end = before.size(), new_end = after.size();
  while (old_end > start && new_end > start && before[old_end - 1] == after[new_end - 1]) {
    --old_end, --new_end;
  }
  while (old_end < before.size() &&
         (is_inside_word(before, old_end) || is_inside_word(after, new_end))) {
    ++old_end, ++new_end;
  }
  std::string text(before.substr(0, start));
  if (old_end > start) text += fmt::format("[-{}-]", before.substr(start, old_end - start));
  if (new_end > start) text += fmt::format("{{+{}+}}", after.substr(start, new_end - start));
  return text.append(before.substr(old_end));
}

std::string program_line(const authoring::PassingProgram& program) {
  const std::string name = one_line(program.name);
  if (program.kind.empty()) return name + ", as it is";
  return fmt::format("{}:{}: {}", name, program.change.line,
                     word_diff(program.change.before, program.change.after));
}

/// Whole if it is short, with `/` between its lines.
std::string input_line(const authoring::GeneratedTest& test) {
  constexpr std::size_t longest = 100;
  const std::string text = replace_all(trim(test.input.substr(0, longest + 1)), "\n", " / ");
  if (test.input.size() <= longest) return one_line(text, 4 * longest);
  return fmt::format("{} ({}, {})", one_line(text, 30), to_string(Bytes{test.input.size()}),
                     one_line(test.origin));
}

std::string bugs_section(const authoring::Hardening& result, report::Style style) {
  if (result.bugs.empty()) return "";
  std::string text = style.bold("Wrong programs that the tests accept") + "\n";
  for (const authoring::MissedBug& bug : result.bugs) {
    text += fmt::format("  {}\n    {} on {}: {}\n", program_line(bug),
                        style.paint(bug.verdict, to_string(bug.verdict)), input_line(bug.input),
                        bug.message);
  }
  return text + "\n";
}

std::string values_section(const authoring::Hardening& result, report::Style style) {
  if (result.values.empty()) return "";
  std::string text = style.bold("Values that the tests miss") + "\n";
  for (const authoring::MissedValue& value : result.values) {
    text += fmt::format("  {}{}\n", value.text, value.test ? "" : " (found no input to add)");
  }
  return text + "\n";
}

std::string unexposed_section(const authoring::Hardening& result, report::Style style) {
  if (result.unexposed.empty()) return "";
  std::string text = style.bold("Changes that no input exposed, and that may be harmless") + "\n";
  const std::size_t shown = std::min(result.unexposed.size(), most_unexposed_shown);
  for (std::size_t i = 0; i < shown; ++i) {
    text += fmt::format("  {}\n", program_line(result.unexposed[i]));
  }
  if (shown < result.unexposed.size()) {
    text += fmt::format("  and {} more, which --json lists\n", result.unexposed.size() - shown);
  }
  return text + "\n";
}

std::string new_tests_section(const authoring::Hardening& result, const Strings& saved,
                              report::Style style) {
  if (result.tests.empty()) return "";
  const std::string tests = counted(result.tests.size(), "test");
  std::string text =
      style.bold(saved.empty() ? "--save would add " + tests : "Added " + tests) + "\n";
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    text += fmt::format("  {}{}\n", saved.empty() ? "" : one_line(saved[i]) + "  ",
                        input_line(result.tests[i]));
  }
  return text + "\n";
}

std::string hardening_summary(const authoring::Hardening& result) {
  const auto is_planted = [](const authoring::MissedBug& bug) { return !bug.kind.empty(); };
  const auto missed = static_cast<std::size_t>(std::ranges::count_if(result.bugs, is_planted));
  std::string text =
      fmt::format("Planted {} in {}: the tests catch {} and miss {}; {} may be harmless.\n",
                  counted(result.planted, "bug"), counted(result.solutions.size(), "solution"),
                  result.caught, missed, result.unexposed.size());
  if (result.submissions > 0) {
    text +=
        fmt::format("The tests accept {} of the class.\n", counted(result.submissions, "program"));
  }
  if (missed < result.bugs.size()) {
    text += fmt::format("Wrong without any planted bug: {}.\n",
                        counted(result.bugs.size() - missed, "program"));
  }
  text += fmt::format("Searched {}.", counted(result.inputs, "input"));
  if (result.out_of_time) {
    text += fmt::format(
        " The time ran out{}; more --seconds may find more.",
        result.untried > 0 ? " with " + counted(result.untried, "bug") + " untried" : "");
  }
  return text + "\n";
}

}  // namespace

std::string hardening_text(const authoring::Hardening& result, const Strings& saved,
                           report::Style style) {
  std::string text = unexposed_section(result, style) + bugs_section(result, style) +
                     values_section(result, style) + new_tests_section(result, saved, style);
  for (const std::string& note : result.notes) text += fmt::format("Note: {}\n", printable(note));
  return text + hardening_summary(result);
}

}  // namespace judge::cli
