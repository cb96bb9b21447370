# mount-xp.yaml with a mount of each kind, and more level gaps.
name: What is a mount worth? (full grid)
kind: mount
rules: 4e
runs: 200

sides:
  party:
    creatures:
      wizard: { use: wizard, feats: [mounted_combat] }
      fighter: { use: fighter, feats: [mounted_combat] }
      ranger: { use: ranger, feats: [mounted_combat] }
      rogue: { use: rogue, feats: [mounted_combat] }
      cleric: { use: cleric, feats: [mounted_combat] }
  # The standard encounter. The ladder adds or removes monsters in this order.
  monsters:
    creatures:
      soldier: { use: soldier }
      artillery: { use: artillery }
      brute: { use: brute }
      controller: { use: controller }
      skirmisher: { use: skirmisher }

mount: { use: warhorse }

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

# No mount is below level 1, so the low levels have parts of their own.
parts:
  open:
    sweep: &levels
      mount.use: [warhorse, dire_wolf, hippogriff, griffon]
      level: 7..30
      mount.actions: [shared, independent]
      mount.level_offset: [-6, -4, -3, -2, 0, 2, 4]
  open at low levels:
    sweep: &low
      mount.use: [warhorse, dire_wolf, hippogriff, griffon]
      level: 1..6
      mount.actions: [shared, independent]
      mount.level: [1, 3, 5, 8]
  confined:
    environment: { indoors: true }
    map: &cellars
      ceiling: 15 ft
      grid: |
        .......####.......
        A.A....####....B.B
        ..................
        A.A...............
        .......####....B.B
        ..A....####.......
        ...............B..
        .......####.......
    sweep: *levels
  confined at low levels:
    environment: { indoors: true }
    map: *cellars
    sweep: *low
  sent in alone:
    mount: { use: warhorse, actions: independent }
    sweep:
      sides.party.tactics.riding: [send_in]
      level: 7..30
      mount.level_offset: [-6, -4, -3, -2, 0, 2, 4]
  no mounts:
    mount: null
    sweep: { level: 1..30 }
  an extra hero:
    mount: null
    extra: { paladin: { use: paladin } }
    runs: 1000
    sweep: { level: 1..30 }
