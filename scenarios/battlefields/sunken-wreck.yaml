# Divers on held breath search a wreck. A current runs through the broken hull, and silt hangs in the stern.
name: The sunken wreck
rules: 4e
level: 5
runs: 1000
environment: { underwater: true }
map:
  ceiling: 40 ft
  grid: |
    ........cc..........
    ........cc..#####...
    .AA.....cc.#..ss.#..
    .AA.....cc....ssB#..
    .A......cc...|..B#..
    ........cc.#....B#..
    ........cc..##.##...
    ........cc..........
  legend:
    c: { current: { towards: south, speed: 2 squares } }
    s: { concealment: partial }
    "|": { cover: true }
sides:
  divers:
    creatures:
      wizard: { use: wizard }
      fighter: { use: fighter, attacks: { trident: { bonus: 10, damage: 1d8+6, group: spear, basic: true } } }
      warlord: { use: warlord }
      rogue: { use: rogue }
      cleric: { use: cleric }
  sea devils:
    creatures:
      spearman: { use: soldier, count: 2, swim: 6, aquatic: true, attacks: { sword: { group: spear } } }
      harpooner: { use: artillery, swim: 6, aquatic: true, attacks: { bow: { group: crossbow }, fire_pot: null } }
      shark: { use: brute, size: large, swim: 8, aquatic: true, at: [14, 2, 4], attacks: { maul: { group: natural }, crushing_blow: { group: natural } } }
variants:
  water breathing:
    sides.divers.creatures.wizard.breathes_water: true
    sides.divers.creatures.fighter.breathes_water: true
    sides.divers.creatures.warlord.breathes_water: true
    sides.divers.creatures.rogue.breathes_water: true
    sides.divers.creatures.cleric.breathes_water: true
