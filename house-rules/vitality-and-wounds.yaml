# A second pool, equal to Constitution, takes the damage that hit points cannot, and a critical hit's unmultiplied damage.
name: Vitality and wounds
rules: 3.5e
attack:
  critical: { highest_multiplier: 1 }
house:
  wound_points:
    counter: { start: con, max: con, behind_hp: true }
  criticals_wound:
    when: would_take
    if: critical
    effects: { bypass_hp: true }
  wounds_mend:
    when: long_rest
    effects: { count: wound_points, by: level }
