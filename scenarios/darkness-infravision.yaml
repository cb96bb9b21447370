name: What darkness and infravision are worth
# Two equal bands. Ties of initiative go to the first side, so a large die keeps the fight even in clear light.
rules: [2e, { turn.initiative.die: 100 }]
runs: 10000
sweep:
  environment.light: [clear, twilight, full_moon, no_moon, total_darkness, moderate_fog]
variants:
  infravision: { sides.elves.creatures.elf.senses: [infravision] }
  simple_infravision: { sides.elves.creatures.elf.senses: [infravision], rules.vision.infravision.mode: simple }
parts:
  swords:
    sides:
      elves: { creatures: { elf: &swordsman { count: 4, hero: true, hp: 18, ac: 5, thac0: 17, attacks: { sword: { damage: 1d8 } } } } }
      raiders: { creatures: { raider: *swordsman } }
  bows:
    distance: 100 yd
    sides:
      elves:
        creatures:
          elf: &archer
            <<: *swordsman
            attacks: { bow: { damage: 1d6, strikes: 2, range: [70 yd, 140 yd, 210 yd] } }
      raiders: { creatures: { raider: *archer } }
