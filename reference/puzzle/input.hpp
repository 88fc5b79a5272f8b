#pragma once

#include <string>
#include <vector>

#include "puzzle/board.hpp"
#include "search/rejection.hpp"
#include "search/token_reader.hpp"

namespace puzzle {

inline constexpr int max_queries = 500;

namespace detail {

inline std::string write_cell(Cell cell) {
  return std::to_string(row_of(cell)) + ' ' + std::to_string(column_of(cell));
}

/// The statement calls the cell's row `letter`X and its column `letter`Y.
inline Cell read_free_cell(search::TokenReader& reader, const Board& board,
                           const std::string& letter) {
  const int row = reader.integer(letter + 'X', 1, board.rows);
  const int column = reader.integer(letter + 'Y', 1, board.columns);
  const Cell cell = cell_at(row, column);
  if (!board.is_free[cell]) {
    throw search::Rejection(letter + "X " + letter + "Y must be a cell marked 1, but " +
                            write_cell(cell) + " is fixed");
  }
  return cell;
}

inline Query read_query(search::TokenReader& reader, const Board& board) {
  const Cell blank = read_free_cell(reader, board, "E");
  const Cell tile = read_free_cell(reader, board, "S");
  if (tile == blank) {
    throw search::Rejection("the blank and the marked tile are both at " + write_cell(tile));
  }
  const Cell target = read_free_cell(reader, board, "T");
  reader.end_line();
  return {blank, tile, target};
}

}  // namespace detail

struct Input {
  Board board;
  std::vector<Query> queries;

  static Input read(search::TokenReader& reader) {
    Input input;
    Board& board = input.board;
    board.rows = reader.integer("n", 1, max_side);
    board.columns = reader.integer("m", 1, max_side);
    input.queries.resize(reader.integer("q", 1, max_queries));
    reader.end_line();
    for (const Cell cell : board.cells()) {
      board.is_free[cell] = reader.integer("a cell", 0, 1) == 1;
      if (column_of(cell) == board.columns) reader.end_line();
    }
    for (Query& query : input.queries) query = detail::read_query(reader, board);
    return input;
  }

  /// The text that `read` reads, in the exact layout.
  std::string write() const {
    std::string text = std::to_string(board.rows) + ' ' + std::to_string(board.columns) + ' ' +
                       std::to_string(queries.size()) + '\n';
    for (const Cell cell : board.cells()) {
      text += board.is_free[cell] ? '1' : '0';
      text += column_of(cell) == board.columns ? '\n' : ' ';
    }
    for (const Query& query : queries) {
      text += detail::write_cell(query.blank) + ' ' + detail::write_cell(query.tile) + ' ' +
              detail::write_cell(query.target) + '\n';
    }
    return text;
  }
};

}  // namespace puzzle
