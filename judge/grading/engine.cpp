#include "grading/engine.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checking/testlib.hpp"
#include "package/package.hpp"
#include "sandbox/view.hpp"
#include "toolchain/scripts.hpp"

namespace judge {

Languages Languages::load(const Installation& installation, const std::optional<fs::path>& extra) {
  std::vector<fs::path> files{installation.languages()};
  std::error_code error;
  if (const fs::path own = config_folder() / "languages.yaml"; fs::exists(own, error)) {
    files.push_back(own);
  }
  if (extra) files.push_back(*extra);
  const LanguageTable bundled = LanguageTable::load({files[0]});
  return {bundled, files.size() == 1 ? bundled : LanguageTable::load(files)};
}

IsolationChoice isolate(const Installation& installation, const Languages& languages,
                        std::optional<Isolation> wanted, std::vector<fs::path> secrets) {
  Strings needed;
  for (const LanguageTable* table : {&languages.bundled, &languages.all}) {
    for (const Language& language : table->all()) {
      needed.insert(needed.end(), language.readable.begin(), language.readable.end());
      needed.insert(needed.end(), language.path.begin(), language.path.end());
    }
  }
  secrets.insert(secrets.end(), {installation.problems(), installation.reference(), cache_folder(),
                                 config_folder(), fs::temp_directory_path()});
  return choose_isolation(installation.launcher(), wanted, readable_paths(needed, secrets));
}

Engine::Engine(Installation installation, Languages languages, SandboxConfig config,
               std::size_t jobs)
    : installation_(std::move(installation)),
      languages_(std::move(languages)),
      config_(std::move(config)),
      toolchain_(cache_folder(), config_.level),
      pool_(config_, jobs) {}

const Executable& Engine::jury_program(Worker& worker, const Problem& problem,
                                       const Program& program) {
  return jury_programs_.get(program.path, [&] {
    Build build = toolchain_.build(worker.builder, jury_request(problem, program));
    if (build.executable) return std::move(*build.executable);
    const char* advice = contains(build.failure, "testlib.h: No such file")
                             ? "; judge ships no testlib.h: copy the one from "
                               "github.com/MikeMirzayanov/testlib into the checker's folder"
                             : "";
    throw JuryError(fmt::format("{}/{} does not build: {}{}", problem.name, program.name,
                                build.failure, advice));
  });
}

std::string Engine::jury_key(Worker& worker, const Problem& problem, const Program& program) {
  return toolchain_.behaviour_key(worker.builder, jury_request(problem, program));
}

BuildRequest Engine::jury_request(const Problem& problem, const Program& program) const {
  try {
    Source source = load_program(problem, program);
    if (problem.protocol == Protocol::testlib) separate_partial_statuses(source);
    constexpr Limits limits{Seconds(120), mib(4096), mib(256)};
    if (const Language* scripts = script_language(source))
      return {std::move(source), *scripts, limits};
    const Language& chosen = languages_.all.of(source);
    const Language* bundled = languages_.bundled.find(chosen.id);
    BuildRequest request{std::move(source), bundled != nullptr ? *bundled : chosen, limits};
    if (contains(request.language.compile, "{includes}")) {
      for (const Program& folder : problem.include_folders) {
        request.includes.push_back(load_program(problem, folder));
      }
      request.includes.push_back(load_kit(installation_));
    }
    return request;
  } catch (const InputError& error) {
    throw JuryError(error.what());
  }
}

void Engine::require_working(Worker& worker, const Language& language) {
  working_languages_.get(language.id, [&] {
    toolchain_.self_test(worker.builder, language);
    return true;
  });
}

Source load_kit(const Installation& installation) {
  const fs::path root = installation.reference();
  Source kit{"reference"};
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    if (!entry.is_regular_file()) continue;
    kit.files.push_back({entry.path().lexically_relative(root), read_file(entry)});
  }
  std::ranges::sort(kit.files, {}, &SourceFile::name);
  return kit;
}

}  // namespace judge
