# How lethal is a fall at each level? full/fall-lethality-full.yaml has every level and every 10 ft.
name: How lethal is a fall?
kind: fall
runs: 1500
parts:
  fourth edition:
    rules: 4e
    sweep:
      level: [1, 3, 6, 11, 16, 21, 26, 30]
      creature.use: [cleric, fighter, paladin, ranger, rogue, warlock, warlord, wizard]
      creature.start_hp: [full, bloodied]
      creature.skills.acrobatics: [untrained, trained]
      feet: [10, 20, 30, 50, 80, 100, 130, 160, 200, 250, 300, 400, 500]
  third edition:
    rules: 3.5e
    sweep:
      level: [1, 3, 6, 11, 16, 20]
      creature.use: [barbarian, cleric, fighter, rogue, wizard]
      creature.start_hp: [full, bloodied]
      creature.skills.acrobatics: [untrained, trained]
      # Falls stop getting worse at 200 ft.
      feet: [10, 20, 30, 50, 80, 100, 130, 160, 200, 500]
