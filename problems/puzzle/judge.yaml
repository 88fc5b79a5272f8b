version: 1
reference:
  program: generators/reference.cpp
io: {input: puzzle.in, output: puzzle.out}
