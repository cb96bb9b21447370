import type * as z from 'zod';
import { type Dice, fixed } from '../../../engine/dice/expression.js';
import { type Formula, formula, Quantity, Step } from '../../../engine/dice/formula.js';
import { CAUSE_NAMES, Condition } from '../../../engine/program/condition.js';
import { type Guard, Status, type TargetTest } from '../../../engine/program/guard.js';
import type { Check, Save } from '../../../engine/program/power.js';
import { SIZES } from '../../../engine/rulebook/bulk.js';
import { snakeCase } from '../../../engine/rulebook/setting.js';
import { RANKS } from '../../../packs/pack.js';
import { own } from '../../data.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import type { checkSchema, saveSchema } from '../../schema/effects.js';
import { FACTS, type GuardSpec, guardShape } from '../../schema/guard.js';
import { type Context, typeBits } from '../context.js';
import { DEFENCE_KEYS } from '../creature/power.js';

const STATUSES: Readonly<Record<string, Status>> = {
  bloodied: Status.Bloodied,
  ongoing: Status.Ongoing,
  grabbed_by_me: Status.GrabbedByMe,
  swimmer: Status.Swimmer,
  water_breather: Status.WaterBreather,
  my_target: Status.MyTarget,
  spells: Status.Spells,
  grabbing: Status.Grabbing,
  acting: Status.Acting,
  ridden: Status.Ridden,
  my_partner: Status.MyPartner,
};

export const GUARD_KEYS = Object.keys(guardShape) as (keyof GuardSpec)[];

export function factBits(names: GuardSpec['if'] = []): number {
  return names.reduce((bits, name) => bits | FACTS[name], 0);
}

/** Null if it asks nothing, once the facts in `known` are left to the caller. */
export function compileGuard(
  context: Context,
  spec: GuardSpec,
  at: KeyPath,
  known = 0,
  offers: readonly Quantity[] = [],
): Guard | null {
  const needs = factBits(spec.if) & ~known;
  const asks = (key: string): boolean => key !== 'if' && Object.hasOwn(guardShape, key) && own(spec, key) !== undefined;
  if (needs === 0 && !Object.keys(spec).some(asks)) return null;
  const bars = factBits(spec.unless);
  if ((factBits(spec.if) & bars) !== 0) fault([...at, 'unless'], 'rules out what "if" asks for');
  for (const key of ['if_cause', 'unless_cause', 'if_type', 'unless_type'] as const)
    if (spec[key]) context.read(Quantity.Damage, offers, [...at, key], 'asks about damage');
  const states = (key: 'if_target' | 'unless_target' | 'if_self'): TargetTest | null =>
    spec[key] ? targetTest(context, spec[key], [...at, key]) : null;
  return {
    needs,
    bars,
    targetIs: states('if_target'),
    targetIsNot: states('unless_target'),
    selfIs: states('if_self'),
    within: spec.within ? context.squares(spec.within, [...at, 'within'], 1) : 0,
    stance: spec.in_stance === undefined ? 0 : context.stanceNumber(spec.in_stance),
    tagged: (spec.if_tagged ?? []).map(snakeCase),
    untagged: (spec.unless_tagged ?? []).map(snakeCase),
    selfTagged: (spec.if_self_tagged ?? []).map(snakeCase),
    selfUntagged: (spec.unless_self_tagged ?? []).map(snakeCase),
    largestSize: SIZES.indexOf(spec.up_to_size ?? 'colossal'),
    ranks: allowed(RANKS, spec.if_rank, spec.unless_rank),
    causes: allowed(CAUSE_NAMES, spec.if_cause, spec.unless_cause),
    types: typeBits(spec.if_type ?? []),
    barredTypes: typeBits(spec.unless_type ?? []),
    test: spec.while === undefined ? null : testOf(context, spec.while, [...at, 'while'], offers),
  };
}

