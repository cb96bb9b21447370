# Four heroes hold a bridge for six rounds, against more than they could ever beat.
name: Holding the bridge
rules: 3.5e
level: 5
map:
  grid: |
    ......vvvvvv......BB
    ......vvvvvv......BB
    ...AA.............BB
    ...AA.............BB
    ......vvvvvv......BB
    ......vvvvvv......BB
  legend:
    v: { elevation: -40 ft }
sides:
  party:
    objective: { survive: 6 }
    creatures:
      fighter: { use: fighter }
      paladin: { use: paladin }
      cleric: { use: cleric }
      wizard: { use: wizard }
  horde:
    creatures:
      raider: { use: brute, level: 3, count: 4 }
      archer: { use: artillery, level: 3, count: 2, arrives: 2 }
      champion: { use: soldier, level: 6, count: 3, arrives: 4 }
