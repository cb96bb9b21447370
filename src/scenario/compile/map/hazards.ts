import { Cause } from '../../../engine/program/condition.js';
import { type Hazard, NoDisease } from '../../../engine/program/field.js';
import { type Effect, Operation } from '../../../engine/program/power.js';
import { fault, type KeyPath } from '../../problem.js';
import type { PoisonSpec } from '../../schema/abilities.js';
import type { LegendEntry } from '../../schema/map.js';
import { type Context, typeBits } from '../context.js';
import { DEFENCE_KEYS } from '../creature/power.js';
import { diseaseIndex } from '../creature/sickness.js';
import { addEffect, compileEffects } from '../effects/effects.js';
import { harmOf, NUISANCE } from '../effects/zones.js';
import { damageOf, type Entry } from './legend.js';

// Harm with no creature behind it.

/** Effects with no creature behind them can neither attack nor move anyone. */
function compileUnownedEffects(
  context: Context,
  label: string,
  rule: string,
  cause: Cause,
  specs: PoisonSpec['hit'],
  at: KeyPath,
): Effect[] {
  const first = context.effects.length;
  const effects = compileEffects(context, { label, attacks: [], cause, rule }, specs, at);
  const needsSource = [Operation.Push, Operation.Pull, Operation.Slide, Operation.GrantAttack];
  if (context.effects.slice(first).some(({ operation }) => needsSource.includes(operation))) {
    fault(at, 'cannot push, pull, slide or attack: no creature is behind it');
  }
  return effects;
}

type Onset = Pick<PoisonSpec, 'bonus' | 'vs'>;

export function hazardOf(
  name: string,
  rule: string,
  { bonus, vs }: Onset,
  effects: readonly Effect[],
  more: Partial<Hazard> = {},
): Hazard {
  const harm = effects.reduce((sum, effect) => sum + harmOf(effect), more.disease === undefined ? 0 : 8 * NUISANCE);
  return {
    name,
    rule,
    bonus: bonus ?? null,
    defence: DEFENCE_KEYS.indexOf(vs),
    effects,
    disease: more.disease ?? NoDisease.Index,
    fillsAir: more.fillsAir ?? false,
    harm: Math.round(bonus === undefined ? harm : harm / 2) | 0,
  };
}

export function compilePoison(context: Context, spec: PoisonSpec, fillsAir: boolean, at: KeyPath): Hazard | null {
  if (!context.plays('poison.vector', at)) return null;
  if (spec.hit.length === 0) fault([...at, 'hit'], 'needs at least one effect');
  const effects = compileUnownedEffects(context, spec.name, 'poison.vector', Cause.Poison, spec.hit, [...at, 'hit']);
  return hazardOf(spec.name, 'poison.vector', spec, effects, { fillsAir });
}

function compileHarm(symbol: Entry, spec: NonNullable<LegendEntry['trap']>, key: string, fillsAir: boolean): Hazard {
  const { context } = symbol;
  const at = [...symbol.at, key];
  const name = spec.name ?? (key === 'trap' ? 'a trap' : (spec.type[0] ?? 'a hazard'));
  const dice = damageOf(symbol, spec.damage, at);
  const rule = typeof spec.damage === 'string' ? 'improvise.damage' : 'move.terrain';
  const effects = compileUnownedEffects(context, name, 'move.terrain', Cause.Hazard, spec.hit, [...at, 'hit']);
  if (dice)
    effects.unshift(
      addEffect(context, name, Operation.Damage, {
        amount: context.asDamage(dice),
        types: typeBits(spec.type),
        cause: Cause.Hazard,
        rule,
      }),
    );
  if (effects.length === 0) fault([...at, 'damage'], `is missing: a ${key} needs damage, or effects under "hit"`);
  return hazardOf(name, 'move.terrain', spec, effects, { fillsAir });
}

export function visibleHazard(symbol: Entry): Hazard | null {
  const { context, at, entry } = symbol;
  const poison = entry.poison?.vector === 'trap' ? undefined : entry.poison;
  if ([entry.hazard, poison, entry.disease].filter(Boolean).length > 1)
    fault(at, 'can hold only one of a hazard, a poison and a disease');
  if (entry.hazard) return compileHarm(symbol, entry.hazard, 'hazard', entry.hazard.fills_air);
  if (poison) return compilePoison(context, poison, poison.vector === 'inhaled', [...at, 'poison']);
  if (!entry.disease || !context.plays('disease.infection', [...at, 'disease'])) return null;
  const disease = diseaseIndex(context, entry.disease, [...at, 'disease']);
  return hazardOf(entry.disease.name, 'disease.infection', entry.disease, [], { disease });
}

export function hiddenTrap(symbol: Entry): Hazard | null {
  const { context, at, entry } = symbol;
  if (entry.poison?.vector !== 'trap') return entry.trap ? compileHarm(symbol, entry.trap, 'trap', false) : null;
  if (entry.trap)
    fault([...at, 'trap'], 'cannot share a square with a poisoned trap; list its damage under the poison\'s "hit"');
  return compilePoison(context, entry.poison, false, [...at, 'poison']);
}
