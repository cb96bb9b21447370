import { modifierOf, reached, roll, type StockEntry, squares, stockOf, type Written } from '../pack.js';
import { spellSlots, spellsKnown } from '../spells.js';

interface HeroClass {
  readonly hitDie: number;
  /** Base attack bonus for each level. */
  readonly attackRate: number;
  readonly goodSaves: readonly string[];
  readonly con: number;
  /** Its Dexterity, or 'main' where that is the score that rises. */
  readonly dex: number | 'main';
  readonly wis: number | 'main';
  /** Armour and shield, at level 1 and once it can afford better at level 3. */
  readonly armour: readonly [number, number];
  readonly topDexBonus: number;
  readonly feet: number;
  /** Its melee weapon, before any enchantment. */
  readonly weapon: { readonly kind: string; readonly hardness: number; readonly hp: number };
  kit(hero: Numbers): Written;
}

interface Numbers {
  readonly level: number;
  /** The modifier of its main score. */
  readonly main: number;
  weapon(toHit: number, dice: number, sides: number, toDamage: number): Written;
}

/** What a spell that holds a person leaves alone. */
const NOT_PERSONS = [
  'aberration',
  'animal',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'giant',
  'magical_beast',
  'monstrous_humanoid',
  'ooze',
  'outsider',
  'plant',
  'undead',
  'vermin',
];

const crossbow = (hero: Numbers, dex: number): Written => ({
  ...hero.weapon(dex, 1, 8, 0),
  threat: 19,
  group: 'crossbow',
  range: '80 ft',
  iterative: false,
});

const fighter: HeroClass = {
  hitDie: 10,
  attackRate: 1,
  goodSaves: ['fort'],
  con: 14,
  dex: 12,
  wis: 10,
  armour: [6, 10],
  topDexBonus: 1,
  feet: 20,
  weapon: { kind: 'one_handed', hardness: 10, hp: 5 },
  kit: ({ level, main, weapon }) => ({
    attacks: {
      longsword: {
        ...weapon(main + reached(level, [1, 8]), 1, 8, main + 2 * reached(level, [4, 12])),
        threat: level >= 8 ? 17 : 19,
        type: 'slashing',
      },
      longbow: { ...weapon(1, 1, 8, 0), multiplier: 3, range: '100 ft' },
    },
  }),
};

const barbarian: HeroClass = {
  hitDie: 12,
  attackRate: 1,
  goodSaves: ['fort'],
  con: 16,
  dex: 13,
  wis: 10,
  armour: [3, 5],
  topDexBonus: 3,
  feet: 40,
  weapon: { kind: 'two_handed', hardness: 5, hp: 10 },
  kit: ({ level, main, weapon }) => {
    const rage = 2 + reached(level, [11, 20]);
    return {
      feats: level >= 2 ? ['uncanny_dodge'] : [],
      damage_reduction: reached(level, [7, 10, 13, 16, 19]),
      attacks: {
        greataxe: { ...weapon(main + 1, 1, 12, Math.floor(1.5 * main)), multiplier: 3, type: 'slashing' },
        javelin: { ...weapon(1, 1, 6, main), range: '30 ft', thrown: true, iterative: false },
      },
      powers: {
        rage: {
          action: 'free',
          use: 'encounter',
          target: 'self',
          effects: [
            { modifier: { attack: rage, damage: Math.floor(1.5 * rage), ac: -2 }, until: 'encounter' },
            { con_boost: 2 * rage, until: 'encounter' },
          ],
        },
      },
    };
  },
};

const rogue: HeroClass = {
  hitDie: 6,
  attackRate: 0.75,
  goodSaves: ['ref'],
  con: 12,
  dex: 'main',
  wis: 10,
  armour: [3, 4],
  topDexBonus: 6,
  weapon: { kind: 'one_handed', hardness: 10, hp: 2 },
  feet: 30,
  kit: ({ level, main, weapon }) => ({
    sneak: roll(Math.ceil(level / 2), 6, 0),
    feats: ['evasion', 'uncanny_dodge'].slice(0, reached(level, [2, 4])),
    skills: { acrobatics: level + 3 + main },
    attacks: {
      rapier: { ...weapon(level >= 3 ? main : 1, 1, 6, 1), threat: 18, type: 'piercing' },
      shortbow: { ...weapon(main, 1, 6, 0), multiplier: 3, range: '60 ft' },
    },
  }),
};

