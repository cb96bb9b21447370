# The standard suite of Perilous. A pilot chose its monsters to make close fights.
name: The impact of dunya on 3.5e
runs: 300
rules:
  - 3.5e
variants:
  with:
    rules:
      - 3.5e
      - injury
      - dunya
parts:
  level 1, a mixed group:
    seed: "1 level 1, a mixed group"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 1 }, artillery 2: { use: artillery, level: 1 }, soldier 3: { use: soldier, level: 1 }, skirmisher 4: { use: skirmisher, level: 1 } } } }
  level 1, brutes:
    seed: "1 level 1, brutes"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 2 }, brute 2: { use: brute, level: 1 }, brute 3: { use: brute, level: 1 }, brute 4: { use: brute, level: 1 } } } }
  level 1, soldiers:
    seed: "1 level 1, soldiers"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { soldier 1: { use: soldier, level: 2 }, soldier 2: { use: soldier, level: 1 }, soldier 3: { use: soldier, level: 1 }, soldier 4: { use: soldier, level: 1 } } } }
  level 1, skirmishers:
    seed: "1 level 1, skirmishers"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 2 }, skirmisher 2: { use: skirmisher, level: 1 }, skirmisher 3: { use: skirmisher, level: 1 }, skirmisher 4: { use: skirmisher, level: 1 } } } }
  level 1, lurkers:
    seed: "1 level 1, lurkers"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { lurker 1: { use: lurker, level: 2 }, lurker 2: { use: lurker, level: 1 }, lurker 3: { use: lurker, level: 1 }, lurker 4: { use: lurker, level: 1 } } } }
  level 1, archers:
    seed: "1 level 1, archers"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { artillery 1: { use: artillery, level: 2 }, artillery 2: { use: artillery, level: 1 }, artillery 3: { use: artillery, level: 1 }, artillery 4: { use: artillery, level: 1 } } } }
  level 1, casters:
    seed: "1 level 1, casters"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { controller 1: { use: controller, level: 2 }, controller 2: { use: controller, level: 1 }, controller 3: { use: controller, level: 1 }, controller 4: { use: controller, level: 1 } } } }
  level 1, a mob:
    seed: "1 level 1, a mob"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 1 }, brute 2: { use: brute, level: 1 }, skirmisher 3: { use: skirmisher, level: 1 }, brute 4: { use: brute, level: 1 }, skirmisher 5: { use: skirmisher, level: 1 } } } }
  level 1, a solo:
    seed: "1 level 1, a solo"
    level: 1
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 4 } } } }
  level 1, a mounted fight:
    seed: "1 level 1, a mounted fight"
    level: 1
    map: { grid: "................\n................\n.AA..........BB.\n.AA..........BB.\n.AA..........BB.\n................\n................\n................\n" }
    sides: { party: { creatures: { fighter: { use: fighter, mount: { use: warhorse, level_offset: 0, size: large } }, cleric: { use: cleric, mount: { use: warhorse, level_offset: 0, size: large } }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 2 }, artillery 2: { use: artillery, level: 2 }, soldier 3: { use: soldier, level: 2 }, skirmisher 4: { use: skirmisher, level: 2 } } } }
  level 1, a ledge:
    seed: "1 level 1, a ledge"
    level: 1
    map: { grid: "vvvvvvvvvv\nvvvvvvvvvv\n.AA....BB.\n.AA....BB.\n..........\nvvvvvvvvvv\nvvvvvvvvvv\n", legend: { v: { elevation: -30 ft } } }
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 1, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 2: { use: soldier, level: 1, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } } } } }
  level 1, a full day:
    kind: day
    seed: "1 level 1, a full day"
    level: 1
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } } }
    rest_between: short
    steps: { morning: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 1 }, artillery 2: { use: artillery, level: 1 }, soldier 3: { use: soldier, level: 1 } } } } }, pit: { fall: { feet: 10 }, victims: 1 }, noon: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 1 }, artillery 2: { use: artillery, level: 1 }, soldier 3: { use: soldier, level: 1 } } } } }, evening: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 1 }, artillery 2: { use: artillery, level: 1 }, soldier 3: { use: soldier, level: 1 } } } } } }
  level 5, a mixed group:
    seed: "1 level 5, a mixed group"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 5 }, artillery 2: { use: artillery, level: 5 }, soldier 3: { use: soldier, level: 5 }, skirmisher 4: { use: skirmisher, level: 4 } } } }
  level 5, brutes:
    seed: "1 level 5, brutes"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 5 }, brute 2: { use: brute, level: 5 }, brute 3: { use: brute, level: 4 }, brute 4: { use: brute, level: 4 } } } }
  level 5, soldiers:
    seed: "1 level 5, soldiers"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { soldier 1: { use: soldier, level: 6 }, soldier 2: { use: soldier, level: 5 }, soldier 3: { use: soldier, level: 5 }, soldier 4: { use: soldier, level: 5 } } } }
  level 5, skirmishers:
    seed: "1 level 5, skirmishers"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 5 }, skirmisher 2: { use: skirmisher, level: 5 }, skirmisher 3: { use: skirmisher, level: 5 }, skirmisher 4: { use: skirmisher, level: 5 } } } }
  level 5, lurkers:
    seed: "1 level 5, lurkers"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { lurker 1: { use: lurker, level: 5 }, lurker 2: { use: lurker, level: 5 }, lurker 3: { use: lurker, level: 4 }, lurker 4: { use: lurker, level: 4 } } } }
  level 5, archers:
    seed: "1 level 5, archers"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { artillery 1: { use: artillery, level: 5 }, artillery 2: { use: artillery, level: 5 }, artillery 3: { use: artillery, level: 5 }, artillery 4: { use: artillery, level: 4 } } } }
  level 5, casters:
    seed: "1 level 5, casters"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { controller 1: { use: controller, level: 6 }, controller 2: { use: controller, level: 6 }, controller 3: { use: controller, level: 5 }, controller 4: { use: controller, level: 5 } } } }
  level 5, a mob:
    seed: "1 level 5, a mob"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 2 }, brute 2: { use: brute, level: 2 }, skirmisher 3: { use: skirmisher, level: 2 }, brute 4: { use: brute, level: 2 }, skirmisher 5: { use: skirmisher, level: 2 }, brute 6: { use: brute, level: 1 }, skirmisher 7: { use: skirmisher, level: 1 }, brute 8: { use: brute, level: 1 }, skirmisher 9: { use: skirmisher, level: 1 }, brute 10: { use: brute, level: 1 }, skirmisher 11: { use: skirmisher, level: 1 }, brute 12: { use: brute, level: 1 }, skirmisher 13: { use: skirmisher, level: 1 }, brute 14: { use: brute, level: 1 }, skirmisher 15: { use: skirmisher, level: 1 }, brute 16: { use: brute, level: 1 } } } }
  level 5, a solo:
    seed: "1 level 5, a solo"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 8 } } } }
  level 5, a mounted fight:
    seed: "1 level 5, a mounted fight"
    level: 5
    map: { grid: "................\n................\n.AA..........BB.\n.AA..........BB.\n.AA..........BB.\n................\n................\n................\n" }
    sides: { party: { creatures: { barbarian: { use: barbarian, mount: { use: warhorse, level_offset: 0, size: large } }, paladin: { use: paladin, mount: { use: warhorse, level_offset: 0, size: large } }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 7 }, artillery 2: { use: artillery, level: 7 }, soldier 3: { use: soldier, level: 7 }, skirmisher 4: { use: skirmisher, level: 7 } } } }
  level 5, a ledge:
    seed: "1 level 5, a ledge"
    level: 5
    map: { grid: "vvvvvvvvvv\nvvvvvvvvvv\n.AA....BB.\n.AA....BB.\n..........\nvvvvvvvvvv\nvvvvvvvvvv\n", legend: { v: { elevation: -40 ft } } }
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 5, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 2: { use: soldier, level: 5, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 3: { use: brute, level: 4, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 4: { use: soldier, level: 4, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } } } } }
  level 5, a full day:
    kind: day
    seed: "1 level 5, a full day"
    level: 5
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } } }
    rest_between: short
    steps: { morning: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 4 }, artillery 2: { use: artillery, level: 4 }, soldier 3: { use: soldier, level: 4 }, skirmisher 4: { use: skirmisher, level: 3 } } } } }, pit: { fall: { feet: 20 }, victims: 1 }, noon: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 4 }, artillery 2: { use: artillery, level: 4 }, soldier 3: { use: soldier, level: 4 }, skirmisher 4: { use: skirmisher, level: 3 } } } } }, evening: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 4 }, artillery 2: { use: artillery, level: 4 }, soldier 3: { use: soldier, level: 4 }, skirmisher 4: { use: skirmisher, level: 3 } } } } } }
  level 9, a mixed group:
    seed: "1 level 9, a mixed group"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 9 }, artillery 2: { use: artillery, level: 9 }, soldier 3: { use: soldier, level: 9 }, skirmisher 4: { use: skirmisher, level: 8 } } } }
  level 9, brutes:
    seed: "1 level 9, brutes"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 8 }, brute 2: { use: brute, level: 8 }, brute 3: { use: brute, level: 8 }, brute 4: { use: brute, level: 7 } } } }
  level 9, soldiers:
    seed: "1 level 9, soldiers"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { soldier 1: { use: soldier, level: 10 }, soldier 2: { use: soldier, level: 9 }, soldier 3: { use: soldier, level: 9 }, soldier 4: { use: soldier, level: 9 } } } }
  level 9, skirmishers:
    seed: "1 level 9, skirmishers"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 9 }, skirmisher 2: { use: skirmisher, level: 9 }, skirmisher 3: { use: skirmisher, level: 8 }, skirmisher 4: { use: skirmisher, level: 8 } } } }
  level 9, lurkers:
    seed: "1 level 9, lurkers"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { lurker 1: { use: lurker, level: 8 }, lurker 2: { use: lurker, level: 8 }, lurker 3: { use: lurker, level: 8 }, lurker 4: { use: lurker, level: 8 } } } }
  level 9, archers:
    seed: "1 level 9, archers"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { artillery 1: { use: artillery, level: 9 }, artillery 2: { use: artillery, level: 9 }, artillery 3: { use: artillery, level: 9 }, artillery 4: { use: artillery, level: 8 } } } }
  level 9, casters:
    seed: "1 level 9, casters"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { controller 1: { use: controller, level: 10 }, controller 2: { use: controller, level: 10 }, controller 3: { use: controller, level: 10 }, controller 4: { use: controller, level: 10 } } } }
  level 9, a mob:
    seed: "1 level 9, a mob"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 5 }, brute 2: { use: brute, level: 4 }, skirmisher 3: { use: skirmisher, level: 4 }, brute 4: { use: brute, level: 4 }, skirmisher 5: { use: skirmisher, level: 4 }, brute 6: { use: brute, level: 4 }, skirmisher 7: { use: skirmisher, level: 4 }, brute 8: { use: brute, level: 4 }, skirmisher 9: { use: skirmisher, level: 4 }, brute 10: { use: brute, level: 4 }, skirmisher 11: { use: skirmisher, level: 4 }, brute 12: { use: brute, level: 4 }, skirmisher 13: { use: skirmisher, level: 4 }, brute 14: { use: brute, level: 4 }, skirmisher 15: { use: skirmisher, level: 4 }, brute 16: { use: brute, level: 4 } } } }
  level 9, a solo:
    seed: "1 level 9, a solo"
    level: 9
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 14 } } } }
  level 9, a mounted fight:
    seed: "1 level 9, a mounted fight"
    level: 9
    map: { grid: "................\n................\n.AA..........BB.\n.AA..........BB.\n.AA..........BB.\n................\n................\n................\n" }
    sides: { party: { creatures: { fighter: { use: fighter, count: 2, mount: { use: warhorse, level_offset: 0, size: large } }, rogue: { use: rogue, mount: { use: warhorse, level_offset: 0, size: large } }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 12 }, artillery 2: { use: artillery, level: 12 }, soldier 3: { use: soldier, level: 12 }, skirmisher 4: { use: skirmisher, level: 12 }, brute 5: { use: brute, level: 6 } } } }
  level 9, a ledge:
    seed: "1 level 9, a ledge"
    level: 9
    map: { grid: "vvvvvvvvvv\nvvvvvvvvvv\n.AA....BB.\n.AA....BB.\n..........\nvvvvvvvvvv\nvvvvvvvvvv\n", legend: { v: { elevation: -50 ft } } }
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 2: { use: soldier, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 3: { use: brute, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 4: { use: soldier, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 5: { use: brute, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 6: { use: soldier, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 7: { use: brute, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 8: { use: soldier, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 9: { use: brute, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 10: { use: soldier, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 11: { use: brute, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 12: { use: soldier, level: 12, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } } } } }
  level 9, a full day:
    kind: day
    seed: "1 level 9, a full day"
    level: 9
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } } }
    rest_between: short
    steps: { morning: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 8 }, artillery 2: { use: artillery, level: 7 }, soldier 3: { use: soldier, level: 7 }, skirmisher 4: { use: skirmisher, level: 7 } } } } }, pit: { fall: { feet: 30 }, victims: 1 }, noon: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 8 }, artillery 2: { use: artillery, level: 7 }, soldier 3: { use: soldier, level: 7 }, skirmisher 4: { use: skirmisher, level: 7 } } } } }, evening: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 8 }, artillery 2: { use: artillery, level: 7 }, soldier 3: { use: soldier, level: 7 }, skirmisher 4: { use: skirmisher, level: 7 } } } } } }
  level 12, a mixed group:
    seed: "1 level 12, a mixed group"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 13 }, artillery 2: { use: artillery, level: 13 }, soldier 3: { use: soldier, level: 13 }, skirmisher 4: { use: skirmisher, level: 12 } } } }
  level 12, brutes:
    seed: "1 level 12, brutes"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 14 }, brute 2: { use: brute, level: 14 }, brute 3: { use: brute, level: 14 }, brute 4: { use: brute, level: 14 } } } }
  level 12, soldiers:
    seed: "1 level 12, soldiers"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { soldier 1: { use: soldier, level: 14 }, soldier 2: { use: soldier, level: 13 }, soldier 3: { use: soldier, level: 13 }, soldier 4: { use: soldier, level: 13 } } } }
  level 12, skirmishers:
    seed: "1 level 12, skirmishers"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 14 }, skirmisher 2: { use: skirmisher, level: 14 }, skirmisher 3: { use: skirmisher, level: 13 }, skirmisher 4: { use: skirmisher, level: 13 } } } }
  level 12, lurkers:
    seed: "1 level 12, lurkers"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { lurker 1: { use: lurker, level: 14 }, lurker 2: { use: lurker, level: 14 }, lurker 3: { use: lurker, level: 14 }, lurker 4: { use: lurker, level: 14 } } } }
  level 12, archers:
    seed: "1 level 12, archers"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { artillery 1: { use: artillery, level: 14 }, artillery 2: { use: artillery, level: 14 }, artillery 3: { use: artillery, level: 14 }, artillery 4: { use: artillery, level: 13 } } } }
  level 12, casters:
    seed: "1 level 12, casters"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { controller 1: { use: controller, level: 15 }, controller 2: { use: controller, level: 15 }, controller 3: { use: controller, level: 15 }, controller 4: { use: controller, level: 14 } } } }
  level 12, a mob:
    seed: "1 level 12, a mob"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 8 }, brute 2: { use: brute, level: 7 }, skirmisher 3: { use: skirmisher, level: 7 }, brute 4: { use: brute, level: 7 }, skirmisher 5: { use: skirmisher, level: 7 }, brute 6: { use: brute, level: 7 }, skirmisher 7: { use: skirmisher, level: 7 }, brute 8: { use: brute, level: 7 }, skirmisher 9: { use: skirmisher, level: 7 }, brute 10: { use: brute, level: 7 }, skirmisher 11: { use: skirmisher, level: 7 }, brute 12: { use: brute, level: 7 }, skirmisher 13: { use: skirmisher, level: 7 }, brute 14: { use: brute, level: 7 }, skirmisher 15: { use: skirmisher, level: 7 }, brute 16: { use: brute, level: 7 } } } }
  level 12, a solo:
    seed: "1 level 12, a solo"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 17 } } } }
  level 12, a mounted fight:
    seed: "1 level 12, a mounted fight"
    level: 12
    map: { grid: "................\n................\n.AA..........BB.\n.AA..........BB.\n.AA..........BB.\n................\n................\n................\n" }
    sides: { party: { creatures: { fighter: { use: fighter, mount: { use: warhorse, level_offset: 0, size: large } }, cleric: { use: cleric, mount: { use: warhorse, level_offset: 0, size: large } }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 15 }, soldier 3: { use: soldier, level: 14 }, skirmisher 4: { use: skirmisher, level: 14 } } } }
  level 12, a ledge:
    seed: "1 level 12, a ledge"
    level: 12
    map: { grid: "vvvvvvvvvv\nvvvvvvvvvv\n.AA....BB.\n.AA....BB.\n..........\nvvvvvvvvvv\nvvvvvvvvvv\n", legend: { v: { elevation: -50 ft } } }
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 2: { use: soldier, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 3: { use: brute, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 4: { use: soldier, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 5: { use: brute, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 6: { use: soldier, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 7: { use: brute, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 8: { use: soldier, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 9: { use: brute, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 10: { use: soldier, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 11: { use: brute, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 12: { use: soldier, level: 15, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } } } } }
  level 12, a full day:
    kind: day
    seed: "1 level 12, a full day"
    level: 12
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } } }
    rest_between: short
    steps: { morning: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 12 }, artillery 2: { use: artillery, level: 11 }, soldier 3: { use: soldier, level: 11 }, skirmisher 4: { use: skirmisher, level: 11 } } } } }, pit: { fall: { feet: 30 }, victims: 1 }, noon: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 12 }, artillery 2: { use: artillery, level: 11 }, soldier 3: { use: soldier, level: 11 }, skirmisher 4: { use: skirmisher, level: 11 } } } } }, evening: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 12 }, artillery 2: { use: artillery, level: 11 }, soldier 3: { use: soldier, level: 11 }, skirmisher 4: { use: skirmisher, level: 11 } } } } } }
  level 16, a mixed group:
    seed: "1 level 16, a mixed group"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 17 }, artillery 2: { use: artillery, level: 17 }, soldier 3: { use: soldier, level: 17 }, skirmisher 4: { use: skirmisher, level: 16 } } } }
  level 16, brutes:
    seed: "1 level 16, brutes"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 15 }, brute 2: { use: brute, level: 15 }, brute 3: { use: brute, level: 15 }, brute 4: { use: brute, level: 15 } } } }
  level 16, soldiers:
    seed: "1 level 16, soldiers"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { soldier 1: { use: soldier, level: 16 }, soldier 2: { use: soldier, level: 15 }, soldier 3: { use: soldier, level: 15 }, soldier 4: { use: soldier, level: 15 } } } }
  level 16, skirmishers:
    seed: "1 level 16, skirmishers"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 17 }, skirmisher 2: { use: skirmisher, level: 17 }, skirmisher 3: { use: skirmisher, level: 16 }, skirmisher 4: { use: skirmisher, level: 16 } } } }
  level 16, lurkers:
    seed: "1 level 16, lurkers"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { lurker 1: { use: lurker, level: 16 }, lurker 2: { use: lurker, level: 16 }, lurker 3: { use: lurker, level: 16 }, lurker 4: { use: lurker, level: 16 } } } }
  level 16, archers:
    seed: "1 level 16, archers"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { artillery 1: { use: artillery, level: 16 }, artillery 2: { use: artillery, level: 16 }, artillery 3: { use: artillery, level: 16 }, artillery 4: { use: artillery, level: 15 } } } }
  level 16, casters:
    seed: "1 level 16, casters"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { controller 1: { use: controller, level: 18 }, controller 2: { use: controller, level: 18 }, controller 3: { use: controller, level: 18 }, controller 4: { use: controller, level: 17 } } } }
  level 16, a mob:
    seed: "1 level 16, a mob"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 8 }, brute 2: { use: brute, level: 8 }, skirmisher 3: { use: skirmisher, level: 8 }, brute 4: { use: brute, level: 8 }, skirmisher 5: { use: skirmisher, level: 8 }, brute 6: { use: brute, level: 8 }, skirmisher 7: { use: skirmisher, level: 8 }, brute 8: { use: brute, level: 8 }, skirmisher 9: { use: skirmisher, level: 8 }, brute 10: { use: brute, level: 7 }, skirmisher 11: { use: skirmisher, level: 7 }, brute 12: { use: brute, level: 7 }, skirmisher 13: { use: skirmisher, level: 7 }, brute 14: { use: brute, level: 7 }, skirmisher 15: { use: skirmisher, level: 7 }, brute 16: { use: brute, level: 7 } } } }
  level 16, a solo:
    seed: "1 level 16, a solo"
    level: 16
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 21 } } } }
  level 16, a mounted fight:
    seed: "1 level 16, a mounted fight"
    level: 16
    map: { grid: "................\n................\n.AA..........BB.\n.AA..........BB.\n.AA..........BB.\n................\n................\n................\n" }
    sides: { party: { creatures: { barbarian: { use: barbarian, mount: { use: warhorse, level_offset: 0, size: large } }, paladin: { use: paladin, mount: { use: warhorse, level_offset: 0, size: large } }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 19 }, artillery 2: { use: artillery, level: 19 }, soldier 3: { use: soldier, level: 18 }, skirmisher 4: { use: skirmisher, level: 18 } } } }
  level 16, a ledge:
    seed: "1 level 16, a ledge"
    level: 16
    map: { grid: "vvvvvvvvvv\nvvvvvvvvvv\n.AA....BB.\n.AA....BB.\n..........\nvvvvvvvvvv\nvvvvvvvvvv\n", legend: { v: { elevation: -60 ft } } }
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 16, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 2: { use: soldier, level: 16, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 3: { use: brute, level: 16, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 4: { use: soldier, level: 16, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } } } } }
  level 16, a full day:
    kind: day
    seed: "1 level 16, a full day"
    level: 16
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } } }
    rest_between: short
    steps: { morning: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 14 }, soldier 3: { use: soldier, level: 14 }, skirmisher 4: { use: skirmisher, level: 14 } } } } }, pit: { fall: { feet: 40 }, victims: 1 }, noon: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 14 }, soldier 3: { use: soldier, level: 14 }, skirmisher 4: { use: skirmisher, level: 14 } } } } }, evening: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 14 }, soldier 3: { use: soldier, level: 14 }, skirmisher 4: { use: skirmisher, level: 14 } } } } } }
  level 20, a mixed group:
    seed: "1 level 20, a mixed group"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 18 }, artillery 2: { use: artillery, level: 18 }, soldier 3: { use: soldier, level: 18 }, skirmisher 4: { use: skirmisher, level: 17 } } } }
  level 20, brutes:
    seed: "1 level 20, brutes"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 17 }, brute 2: { use: brute, level: 17 }, brute 3: { use: brute, level: 17 }, brute 4: { use: brute, level: 17 } } } }
  level 20, soldiers:
    seed: "1 level 20, soldiers"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { soldier 1: { use: soldier, level: 21 }, soldier 2: { use: soldier, level: 20 }, soldier 3: { use: soldier, level: 20 }, soldier 4: { use: soldier, level: 20 } } } }
  level 20, skirmishers:
    seed: "1 level 20, skirmishers"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 18 }, skirmisher 2: { use: skirmisher, level: 18 }, skirmisher 3: { use: skirmisher, level: 17 }, skirmisher 4: { use: skirmisher, level: 17 } } } }
  level 20, lurkers:
    seed: "1 level 20, lurkers"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { lurker 1: { use: lurker, level: 17 }, lurker 2: { use: lurker, level: 17 }, lurker 3: { use: lurker, level: 17 }, lurker 4: { use: lurker, level: 17 } } } }
  level 20, archers:
    seed: "1 level 20, archers"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { artillery 1: { use: artillery, level: 20 }, artillery 2: { use: artillery, level: 20 }, artillery 3: { use: artillery, level: 20 }, artillery 4: { use: artillery, level: 19 } } } }
  level 20, casters:
    seed: "1 level 20, casters"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 2 }, rogue: { use: rogue }, paladin: { use: paladin } } }, foes: { creatures: { controller 1: { use: controller, level: 21 }, controller 2: { use: controller, level: 21 }, controller 3: { use: controller, level: 21 }, controller 4: { use: controller, level: 20 } } } }
  level 20, a mob:
    seed: "1 level 20, a mob"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { skirmisher 1: { use: skirmisher, level: 12 }, brute 2: { use: brute, level: 12 }, skirmisher 3: { use: skirmisher, level: 12 }, brute 4: { use: brute, level: 12 }, skirmisher 5: { use: skirmisher, level: 12 }, brute 6: { use: brute, level: 12 }, skirmisher 7: { use: skirmisher, level: 12 }, brute 8: { use: brute, level: 12 }, skirmisher 9: { use: skirmisher, level: 12 }, brute 10: { use: brute, level: 11 }, skirmisher 11: { use: skirmisher, level: 11 }, brute 12: { use: brute, level: 11 }, skirmisher 13: { use: skirmisher, level: 11 }, brute 14: { use: brute, level: 11 }, skirmisher 15: { use: skirmisher, level: 11 }, brute 16: { use: brute, level: 11 } } } }
  level 20, a solo:
    seed: "1 level 20, a solo"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } }, foes: { creatures: { brute 1: { use: brute, level: 28 } } } }
  level 20, a mounted fight:
    seed: "1 level 20, a mounted fight"
    level: 20
    map: { grid: "................\n................\n.AA..........BB.\n.AA..........BB.\n.AA..........BB.\n................\n................\n................\n" }
    sides: { party: { creatures: { fighter: { use: fighter, count: 2, mount: { use: warhorse, level_offset: 0, size: large } }, rogue: { use: rogue, mount: { use: warhorse, level_offset: 0, size: large } }, paladin: { use: paladin } } }, foes: { creatures: { brute 1: { use: brute, level: 18 }, artillery 2: { use: artillery, level: 18 }, soldier 3: { use: soldier, level: 17 }, skirmisher 4: { use: skirmisher, level: 17 } } } }
  level 20, a ledge:
    seed: "1 level 20, a ledge"
    level: 20
    map: { grid: "vvvvvvvvvv\nvvvvvvvvvv\n.AA....BB.\n.AA....BB.\n..........\nvvvvvvvvvv\nvvvvvvvvvv\n", legend: { v: { elevation: -70 ft } } }
    sides: { party: { creatures: { fighter: { use: fighter }, cleric: { use: cleric }, rogue: { use: rogue }, wizard: { use: wizard } } }, foes: { creatures: { brute 1: { use: brute, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 2: { use: soldier, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 3: { use: brute, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 4: { use: soldier, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 5: { use: brute, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 6: { use: soldier, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 7: { use: brute, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 8: { use: soldier, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 9: { use: brute, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 10: { use: soldier, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, brute 11: { use: brute, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } }, soldier 12: { use: soldier, level: 23, traits: { shove: { when: hit, if: melee, effects: { push: 10 ft } } } } } } }
  level 20, a full day:
    kind: day
    seed: "1 level 20, a full day"
    level: 20
    sides: { party: { creatures: { barbarian: { use: barbarian }, paladin: { use: paladin }, ranger: { use: ranger }, druid: { use: druid } } } }
    rest_between: short
    steps: { morning: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 18 }, artillery 2: { use: artillery, level: 17 }, soldier 3: { use: soldier, level: 17 }, skirmisher 4: { use: skirmisher, level: 17 } } } } }, pit: { fall: { feet: 50 }, victims: 1 }, noon: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 18 }, artillery 2: { use: artillery, level: 17 }, soldier 3: { use: soldier, level: 17 }, skirmisher 4: { use: skirmisher, level: 17 } } } } }, evening: { distance: 30 ft, sides: { foes: { creatures: { brute 1: { use: brute, level: 18 }, artillery 2: { use: artillery, level: 17 }, soldier 3: { use: soldier, level: 17 }, skirmisher 4: { use: skirmisher, level: 17 } } } } } }
  level 5, fighters:
    seed: "1 level 5, fighters"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 6 }, artillery 2: { use: artillery, level: 6 }, soldier 3: { use: soldier, level: 5 } } } }
  level 5, barbarians:
    seed: "1 level 5, barbarians"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 6 }, artillery 2: { use: artillery, level: 5 }, soldier 3: { use: soldier, level: 5 } } } }
  level 5, paladins:
    seed: "1 level 5, paladins"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { paladin: { use: paladin, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 5 }, artillery 2: { use: artillery, level: 5 }, soldier 3: { use: soldier, level: 5 } } } }
  level 5, rangers:
    seed: "1 level 5, rangers"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { ranger: { use: ranger, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 5 }, artillery 2: { use: artillery, level: 5 }, soldier 3: { use: soldier, level: 4 } } } }
  level 5, rogues:
    seed: "1 level 5, rogues"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { rogue: { use: rogue, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 4 }, artillery 2: { use: artillery, level: 4 }, soldier 3: { use: soldier, level: 3 } } } }
  level 5, clerics:
    seed: "1 level 5, clerics"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { cleric: { use: cleric, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 7 }, artillery 2: { use: artillery, level: 7 }, soldier 3: { use: soldier, level: 6 } } } }
  level 5, druids:
    seed: "1 level 5, druids"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { druid: { use: druid, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 6 }, artillery 2: { use: artillery, level: 5 }, soldier 3: { use: soldier, level: 5 } } } }
  level 5, wizards:
    seed: "1 level 5, wizards"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { wizard: { use: wizard, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 6 }, artillery 2: { use: artillery, level: 5 }, soldier 3: { use: soldier, level: 5 } } } }
  level 5, sorcerers:
    seed: "1 level 5, sorcerers"
    level: 5
    distance: 30 ft
    sides: { party: { creatures: { sorcerer: { use: sorcerer, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 4 }, artillery 2: { use: artillery, level: 4 }, soldier 3: { use: soldier, level: 3 } } } }
  level 12, fighters:
    seed: "1 level 12, fighters"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 14 }, soldier 3: { use: soldier, level: 14 } } } }
  level 12, barbarians:
    seed: "1 level 12, barbarians"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 15 }, soldier 3: { use: soldier, level: 15 }, skirmisher 4: { use: skirmisher, level: 6 } } } }
  level 12, paladins:
    seed: "1 level 12, paladins"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { paladin: { use: paladin, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 14 }, soldier 3: { use: soldier, level: 14 } } } }
  level 12, rangers:
    seed: "1 level 12, rangers"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { ranger: { use: ranger, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 12 }, artillery 2: { use: artillery, level: 12 }, soldier 3: { use: soldier, level: 11 } } } }
  level 12, rogues:
    seed: "1 level 12, rogues"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { rogue: { use: rogue, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 11 }, artillery 2: { use: artillery, level: 10 }, soldier 3: { use: soldier, level: 10 } } } }
  level 12, clerics:
    seed: "1 level 12, clerics"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { cleric: { use: cleric, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 15 }, soldier 3: { use: soldier, level: 15 }, skirmisher 4: { use: skirmisher, level: 9 } } } }
  level 12, druids:
    seed: "1 level 12, druids"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { druid: { use: druid, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 15 }, artillery 2: { use: artillery, level: 15 }, soldier 3: { use: soldier, level: 15 } } } }
  level 12, wizards:
    seed: "1 level 12, wizards"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { wizard: { use: wizard, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 12 }, artillery 2: { use: artillery, level: 12 }, soldier 3: { use: soldier, level: 12 } } } }
  level 12, sorcerers:
    seed: "1 level 12, sorcerers"
    level: 12
    distance: 30 ft
    sides: { party: { creatures: { sorcerer: { use: sorcerer, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 13 }, artillery 2: { use: artillery, level: 13 }, soldier 3: { use: soldier, level: 12 } } } }
  level 20, fighters:
    seed: "1 level 20, fighters"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { fighter: { use: fighter, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 20 }, artillery 2: { use: artillery, level: 19 }, soldier 3: { use: soldier, level: 19 } } } }
  level 20, barbarians:
    seed: "1 level 20, barbarians"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { barbarian: { use: barbarian, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 23 }, artillery 2: { use: artillery, level: 23 }, soldier 3: { use: soldier, level: 23 }, skirmisher 4: { use: skirmisher, level: 14 } } } }
  level 20, paladins:
    seed: "1 level 20, paladins"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { paladin: { use: paladin, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 21 }, artillery 2: { use: artillery, level: 20 }, soldier 3: { use: soldier, level: 20 } } } }
  level 20, rangers:
    seed: "1 level 20, rangers"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { ranger: { use: ranger, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 17 }, artillery 2: { use: artillery, level: 16 }, soldier 3: { use: soldier, level: 16 } } } }
  level 20, rogues:
    seed: "1 level 20, rogues"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { rogue: { use: rogue, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 16 }, artillery 2: { use: artillery, level: 16 }, soldier 3: { use: soldier, level: 16 } } } }
  level 20, clerics:
    seed: "1 level 20, clerics"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { cleric: { use: cleric, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 21 }, artillery 2: { use: artillery, level: 21 }, soldier 3: { use: soldier, level: 20 } } } }
  level 20, druids:
    seed: "1 level 20, druids"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { druid: { use: druid, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 20 }, artillery 2: { use: artillery, level: 20 }, soldier 3: { use: soldier, level: 20 } } } }
  level 20, wizards:
    seed: "1 level 20, wizards"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { wizard: { use: wizard, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 18 }, artillery 2: { use: artillery, level: 17 }, soldier 3: { use: soldier, level: 17 } } } }
  level 20, sorcerers:
    seed: "1 level 20, sorcerers"
    level: 20
    distance: 30 ft
    sides: { party: { creatures: { sorcerer: { use: sorcerer, count: 3 } } }, foes: { creatures: { brute 1: { use: brute, level: 18 }, artillery 2: { use: artillery, level: 17 }, soldier 3: { use: soldier, level: 17 } } } }
