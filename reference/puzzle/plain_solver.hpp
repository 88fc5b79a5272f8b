#pragma once

#include <cstddef>
#include <optional>

#include "puzzle/board.hpp"
#include "search/bfs.hpp"

namespace puzzle {

/// The rules of one query, as a state space. Tiles other than the marked one are all alike.
struct Rules {
  struct State {
    Cell tile;
    Cell blank;
  };
  /// The step that the blank takes.
  using Move = int;

  const Board& board;
  Query query;

  State start() const { return {query.tile, query.blank}; }
  bool is_goal(State state) const { return state.tile == query.target; }
  const auto& moves(State /*state*/) const { return steps; }

  std::optional<State> apply(State state, Move step) const {
    const Cell next = state.blank + step;
    if (!board.is_free[next]) return std::nullopt;
    return State{next == state.tile ? state.blank : state.tile, next};
  }

  std::size_t state_count() const { return (board.rows + 1) * stride * cell_count; }
  std::size_t index(State state) const { return state.tile * cell_count + state.blank; }
};

/// One breadth-first search for each query: too slow for full marks, but plainly right.
class PlainSolver {
 public:
  explicit PlainSolver(const Board& board) : board_(board) {}

  /// Nothing if the tile cannot reach the target. O(cells^2).
  std::optional<int> fewest_moves(const Query& query) const {
    return search::shortest_distance(Rules{board_, query});
  }

 private:
  Board board_;
};

}  // namespace puzzle
