import { reached, roll, type StockEntry, squares, stockOf, type Written } from '../pack.js';
import { spellSlots, spellsKnown } from '../spells.js';

interface HeroClass {
  readonly hitDie: number;
  /** Hit dice stop at this level, and each later one adds `laterHp`. */
  readonly lastDie: number;
  readonly laterHp: number;
  /** THAC0 improves by the first number for every so many levels. */
  readonly thac0Step: readonly [number, number];
  /** Its save at level 1, and what ten levels take off it. */
  readonly save: readonly [number, number];
  /** At level 1, and once it can afford better at level 3. */
  readonly ac: readonly [number, number];
  readonly con: number;
  readonly dex: number;
  kit(level: number, plus: number): Written;
}

const weapon = (sides: number, toHit: number, toDamage: number, plus: number): Written => ({
  bonus: toHit + plus,
  damage: roll(1, sides, toDamage + plus),
  ...(plus > 0 && { counts_as: 'magic' }),
});

const LONG_BOW = { range: ['70 yd', '140 yd', '210 yd'], strikes: 2 };

/** From level 7 a warrior strikes twice in every other round, and from 13 in each. */
function warriorsSword(level: number, sword: Written): Written {
  if (level < 7) return { long_sword: sword };
  return { long_sword: sword, two_blows: { ...sword, strikes: 2, ...(level < 13 && { if: 'even_round' }) } };
}

const fighter: HeroClass = {
  hitDie: 10,
  lastDie: 9,
  laterHp: 3,
  thac0Step: [1, 1],
  save: [16, 7],
  ac: [4, 2],
  con: 16,
  dex: 12,
  kit: (level, plus) => ({
    str: 17,
    attacks: { ...warriorsSword(level, weapon(8, 2, 3, plus)), long_bow: { ...weapon(6, -2, 0, 0), ...LONG_BOW } },
  }),
};

const ranger: HeroClass = {
  ...fighter,
  ac: [5, 3],
  con: 15,
  dex: 16,
  kit: (level, plus) => ({
    str: 14,
    attacks: { ...warriorsSword(level, weapon(8, 0, 0, 0)), long_bow: { ...weapon(6, 1, 0, plus), ...LONG_BOW } },
  }),
};

const cleric: HeroClass = {
  hitDie: 8,
  lastDie: 9,
  laterHp: 2,
  thac0Step: [2, 3],
  save: [14, 4],
  ac: [4, 2],
  con: 15,
  dex: 10,
  kit: (level, plus) => ({
    slots: spellSlots(level, 1, 7),
    attacks: {
      mace: weapon(6, 0, 1, plus),
      ...spellsKnown(level, {
        binding: {
          slot: 2,
          vs: 'will',
          save_dc: 15,
          range: '120 yd',
          up_to_size: 'medium',
          hit: { condition: 'paralysed', rounds: 2 * level },
        },
      }),
    },
    powers: spellsKnown(level, {
      light_cure: { slot: 1, target: 'ally', effects: { heal: '1d8' } },
      serious_cure: { slot: 4, target: 'ally', effects: { heal: '2d8+1' } },
      great_cure: { slot: 5, target: 'ally', effects: { heal: '3d8+3' } },
    }),
  }),
};

const rogue: HeroClass = {
  hitDie: 6,
  lastDie: 10,
  laterHp: 2,
  thac0Step: [1, 2],
  save: [14, 3],
  ac: [5, 4],
  con: 12,
  dex: 17,
  kit: (level, plus) => ({
    sneak: roll(reached(level, [1, 5, 9, 13]), 6, 0),
    attacks: {
      short_sword: weapon(6, 0, 0, plus),
      sling: { ...weapon(4, 2, 0, 0), range: ['40 yd', '80 yd', '160 yd'] },
    },
  }),
};

const wizard: HeroClass = {
  hitDie: 4,
  lastDie: 10,
  laterHp: 1,
  thac0Step: [1, 3],
  save: [13, 4],
  ac: [8, 6],
  con: 15,
  dex: 16,
  kit: (level, plus) => {
    const darts = Math.min(5, Math.ceil(level / 2));
    return {
      slots: spellSlots(level, 0, 9),
      attacks: {
        staff: weapon(6, 0, 0, 0),
        sling: { ...weapon(4, 1, 0, plus), range: ['40 yd', '80 yd', '160 yd'] },
        ...spellsKnown(level, {
          force_darts: { slot: 1, automatic: true, damage: roll(darts, 4, darts), type: 'force', range: '60 yd' },
          fire_burst: {
            slot: 3,
            vs: 'ref',
            save_dc: 15,
            miss: 'half',
            damage: roll(Math.min(10, level), 6, 0),
            type: 'fire',
            burst: squares(3),
            range: '60 yd',
          },
        }),
      },
    };
  },
};

function hero(heroClass: HeroClass, level: number): Written {
  const { hitDie, lastDie, laterHp, thac0Step, save, con, dex } = heroClass;
  const dice = Math.min(level, lastDie);
  const plus = level >> 2;
  return {
    hero: true,
    level,
    hp: hitDie + Math.floor(((dice - 1) * (hitDie + 1)) / 2) + dice * Math.max(0, con - 14) + (level - dice) * laterHp,
    con,
    dex,
    thac0: 20 - thac0Step[0] * Math.floor((level - 1) / thac0Step[1]),
    ac: heroClass.ac[level >= 3 ? 1 : 0] - plus,
    save: save[0] - Math.floor((save[1] * (level - 1)) / 10),
    speed: '30 ft',
    ...heroClass.kit(level, plus),
  };
}

export const HEROES: Record<string, StockEntry> = stockOf({ fighter, ranger, cleric, rogue, wizard }, (heroClass) => ({
  kind: 'hero',
  topLevel: 20,
  make: (level) => hero(heroClass, level),
}));
