name: Iterative attacks against a flat damage bonus
# Both sides play the injury rules, so the variant changes only how the heroes attack.
rules: [3.5e, injury]
runs: 4000
sides:
  warriors:
    creatures:
      fighter: { use: fighter, count: 2 }
      barbarian: { use: barbarian, count: 2 }
  monsters:
    creatures:
      soldier: { use: soldier, count: 2 }
sweep:
  level: [2, 5, 6, 10, 11, 15, 16, 20]
variants:
  flat_bonus: { rules: [3.5e, dunya] }
