# critical-condition.yaml with more runs, and with each class and amount of excess damage by itself.
name: How deadly is Critical condition? (full grid)
kind: recovery
rules: [3.5e, injury]
runs: 200000
parts:
  one character:
    rules: 3.5e
    runs: 10000
    sweep:
      level: 1..20
      creature.use: [barbarian, cleric, fighter, rogue, wizard]
      overflow: [0..10, 15..40 by 5]
      # Nobody; a friend with the Heal skill; a light cure that arrives after two rounds.
      tended: [{}, { heal: 6 }, { cure: 1d8+1, after: 2 }]
    variants:
      injury: { rules: [3.5e, injury] }

  whole fights:
    kind: encounter
    rules: 3.5e
    runs: 10000
    sides:
      party:
        creatures: &party
          fighter: { use: fighter }
          rogue: { use: rogue }
          cleric: { use: cleric }
          wizard: { use: wizard }
      # Two monsters of the party's level: a hard fight.
      monsters:
        creatures: &monsters
          brute: { use: brute }
          controller: { use: controller }
    sweep:
      level: 1..20
      sides.party.tactics.help: [none, heal_check, magic]
    variants:
      injury: { rules: [3.5e, injury] }

  # Each variant below changes one ruling, in a case where that ruling comes into play.
  untended:
    creature: &patient { hero: true, level: 2, hp: 19, con: 14, fort: 4 }
    overflow: 6
    variants:
      steady_fort: { rules.injury.saves.con_lowers_fort: false }
      no_natural_rolls: { rules.injury.saves.natural_rolls: false }
      raised_dc_carries: { rules.injury.disabled.raised_dc_feeds_critical: true }
      first_save_at_10: { rules.injury.critical.first_save_counts: false }
      costly_relapse: { rules.injury.serious.relapse_adds_round: true }
      hit_points_cure_fair: { rules.injury.fair.hit_points_end_disability: true }
      rest_after_save: { rules.heal.natural.bed_rest_before_save: false }
      bed_rest: { bed_rest: true }

  tended:
    creature: *patient
    overflow: 6
    tended: { heal: 6 }
    variants:
      heal_check_alone: { rules.injury.tending.roll_both: false }

  no Constitution:
    creature: { hero: true, level: 2, hp: 19, con: none, fort: 4 }
    overflow: 6
    tended: { cure: 1d8+1, after: 2 }
    variants:
      not_destroyed: { rules.injury.constitution.no_score_destroyed: false }

  Fortitude as a defence:
    rules: [4e, injury]
    creature: { use: fighter, level: 2 }
    overflow: 6
    variants:
      defence_less_12: { rules.injury.saves.defence_less: 12 }

  a fight:
    kind: encounter
    runs: 10000
    level: 2
    sides:
      party: { tactics: { help: heal_check }, creatures: *party }
      monsters: { creatures: *monsters }
    variants:
      monsters_die_at_0: { rules.injury.entry.monsters: false }

  # Stock monsters leave the fallen alone, but fire goes on burning them.
  a fight with fire:
    kind: encounter
    runs: 10000
    level: 2
    sides:
      party: { tactics: { help: heal_check }, creatures: *party }
      monsters:
        creatures:
          firebrand:
            use: brute
            attacks: { claw: { hit: [{ ongoing: 2, type: fire }] } }
    variants:
      no_save_for_more_damage: { rules.injury.disabled.damage_forces_save: false }
      passing_revives: { rules.injury.disabled.pass_revives: true }

  a brawl:
    kind: encounter
    runs: 10000
    level: 2
    sides:
      party: { tactics: { help: heal_check }, creatures: *party }
      thugs:
        creatures:
          thug:
            use: brute
            count: 2
            attacks: { claw: { nonlethal: true } }
    variants:
      drain_by_damage: { rules.injury.nonlethal.drain: damage }
