import { abilityModifier } from '../../../engine/rules/health/constitution.js';
import { type Build, reached, roll, SCORES, type Score, squares, type Written } from '../../pack.js';
import { tierOf } from '../tables.js';
import type { Race } from './races.js';
import { WEAPONS } from './weapons.js';

const SKILL_SCORES = { heal: 'wis', acrobatics: 'dex', athletics: 'str', endurance: 'con' } as const;

export interface Kit extends Written {
  readonly attacks?: Written;
  readonly powers?: Written;
  readonly traits?: Written;
}

export interface HeroClass {
  readonly race: Race;
  /** Bought with 22 points, in the order Str, Con, Dex, Int, Wis, Cha. */
  readonly scores: readonly number[];
  /** The two scores that rise with level; attacks use the first. */
  readonly raised: readonly [Score, Score];
  readonly firstHp: number;
  readonly hpPerLevel: number;
  readonly surges: number;
  readonly defences: { readonly fort?: number; readonly ref?: number; readonly will?: number };
  readonly armour: number;
  readonly shield: number;
  /** What its first feat adds to AC, by training it in better armour. */
  readonly protection: number;
  readonly melee: string;
  readonly missile?: string;
  readonly trained: readonly (keyof typeof SKILL_SCORES)[];
  kit(hero: Hero): Kit;
}

/** Armour of this bonus or more is heavy. */
const HEAVY_ARMOUR = 6;

/** In the order that they are taken. What the first two give is the class's to say. */
const FEATS = ['protection', 'signature', 'focus', 'initiative'] as const;
const FEAT_LEVELS = [1, 2, 4, 6];

/** The levels by which a hero is expected to own each plus of a weapon or implement, and of armour and a cloak. */
const WEAPON_PLUSES = [2, 7, 12, 17, 22, 27];
const ARMOUR_PLUSES = [4, 9, 14, 19, 24, 29];

/** The levels at which it takes a feat for each of these. */
const DEFENCE_FEATS = { will: 12, fort: 14, ref: 16 };

/** The levels that bring a paragon path, and an epic destiny. */
export const PATH = 11;
export const DESTINY = 21;

export const FOR_A_ROUND = { until: 'end_of_next_turn' } as const;

/** The numbers of one class at one level. */
export class Hero {
  readonly level: number;
  readonly tier: number;
  /** The modifier of its attack score. */
  readonly main: number;
  /** That of its other rising score, which sizes the riders of its powers. At least 1. */
  readonly second: number;
  /** The dice of an at-will power, in multiples of the weapon's. */
  readonly atWillDice: number;
  /** The same for each encounter and each daily attack, which are traded up one at a time. A path's never is. */
  readonly encounterDice: readonly number[];
  readonly dailyDice: readonly number[];
  /** The names of its weapons, and of the one that the user chose. */
  readonly melee: string;
  readonly missile: string | undefined;
  readonly chosen: string | undefined;
  private readonly enhancement: number;
  private readonly heroClass: HeroClass;
  private readonly scores: Build['scores'];

  constructor(heroClass: HeroClass, level: number, { scores, weapon }: Build = {}) {
    const isMissile = weapon !== undefined && WEAPONS[weapon].range !== undefined;
    this.heroClass = heroClass;
    this.scores = scores;
    this.level = level;
    this.tier = tierOf(level);
    this.enhancement = reached(level, WEAPON_PLUSES);
    this.main = this.modifier(heroClass.raised[0]);
    this.second = Math.max(1, this.modifier(heroClass.raised[1]));
    this.atWillDice = level >= 21 ? 2 : 1;
    this.encounterDice = [[13, 27], [17], [23, 23], []].map((levels) => 2 + reached(level, levels));
    this.dailyDice = [
      [15, 25, 29],
      [19, 20],
      [25, 25],
    ].map((levels) => 3 + reached(level, levels));
    this.chosen = weapon;
    this.melee = isMissile ? heroClass.melee : (weapon ?? heroClass.melee);
    this.missile = isMissile ? weapon : heroClass.missile;
  }

  score(name: Score): number {
    const { scores, race, raised } = this.heroClass;
    const raises = raised.includes(name) ? reached(this.level, [4, 8, 14, 18, 24, 28, DESTINY, DESTINY]) : 0;
    const first = scores[SCORES.indexOf(name)] + (race.scores.includes(name) ? 2 : 0);
    return this.scores?.[name] ?? first + raises + reached(this.level, [11, 21]);
  }

  modifier(name: Score): number {
    return abilityModifier(this.score(name));
  }

  has(feat: (typeof FEATS)[number]): boolean {
    return FEATS.indexOf(feat) < reached(this.level, FEAT_LEVELS) + (this.heroClass.race.hasBonusFeat ? 1 : 0);
  }

  /** These entries from this level on, and none before it. */
  from(level: number, entries: Written): Written {
    return this.level >= level ? entries : {};
  }

  /** An attack for this many of a weapon's dice. */
  strike(name: string, dice: number, toHit = this.main, toDamage = toHit): Written {
    const { proficiency, group, range, reach, highCrit } = WEAPONS[name];
    const [count, sides] = WEAPONS[name].dice;
    const attack = this.attack(proficiency + toHit, dice * count, sides, toDamage);
    return {
      ...attack,
      group,
      ...(this.level >= DESTINY && { threat: 19 }),
      ...(highCrit && {
        critical_damage: [attack.critical_damage, roll(this.tier * count, sides, 0)].filter(Boolean).join('+'),
      }),
      ...(range && { range: [squares(range), squares(2 * range)] }),
      ...(reach && { reach: squares(reach) }),
    };
  }

