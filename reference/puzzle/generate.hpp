#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "puzzle/board.hpp"
#include "puzzle/input.hpp"
#include "puzzle/random_board.hpp"
#include "puzzle/random_query.hpp"
#include "search/io.hpp"
#include "search/random.hpp"
#include "search/text.hpp"
#include "search/token_reader.hpp"

namespace puzzle {
namespace detail {

inline Board any_board(search::Random& random, int size) {
  if (size >= 3 && random.between(1, 5) == 1) return winding_board(random, size, size);
  int rows = random.between(1, size);
  int columns = random.between(2, size);
  if (random.between(0, 1) == 1) std::swap(rows, columns);
  return scattered_board(random, rows, columns, random.between(0, 35));
}

/// A square board that a column of fixed cells cuts in two.
inline Board split_board(search::Random& random, int size) {
  if (size < 3) throw std::runtime_error("a split board needs a SIZE of 3 or more");
  Board board = scattered_board(random, size, size, 10);
  const int column = random.between(2, size - 1);
  for (int row = 1; row <= size; ++row) board.is_free[cell_at(row, column)] = false;
  return board;
}

inline Board board_of_kind(search::Random& random, int size, std::string_view kind) {
  if (kind == "open") return scattered_board(random, size, size, 0);
  // A few fixed tiles remove few states, but they defeat branch prediction: a tuned search takes
  // half as long again as on an open board.
  if (kind == "sparse") return scattered_board(random, size, size, random.between(4, 7));
  if (kind == "wide") return scattered_board(random, size * 2 / 3, size, 22);
  if (kind == "tall") return scattered_board(random, size, size * 2 / 3, 22);
  if (kind == "column") return scattered_board(random, size, 1, 10);
  if (kind == "split") return split_board(random, size);
  if (kind != "winding") {
    throw std::runtime_error(
        "BOARD must be open, sparse, wide, tall, column, split or winding, not " +
        search::quote(kind));
  }
  if (size < 3) throw std::runtime_error("a winding board needs a SIZE of 3 or more");
  return winding_board(random, size, size);
}

inline Query query_of_kind(RandomQueries& queries, std::string_view kind) {
  if (kind == "mixed") return queries.mixed();
  if (kind == "far") return queries.far();
  if (kind == "slow") return queries.slow();
  if (kind == "stuck") return queries.stuck();
  if (kind == "home") return queries.home();
  throw std::runtime_error("QUERIES must be mixed, far, slow, stuck or home, not " +
                           search::quote(kind));
}

inline Input with_queries(search::Random& random, const Board& board, std::string_view kind,
                          int count) {
  Input input{board, {}};
  RandomQueries queries(random, board);
  for (int i = 0; i < count; ++i) input.queries.push_back(query_of_kind(queries, kind));
  return input;
}

}  // namespace detail

/// A random input for the arguments `SEED SIZE [BOARD QUERIES COUNT]`. SIZE bounds the rows and
/// columns, and is brought into 2 to 30. Alone, it gives any board and up to three queries.
///
/// BOARD is `open` (nothing fixed), `sparse` (a few cells fixed), `wide` or `tall` (oblong, and
/// many fixed), `column` (one cell wide), `split` (two parts) or `winding` (one long loop). QUERIES
/// is `mixed`, `far`, `slow`, `stuck` or `home`, as RandomQueries draws them. Throws if an argument
/// is bad.
inline Input generate(const search::Arguments& arguments) {
  if (arguments.size() != 2 && arguments.size() != 5) {
    throw std::runtime_error("usage: generator SEED SIZE [BOARD QUERIES COUNT]");
  }
  search::Random random(search::bounded_integer<std::int64_t>(arguments[0], "SEED", 0, INT64_MAX));
  const int size =
      std::clamp(search::bounded_integer(arguments[1], "SIZE", 1, INT_MAX), 2, max_side);
  if (arguments.size() == 2) {
    const Board board = detail::any_board(random, size);
    return detail::with_queries(random, board, "mixed", random.between(1, 3));
  }
  const int count = search::bounded_integer(arguments[4], "COUNT", 1, max_queries);
  const Board board = detail::board_of_kind(random, size, arguments[2]);
  return detail::with_queries(random, board, arguments[3], count);
}

}  // namespace puzzle
