import type * as z from 'zod';
import { SIZES } from '../../engine/rulebook/bulk.js';
import type { RuleSet } from '../../engine/rulebook/rule-set.js';
import { abilityModifier } from '../../engine/rules/health/constitution.js';
import { creatureSchema, type StatBlock } from './creature.js';

// What formulas can read off a creature before any fight.

export const scoresSchema = creatureSchema
  .pick({
    level: true,
    hit_dice: true,
    hero: true,
    str: true,
    dex: true,
    con: true,
    int: true,
    wis: true,
    cha: true,
    caster_level: true,
    casting: true,
  })
  .strip();

type Scores = z.output<typeof scoresSchema>;

/** Stands in where a rule is checked with no creature at hand. */
export const ANYONE: Scores = { level: 10, hero: true, str: 14, dex: 14, con: 14, int: 14, wis: 14, cha: 14 };

/** In the order of Quantity. A creature with no Constitution score counts as having 10. */
export function numbersOf(block: Scores): Record<string, number> {
  const { level = 1, hit_dice = level, str, dex, int, wis, cha } = block;
  const con = typeof block.con === 'number' ? block.con : 10;
  return {
    level,
    tier: tierAt(level),
    hit_dice,
    hero: Number(block.hero),
    str,
    dex,
    con,
    int,
    wis,
    cha,
    str_mod: abilityModifier(str),
    dex_mod: abilityModifier(dex),
    con_mod: abilityModifier(con),
    int_mod: abilityModifier(int),
    wis_mod: abilityModifier(wis),
    cha_mod: abilityModifier(cha),
    caster_level: block.caster_level ?? level,
    casting_mod: abilityModifier(block.casting ? block[block.casting] : Math.max(int, wis, cha)),
  };
}

/** All that a formula can read in play and that play never changes, in the order of Quantity. */
export function fixedNumbersOf(block: StatBlock, perSize = 4): Record<string, number> {
  const { base_attack, ac = 0 } = block;
  const size = SIZES.indexOf(block.size) - SIZES.indexOf('medium');
  const grapple = block.grapple ?? base_attack + abilityModifier(block.str) + perSize * size;
  return Object.assign(numbersOf(block), { base_attack, size, grapple, ac });
}

export function tierAt(level: number): number {
  return Math.min(3, Math.ceil(level / 10));
}

/** What each size adds to a touch AC that is not typed. */
const SIZE_AC = [8, 4, 2, 1, 0, -1, -2, -4, -8];

export function touchAcOf({ touch_ac, dex, size }: StatBlock): number {
  return touch_ac ?? 10 + abilityModifier(dex) + SIZE_AC[SIZES.indexOf(size)];
}

/** A saving throw's target number is the bonus that reaches this DC. */
export const SAVE_DC = 15;
/** Under descending armour class, a THAC0 or an AC of this much is no bonus at all. */
export const PIVOT = 20;

/** The bonus of any save that it has no number of its own for. */
export function saveBonusOf({ save }: StatBlock): number | undefined {
  return save === undefined ? undefined : SAVE_DC - save;
}

export function surgesOf({ surges, hero }: StatBlock, { heal }: RuleSet): number {
  return surges ?? (hero ? heal.surge.hero_surges : 0);
}

/** An ability or a house rule may also read the numbers that it changes, as they were. One that was left out reads as it plays. */
export function allNumbersOf(block: StatBlock, rules: RuleSet): Record<string, number> {
  const keys = [
    'hp',
    'ac',
    'thac0',
    'save',
    'saves',
    'initiative',
    'base_attack',
    'armour',
    'damage_reduction',
    'regeneration',
    'spell_resistance',
    'xp',
  ] as const;
  const own = Object.fromEntries(keys.map((key) => [key, block[key] ?? 0]));
  const save = saveBonusOf(block) ?? 0;
  const { fort = save, ref = save, will = save } = block;
  const surges = surgesOf(block, rules);
  const touch_ac = block.touch_ac ?? (rules.attack.roll.descending_ac ? PIVOT - touchAcOf(block) : touchAcOf(block));
  return { ...fixedNumbersOf(block), ...own, max_hp: block.hp, fort, ref, will, touch_ac, surges };
}
