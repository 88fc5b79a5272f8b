"""Breadth-first search over the litres in both pots."""

import sys
from collections import deque


def search(a: int, b: int, c: int) -> list[str]:
    """A shortest sequence, or an empty one if there is none."""
    paths: dict[tuple[int, int], list[str]] = {(0, 0): []}
    pending = deque([(0, 0)])
    while pending:
        x, y = pending.popleft()
        if c in (x, y):
            return paths[x, y]
        right, left = min(x, b - y), min(y, a - x)
        for name, state in (
            ("FILL(1)", (a, y)),
            ("FILL(2)", (x, b)),
            ("DROP(1)", (0, y)),
            ("DROP(2)", (x, 0)),
            ("POUR(1,2)", (x - right, y + right)),
            ("POUR(2,1)", (x + left, y - left)),
        ):
            if state not in paths:
                paths[state] = paths[x, y] + [name]
                pending.append(state)
    return []


def main() -> None:
    a, b, c = map(int, sys.stdin.read().split())
    steps = search(a, b, c)
    if steps:
        print(len(steps), *steps, sep="\n")
    else:
        print("impossible")


if __name__ == "__main__":
    main()