function allowed(all: readonly string[], only: readonly string[] = all, barred: readonly string[] = []): number {
  return all.reduce((bits, name, bit) => (only.includes(name) && !barred.includes(name) ? bits | (1 << bit) : bits), 0);
}

function testOf(
  context: Context,
  test: NonNullable<GuardSpec['while']>,
  at: KeyPath,
  offers: readonly Quantity[],
): Dice {
  if (!('counter' in test)) return context.readable(test, offers, at);
  const value = counterAmount(context, test.counter, [...at, 'counter']).formula;
  const bound = (number: number): Formula => formula(Step.Number, { value: number });
  const least = bound(test.at_least ?? (test.at_most === undefined ? 1 : -LIMITS.hp));
  const left = formula(Step.AtMost, { left: least, right: value });
  const right = formula(Step.AtMost, { left: value, right: bound(test.at_most ?? LIMITS.hp) });
  return { ...fixed(1), formula: formula(Step.And, { left, right }) };
}

/** The value of a counter or a track, as an amount. */
export function counterAmount({ house }: Context, name: string, at: KeyPath): Dice {
  return { ...fixed(1), flat: 0, formula: formula(Step.Counter, { value: house.valueIndex(name, at) }) };
}

/** What can be ended, though no guard can ask for it. */
const ONLY_ENDED: ReadonlyMap<string, Status> = new Map([
  ['zones', Status.Zones],
  ['ability_damage', Status.AbilityDamage],
  ['poison', Status.Poison],
  ['disease', Status.Disease],
]);

/** What an `end` effect ends. A condition that nothing else uses takes no bit, so a cure can list many. */
export function endedStates(context: Context, names: readonly string[], at: KeyPath): TargetTest {
  const unused = names.filter((name) => context.conditions.isUnused(name));
  const others = names.filter((name) => !ONLY_ENDED.has(name) && !unused.includes(name));
  const test = { ...targetTest(context, others, at) };
  if ((test.statuses & ~(Status.Ongoing | Status.Spells)) !== 0 || test.givenByMe !== 0 || names.length === 0)
    fault(at, 'must name conditions, ongoing or spells, or zones, ability_damage, poison or disease');
  for (const name of names) test.statuses |= ONLY_ENDED.get(name) ?? 0;
  for (const name of unused)
    context.conditions.watch(name, (bit) => {
      test.conditions |= bit;
    });
  return test;
}

function targetTest(context: Context, names: readonly string[], at: KeyPath): TargetTest {
  let [conditions, givenByMe, statuses] = [0, 0, 0];
  for (const name of names.map(snakeCase)) {
    if (Object.hasOwn(STATUSES, name)) statuses |= STATUSES[name];
    else if (name === 'in_water') conditions |= Condition.InWater;
    else if (name === 'airborne') conditions |= Condition.Airborne;
    else if (name.endsWith('_by_me')) givenByMe |= context.conditions.bitOf(name.replace(/_by_me$/, ''), at);
    else conditions |= context.conditions.bitOf(name, at);
  }
  return { conditions, givenByMe, statuses };
}

export function compileSave(
  context: Context,
  { vs, dc }: z.output<typeof saveSchema>,
  at: KeyPath,
  offers: readonly Quantity[] = [],
): Save {
  return {
    defence: vs === undefined ? null : DEFENCE_KEYS.indexOf(vs),
    dc: context.readable(dc, offers, [...at, 'dc']),
  };
}

export function compileCheck(
  context: Context,
  { bonus, dc, against }: z.output<typeof checkSchema>,
  at: KeyPath,
  offers: readonly Quantity[] = [],
): Check {
  const mark = dc ?? against ?? fault(at, 'needs a "dc", or a bonus to roll "against"');
  if (dc && against) fault([...at, 'against'], 'cannot be given with "dc"');
  return {
    bonus: context.readable(bonus, offers, [...at, 'bonus']),
    mark: context.readable(mark, offers, [...at, dc ? 'dc' : 'against']),
    isOpposed: dc === undefined,
  };
}
