/** What a new encounter begins as. */
export const STARTER = `format: 1
name: Ambush at the chasm
rules: 4e
runs: 4000
sides:
  party:
    level: 3
    creatures:
      fighter: { use: fighter }
      cleric: { use: cleric }
      rogue: { use: rogue }
      wizard: { use: wizard }
  foes:
    creatures:
      ogre: { use: brute, level: 3, rank: elite, size: large }
      orc: { use: soldier, level: 3, count: 2 }
      archer: { use: artillery, level: 5, at: [14, 3] }
map:
  grid: |
    ###...vv....####
    ##....vv.....^^#
    #..o..vv..,,.^^^
    ......vv..,...^^
    .AA.........B...
    .AA.......B.....
    ....,,.vv.B.....
    ..o.,..vv....o..
    #......vvv.....#
    ###.....vv...###
  legend:
    v: { elevation: -30 ft }
    ^: { elevation: 10 ft }
    o: { cover: true }
    ",": { terrain: difficult }
`;

/** The least that is still a fight. */
export const BLANK = `format: 1
name: New encounter
rules: 4e
runs: 4000
sides:
  party:
    level: 1
    creatures: {}
  foes:
    creatures: {}
`;
