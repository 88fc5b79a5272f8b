#include "server/serve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "base/digest.hpp"
#include "base/interrupt.hpp"
#include "course/snapshots.hpp"
#include "server/downloads.hpp"
#include "server/router.hpp"
#include "storage/results_store.hpp"

namespace judge::server {
namespace {

std::string title_of(const marking::Assignment& assignment) {
  if (!assignment.title.empty()) return assignment.title;
  // A contest that has not begun must not be called after its problems.
  if (assignment.start) return "Contest";
  Strings names;
  for (const marking::AssignedProblem& problem : assignment.problems)
    names.push_back(problem.snapshot.title.empty() ? problem.name : problem.snapshot.title);
  return one_line(join(names, ", "), 60);
}

/// Takes the problems' snapshots, and puts the class into the ledger.
std::vector<Served> open_ledger(storage::Ledger& ledger, Settings& settings,
                                const ProblemOpener& opener) {
  marking::Assignment& assignment = settings.opening.assignment;
  std::vector<Served> problems;
  for (Problem& problem : settings.problems) {
    problems.push_back(
        opener.resume(assignment, problems.size(), std::move(problem), ledger.gradebook()));
  }
  for (std::size_t i = 0; i < problems.size(); ++i) {
    assignment.problems[i].snapshot = problems[i]->snapshot;
  }
  for (const std::string& line : course::open_class(ledger, settings.opening)) {
    opener.notices.once(line);
  }
  for (const std::string& question : ledger.gradebook().attention()) opener.notices.once(question);
  course::drop_other_copies(ledger.folder, assignment);
  return problems;
}

void give_passwords(Accounts& accounts, const Strings& resets, const fs::path& folder,
                    Notices& notices) {
  if (const std::size_t made = accounts.enrol(); made > 0) {
    notices.once(fmt::format("the passwords of {} are in {}; you log in as '{}'",
                             counted(made, "new account"), course::passwords_file(folder).string(),
                             course::teacher_id));
  }
  if (resets.empty()) return;
  for (const auto& [id, password] : accounts.reset_passwords(resets)) {
    notices.once(fmt::format("the password of {} is now {}", id, password));
  }
}

/// The folder's name, as far as the API allows it.
std::string contest_id(const fs::path& folder) {
  std::string id = fs::canonical(folder).filename();
  std::erase_if(id, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '-'; });
  return id.empty() || id[0] == '-' ? "contest" : id.substr(0, 36);
}

template <class Value>
bool changes(Value& known, const Value& current) {
  return std::exchange(known, current) != current;
}

/// Tells the pages of what the passing of time changes, and takes up what failed before.
[[noreturn]] void keep_house(Server& server, storage::ResultsStore& cache, Notices& notices) {
  storage::Ledger& ledger = server.contest.ledger;
  const auto phase = [&] {
    const marking::Gradebook book = ledger.gradebook();
    return std::pair(book.has_started(), book.is_frozen());
  };
  auto phase_told = phase();
  std::size_t version_told = ledger.version();
  int last_told = 0;
  for (std::size_t tick = 1;; ++tick) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    throw_if_interrupted();
    if (changes(phase_told, phase())) server.audience.tell_all("phase", "");
    if (tick % 10 != 0) continue;
    if (changes(version_told, ledger.version())) {
      const marking::Gradebook book = ledger.gradebook();
      int last = 0;
      for (const auto& [problem, span] : book.history().spans()) last = std::max(last, span.last);
      // Under a freeze, even the moment of another's verdict would tell students something.
      if ((changes(last_told, last) || !book.is_frozen()) && book.board() != marking::Board::none) {
        server.audience.tell_all("board", "");
      } else {
        server.audience.tell("", "board", "");
      }
    }
    if (tick % 150 == 0) {
      // A write is how a connection that has gone is found, and a proxy keeps one that has not.
      server.audience.tell_all("ping", "");
      server.audience.keep_only([&](const std::string& session) {
        return server.accounts.holder_of(session).has_value();
      });
      server.judging.catch_up();
    }
    try {
      cache.commit();
      if (const std::string mistakes = server.read_decisions(); !mistakes.empty())
        notices.remind(mistakes);
    } catch (const std::exception& error) {
      notices.remind(error.what());
    }
  }
}

}  // namespace

void serve(Settings settings, const storage::ResultsFolder& folder, Listener listener,
           grading::Scheduler& scheduler, Notices& notices, const std::function<void()>& ready) {
  grading::Pool& pool = scheduler.pool();
  storage::Ledger ledger(folder, true);
  storage::ResultsStore cache(folder.store());
  const ProblemOpener opener{pool, folder.path(), settings.opening.assignment.languages,
                             settings.settle, notices};
  Audience audience;
  Contest contest(open_ledger(ledger, settings, opener), ledger, audience);
  Accounts accounts(ledger);
  give_passwords(accounts, settings.resets, folder.path(), notices);
  Messages messages(ledger, audience);
  const Judges judges{scheduler, cache, settings.queue, notices};
  Judging judging(contest, judges);
  Rejudging rejudging(contest, judges, audience, [&](const std::string& name) {
    auto [assignment, problems] = settings.reread();
    const std::optional<std::size_t> index = assignment.index_of(name);
    if (!index) throw InputError("the assignment no longer has '{}'", name);
    return opener.afresh(assignment.problems[*index], std::move(problems[*index]));
  });
  Trials trials(scheduler, audience);
  Server server{contest_id(folder.path()),
                title_of(settings.opening.assignment),
                "judge_" + Digest().add(fs::canonical(folder.path()).string()).hex().substr(0, 12),
                settings.encoding,
                pool.languages(),
                {},
                audience,
                accounts,
                contest,
                messages,
                judging,
                rejudging,
                trials,
                [&](const std::string& name) {
                  return download_reports(contest, folder, pool.isolation(), name);
                }};
  for (const toolchain::Language& language : pool.languages().all()) {
    if (toolchain::missing_command(language).empty()) server.installed.push_back(&language);
  }
  server.follow_decisions();
  storage::ResultsFolder::keep_private(folder.path());
  Router router(server, settings.hosts, notices);
  const HttpServer http(std::move(listener), router);
  ready();
  keep_house(server, cache, notices);
}

}  // namespace judge::server
