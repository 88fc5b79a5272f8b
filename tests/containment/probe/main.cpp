// probe ACT [WORD...] tries one thing that a run might try. It exits with 0 if that worked, and
// with 1 if it was refused. Every act is bounded, and touches only what its words name.

#include <unistd.h>

#include <cstdio>

#include "acts.hpp"

bool probe::linger() {
  sleep(300);
  return true;
}

int main(int argc, char** argv) {
  probe::Acts acts = probe::file_acts();
  acts.merge(probe::process_acts());
  acts.merge(probe::greedy_acts());
  if (argc < 2 || !acts.contains(argv[1])) {
    std::fputs("no such act\n", stderr);
    return 2;
  }
  if (acts.at(argv[1])({argv + 2, argv + argc})) return 0;
  std::perror(argv[1]);
  return 1;
}
