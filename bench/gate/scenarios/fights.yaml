# Fights are dear, so their tolerances are wider than the defaults: 2 points for typed creatures,
# and 5 points for stock parties and on maps.
name: Gate, fights
expect:
  win: &rate { tolerance: 0.05 }
  loss: *rate
  draw: *rate
  any_down: *rate
  any_death: *rate
  all_dead: *rate
  risk: *rate
  any_lost: *rate
  any_critical: *rate
  stalemate: *rate
  round_cap: *rate
  unresolved: *rate
  rounds: { tolerance: 0.4 }
  cost: { tolerance: 0.04 }
  powers_spent: { tolerance: 0.04 }
  deaths: { tolerance: 0.15 }
  con_lost: { tolerance: 1.5 }
  hours_to_good: { tolerance: 12 }
sides:
  party:
    creatures: &party
      fighter: { use: fighter }
      rogue: { use: rogue }
      cleric: { use: cleric }
      wizard: { use: wizard }
  monsters:
    creatures:
      brute: { use: brute }
      controller: { use: controller }
parts:
  duel:
    sweep: { rules: [4e, 3.5e] }
    sides:
      party:
        creatures:
          fighter: { hero: true, hp: 30, ac: 17, attacks: { longsword: { bonus: 6, damage: 1d8+4 } } }
      orcs:
        creatures:
          orc: { hp: 28, ac: 15, attacks: { greataxe: { bonus: 5, damage: 1d12+3 } } }
    expect:
      win: { min: 0.5, max: 0.8, tolerance: 0.02 }
      loss: &fine { tolerance: 0.02 }
      any_down: *fine
      any_death: *fine
      all_dead: *fine
      risk: *fine
      cost: *fine
      deaths: *fine
  4e party:
    rules: 4e
    sweep: { level: [1, 11] }
    sides: &four
      party: { creatures: *party }
      monsters:
        level_offset: 2
        creatures:
          soldier: { use: soldier }
          artillery: { use: artillery }
          brute: { use: brute }
          skirmisher: { use: skirmisher }
  3e party:
    rules: 3.5e
    level: 5
    variants:
      injury: { rules: [3.5e, injury] }
  4e hall:
    rules: 4e
    level: 3
    sides: *four
    map: &hall
      grid: |
        ............
        .AA..#...BB.
        .AA...,,.BB.
        ......#.....
      legend:
        ",": { terrain: difficult }
  4e riders:
    rules: 4e
    level: 3
    map: &field
      grid: |
        ..............
        .A..........B.
        ..............
        ............B.
    sides:
      party:
        creatures:
          fighter: { use: fighter, feats: [mounted_combat], mount: { use: warhorse } }
      monsters:
        creatures:
          skirmisher: { use: skirmisher, count: 2 }
  3e hall:
    rules: 3.5e
    level: 3
    map: *hall
