#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "package/polygon/polygon.hpp"
#include "source/lexer.hpp"

namespace judge::package {
namespace {

constexpr double max_test_points = 1e9;

struct ListedTest {
  TestCase test;
  std::string group;
  double points = 0;
};

/// Nothing if it needs more of a shell than double quotes around a word.
std::optional<Strings> words_of_command(const std::string& command) {
  Strings words;
  std::istringstream text(command);
  while (!(text >> std::ws).eof()) {
    const bool is_quoted = text.peek() == '"';
    std::string word;
    if (!(text >> std::quoted(word, '"', '\0'))) return std::nullopt;
    // An unclosed quote reads to the end; a closed one must end the word.
    if (is_quoted && (text.eof() || (text.peek() != ' ' && !text.eof()))) return std::nullopt;
    if (!is_quoted && word.find_first_of("\"<>|") != word.npos) return std::nullopt;
    words.push_back(std::move(word));
  }
  return words.empty() ? std::nullopt : std::optional(words);
}

std::optional<GeneratorCall> find_generator(const PolygonXml& xml, pugi::xml_node test) {
  const std::string command = test.attribute("cmd").value();
  const std::optional<Strings> words = words_of_command(command);
  if (!words) {
    xml.error(test, fmt::format("the command '{}' is more than a generator and its arguments; "
                                "download a full package",
                                one_line(command)));
    return std::nullopt;
  }
  const pugi::xml_node programs = test.root().child("problem").child("files").child("executables");
  for (const pugi::xml_node node : programs.children("executable")) {
    const fs::path source = node.child("source").attribute("path").value();
    if (source.stem() != words->front() && source.filename() != words->front()) continue;
    const std::optional<Program> program = xml.program(node);
    if (!program) return std::nullopt;
    return GeneratorCall{*program, {words->begin() + 1, words->end()}};
  }
  xml.error(test, fmt::format("the package has no generator '{}'", one_line(words->front())));
  return std::nullopt;
}

/// Without the headers and the statement's templates, which every package lists.
void read_resources(const PolygonXml& xml, pugi::xml_node root) {
  const Strings unread = {".h", ".hpp", ".sty", ".tex", ".ftl"};
  for (const pugi::xml_node node : root.child("files").child("resources").children("file")) {
    const fs::path path = node.attribute("path").value();
    if (contains(unread, path.extension().string())) continue;
    const FileNode file = xml.entry(node, path);
    if (file.is_file()) xml.context.problem.unmade.resources.push_back(program_at(file));
  }
}

/// Notes how to make what a <test> lacks of its two files. Returns false after a mistake.
bool read_polygon_recipe(const PolygonXml& xml, pugi::xml_node test, const FileNode& input,
                         const FileNode& answer) {
  if (input && answer) return true;
  TestRecipe recipe;
  if (!input && test.attribute("cmd").empty()) {
    xml.context.diagnostics.error({input.name},
                                  "this test is missing, and no generator's command makes it");
    return false;
  }
  if (!input) {
    recipe = {find_generator(xml, test), test.attribute("from-file").value()};
    if (!recipe.generator) return false;
    if (!recipe.file.empty() && !is_file_name(recipe.file)) {
      xml.error(test, "'from-file' must be a file's name");
    }
  }
  xml.context.problem.unmade.recipes.emplace(input.name, std::move(recipe));
  return true;
}

/// The main solution and the resources, if some test has a recipe.
void read_polygon_makers(const PolygonXml& xml, pugi::xml_node root) {
  UnmadeTests& unmade = xml.context.problem.unmade;
  if (unmade.recipes.empty()) return;
  read_resources(xml, root);
  const pugi::xml_node main =
      root.child("assets").child("solutions").find_child_by_attribute("solution", "tag", "main");
  if (main.empty()) {
    xml.error(root, "answers are missing, and no solution is tagged 'main' to make them");
  } else if (const std::optional<Program> solution = xml.program(main)) {
    unmade.solution = *solution;
  }
}

/// "tests/%02d" for 7 is "tests/07". Nothing unless `pattern` has one `%d` or `%0Nd`.
std::optional<std::string> path_for(std::string_view pattern, std::size_t number) {
  const std::size_t start = pattern.find('%');
  const std::size_t end = pattern.find('d', start);
  if (end == pattern.npos || start != pattern.rfind('%')) return std::nullopt;
  const std::string_view width = pattern.substr(start + 1, end - start - 1);
  const bool is_padded = width.size() == 2 && width[0] == '0' && width[1] > '0' && width[1] <= '9';
  if (!is_padded && !width.empty()) return std::nullopt;
  return fmt::format("{}{:0{}}{}", pattern.substr(0, start), number, is_padded ? width[1] - '0' : 1,
                     pattern.substr(end + 1));
}

/// The files that the pattern under `key` names.
std::vector<FileNode> find_files(const PolygonXml& xml, pugi::xml_node testset, const char* key,
                                 std::size_t count) {
  const pugi::xml_node node = testset.child(key);
  std::vector<FileNode> files(count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto path = path_for(trim(node.child_value()), i + 1);
    if (!path) {
      xml.error(node.empty() ? testset : node,
                fmt::format("'{}' must be a path with one %d or %02d in it", key));
      break;
    }
    files[i] = xml.entry(node, *path);
    if (files[i].kind == FileNode::Kind::refused) break;
    expect_file(files[i], xml.context.diagnostics);
  }
  return files;
}

/// Empty if it cannot be read, which is reported elsewhere.
std::string code_of(const Program* program) {
  std::error_code error;
  if (!program || fs::file_size(program->path, error) > max_program_size.count) return "";
  return read_file(program->path, max_program_size);
}

/// A source with testlib.h pasted in has these names whether or not it uses them.
bool gives_points(const Program* program) {
  if (!program) return false;
  const std::string code = code_of(program);
  const source::Tokens tokens =
      source::lex_without_comments(code, source::syntax_of(program->name));
  const auto has = [&](std::string_view name) {
    return std::ranges::count(tokens, name, &source::Token::text) > 0;
  };
  return (has("quitp") || has("_pc") || has("_points")) && !has("_TESTLIB_H_");
}

/// For a package whose tests are all worth 0. A group that passes or fails as a whole stays so.
void leave_points_to_checker(std::vector<ListedTest>& tests, pugi::xml_node groups, double most) {
  for (ListedTest& each : tests) {
    const pugi::xml_node group =
        groups.find_child_by_attribute("group", "name", each.group.c_str());
    const std::string_view policy = group.attribute("points-policy").value();
    if (policy != "complete-group") each.points = most;
  }
}

std::vector<ListedTest> list_tests(const PolygonXml& xml, pugi::xml_node testset) {
  const auto children = testset.child("tests").children("test");
  const std::vector<pugi::xml_node> nodes(children.begin(), children.end());
  if (nodes.empty() || testset.child("test-count").text().as_ullong() != nodes.size()) {
    xml.error(testset, fmt::format("<tests> lists {}; it needs at least one, and as many as "
                                   "<test-count> says",
                                   counted(nodes.size(), "test")));
    return {};
  }
  const auto inputs = find_files(xml, testset, "input-path-pattern", nodes.size());
  const auto answers = find_files(xml, testset, "answer-path-pattern", nodes.size());
  for (std::size_t i = 0; i < nodes.size() && xml.context.options.needs_data; ++i) {
    if (inputs[i].name.empty() || answers[i].name.empty()) break;
    if (!read_polygon_recipe(xml, nodes[i], inputs[i], answers[i])) break;
  }

  // An older testlib.h takes these options for the name of a result file.
  const std::string code = code_of(xml.context.problem.checker());
  const bool tells_checker = contains(code, "checker.group(") || contains(code, "checker.testset(");
  std::vector<ListedTest> listed;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const pugi::xml_node node = nodes[i];
    const std::string group = node.attribute("group").value();
    TestCase test{.name = inputs[i].name, .input = inputs[i].path, .answer = answers[i].path};
    test.is_public = node.attribute("sample").as_bool();
    test.description = node.attribute("description").value();
    Strings& args = test.validator_args.for_all = {"--testset", "tests"};
    if (!group.empty()) append(args, {"--group", group});
    if (tells_checker) test.checker_args = args;
    const auto points =
        xml.number(node, "points", node.attribute("points").as_string("0"), 0, max_test_points);
    listed.push_back({std::move(test), group, points.value_or(0)});
  }
  return listed;
}

/// Builds the scoring tree, in which a group's tests stand together, after those it depends on.
class Grouping {
 public:
  Grouping(const PolygonXml& xml, pugi::xml_node groups, const std::vector<ListedTest>& tests)
      : xml_(xml), groups_(groups), tests_(tests), problem_(xml.context.problem) {}

