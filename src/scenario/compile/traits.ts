import { NO_DICE } from '../../dice/expression.js';
import { Cause } from '../../model/condition.js';
import { RoundBit } from '../../model/creature.js';
import { Fact } from '../../model/guard.js';
import { Pool, Situation, type Trait, Trigger } from '../../model/power.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import { TRIGGER_NAMES, type TraitSpec } from '../schema/abilities.js';
import type { StatBlock } from '../schema/creature.js';
import type { Arsenal } from './arsenal.js';
import type { Context } from './context.js';
import { compileEffects, ownerOf } from './effects.js';
import { compileGuard, factBits } from './guards.js';
import { inHouse } from './house.js';

/** A trait, with the stat block that it was written in: its owner's, or its owner's mount's. */
export interface WrittenTrait {
  readonly name: string;
  readonly spec: TraitSpec;
  readonly block: StatBlock;
  readonly at: KeyPath;
  /** The id of the house rule that it stands for. */
  readonly rule?: string;
}

const STANDING_KEYS = ['attack', 'damage', 'defences', 'saves', 'advantage', 'resist'] as const;
const OWN_FACTS = Situation.Mounted | Situation.Bloodied | Situation.MountBloodied | Situation.Flying;

export function traitsIn(block: StatBlock, at: KeyPath, forRider: boolean): WrittenTrait[] {
  return Object.entries(block.traits)
    .filter(([, spec]) => spec.for_rider === forRider)
    .map(([name, spec]) => ({ name, spec, block, at: [...at, 'traits', name] }));
}

export function compileTraits(context: Context, arsenal: Arsenal, written: readonly WrittenTrait[]): Trait[] {
  let roundBits = 0;
  const compile = ({ name, spec, block, at, rule }: WrittenTrait): Trait => {
    const trigger: Trigger = TRIGGER_NAMES.indexOf(spec.when);
    // Only an attack of its own comes with all of its facts worked out.
    const known = trigger <= Trigger.Miss ? Fact.FromSituation : OWN_FACTS;
    const requires = factBits(spec.if) & known;
    const owner = rule
      ? { label: name, attacks: [], rule, cause: Cause.None }
      : ownerOf(name, block, trigger >= Trigger.TurnStart || spec.immediate || spec.limit !== undefined);
    checkTrait(spec, requires, at);
    if (spec.limit === 'round' && roundBits === LIMITS.oncePerRoundTraits) {
      fault(at, `is over the limit of ${LIMITS.oncePerRoundTraits} once-a-round traits`);
    }
    return {
      rule: rule ?? (spec.for_rider ? 'mount.feat' : name === block.disease?.name ? 'disease.track' : 'turn.actions'),
      name,
      trigger,
      requires: requires | (spec.for_rider ? Situation.Mounted : 0),
      roundBit: spec.limit === 'round' ? RoundBit.FirstTrait << roundBits++ : 0,
      pool: spec.limit === 'encounter' ? arsenal.addPool(1) : Pool.Unlimited,
      immediate: spec.immediate,
      evenIfDown: trigger === Trigger.Dropped || (rule !== undefined && trigger !== Trigger.MarkIgnored),
      fromMount: spec.for_rider,
      attack: spec.attack ?? 0,
      damage: spec.damage ?? NO_DICE,
      defences: spec.defences ?? 0,
      advantage: spec.advantage ?? false,
      saves: spec.saves ?? 0,
      per: spec.per === undefined ? null : context.house.counter(spec.per, [...at, 'per']),
      guard: compileGuard(context, spec, at, known),
      effects: compileEffects(context, owner, spec.effects ?? [], [...at, 'effects']),
    };
  };
  return written.map((one) => (one.rule ? inHouse(context.layered, () => compile(one)) : compile(one)));
}

function checkTrait(spec: TraitSpec, requires: number, at: KeyPath): void {
  const standing = STANDING_KEYS.filter((key) => spec[key] !== undefined);
  if (spec.min_level !== undefined && !spec.for_rider) fault([...at, 'min_level'], 'needs "for_rider: true"');
  if (spec.when !== 'always') {
    if (standing.length > 0) fault([...at, standing[0]], `cannot follow "when: ${spec.when}"; list it under effects`);
    if (spec.per !== undefined) fault([...at, 'per'], 'multiplies a standing modifier, so it cannot follow "when"');
    if (!spec.effects) fault([...at, 'effects'], 'is missing');
    return;
  }
  if (spec.effects || spec.immediate) fault([...at, 'when'], 'is missing: effects need a trigger');
  if (standing.length === 0)
    fault(at, `does nothing; give one of ${STANDING_KEYS.join(', ')}, or "when" and "effects"`);
  if (spec.limit && spec.damage === undefined)
    fault([...at, 'limit'], 'counts the hits that add damage, so it needs "damage"');
  if (spec.resist && (!spec.for_rider || requires !== 0))
    fault([...at, 'resist'], 'is only for a mount to grant, with no "if"');
  if ((spec.defences ?? spec.saves) !== undefined && (requires & ~OWN_FACTS) !== 0) {
    fault(
      [...at, 'if'],
      "can name only mounted, flying, bloodied and mount_bloodied of an attack's facts, for a bonus to defences or saves",
    );
  }
}
