#pragma once

#include <cstddef>
#include <vector>

#include "search/bfs.hpp"
#include "search/big_count.hpp"
#include "search/space.hpp"

namespace search {

/// Every shortest path from the start to a goal, held as the graph of the moves that lie on one.
template <class Space>
class OptimalPaths {
 public:
  /// O(V + E).
  explicit OptimalPaths(const Space& space) {
    const auto tree = explore_to_goal(space);
    const auto goal = tree.target();
    if (!goal) return;
    length_ = tree.depth(*goal);
    edges_.resize(tree.size());
    const auto is_on_a_path = [&](std::size_t node) {
      return tree.depth(node) == length_ ? space.is_goal(tree.state(node)) : !edges_[node].empty();
    };
    for (std::size_t node = *goal; node-- > 0;) {
      if (tree.depth(node) == length_) continue;
      for (const auto& move : space.moves(tree.state(node))) {
        const auto state = space.apply(tree.state(node), move);
        if (!state) continue;
        const auto next = tree.find(*state);
        if (next && tree.depth(*next) == tree.depth(node) + 1 && is_on_a_path(*next)) {
          edges_[node].push_back({move, *next});
        }
      }
    }
  }

  /// Their exact number: 0 when no goal can be reached. O(V + E * digits).
  BigCount count() const {
    if (edges_.empty()) return BigCount(0);
    std::vector<BigCount> ways_on(edges_.size());
    for (std::size_t node = edges_.size(); node-- > 0;) {
      for (const Edge& edge : edges_[node]) {
        ways_on[node] += edges_[edge.to].empty() ? BigCount(1) : ways_on[edge.to];
      }
    }
    return length_ == 0 ? BigCount(1) : ways_on[0];
  }

  /// The first `limit` of them in the order of `moves`, so the very first is `shortest_path`'s.
  /// O(the size of the result), and no recursion.
  std::vector<Path<Space>> list(std::size_t limit) const {
    std::vector<Path<Space>> paths;
    if (edges_.empty()) return paths;
    std::vector<Choice> choices;
    while (paths.size() < limit) {
      while (choices.size() < length_) {
        choices.push_back({choices.empty() ? 0 : chosen(choices.back()).to, 0});
      }
      Path<Space>& path = paths.emplace_back();
      for (const Choice& choice : choices) path.push_back(chosen(choice).move);
      while (!choices.empty() && ++choices.back().edge == edges_[choices.back().node].size()) {
        choices.pop_back();
      }
      if (choices.empty()) break;
    }
    return paths;
  }

 private:
  struct Edge {
    typename Space::Move move;
    std::size_t to;
  };

  struct Choice {
    std::size_t node;
    std::size_t edge;
  };

  const Edge& chosen(const Choice& choice) const { return edges_[choice.node][choice.edge]; }

  std::size_t length_ = 0;
  std::vector<std::vector<Edge>> edges_;  // By node; empty when no goal can be reached.
};

}  // namespace search
