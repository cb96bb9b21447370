import type * as z from 'zod';
import { Condition } from '../../model/condition.js';
import { type Guard, Plight, type TargetTest } from '../../model/guard.js';
import type { Save } from '../../model/power.js';
import { SIZES } from '../../model/rulebook/bulk.js';
import { snakeCase } from '../../model/rulebook/setting.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import type { saveSchema } from '../schema/effects.js';
import { FACT_NAMES, type GuardSpec, guardShape } from '../schema/guard.js';
import type { Context } from './context.js';
import { DEFENCE_KEYS } from './power.js';

const PLIGHTS: Readonly<Record<string, Plight>> = {
  bloodied: Plight.Bloodied,
  ongoing: Plight.Ongoing,
  grabbed_by_me: Plight.GrabbedByMe,
  swimmer: Plight.Swimmer,
  water_breather: Plight.WaterBreather,
};

export const GUARD_KEYS = Object.keys(guardShape) as (keyof GuardSpec)[];

export function factBits(names: GuardSpec['if'] = []): number {
  return names.reduce((bits, name) => bits | (1 << FACT_NAMES.indexOf(name)), 0);
}

/** Null if it asks nothing, once the facts in `known` are left to the caller. */
export function compileGuard(context: Context, spec: GuardSpec, at: KeyPath, known = 0): Guard | null {
  const needs = factBits(spec.if) & ~known;
  if (needs === 0 && GUARD_KEYS.every((key) => key === 'if' || spec[key] === undefined)) return null;
  const bars = factBits(spec.unless);
  if ((factBits(spec.if) & bars) !== 0) fault([...at, 'unless'], 'rules out what "if" asks for');
  return {
    needs,
    bars,
    targetIs: targetTest(context, spec.if_target, [...at, 'if_target']),
    targetIsNot: targetTest(context, spec.unless_target, [...at, 'unless_target']),
    selfIs: targetTest(context, spec.if_self, [...at, 'if_self']),
    within: spec.within ? context.squares(spec.within, [...at, 'within'], 1) : 0,
    stance: spec.in_stance === undefined ? 0 : context.stanceNumber(spec.in_stance),
    tagged: (spec.if_tagged ?? []).map(snakeCase),
    untagged: (spec.unless_tagged ?? []).map(snakeCase),
    largestSize: SIZES.indexOf(spec.up_to_size ?? 'colossal'),
    counter: spec.while ? context.house.counter(spec.while.counter, [...at, 'while', 'counter']) : null,
    least: spec.while?.at_least ?? (spec.while?.at_most === undefined ? 1 : -LIMITS.hp),
    most: spec.while?.at_most ?? LIMITS.hp,
  };
}

function targetTest(context: Context, names: readonly string[] | undefined, at: KeyPath): TargetTest | null {
  if (names === undefined) return null;
  let [conditions, plights] = [0, 0];
  for (const name of names.map(snakeCase)) {
    if (Object.hasOwn(PLIGHTS, name)) plights |= PLIGHTS[name];
    else if (name === 'in_water') conditions |= Condition.InWater;
    else conditions |= context.conditions.bitOf(name, at);
  }
  return { conditions, plights };
}

export function compileSave({ vs, dc }: z.output<typeof saveSchema>): Save {
  return { defence: vs === undefined ? null : DEFENCE_KEYS.indexOf(vs), dc };
}
