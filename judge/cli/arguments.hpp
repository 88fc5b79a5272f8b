#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace judge::cli {

/// The exit statuses of the interface.
enum class Exit { success = 0, finding = 1, bad_input = 2, judge_error = 3 };

struct ParameterHelp {
  /// "PROBLEM" or "--out".
  std::string name;
  /// What follows an option, as "DIR"; empty for a flag or a positional argument.
  std::string value;
  std::string help;
  /// The only values that it takes; empty for any.
  Strings choices;
  bool is_required = false;
  bool repeats = false;
};

/// Declares one command's arguments. It keeps CLI11, which is slow to compile, in one file.
class Arguments {
 public:
  explicit Arguments(CLI::App& command) : command_(command) {}

  /// `name` is "PROBLEM" for a positional argument, or "--out DIR" for an option.
  void required(const std::string& name, std::string& value, const std::string& help);
  void required(const std::string& name, Strings& values, const std::string& help);
  void option(const std::string& name, std::optional<std::string>& value, const std::string& help,
              const Strings& choices = {});
  /// An option that may be repeated.
  void option(const std::string& name, Strings& values, const std::string& help);
  void number(const std::string& name, std::optional<double>& value, double least, double most,
              const std::string& help);
  void whole(const std::string& name, std::optional<std::size_t>& value, std::size_t least,
             std::size_t most, const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);

  /// All that has been declared.
  std::vector<ParameterHelp> described() const;

 private:
  CLI::App& command_;
  std::map<std::string, Strings> choices_;
};

using Action = std::function<Exit()>;

struct Subcommand {
  std::string name;
  std::string summary;
  Strings examples;
  /// Declares the arguments, and returns what to do once they have their values.
  Action (*declare)(Arguments&);
};

/// The chosen command's action. Throws InputError for bad usage.
Action parse_command_line(int argc, char** argv, std::span<const Subcommand> commands);

}  // namespace judge::cli
