import { Feat, type Regrowth, type Resistances } from '../../../engine/program/program.js';
import { DAMAGE_TYPES } from '../../../engine/rulebook/types.js';
import { fault, type KeyPath, suggest } from '../../problem.js';
import type { StatBlock } from '../../schema/creature.js';
import { type Context, typeBits } from '../context.js';
import type { WrittenTrait } from '../effects/traits.js';
import { qualityBits } from './power.js';

const OTHER_IMMUNITIES: Readonly<Record<string, Feat>> = {
  critical: Feat.ImmuneToCriticals,
  ability_damage: Feat.ImmuneToAbilityDamage,
  trip: Feat.ImmuneToTrips,
  bloodied: Feat.HidesWounds,
};

const WEAPON_TYPES = ['bludgeoning', 'piercing', 'slashing'] as const;

export function regrowthOf({ rules }: Context, block: StatBlock, at: KeyPath): Regrowth | null {
  const { regeneration, regeneration_beaten_by: names } = block;
  if (names.length === 0 || !rules.damage.ongoing.enabled) return null;
  if (regeneration === 0) fault([...at, 'regeneration_beaten_by'], 'needs some "regeneration"');
  return { types: typeBits(DAMAGE_TYPES.filter((type) => names.includes(type))), qualities: qualityBits(names) };
}

export interface Immunities {
  readonly types: number;
  readonly feats: number;
  readonly conditions: readonly string[];
}

export function immunitiesOf({ conditions, rules }: Context, block: StatBlock, at: KeyPath): Immunities {
  const names = block.immune.map((name) => conditions.spelling(name));
  const known = [...DAMAGE_TYPES, ...Object.keys(OTHER_IMMUNITIES), ...Object.keys(rules.condition.effects.table)];
  for (const [index, name] of names.entries()) {
    if (!known.includes(name))
      fault([...at, 'immune', index], `"${block.immune[index]}" is no damage type or condition${suggest(name, known)}`);
  }
  return {
    types: typeBits(DAMAGE_TYPES.filter((type) => names.includes(type))),
    feats: Object.entries(OTHER_IMMUNITIES).reduce(
      (bits, [name, feat]) => (names.includes(name) ? bits | feat : bits),
      0,
    ),
    conditions: names.filter((name) => Object.hasOwn(rules.condition.effects.table, name)),
  };
}

export function resistancesOf(
  { rules }: Context,
  block: StatBlock,
  immune: number,
  granted: readonly WrittenTrait[],
): Resistances | null {
  const isOn = rules.damage.resistance.enabled;
  const sources = isOn ? [block.resist, ...granted.map(({ spec }) => spec.resist ?? {})] : [];
  const vulnerable = isOn ? block.vulnerable : {};
  const percents = isOn ? block.damage_percent : {};
  const listed = [...sources, vulnerable, percents].some((map) => Object.keys(map).length > 0);
  if (!listed && !(isOn && immune + block.damage_reduction + block.armour > 0) && !rules.damage.armour.enabled)
    return null;
  const best = (type: keyof StatBlock['resist']): number => Math.max(0, ...sources.map((source) => source[type] ?? 0));
  return {
    resist: DAMAGE_TYPES.map(best),
    vulnerable: DAMAGE_TYPES.map((type) => vulnerable[type] ?? 0),
    immune: isOn ? immune : 0,
    all: best('all'),
    physical: isOn ? block.damage_reduction : 0,
    beatenBy: qualityBits(block.reduction_beaten_by),
    needsAll: block.reduction_needs_all,
    armour: rules.damage.armour.enabled
      ? Math.max(0, block.ac ?? 0) + block.armour
      : isOn && block.armour > 0
        ? block.armour
        : -1,
    vulnerableToAreas: vulnerable.area ?? 0,
    percentOfWeapons: Math.max(
      ...WEAPON_TYPES.map((type) => (isOn && (immune & typeBits([type])) !== 0 ? 0 : (percents[type] ?? 100))),
    ),
    percents: DAMAGE_TYPES.map((type) => percents[type] ?? 100),
    percentOfAll: percents.all ?? 100,
    percentOfAimed: percents.aimed ?? 100,
    percentOfAreas: percents.area ?? 100,
  };
}
