# What is a mount worth in XP? full/mount-xp-full.yaml has more mounts and level gaps.
name: What is a mount worth?
kind: mount
rules: 4e
runs: 32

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
    .A.A................B..B
    ........................
    .A.A................B..B
    ........................
    ...A................B...
    ........................

parts:
  # Each mount at its own usual level, as a party would buy it.
  # Fights at low levels are quick, and vary more.
  first level:
    runs: 320
    sweep: { level: [1] }
    variants: &mounts
      warhorse on its own: { mount.actions: independent }
      hippogriff: { mount.use: hippogriff }
      hippogriff on its own: { mount.use: hippogriff, mount.actions: independent }
  low levels:
    runs: 80
    sweep: { level: 2..8 }
    variants: *mounts
  higher levels:
    sweep: { level: 9..30 }
    variants: *mounts
  # A warhorse made stronger or weaker, on each side of the level below which the book charges nothing.
  level gaps:
    mount: { use: warhorse, actions: independent, level_offset: -6 }
    runs: 64
    sweep: { level: [7, 15] }
    variants:
      3 below: { mount.level_offset: -3 }
      2 below: { mount.level_offset: -2 }
      2 above: { mount.level_offset: 2 }
  confined:
    environment: { indoors: true }
    map:
      grid: |
        .......####.......
        A.A....####....B.B
        ..................
        A.A...............
        .......####....B.B
        ..A....####.......
        ...............B..
        .......####.......
    runs: 80
    sweep: { level: [3, 7] }
    variants:
      warhorse on its own: { mount.actions: independent }
  # The riders dismount, and the mounts fight in front of them.
  sent in alone:
    mount: { use: warhorse, actions: independent }
    runs: 80
    sweep:
      sides.party.tactics.riding: [send_in]
      level: [3, 7]
  no mounts:
    mount: null
    level: 3
  # A standard monster of each role joins the party. Each should offset about one enemy.
  allied monsters:
    mount: null
    extra:
      allied soldier: { use: soldier }
      allied artillery: { use: artillery }
      allied brute: { use: brute }
      allied controller: { use: controller }
      allied skirmisher: { use: skirmisher }
    runs: 120
    sweep: { level: [3, 9, 21] }
  # One ally moves the answer a fifth as far as five do, so this takes more trials.
  an extra hero:
    mount: null
    extra: { paladin: { use: paladin } }
    runs: 600
    level: 3
