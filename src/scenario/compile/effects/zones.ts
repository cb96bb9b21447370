import { sum } from 'simple-statistics';
import { Affects, Duration, type Effect, Operation, Trigger, type Zone } from '../../../engine/program/power.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import type { ZoneSpec } from '../../schema/effect-kinds.js';
import type { Context } from '../context.js';
import { compileEffects, type Owner } from './effects.js';

export function compileZone(context: Context, owner: Owner, spec: ZoneSpec, at: KeyPath): Zone {
  const { radius, wall, when, solid, conceals } = spec;
  if (radius && wall) fault([...at, 'wall'], 'cannot be given with "radius"');
  if (!solid && !conceals && spec.effects.length === 0)
    fault(at, 'does nothing; give it effects, or make it solid, or say that it conceals');
  if (spec.hp && !solid) fault([...at, 'hp'], 'is only for a zone that is solid');
  if (spec.hardness && !spec.hp) fault([...at, 'hardness'], 'needs "hp"');
  const effects = compileEffects(context, owner, spec.effects, [...at, 'effects']);
  const acts = effects.length > 0;
  return {
    radius: radius ? context.squares(radius, [...at, 'radius'], 0, LIMITS.areaSquares) : 0,
    length: wall ? context.squares(wall, [...at, 'wall'], 1, LIMITS.wallSquares) : 0,
    affects: AFFECTS[spec.affects],
    onEntering: acts && when.includes('enter'),
    triggers: acts
      ? (Number(when.includes('start_of_turn')) << Trigger.TurnStart) |
        (Number(when.includes('end_of_turn')) << Trigger.TurnEnd)
      : 0,
    isSolid: solid,
    hardness: spec.hardness ?? 0,
    conceals,
    effects,
    harm: spec.affects === 'allies' ? 0 : Math.round(sum(effects.map(harmOf))) | 0,
  };
}

export const AFFECTS = { enemies: Affects.Enemies, allies: Affects.Allies, all: Affects.Enemies | Affects.Allies };

/** What a lasting condition is reckoned to cost, in hundredths of a hit point. */
export const NUISANCE = 300;

/** What meeting an effect costs whoever it is, in hundredths of a hit point. */
export function harmOf({ operation, amount, duration }: Effect): number {
  if (operation === Operation.Ongoing) return 1.8 * amount.meanHundredths;
  if (operation === Operation.Damage || operation === Operation.ConDamage) return amount.meanHundredths;
  return duration === Duration.Instant && operation !== Operation.Condition ? 0 : NUISANCE;
}