  /** A close burst with its melee weapon, which spares its friends. */
  sweep(dice: number, toHit = this.main, toDamage = toHit): Written {
    const { reach: _, ...attack } = this.strike(this.melee, dice, toHit, toDamage);
    return { ...attack, burst: 1, spares_allies: true };
  }

  /** The plain attack of a weapon that none of its powers use, under that weapon's name. */
  sidearm(name: string | undefined): Written {
    if (name === undefined) return {};
    const { range, heavy } = WEAPONS[name];
    return { [name]: this.strike(name, this.atWillDice, this.modifier(range && !heavy ? 'dex' : 'str')) };
  }

  /** With a range of 0 it starts from its caster. */
  spell(dice: number, sides: number, vs: string, range: number, toDamage = this.main): Written {
    return {
      ...this.attack(this.main, dice, sides, toDamage),
      vs,
      spell: true,
      keywords: 'arcane',
      ...(range > 0 && { range: squares(range) }),
    };
  }

  /** The four encounter attacks, of levels 1, 3 and 7 and of its path. Its destiny's last gift is one more use of that. */
  encounterPowers(powers: Record<string, Written>): Written {
    const known = Object.entries(powers).slice(0, reached(this.level, [1, 3, 7, PATH]));
    const uses = (index: number): number => (index === 3 && this.level >= 30 ? 2 : 1);
    return Object.fromEntries(known.map(([name, power], at) => [name, { ...power, use: 'encounter', uses: uses(at) }]));
  }

  /** The uses of levels 1, 5, 9 and 20, dealt in turn to its daily attacks. */
  dailyPowers(powers: Record<string, Written>): Written {
    const total = reached(this.level, [1, 5, 9, 20]);
    const known = Object.entries(powers).slice(0, total);
    return Object.fromEntries(
      known.map(([name, power], at) => [
        name,
        { ...power, use: 'daily', uses: Math.ceil((total - at) / known.length), miss: 'half' },
      ]),
    );
  }

  write(): Written {
    const { heroClass, level } = this;
    const { race } = heroClass;
    const heavy = heroClass.armour >= HEAVY_ARMOUR;
    const shield = this.chosen !== undefined && WEAPONS[this.chosen].twoHanded ? 0 : heroClass.shield;
    const plus = reached(level, ARMOUR_PLUSES);
    const base = 10 + (level >> 1) + plus;
    const better = (one: Score, other: Score): number => Math.max(this.modifier(one), this.modifier(other));
    const masterwork = reached(plus, heavy ? [2, 3, 4, 5, 6, 6] : [4, 6]);
    const specialised = reached(level, [PATH]);
    const defence = (name: 'fort' | 'ref' | 'will', score: number): number =>
      base +
      score +
      (heroClass.defences[name] ?? 0) +
      (race.defences?.[name] ?? 0) +
      (level >= DEFENCE_FEATS[name] ? 2 : 0);
    const skill = (score: Score): number => 5 + (level >> 1) + this.modifier(score);
    return {
      hero: true,
      level,
      hp: heroClass.firstHp + this.score('con') + heroClass.hpPerLevel * (level - 1),
      surges: heroClass.surges + this.modifier('con'),
      ...Object.fromEntries(SCORES.map((name) => [name, this.score(name)])),
      ...(shield > 0 && { tags: ['shield'] }),
      ac:
        base +
        heroClass.armour +
        heroClass.protection +
        shield +
        masterwork +
        specialised +
        (heavy ? 0 : better('dex', 'int')),
      fort: defence('fort', better('str', 'con')),
      ref: defence('ref', better('dex', 'int')) + shield,
      will: defence('will', better('wis', 'cha')),
      initiative: (level >> 1) + this.modifier('dex') + (this.has('initiative') ? 4 : 0),
      speed: `${5 * ((race.speed ?? 6) - (heavy ? 1 : 0))} ft`,
      skills: Object.fromEntries(heroClass.trained.map((name) => [name, skill(SKILL_SCORES[name])])),
      ...joined([heroClass.kit(this), race.kit?.(this) ?? {}, this.destiny()]),
    };
  }

  /** With the plus of its weapon or implement. */
  private attack(toHit: number, dice: number, sides: number, toDamage: number): Written {
    const { level, enhancement } = this;
    return {
      bonus: (level >> 1) + toHit + enhancement,
      damage: roll(dice, sides, toDamage + enhancement + (this.has('focus') ? this.tier : 0)),
      ...(enhancement > 0 && { critical_damage: roll(enhancement, 6, 0) }),
    };
  }

  private destiny(): Kit {
    const undying = { action: 'minor', use: 'daily', effects: { heal: 'max_hp / 2' } };
    return { powers: this.from(24, { undying }) };
  }
}

function joined(kits: readonly Kit[]): Written {
  const named = ['attacks', 'powers', 'traits'].map((key) => [key, Object.assign({}, ...kits.map((kit) => kit[key]))]);
  return Object.assign({}, ...kits, Object.fromEntries(named));
}

/** An encounter power that takes a minor action. */
export function utility(power: Written): Written {
  return { action: 'minor', use: 'encounter', ...power };
}
