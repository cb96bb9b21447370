# Guards in the hall, a second wave that hears the noise, and a chief who comes out once half of his side is down.
name: The lair
rules: 4e
level: 4
map:
  grid: |
    ######################
    #.........#..........#
    A.........#..........#
    A......B.............#
    A......B.............#
    A......B..#..........#
    #.........#..........#
    ######################
sides:
  party:
    objective: { kill: chief }
    flees: half_down
    creatures:
      fighter: { use: fighter }
      cleric: { use: cleric }
      rogue: { use: rogue }
      wizard: { use: wizard }
  gang:
    creatures:
      guard: { use: soldier, count: 3 }
      archer: { use: artillery, count: 2, arrives: 3, at: [[19, 1], [19, 6]] }
      chief: { use: brute, rank: elite, level_offset: 2, arrives: half_down, at: [19, 3] }
