name: Taking a bear alive at the door of its den
rules: [3.5e, dunya]
level: 5
runs: 2000
map:
  grid: |
    PP..##....
    PP.......B
    ....##....
sides:
  party:
    start: P
    tactics: { blows: subdue }
    creatures:
      fighter: { use: fighter, count: 2 }
      barbarian: { use: barbarian }
      wizard: { use: wizard }
  den:
    tactics: { hold: true }
    creatures:
      bear:
        at: [5, 1]
        hp: 90
        con: 19
        ac: 14
        fort: 9
        ref: 6
        will: 3
        grapple: 10
        feats: multiattack
        attacks:
          claw: { bonus: 9, damage: 1d6+5, group: natural, hit: { grab: true } }
          bite: { bonus: 7, damage: 1d8+2, group: natural, secondary: true }
          maul: { routine: [claw, claw, bite] }
