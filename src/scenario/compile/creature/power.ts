import { NO_DICE } from '../../../engine/dice/expression.js';
import { Cause } from '../../../engine/program/condition.js';
import {
  Action,
  Aim,
  Defence,
  Mode,
  Operation,
  Pool,
  type Power,
  Resolution,
  Shape,
} from '../../../engine/program/power.js';
import { QUALITIES } from '../../../engine/rulebook/combat.js';

export const DEFENCE_KEYS = ['ac', 'fort', 'ref', 'will'] as const;

/** Every power is built here, so that all have one shape. */
export function power(name: string, parts: Partial<Power>): Power {
  return {
    name,
    aim: parts.aim ?? Aim.Enemy,
    action: parts.action ?? Action.Standard,
    mode: parts.mode ?? Mode.Melee,
    resolution: parts.resolution ?? Resolution.Automatic,
    bonus: parts.bonus ?? 0,
    defence: parts.defence ?? Defence.Ac,
    damage: parts.damage ?? NO_DICE,
    dealsDamage: parts.damage !== undefined && parts.dealsDamage !== false,
    types: parts.types ?? 0,
    strikes: parts.strikes ?? [0],
    bands: parts.bands ?? [1],
    range: parts.bands?.at(-1) ?? 1,
    burst: parts.burst ?? 0,
    blast: parts.blast ?? 0,
    shape: parts.shape ?? Shape.Burst,
    sparesAllies: parts.sparesAllies ?? false,
    halfOnMiss: parts.halfOnMiss ?? false,
    threat: parts.threat ?? 20,
    multiplier: parts.multiplier ?? 2,
    criticalDice: parts.criticalDice ?? NO_DICE,
    nonlethal: parts.nonlethal ?? false,
    physical: parts.physical ?? false,
    cause: parts.cause ?? Cause.Weapon,
    waterPenalty: parts.waterPenalty ?? 0,
    provokes: parts.provokes ?? false,
    pool: parts.pool ?? Pool.Unlimited,
    recharge: parts.recharge ?? 0,
    daily: parts.daily ?? false,
    cooldown: parts.cooldown ?? null,
    spell: parts.spell ?? false,
    spellLevel: parts.spellLevel ?? 0,
    grab: parts.onHit?.find(({ operation }) => operation === Operation.Grab) ?? null,
    levelDamage: parts.levelDamage ?? 0,
    wielded: parts.wielded ?? false,
    quirks: parts.quirks ?? 0,
    keywords: parts.keywords ?? 0,

    qualities: parts.qualities ?? 0,
    guard: parts.guard ?? null,
    heavier: parts.heavier ?? null,
    leastRange: parts.leastRange ?? 0,
    move: parts.move ?? null,
    parts: parts.parts ?? [],
    combos: parts.combos ?? [],
    spreads: parts.spreads ?? false,
    isOtherCharge: parts.isOtherCharge ?? false,
    onMiss: parts.onMiss ?? [],
    hasEffects: [parts.onMiss, parts.onHit, parts.ownEffects, parts.effects].some((effects) => effects?.length),
    onHit: parts.onHit ?? [],
    ownEffects: parts.ownEffects ?? [],
    effects: parts.effects ?? [],
  };
}

export function remade(original: Power, changes: Partial<Power>): Power {
  return power(original.name, { ...original, ...changes });
}

export function qualityBits(names: readonly string[]): number {
  return QUALITIES.reduce((bits, quality, bit) => (names.includes(quality) ? bits | (1 << bit) : bits), 0);
}
