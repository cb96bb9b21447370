# How lethal is a fall at each level? full/fall-lethality-full.yaml has every 10 ft, and Acrobatics throughout.
name: How lethal is a fall?
kind: fall
runs: 2000
parts:
  fourth edition:
    rules: 4e
    creature: &untrained { skills: { acrobatics: untrained } }
    sweep:
      level: 1..30
      creature.use: [cleric, fighter, paladin, ranger, rogue, warlock, warlord, wizard]
      creature.start_hp: [full, bloodied]
      feet: &heights [10, 20, 30, 50, 80, 100, 130, 160, 200, 250, 320, 400]
  third edition:
    rules: 3.5e
    creature: *untrained
    sweep:
      level: 1..20
      creature.use: [barbarian, cleric, fighter, rogue, wizard]
      creature.start_hp: [full, bloodied]
      # Falls stop getting worse at 200 ft.
      feet: &capped [10, 20, 30, 50, 80, 100, 130, 160, 200]
  fourth edition, with Acrobatics:
    rules: 4e
    creature: &acrobat { use: rogue, skills: { acrobatics: trained } }
    sweep:
      level: [1, 6, 11, 21, 30]
      creature.start_hp: [full, bloodied]
      feet: *heights
  third edition, with Acrobatics:
    rules: 3.5e
    creature: *acrobat
    sweep:
      level: [1, 6, 11, 20]
      creature.start_hp: [full, bloodied]
      feet: *capped
