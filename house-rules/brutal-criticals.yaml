# A critical hit deals its maximum damage, plus a roll of its dice.
name: Brutal criticals
attack:
  critical: { enabled: true, mode: maximise_and_roll }
