#include "unit_testing/suite.hpp"

#include <fmt/core.h>
#include <glob.h>

#include <algorithm>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "unit_testing/patterns.hpp"
#include "unit_testing/sources.hpp"

namespace judge::unit_testing {
namespace {

using toolchain::Compiled;
using Files = std::vector<SourceFile>;

constexpr Limits framework_limits{Seconds(180), mib(4096), mib(1024)};

template <class List>
List joined(List first, const List& second) {
  append(first, second);
  return first;
}

Strings included_by_any(const Files& files) {
  Strings names;
  for (const SourceFile& file : files) append(names, included_by(file));
  return names;
}

bool is_among(const SourceFile& file, const Strings& included) {
  return std::ranges::any_of(included, [&](const fs::path& name) {
    return name.filename() == fs::path(file.name).filename();
  });
}

void add_to_digest(Digest& digest, const Files& files) {
  digest.add(std::to_string(files.size()));
  for (const SourceFile& file : files) digest.add(file.name).add(file.bytes);
}

std::string stamp_of(const Strings& patterns) {
  std::string stamp;
  for (const std::string& pattern : patterns) {
    glob_t found{};
    glob(pattern.c_str(), 0, nullptr, &found);
    for (const fs::path& path :
         std::vector<fs::path>(found.gl_pathv, found.gl_pathv + found.gl_pathc)) {
      std::error_code error;
      stamp += fmt::format("{} {} {}\n", path.string(), fs::file_size(path, error),
                           fs::last_write_time(path, error).time_since_epoch().count());
    }
    globfree(&found);
  }
  return stamp;
}

}  // namespace

/// The steps that build one test file with one student's files. Each sees only what it needs, so
/// the cache shares it among all who would give it the same.
class Suite::FileBuild {
 public:
  FileBuild(const Suite& suite, Builder& builder, Files students, std::size_t file,
            const BuildVariant& variant)
      : suite_(suite),
        row_(suite.framework_),
        builder_(builder),
        variant_(variant),
        students_(std::move(students)),
        test_{suite.files_.tests[file].name, variant.text.value_or(suite.files_.tests[file].bytes)},
        is_public_(suite.problem_.unit_tests()->sources[file].is_public) {
    for (SourceFile& own : students_) {
      own.bytes = std::string(own.text());
      if (!row_.link.empty()) own.bytes = without_main(own.bytes);
    }
    open_ = joined(students_, suite.files_.given);
    included_ = included_by_any(joined(joined(open_, suite.files_.nearby), {test_}));
  }

  toolchain::Build run() {
    prepare_framework();
    for (const SourceFile& own : students_) {
      if (row_.macros.empty() || is_compiled_apart(own)) continue;
      const std::string clash = redefined_macro(own, test_, row_);
      if (!clash.empty()) return {.failure = clash};
    }
    Compiled made = builder_.run(tests_step(test_, suite_.files_.nearby));
    if (!made.failure.empty()) return failure_of_tests(made);
    if (!row_.link.empty()) {
      Files objects = files_of(made);
      // A file that does not compile costs only the tests that need it.
      std::optional<Compiled> broken;
      for (const SourceFile& source : open_) {
        if (!is_compiled_apart(source)) continue;
        Compiled part = builder_.run(source_step(source));
        if (part.failure.empty()) append(objects, files_of(part));
        if (!part.failure.empty() && !broken) broken = std::move(part);
      }
      made = builder_.run(link_step(std::move(objects)));
      if (!made.failure.empty()) return broken ? as_it_is(*broken) : without_secrets(made);
    }
    const toolchain::Language& language = suite_.language_;
    const Strings command = toolchain::expand_command(filled(row_.run, language), language);
    return {toolchain::Executable{made.key, made.folder, &language, command}};
  }

 private:
  const toolchain::Language* language_of(const SourceFile& file) const {
    const toolchain::Language* found = suite_.languages_.of_file(file.name);
    const bool fits_in =
        found != nullptr && (found->id == row_.language || contains(row_.links_with, found->id));
    return fits_in ? found : nullptr;
  }

