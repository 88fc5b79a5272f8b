#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "search/bfs.hpp"
#include "search/big_count.hpp"
#include "search/optimal_paths.hpp"
#include "search/random.hpp"
#include "search/replay.hpp"

namespace search {
namespace {

using Moves = std::vector<int>;

/// A directed graph in which loops and parallel edges are allowed, and -1 is an illegal move.
struct Graph {
  using State = int;
  using Move = int;

  std::vector<std::array<int, 3>> targets;
  std::set<int> goals;

  State start() const { return 0; }
  bool is_goal(State state) const { return goals.count(state) != 0; }
  std::array<Move, 3> moves(State /*state*/) const { return {0, 1, 2}; }
  std::optional<State> apply(State state, Move move) const {
    if (targets[state][move] < 0) return std::nullopt;
    return targets[state][move];
  }
};

struct DenseGraph : Graph {
  std::size_t state_count() const { return targets.size(); }
  std::size_t index(State state) const { return state; }
};

/// Walks right or down from one corner of an open grid to the other.
struct Grid {
  using State = std::pair<int, int>;
  using Move = bool;

  int rows;
  int columns;

  State start() const { return {1, 1}; }
  bool is_goal(State state) const { return state == State(rows, columns); }
  std::array<Move, 2> moves(State /*state*/) const { return {false, true}; }
  std::optional<State> apply(State state, Move down) const {
    ++(down ? state.first : state.second);
    if (state.first > rows || state.second > columns) return std::nullopt;
    return state;
  }
};

int draw(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

Graph any_graph() {
  const int size = draw(2, 9);
  Graph graph;
  graph.targets.resize(size);
  for (int state = 0; state < size; ++state) {
    for (int& target : graph.targets[state]) target = draw(-1, std::min(state + 2, size - 1));
  }
  graph.goals = {size - 1, draw(size / 2, size - 1)};
  return graph;
}

/// The model: tries every sequence of moves, shortest first, remembering no state.
std::vector<Moves> naive_optimal_paths(const Graph& graph) {
  std::vector<std::pair<int, Moves>> walks = {{0, {}}};
  std::vector<Moves> found;
  for (std::size_t length = 0; length < graph.targets.size() && found.empty(); ++length) {
    std::vector<std::pair<int, Moves>> longer;
    for (const auto& [state, moves] : walks) {
      if (graph.is_goal(state)) found.push_back(moves);
      for (int move = 0; move < 3; ++move) {
        if (graph.targets[state][move] < 0) continue;
        longer.emplace_back(graph.targets[state][move], moves).second.push_back(move);
      }
    }
    walks = std::move(longer);
  }
  return found;
}

RC_GTEST_PROP(Bfs, FindsTheFirstOptimalPathOfANaiveModel, ()) {
  const Graph graph = any_graph();
  const auto model = naive_optimal_paths(graph);
  const auto expected = model.empty() ? std::nullopt : std::optional(model.front());
  RC_ASSERT(shortest_path(graph) == expected);
  RC_ASSERT(shortest_path(DenseGraph{graph}) == expected);
}

RC_GTEST_PROP(Bfs, GivesEveryStateTheDistanceOfANaiveModel, ()) {
  const DenseGraph graph{any_graph()};
  const auto tree = explore(graph);
  for (int state = 0; state < static_cast<int>(graph.targets.size()); ++state) {
    const Graph to_state{graph.targets, {state}};
    const auto model = naive_optimal_paths(to_state);
    const auto expected = model.empty() ? std::nullopt : std::optional(model.front().size());
    RC_ASSERT(tree.distance_to(state) == expected);
    RC_ASSERT(shortest_distance(to_state) == expected);
  }
}

TEST(Bfs, ThrowsWhenTheDenseIndexIsOutOfRange) {
  EXPECT_THROW(shortest_path(DenseGraph{{{{1, -1, -1}}, {1}}}), std::out_of_range);
}

RC_GTEST_PROP(OptimalPaths, CountsAndListsThePathsOfANaiveModel, ()) {
  const DenseGraph graph{any_graph()};
  auto model = naive_optimal_paths(graph);
  const OptimalPaths paths(graph);
  RC_ASSERT(paths.count().decimal() == std::to_string(model.size()));
  RC_ASSERT(paths.list(model.size() + 1) == model);
  model.resize(draw(0, static_cast<int>(model.size())));
  RC_ASSERT(paths.list(model.size()) == model);
}

RC_GTEST_PROP(OptimalPaths, VariesAmongThePathsOfANaiveModelWithoutRepeats, ()) {
  const DenseGraph graph{any_graph()};
  const auto model = naive_optimal_paths(graph);
  const std::size_t limit = draw(0, static_cast<int>(model.size()) + 1);
  const auto paths = OptimalPaths(graph).varied(limit);
  RC_ASSERT(paths.size() == std::min(limit, model.size()));
  RC_ASSERT(std::includes(model.begin(), model.end(), paths.begin(), paths.end()));
  if (!paths.empty()) RC_ASSERT(paths.front() == model.front());
}

TEST(OptimalPaths, VariesEvenTheFirstMoveAmongVeryManyPaths) {
  const auto paths = OptimalPaths(Grid{100, 100}).varied(10);
  EXPECT_NE(paths.front().front(), paths.back().front());
}

TEST(OptimalPaths, HoldsOneEmptyPathWhenTheStartIsAGoal) {
  const OptimalPaths paths(Graph{{{0, 0, 0}}, {0}});
  EXPECT_EQ(paths.count().decimal(), "1");
  EXPECT_EQ(paths.list(5), std::vector<Moves>(1));
}

TEST(OptimalPaths, CountsBeyond64BitsAndListsAFewOfThatMany) {
  const OptimalPaths paths(Grid{100, 100});
  EXPECT_EQ(paths.count().decimal(),  // 198 choose 99
            "22750883079422934966181954039568885395604168260154104734000");
  EXPECT_EQ(paths.list(3).size(), 3U);
}

TEST(OptimalPaths, ListsAPathTooLongForRecursion) {
  constexpr int length = 200'000;
  DenseGraph line{{{}, {length}}};
  for (int state = 0; state < length; ++state) line.targets.push_back({state + 1, -1, -1});
  line.targets.push_back({-1, -1, -1});
  EXPECT_EQ(OptimalPaths(line).list(2), std::vector<Moves>{Moves(length, 0)});
}

RC_GTEST_PROP(BigCount, AddsLikeMachineIntegers, (std::uint64_t left, std::uint64_t right)) {
  BigCount sum(left / 2);
  sum += BigCount(right / 2);
  RC_ASSERT(sum.decimal() == std::to_string(left / 2 + right / 2));
}

TEST(BigCount, CarriesIntoANewLimbAndKeepsItsZeros) {
  BigCount count(999'999'999'999'999'999);
  count += BigCount(1);
  EXPECT_EQ(count.decimal(), "1000000000000000000");
}

TEST(Replay, StaysPutOnAnIllegalMove) {
  const Grid grid{1, 2};
  Replay replay(grid);
  EXPECT_FALSE(replay.play(true));
  EXPECT_EQ(replay.steps(), 0U);
  EXPECT_FALSE(replay.at_goal());
  EXPECT_TRUE(replay.play(false));
  EXPECT_EQ(replay.steps(), 1U);
  EXPECT_TRUE(replay.at_goal());
}

TEST(Random, DrawsTheSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

TEST(Random, ReachesEveryValueOfARangeAndNoOther) {
  Random random(1);
  std::set<int> seen;
  for (int i = 0; i < 200; ++i) seen.insert(random.between(-2, 2));
  EXPECT_EQ(seen, (std::set<int>{-2, -1, 0, 1, 2}));
}

TEST(Random, DrawsFromTheWidestRange) {
  EXPECT_EQ(Random(0).between<std::uint64_t>(0, UINT64_MAX), Random(0).next());
}

TEST(Random, RefusesAnEmptyRange) { EXPECT_THROW(Random(0).between(1, 0), std::invalid_argument); }

TEST(Random, ShufflesIntoEveryOrder) {
  Random random(1);
  std::set<Moves> orders;
  for (int i = 0; i < 200; ++i) {
    Moves items = {1, 2, 3};
    random.shuffle(items);
    orders.insert(items);
  }
  EXPECT_EQ(orders,
            (std::set<Moves>{{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}}));
}

}  // namespace
}  // namespace search
