"""Breadth-first search from the start, remembering where each cell was reached from."""

import sys
from collections import deque

Cell = tuple[int, int]


def search(free: set[Cell], start: Cell, goal: Cell) -> list[Cell]:
    """A shortest path, or an empty one if there is none."""
    came_from = {start: start}
    pending = deque([start])
    while pending:
        row, column = here = pending.popleft()
        for cell in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            if cell in free and cell not in came_from:
                came_from[cell] = here
                pending.append(cell)
    if goal not in came_from:
        return []
    path = [goal]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def main() -> None:
    _, columns, *cells, row, column, goal_row, goal_column = map(int, sys.stdin.read().split())
    free = {(i // columns + 1, i % columns + 1) for i, cell in enumerate(cells) if cell == 0}
    path = search(free, (row, column), (goal_row, goal_column))
    print("\n".join(f"{r} {c}" for r, c in path) or "N W")


if __name__ == "__main__":
    main()
