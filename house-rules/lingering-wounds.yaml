# Each time a hero is dropped, it has a lasting -1 to attacks and saves.
name: Lingering wounds
house:
  times_dropped:
    counter: { of: creature }
  count_drops:
    for: heroes
    when: dropped
    effects: { count: times_dropped }
  lingering_wounds:
    for: heroes
    attack: -1
    saves: -1
    per: times_dropped
