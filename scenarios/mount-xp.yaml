# What is a mount worth in XP? full/mount-xp-full.yaml has every level and more mounts.
name: What is a mount worth?
kind: mount
rules: 4e
runs: 120
map:
  grid: |
    ..........................
    ..........................
    ............#.............
    .A.A..................B..B
    ..........................
    .A.A..........,,......B..B
    ..............,,..........
    ...A..................B...
    ..........................
    ..........,,....#.........
    ..........................
    ..........................
  legend:
    ",": { terrain: difficult }
sides:
  party:
    creatures:
      wizard: { use: wizard, feats: [mounted_combat] }
      fighter: { use: fighter, feats: [mounted_combat] }
      ranger: { use: ranger, feats: [mounted_combat] }
      rogue: { use: rogue, feats: [mounted_combat] }
      cleric: { use: cleric, feats: [mounted_combat] }
  monsters:
    creatures:
      soldier: { use: soldier }
      artillery: { use: artillery }
      brute: { use: brute }
      controller: { use: controller }
      skirmisher: { use: skirmisher }
parts:
  open:
    mount: { use: warhorse }
    sweep:
      level: [11]
      mount.actions: [shared, independent]
      mount.level_offset: [-5, -2, 2]
  no mounts:
    sweep: { level: [11] }
  extra hero:
    extra: { second fighter: { use: fighter } }
    sweep: { level: [11] }
