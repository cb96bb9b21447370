# Close fights for bench/tactics.mjs. Each scales its foes' hit points so that the heroes win about half.
name: Close fights
parts:
  4e skirmish:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.24) } } }]
    level: 1
    sides:
      party:
        creatures: { wizard: { use: wizard }, fighter: { use: fighter }, ranger: { use: ranger }, rogue: { use: rogue }, cleric: { use: cleric } }
      foes:
        level_offset: 3
        creatures: { soldier: { use: soldier }, artillery: { use: artillery }, brute: { use: brute }, controller: { use: controller }, skirmisher: { use: skirmisher } }
  4e brutes:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.8) } } }]
    level: 5
    sides:
      party:
        creatures: { paladin: { use: paladin }, warlord: { use: warlord }, warlock: { use: warlock }, ranger: { use: ranger }, fighter: { use: fighter } }
      foes:
        level_offset: 3
        creatures: { brute: { use: brute, count: 3 }, artillery: { use: artillery, count: 2 } }
  4e solo:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.29) } } }]
    level: 11
    sides:
      party:
        creatures: { wizard: { use: wizard }, fighter: { use: fighter }, ranger: { use: ranger }, rogue: { use: rogue }, cleric: { use: cleric } }
      foes:
        level_offset: 3
        creatures: { brute: { use: brute, rank: solo } }
  4e field:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.55) } } }]
    level: 7
    map: &field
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
      legend: { ',': { terrain: difficult } }
    sides:
      party:
        creatures: { wizard: { use: wizard }, fighter: { use: fighter }, ranger: { use: ranger }, rogue: { use: rogue }, cleric: { use: cleric } }
      foes:
        level_offset: 3
        creatures: { soldier: { use: soldier }, artillery: { use: artillery }, brute: { use: brute }, controller: { use: controller }, skirmisher: { use: skirmisher } }
  4e paragon:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 2.59) } } }]
    level: 15
    map: *field
    sides:
      party:
        creatures: { paladin: { use: paladin }, warlord: { use: warlord }, warlock: { use: warlock }, ranger: { use: ranger }, fighter: { use: fighter } }
      foes:
        level_offset: 2
        creatures: { soldier: { use: soldier }, artillery: { use: artillery }, brute: { use: brute }, controller: { use: controller }, skirmisher: { use: skirmisher } }
  4e horde:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 3.01) } } }]
    level: 3
    map: *field
    sides:
      party:
        creatures: { wizard: { use: wizard }, fighter: { use: fighter }, ranger: { use: ranger }, rogue: { use: rogue }, cleric: { use: cleric } }
      foes:
        level_offset: 2
        creatures: { skirmisher: { use: skirmisher, rank: minion, count: 10 }, controller: { use: controller }, brute: { use: brute, rank: elite } }
  4e doorway:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 4.4) } } }]
    level: 5
    map: &doorway
      grid: |
        .......#..........
        .......#.......B..
        .A.A...#.......B..
        ...A...........B..
        .A.A...#.......B..
        .......#.......B..
        .......#..........
    sides:
      party:
        creatures: { wizard: { use: wizard }, fighter: { use: fighter }, ranger: { use: ranger }, rogue: { use: rogue }, cleric: { use: cleric } }
      foes:
        creatures: { brute: { use: brute, count: 4 }, skirmisher: { use: skirmisher, count: 4 } }
  4e ledge:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.53) } } }]
    level: 3
    map: &ledge
      grid: |
        vvvvvvvvvvvvvvvvvv
        ..................
        .A.A..........B.B.
        ...A....#.....B...
        .A.A..........B.B.
        ..................
        vvvvvvvvvvvvvvvvvv
      legend: { v: { elevation: -30 ft } }
    sides:
      party:
        creatures: { paladin: { use: paladin }, warlord: { use: warlord }, warlock: { use: warlock }, ranger: { use: ranger }, fighter: { use: fighter } }
      foes:
        level_offset: 3
        creatures: { soldier: { use: soldier, count: 2 }, lurker: { use: lurker, count: 2 }, controller: { use: controller } }
  4e riders:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 2.13) } } }]
    level: 5
    map: &plain
      grid: |
        ....................................
        ....................................
        ....................................
        ....................................
        ..A.A..........................B.B..
        ..A.A..........................B.B..
        ....................................
        ....................................
        ....................................
        ....................................
    sides:
      party:
        creatures: { fighter: { use: fighter, feats: mounted_combat, mount: { use: warhorse } }, ranger: { use: ranger, feats: mounted_combat, mount: { use: riding_horse } }, paladin: { use: paladin, feats: mounted_combat, mount: { use: warhorse } }, cleric: { use: cleric } }
      foes:
        level_offset: 3
        creatures: { soldier: { use: soldier, count: 2 }, brute: { use: brute }, artillery: { use: artillery } }
  4e fliers:
    rules: [4e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 3.02) } } }]
    level: 8
    map: *plain
    sides:
      party:
        creatures: { ranger: { use: ranger, feats: mounted_combat, mount: { use: hippogriff } }, wizard: { use: wizard }, fighter: { use: fighter }, warlord: { use: warlord } }
      foes:
        level_offset: 2
        creatures: { artillery: { use: artillery, count: 2 }, skirmisher: { use: skirmisher, count: 2 } }
  35e skirmish:
    rules: [3.5e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 0.95) } } }]
    level: 4
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: 1
        creatures: { brute: { use: brute }, soldier: { use: soldier }, artillery: { use: artillery }, controller: { use: controller } }
  35e novices:
    rules: [3.5e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 0.8) } } }]
    level: 1
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: 1
        creatures: { skirmisher: { use: skirmisher, count: 2 }, brute: { use: brute } }
  35e veterans:
    rules: [3.5e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 2.55) } } }]
    level: 11
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard }, barbarian: { use: barbarian } }
      foes:
        level_offset: 2
        creatures: { brute: { use: brute, count: 2 }, controller: { use: controller }, lurker: { use: lurker } }
  35e field:
    rules: [3.5e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 3.63) } } }]
    level: 7
    map: *field
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        creatures: { soldier: { use: soldier }, artillery: { use: artillery }, brute: { use: brute }, controller: { use: controller } }
  35e solo:
    rules: [3.5e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 3) } } }]
    level: 9
    map: *field
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: 4
        creatures: { brute: { use: brute, rank: solo } }
  35e doorway:
    rules: [3.5e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 3.35) } } }]
    level: 5
    map: *doorway
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: -1
        creatures: { brute: { use: brute, count: 4 }, skirmisher: { use: skirmisher, count: 3 } }
  35e riders:
    rules: [3.5e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 3.18) } } }]
    level: 5
    map: *plain
    sides:
      party:
        creatures: { fighter: { use: fighter, feats: mounted_combat, mount: { use: warhorse } }, rogue: { use: rogue, feats: mounted_combat, mount: { use: warhorse } }, cleric: { use: cleric }, barbarian: { use: barbarian } }
      foes:
        creatures: { soldier: { use: soldier, count: 2 }, artillery: { use: artillery }, brute: { use: brute } }
  2e skirmish:
    rules: [2e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.38) } } }]
    level: 3
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        creatures: { brute: { use: brute, count: 2 }, soldier: { use: soldier, count: 2 }, artillery: { use: artillery } }
  2e veterans:
    rules: [2e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.59) } } }]
    level: 9
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard }, ranger: { use: ranger } }
      foes:
        creatures: { brute: { use: brute, count: 2 }, soldier: { use: soldier, count: 2 }, controller: { use: controller }, lurker: { use: lurker } }
  2e field:
    rules: [2e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 2.44) } } }]
    level: 5
    map: *field
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        creatures: { soldier: { use: soldier }, artillery: { use: artillery }, brute: { use: brute }, controller: { use: controller }, skirmisher: { use: skirmisher } }
  2e doorway:
    rules: [2e, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 2.3) } } }]
    level: 4
    map: *doorway
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: -1
        creatures: { brute: { use: brute, count: 4 }, skirmisher: { use: skirmisher, count: 4 } }
  hdd skirmish:
    rules: [hdd, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.45) } } }]
    level: 3
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: 1
        creatures: { brute: { use: brute }, soldier: { use: soldier }, artillery: { use: artillery }, controller: { use: controller } }
  hdd veterans:
    rules: [hdd, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.99) } } }]
    level: 12
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: 1
        creatures: { brute: { use: brute, count: 2 }, lurker: { use: lurker }, controller: { use: controller } }
  hdd field:
    rules: [hdd, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 2.01) } } }]
    level: 6
    map: *field
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: 1
        creatures: { soldier: { use: soldier }, artillery: { use: artillery }, brute: { use: brute }, controller: { use: controller } }
  hdd ledge:
    rules: [hdd, { house.scale: { for: { side: foes, rank: [standard, elite, solo] }, creature: { hp: ceil(hp * 1.93) } } }]
    level: 4
    map: *ledge
    sides:
      party:
        creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } }
      foes:
        level_offset: 1
        creatures: { soldier: { use: soldier, count: 2 }, lurker: { use: lurker }, skirmisher: { use: skirmisher } }
