import { Purpose } from '../../dice/keyed.js';
import { bitsIn, lowestBit } from '../../grid/geometry/whole.js';
import type { Effect } from '../../program/power.js';
import { Operation, Recipient } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { hasNobodyToAttack } from '../attack/free-attacks.js';
import { guardHolds } from './guards.js';
import { mayReceive, recipientOf } from './recipients.js';
/** One of an effect's parts, at random: among those whose guards hold and that would do some good, or else whose guards hold. @rare */
export function choosePart(fight: Fight, source: Creature, target: Creature, { parts }: Effect): Effect | null {
  let open = 0;
  let useful = 0;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    const isForOthers = part.recipient >= Recipient.Ally;
    if (
      !isForOthers &&
      part.guard !== null &&
      !guardHolds(fight, part.guard, source, target, fight.strikeFacts, target.conditions)
    )
      continue;
    open |= 1 << index;
    if (hasNobodyToAttack(fight, source, target, part)) continue;
    if (
      isForOthers ||
      part.operation === Operation.Attack ||
      (fight.choices?.worthOn(source, recipientOf(fight, source, target, part) ?? target, part) ?? 0) > 0
    )
      useful |= 1 << index;
  }
  let bits = useful === 0 ? open : useful;
  for (let skipped = drawLot(fight, source, bitsIn(bits)); skipped > 0; skipped--) bits &= bits - 1;
  return bits === 0 ? null : parts[lowestBit(bits)];
}

/** One of those that an effect could fall on, at random. @rare */
export function chooseAnyone(fight: Fight, source: Creature, target: Creature, effect: Effect): Creature | null {
  let count = 0;
  for (const creature of fight.creatures) if (mayReceive(fight, source, target, effect, creature)) count++;
  let skipped = drawLot(fight, source, count);
  for (const creature of fight.creatures)
    if (mayReceive(fight, source, target, effect, creature) && skipped-- === 0) return creature;
  return null;
}

/** From 0. */
function drawLot(fight: Fight, creature: Creature, count: number): number {
  return count > 1 ? fight.die(creature, Purpose.Hazard, count) - 1 : 0;
}
