# The recipes of a private copy: a fresh test in place of each of generators.yaml.
# Only the maze of one cell stays, as it is alone in its class.
solution: /generators/reference.cpp

data:
  sample:
    data:
      - classic:
          in: |
            8 5
            -1 -1 -1 -1 -1
            0 0 0 0 -1
            -1 -1 -1 0 -1
            -1 0 0 0 -1
            -1 0 0 -1 -1
            -1 0 0 0 -1
            -1 -1 -1 0 -1
            -1 0 0 0 -1
            2 1
            8 4
      - no-way:
          in: |
            2 3
            0 -1 0
            -1 0 0
            1 1
            2 3
  secret:
    data:
      # The start is the goal, or next to it.
      - one-cell:
          in: |
            1 1
            0
            1 1
            1 1
      - stay: random.cpp {seed} 6 stay
      - stay-walled-in: random.cpp {seed} 4 walled-in
      - one-step: random.cpp {seed} 5 step
      # One row or one column.
      - row-leftwards: random.cpp {seed} 15 leftwards
      - column-upwards: random.cpp {seed} 15 upwards
      - row-blocked: random.cpp {seed} 12 blocked
      - row-longest: random.cpp {seed} 100 row+moved
      - column-longest: random.cpp {seed} 100 column+moved
      # The edges do not join, and the way may first lead away from the goal.
      - no-wrapping: random.cpp {seed} 4 wrap
      - turn-back: random.cpp {seed} 5 detour
      - long-way-round: random.cpp {seed} 7 detour
      # Several shortest paths; past 64 bits of them on the largest open grid.
      - tie: random.cpp {seed} 4 tie
      - tie: random.cpp {seed} 5 tie
      - tie-random: random.cpp {seed} 6 tie
      - tie-random: random.cpp {seed} 12 tie
      - tie-random: random.cpp {seed} 25 tie
      - tie-random: random.cpp {seed} 40 tie
      - open-small: random.cpp {seed} 8 open+moved
      - open-largest: random.cpp {seed} 100 open+moved
      # The longest paths.
      - snake-small: random.cpp {seed} 11 snake+moved
      - snake-largest: random.cpp {seed} 100 snake+moved
      - zigzag-small: random.cpp {seed} 13 zigzag+moved
      - zigzag-largest: random.cpp {seed} 100 zigzag+moved
      # No way, after a long search.
      - impossible-random: random.cpp {seed} 15 impossible
      - impossible-random: random.cpp {seed} 100 impossible
      # Narrow passages with loops.
      - corridors: random.cpp {seed} 11 corridors
      - corridors: random.cpp {seed} 30 corridors
      - corridors: random.cpp {seed} 60 corridors
      - corridors: random.cpp {seed:1} 100 corridors
      - corridors: random.cpp {seed:2} 100 corridors
      # Scattered walls.
      - small-random: random.cpp {seed:1} 8 possible
      - small-random: random.cpp {seed:2} 8 possible
      - small-random: random.cpp {seed:3} 8 possible
      - medium-random: random.cpp {seed:1} 30 possible
      - medium-random: random.cpp {seed:2} 30 possible
      - medium-random: random.cpp {seed:3} 30 possible
      - large-random: random.cpp {seed:2} 100 possible
      - large-random: random.cpp {seed:3} 100 possible
