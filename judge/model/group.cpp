#include "model/group.hpp"

namespace judge {

const TestGroup* find_group(const TestGroup& root, std::string_view name) {
  if (root.name == name) return &root;
  for (const TestGroup& group : root.groups) {
    if (const TestGroup* found = find_group(group, name)) return found;
  }
  return nullptr;
}

}  // namespace judge
