# Third-edition heroes meet a ghoul, skeletons and a jailer who wants them alive.
name: The crypt
rules: 3.5e
level: 6
runs: 2000
map:
  grid: |
    ....#.........
    .AA.#.ff...B..
    .AA...ff...B..
    ....#......B..
    ....#......B..
  legend:
    f: { concealment: partial }
sides:
  party:
    creatures:
      wizard: { use: wizard }
      fighter: { use: fighter }
      cleric: { use: cleric }
      barbarian: { use: barbarian }
  crypt:
    creatures:
      skeleton: { use: soldier, level: 2, count: 2, con: none, damage_reduction: 5, immune: [cold] }
      ghoul:
        use: lurker
        level: 3
        attacks:
          touch: { vs: fort, save_dc: 16, hit: [{ condition: paralysed, rounds: 2 }] }
      jailer: { use: brute, level: 5, attacks: { claw: { nonlethal: true }, claw_routine: { nonlethal: true } } }
variants:
  injury rules: { rules: [3.5e, injury] }
