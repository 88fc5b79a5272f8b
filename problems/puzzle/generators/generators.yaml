# random.cpp takes SEED SIZE [BOARD QUERIES COUNT]; puzzle/generate.hpp describes the kinds.
solution: /generators/reference.cpp

data:
  sample:
    data:
      classic:
        in: |
          3 4 2
          0 1 1 1
          0 1 1 0
          0 1 0 0
          3 2 1 2 2 2
          1 2 2 2 3 2
  secret:
    data:
      # One output may be right on two tests at most. The first three here answer 0, -1 and 1, an
      # open board takes dozens of moves and a winding one hundreds, so that holds for any seed.
      - small:
          data:
            # The blank cannot reach the tile, and need not.
            - on-target:
                in: |
                  2 3 1
                  1 0 1
                  1 0 1
                  1 1 2 3 2 3
            # The blank can reach the target, but never with the tile next to it.
            - dead-end:
                in: |
                  3 4 1
                  1 1 1 0
                  1 1 1 1
                  1 1 1 0
                  2 4 1 1 2 4
            - smallest:
                in: |
                  1 2 1
                  1 1
                  1 2 1 1 1 2
            - tall: random.cpp {seed} 10 tall far 1
            - open: random.cpp {seed} 10 open far 1
            - winding: random.cpp {seed} 10 winding far 1
      - medium:
          data:
            # One column: the tile can only step into a blank that is already ahead of it.
            - corridor:
                in: |
                  7 1 8
                  1
                  1
                  1
                  1
                  1
                  0
                  1
                  5 1 1 1 2 1
                  5 1 1 1 3 1
                  1 1 3 1 4 1
                  1 1 3 1 2 1
                  7 1 3 1 2 1
                  1 1 7 1 7 1
                  1 1 2 1 7 1
                  4 1 5 1 5 1
            - wide: random.cpp {seed} 30 wide mixed 10
            - tall: random.cpp {seed} 30 tall mixed 10
            - open: random.cpp {seed} 30 open mixed 10
            # Answers past 16 bits; on the loop of 520 cells, past 17.
            - winding: random.cpp {seed} 30 winding far 10
            - longest-loop:
                copy: longest-loop
      # Every test must stop a search per query, so none is winding: those boards have few states.
      - large:
          data:
            - slow: random.cpp {seed:1} 30 sparse slow 500
            - slow: random.cpp {seed:2} 30 sparse slow 500
            - slow: random.cpp {seed:3} 30 sparse slow 500
            - slow: random.cpp {seed:4} 30 sparse slow 500
            - slow: random.cpp {seed:5} 30 sparse slow 500
            - slow: random.cpp {seed:6} 30 sparse slow 500
            - slow: random.cpp {seed:7} 30 sparse slow 500
            - slow: random.cpp {seed:8} 30 sparse slow 500
