# Five stock heroes against five standard monsters of their own level, and of four levels above.
name: The stock party
rules: 4e
runs: 2000
sweep:
  level: [1, 11, 21]
variants:
  four levels above: { sides.monsters.level_offset: 4 }
map:
  grid: |
    ........................
    ........................
    ...........#............
    .A.A................B..B
    ........................
    .A.A.........,,.....B..B
    .............,,.........
    ...A................B...
    ........................
    .........,,....#........
    ........................
    ........................
  legend:
    ",": { terrain: difficult }
sides:
  party:
    creatures:
      wizard: { use: wizard }
      fighter: { use: fighter }
      ranger: { use: ranger }
      rogue: { use: rogue }
      cleric: { use: cleric }
  monsters:
    creatures:
      soldier: { use: soldier }
      artillery: { use: artillery }
      brute: { use: brute }
      controller: { use: controller }
      skirmisher: { use: skirmisher }
