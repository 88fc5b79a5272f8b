#include "model/group.hpp"

#include <algorithm>

namespace judge {

const TestGroup* find_group(const TestGroup& root, std::string_view name) {
  if (root.name == name) return &root;
  for (const TestGroup& group : root.groups) {
    if (const TestGroup* found = find_group(group, name)) return found;
  }
  return nullptr;
}

const TestGroup* inner_group(const TestGroup& group, std::size_t index) {
  const auto inner = std::ranges::upper_bound(group.groups, index, {}, &TestGroup::end);
  return inner != group.groups.end() && inner->begin <= index ? &*inner : nullptr;
}

}  // namespace judge
