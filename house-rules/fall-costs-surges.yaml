# A fall deals no damage, but costs a surge for each full 20 ft. Each that is lacking deals the surge's value.
name: Falls cost surges
rules: 4e
fall: { damage: false }
house:
  fall_costs_surges:
    when: fall
    while: feet >= 20
    effects:
      - damage: max(0, floor(feet / 20) - surges) * surge_value
      - lose_surge: feet / 20
      - condition: prone