  bool is_compiled_apart(const SourceFile& file) const {
    return !row_.compile.empty() && language_of(file) != nullptr && !is_among(file, included_);
  }

  /// Fills in all but what the toolchain does.
  Strings filled(const Strings& words, const toolchain::Language& language) const {
    const Strings libraries = joined(suite_.problem_.rules.libraries, row_.libraries);
    const std::pair<const char*, std::string> values[] = {
        {"{compiler}", language.compile.empty() ? "" : language.compile[0]},
        {"{runtime}", language.run[0]},
        {"{library_path}", join(libraries, ":")},
        {"{path}", join(suite_.folders_, ":")},
        {"{file}", test_.name}};
    Strings command;
    for (std::string word : words) {
      if (word == "{libraries}") {
        append(command, libraries);
      } else if (contains(word, "{include}")) {
        for (const std::string& folder : suite_.folders_) {
          command.push_back(replace_all(word, "{include}", folder));
        }
      } else {
        for (const auto& [name, value] : values) word = replace_all(word, name, value);
        command.push_back(std::move(word));
      }
    }
    return command;
  }

  BuildStep step(const Strings& command, toolchain::Language language) const {
    const Problem& problem = suite_.problem_;
    language.flags = joined(joined(language.flags, row_.flags), problem.rules.flags);
    const LeakCheck& leaks = FrameworkTable::bundled().leaks;
    if (variant_.is_debug) {
      std::ranges::copy_if(language.debug_compile, std::back_inserter(language.flags),
                           [](const std::string& word) {
                             return fits_any({"-f*", "-g*", "-O*", "-D_*"}, word);
                           });
    } else if (problem.rules.fails_leaks && contains(leaks.languages, language.id)) {
      append(language.flags, leaks.flags);
    }
    language.compile = filled(command, language);
    language.entry_is_class = false;
    return {.language = std::move(language),
            .limits = problem.rules.compile_limits,
            .salt = suite_.stamp_};
  }

  BuildStep step(const Strings& command) const {
    return step(command, *suite_.languages_.find(row_.language));
  }

  Compiled require(BuildStep step) const {
    step.limits = framework_limits;
    step.must_work = true;
    Compiled made = builder_.run(step);
    if (made.failure.empty()) return made;
    const Problem& problem = suite_.problem_;
    const std::vector<std::string_view> said = split_lines(made.messages);
    const auto library = std::ranges::find_if(
        said, [](std::string_view line) { return contains(line, "cannot find -l"); });
    throw JudgeError("{} does not work here ({}); {}run: sudo apt-get install {}", row_.name,
                     library == said.end() ? made.failure : one_line(*library),
                     problem.rules.flags.empty() && problem.rules.libraries.empty()
                         ? ""
                         : "check 'flags' and 'libraries' in judge.yaml, or ",
                     row_.install);
  }

  /// What is the teacher's alone, and so is built once. It also shows that the framework works.
  void prepare_framework() {
    if (!row_.headers.empty()) {
      const Strings wanted = included_by_any(joined(suite_.files_.tests, suite_.files_.nearby));
      std::string text;
      for (const std::string& header : row_.headers) {
        if (text.empty() || contains(wanted, header))
          text += fmt::format("#include <{}>\n", header);
      }
      BuildStep headers = step(row_.precompile);
      headers.layout = {{{toolchain::prelude_file, text}}, {toolchain::prelude_file}};
      headers.keeps = {"*"};
      prelude_ = toolchain::Precompiled{require(std::move(headers))};
    }
    BuildStep runner = step(row_.build_runner);
    runner.layout.files = suite_.runner_;
    runner.keeps = {"*"};
    runner.prelude = prelude_;
    runner_ = files_of(require(std::move(runner)));
    if (!row_.link.empty()) require(link_step({}));
  }

