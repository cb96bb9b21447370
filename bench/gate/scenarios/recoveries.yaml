# The means below have long tails: 2% of them would take millions of trials.
name: Gate, recoveries
kind: recovery
creature: { hero: true, level: 2, hp: 19, con: 14, fort: 4 }
overflow: 6
expect:
  days_to_full: { tolerance: 0.1 }
  con_lost: { tolerance: 0.15 }
  con_lost_if_alive: { tolerance: 0.1 }
  hours_to_good: { tolerance: 2 }
  dead_if_critical: { tolerance: 0.02 }
parts:
  death saves:
    rules: 4e
    creature: { use: fighter, level: 1 }
    variants:
      tended: { tended: { heal: 6 } }
  countdown:
    rules: 3.5e
    variants:
      tended: { tended: { heal: 6 } }
  injury:
    rules: [3.5e, injury]
    sweep: { overflow: [2, 9] }
    variants:
      tended: { tended: { heal: 6 } }
      bed rest: { bed_rest: true }
