# A miss in melee calls for a d20: on a 1 the attacker falls, and on a 2 it hurts itself.
name: Fumbles
house:
  mishaps:
    table:
      roll: 1d20
      rows:
        1: { condition: prone }
        2: { damage: 1d4 }
        3-20: []
  fumbles:
    when: miss
    if: melee
    effects: { roll_on: mishaps, on: self }
