#include "course/decide.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "report/text/text.hpp"

namespace judge::cli {
namespace {

struct DecideOptions {
  std::string folder;
  std::optional<std::string> problem;
  std::optional<std::string> due;
  std::optional<std::size_t> days_late;
  bool clear = false;
  std::optional<std::string> take_back;
  marking::Decision wish;
};

std::string user_name() {
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_name : fmt::format("user {}", getuid());
}

/// What was decided before, and does not stand in `entry`.
marking::Decision overwritten(const marking::Decisions& earlier, const marking::Decision& entry) {
  marking::Decision lost;
  for (const marking::Decision& old : earlier) {
    if (old.student != entry.student || old.problem != entry.problem) continue;
    for (const auto& option : old.options()) {
      if (std::ranges::count(entry.options(), option) == 0) lost.set(option.first, option.second);
    }
  }
  return lost;
}

Exit decide(const DecideOptions& options) {
  marking::Decision wish = options.wish;
  wish.problem = options.problem.value_or("");
  wish.days_late = options.days_late;
  wish.set("due", options.due);
  const bool retracts = options.clear || options.take_back;
  if ((retracts && !wish.is_empty()) || (options.clear && options.take_back)) {
    throw InputError(options.clear ? "give --clear alone" : "give --take-back alone");
  }
  marking::Retraction retraction{wish.student, wish.problem};
  if (options.take_back) retraction.option = replace_all(*options.take_back, "-", "_");
  storage::Ledger ledger{fs::path(options.folder)};
  const marking::Gradebook before = ledger.gradebook();
  const marking::Decisions entries = retracts ? course::take_back(ledger, retraction, user_name())
                                              : course::decide(ledger, wish, user_name());
  for (const marking::Decision& entry : entries) {
    const std::optional<std::size_t> seat = before.roll().seat_of(entry.student);
    print(printable(fmt::format(
        "{}{}{}: {}{}\n",
        report::student_label(seat ? before.roll().enrolment().seats()[*seat].name : entry.student,
                              entry.student),
        entry.problem.empty() ? "" : ", ", entry.problem,
        !retracts          ? ""
        : entry.is_empty() ? "taken back: "
                           : "taken back; what still stands: ",
        entry.is_empty() ? "nothing is decided any more" : marking::decision_text(entry))));
    if (const marking::Decision lost = overwritten(before.record().decisions, entry);
        !retracts && !lost.is_empty()) {
      print(fmt::format("This takes the place of: {}\n", marking::decision_text(lost)));
    }
  }
  print(entries.empty()
            ? "There was no such decision.\n"
            : printable(fmt::format("Written to {}. {}\n", ledger.decisions_file().string(),
                                    before.record().opened
                                        ? "A server applies it at once; grade again for new sheets."
                                        : "Grade again to apply it.")));
  return Exit::success;
}

}  // namespace

void declare_decide(Arguments& arguments) {
  auto* options = arguments.command(
      decide, "decide", "Settle a question, or change a grade",
      {"decide results s09 pots --use pots_v2.cpp", "decide results s05 --due 2026-10-08T23:59",
       "decide results s07 maze --add 2 --comment 'A neat idea.'"});
  marking::Decision& wish = options->wish;
  arguments.required("DIR", options->folder, "The --out folder of grade or serve");
  arguments.required("STUDENT", wish.student, "The student's id");
  arguments.option("PROBLEM", options->problem, "The problem's name; without it, all their work");
  arguments.option("--use FILE", wish.use, "Grade this one of their files");
  arguments.option("--replace PATH", wish.replace,
                   "Grade this file of yours instead; DIR keeps a copy");
  arguments.number("--points N", wish.points, 0, marking::max_points, "Set the problem's points");
  arguments.number("--add N", wish.add, -marking::max_points, marking::max_points,
                   "Add to the points, after any late penalty; N may be negative");
  arguments.option("--due TIME", options->due, "An extension, such as 2026-10-08T23:59");
  arguments.whole("--days-late N", options->days_late, 0, marking::max_days_late,
                  "How late the work was, whatever the site says; 0 is on time");
  arguments.flag("--accept-draft", wish.accepts_draft, "Count a draft as if it were submitted");
  arguments.flag("--excuse", wish.excuses, "Leave the work out of the total and its maximum");
  arguments.option("--is ID", wish.is, "This submitter is the roster's row with that id");
  arguments.option("--comment TEXT", wish.comment, "Shown to the student");
  arguments.flag("--clear", options->clear, "Take the decisions back");
  arguments.option("--take-back OPTION", options->take_back, "Take just one back, such as points");
}

}  // namespace judge::cli
