#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "package/settings.hpp"

namespace judge::cli {
namespace {

std::string name_of(const std::string& declaration) { return split_words(declaration).at(0); }

CLI::Option* labelled(CLI::Option* option, const std::string& declaration) {
  const Strings words = split_words(declaration);
  return option->type_name(words.size() > 1 ? words[1] : "");
}

void add(CLI::App& command, const std::string& name, const std::string& help,
         const std::function<void(const std::string&)>& take) {
  labelled(command.add_option_function<std::string>(name_of(name), take, help), name);
}

[[noreturn]] void refuse(const std::string& name, const std::string& wanted,
                         const std::string& found) {
  throw InputError(fmt::format("{} must be {}, not '{}'", name_of(name), wanted, found));
}

std::string examples_text(const Strings& examples) {
  return "Examples:\n  judge " + join(examples, "\n  judge ");
}

Action printing(const std::string& text) {
  return [text] {
    print(text);
    return Exit::success;
  };
}

}  // namespace

void Arguments::required(const std::string& name, std::string& value, const std::string& help) {
  labelled(command_.add_option(name_of(name), value, help), name)->required();
}

void Arguments::required(const std::string& name, Strings& values, const std::string& help) {
  labelled(command_.add_option(name_of(name), values, help), name)->required();
}

void Arguments::option(const std::string& name, std::optional<std::string>& value,
                       const std::string& help, const Strings& choices) {
  choices_[name_of(name)] = choices;
  add(command_, name, help, [=, &value](const std::string& text) {
    if (!choices.empty() && !contains(choices, text)) {
      refuse(name, "one of " + join(choices, ", "), text);
    }
    value = text;
  });
}

void Arguments::option(const std::string& name, Strings& values, const std::string& help) {
  labelled(command_.add_option(name_of(name), values, help), name)->allow_extra_args(false);
}

void Arguments::number(const std::string& name, std::optional<double>& value, double least,
                       double most, const std::string& help) {
  add(command_, name, help, [=, &value](const std::string& text) {
    value = parse_decimal(text);
    if (!value || *value < least || *value > most) {
      refuse(name, fmt::format("a number from {} to {}", least, most), text);
    }
  });
}

void Arguments::whole(const std::string& name, std::optional<std::size_t>& value, std::size_t least,
                      std::size_t most, const std::string& help) {
  add(command_, name, help, [=, &value](const std::string& text) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || *end != '\0' || number < least || number > most) {
      refuse(name, fmt::format("a whole number from {} to {}", least, most), text);
    }
    value = number;
  });
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
  command_.add_flag(name, value, help);
}

std::vector<ParameterHelp> Arguments::described() const {
  std::vector<ParameterHelp> parameters;
  for (const CLI::Option* option : command_.get_options()) {
    if (option == command_.get_help_ptr()) continue;
    const auto choices = choices_.find(option->get_name());
    parameters.push_back({.name = option->get_name(),
                          .value = option->get_expected_max() > 0 ? option->get_type_name() : "",
                          .help = option->get_description(),
                          .choices = choices == choices_.end() ? Strings() : choices->second,
                          .is_required = option->get_required(),
                          .repeats = option->get_expected_max() > 1});
  }
  return parameters;
}

Action parse_command_line(int argc, char** argv, std::span<const Subcommand> commands) {
  CLI::App app("Compiles, runs and scores programs against problem packages.", "judge");
  app.set_version_flag("--version", "judge " JUDGE_VERSION);
  app.get_formatter()->column_width(28);
  app.require_subcommand(1);
  Strings names, examples;
  std::vector<Action> actions;
  std::vector<CommandHelp> manual;
  for (const Subcommand& command : commands) {
    CLI::App& subcommand = *app.add_subcommand(command.name, command.summary);
    subcommand.footer(examples_text(command.examples));
    Arguments arguments(subcommand);
    actions.push_back(command.declare(arguments));
    manual.push_back({command, arguments.described()});
    names.push_back(command.name);
    examples.push_back(command.examples.at(0));
  }
  // Like --version, these print and need no command.
  app.add_flag_callback(
      "--man-page", [&] { throw CLI::CallForVersion(man_page(manual, JUDGE_VERSION), 0); },
      "Print the man page and exit");
  app.add_flag_callback(
      "--bash-completion",
      [&] { throw CLI::CallForVersion(bash_completion(manual, package::bundled_problems()), 0); },
      "Print a completion script for bash and exit");
  app.footer(examples_text(examples) +
             "\n\nExit status: 0 success, 1 a negative finding, 2 bad usage or input, 3 a judge "
             "error.");

  if (argc < 2) throw InputError("a command is required\n" + app.help());
  const std::string first = argv[1];
  if (!first.starts_with('-') && !contains(names, first)) {
    throw InputError(fmt::format("unknown command '{}'{} (see 'judge --help')", first,
                                 did_you_mean(first, names)));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    return printing(app.help());
  } catch (const CLI::CallForVersion& version) {
    return printing(std::string(trim(version.what())) + "\n");
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{} (see 'judge {}--help')", error.what(),
                                 contains(names, first) ? first + " " : ""));
  }
  return actions.at(std::ranges::find(names, app.get_subcommands().at(0)->get_name()) -
                    names.begin());
}

}  // namespace judge::cli
