import { reached, roll, type StockEntry, stockOf } from '../../pack.js';
import { spellSlots } from '../../spells.js';
import { WEAPONS } from './gear.js';
import { gained, type HeroClass, heroOf, type Numbers, spellbook } from './hero.js';

const FULL_PLATE = { armour: [4, 8], topDexBonus: 1, feet: 20, hasShield: true } as const;
/** From level 3 it keeps up a spell of armour. */
const ROBES = { armour: [0, 4], topDexBonus: 20, feet: 30, weapon: 'staff', bow: 'crossbow' } as const;

const powerAttack = ({ isTwoHanded }: Numbers): string => (isTwoHanded ? 'two_handed_power_attack' : 'power_attack');
const concentration = ({ level, con }: Numbers): number => level + 3 + con;
const weaponFocus = (level: number): ReturnType<NonNullable<HeroClass['training']>> => ({
  toHit: reached(level, [3]),
  toDamage: 0,
  isKeen: level >= 9,
});

const fighter: HeroClass = {
  ...FULL_PLATE,
  hitDie: 10,
  attackRate: 1,
  goodSaves: ['fort'],
  scores: { str: 17, con: 14, dex: 12, wis: 12 },
  main: 'str',
  weapon: 'longsword',
  bow: 'longbow',
  training: (level) => ({ toHit: reached(level, [1, 8]), toDamage: 2 * reached(level, [4, 12]), isKeen: level >= 8 }),
  kit: (hero) => ({
    abilities: gained(hero.level, { [powerAttack(hero)]: 1, cleave: 1, iron_will: 6 }),
    feats: gained(hero.level, { blind_fight: 10 }),
  }),
};

const barbarian: HeroClass = {
  hitDie: 12,
  attackRate: 1,
  goodSaves: ['fort'],
  scores: { str: 17, con: 16, dex: 13 },
  main: 'str',
  armour: [3, 5],
  topDexBonus: 3,
  feet: 40,
  weapon: 'greataxe',
  bow: 'javelin',
  training: weaponFocus,
  kit: (hero) => {
    const { level } = hero;
    const rage = 2 + reached(level, [11, 20]);
    // It goes by the Constitution that the rage gives.
    const rounds = Math.max(1, 3 + hero.con + rage);
    const effects = [
      { modifier: { attack: rage, damage: Math.floor(1.5 * rage), ac: -2, will: rage }, rounds },
      { con_boost: 2 * rage, rounds, ...(level < 17 && { after: { condition: 'fatigued', until: 'encounter' } }) },
    ];
    return {
      abilities: [powerAttack(hero), 'cleave'],
      feats: gained(level, { uncanny_dodge: 2 }),
      damage_reduction: reached(level, [7, 10, 13, 16, 19]),
      powers: { rage: { action: 'free', use: 'encounter', target: 'self', effects } },
    };
  },
};

const paladin: HeroClass = {
  ...FULL_PLATE,
  hitDie: 10,
  attackRate: 1,
  goodSaves: ['fort'],
  scores: { str: 16, con: 14, cha: 14, wis: 12 },
  main: 'str',
  weapon: 'longsword',
  bow: 'longbow',
  training: weaponFocus,
  kit: (hero) => ({
    grace: hero.level >= 2 ? Math.max(0, hero.cha) : 0,
    abilities: gained(hero.level, { [powerAttack(hero)]: 1, lay_on_hands: 2 }),
    feats: ['mounted_combat'],
    ...(hero.level >= 3 && { immune: ['shaken', 'frightened', 'panicked', 'cowering'] }),
    traits: {
      smite: {
        if: 'melee',
        unless_tagged: ['good', 'animal', 'vermin', 'construct', 'ooze', 'plant', 'elemental'],
        limit: 'day',
        uses: 1 + Math.floor(hero.level / 5),
        damage: hero.level,
      },
    },
  }),
};

const ranger: HeroClass = {
  hitDie: 8,
  attackRate: 1,
  goodSaves: ['fort', 'ref'],
  scores: { dex: 17, str: 14, con: 12, wis: 12 },
  main: 'dex',
  armour: [3, 4],
  topDexBonus: 6,
  feet: 30,
  weapon: 'short_sword',
  bow: 'longbow',
  isArcher: true,
  training: weaponFocus,
  kit: ({ level }) => ({
    abilities: ['point_blank_shot'],
    feats: gained(level, { precise_shot: 1, evasion: 9 }),
    traits:
      level < 2
        ? {}
        : {
            hurried_aim: { if: 'ranged', attack: -2 },
            rapid_shot: { when: 'attack', if: 'ranged', limit: 'round', effects: { attack: 'longbow' } },
          },
  }),
};

const rogue: HeroClass = {
  hitDie: 6,
  attackRate: 0.75,
  goodSaves: ['ref'],
  scores: { dex: 17, con: 14, str: 12, int: 13 },
  main: 'dex',
  armour: [3, 4],
  topDexBonus: 6,
  feet: 30,
  weapon: 'rapier',
  bow: 'shortbow',
  training: (level) => weaponFocus(level - 3),
  kit: ({ level, dex }) => ({
    sneak: roll(Math.ceil(level / 2), 6, 0),
    abilities: gained(level, { dodge: 1, mobility: 15 }),
    feats: gained(level, { evasion: 2, uncanny_dodge: 4 }),
    skills: { acrobatics: level + 3 + dex, tumble: level + 3 + dex },
  }),
};

