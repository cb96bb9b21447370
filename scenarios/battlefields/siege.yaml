# Storming a gatehouse. Archers shoot through slits, pikemen jab through a grate, and the only way in is a trapped postern.
name: The gatehouse
rules: 4e
level: 4
runs: 1000
map:
  grid: |
    ..............#######
    ...T..........s..B..#
    .A.......T....#.....#
    .AA...........g.B...#
    .AA....#......g.B...#
    .......#......#.....#
    ....T.........s..B..#
    ..........~~..###p###
    ..........~~.........
  legend:
    T: { cover: true }
    s: { terrain: arrow_slit, facing: west }
    g: { terrain: grate, facing: west }
    "~": { terrain: water, elevation: -5 ft }
    p: { trap: { name: a falling block, bonus: 7, damage: limited low, hit: [{ condition: prone }] }, known_to: garrison }
sides:
  party:
    creatures:
      wizard: { use: wizard }
      ranger: { use: ranger }
      fighter: { use: fighter }
      cleric: { use: cleric }
      paladin: { use: paladin }
  garrison:
    tactics: { hold: true }
    creatures:
      archer: { use: artillery, count: 2, at: [[14, 1], [14, 6]] }
      pikeman: { use: soldier, count: 2, at: [[14, 3], [14, 4]], attacks: { sword: { reach: 2 } } }
      captain: { use: brute }
variants:
  open windows:
    rules.cover.features: false
