# A brawl with ogres in a taproom that has a chandelier, three braziers, and a heavy table to tip.
name: The taproom
rules: 4e
level: 8
runs: 1000
map:
  grid: |
    ..,,.....#....
    .A...f........
    .A.c......B...
    .AA...f...B...
    .A..t.....B,,.
    ...f,....#....
  legend:
    ",": { terrain: difficult }
    f: { hazard: { name: a brazier, damage: normal high, type: fire } }
    c:
      known_to: party
      stunt: { name: the chandelier, check: acrobatics, dc: easy, swings: true, range: 4, ability: dex, vs: fort, damage: limited high, hit: [{ push: 1 }], uses: 2 }
    t:
      terrain: difficult
      stunt: { name: the table, check: str, dc: easy, range: 2, ability: str, opposed_by: acrobatics, damage: limited high, hit: [{ condition: prone }], uses: 1 }
sides:
  party:
    creatures:
      rogue: { use: rogue }
      fighter: { use: fighter }
      warlord: { use: warlord }
      wizard: { use: wizard }
      cleric: { use: cleric }
  ogres:
    tactics: { style: careless }
    creatures:
      ogre: { use: brute, count: 3, level: 9 }
      cutpurse: { use: lurker, count: 2, tactics: { style: steady } }
variants:
  cold brazier: { map.legend.f.hazard: null }
