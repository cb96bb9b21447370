name: Ghouls in a vault
rules: 3.5e
level: 3
runs: 2000
map:
  grid: |
    PP.....GG.
    PP.....GG.
    ...^^.....
    ...^^.....
  legend:
    ^: { elevation: 5 ft }
sides:
  party:
    start: P
    creatures:
      fighter: { use: fighter, at: [4, 2] }
      cleric: { use: cleric }
      rogue: { use: rogue }
      wizard: { use: wizard }
  ghouls:
    start: G
    creatures:
      ghoul:
        count: 4
        tags: undead
        hp: 16
        con: none
        dex: 15
        ac: 14
        fort: 0
        ref: 2
        will: 5
        initiative: 2
        attacks:
          claw: { bonus: 3, damage: 1d6+1, group: natural, hit: { condition: paralysed, rounds: 1d4+1, save: { vs: fort, dc: 12 } } }
