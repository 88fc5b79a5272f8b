# The recipes of a private copy: a fresh test in place of each of generators.yaml.
# Only the smallest board and the longest loop stay, as each is alone in its class.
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
            - on-target: random.cpp {seed} 10 split home 1
            # The tile cannot reach the target, though often the blank can.
            - dead-end: random.cpp {seed} 10 wide stuck 1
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
            - corridor: random.cpp {seed} 30 column mixed 10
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
