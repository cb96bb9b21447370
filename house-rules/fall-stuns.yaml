# A fall also stuns, for a round for each 10 ft.
name: Falls stun
house:
  fall_stuns:
    when: fall
    effects: { condition: stunned, rounds: feet / 10 }