  TestGroup build() {
    root_.max_score = add_tests("", true);
    for (const ListedTest& test : tests_) add_group(test.group);
    root_.end = problem_.tests.size();
    return std::move(root_);
  }

 private:
  static constexpr std::size_t max_chain = 1000;

  /// Returns the sum of their points.
  double add_tests(const std::string& group, bool is_each_scored) {
    long double total = 0;
    for (const ListedTest& listed : tests_) {
      if (listed.group != group) continue;
      TestCase& test = problem_.tests.emplace_back(listed.test);
      if (is_each_scored) test.worth = {Worth::Kind::scored, listed.points};
      if (test.is_public && listed.points == 0) test.worth = {Worth::Kind::ignored};
      total += listed.points;
    }
    return static_cast<double>(total);
  }

  Strings add_dependencies(pugi::xml_node group) {
    Strings names;
    for (const pugi::xml_node dependency : group.child("dependencies").children("dependency")) {
      const std::string name = dependency.attribute("group").value();
      if (name.empty() || std::ranges::count(tests_, name, &ListedTest::group) == 0) {
        xml_.error(dependency, fmt::format("no test is in the group '{}'", one_line(name)));
      } else if (contains(open_, name) || open_.size() > max_chain) {
        xml_.error(dependency, fmt::format("the group '{}' depends on itself", one_line(name)));
      } else {
        add_group(name);
        names.push_back(name);
      }
    }
    return names;
  }

