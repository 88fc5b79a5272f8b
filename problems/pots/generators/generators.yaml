# random.cpp takes SEED SIZE [KIND]; pots/generate.hpp describes the kinds.
# No one output may be right on more than a tenth of the tests, so at most 6 are impossible.
solution: /generators/reference.cpp

data:
  sample:
    data:
      - classic:
          in: 3 5 4
      - impossible:
          in: 2 4 3
  secret:
    data:
      # One or two steps.
      - smallest:
          in: 1 1 1
      - fill-first:
          in: 8 5 8
      - fill-second:
          in: 5 8 8
      - one-pour:
          in: 9 4 5
      # Two optimal answers.
      - tie:
          in: 1 4 2
      - tie-mirrored:
          in: 4 1 2
      - tie-equal-pots:
          in: 7 7 7
      - tie-largest:
          in: 100 100 100
      - tie-long:
          in: 1 100 50
      - tie-even:
          in: 100 2 50
      - tie-random: random.cpp {seed} 20 tie
      - tie-random: random.cpp {seed:1} 100 tie
      - tie-random: random.cpp {seed:2} 100 tie
      - tie-random: random.cpp {seed:3} 100 tie
      # The goal can only be met in one of the pots.
      - goal-in-first:
          in: 11 3 7
      - goal-in-second:
          in: 3 11 7
      # The only optimal answer empties one particular pot.
      - drop-first:
          in: 4 9 1
      - drop-second:
          in: 9 4 1
      # A pot of 100 litres, full on the way or at the end.
      - full-first:
          in: 100 37 26
      - full-second:
          in: 37 100 26
      - full-goal-first:
          in: 100 1 100
      - full-goal-second:
          in: 99 100 100
      - full-then-drained:
          in: 100 1 51
      - unit-steps:
          in: 1 100 49
      # The deepest searches.
      - longest:
          in: 99 100 50
      - longest-mirrored:
          in: 100 99 50
      - nearly-longest:
          in: 100 99 49
      - long-common-factor:
          in: 98 100 50
      - long-primes:
          in: 89 97 93
      - long-random: random.cpp {seed:1} 100 long
      - long-random: random.cpp {seed:2} 100 long
      - long-random: random.cpp {seed:3} 100 long
      - long-random: random.cpp {seed:4} 100 long
      - long-random: random.cpp {seed:5} 100 long
      # A common factor, which divides C or does not.
      - common-factor:
          in: 6 15 12
      - common-factor-large:
          in: 91 65 52
      - multiple:
          in: 12 96 60
      - impossible-equal-pots:
          in: 100 100 99
      - impossible-parity:
          in: 98 100 1
      - impossible-odd-factor:
          in: 91 65 14
      - impossible-random: random.cpp {seed} 30 impossible
      - impossible-random: random.cpp {seed} 100 impossible
      # Anything that takes a real search.
      - small-random: random.cpp {seed:1} 12 possible
      - small-random: random.cpp {seed:2} 12 possible
      - small-random: random.cpp {seed:3} 12 possible
      - small-random: random.cpp {seed:4} 12 possible
      - medium-random: random.cpp {seed:1} 40 possible
      - medium-random: random.cpp {seed:2} 40 possible
      - medium-random: random.cpp {seed:3} 40 possible
      - medium-random: random.cpp {seed:4} 40 possible
      - medium-random: random.cpp {seed:5} 40 possible
      - large-random: random.cpp {seed:1} 100 possible
      - large-random: random.cpp {seed:2} 100 possible
      - large-random: random.cpp {seed:3} 100 possible
      - large-random: random.cpp {seed:4} 100 possible
      - large-random: random.cpp {seed:5} 100 possible
      - large-random: random.cpp {seed:6} 100 possible
      - large-random: random.cpp {seed:7} 100 possible
      - large-random: random.cpp {seed:8} 100 possible
