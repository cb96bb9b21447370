# Once a fight, each hero may roll a missed attack again.
name: Heroic reroll
house:
  heroic_reroll:
    for: heroes
    when: would_miss
    limit: encounter
    effects: { reroll: true }
