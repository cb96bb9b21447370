name: A fight on a storm-tossed deck
# The party's clumsy fighters meet nimble boarders, on calmer and wilder seas.
rules: [3.5e, unstable_ground]
level: 4
runs: 1500
map:
  grid: |
    ###........###
    #..PP....BB..#
    ...PP.##.BB...
    #............#
    ###........###
sides:
  party:
    start: P
    creatures:
      fighter: { use: fighter }
      cleric: { use: cleric }
      rogue: { use: rogue }
      wizard: { use: wizard }
  boarders:
    start: B
    creatures:
      boarder: { use: skirmisher, level: 2, count: 4 }
sweep:
  environment.ground: [slightly_rolling_deck, rolling_deck, storm_tossed_deck]
variants:
  landlubbers: { sides.boarders.creatures.boarder.dex: 10 }
