#include "toolchain/executable.hpp"

#include <algorithm>

namespace judge::toolchain {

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

sandbox::Command command_for(const Executable& executable, const std::string& folder,
                             const Limits& limits, sandbox::Profile profile,
                             const std::string& shared_folder) {
  // A Java virtual machine starts with no less heap, and no more stack, than these.
  const std::uint64_t memory = std::max<std::uint64_t>(limits.memory.mib(), 8);
  const std::pair<const char*, std::string> values[] = {
      {"{memory}", std::to_string(memory)},
      {"{young}", std::to_string(std::clamp<std::uint64_t>(memory / 16, 2, 32))},
      {"{stack}", std::to_string(std::min<std::uint64_t>(memory, 1024))},
      {"{folder}", folder}};
  sandbox::Command command{
      with_shared(executable.run, executable.language->shared.run, shared_folder),
      environment_of(*executable.language), profile,
      run_limits(executable.language->allow_for(limits))};
  append(command.environment, executable.language->lift_limits);
  command.discards_errors = executable.is_muted;
  for (std::string& argument : command.arguments) {
    for (const auto& [name, value] : values) argument = replace_all(argument, name, value);
  }
  return command;
}

}  // namespace judge::toolchain
