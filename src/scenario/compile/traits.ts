import { NO_DICE } from '../../dice/expression.js';
import { RoundBit } from '../../model/creature.js';
import { Pool, Situation, type Trait, Trigger } from '../../model/power.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import { SITUATION_NAMES, type TraitSpec } from '../schema/abilities.js';
import type { StatBlock } from '../schema/creature.js';
import type { Context } from './context.js';
import { compileEffects } from './effects.js';
import { type Arsenal, ownerOf } from './powers.js';

/** A trait, with the stat block that it was written in: its owner's, or its owner's mount's. */
export interface WrittenTrait {
  readonly name: string;
  readonly spec: TraitSpec;
  readonly block: StatBlock;
  readonly at: KeyPath;
}

const TRIGGERS = {
  always: Trigger.Always,
  attack: Trigger.Attack,
  hit: Trigger.Hit,
  mark_ignored: Trigger.MarkIgnored,
};
const STANDING_KEYS = ['attack', 'damage', 'defences', 'advantage', 'resist'] as const;
const OWN_FACTS = Situation.Mounted | Situation.Bloodied | Situation.MountBloodied | Situation.Flying;

export function traitsIn(block: StatBlock, at: KeyPath, forRider: boolean): WrittenTrait[] {
  return Object.entries(block.traits)
    .filter(([, spec]) => spec.for_rider === forRider)
    .map(([name, spec]) => ({ name, spec, block, at: [...at, 'traits', name] }));
}

export function compileTraits(context: Context, arsenal: Arsenal, written: readonly WrittenTrait[]): Trait[] {
  let roundBits = 0;
  return written.map(({ name, spec, block, at }) => {
    const requires = spec.if.reduce((bits, fact) => bits | (1 << SITUATION_NAMES.indexOf(fact)), 0);
    checkTrait(spec, requires, at);
    if (spec.limit === 'round' && roundBits === LIMITS.oncePerRoundTraits) {
      fault(at, `is over the limit of ${LIMITS.oncePerRoundTraits} once-a-round traits`);
    }
    return {
      rule: spec.for_rider ? 'mount.feat' : name === block.disease?.name ? 'disease.track' : 'turn.actions',
      name,
      trigger: TRIGGERS[spec.when],
      requires: requires | (spec.for_rider ? Situation.Mounted : 0),
      roundBit: spec.limit === 'round' ? RoundBit.FirstTrait << roundBits++ : 0,
      pool: spec.limit === 'encounter' ? arsenal.addPool(1) : Pool.Unlimited,
      immediate: spec.immediate,
      fromMount: spec.for_rider,
      attack: spec.attack ?? 0,
      damage: spec.damage ?? NO_DICE,
      defences: spec.defences ?? 0,
      advantage: spec.advantage ?? false,
      effects: compileEffects(context, ownerOf(name, block), spec.effects ?? [], [...at, 'effects']),
    };
  });
}

function checkTrait(spec: TraitSpec, requires: number, at: KeyPath): void {
  const standing = STANDING_KEYS.filter((key) => spec[key] !== undefined);
  if (spec.min_level !== undefined && !spec.for_rider) fault([...at, 'min_level'], 'needs "for_rider: true"');
  if (spec.when !== 'always') {
    if (standing.length > 0) fault([...at, standing[0]], `cannot follow "when: ${spec.when}"; list it under effects`);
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
  if (spec.defences !== undefined && (requires & ~OWN_FACTS) !== 0) {
    fault([...at, 'if'], 'can name only mounted, flying, bloodied and mount_bloodied for a bonus to defences');
  }
}
