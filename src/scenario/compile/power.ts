import { NO_DICE } from '../../dice/expression.js';
import { Cause } from '../../model/condition.js';
import { Action, Aim, Defence, Mode, Pool, type Power, Resolution } from '../../model/power.js';
import { QUALITIES } from '../../model/rulebook/combat.js';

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
    levelDamage: parts.levelDamage ?? 0,
    wielded: parts.wielded ?? false,
    quirks: parts.quirks ?? 0,
    rollKind: rollKindOf(parts),
    qualities: parts.qualities ?? 0,
    guard: parts.guard ?? null,
    heavier: parts.heavier ?? null,
    leastRange: parts.leastRange ?? 0,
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

/** It must tell apart any two powers whose situation or attack modifier could differ. */
function rollKindOf(parts: Partial<Power>): number {
  const {
    mode = Mode.Melee,
    defence = Defence.Ac,
    resolution = Resolution.AttackRoll,
    quirks = 0,
    waterPenalty = 0,
  } = parts;
  if (parts.guard || parts.parts?.length) return 0;
  const dealsDamage = parts.damage !== undefined && parts.dealsDamage !== false;
  const flags = (dealsDamage ? 1 : 0) | (parts.wielded ? 2 : 0);
  return (
    1 + (mode | (defence << 2) | (resolution << 4) | (flags << 6) | (quirks << 8) | ((waterPenalty & 0xfff) << 12))
  );
}

export function remade(original: Power, changes: Partial<Power>): Power {
  return power(original.name, { ...original, ...changes });
}

export function qualityBits(names: readonly string[]): number {
  return QUALITIES.reduce((bits, quality, bit) => (names.includes(quality) ? bits | (1 << bit) : bits), 0);
}