const CURES = {
  light_cure: 'cure_light_wounds',
  moderate_cure: 'cure_moderate_wounds',
  serious_cure: 'cure_serious_wounds',
  great_cure: 'cure_critical_wounds',
  full_cure: 'heal',
};

/** A second spare slot of each level comes from a domain or a school, once its main score allows. */
const preparedSlots = (level: number): number[] => spellSlots(level, 1 + reached(level, [9]), 9);

const cleric: HeroClass = {
  ...FULL_PLATE,
  hitDie: 8,
  attackRate: 0.75,
  goodSaves: ['fort', 'will'],
  scores: { wis: 17, str: 14, con: 14, cha: 12 },
  main: 'wis',
  weapon: 'mace',
  bow: 'crossbow',
  kit: (hero) => ({
    casting: 'wis',
    abilities: ['turn_undead'],
    feats: ['combat_casting'],
    skills: { heal: hero.level + 3 + hero.wis, concentration: concentration(hero) },
    ...spellbook(preparedSlots(hero.level), {
      blessing: 'bless',
      ...CURES,
      binding: 'hold_person',
      unbinding: 'remove_paralysis',
      sun_ray: 'searing_light',
      holy_might: 'divine_power',
      holy_fire: 'flame_strike',
      death_touch: 'slay_living',
      ring_of_blades: 'blade_barrier',
      unmaking: 'destruction',
      rain_of_fire: 'fire_storm',
      full_cure_for_all: 'mass_heal',
    }),
  }),
};

const druid: HeroClass = {
  hitDie: 8,
  attackRate: 0.75,
  goodSaves: ['fort', 'will'],
  scores: { wis: 17, con: 14, dex: 12, str: 12 },
  main: 'wis',
  armour: [3, 5],
  topDexBonus: 3,
  hasShield: true,
  feet: 20,
  weapon: 'scimitar',
  bow: 'javelin',
  kit: (hero) => {
    const { level } = hero;
    const book = spellbook(preparedSlots(level), {
      light_cure: 'cure_light_wounds',
      thrown_flame: 'produce_flame',
      rolling_flame: 'flaming_sphere',
      call_beast: 'summon_natures_ally_iii',
      serious_cure: 'cure_serious_wounds',
      hail: 'ice_storm',
      holy_fire: 'flame_strike',
      call_great_beast: 'summon_natures_ally_vi',
      full_cure: 'heal',
      death_ray: 'finger_of_death',
      rain_of_fire: 'fire_storm',
    });
    const size = reached(level, [5, 8, 12, 15]);
    const beast_shape = {
      use: 'daily',
      uses: size,
      effects: { modifier: { attack: 2 * size, damage: 4 * size }, until: 'encounter' },
    };
    return {
      casting: 'wis',
      skills: { heal: level + 3 + hero.wis, concentration: concentration(hero) },
      ...book,
      powers: { ...book.powers, ...(size > 0 && { beast_shape }) },
    };
  },
};

const BLASTS = {
  force_darts: 'magic_missile',
  fire_ray: 'scorching_ray',
  fire_burst: 'fireball',
  frost_cone: 'cone_of_cold',
};
const ARCANE = { ...ROBES, hitDie: 4, attackRate: 0.5, goodSaves: ['will'] };

const wizard: HeroClass = {
  ...ARCANE,
  scores: { int: 17, con: 14, dex: 14, str: 8, wis: 12 },
  main: 'int',
  kit: (hero) => ({
    casting: 'int',
    feats: ['combat_casting'],
    abilities: ['toughness'],
    skills: { concentration: concentration(hero) },
    ...spellbook(preparedSlots(hero.level), {
      ...BLASTS,
      slumber: 'sleep',
      blinding_dust: 'glitterdust',
      quickening: 'haste',
      sapping_ray: 'enervation',
      great_binding: 'hold_monster',
      dust_ray: 'disintegrate',
      great_fire_burst: 'delayed_blast_fireball',
      death_ray: 'finger_of_death',
      withering: 'horrid_wilting',
      falling_stars: 'meteor_swarm',
    }),
  }),
};

const sorcerer: HeroClass = {
  ...ARCANE,
  scores: { cha: 17, con: 14, dex: 14, str: 8 },
  main: 'cha',
  kit: (hero) => ({
    casting: 'cha',
    feats: ['combat_casting'],
    abilities: ['toughness'],
    skills: { concentration: concentration(hero) },
    ...spellbook(spellSlots(Math.max(1, hero.level - 1), 3, 9), {
      ...BLASTS,
      lightning: 'lightning_bolt',
      sapping_ray: 'enervation',
      dust_ray: 'disintegrate',
      death_ray: 'finger_of_death',
      withering: 'horrid_wilting',
      falling_stars: 'meteor_swarm',
    }),
  }),
};

export const HEROES: Record<string, StockEntry> = stockOf(
  { fighter, barbarian, paladin, ranger, rogue, cleric, druid, wizard, sorcerer },
  (heroClass) => ({
    kind: 'hero',
    topLevel: 20,
    weapons: Object.keys(WEAPONS),
    make: (level, _, build) => heroOf(heroClass, level, build),
  }),
);
