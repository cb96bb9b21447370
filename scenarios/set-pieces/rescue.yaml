# The party has reached the captive, and must keep her alive while the cult closes in.
name: The rescue
rules: 4e
level: 3
map:
  grid: |
    ................B.
    ..................
    ..A....#........B.
    ..A....#..........
    ..A.............B.
    ..A....#..........
    ................B.
sides:
  party:
    objective: { protect: captive }
    creatures:
      paladin: { use: paladin }
      cleric: { use: cleric }
      ranger: { use: ranger }
      wizard: { use: wizard }
      captive: { hp: 24, ac: 14, fort: 13, ref: 13, will: 13, at: [1, 3] }
  cult:
    surrenders: half_down
    creatures:
      zealot: { use: skirmisher, count: 4 }
      priest: { use: controller }
