# A small, close fight for each of the rules that the plain ones never reach. The heroes and monsters are typed,
# so that only a change of rules or tactics moves them.
name: Gate, specials
rules: 4e
expect:
  win: &rate { tolerance: 0.05 }
  loss: *rate
  draw: *rate
  any_down: *rate
  any_death: *rate
  all_dead: *rate
  risk: *rate
  any_infected: *rate
  any_final: *rate
  stalemate: *rate
  round_cap: *rate
  unresolved: *rate
  rounds: { tolerance: 0.4 }
  cost: { tolerance: 0.04 }
  powers_spent: { tolerance: 0.04 }
  deaths: { tolerance: 0.1 }
parts:
  mount:
    map: &field
      grid: |
        ............
        .A........B.
        ............
        ............
    sides:
      party:
        creatures:
          knight:
            <<: &hero
              hero: true
              hp: 40
              ac: 18
              fort: 15
              ref: 14
              will: 13
              attacks:
                spear: { bonus: 8, damage: 1d8+4, group: spear }
                sling: { bonus: 6, damage: 1d6+3, range: [10, 20] }
            feats: [mounted_combat]
            mount: { use: warhorse }
      foes:
        creatures:
          ogre: &ogre
            hp: 55
            ac: 16
            fort: 15
            ref: 13
            will: 12
            attacks: { club: { bonus: 8, damage: 1d10+4, push: 1 } }
  flier:
    map: *field
    sides:
      party: { creatures: { knight: *hero } }
      foes:
        creatures:
          harpy: { <<: *ogre, hp: 40, fly: 8, flight: { flyby: true }, at: [10, 1, 2] }
  water:
    environment: { underwater: true }
    map: { <<: *field, ceiling: 20 ft }
    sides:
      party: { creatures: { knight: *hero } }
      foes:
        creatures:
          eel: { <<: *ogre, hp: 40, swim: 6, aquatic: true }
  disease:
    sides:
      party: { creatures: { knight: *hero } }
      foes:
        creatures:
          rat:
            <<: *ogre
            attacks:
              bite:
                bonus: 8
                damage: 1d8+3
                disease: { name: rat fever, maintain: 11, improve: 16, stages: 3 }
  caster:
    rules: 3.5e
    distance: 60 ft
    sides:
      party:
        creatures:
          mage:
            { hero: true, level: 5, hp: 22, ac: 15, fort: 3, ref: 3, will: 5, con: 12, slots: [2, 0, 1], attacks: {
              staff: { bonus: 2, damage: 1d6 },
              darts: { automatic: true, damage: 3d4+3, range: 100 ft, spell: true, slot: 1 },
              blast: { save_dc: 16, vs: ref, miss: half, damage: 5d6, range: 100 ft, burst: 20 ft, spell: true, slot: 3 } } }
      foes:
        creatures:
          orc: { count: 3, hp: 13, ac: 14, fort: 3, ref: 1, will: 0, attacks: { axe: { bonus: 4, damage: 1d8+2 } } }
