# A day in a dungeon, and the morning after.
name: The flooded mine
kind: day
rules: 4e
runs: 2000
level: 3
sides:
  party:
    creatures:
      fighter: { use: fighter }
      cleric: { use: cleric }
      rogue: { use: rogue }
      wizard: { use: wizard }
rest_between: short
turn_back: { fallen: 2 }
steps:
  sentries:
    distance: 40 ft
    sides:
      kobolds: { surprised: true, creatures: { kobold: { use: skirmisher, count: 4 } } }
  rotten ladder: { fall: { feet: 30 }, victims: 1 }
  foul water:
    disease:
      name: mine fever
      bonus: 4
      maintain: 12
      improve: 17
      stages: [{ surges: -1, lasting: true }, { defences: -2 }, { defences: -2, conditions: [weakened] }]
  rat warren:
    sides:
      rats: { creatures: { rat: { use: brute, level_offset: -1, count: 5 } } }
  foreman:
    sides:
      gang:
        creatures:
          foreman: { use: soldier, rank: elite }
          slinger: { use: artillery, count: 2 }
  camp: { rest: extended }
  the way out:
    sides:
      party: { surprised: true }
      ambushers: { creatures: { ambusher: { use: lurker, count: 4 } } }
