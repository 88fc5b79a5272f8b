#include "toolchain/language.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "base/yaml.hpp"
#include "sandbox/sandbox.hpp"

namespace judge::toolchain {
namespace {

void read_words(const Yaml& value, Strings& words) {
  words =
      value.is_scalar() ? split_words(value.text().value_or("")) : value.texts().value_or(words);
}

void read_named_lists(const Yaml& value, NamedLists& lists) {
  if (value) lists.clear();
  for (const Yaml& entry : value.entries()) {
    read_words(entry, lists.emplace_back(entry.key(), Strings()).second);
  }
}

void read_pairs(const Yaml& value, TextPairs& pairs) {
  if (value) pairs.clear();
  for (const Yaml& entry : value.entries()) {
    if (trim(entry.key()).empty()) entry.error("the text to look for must not be empty");
    pairs.emplace_back(entry.key(), entry.text().value_or(""));
  }
}

void read_habits(const Yaml& value, std::vector<Habit>& habits) {
  if (value) habits.clear();
  for (const Yaml& keys : value.items()) {
    keys.allow_keys(
        {"say", "replace", "in_strings", "rename", "warnings", "insert", "prepend", "slip"});
    Habit& habit =
        habits.emplace_back(Habit{.say = keys.required("say").text().value_or(""),
                                  .warnings = keys["warnings"].texts().value_or(Strings()),
                                  .insert = keys["insert"].text().value_or(""),
                                  .prepend = keys["prepend"].text().value_or("")});
    read_pairs(keys["replace"], habit.replace);
    read_pairs(keys["in_strings"], habit.in_strings);
    read_words(keys["rename"], habit.rename);
    if (const auto slip = keys["slip"].one_of({"windows", "headers"})) {
      habit.slip = slip == "windows" ? Slip::windows : Slip::headers;
    }
  }
}

void read_explaining(const Yaml& keys, Language& language) {
  keys.allow_keys({"trace", "compile", "environment", "standards", "headers", "header_flags",
                   "causes", "missing", "habits", "mistaken_for"});
  read_pairs(keys["causes"], language.causes);
  language.missing = keys["missing"].texts().value_or(language.missing);
  read_habits(keys["habits"], language.habits);
  language.mistaken_for = keys["mistaken_for"].text().value_or(language.mistaken_for);
  const Strings traces{"none", "sanitizer", "python", "java", "pascal"};
  if (const auto trace = keys["trace"].one_of(traces)) {
    language.trace = static_cast<Trace>(std::ranges::find(traces, *trace) - traces.begin());
  }
  read_words(keys["compile"], language.debug_compile);
  read_words(keys["environment"], language.debug_environment);
  read_words(keys["header_flags"], language.header_flags);
  read_named_lists(keys["standards"], language.standards);
  read_named_lists(keys["headers"], language.headers);
}

void read_shared(const Yaml& keys, SharedFiles& shared) {
  if (!keys) return;
  keys.allow_keys({"file", "source", "commands", "compile", "run"});
  shared = {keys["file"].text().value_or("source"), keys["source"].text().value_or("")};
  for (const Yaml& command : keys["commands"].items()) {
    read_words(command, shared.commands.emplace_back());
  }
  read_words(keys["compile"], shared.compile);
  read_words(keys["run"], shared.run);
}

void read_quick(const Yaml& keys, QuickStart& quick) {
  if (!keys) return;
  keys.allow_keys({"add", "after", "seconds", "unless"});
  quick = {.after = keys["after"].text().value_or(""),
           .longest = Seconds(keys["seconds"].number(0.01, 10).value_or(0.25))};
  read_words(keys["add"], quick.add);
  read_words(keys["unless"], quick.unless);
  if (!quick.add.empty() && quick.after.empty()) keys.error("'quick' needs 'after'");
}

void read_row(const Yaml& row, Language& language) {
  const std::string runtime = language.run.empty() ? "" : language.run[0];
  const std::pair<const char*, std::string*> texts[] = {
      {"name", &language.name},
      {"install", &language.install},
      {"linker", &language.linker},
      {"lone_file", &language.lone_file},
      {"bytecode_ending", &language.bytecode_ending},
      {"self_test", &language.self_test}};
  const std::pair<const char*, Strings*> lists[] = {{"endings", &language.endings},
                                                    {"codes", &language.codes},
                                                    {"flags", &language.flags},
                                                    {"bytecode", &language.bytecode},
                                                    {"lift_limits", &language.lift_limits},
                                                    {"compile", &language.compile},
                                                    {"precompile", &language.precompile},
                                                    {"from_input", &language.from_input},
                                                    {"common_headers", &language.common_headers},
                                                    {"run", &language.run},
                                                    {"version", &language.version},
                                                    {"environment", &language.environment},
                                                    {"path", &language.path},
                                                    {"readable", &language.readable},
                                                    {"out_of_memory", &language.out_of_memory},
                                                    {"out_of_stack", &language.out_of_stack}};
  Strings keys{"entry",  "utf8_only", "memory_allowance", "time_factor", "explain",
               "shared", "quick"};
  for (const auto& [key, text] : texts) {
    keys.emplace_back(key);
    *text = row[key].text().value_or(*text);
  }
  for (const auto& [key, list] : lists) {
    keys.emplace_back(key);
    const bool is_words = list != &language.out_of_memory && list != &language.out_of_stack;
    *list = is_words && row[key].is_scalar() ? split_words(*row[key].text())
                                             : row[key].texts().value_or(*list);
  }
  row.allow_keys(keys);
  // Bytecode suits only the interpreter that made it.
  if (!row["bytecode"] && (language.run.empty() || language.run[0] != runtime))
    language.bytecode.clear();
  read_shared(row["shared"], language.shared);
  // A quick start might skip what the user has added, such as a hook that bans some modules.
  if (row["run"] || row["environment"] || row["path"]) language.quick = {};
  read_quick(row["quick"], language.quick);
  read_explaining(row["explain"], language);
  if (const auto entry = row["entry"].one_of({"file", "java"})) {
    language.entry_is_class = entry == "java";
  }
  language.utf8_only = row["utf8_only"].boolean().value_or(language.utf8_only);
  if (const auto size = row["memory_allowance"].integer(0, 65536)) {
    language.memory_allowance = mib(*size);
  }
  language.time_factor = row["time_factor"].number(0.01, 100).value_or(language.time_factor);
}

void check_row(const Yaml& row, const Language& language) {
  if (language.endings.empty()) row.error("'{}' needs 'endings'", language.id);
  if (language.run.empty()) row.error("'{}' needs 'run'", language.id);
  if (!language.bytecode.empty() && !language.bytecode_ending.starts_with('.')) {
    row.error("'{}' needs a 'bytecode_ending', such as .pyc", language.id);
  }
  for (const std::string& ending : language.endings) {
    if (!ending.starts_with('.')) row["endings"].error("an ending starts with '.': ." + ending);
  }
  for (const Strings* paths : {&language.path, &language.readable}) {
    for (const std::string& path : *paths) {
      if (!path.starts_with('/')) row.error("'{}' must be an absolute path", path);
    }
  }
}

bool is_package_name(std::string_view name) {
  const auto fits = [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view("_./@-").find(byte) != std::string_view::npos;
  };
  // A path is one of the student's own files.
  return !name.empty() && name.size() <= 100 && name[0] != '.' && name[0] != '/' &&
         std::ranges::all_of(name, fits);
}

/// Both go through the shell, so that a script needs no `#!` line.
Language starting_with(const std::string& script, const std::string& build) {
  return {.id = "script",
          .name = "A " + script + " script",
          .compile = {"sh", "-c", build},
          .run = {"sh", "-c", R"(exec "$0" "$@")", "{folder}/run"},
          .lone_file = script};
}

}  // namespace

bool Language::is_among(const Strings& allowed) const {
  return allowed.empty() ||
         std::ranges::any_of(allowed, [&](const std::string& code) { return is_called(code); });
}

std::string Language::digest_of_slips() const {
  Digest digest;
  digest.add(debug_compile).add(debug_environment).add(header_flags);
  digest.add(fmt::format("{} {}", static_cast<int>(trace), standards.size()));
  for (const NamedLists* lists : {&standards, &headers}) {
    for (const auto& [name, words] : *lists) digest.add(name).add(words);
  }
  for (const Habit& habit : habits) {
    digest.add(fmt::format("{} {}", habit.say, static_cast<int>(habit.slip)))
        .add(habit.rename)
        .add(habit.warnings)
        .add(habit.insert)
        .add(habit.prepend);
    for (const TextPairs* pairs : {&habit.replace, &habit.in_strings}) {
      for (const auto& [from, to] : *pairs) digest.add(from).add(to);
    }
  }
  return digest.add(mistaken_for).hex();
}

Strings Language::debug_flags() const {
  Strings options = debug_compile;
  std::erase_if(options, [](const std::string& word) {
    return !contains(Strings{"-f", "-g", "-O"}, word.substr(0, 2)) && !word.starts_with("-D_");
  });
  return options;
}

Limits Language::allow_for(Limits limits) const {
  limits.time *= time_factor;
  limits.memory = Bytes{limits.memory.count * memory_factor} + memory_allowance;
  return limits;
}

LanguageTable LanguageTable::load(const std::vector<fs::path>& files) {
  LanguageTable table;
  Diagnostics diagnostics;
  for (const fs::path& file : files) {
    const Yaml root = Yaml::parse(read_file(file, max_yaml_size), file, diagnostics);
    root.allow_keys({"version", "languages"});
    root["version"].integer(1, 1);
    for (const Yaml& row : root["languages"].entries()) {
      auto language = std::ranges::find(table.rows_, row.key(), &Language::id);
      if (language == table.rows_.end()) {
        language = table.rows_.insert(language, {.id = row.key(), .name = row.key()});
      }
      read_row(row, *language);
      check_row(row, *language);
    }
  }
  diagnostics.throw_errors("the language table has mistakes:");
  return table;
}

const Language* LanguageTable::find(std::string_view id) const {
  const auto row = std::ranges::find(rows_, id, &Language::id);
  if (row != rows_.end()) return &*row;
  const auto other = std::find_if(rows_.rbegin(), rows_.rend(),
                                  [&](const Language& each) { return each.is_called(id); });
  return other == rows_.rend() ? nullptr : &*other;
}

const Language* LanguageTable::of_file(const fs::path& name) const {
  for (const std::string& ending :
       {name.extension().string(), lower_case(name.extension().string())}) {
    for (auto row = rows_.rbegin(); row != rows_.rend(); ++row) {
      if (contains(row->endings, ending)) return &*row;
    }
  }
  return nullptr;
}

const Language& LanguageTable::of(const Source& source) const {
  Strings ids, endings;
  for (const Language& row : rows_) {
    ids.push_back(row.id);
    if (!row.endings.empty()) endings.push_back(row.endings[0]);
  }
  if (!source.language.empty()) {
    if (const Language* named = find(source.language)) return *named;
    throw InputError("unknown language '{}' (known: {}){}", source.language, join(ids, ", "),
                     did_you_mean(source.language, ids));
  }
  std::set<std::string> found;
  for (const SourceFile& file : source.files) {
    if (const Language* language = of_file(file.name)) found.insert(language->id);
  }
  if (found.size() == 1) return *find(*found.begin());
  if (found.empty()) {
    throw InputError("'{}' is in an unknown language: the known endings are {}", source.name,
                     join(endings, " "));
  }
  throw InputError("'{}' mixes languages: {}", source.name,
                   join({found.begin(), found.end()}, " and "));
}

std::optional<fs::path> find_command(const Language& language, const std::string& command) {
  Strings folders = language.path;
  append(folders, split_words(replace_all(sandbox::system_path, ":", " ")));
  for (const std::string& folder : folders) {
    const fs::path candidate = fs::path(folder) / command;
    if (access(candidate.c_str(), X_OK) == 0) return candidate;
  }
  return std::nullopt;
}

Strings linker_flags(const Language& language) {
  if (language.linker.empty() || !find_command(language, "ld." + language.linker)) return {};
  return {"-fuse-ld=" + language.linker};
}

std::string missing_command(const Language& language) {
  for (const Strings* command : {&language.compile, &language.run}) {
    if (command->empty() || command->front().starts_with('{')) continue;
    if (!find_command(language, command->front())) return command->front();
  }
  return "";
}

std::string cause_in(std::string_view errors, const Language& language) {
  std::size_t latest_end = 0;
  std::string cause;
  for (const auto& [mark, words] : language.causes) {
    const std::size_t at = errors.rfind(mark);
    if (at == errors.npos || at + mark.size() <= latest_end) continue;
    latest_end = at + mark.size();
    cause = words;
  }
  return cause;
}

std::string missing_package(std::string_view said, const Language& language) {
  for (const std::string& pattern : language.missing) {
    const std::size_t open = pattern.find('{'), close = pattern.find('}', open);
    if (close == pattern.npos) continue;
    const std::size_t at =
        said.find(pattern.substr(0, open) + pattern.substr(open + 1, close - open - 1));
    if (at == said.npos) continue;
    const std::string_view rest = said.substr(at + open);
    const std::string_view name = rest.substr(0, rest.find(pattern.substr(close + 1)));
    if (is_package_name(name)) return std::string(name);
  }
  return "";
}

const Language& plain_text() {
  static const Language row{.id = "text", .name = "Text", .endings = {".txt"}};
  return row;
}

const Language* script_language(const Source& source) {
  static const Language built = starting_with(
      "build", "./build || exit; [ -f run ] || { echo \"error: 'build' left no 'run'\"; exit 1; }");
  static const Language ready = starting_with("run", "true");
  for (const Language* language : {&built, &ready}) {
    if (std::ranges::count(source.files, language->lone_file, &SourceFile::name) > 0)
      return language;
  }
  return nullptr;
}

}  // namespace judge::toolchain
