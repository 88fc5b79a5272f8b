from collections import deque

OPS = ["Fill(1)", "Fill(2)", "Drop(1)", "Drop(2)", "Pour(1,2)", "Pour(2,1)"]
a, b, c = map(int, input().split())
path = {(0, 0): []}
todo = deque(path)
while todo:
    x, y = todo.popleft()
    if c in (x, y):
        print(len(path[x, y]), *path[x, y], sep="\n")
        break
    r, l = min(x, b - y), min(y, a - x)
    for op, to in zip(OPS, [(a, y), (x, b), (0, y), (x, 0), (x - r, y + r), (x + l, y - l)]):
        if to not in path:
            path[to] = path[x, y] + [op]
            todo.append(to)
else:
    print("impossible")