  BuildStep tests_step(const std::optional<SourceFile>& test, const Files& nearby) const {
    BuildStep tests = step(row_.compile_tests);
    tests.prelude = prelude_;
    tests.layout.files = nearby;
    for (const SourceFile& file : open_) {
      if (is_compiled_apart(file)) continue;
      tests.layout.files.push_back(file);
      if (row_.compile.empty() && language_of(file) != nullptr) {
        tests.layout.sources.push_back(file.name);
      }
    }
    if (test) {
      tests.layout.files.push_back({test->name, without_macros(test->bytes, row_.dropped_macros)});
      tests.layout.sources.push_back(test->name);
    }
    if (row_.link.empty()) append(tests.layout.files, runner_);
    tests.keeps = row_.link.empty() ? row_.keeps : Strings{"part.o"};
    return tests;
  }

  BuildStep source_step(const SourceFile& source) const {
    BuildStep part = step(row_.compile, *language_of(source));
    for (const SourceFile& file : open_) {
      if (&file == &source || !is_compiled_apart(file)) part.layout.files.push_back(file);
    }
    part.layout.sources = {source.name};
    part.keeps = {"part.o"};
    return part;
  }

  BuildStep link_step(Files objects) const {
    BuildStep link = step(row_.link);
    for (SourceFile& object : objects) {
      object.name = fmt::format("part{}.o", link.layout.sources.size());
      link.layout.sources.push_back(object.name);
    }
    link.layout.files = joined(std::move(objects), runner_);
    link.keeps = row_.keeps;
    return link;
  }

  static toolchain::Build as_it_is(const Compiled& failed) {
    return {.failure = failed.failure, .messages = failed.messages};
  }

  toolchain::Build failure_of_tests(const Compiled& failed) const {
    if (variant_.reveals_secrets || students_.empty()) return without_secrets(failed);
    // A fault of the student's files alone can be shown whole, from a build with no test in reach.
    std::optional<SourceFile> includes;
    if (!row_.compile.empty()) {
      includes = {"_judge/includes" + suite_.language_.endings[0]};
      for (const std::string& name : included_by(test_)) {
        const auto own = std::ranges::find_if(
            open_, [&](const SourceFile& file) { return is_among(file, {name}); });
        includes->bytes +=
            own != open_.end()
                ? fmt::format("#include \"../{}\"\n", own->name)
                : fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", name);
      }
    }
    const Compiled alone = builder_.run(tests_step(includes, {}));
    if (alone.failure.empty()) return without_secrets(failed);
    const auto tidy = [](const std::string& text) { return replace_all(text, "_judge/../", ""); };
    return {.failure = tidy(alone.failure), .messages = tidy(alone.messages)};
  }

  toolchain::Build without_secrets(const Compiled& failed) const {
    if (variant_.reveals_secrets) return as_it_is(failed);
    const Strings faults = faults_in(failed.messages, row_, students_);
    const auto is_named = [&](const SourceFile& file) {
      return contains(failed.messages, fs::path(file.name).filename().string());
    };
    const bool is_open = is_public_ && std::ranges::none_of(suite_.files_.nearby, is_named);
    const bool met_limit = failed.failure.starts_with("the compiler ") && faults.empty() &&
                           !contains(failed.messages, "the compiler ");
    return {.failure = "the tests do not build with this code: " +
                       (!faults.empty()        ? faults[0]
                        : is_open || met_limit ? failed.failure
                                               : "compare its declarations with the assignment's"),
            .messages = is_open ? failed.messages : join(faults, "\n")};
  }

