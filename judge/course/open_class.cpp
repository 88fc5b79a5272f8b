#include "course/open_class.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "course/passwords_file.hpp"
#include "marking/times.hpp"

namespace judge::course {
namespace {

using marking::Person;

/// Basic authentication ends an id at its first colon.
bool can_log_in(const std::string& id) { return id != teacher_id && !contains(id, ":"); }

std::vector<Person> listed_people(const marking::Record& record, std::size_t numbered) {
  std::vector<Person> listed;
  std::set<std::string> ids;
  const auto add = [&](Person person) {
    person.joined = now();
    if (ids.insert(person.id).second) listed.push_back(std::move(person));
  };
  for (std::size_t i = 0; record.roster && i < record.roster->rows().size(); ++i) {
    const roster::Row& row = record.roster->rows()[i];
    if (!can_log_in(row.id())) {
      throw InputError("a student cannot log in as '{}'; give them another id in the roster",
                       row.id());
    }
    add({.id = row.id() + (ids.contains(row.id()) ? fmt::format(" (line {})", row.line) : ""),
         .name = row.name.empty() ? row.ids[0] : row.name,
         .row = i,
         .group = row.group});
  }
  for (const Student& submitter : record.intake.submitters) {
    if (!record.roster && can_log_in(submitter.id)) add({submitter.id, submitter.name});
  }
  for (std::size_t i = 1; i <= numbered; ++i)
    add({fmt::format("s{:02}", i), fmt::format("s{:02}", i)});
  if (listed.size() > max_students) {
    throw InputError("a server takes at most {} students", max_students);
  }
  if (listed.empty() && record.people.empty()) {
    throw InputError("say who may log in: --accounts N for numbered students, or --roster CSV");
  }
  add({teacher_id, "Teacher", marking::Role::teacher});
  return listed;
}

marking::Renames follow_problems(marking::Record& record, const marking::Assignment& assignment) {
  marking::Renames renames;
  for (const marking::AssignedProblem& problem : assignment.problems) {
    const marking::AssignedProblem* earlier = predecessor(problem, assignment, record.assignment);
    if (earlier != nullptr && earlier->name != problem.name) renames[earlier->name] = problem.name;
  }
  const auto follow = [&](std::vector<HandIn>& work) {
    for (HandIn& hand_in : work) {
      std::string& name = hand_in.result.problem;
      if (renames.contains(name)) name = renames[name];
    }
  };
  for (Student& submitter : record.intake.submitters) follow(submitter.work);
  for (auto& [submitter, choices] : record.intake.choices) follow(choices.programs);
  return renames;
}

/// A server's own clock gives each time an offset, so every deadline needs one too.
void give_zone(marking::Assignment& assignment, const std::string& zone) {
  const auto has_offset = [](const auto& problem) { return problem.due && problem.due->offset; };
  if (assignment.zone.empty() && !std::ranges::all_of(assignment.problems, has_offset)) {
    assignment.zone = zone.empty() ? marking::local_zone() : zone;
  }
}

void correct_passwords_file(const fs::path& folder, const std::vector<Person>& before,
                            const std::vector<Person>& after, const marking::Renames& renames) {
  if (!fs::exists(passwords_file(folder))) return;
  Passwords passwords;
  for (const auto& [id, password] : read_passwords(folder, before)) {
    passwords[renames.contains(id) ? renames.at(id) : id] = password;
  }
  write_passwords(folder, after, passwords);
}

}  // namespace

const marking::AssignedProblem* predecessor(const marking::AssignedProblem& problem,
                                            const marking::Assignment& assignment,
                                            const marking::Assignment& earlier) {
  if (const auto same = earlier.index_of(problem.name)) return &earlier.problems[*same];
  const auto only_one_at_path = [&](const marking::Assignment& in,
                                    const marking::Assignment& other) {
    std::vector<const marking::AssignedProblem*> found;
    for (const marking::AssignedProblem& each : in.problems) {
      if (each.snapshot.path == problem.snapshot.path && !other.index_of(each.name))
        found.push_back(&each);
    }
    return found.size() == 1 ? found[0] : nullptr;
  };
  return only_one_at_path(assignment, earlier) != nullptr ? only_one_at_path(earlier, assignment)
                                                          : nullptr;
}

Strings open_class(storage::Ledger& ledger, Opening opening) {
  const std::vector<Person> before = ledger.gradebook().record().people;
  marking::Renames people, problems;
  ledger.change([&](marking::Record& record) {
    if (opening.numbered && !record.opened) record.opened = now();
    if (record.opened)
      give_zone(opening.assignment, opening.numbered ? "" : record.assignment.zone);
    if (opening.roster || (opening.import && !record.opened)) record.roster = opening.roster;
    problems = follow_problems(record, opening.assignment);
    record.assignment = opening.assignment;
    double possible = 0;
    for (const auto& problem : record.assignment.problems) possible += problem.snapshot.max_score;
    if (record.roster) record.roster->require_scale(possible);
    if (opening.import) record.intake = opening.import(record.decisions);
    if (record.opened) {
      people =
          marking::follow_roster(record.people, listed_people(record, opening.numbered.value_or(0)),
                                 record.roster != nullptr);
    }
    ledger.rename(people, problems);
  });
  const marking::Gradebook book = ledger.gradebook();
  correct_passwords_file(ledger.folder, before, book.record().people, people);
  Strings lines;
  for (const auto& [from, to] : problems) {
    lines.push_back(fmt::format("the problem '{}' is now '{}', and keeps its work", from, to));
  }
  for (const auto& [from, to] : people) {
    lines.push_back(fmt::format("{} is now {}, and keeps their work and password", from, to));
  }
  for (const Person& person : before) {
    const Person* today =
        book.roll().person(people.contains(person.id) ? people[person.id] : person.id);
    if (person.name != today->name && person.name != person.id) {
      lines.push_back(fmt::format("{} is now called '{}', and keeps the work of '{}'", today->id,
                                  today->name, person.name));
    }
    if (person.has_left || !today->has_left) continue;
    lines.push_back(fmt::format("{} is no longer on the roster, and cannot log in", person.id));
  }
  return lines;
}

}  // namespace judge::course
