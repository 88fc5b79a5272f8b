#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include "search/bfs.hpp"
#include "search/big_count.hpp"
#include "search/random.hpp"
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
  std::vector<Path<Space>> list(std::size_t limit) const { return paths_of(first_routes(limit)); }

  /// All of them, or if there are more than `limit`, that many: `shortest_path`'s and a fixed
  /// random draw. The first in order would differ only near their ends. O(the result * log limit).
  std::vector<Path<Space>> varied(std::size_t limit) const {
    const std::vector<Route> first = first_routes(limit);
    if (first.empty() || first.size() < limit) return paths_of(first);
    std::set<Route> routes = {first.front()};
    Random random(0);
    while (--limit > 0) routes.insert(random_route(random));
    for (const Route& route : first) {
      if (routes.size() < first.size()) routes.insert(route);
    }
    return paths_of(routes);
  }

 private:
  struct Edge {
    typename Space::Move move;
    std::size_t to;
  };

  /// Which edge a path takes at each step.
  using Route = std::vector<std::size_t>;

  std::vector<Route> first_routes(std::size_t limit) const {
    std::vector<Route> routes;
    if (edges_.empty()) return routes;
    Route route;
    std::vector<std::size_t> nodes;  // Where each step of the route starts.
    while (routes.size() < limit) {
      while (route.size() < length_) {
        nodes.push_back(route.empty() ? 0 : edges_[nodes.back()][route.back()].to);
        route.push_back(0);
      }
      routes.push_back(route);
      while (!route.empty() && ++route.back() == edges_[nodes.back()].size()) {
        route.pop_back();
        nodes.pop_back();
      }
      if (route.empty()) break;
    }
    return routes;
  }

  Route random_route(Random& random) const {
    Route route;
    for (std::size_t node = 0; route.size() < length_; node = edges_[node][route.back()].to) {
      route.push_back(random.between<std::size_t>(0, edges_[node].size() - 1));
    }
    return route;
  }

  template <class Routes>
  std::vector<Path<Space>> paths_of(const Routes& routes) const {
    std::vector<Path<Space>> paths;
    for (const Route& route : routes) {
      Path<Space>& path = paths.emplace_back();
      std::size_t node = 0;
      for (const std::size_t edge : route) {
        path.push_back(edges_[node][edge].move);
        node = edges_[node][edge].to;
      }
    }
    return paths;
  }

  std::size_t length_ = 0;
  std::vector<std::vector<Edge>> edges_;  // By node; empty when no goal can be reached.
};

}  // namespace search
