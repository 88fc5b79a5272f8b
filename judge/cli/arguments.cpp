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

[[noreturn]] void refuse(const std::string& name, const std::string& wanted,
                         const std::string& found) {
  throw InputError("{} must be {}, not '{}'", name_of(name), wanted, found);
}

std::string examples_text(const Strings& examples) {
  return "Examples:\n  judge " + join(examples, "\n  judge ");
}

}  // namespace

void Arguments::command(Action run, const std::string& name, const std::string& summary,
                        const Strings& examples) {
  help_ = {name, summary, examples};
  command_ = program_.add_subcommand(name, summary);
  command_->footer(examples_text(examples));
  command_->callback([&chosen = chosen_, run = std::move(run)] { chosen = run; });
}

void Arguments::describe(CLI::Option* option, const std::string& name) {
  const Strings words = split_words(name);
  option->type_name(words.size() > 1 ? words[1] : "");
  help_.parameters.push_back({.name = words.at(0),
                              .value = option->get_type_name(),
                              .help = option->get_description(),
                              .is_required = option->get_required(),
                              .repeats = option->get_expected_max() > 1});
}

void Arguments::add(const std::string& name, const std::string& help,
                    const std::function<void(const std::string&)>& take) {
  describe(command_->add_option_function<std::string>(name_of(name), take, help), name);
}

void Arguments::required(const std::string& name, std::string& value, const std::string& help) {
  describe(command_->add_option(name_of(name), value, help)->required(), name);
}

void Arguments::required(const std::string& name, Strings& values, const std::string& help) {
  describe(command_->add_option(name_of(name), values, help)->required(), name);
}

void Arguments::option(const std::string& name, std::optional<std::string>& value,
                       const std::string& help, const Strings& choices) {
  add(name, help, [=, &value](const std::string& text) {
    if (!choices.empty() && !contains(choices, text)) {
      refuse(name, "one of " + join(choices, ", "), text);
    }
    value = text;
  });
  help_.parameters.back().choices = choices;
}

void Arguments::option(const std::string& name, Strings& values, const std::string& help) {
  describe(command_->add_option(name_of(name), values, help)->allow_extra_args(false), name);
}

void Arguments::number(const std::string& name, std::optional<double>& value, double least,
                       double most, const std::string& help) {
  add(name, help, [=, &value](const std::string& text) {
    value = parse_decimal(text);
    if (!value || *value < least || *value > most) {
      refuse(name, fmt::format("a number from {} to {}", least, most), text);
    }
  });
}

void Arguments::whole(const std::string& name, std::optional<std::size_t>& value, std::size_t least,
                      std::size_t most, const std::string& help) {
  add(name, help, [=, &value](const std::string& text) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || *end != '\0' || number < least || number > most) {
      refuse(name, fmt::format("a whole number from {} to {}", least, most), text);
    }
    value = number;
  });
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
  describe(command_->add_flag(name, value, help), name);
}

Exit run_command_line(int argc, char** argv, const std::vector<Declaration*>& commands) {
  CLI::App app("Compiles, runs and scores programs against problem packages.", "judge");
  app.set_version_flag("--version", "judge " JUDGE_VERSION);
  app.get_formatter()->column_width(28);
  app.require_subcommand(1);
  Strings names, examples;
  Action chosen;
  std::vector<CommandHelp> manual;
  for (Declaration* declare : commands) {
    Arguments arguments(app, manual.emplace_back(), chosen);
    declare(arguments);
    names.push_back(manual.back().name);
    examples.push_back(manual.back().examples.at(0));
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
    throw InputError("unknown command '{}'{} (see 'judge --help')", first,
                     did_you_mean(first, names));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
  } catch (const CLI::CallForVersion& version) {
    print(std::string(trim(version.what())) + "\n");
  } catch (const CLI::ParseError& error) {
    throw InputError("{} (see 'judge {}--help')", error.what(),
                     contains(names, first) ? first + " " : "");
  }
  return chosen ? chosen() : Exit::success;
}

}  // namespace judge::cli
