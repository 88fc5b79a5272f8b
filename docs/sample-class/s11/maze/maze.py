import sys

numbers = list(map(int, sys.stdin.read().split()))
rows, cols = numbers[:2]
free = {(i // cols + 1, i % cols + 1) for i in range(rows * cols) if numbers[2 + i] == 0}
start, goal = tuple(numbers[-4:-2]), tuple(numbers[-2:])
toward = {goal: None}
todo = [goal]
while todo:
    r, c = todo.pop()
    for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if cell in free and cell not in toward:
            toward[cell] = (r, c)
            todo.append(cell)
if start not in toward:
    print("N W")
else:
    while start:
        print(*start)
        start = toward[start]
