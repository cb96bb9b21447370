// Good inputs for the fuzzers to spoil, beside those in test/fixtures.

export const DICE = [
  '2d6+3',
  '1d6+1d4-1',
  '2-9',
  '3-18',
  '3d4min3',
  '2d6r2',
  '1d6!',
  'd%',
  '12',
  '1000d100',
  '1d8 − 2',
  '4d6r1min2!+5',
];

export const DISTANCES = ['30 ft', '30ft.', '70 yd', '6 squares', '1 sq', '-10 feet', "15'", '2.5 yards', '12'];

export const PATHS = [
  'sides.party.creatures.fighter.count=3',
  'rules.injury.critical.base_dc=15',
  'rules=[4e, { fall.damage.cap: 20 }]',
  'rules.1.house.luck.counter={ max: 3 }',
  'feet=10..200 by 10',
  'distance=[0, 10..60 by 10 ft, "6 squares"]',
  'map.legend.c.hazard.damage=&a 2d6',
  'seed=word',
];

export const MAPS = [
  {
    grid: 'A..#...^^\nA.,#.~~^^\n...c..~.B\n.vv...!.B\n.vv.....B',
    legend: {
      ',': { terrain: 'difficult' },
      '^': { elevation: '20 ft', climb_dc: 'hard' },
      v: { elevation: '-15 ft' },
      '~': { terrain: 'water', current: { towards: 'south', speed: '10 ft' } },
      c: { cover: true, cover_hp: 5 },
      '!': { hazard: { damage: '1d6', type: 'fire', hit: { push: '5 ft' } } },
    },
    ceiling: '40 ft',
  },
  {
    grid: 'A.......\n........\n......BB\n......BB',
    legend: { o: { concealment: 'partial' }, t: { trap: { damage: 3 } } },
    paint: {
      o: [
        [1, 0, 2, 1],
        [3, 0],
      ],
      t: [4, 3],
    },
    walls: [
      [
        [3, 0],
        [3, 2],
        [5, 2],
      ],
      [
        [0, 3],
        [2, 3],
      ],
    ],
    doors: { gate: { from: [3, 1], to: [3, 2], open: false } },
    open_doors: true,
  },
];

export const ROSTERS = [
  'Name,Hero,Level,HP,AC,Init,Speed,Weapon,To Hit,Damage\nBrena,yes,3,38,19,+2,30 ft,Longsword,+7,1d8+4\n',
  'Our foes\n\nMonster;Hit Points;Armor Class;Fort;Ref;Will;Size;Attack;Range;Damage;Notes\n"Rat; cave";9;13;+2;+3;-1;Small;Bite +3;;1d4+1;smells\n',
  'Name\tHit Dice\tAC\tTHAC0\tNo. of Attacks\tDamage\tMovement\tXP\tSpecial Attacks\nFen hag\t4+2\t5\t17\t3\t1-4/1-4/2-8\t12, Fl 18\t1,400\tcurse\n',
];

export const PASTED_35 = [
  `Grue
Large Magical Beast (Aquatic)
Hit Dice: 4d8+8 (26 hp)
Initiative: +1
Speed: 30 ft. (6 squares), fly 60 ft. (poor)
Armor Class: 15 (+1 Dex, +4 natural), touch 11, flat-footed 14
Base Attack/Grapple: +3/+6
Attack: Bite +6 melee (1d8+4/19-20 plus poison) or longbow +4 ranged (1d8/x3)
Full Attack: Bite +6 melee (1d8+4 plus poison) and 2 claws +1 melee (1d4+2)
Space/Reach: 10 ft./5 ft.
Special Attacks: Breath weapon, poison, rend 2d4+4, improved grab, trip
Special Qualities: Damage reduction 5/silver, resistance to fire 10, regeneration 2
Saves: Fort +6, Ref +5, Will +2
Abilities: Str 17, Dex 13, Con 15, Int 2, Wis 12, Cha 6
Skills: Climb +4, Swim +11
Feats: Multiattack
Challenge Rating: 1/2

Breath Weapon (Su): 30-foot cone, once every 1d4 rounds, damage 3d6 cold, Reflex DC 14 half.
Poison (Ex): Injury, Fortitude DC 14, initial and secondary damage 1d6 Str.
`,
  `Grue CR 2
N Medium magical beast
Init +1; Senses darkvision 60 ft.; Listen +4
AC 15, touch 11, flat-footed 14
hp 26 (4 HD); DR 5/magic
Immune poison
Fort +6, Ref +5, Will +2
Speed 30 ft. (6 squares)
Melee greataxe +11/+6 (1d12+4/x3) and bite +1 (1d4+2)
Ranged javelin +4 (1d6+3)
Base Atk +3; Grp +6
Abilities Str 17, Dex 13, Con 15, Int 2, Wis 12, Cha 6
`,
];

const line = (...points) => points.map(([x, y]) => ({ x, y }));

export const VTT = {
  resolution: { map_origin: { x: 1, y: -2 }, map_size: { x: 6, y: 4 }, pixels_per_grid: 70 },
  line_of_sight: [line([4, -9], [4, -0.9]), line([4.1, -0.2], [2.9, 1.1], [7, 3])],
  portals: [{ bounds: line([4, -0.9], [4, -0.2]), closed: true }],
  objects_line_of_sight: [line([5.1, -1.9], [6.9, -1.9], [6.9, -1.2], [5.1, -1.2], [5.1, -1.9])],
  lights: [{}],
};
