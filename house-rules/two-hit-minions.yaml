# A minion's first hit bloodies it, and its second kills it. A critical hit kills at once.
name: Two-hit minions
rules: 4e
house:
  hardy_minions:
    for: { rank: minion }
    creature: { hp: 2 }
  two_hits:
    for: { rank: minion }
    when: would_take
    effects:
      - { set_damage: 1, unless_cause: fall }
      - { set_damage: hp, if: critical }
