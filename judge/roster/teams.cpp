#include "roster/teams.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace judge::roster {
namespace {

bool is_same_work(const HandIn& one, const HandIn& other) {
  return one.fingerprint == other.fingerprint && one.result.message == other.result.message &&
         std::ranges::equal(one.source.files, other.source.files, {}, &SourceFile::bytes,
                            &SourceFile::bytes);
}

struct Answer {
  std::string author;
  HandIn work;
};

/// The different answers to a problem, each from the first who gave it; no more than two.
std::vector<Answer> answers_of(const Group& group, const std::vector<Student>& seats,
                               std::size_t problem, const OwnWork& own) {
  std::vector<Answer> answers;
  const auto add = [&](const Student& author, HandIn work) {
    if (work.result.verdict == Verdict::missing || answers.size() == 2) return;
    if (answers.empty() || !is_same_work(answers[0].work, work)) {
      answers.push_back({author.name, std::move(work)});
    }
  };
  for (const Student& submitter : group.submitters) add(submitter, submitter.work[problem]);
  for (const std::size_t seat : group.members) {
    if (answers.size() < 2) add(seats[seat], own(seat, problem));
  }
  return answers;
}

}  // namespace

bool are_teams(const std::vector<Group>& groups, const std::vector<Student>& seats,
               const OwnWork& own) {
  std::size_t active = 0, divided = 0;
  for (const Group& group : groups) {
    if (!group.submitters.empty()) return true;
    std::size_t most = 0;
    for (std::size_t i = 0; i < seats[group.members[0]].work.size() && most < 2; ++i) {
      most = std::max(most, answers_of(group, seats, i, own).size());
    }
    if (most == 0 || group.members.size() == 1) continue;
    ++active;
    divided += most > 1 || group.members.size() > max_team_size ? 1 : 0;
  }
  // Before anything is handed in, only their sizes tell.
  const auto is_large = [](const Group& group) { return group.members.size() > max_team_size; };
  if (active == 0) return 2 * std::ranges::count_if(groups, is_large) <= std::ssize(groups);
  return 2 * divided <= active;
}

std::optional<HandIn> shared_work(const Group& team, const std::vector<Student>& seats,
                                  std::size_t problem, const OwnWork& own) {
  std::vector<Answer> answers = answers_of(team, seats, problem, own);
  if (answers.empty()) {
    // Where the team's own upload has no answer, it says what was there instead.
    return team.submitters.empty() ? std::nullopt : std::optional(team.submitters[0].work[problem]);
  }
  HandIn& shared = answers[0].work;
  const bool is_large = team.submitters.empty() && team.members.size() > max_team_size;
  if (answers.size() == 1 && !is_large) {
    shared.result.notes.push_back(fmt::format("handed in for the group '{}'", team.name));
    return shared;
  }
  return HandIn{
      .result = {
          .problem = shared.result.problem,
          .verdict = Verdict::attention,
          .max_score = shared.result.max_score,
          .message =
              is_large
                  ? fmt::format("has no submission, and the group '{}' is too large for a team",
                                team.name)
                  : fmt::format(
                        "has no submission, and in the group '{}' those of '{}' and '{}' differ",
                        team.name, answers[0].author, answers[1].author)}};
}

}  // namespace judge::roster
