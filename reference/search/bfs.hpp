#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/space.hpp"
#include "search/state_table.hpp"

namespace search {

/// The states that a breadth-first search met, numbered in that order: node 0 is the start.
/// The space must outlive the tree.
template <class Space>
class BfsTree {
 public:
  using State = typename Space::State;

  /// Searches until it is the turn of a state that satisfies `is_target`. By then the tree holds
  /// every state as near as that one. O(V + E).
  template <class IsTarget>
  BfsTree(const Space& space, IsTarget is_target) : space_(&space), numbers_(space) {
    meet(space.start(), 0, 0);
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
      const Node current = nodes_[node];  // A copy, as `meet` may move the nodes.
      if (is_target(current.state)) {
        target_ = node;
        return;
      }
      for (const auto& move : space.moves(current.state)) {
        if (const auto next = space.apply(current.state, move)) {
          meet(*next, node, current.depth + 1);
        }
      }
    }
  }

  template <class IsTarget>
  BfsTree(const Space&& space, IsTarget is_target) = delete;

  std::size_t size() const { return nodes_.size(); }
  const State& state(std::size_t node) const { return nodes_[node].state; }
  std::size_t depth(std::size_t node) const { return nodes_[node].depth; }

  /// The node at which the search stopped, if it did.
  std::optional<std::size_t> target() const { return target_; }

  /// The node of `state`, if the search met it. O(1).
  std::optional<std::size_t> find(const State& state) const {
    const std::uint32_t number = numbers_.get(state);
    if (number == 0) return std::nullopt;
    return number - 1;
  }

  /// The fewest moves from the start to `state`, if the search met it. O(1).
  std::optional<std::size_t> distance_to(const State& state) const {
    const auto node = find(state);
    if (!node) return std::nullopt;
    return depth(*node);
  }

  /// The shortest path to `node` that is first in the order of `moves`. O(the moves along it).
  Path<Space> path_to(std::size_t node) const {
    Path<Space> backwards;
    for (; node != 0; node = nodes_[node].parent) {
      // Finding each move again keeps the nodes small, and the search is what must be fast.
      const State& parent = state(nodes_[node].parent);
      for (const auto& move : space_->moves(parent)) {
        const auto next = space_->apply(parent, move);
        if (next && find(*next) == node) {
          backwards.push_back(move);
          break;
        }
      }
    }
    return Path<Space>(backwards.rbegin(), backwards.rend());
  }

 private:
  struct Node {
    State state;
    std::uint32_t parent;
    std::uint32_t depth;
  };

  void meet(const State& state, std::uint32_t parent, std::uint32_t depth) {
    std::uint32_t& number = numbers_[state];
    if (number != 0) return;
    nodes_.push_back({state, parent, depth});
    number = static_cast<std::uint32_t>(nodes_.size());
  }

  const Space* space_;
  StateTable<Space> numbers_;  // Each node plus one.
  std::vector<Node> nodes_;
  std::optional<std::size_t> target_;
};

/// The tree of every reachable state, for its distances. Needs no `is_goal`. O(V + E).
template <class Space>
BfsTree<Space> explore(const Space& space) {
  return {space, [](const auto& /*state*/) { return false; }};
}

template <class Space>
void explore(const Space&& space) = delete;

/// The tree whose target is a nearest goal. O(V + E).
template <class Space>
BfsTree<Space> explore_to_goal(const Space& space) {
  return {space, [&](const auto& state) { return space.is_goal(state); }};
}

template <class Space>
void explore_to_goal(const Space&& space) = delete;

/// The fewest moves that reach a goal, if any do. O(V + E).
template <class Space>
std::optional<std::size_t> shortest_distance(const Space& space) {
  const auto tree = explore_to_goal(space);
  const auto goal = tree.target();
  if (!goal) return std::nullopt;
  return tree.depth(*goal);
}

/// The shortest path to a goal that is first in the order of `moves`, if any. O(V + E).
template <class Space>
std::optional<Path<Space>> shortest_path(const Space& space) {
  const auto tree = explore_to_goal(space);
  const auto goal = tree.target();
  if (!goal) return std::nullopt;
  return tree.path_to(*goal);
}

}  // namespace search
