name: Storming a barricade
rules: hdd
level: 4
runs: 2000
map:
  grid: |
    PP........b.
    PP........b.
    ..........b.
  legend:
    b: { cover: true, cover_hp: 6, cover_hardness: 1 }
sides:
  party:
    start: P
    creatures:
      fighter: { use: fighter, circumstance: { attack: unfavourable, ref: unfavourable } }
      rogue: { use: rogue }
      cleric: { use: cleric }
      wizard: { use: wizard, modifiers: { buckler: { ref: 1, bonus_type: deflection } } }
  bandits:
    tactics: { hold: true }
    creatures:
      bandit: { use: artillery, count: 3, at: [[10, 0], [10, 1], [10, 2]] }
      ogre: { use: brute, size: large, at: [7, 1] }
