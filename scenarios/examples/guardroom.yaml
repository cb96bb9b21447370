# The party must open a door to reach the guards, who can shoot through a window meanwhile.
name: The guardroom
rules: 4e
level: 2
runs: 2000
map:
  grid: |
    A.........
    A.......B.
    A.......B.
    A.........
  walls: [[[5, 0], [5, 3]]]
  windows: [[[5, 3], [5, 4]]]
  doors:
    oak door: { from: [5, 1], to: [5, 2] }
sides:
  party:
    creatures:
      fighter: { use: fighter }
      rogue: { use: rogue }
      cleric: { use: cleric }
      wizard: { use: wizard }
  guards:
    creatures:
      guard: { use: soldier, count: 3 }
      archer: { use: artillery }
