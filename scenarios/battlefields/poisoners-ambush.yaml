# The wine was drugged, the corridor is trapped, and the assassins have a moment to spare for their blades.
name: The poisoner's ambush
rules: 4e
level: 10
runs: 1000
map:
  grid: |
    ......#....B.....
    .AA...#.......o..
    .AA...n...k......
    .A........k....B.
    ......#.......o..
    ......#....B.....
  legend:
    o: { cover: true }
    n:
      known_to: assassins
      poison:
        name: a needle trap
        vector: trap
        bonus: 13
        hit: [{ damage: 1d6 }, { condition: slowed, until: save_ends, worsens_to: [{ condition: immobilised, until: save_ends }] }]
    k: { poison: { name: a smeared floor, vector: contact, bonus: 13, hit: [{ ongoing: 5, type: poison }] } }
sides:
  guests:
    surprised: true
    creatures:
      wizard:
        use: wizard
        swallowed: &wine
          name: drugged wine
          bonus: 13
          hit: [{ condition: dazed, until: save_ends, after: [{ modifier: { attack: -2 }, until: save_ends }] }]
      fighter: { use: fighter, swallowed: *wine }
      cleric: { use: cleric }
      rogue: { use: rogue }
      warlock: { use: warlock }
  assassins:
    tactics: { style: ruthless }
    creatures:
      assassin:
        use: lurker
        count: 3
        poison: { name: blade venom, bonus: 13, doses: 2, hit: [{ ongoing: 10, type: poison, after: [{ condition: weakened, until: save_ends }] }] }
      marksman:
        use: artillery
        count: 2
        poison: { name: dart venom, bonus: 13, applied: true, doses: 0, hit: [{ ongoing: 5, type: poison }] }
variants:
  clean blades: { sides.assassins.creatures.assassin.poison: null, sides.assassins.creatures.marksman.poison: null }
  merciful: { sides.assassins.tactics.style: steady }
