version: 1
reference:
  program: generators/reference.cpp
  modes: [count, list, near-misses]
include: [rules]
