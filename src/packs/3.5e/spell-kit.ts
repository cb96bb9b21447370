import type { Written } from '../pack.js';
import { LIFELESS, MINDLESS, NOT_PERSONS } from './tags.js';

/** A spell, short of its name. */
export interface Spell {
  readonly level: number;
  readonly kind: 'attacks' | 'powers';
  readonly keys: Written;
  readonly summons?: Written;
  readonly traits?: Written;
}

export const CLOSE = { range: '35 ft' };
export const MEDIUM = { range: '150 ft' };
export const LONG = { range: '400 ft' };
export const LIVING = { unless_tagged: LIFELESS };
export const MINDS = { unless_tagged: MINDLESS, keywords: 'enchantment' };
export const PERSONS = { ...MINDS, unless_tagged: NOT_PERSONS, up_to_size: 'medium' };
export const FEAR = { ...MINDS, keywords: 'fear' };
export const ILLUSION = { ...MINDS, keywords: 'illusion' };
export const FOR_GOOD = { until: 'cured' };
export const A_ROUND = { rounds: 1 };
export const BY_LEVEL = { rounds: 'caster_level' };
export const MINUTE_A_LEVEL = { minutes: 'caster_level' };
export const TEN_MINUTES_A_LEVEL = { minutes: '10 * caster_level' };
export const HOUR_A_LEVEL = { hours: 'caster_level' };
export const ALL_FIGHT = { until: 'encounter' };

export const dcOf = (level: number, shift = 0): string => `${10 + level + shift} + casting_mod`;

/** Dice for each `per` caster levels, up to `most` of them. */
export const scaled = (sides: number, most: number, per = 1): string =>
  `(max(1, min(${most}, floor(caster_level / ${per}))))d${sides}`;

export const burst = (feet: number, range: Written = MEDIUM): Written => ({ burst: `${feet} ft`, ...range });
export const cone = (feet: number): Written => ({ cone: `${feet} ft` });
export const chosen = (feet: number, range: Written = CLOSE): Written => ({
  ...burst(feet, range),
  spares_allies: true,
});

const attack = (level: number, ...keys: Written[]): Spell => ({
  level,
  kind: 'attacks',
  keys: Object.assign({}, ...keys),
});

export const saved = (level: number, vs: string, ...keys: Written[]): Spell =>
  attack(level, { vs, save_dc: dcOf(level) }, ...keys);

export const halved = (level: number, damage: string, type: string, ...keys: Written[]): Spell =>
  saved(level, 'ref', { damage, type, miss: 'half' }, ...keys);

export const ray = (level: number, ...keys: Written[]): Spell =>
  attack(level, { bonus: 'base_attack + dex_mod', touch: true }, CLOSE, ...keys);

export const touch = (level: number, ...keys: Written[]): Spell =>
  attack(level, { bonus: 'base_attack + str_mod', touch: true }, ...keys);

export const sure = (level: number, ...keys: Written[]): Spell => attack(level, { automatic: true }, ...keys);

export const gives = (condition: string, duration: Written): Written => ({ hit: { condition, ...duration } });

/** It lasts until the target makes the same save again, at the end of one of its turns. */
export const resisted = (level: number, vs: string, shift = 0): Written => ({
  ends_on: { vs, dc: dcOf(level, shift) },
});

export const boon = (level: number, target: 'self' | 'ally' | 'allies', ...effects: Written[]): Spell => ({
  level,
  kind: 'powers',
  keys: { target, ...(target === 'allies' && { range: '30 ft' }), effects },
});

export const bonus = (modifier: Written, duration: Written, bonus_type?: string): Written => ({
  modifier,
  ...(bonus_type && { bonus_type }),
  ...duration,
});

export const each = <Item>(
  items: readonly Item[],
  make: (item: Item, nth: number) => [string, Spell][],
): Record<string, Spell> => Object.fromEntries(items.flatMap((item, index) => make(item, index + 1)));
