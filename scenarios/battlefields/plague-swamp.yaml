# Fever rats and bog wisps, in a swamp whose water is as dangerous as they are.
name: The plague swamp
rules: 4e
level: 3
runs: 1000
map:
  grid: |
    ....mm..~~~...ff....
    .A..mm..~~~..fff..B.
    .AA.....~~~...f...B.
    .AA..T............B.
    ........~~~.mm..T.B.
    ...gg...~~~.mm......
    ...gg...~~~......vvv
    ........~~~......vvv
  legend:
    m: { terrain: mud }
    T: { cover: true }
    f: { concealment: partial }
    v: { elevation: -30 ft }
    g: { poison: { name: marsh gas, vector: inhaled, bonus: 6, hit: [{ ongoing: 3, type: poison }] } }
    "~":
      terrain: water
      current: { towards: south, speed: 1 square }
      disease:
        name: swamp rot
        bonus: 6
        maintain: 13
        improve: 18
        fatal: true
        stages: [{ checks: -1, lasting: true }, { checks: -1 }, {}, {}]
sides:
  party:
    creatures:
      wizard: { use: wizard }
      fighter: { use: fighter }
      cleric: { use: cleric }
      rogue: { use: rogue }
      ranger:
        use: ranger
        disease:
          <<: &fever
            name: rat fever
            maintain: 12
            improve: 17
            stages: [{ surges: -1, lasting: true }, { defences: -2 }, { defences: -2, conditions: [weakened] }]
          stage: 2
  vermin:
    creatures:
      rat:
        use: skirmisher
        count: 3
        swim: 4
        attacks:
          blade: null
          bite: { bonus: 8, damage: 1d10+3, group: natural, disease: *fever }
      wisp: { use: controller, fly: 6, flight: { hover: true, altitude_limit: 2 }, at: [16, 6, 2] }
      # It flies only from pool to pool, and fights on its feet.
      giant heron: { use: brute, speed: 4, fly: 12, flight: { overland: true } }
variants:
  wisp lured over the sinkhole: { sides.vermin.creatures.wisp.at: [18, 6, 0] }
