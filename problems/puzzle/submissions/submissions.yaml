# A search per query earns the first twelve tests and no more, even when tuned.
time_limit_exceeded/*bfs_per_query.cpp:
  score: 60
  secret/{1-small,2-medium}:
    permitted: [AC]
  secret/3-large:
    permitted: [TLE]

# Only the two winding boards of 30 by 30 catch it.
wrong_answer/sixteen_bits.cpp:
  score: 90
