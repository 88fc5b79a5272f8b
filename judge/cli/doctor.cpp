#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace judge::cli {
namespace {

std::string_view remedy_for(sandbox::Isolation level) {
  switch (level) {
    case sandbox::Isolation::namespaces:
      return "allow user namespaces. Ubuntu 24.04 and later need an AppArmor profile for the "
             "launcher (see docs/security.md); most containers do not allow them";
    case sandbox::Isolation::landlock:
      return "use Linux 5.13 or later with 'landlock' in its lsm= list; in a container, use "
             "Docker 23 or later";
    case sandbox::Isolation::none:
      break;
  }
  return "reinstall judge, and check that TMPDIR is writable";
}

void print_isolation(const sandbox::IsolationChoice& choice) {
  const std::string landlock = choice.config && choice.config->landlock_abi > 0
                                   ? fmt::format(" (Landlock {})", choice.config->landlock_abi)
                                   : "";
  print(fmt::format("Isolation: {}{}\n",
                    choice.config ? to_string(choice.config->level) : "no level works", landlock));
  for (const sandbox::UnusableLevel& tried : choice.unusable) {
    print(fmt::format("  not {}: {}\n    remedy: {}\n", to_string(tried.level),
                      printable(tried.reason), remedy_for(tried.level)));
  }
}

struct Health {
  std::string line;
  bool broken = false;
};

Health examine(grading::Lease& lease, const toolchain::Language& language) {
  if (const std::string missing = toolchain::missing_command(language); !missing.empty()) {
    const std::string remedy = language.install.empty()
                                   ? "install it, or give its 'path'"
                                   : "sudo apt-get install " + language.install;
    return {fmt::format("missing  no '{}'\n    remedy: {}", missing, remedy)};
  }
  std::string version;
  const auto error = lease.attempt([&] {
    version = lease.pool.toolchain().version_of(lease.worker.builder, language);
    lease.pool.toolchain().require_working(lease.worker.builder, language);
  });
  if (error) {
    return {fmt::format("broken   {}\n    remedy: reinstall {}, or mend its row in the language "
                        "table; files outside the system's folders go under 'readable'",
                        *error, language.install.empty() ? "it" : language.install),
            true};
  }
  if (language.self_test.empty()) return {"untried  " + version + "; its row has no self_test"};
  return {"ok       " + version + "; self-test ran"};
}

Exit doctor(const HostOptions& host) {
  const Installation installation = Installation::of_this_program();
  grading::Languages languages = host.load_languages();
  sandbox::IsolationChoice choice =
      grading::isolate(installation, languages, host.wanted_isolation(), {});
  print_isolation(choice);
  if (!choice.config) {
    print("Nothing is judged on this host unless you pass '--isolation none'.\n");
    return Exit::finding;
  }

  grading::Pool pool(std::move(languages), *choice.config,
                     host.jobs.value_or(grading::available_cores()));
  const std::vector<toolchain::Language>& rows = pool.languages().all();
  std::vector<Health> health(rows.size());
  pool.for_each(rows.size(),
                [&](grading::Lease& lease, std::size_t i) { health[i] = examine(lease, rows[i]); });
  print("Languages:\n");
  for (std::size_t i = 0; i < rows.size(); ++i) {
    print(printable(fmt::format("  {:<11} {}\n", rows[i].name, health[i].line)));
  }
  print(printable(fmt::format("Workers: {}\nCache: {}\n", pool.size(), cache_folder().string())));
  return std::ranges::any_of(health, &Health::broken) ? Exit::finding : Exit::success;
}

}  // namespace

void declare_doctor(Arguments& arguments) {
  auto* host = arguments.command(doctor, "doctor",
                                 "Show what this host offers, and how to mend what it lacks",
                                 {"doctor", "doctor --isolation landlock"});
  host->declare(arguments);
}

}  // namespace judge::cli