const cleric: HeroClass = {
  hitDie: 8,
  attackRate: 0.75,
  goodSaves: ['fort', 'will'],
  con: 14,
  dex: 10,
  wis: 'main',
  armour: [6, 10],
  topDexBonus: 1,
  feet: 20,
  weapon: { kind: 'one_handed', hardness: 10, hp: 20 },
  kit: (hero) => {
    const { level, main } = hero;
    const cure = (slot: number): Written & { slot: number } => ({
      slot,
      target: 'ally',
      effects: [{ heal: roll(slot, 8, Math.min(level, 5 * slot)) }],
    });
    return {
      slots: spellSlots(level, 1, 9),
      skills: { heal: level + 3 + main },
      attacks: {
        mace: { ...hero.weapon(2, 1, 8, 2), type: 'bludgeoning' },
        crossbow: crossbow(hero, 0),
        ...spellsKnown(level, {
          binding: {
            slot: 2,
            vs: 'will',
            save_dc: 12 + main,
            range: '100 ft',
            up_to_size: 'medium',
            unless_tagged: NOT_PERSONS,
            hit: { condition: 'paralysed', until: 'save_ends' },
          },
        }),
      },
      powers: spellsKnown(level, {
        blessing: {
          slot: 1,
          target: 'allies',
          range: '50 ft',
          effects: [{ modifier: { attack: 1 }, bonus_type: 'morale', until: 'encounter' }],
        },
        light_cure: cure(1),
        moderate_cure: cure(2),
        serious_cure: cure(3),
        great_cure: cure(4),
        full_cure: { slot: 6, target: 'ally', effects: [{ heal: 10 * Math.min(level, 15) }] },
      }),
    };
  },
};

const wizard: HeroClass = {
  hitDie: 4,
  attackRate: 0.5,
  goodSaves: ['will'],
  con: 14,
  dex: 14,
  wis: 10,
  armour: [0, 4],
  topDexBonus: 9,
  weapon: { kind: 'two_handed', hardness: 5, hp: 10 },
  feet: 30,
  kit: (hero) => {
    const { level, main } = hero;
    const darts = Math.min(5, Math.ceil(level / 2));
    const blast = (slot: number, topDice: number, type: string): Written & { slot: number } => ({
      slot,
      vs: 'ref',
      save_dc: 10 + slot + main,
      miss: 'half',
      damage: roll(Math.min(level, topDice), 6, 0),
      type,
    });
    return {
      slots: spellSlots(level, 1, 9),
      attacks: {
        staff: { ...hero.weapon(-1, 1, 6, -1), type: 'bludgeoning' },
        crossbow: crossbow(hero, 2),
        ...spellsKnown(level, {
          force_darts: { slot: 1, automatic: true, damage: roll(darts, 4, darts), type: 'force', range: '100 ft' },
          fire_ray: {
            slot: 2,
            bonus: (level >> 1) + 2,
            touch: true,
            damage: '4d6',
            strikes: reached(level, [1, 7, 11]),
            type: 'fire',
            range: '25 ft',
          },
          fire_burst: { ...blast(3, 10, 'fire'), burst: squares(3), range: '400 ft' },
          frost_cone: { ...blast(5, 15, 'cold'), blast: squares(9) },
          great_fire_burst: { ...blast(7, 20, 'fire'), burst: squares(3), range: '400 ft' },
        }),
      },
    };
  },
};

function hero(heroClass: HeroClass, level: number): Written {
  const mainScore = 16 + (level >> 2) + 2 * reached(level, [7, 12, 17]);
  const score = (value: number | 'main'): number => (value === 'main' ? mainScore : value);
  const con = heroClass.con + 2 * reached(level, [9, 15]);
  const dex = modifierOf(score(heroClass.dex));
  const plus = level >> 2;
  const baseAttack = Math.floor(level * heroClass.attackRate);
  const save = (name: string, ability: number): number =>
    (heroClass.goodSaves.includes(name) ? 2 + (level >> 1) : Math.floor(level / 3)) + ability + plus;
  const weapon = (toHit: number, dice: number, sides: number, toDamage: number): Written => ({
    bonus: baseAttack + toHit + Math.max(plus, level >= 2 ? 1 : 0),
    damage: roll(dice, sides, toDamage + plus),
    ...(plus > 0 && { counts_as: 'magic' }),
  });
  const { kind, hardness, hp } = heroClass.weapon;
  const armour = heroClass.armour[level >= 3 ? 1 : 0] + plus + 2 * Math.floor(level / 5);
  return {
    hero: true,
    level,
    hp: heroClass.hitDie + Math.floor(((level - 1) * (heroClass.hitDie + 1)) / 2) + level * modifierOf(con),
    con,
    str: heroClass.attackRate === 1 ? mainScore : 12,
    dex: score(heroClass.dex),
    ac: 10 + armour + Math.min(dex, heroClass.topDexBonus),
    fort: save('fort', modifierOf(con)),
    ref: save('ref', dex),
    will: save('will', modifierOf(score(heroClass.wis))),
    base_attack: baseAttack,
    touch_ac: 10 + Math.min(dex, heroClass.topDexBonus) + Math.floor(level / 5),
    weapon: {
      kind,
      hardness: hardness + 2 * plus,
      hp: hp + 10 * plus,
      quality: level >= 2 ? 'masterwork' : 'journeyman',
    },
    initiative: dex,
    speed: `${heroClass.feet} ft`,
    ...heroClass.kit({ level, main: modifierOf(mainScore), weapon }),
  };
}

export const HEROES: Record<string, StockEntry> = stockOf(
  { fighter, barbarian, rogue, cleric, wizard },
  (heroClass) => ({
    kind: 'hero',
    topLevel: 20,
    make: (level) => hero(heroClass, level),
  }),
);
