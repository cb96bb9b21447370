# fall-lethality.yaml at every level and every 10 ft, so that no height is interpolated.
name: How lethal is a fall? (full grid)
kind: fall
runs: 4000
parts:
  fourth edition:
    rules: 4e
    sweep:
      level: 1..30
      creature.use: [cleric, fighter, paladin, ranger, rogue, warlock, warlord, wizard]
      creature.start_hp: [full, bloodied]
      creature.skills.acrobatics: [untrained, trained]
      feet: 10..500 by 10
  third edition:
    rules: 3.5e
    sweep:
      level: 1..20
      creature.use: [barbarian, cleric, fighter, rogue, wizard]
      creature.start_hp: [full, bloodied]
      creature.skills.acrobatics: [untrained, trained]
      feet: 10..500 by 10
