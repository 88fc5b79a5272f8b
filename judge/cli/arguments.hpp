#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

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

struct CommandHelp {
  std::string name;
  std::string summary;
  Strings examples;
  std::vector<ParameterHelp> parameters;
};

using Action = std::function<Exit()>;

/// Declares one command and its arguments. It keeps CLI11, which is slow to compile, in one file.
class Arguments {
 public:
  Arguments(CLI::App& program, CommandHelp& help, Action& chosen)
      : program_(program), help_(help), chosen_(chosen) {}

  /// Call it first. Returns the options that `run` is given, for the arguments to fill in.
  template <class Options>
  auto* command(Exit (*run)(Options), const std::string& name, const std::string& summary,
                const Strings& examples) {
    const auto options = std::make_shared<std::remove_cvref_t<Options>>();
    command([run, options] { return run(*options); }, name, summary, examples);
    return options.get();
  }
  void command(Action run, const std::string& name, const std::string& summary,
               const Strings& examples);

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

 private:
  void describe(CLI::Option* option, const std::string& name);
  void add(const std::string& name, const std::string& help,
           const std::function<void(const std::string&)>& take);

  CLI::App& program_;
  CLI::App* command_ = nullptr;
  CommandHelp& help_;
  Action& chosen_;
};

using Declaration = void(Arguments&);

/// Runs the chosen command, or prints the help that is asked for. Throws InputError for bad usage.
Exit run_command_line(int argc, char** argv, const std::vector<Declaration*>& commands);

}  // namespace judge::cli