  void add_group(const std::string& name) {
    if (name.empty() || find_group(root_, name) != nullptr) return;
    const pugi::xml_node node = groups_.find_child_by_attribute("group", "name", name.c_str());
    TestGroup group{.name = name};
    open_.push_back(name);
    group.required = add_dependencies(node);
    open_.pop_back();

    const std::string policy = node.attribute("points-policy").as_string("each-test");
    const bool is_each_scored = policy == "each-test";
    if (!is_each_scored && policy != "complete-group") {
      xml_.error(node, fmt::format("the points policy '{}' is not supported", one_line(policy)));
    }
    group.aggregation = is_each_scored ? Aggregation::sum : Aggregation::pass_fail;
    group.begin = problem_.tests.size();
    group.max_score = add_tests(name, is_each_scored);
    group.end = problem_.tests.size();
    if (const pugi::xml_attribute own = node.attribute("points"); !own.empty()) {
      const double stated =
          xml_.number(node, "points", own.value(), 0, max_test_points).value_or(0);
      if (!is_each_scored) group.max_score = stated;
      if (stated > 0 && std::abs(stated - group.max_score) > 1e-6) {
        xml_.error(node, fmt::format("this group is worth {}, but its tests add up to {}", stated,
                                     group.max_score));
      }
    }
    root_.max_score += group.max_score;
    root_.groups.push_back(std::move(group));
  }

  const PolygonXml& xml_;
  pugi::xml_node groups_;
  const std::vector<ListedTest>& tests_;
  Problem& problem_;
  TestGroup root_{.aggregation = Aggregation::sum};
  /// The groups whose dependencies are being added.
  Strings open_;
};

}  // namespace

void read_polygon_tests(const PolygonXml& xml, pugi::xml_node testset,
                        std::optional<double> max_points) {
  Problem& problem = xml.context.problem;
  std::vector<ListedTest> listed = list_tests(xml, testset);
  const pugi::xml_node groups = testset.child("groups");
  const auto has_points = [](pugi::xml_node group) {
    return group.attribute("points").as_double() > 0;
  };
  const auto is_scored = [&] {
    return !groups.find_child(has_points).empty() ||
           std::ranges::any_of(listed, [](const ListedTest& test) { return test.points > 0; });
  };
  const bool has_points_enabled = !testset.child("tests").child("test").attribute("points").empty();
  if (is_scored()) {
    if (max_points) {
      xml.error(testset, "these tests have points, so judge.yaml must not give 'max_points'");
    }
  } else if (max_points || (has_points_enabled && (gives_points(problem.checker()) ||
                                                   gives_points(problem.interactor())))) {
    leave_points_to_checker(listed, groups, max_points.value_or(unbounded));
  }
  if (is_scored()) {
    problem.scoring = Grouping(xml, groups, listed).build();
  } else {
    for (const ListedTest& each : listed) problem.tests.push_back(each.test);
  }
  read_polygon_makers(xml, testset.root().child("problem"));
}

}  // namespace judge::package
