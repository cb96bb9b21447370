# What is a mount worth in XP? full/mount-xp-full.yaml has every level, and more mounts.
name: What is a mount worth?
kind: mount
rules: 4e
runs: 48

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

# Level 1 has parts of its own, because no mount is below it.
parts:
  open:
    sweep: &levels
      level: [7, 15, 23, 30]
      mount.actions: [shared, independent]
      mount.level_offset: [-6, -3, -2, 2]
  # Fights at level 1 are quick, and vary more.
  open at level 1:
    runs: 200
    sweep: &first
      level: [1]
      mount.actions: [shared, independent]
      mount.level_offset: [0, 2]
  confined:
    environment: { indoors: true }
    map: &cellars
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
  confined at level 1:
    runs: 200
    environment: { indoors: true }
    map: *cellars
    sweep: *first
  flying:
    mount: { use: hippogriff }
    sweep:
      level: [7, 23]
      mount.actions: [shared, independent]
      mount.level_offset: [-2, 2]
  # The riders dismount, and the mounts fight in front of them.
  sent in alone:
    mount: { use: warhorse, actions: independent }
    sweep:
      sides.party.tactics.riding: [send_in]
      level: [7, 23]
      mount.level_offset: [-6, -3, -2, 2]
  no mounts:
    mount: null
    sweep: { level: [1, 15, 30] }
  an extra hero:
    mount: null
    extra: { paladin: { use: paladin } }
    runs: 100
    sweep: { level: [15, 30] }
  an extra hero at level 1:
    mount: null
    extra: { paladin: { use: paladin } }
    runs: 1000
    level: 1
