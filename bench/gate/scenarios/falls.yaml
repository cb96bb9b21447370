# Falls are cheap, so they keep the default tolerances.
name: Gate, falls
kind: fall
parts:
  4e fighter:
    rules: 4e
    creature: { use: fighter, level: 1 }
    sweep: { feet: [30, 60, 90] }
  4e acrobat:
    rules: 4e
    creature: { use: rogue, level: 11, skills: { acrobatics: trained } }
    sweep: { feet: [100, 200] }
  3e wizard:
    rules: 3.5e
    creature: { use: wizard, level: 3 }
    sweep: { feet: [30, 60] }
    variants:
      injury: { rules: [3.5e, injury] }
  3e massive damage:
    rules: 3.5e
    creature: { use: barbarian, level: 11 }
    feet: 200
