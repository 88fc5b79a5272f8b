# The recipes of a private copy: a fresh test in place of each of generators.yaml.
# Only the extremes stay, as each is alone in its class. Small classes get sizes of their own, so
# that two recipes hardly ever draw the same input.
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
      - smallest: {in: 1 1 1}
      - fill-first: random.cpp {seed} 60 first+brim
      - fill-second: random.cpp {seed} 60 second+brim
      - one-pour: random.cpp {seed} 60 pour
      # Two optimal answers.
      - tie: random.cpp {seed} 30 large+second+tie
      - tie-mirrored: random.cpp {seed} 30 large+first+tie
      - tie-equal-pots: random.cpp {seed} 99 equal+brim+large
      - tie-largest: {in: 100 100 100}
      - tie-large: random.cpp {seed} 100 large+second+tie
      - tie-large: random.cpp {seed} 100 large+first+tie
      - tie-random: random.cpp {seed} 40 large+tie
      - tie-random: random.cpp {seed} 55 large+tie
      - tie-random: random.cpp {seed} 70 large+tie
      - tie-random: random.cpp {seed} 85 large+tie
      # The goal can only be met in one of the pots.
      - goal-in-first: random.cpp {seed} 50 large+first+high+possible
      - goal-in-second: random.cpp {seed} 50 large+second+high+possible
      # The only optimal answer empties one particular pot.
      - drop-first: random.cpp {seed} 60 large+drop1
      - drop-second: random.cpp {seed} 60 large+drop2
      # A pot of 100 litres, full on the way or at the end.
      - full-first: random.cpp {seed} 100 full+first+possible
      - full-second: random.cpp {seed} 100 full+second+possible
      - full-goal-first: random.cpp {seed} 100 full+first+brim
      - full-goal-second: random.cpp {seed} 100 full+second+brim
      - full-then-drained: random.cpp {seed} 100 full+first+unit+possible
      - unit-steps: random.cpp {seed} 90 large+second+unit+possible
      # The deepest searches.
      - longest: {in: 99 100 50}
      - longest-mirrored: {in: 100 99 50}
      - long-full: random.cpp {seed} 100 full+long
      - even-factor: random.cpp {seed} 100 large+even+possible
      - long-large: random.cpp {seed} 99 large+long
      - long-random: random.cpp {seed:1} 100 long
      - long-random: random.cpp {seed:2} 100 long
      - long-random: random.cpp {seed:3} 100 long
      - long-random: random.cpp {seed:4} 100 long
      - long-random: random.cpp {seed:5} 100 long
      # A common factor, which divides C or does not.
      - common-factor: random.cpp {seed} 45 large+odd+possible
      - common-factor-large: random.cpp {seed} 100 large+odd+possible
      - multiple: random.cpp {seed} 80 large+multiple+possible
      - impossible-equal-pots: random.cpp {seed} 100 large+equal+impossible
      - impossible-parity: random.cpp {seed} 100 large+even+impossible
      - impossible-odd-factor: random.cpp {seed} 90 large+odd+impossible
      - impossible-random: random.cpp {seed} 30 impossible
      - impossible-random: random.cpp {seed} 100 impossible
      # Anything that takes a real search.
      - small-random: random.cpp {seed} 12 full+possible
      - small-random: random.cpp {seed} 13 full+possible
      - small-random: random.cpp {seed} 14 full+possible
      - small-random: random.cpp {seed} 15 full+possible
      - medium-random: random.cpp {seed} 19 large+possible
      - medium-random: random.cpp {seed} 22 large+possible
      - medium-random: random.cpp {seed} 26 large+possible
      - medium-random: random.cpp {seed} 33 large+possible
      - medium-random: random.cpp {seed} 36 full+possible
      - large-random: random.cpp {seed:1} 100 large+possible
      - large-random: random.cpp {seed:2} 100 large+possible
      - large-random: random.cpp {seed:3} 100 large+possible
      - large-random: random.cpp {seed:4} 100 large+possible
      - large-random: random.cpp {seed:5} 100 large+possible
      - large-random: random.cpp {seed:6} 100 large+possible
      - large-random: random.cpp {seed:7} 100 large+possible
      - large-random: random.cpp {seed:8} 100 large+possible
