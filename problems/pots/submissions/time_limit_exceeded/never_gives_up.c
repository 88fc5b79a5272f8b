// Pours both ways in step until one way meets the goal, which on an impossible input is never.
#include <stdio.h>

struct Pouring {
  int from, to, from_size, to_size, source, sink;
};

static void step(struct Pouring* p, int print) {
  if (p->source == 0) {
    p->source = p->from_size;
    if (print) printf("FILL(%d)\n", p->from);
  } else if (p->sink == p->to_size) {
    p->sink = 0;
    if (print) printf("DROP(%d)\n", p->to);
  } else {
    const int room = p->to_size - p->sink;
    const int litres = p->source < room ? p->source : room;
    p->source -= litres;
    p->sink += litres;
    if (print) printf("POUR(%d,%d)\n", p->from, p->to);
  }
}

int main(void) {
  int a, b, c;
  if (scanf("%d %d %d", &a, &b, &c) != 3) return 1;
  struct Pouring ways[] = {{1, 2, a, b, 0, 0}, {2, 1, b, a, 0, 0}};
  for (unsigned long long steps = 1;; ++steps) {
    for (int i = 0; i < 2; ++i) {
      struct Pouring* way = &ways[i];
      step(way, 0);
      if (way->source != c && way->sink != c) continue;
      printf("%llu\n", steps);
      way->source = way->sink = 0;
      while (steps-- > 0) step(way, 1);
      return 0;
    }
  }
}
