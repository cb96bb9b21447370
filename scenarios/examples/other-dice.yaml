# Two of the shipped house rules at once: 3d6 for the d20, and damage dice that explode.
name: Other dice
rules: [4e, bell-curve, exploding-damage]
level: 3
sides:
  party:
    creatures:
      fighter: { use: fighter }
      cleric: { use: cleric }
  orcs:
    creatures:
      orc: { use: brute, count: 3 }
