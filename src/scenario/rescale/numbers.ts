import { dice, whole } from '../../engine/rulebook/setting.js';
import { roll } from '../../packs/pack.js';
import { type Data, isMap } from '../data.js';
import { LIMITS } from '../limits.js';
import { numberIn } from './yardstick.js';

// These change a creature as it was written. What they cannot read they leave, for the schema to refuse.

const amount = whole(0, LIMITS.xp);
const SMALLER_DICE = [12, 10, 8, 6, 4, 3, 2];
export const ABILITIES: readonly string[] = ['attacks', 'powers', 'traits', 'auras'];
const POISONS = ['poison', 'swallowed'];

export function shifted(written: unknown, by: number): unknown {
  const value = numberIn(written);
  return value === undefined ? written : value + by;
}

/** Nothing that was above 0 comes to 0. */
export function multiplied(written: unknown, ratio: number): unknown {
  const value = amount.safeParse(written).data;
  return value ? Math.max(1, Math.round(value * ratio)) : written;
}

/** Dice of the same kind where that can be, with a mean within a half of the one wanted, and at least 1. */
export function rerolled(written: unknown, ratio: number, more = 0): unknown {
  const old = dice.safeParse(written).data;
  if (old === undefined || old.meanHundredths <= 0 || (ratio === 1 && more === 0)) return written;
  const mean = Math.max(1, (ratio * old.meanHundredths) / 100 + more);
  if (ratio === 1 && old.flat + more >= 0 && old.terms.length > 0) {
    const flat = old.flat + more;
    return `${old.text.replace(/[+-]\d+(?![\dd])|^\d+\+/g, '')}${flat > 0 ? `+${flat}` : ''}`;
  }
  const [first] = old.terms;
  const sides =
    first && [first.sides, ...SMALLER_DICE].find((one) => one <= first.sides && (one + 1) / 2 <= mean + 0.5);
  if (!sides) return Math.round(mean);
  const each = (sides + 1) / 2;
  const count = Math.max(1, Math.min(Math.round(first.count * ratio), Math.floor((mean + 0.5) / each)));
  return roll(count, sides, Math.round(mean - count * each));
}

/** The map with each of these keys that it has changed. Undefined removes one. */
export function changing(map: Data, changes: Readonly<Record<string, (value: unknown) => unknown>>): Data {
  const entries = Object.entries(map).map(([key, value]) => [
    key,
    Object.hasOwn(changes, key) ? changes[key](value) : value,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** What a map inside a creature is. */
export type Part = 'attack' | 'blow' | 'poison' | 'other';

/** Changes every map in a creature's abilities, the innermost first. Undefined removes one. */
export function changingParts(block: Data, change: (map: Data, part: Part, ability: string) => Data | undefined): Data {
  const inside = (node: unknown, part: Part, ability: string): unknown => {
    if (Array.isArray(node))
      return node.map((item) => inside(item, part, ability)).filter((item) => item !== undefined);
    if (!isMap(node)) return node;
    const inner = (key: string) => (value: unknown) =>
      key === 'modifier' || key === 'resist' ? value : inside(value, key === 'routine' ? 'blow' : 'other', ability);
    return change(changing(node, Object.fromEntries(Object.keys(node).map((key) => [key, inner(key)]))), part, ability);
  };
  const eachNamed = (part: Part) => (named: unknown) =>
    isMap(named)
      ? changing(
          named,
          Object.fromEntries(Object.keys(named).map((name) => [name, (one: unknown) => inside(one, part, name)])),
        )
      : named;
  return changing(block, {
    ...Object.fromEntries(ABILITIES.map((key) => [key, eachNamed(key === 'attacks' ? 'attack' : 'other')])),
    ...Object.fromEntries(POISONS.map((key) => [key, (poison: unknown) => inside(poison, 'poison', key)])),
  });
}

/** Multiplies hit points and healing by one ratio, and damage by another. A minion's single hit point stays. */
export function withAmounts(block: Data, hp: number, damage: number): Data {
  const [asHealing, asDamage] = [hp, damage].map((ratio) => (written: unknown) => rerolled(written, ratio));
  const asHp = (written: unknown): unknown => (block.hp === 1 ? written : multiplied(written, hp));
  return changingParts(changing(block, { hp: asHp, start_hp: asHp, sneak: asDamage }), (map) =>
    changing(map, {
      damage: asDamage,
      critical_damage: asDamage,
      ongoing: (written) => multiplied(written, damage),
      heal: asHealing,
      temporary_hp: asHealing,
    }),
  );
}

export function times(ratio: number): string {
  return `times ${Number(ratio.toFixed(2))}`;
}
