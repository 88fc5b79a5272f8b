#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "package/plain/names.hpp"
#include "package/sites.hpp"

namespace judge::package {
namespace {

constexpr const char* luogu_config = "config.yml";
constexpr const char* scoring_key = "subtask_scoring";

struct LuoguTest {
  SiteTest test;
  std::optional<double> points;
  int subtask = 0;
  bool is_listed = false;
};
/// By the key of its files' names.
using LuoguTests = std::map<std::string, LuoguTest, decltype(&is_before_by_number)>;

LuoguTests find_luogu_tests(const ReadContext& context) {
  LuoguTests tests(is_before_by_number);
  for (const std::string& name : scan_all_files(context.problem, "", context.diagnostics)) {
    const auto parsed = contains(name, "/") ? std::nullopt : parse_test_file_name(name);
    if (!parsed) continue;
    SiteTest& test = tests[parsed->key].test;
    fs::path& path = parsed->is_input ? test.input : test.answer;
    if (!path.empty()) {
      context.diagnostics.error({name}, "'{}' could be this file of the test too; keep only one",
                                path.filename().string());
    }
    path = context.problem.root / name;
  }
  for (const auto& [key, each] : tests) {
    const SiteTest& test = each.test;
    if (test.input.empty())
      context.diagnostics.error({test.answer.filename()}, "this answer has no input");
    if (test.answer.empty())
      context.diagnostics.error({test.input.filename()}, "this input has no answer");
  }
  return tests;
}

void read_luogu_entry(const Yaml& entry, LuoguTests& tests) {
  const auto parsed = parse_test_file_name(entry.key());
  const auto found = parsed ? tests.find(parsed->key) : tests.end();
  if (found == tests.end()) {
    return entry.error("the package has no test '{}'", one_line(entry.key()));
  }
  LuoguTest& listed = found->second;
  if (listed.is_listed) entry.error("this test is listed twice, by its input and by its answer");
  listed.is_listed = true;
  entry.allow_keys({"timeLimit", "memoryLimit", "score", "subtaskId", "isPretest"});
  listed.test.time = Seconds(entry["timeLimit"].number(1, max_seconds * 1000.0).value_or(0) / 1000);
  listed.test.memory = kib(entry["memoryLimit"].integer(1, 1 << 30).value_or(0));
  if (listed.test.memory > Bytes() && listed.test.memory < mib(1)) {
    entry["memoryLimit"].error("'memoryLimit' is in KB, so this is less than 1 MB");
  }
  listed.points = entry["score"].number(0, max_site_points);
  listed.subtask = static_cast<int>(entry["subtaskId"].integer(0, max_site_subtask_id).value_or(0));
}

/// The site fills in the rest, with values that its manual does not state.
void assume_luogu_defaults(LuoguTests& tests, const ReadContext& context) {
  const Limits& given = context.problem.limits;
  const std::vector<double> shares = whole_shares(100, tests.size());
  std::set<std::string> assumed;
  auto share = shares.begin();
  for (auto& [key, each] : tests) {
    if (each.test.time == Seconds(0) && given.time == Seconds(0)) {
      each.test.time = Seconds(1);
      assumed.insert("with no 'timeLimit' gets 1 s");
    }
    if (each.test.memory == Bytes() && given.memory == Bytes()) {
      each.test.memory = mib(128);
      assumed.insert("with no 'memoryLimit' gets 128 MiB");
    }
    if (!each.points) assumed.insert("with no 'score' gets an equal share of 100");
    each.test.points = each.points.value_or(*share++);
  }
  for (const std::string& what : assumed)
    context.diagnostics.warning({luogu_config}, "a test " + what);
}

double total_points(const std::vector<SiteSubtask>& subtasks) {
  double total = 0;
  for (const SiteSubtask& subtask : subtasks) total += points_of(subtask);
  return total;
}

void read_stated_scoring(const Yaml& value, std::vector<SiteSubtask>& subtasks) {
  Strings ids;
  for (SiteSubtask& subtask : subtasks) {
    ids.push_back(std::to_string(subtask.id));
    const auto rule = (value.is_map() ? value[ids.back()] : value).one_of({"sum", "min", "max"});
    if (rule == "min") subtask.aggregation = Aggregation::min;
    if (rule == "max") subtask.aggregation = Aggregation::max;
  }
  if (value.is_map()) value.allow_keys(ids);
}

/// How a subtask adds up is set on the site, and is not in its file. Only a total of 100 tells.
void settle_luogu_scoring(const Yaml& stated, std::vector<SiteSubtask>& subtasks,
                          const ReadContext& context) {
  if (stated) return read_stated_scoring(stated, subtasks);
  std::vector<SiteSubtask> by_minimum = subtasks;
  for (SiteSubtask& subtask : by_minimum) subtask.aggregation = Aggregation::min;
  const double sum = total_points(subtasks), least = total_points(by_minimum);
  if (sum == 100 || sum == least || (subtasks.size() == 1 && least != 100)) return;
  const std::string advice = fmt::format(
      "a judge.yaml with 'version: 1' and '{0}: sum', 'min' or 'max', or by subtask, as in "
      "'{0}: {{0: sum, 1: min}}'",
      scoring_key);
  if (least == 100) {
    subtasks = std::move(by_minimum);
    return context.diagnostics.warning(
        {luogu_config},
        "each subtask is scored by its minimum, which makes 100 in all; if the site is set "
        "otherwise, add " +
            advice);
  }
  context.diagnostics.error(
      {luogu_config},
      "this does not say how a subtask adds up: their sums make {}, and their minimums "
      "{}. Add {}",
      sum, least, advice);
}

void read_luogu_jury(const ReadContext& context) {
  Problem& problem = context.problem;
  const FileNode checker = context.scan("checker.cpp"),
                 library = context.scan("interactive_lib.cpp");
  if (expect_file(checker, context.diagnostics)) {
    if (contains(text_of_program(checker), "registerInteraction")) {
      set_interactor(program_at(checker), context);
    } else {
      batch_task(problem).checker = program_at(checker);
    }
    problem.jury.protocol = Protocol::testlib;
    include_headers_beside(checker, context);
  }
  if (expect_file(library, context.diagnostics) && !trim(text_of_program(library)).empty()) {
    link_with_submissions(program_at(library), problem);
  }
}

}  // namespace

bool is_luogu(const ReadContext& context) {
  Diagnostics faults;
  const Yaml config = context.peek_yaml(luogu_config, faults);
  // A broken one is reported, and not passed over.
  if (faults.has_errors()) return true;
  return config.is_map() && std::ranges::any_of(config.entries(), [](const Yaml& entry) {
           return parse_test_file_name(entry.key()).has_value();
         });
}

void read_luogu(const ReadContext& context) {
  const Yaml own = begin_site_package(SiteDialect::luogu, context, {scoring_key});
  read_luogu_jury(context);
  LuoguTests tests = find_luogu_tests(context);
  const Yaml config = context.load_yaml(context.scan(luogu_config));
  for (const Yaml& entry : config.entries()) read_luogu_entry(entry, tests);
  if (context.diagnostics.has_errors()) return;
  assume_luogu_defaults(tests, context);

  std::map<int, SiteSubtask> by_id;
  for (const auto& [key, each] : tests) {
    by_id.try_emplace(each.subtask, SiteSubtask{each.subtask, Aggregation::sum});
    by_id[each.subtask].tests.push_back(each.test);
  }
  std::vector<SiteSubtask> subtasks;
  subtasks.reserve(by_id.size());
  for (auto& [id, subtask] : by_id) subtasks.push_back(std::move(subtask));
  settle_luogu_scoring(own[scoring_key], subtasks, context);
  add_site_subtasks(subtasks, by_lines(Lines::trimmed), {luogu_config}, context);
}

}  // namespace judge::package
