import { type Effect, Recipient, Trigger } from '../../../engine/program/power.js';
import { fault, type KeyPath } from '../../problem.js';
import { MOMENT_NAMES } from '../../schema/abilities.js';
import type { EffectKey } from '../../schema/effect-kinds.js';
import { type EffectSpec, RECIPIENTS } from '../../schema/effects.js';
import type { Context } from '../context.js';
import type { Owner } from './effects.js';

/** The moments that have an attacker, or someone who dealt the damage. */
const WITH_ATTACKER = [
  ...[
    Trigger.Struck,
    Trigger.Missed,
    Trigger.Damaged,
    Trigger.Bloodied,
    Trigger.Dropped,
    Trigger.AllyDropped,
    Trigger.AllyStruck,
  ],
  ...[Trigger.WouldBeHit, Trigger.AllyWouldBeHit, Trigger.WouldTake, Trigger.AllyWouldTake],
];

/** What a moment about one ally reaches, when no range is given. */
const ANY_RANGE = 1000;

export function compileRecipient(
  context: Context,
  { trigger, isSupport }: Owner,
  spec: EffectSpec,
  at: KeyPath,
  key: EffectKey,
  own: Partial<Effect>,
): Partial<Effect> {
  const usual = key === 'shift' || (key === 'teleport' && !isSupport) ? 'self' : 'target';
  const recipient: Recipient = own.recipient ?? RECIPIENTS.indexOf(spec.on ?? usual);
  const isChosen = recipient >= Recipient.Ally;
  if (
    spec.on === undefined &&
    own.recipient === undefined &&
    usual === 'target' &&
    !at.includes('all_of') &&
    !at.includes('one_of') &&
    (trigger === Trigger.WouldBeHit || trigger === Trigger.WouldTake)
  )
    fault(at, 'needs "on: self" or "on: attacker", to say whom it falls on');
  if (recipient === Recipient.Attacker && (trigger === undefined || !WITH_ATTACKER.includes(trigger)))
    fault([...at, 'on'], `can be "attacker" only when ${WITH_ATTACKER.map((one) => MOMENT_NAMES[one]).join(', ')}`);
  if (own.recipient !== undefined && RECIPIENTS.indexOf(spec.on ?? 'self') > Recipient.Self)
    fault([...at, 'on'], `means nothing beside "${key}"`);
  if (!isChosen && key !== 'summon' && (spec.from ?? spec.range) !== undefined)
    fault([...at, spec.from ? 'from' : 'range'], 'needs "on" to be ally, self_or_ally, allies, enemy or enemies');
  const isNamed = recipient === Recipient.Ally && MOMENT_NAMES[trigger ?? 0].startsWith('ally_');
  const range = spec.range ? context.squares(spec.range, [...at, 'range'], 1) : isNamed ? ANY_RANGE : isChosen ? 1 : 0;
  return { recipient, range, fromTarget: spec.from === 'target' };
}

/** A chosen recipient is its companions' target. */
export function asCompanion({ recipient = Recipient.Target }: Partial<Effect>): Recipient {
  return recipient >= Recipient.Ally ? Recipient.Target : recipient;
}

/** Whether an attack does it once, for its user or its user's friends, and not for each that it strikes. */
export function isOwn({ recipient, fromTarget }: Effect): boolean {
  return recipient === Recipient.Self || (recipient >= Recipient.Ally && recipient < Recipient.Enemy && !fromTarget);
}
