# Roused at night, two knights take their horses bareback against raiders in the stable yard.
name: A raid on the stables
rules: 4e
level: 3
runs: 2000
environment: { indoors: true }
map:
  grid: |
    ......#.......................
    A.....#......................B
    ..............................
    ......#......................B
    A.....#......................B
    ......#.......................
sides:
  knights:
    creatures:
      paladin: { use: paladin, feats: [mounted_combat], attacks: { javelin: null }, mount: { use: warhorse, saddle: false, mounted: false } }
      fighter: { use: fighter, attacks: { javelin: null }, mount: { use: warhorse, saddle: false, mounted: false, actions: independent } }
  raiders:
    creatures:
      pikeman: { use: soldier, count: 2, attacks: { sword: { push: 2 } } }
      thug: { use: brute }
variants:
  riders pushed off: { rules.mount.forced.together: false }
