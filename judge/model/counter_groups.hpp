#pragma once

#include <cstddef>
#include <vector>

#include "model/gradebook.hpp"

namespace judge {

/// Students whose programs fail on the same input. It points into its Gradebook.
struct CounterGroup {
  /// An index into the book's problems.
  std::size_t problem = 0;
  /// The first student's. The others have its input, but their own output and reason.
  const CounterExample* example = nullptr;
  /// In the book's order.
  std::vector<const Student*> students;
  /// Whether the tests accepted these programs. They never share a group with failing ones.
  bool accepted = false;
};

/// Largest first; then by problem, and by first student.
std::vector<CounterGroup> counter_groups(const Gradebook& book);

}  // namespace judge
