import { lowestBit } from '../../../engine/grid/geometry/whole.js';
import { Limit } from '../../../engine/program/condition.js';
import { Duration, type Effect, Linger, Operation } from '../../../engine/program/power.js';
import type { Program } from '../../../engine/program/program.js';
import type { Context } from '../context.js';
import { addEffect } from '../effects/effects.js';

/** Those that mean the same with nobody there to have given them, and do nothing by the round. */
const CARRIED = [
  Operation.Condition,
  Operation.Modifier,
  Operation.Resist,
  Operation.ConBoost,
  Operation.Stance,
  Operation.Tag,
  Operation.Unhealable,
  Operation.TemporaryHp,
];

/** An effect that outlasts its step, in terms that hold in every Program of the day. */
interface Carried {
  readonly label: string;
  readonly operation: Operation;
  readonly parts: Partial<Effect>;
  readonly condition: string | null;
  /** The key of the one that it lasts as long as. */
  readonly lead: string | null;
}

/** By keys that are the same for the same effect in any step. Each comes after its lead. */
export type CarriedEffects = ReadonlyMap<string, Carried>;

export function carriedEffectsIn(programs: readonly Program[]): CarriedEffects {
  const found = programs.flatMap((program) => program.effects.flatMap((effect) => carriedOf(program, effect) ?? []));
  return new Map(found.map((one) => [JSON.stringify(one), one]));
}

/** Gives a fresh context its own copy of each. */
export function enterCarriedEffects(context: Context, carried: CarriedEffects): Effect[] {
  const copies = new Map<string | null, Effect>();
  for (const [key, { label, operation, parts, condition, lead }] of carried) {
    const bit = condition === null ? 0 : context.conditions.bitOf(condition, []);
    const stance = operation === Operation.Stance ? context.stanceNumber(parts.tag ?? '') : 0;
    const anchor = copies.get(lead)?.id;
    copies.set(key, addEffect(context, label, operation, { ...parts, condition: bit, stance, anchor }));
  }
  return [...copies.values()];
}

export function withCarriedEffects(program: Program, carried: CarriedEffects): Program {
  if (carried.size === 0) return program;
  const keys = [...carried.keys()];
  const numbers = program.effects.map((one) => keys.indexOf(JSON.stringify(carriedOf(program, one))));
  // The copies were entered first.
  for (const effect of program.effects)
    if (numbers[effect.id] >= 0) effect.carriedId = numbers.indexOf(numbers[effect.id]);
  return { ...program, carried: numbers };
}

function carriedOf(program: Program, effect: Effect): Carried | null {
  let root = effect;
  while (root.duration === Duration.Tied) root = program.effects[root.anchor];
  if (root.lingers === Linger.No || !CARRIED.includes(effect.operation)) return null;
  const row = effect.operation === Operation.Condition ? program.conditions[lowestBit(effect.condition)] : null;
  // Whoever is disabled for days sits out the later steps instead.
  if (effect.lingers >= Linger.Days && ((row?.limits ?? 0) & Limit.Disabling) !== 0) return null;
  const lead = root === effect ? null : carriedOf(program, root);
  if (root !== effect && lead === null) return null;
  const { label, operation, rule, cause, stat, bonusType, types, tag, keywords, duration, lingers, breaks, addsUp } =
    effect;
  const { perBlow, beatenBy } = effect;
  return {
    label,
    operation,
    parts: { rule, cause, stat, bonusType, types, tag, keywords, duration, lingers, breaks, addsUp, perBlow, beatenBy },
    condition: row?.name ?? null,
    lead: lead && JSON.stringify(lead),
  };
}
