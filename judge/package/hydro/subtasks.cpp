#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "package/hydro/hydro.hpp"
#include "package/plain/names.hpp"

namespace judge::package {
namespace {

/// It stands for an empty input or answer.
constexpr const char* no_file = "/dev/null";

/// A subtask as it is written. Points of 0 are still to be shared out.
struct StatedSubtask {
  SiteSubtask subtask;
  double points = 0;
  /// The limits of its tests, unless they have their own.
  SiteTest defaults;
  Place place;
};

/// A bare whole number is in the unit `bare`.
std::optional<double> read_amount(const Yaml& value, const std::map<std::string, double>& units,
                                  double bare, double most, std::string_view examples) {
  const std::string text = lower_case(trim(value.text().value_or("")));
  if (text.empty() || text == "0") return std::nullopt;
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::optional<double> number = parse_decimal(text.substr(0, end));
  const auto unit = units.find(text.substr(end));
  if (number && (end == text.size() || unit != units.end())) {
    const double amount = *number * (end == text.size() ? bare : unit->second);
    if (amount >= bare / 1024 && amount <= most) return amount;
  }
  value.error("'{}' must be a limit such as {}, not '{}'", value.key(), examples,
              one_line(text, 40));
  return std::nullopt;
}

/// `outer`, with the limits that `value` states.
SiteTest with_hydro_limits(const Yaml& value, SiteTest outer) {
  const auto time =
      read_amount(value["time"], {{"s", 1000}, {"ms", 1}, {"m", 1}, {"us", 0.001}, {"u", 0.001}}, 1,
                  max_seconds * 1000.0, "1s or 500ms");
  const auto memory =
      read_amount(value["memory"],
                  {{"k", 0x1p-10}, {"kb", 0x1p-10}, {"m", 1}, {"mb", 1}, {"g", 1024}, {"gb", 1024}},
                  1, 1 << 20, "256m or 1g");
  if (time) outer.time = Seconds(std::max(std::floor(*time), 1.0) / 1000);
  if (memory) outer.memory = mib(static_cast<std::uint64_t>(std::ceil(*memory)));
  return outer;
}

/// In the order of their ids, if each has one.
std::vector<Yaml> items_by_id(const Yaml& list) {
  std::vector<Yaml> items = list.items();
  std::multimap<std::int64_t, Yaml> by_id;
  for (const Yaml& item : items) {
    if (const auto id = item["id"].integer(0, max_site_subtask_id)) by_id.emplace(*id, item);
  }
  if (by_id.size() < items.size()) return items;
  items.clear();
  for (const auto& [id, item] : by_id) items.push_back(item);
  return items;
}

void read_cases(const HydroData& data, const Yaml& list, StatedSubtask& stated) {
  const auto path_of = [&](const Yaml& value) -> fs::path {
    const std::string name = value.text().value_or("");
    return name.empty() || name == no_file ? no_file : data.file(value).path;
  };
  for (const Yaml& item : items_by_id(list)) {
    item.allow_keys({"id", "input", "output", "time", "memory", "score"}, Severity::warning);
    SiteTest test = with_hydro_limits(item, stated.defaults);
    test.input = path_of(item["input"]);
    test.answer = path_of(item["output"]);
    test.points = item["score"].number(0, max_site_points).value_or(0);
    stated.subtask.tests.push_back(std::move(test));
  }
}

std::vector<StatedSubtask> read_listed(const HydroData& data, const SiteTest& defaults) {
  if (const Yaml cases = data.config["cases"]; !cases.items().empty()) {
    if (data.config["subtasks"]) data.config["subtasks"].warning("'cases' is used instead of this");
    StatedSubtask only{{1, Aggregation::sum}, 0, defaults, cases.place()};
    read_cases(data, cases, only);
    return {only};
  }
  std::vector<StatedSubtask> listed;
  std::set<int> ids;
  for (const Yaml& item : items_by_id(data.config["subtasks"])) {
    item.allow_keys({"id", "type", "score", "time", "memory", "if", "cases"}, Severity::warning);
    StatedSubtask stated{.points = item["score"].number(0, max_site_points).value_or(0),
                         .defaults = with_hydro_limits(item, defaults),
                         .place = item.place()};
    SiteSubtask& subtask = stated.subtask;
    subtask.id =
        static_cast<int>(item["id"].integer(0, max_site_subtask_id).value_or(listed.size() + 1));
    if (!ids.insert(subtask.id).second) item.error("two subtasks have the id {}", subtask.id);
    const auto type = item["type"].one_of({"min", "sum", "max"});
    if (type == "sum") subtask.aggregation = Aggregation::sum;
    if (type == "max") subtask.aggregation = Aggregation::max;
    for (const Yaml& other : item["if"].items()) {
      const auto id = other.integer(0, max_site_subtask_id);
      if (id) subtask.required.push_back(static_cast<int>(*id));
    }
    read_cases(data, item["cases"], stated);
    listed.push_back(std::move(stated));
  }
  return listed;
}

/// The files in the folder and in its input/ and output/, relative to it, sorted.
Strings hydro_file_names(const HydroData& data) {
  const ReadContext& context = data.context;
  Strings names;
  for (const std::string& path :
       scan_all_files(context.problem, data.folder, context.diagnostics)) {
    const fs::path name = data.folder.empty() ? path : path.substr(data.folder.size() + 1);
    if (contains(Strings{"", "input", "output"}, name.parent_path().string()))
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

/// Adds the tests that the files' names give, to the subtask of that id if one is listed.
void add_found(const HydroData& data, const SiteTest& defaults, std::vector<StatedSubtask>& all) {
  const Strings files = hydro_file_names(data);
  std::vector<HydroPair> pairs =
      find_hydro_pairs(files, !data.config["noOutputFile"].boolean().value_or(false));
  std::map<int, StatedSubtask> by_id;
  for (const StatedSubtask& stated : all) by_id.emplace(stated.subtask.id, stated);
  std::set<std::string> inputs;
  for (const HydroPair& pair : pairs) {
    const Aggregation kind = pair.is_numbered ? Aggregation::min : Aggregation::sum;
    by_id.try_emplace(pair.subtask, StatedSubtask{{pair.subtask, kind}, 0, defaults});
    inputs.insert(pair.input);
  }
  std::ranges::sort(pairs, [](const HydroPair& a, const HydroPair& b) {
    return a.number != b.number ? a.number < b.number : is_before_by_number(a.input, b.input);
  });
  if (!pairs.empty() && pairs.front().number < 0 && pairs.back().number >= 0) {
    data.context.diagnostics.warning(
        {fs::path(data.folder) / pairs.front().input},
        "among other kinds of name Hydro has no set place for this one, so the tests' shares may "
        "differ by a point; list the cases in config.yaml");
  }
  const fs::path folder = data.context.problem.root / data.folder;
  for (const HydroPair& pair : pairs) {
    StatedSubtask& stated = by_id.at(pair.subtask);
    SiteTest& test = stated.subtask.tests.emplace_back(stated.defaults);
    test.input = folder / pair.input;
    test.answer = pair.answer.empty() ? no_file : folder / pair.answer;
  }
  all.clear();
  for (auto& [id, stated] : by_id) all.push_back(std::move(stated));

  for (const std::string& name : files) {
    if (!lower_case(name).ends_with(".in") || inputs.contains(name)) continue;
    data.context.diagnostics.warning(
        {fs::path(data.folder) / name},
        "this is left out, as on Hydro: it needs a number in its name and an answer, or a place "
        "in config.yaml");
  }
}

/// Gives those of `items` that have no points a share of what the others leave of `total`.
template <class Item>
void share_the_rest(double total, std::vector<Item>& items) {
  for (const Item& item : items) total -= item.points;
  const std::vector<double> shares =
      whole_shares(std::max(total, 0.0), std::ranges::count(items, 0.0, &Item::points));
  auto share = shares.begin();
  for (Item& item : items) {
    if (item.points == 0) item.points = *share++;
  }
}

void give_test_points(StatedSubtask& stated, const ReadContext& context) {
  SiteSubtask& subtask = stated.subtask;
  if (subtask.aggregation == Aggregation::sum) return share_the_rest(stated.points, subtask.tests);
  // Without parts of a test's points, a minimum that starts from the subtask's is the same.
  const bool may_cap =
      subtask.aggregation == Aggregation::min && !context.problem.has_output_validator();
  for (SiteTest& test : subtask.tests) {
    if (test.points > stated.points && stated.points > 0 && !may_cap) {
      return context.diagnostics.error(
          stated.place, "a case that is worth more than its subtask is not supported");
    }
    test.points = test.points == 0 ? stated.points : std::min(test.points, stated.points);
  }
}

bool is_never_run(const StatedSubtask& stated) {
  return stated.points == 0 && stated.subtask.aggregation != Aggregation::sum;
}

/// Leaves in `required` only earlier subtasks that are run. Those of `all` before `index` are done.
void resolve_dependencies(std::vector<StatedSubtask>& all, std::size_t index,
                          Diagnostics& diagnostics) {
  StatedSubtask& stated = all[index];
  std::set<int> required;
  for (const int id : stated.subtask.required) {
    const auto other =
        std::ranges::find(all, id, [](const StatedSubtask& each) { return each.subtask.id; });
    if (other == all.end()) {
      diagnostics.warning(stated.place, fmt::format("there is no subtask {} to depend on", id));
    } else if (std::size_t(other - all.begin()) >= index) {
      diagnostics.error(stated.place,
                        "an 'if' that names this subtask or a later one is not supported");
    } else if (is_never_run(*other)) {
      required.insert(other->subtask.required.begin(), other->subtask.required.end());
    } else if (other->subtask.aggregation == Aggregation::max && other->subtask.tests.size() > 1) {
      diagnostics.error(stated.place,
                        "an 'if' that names a 'max' subtask is not supported: on Hydro it depends "
                        "on which case ends first");
    } else {
      required.insert(id);
    }
  }
  stated.subtask.required.assign(required.begin(), required.end());
}

}  // namespace

std::vector<SiteSubtask> read_hydro_subtasks(const HydroData& data) {
  Diagnostics& diagnostics = data.context.diagnostics;
  const SiteTest defaults =
      with_hydro_limits(data.config, {.time = Seconds(1), .memory = mib(256)});
  std::vector<StatedSubtask> all = read_listed(data, defaults);
  const auto is_empty = [](const StatedSubtask& stated) { return stated.subtask.tests.empty(); };
  if (std::ranges::all_of(all, is_empty)) add_found(data, defaults, all);
  if (all.size() > max_site_tests) {
    data.config["subtasks"].error("a problem has {} tests at most", max_site_tests);
    return {};
  }
  share_the_rest(100, all);

  std::vector<SiteSubtask> subtasks;
  for (std::size_t i = 0; i < all.size(); ++i) {
    StatedSubtask& stated = all[i];
    if (stated.place.file.empty()) stated.place = data.config.place();
    const int id = stated.subtask.id;
    give_test_points(stated, data.context);
    resolve_dependencies(all, i, diagnostics);
    if (is_never_run(stated)) {
      diagnostics.warning(stated.place,
                          fmt::format("subtask {} is worth 0, so as on Hydro it is not "
                                      "run; give it 'type: sum' to run it",
                                      id));
    } else if (is_empty(stated)) {
      diagnostics.error(stated.place, "subtask {} has no cases", id);
    } else {
      subtasks.push_back(stated.subtask);
    }
  }
  return subtasks;
}

}  // namespace judge::package
