import { modifierOf, reached, roll, type Written } from '../pack.js';
import { tierOf } from './tables.js';

const ABILITIES = ['str', 'con', 'dex', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

const SKILL_ABILITIES = { heal: 'wis', acrobatics: 'dex', athletics: 'str', endurance: 'con' } as const;

export interface HeroClass {
  /** At level 1, in the order Str, Con, Dex, Int, Wis, Cha. */
  readonly scores: readonly number[];
  /** The two scores that rise with level; attacks use the first. */
  readonly raised: readonly [Ability, Ability];
  readonly firstHp: number;
  readonly hpPerLevel: number;
  readonly surges: number;
  readonly defences: { readonly fort?: number; readonly ref?: number; readonly will?: number };
  readonly armour: number;
  readonly shield: number;
  readonly trained: readonly (keyof typeof SKILL_ABILITIES)[];
  kit(hero: Hero): Written;
}

/** Armour of this bonus or more is heavy. */
const HEAVY_ARMOUR = 6;

/** The numbers of one class at one level. */
export class Hero {
  readonly level: number;
  readonly tier: number;
  readonly enhancement: number;
  /** The modifier of its attack ability. */
  readonly main: number;
  /** The dice of an at-will, an encounter and a daily power, in multiples of the weapon's. */
  readonly atWillDice: number;
  readonly encounterDice: number;
  readonly dailyDice: number;
  private readonly heroClass: HeroClass;

  constructor(heroClass: HeroClass, level: number) {
    this.heroClass = heroClass;
    this.level = level;
    this.tier = tierOf(level);
    this.enhancement = Math.ceil(level / 5);
    this.main = this.modifier(heroClass.raised[0]);
    this.atWillDice = level >= 21 ? 2 : 1;
    this.encounterDice = 2 + reached(level, [13, 23]);
    this.dailyDice = 3 + reached(level, [15, 20, 25, 29]);
  }

  score(ability: Ability): number {
    const raises = this.heroClass.raised.includes(ability) ? reached(this.level, [4, 8, 14, 18, 24, 28]) : 0;
    return this.heroClass.scores[ABILITIES.indexOf(ability)] + raises + reached(this.level, [11, 21]);
  }

  modifier(ability: Ability): number {
    return modifierOf(this.score(ability));
  }

  /** An attack's roll and damage. Damage adds the item's plus and a feat worth 1 a tier. */
  strike(proficiency: number, dice: number, sides: number, ability = this.main, damageBonus = ability): Written {
    return {
      bonus: (this.level >> 1) + ability + proficiency + this.enhancement,
      damage: roll(dice, sides, damageBonus + this.enhancement + this.tier),
      critical_damage: roll(this.enhancement, 6, 0),
    };
  }

  /** Its encounter powers, whose uses are dealt in turn to two attacks. */
  encounterPowers(powers: Record<string, Written>): Written {
    const total = reached(this.level, [1, 3, 7, 11]);
    const entries = Object.entries(powers).map(([name, power], index): [string, Written] => [
      name,
      { ...power, use: 'encounter', uses: (total + 1 - index) >> 1 },
    ]);
    return Object.fromEntries(entries.filter(([, power]) => power.uses !== 0));
  }

  daily(power: Written): Written {
    return { ...power, use: 'daily', uses: reached(this.level, [1, 5, 9, 20]), miss: 'half' };
  }

  write(): Written {
    const { heroClass, level } = this;
    const heavy = heroClass.armour >= HEAVY_ARMOUR;
    const base = 10 + (level >> 1) + this.enhancement;
    const better = (one: Ability, other: Ability): number => Math.max(this.modifier(one), this.modifier(other));
    const masterwork = heavy ? reached(level, [6, 11, 16, 21, 26, 26]) : reached(level, [16, 26]);
    const skill = (ability: Ability): number => 5 + (level >> 1) + this.modifier(ability);
    return {
      hero: true,
      level,
      hp: heroClass.firstHp + this.score('con') + heroClass.hpPerLevel * (level - 1),
      surges: heroClass.surges + this.modifier('con'),
      con: this.score('con'),
      str: this.score('str'),
      dex: this.score('dex'),
      ac: base + heroClass.armour + heroClass.shield + masterwork + (heavy ? 0 : better('dex', 'int')),
      fort: base + better('str', 'con') + (heroClass.defences.fort ?? 0),
      ref: base + better('dex', 'int') + (heroClass.defences.ref ?? 0) + heroClass.shield,
      will: base + better('wis', 'cha') + (heroClass.defences.will ?? 0),
      initiative: (level >> 1) + this.modifier('dex'),
      speed: heavy ? '25 ft' : '30 ft',
      skills: Object.fromEntries(heroClass.trained.map((name) => [name, skill(SKILL_ABILITIES[name])])),
      ...heroClass.kit(this),
    };
  }
}
