#include "model/counter_groups.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace judge {

std::vector<CounterGroup> counter_groups(const Gradebook& book) {
  std::vector<CounterGroup> groups;
  for (std::size_t problem = 0; problem < book.problems.size(); ++problem) {
    std::map<std::pair<bool, std::string_view>, std::size_t> places;
    for (const Student& student : book.students) {
      const SubmissionResult& result = student.work[problem].result;
      if (!result.explanation || !result.explanation->counter_example) continue;
      const CounterExample& example = *result.explanation->counter_example;
      const bool accepted = result.verdict == Verdict::ac;
      const auto [place, is_new] = places.try_emplace({accepted, example.input}, groups.size());
      if (is_new) groups.push_back({problem, &example, {}, accepted});
      groups[place->second].students.push_back(&student);
    }
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [](const CounterGroup& group) { return group.students.size(); });
  return groups;
}

}  // namespace judge
