# A hero's attack that misses, and does nothing else then, deals the hero's level in damage. It never hurts a minion.
name: Damage on a miss
house:
  damage_on_a_miss:
    for: heroes
    when: miss
    unless: miss_effect
    unless_rank: minion
    effects: { damage: level }
