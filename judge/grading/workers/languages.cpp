#include "grading/workers/languages.hpp"

#include "sandbox/view.hpp"

namespace judge::grading {

Languages Languages::load(const Installation& installation, const std::optional<fs::path>& extra) {
  std::vector<fs::path> files{installation.languages()};
  std::error_code error;
  if (const fs::path own = config_folder() / "languages.yaml"; fs::exists(own, error)) {
    files.push_back(own);
  }
  if (extra) files.push_back(*extra);
  const toolchain::LanguageTable bundled = toolchain::LanguageTable::load({files[0]});
  return {bundled, files.size() == 1 ? bundled : toolchain::LanguageTable::load(files)};
}

sandbox::IsolationChoice isolate(const Installation& installation, const Languages& languages,
                                 std::optional<sandbox::Isolation> wanted,
                                 std::vector<fs::path> secrets) {
  Strings needed;
  for (const toolchain::LanguageTable* table : {&languages.bundled, &languages.all}) {
    for (const toolchain::Language& language : table->all()) {
      append(needed, language.readable);
      append(needed, language.path);
    }
  }
  append(secrets, {installation.problems(), installation.reference(), cache_folder(),
                   config_folder(), fs::temp_directory_path()});
  return sandbox::choose_isolation(installation.launcher(), wanted,
                                   sandbox::readable_paths(needed, secrets));
}

}  // namespace judge::grading
