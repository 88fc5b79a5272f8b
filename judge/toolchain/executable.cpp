#include "toolchain/executable.hpp"

#include <algorithm>

namespace judge::toolchain {

Executable Executable::with_time_factor(double time_factor, const Strings& environment) const {
  const auto row = std::make_shared<Language>(*language);
  row->time_factor = time_factor;
  append(row->environment, environment);
  Executable copy = *this;
  copy.language = row.get();
  copy.own_language = row;
  return copy;
}

Executable Executable::started_quickly() const {
  Executable copy = *this;
  const QuickStart& quick = language->quick;
  copy.run.insert(std::ranges::find(copy.run, quick.after) + 1, quick.add.begin(), quick.add.end());
  return copy;
}

sandbox::RunLimits run_limits(const Limits& limits) {
  return {limits.time, 2 * limits.time + Seconds(1), limits.memory, limits.output};
}

Strings environment_of(const Language& language) {
  Strings environment = language.environment;
  if (!language.path.empty()) {
    environment.push_back("PATH=" + join(language.path, ":") + ":" +
                          std::string(sandbox::system_path));
  }
  return environment;
}

Strings with_shared(const Strings& words, const Strings& flags, const std::string& folder) {
  Strings filled;
  for (const std::string& word : words) {
    if (word != "{shared}") filled.push_back(word);
    if (word != "{shared}" || folder.empty()) continue;
    for (const std::string& flag : flags) filled.push_back(replace_all(flag, word, folder));
  }
  return filled;
}

}  // namespace judge::toolchain
