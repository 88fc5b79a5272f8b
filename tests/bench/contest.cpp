// A contest as it really goes: many search each query afresh, and run out of time.

#include <fmt/core.h>

#include "bench/shell_loop.hpp"
#include "e2e/judge.hpp"

namespace judge::bench {
namespace {

constexpr std::string_view search_in_pascal = R"code(
const step: array[0..3] of longint = (-32, 32, -1, 1);
var free: array[0..1023] of longint;
    seen: array[0..1048575] of boolean;
    queue, moves: array[0..1048575] of longint;
    rows, columns, queries, i, j: longint;
function cell: longint;
var row, column: longint;
begin read(row, column); cell := row * 32 + column end;
function fewest: longint;
var head, tail, blank, tile, target, side, next: longint;
begin
  blank := cell; tile := cell; target := cell;
  fillchar(seen, sizeof(seen), 0);
  queue[0] := tile * 1024 + blank; moves[0] := 0; seen[queue[0]] := true; head := 0; tail := 1;
  while head < tail do begin
    tile := queue[head] div 1024; blank := queue[head] mod 1024;
    if tile = target then exit(moves[head]);
    for side := 0 to 3 do if free[blank + step[side]] = 1 then begin
      if blank + step[side] = tile then next := blank * 1024 + tile
      else next := tile * 1024 + blank + step[side];
      if not seen[next] then begin
        seen[next] := true; queue[tail] := next; moves[tail] := moves[head] + 1; inc(tail)
      end
    end;
    inc(head)
  end;
  fewest := -1
end;
begin
  read(rows, columns, queries);
  for i := 1 to rows do for j := 1 to columns do read(free[i * 32 + j]);
  for i := 1 to queries do writeln(fewest)
end.
)code";

constexpr std::string_view guess_in_pascal = R"code(
var rows, columns, queries, i: longint;
begin
  read(rows, columns, queries);
  for i := 1 to queries do writeln(-1)
end.
)code";

}  // namespace

void contest() {
  const test::Scratch scratch;
  const fs::path package = test::bundled("puzzle");
  const auto example = [&](const char* name) {
    return std::pair<std::string, std::string>("puzzle.cpp",
                                               read_file(package / "submissions" / name));
  };
  const std::pair<std::string, std::string> kinds[] = {
      {"puzzle.pas", std::string(search_in_pascal)},
      {"puzzle.pas", std::string(guess_in_pascal)},
      example("time_limit_exceeded/bfs_per_query.cpp"),
      example("wrong_answer/sixteen_bits.cpp"),
      {"puzzle.pas", std::string(search_in_pascal)},
      {"puzzle.pas", std::string(guess_in_pascal)},
      example("accepted/stances.cpp"),
      example("wrong_answer/first_visit_wins.cpp")};
  const auto hand_in = [&](int student) {
    const auto& [name, source] = kinds[student % std::size(kinds)];
    return std::pair(name, fmt::format("// {}\n{}", student, source));
  };
  race({"40 in Pascal and C++", package, "", 40, hand_in}, scratch.path());
}

}  // namespace judge::bench
