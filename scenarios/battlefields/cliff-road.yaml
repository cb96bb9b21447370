# An ogre and its gang hold a frozen mountain road, with a drop on one side and crevasses before and behind the party.
name: The cliff road
rules: 4e
level: 6
runs: 1000
map:
  grid: |
    ######################
    ....##.....x.##...^^^^
    ....x..AA..x......^^^^
    ....x.iAA.......B.^^^^
    ......iAi..x.mm.B.....
    ....x.ii...x.mm.B.....
    vvvvvvv....vvvvvvvvvvv
    vvvvvvvvvvvvvvvvvvvvvv
    vvvvvvvvvvvvvvvvvvvvvv
  legend:
    i: { terrain: ice, dc: easy }
    m: { terrain: mud }
    x: { elevation: -20 ft }
    v: { elevation: -60 ft }
    "^": { elevation: 15 ft }
sides:
  party:
    creatures:
      wizard: { use: wizard }
      fighter: { use: fighter }
      ranger: { use: ranger }
      rogue: { use: rogue }
      cleric: { use: cleric }
  gang:
    level_offset: 1
    creatures:
      ogre:
        use: brute
        rank: elite
        size: large
        attacks:
          swat: { bonus: 9, vs: fort, damage: 1d10+5, push: 3 }
      hookman:
        use: skirmisher
        attacks:
          hook: { bonus: 11, damage: 1d8+4, reach: 2, hit: [{ slide: 2 }] }
      archer: { use: artillery, at: [19, 2] }
      # It drifts a few feet above the road, and cannot cross a drop.
      ice wraith: { use: skirmisher, speed: 0, fly: 6, flight: { hover: true, altitude_limit: 1 }, resist: { cold: 10 }, at: [13, 5, 1] }
variants:
  thrown clear: { rules.forced.carry_over: true }
  ruthless gang: { sides.gang.tactics.style: ruthless }
  careless party: { sides.party.tactics.style: careless }
