#include "server/call.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "course/import.hpp"
#include "server/contest/rule_error.hpp"
#include "server/uploads.hpp"

namespace judge::server {

void Server::follow_decisions() {
  const marking::Gradebook book = contest.ledger.gradebook();
  const auto is_unread = [&](const marking::Decision& decision) {
    return decision.replace && book.assignment().index_of(decision.problem) &&
           marking::program_named(book.record().replacements, *decision.replace,
                                  decision.problem) == nullptr;
  };
  if (std::ranges::any_of(book.record().decisions, is_unread)) {
    course::import_replacements(contest.ledger, problems_of(contest.problems()), languages);
  }
  judging.catch_up();
}

std::string Server::read_decisions() {
  try {
    if (!contest.ledger.refresh()) return "";
  } catch (const InputError& mistakes) {
    return mistakes.what();
  }
  follow_decisions();
  audience.tell_all("phase", "");
  return "";
}

std::vector<Served> Call::problems() const {
  if (!person.is_teacher() && !book.has_started()) return {};
  return server.contest.problems();
}

Served Call::problem(const std::string& name) const {
  for (const Served& each : problems()) {
    if (each->problem->name == name) return each;
  }
  throw Refusal(404, "There is no such problem, or it is not open yet.");
}

const Submission& Call::submission(const std::string& id) const {
  const Submission* found = server.contest.ledger.find(book, number_in(id));
  if (found == nullptr || !book.assignment().index_of(found->problem) ||
      (!person.is_teacher() && std::ranges::count(submissions(), found) == 0)) {
    throw Refusal(404, "You have no such submission.");
  }
  return *found;
}

std::vector<const Submission*> Call::submissions() const {
  if (person.is_teacher()) return book.submissions();
  return book.has_started() ? book.submissions_of(seat()) : std::vector<const Submission*>();
}

marking::Entry Call::entry(const Submission& submission) const {
  return book.entry(submission, person.is_teacher() ? std::nullopt : std::optional(seat()));
}

std::shared_ptr<const std::vector<marking::BoardRow>> Call::board(bool as_student) const {
  if (book.board() == marking::Board::none) throw Refusal(404, "There is no scoreboard.");
  const bool sees_all = person.is_teacher() && !as_student;
  if (!sees_all && !book.has_started()) throw Refusal(403, "The scoreboard opens at the start.");
  return server.contest.scoreboard(!sees_all);
}

Refusal refusal_of(const InputError& mistake) {
  constexpr int statuses[] = {401, 403, 404, 409, 413, 429};  // In the order of the kinds.
  const auto* broken = dynamic_cast<const RuleError*>(&mistake);
  return {broken == nullptr ? 400 : statuses[static_cast<int>(broken->kind)], mistake.what()};
}

int number_in(const std::string& text) {
  int number = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end || number < 1) {
    throw Refusal(404, "There is nothing with that number.");
  }
  return number;
}

Submission submit(const Call& call, const Problem& problem) {
  Server& server = call.server;
  if (!server.submissions.spend(call.person.id)) {
    throw Refusal(429, fmt::format("That is over {} submissions in a minute. Wait a little.",
                                   max_submissions_per_minute));
  }
  const Source source = program_in(call, problem);
  const std::lock_guard lock(server.submitting);
  const marking::Gradebook book = server.contest.ledger.gradebook(call.request.time);
  const auto waits = [](const Submission& each) {
    return each.origin == marking::Origin::sent && !each.judgement;
  };
  if (std::ranges::count_if(book.history().of(call.person.id), waits) >= max_waiting_submissions) {
    throw Refusal(429, fmt::format("{} of your submissions are waiting. Wait for their verdicts.",
                                   max_waiting_submissions));
  }
  if (!call.person.is_teacher()) {
    if (server.contest.ledger.size_of_work(call.person.id) > max_stored_per_student) {
      throw Refusal(
          413,
          fmt::format("Your submissions have used up your {} here. Give this one to your teacher.",
                      to_string(max_stored_per_student)));
    }
    const std::string reason =
        book.why_closed(book.roll().seat_of_person(call.person.id).value(), call.index_of(problem));
    if (!reason.empty()) throw Refusal(403, reason);
  }
  Submission submission =
      server.contest.add({.author = call.person.id,
                          .problem = problem.name,
                          .language = course::language_of(source, server.languages),
                          .fingerprint = marking::fingerprint(source),
                          .time = call.request.time},
                         source);
  server.judging.enqueue(submission);
  return submission;
}

}  // namespace judge::server
