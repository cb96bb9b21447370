# Do the stock heroes fare as the books promise? The report sets each promise beside the measurement.
name: How far can the stock party be trusted?
runs: 3000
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
parts:
  fourth edition:
    rules: 4e
    sweep: { level: [1, 5, 11, 21, 30] }
    variants:
      two levels up: { sides.monsters.level_offset: 2 }
      four levels up: { sides.monsters.level_offset: 4 }
      # Later books raised monsters' damage by about half their level.
      four up with later damage:
        sides.monsters.level_offset: 4
        rules.house.later_damage: { for: monsters, creature: { traits: { later_damage: { damage: level / 2 } } } }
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
  third edition:
    rules: 3.5e
    sweep: { level: [1, 5, 10, 15, 20] }
    variants:
      four monsters:
        sides.monsters.creatures: &four
          brute: { use: brute }
          soldier: { use: soldier }
          artillery: { use: artillery }
          skirmisher: { use: skirmisher }
      # Real monsters have defences that stock ones lack. This one stops half of all spells.
      four that resist spells:
        sides.monsters.creatures: *four
        rules.house.resistance: { for: monsters, creature: { spell_resistance: level + 11 } }
    sides:
      party:
        creatures:
          wizard: { use: wizard }
          fighter: { use: fighter }
          rogue: { use: rogue }
          cleric: { use: cleric }
      monsters:
        creatures:
          brute: { use: brute }