  const Suite& suite_;
  const Framework& row_;
  Builder& builder_;
  const BuildVariant& variant_;
  Files students_;
  SourceFile test_;
  bool is_public_;
  /// The files that the student knows.
  Files open_;
  Strings included_;
  std::optional<toolchain::Precompiled> prelude_;
  Files runner_;
};

Suite::Suite(const Problem& problem, TeachersFiles files, const toolchain::LanguageTable& languages)
    : problem_(problem),
      languages_(languages),
      files_(std::move(files)),
      framework_(FrameworkTable::bundled().of(
          *problem.unit_tests(), included_by_any(joined(files_.tests, files_.nearby)))),
      language_(languages.of({.language = framework_.language})),
      folders_{"."},
      stamp_(stamp_of(framework_.installed)) {
  append(language_.flags, problem.rules.flags);
  append(language_.environment, framework_.environment);
  language_.memory_allowance = language_.memory_allowance + framework_.memory_allowance;
  for (const std::string& name : framework_.runner) {
    runner_.push_back({"_judge/" + name, framework_file(name).bytes});
  }
  Strings names = problem.submit;
  for (Files* list : {&files_.given, &files_.tests, &files_.nearby}) {
    for (SourceFile& file : *list) {
      names.push_back(file.name);
      if (languages.of_file(file.name) != nullptr) file.bytes = std::string(file.text());
    }
  }
  for (const std::string& name : names) {
    for (fs::path folder = name; !(folder = folder.parent_path()).empty();) {
      if (!contains(folders_, folder.string())) folders_.push_back(folder);
    }
  }
  for (const SourceFile& test : files_.tests)
    forks_.push_back(uses_name(test, framework_.forks_for));

  Files all = joined(files_.tests, files_.nearby);
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i].is_secret = i >= files_.tests.size() || !problem.unit_tests()->sources[i].is_public;
  }
  secrets_ = toolchain::SecretLines(joined(std::move(all), files_.given));

  Digest digest;
  digest.add(framework_file("frameworks.yaml").bytes).add(framework_.name).add(problem.submit);
  digest.add(problem.rules.flags)
      .add(problem.rules.libraries)
      .add(problem.rules.fails_leaks ? "leaks" : "");
  for (const Files* list : {&runner_, &files_.tests, &files_.given, &files_.nearby}) {
    add_to_digest(digest, *list);
  }
  for (const TestFile& file : problem.unit_tests()->sources)
    digest.add(file.is_public ? "public" : "");
  digest_ = digest.hex();
}

std::string Suite::key(Builder& builder, const Files& students) const {
  Digest digest;
  digest.add(digest_).add(stamp_).add(builder.key_of(language_, problem_.rules.compile_limits));
  for (const SourceFile& file : joined(students, files_.given)) {
    const toolchain::Language* other = languages_.of_file(file.name);
    if (other != nullptr && contains(framework_.links_with, other->id)) {
      digest.add(builder.key_of(*other, problem_.rules.compile_limits));
    }
  }
  add_to_digest(digest, students);
  return digest.hex();
}

toolchain::Build Suite::build_file(Builder& builder, Files students, std::size_t file,
                                   const BuildVariant& variant) const {
  return FileBuild(*this, builder, std::move(students), file, variant).run();
}

toolchain::Build Suite::build(Builder& builder, const Files& students,
                              const std::string& preface) const {
  toolchain::Executable whole{.key = key(builder, students), .language = &language_};
  Strings messages;
  for (std::size_t i = 0; i < files_.tests.size(); ++i) {
    const toolchain::Build built = build_file(builder, students, i);
    whole.parts.push_back(
        built.executable.value_or(toolchain::Executable{.failure = preface + built.failure}));
    if (!built.messages.empty() && !contains(messages, built.messages)) {
      messages.push_back(built.messages);
    }
  }
  toolchain::Build build{.messages = join(messages, "\n"), .compiled = builder.compiled};
  if (std::ranges::count(whole.parts, "", &toolchain::Executable::failure) > 0) {
    build.executable = std::move(whole);
  } else {
    build.failure = whole.parts[0].failure;
  }
  return build;
}

std::vector<const SourceFile*> Suite::data() const {
  std::vector<const SourceFile*> data;
  for (const Files* list : {&files_.given, &files_.nearby}) {
    for (const SourceFile& file : *list) {
      const bool is_code = languages_.of_file(file.name) != nullptr ||
                           fits_any({"*.h", "*.hpp", "*.hh", "*.hxx"}, file.name);
      if (!is_code) data.push_back(&file);
    }
  }
  return data;
}

}  // namespace judge::unit_testing
