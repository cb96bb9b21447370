import { distance } from '../../grid/geometry/place.js';
import { Condition } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Operation, Trigger } from '../../program/power.js';
import { Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { moveAside, settleAt } from '../movement/space.js';
import { fireTraits } from './traits.js';

// Traits that answer a roll or a blow before it counts. Each works on the open Moment.

/** A trait is not set off by what it does itself. */
export function interrupt(fight: Fight, owner: Creature, trigger: Trigger, other: Creature, situation: number): void {
  const bit = 1 << trigger;
  if ((owner.triggers & bit & ~owner.answered) === 0 || owner.isGone || !fight.mayInterrupt) return;
  owner.answered |= bit;
  fireTraits(fight, owner, trigger, other, situation);
  owner.answered &= ~bit;
}

export function interruptForAlly(fight: Fight, ally: Creature, trigger: Trigger, situation: number): void {
  if ((ally.guardedFor & (1 << trigger)) === 0) return;
  fight.moment.ally = ally.index;
  for (const guardian of ally.allies)
    if (guardian !== ally && guardian.isUp) interrupt(fight, guardian, trigger, ally, situation);
  fight.moment.ally = Nobody.Index;
}

/** Whether the roll or blow has been answered so that further answers would be wasted. */
export function isSettled({ moment }: Fight, trigger: Trigger): boolean {
  if (trigger < Trigger.WouldMiss || trigger > Trigger.AllyWouldTake) return false;
  if (moment.isCancelled || moment.isRerolled || moment.substitute !== Nobody.Index) return true;
  if (trigger === Trigger.WouldMiss || trigger === Trigger.WouldFailSave) return moment.margin >= 0;
  return trigger >= Trigger.WouldDeal ? moment.damage <= 0 : moment.margin < 0;
}

export function changeTheMoment(fight: Fight, owner: Creature, effect: Effect, amount: number): void {
  const { moment } = fight;
  const { operation, rule, label } = effect;
  if (operation === Operation.Reroll) {
    moment.isRerolled = true;
    fight.log?.note(rule, owner, `has the roll made again (${label})`);
  } else if (operation === Operation.AddToRoll) {
    moment.addedToRoll += amount;
    moment.margin += amount;
    fight.log?.note(rule, owner, `adds ${amount} to the roll (${label})`);
    fight.log?.addToNextRoll(rule, amount, label);
  } else if (operation === Operation.MakeCritical) {
    moment.isCritical = true;
    fight.log?.note(rule, owner, `threatens a critical hit (${label})`);
  } else if (operation === Operation.Cancel) {
    moment.isCancelled = true;
    moment.damage = 0;
    fight.log?.note(rule, owner, `cancels it (${label})`);
  } else if (operation === Operation.BypassHp) {
    moment.bypassesHp = true;
  } else if (amount !== moment.damage) {
    fight.log?.note(rule, owner, `turns ${moment.damage} damage into ${Math.max(0, amount)} (${label})`);
    moment.damage = Math.max(0, amount);
  }
}

/** Whichever of the two was not hit takes the hit. They change places; or if their sizes differ, that one comes alongside. @rare */
export function stepIn(fight: Fight, owner: Creature, ally: Creature, { rule, label }: Effect): void {
  const substitute = fight.moment.ally === Nobody.Index ? ally : owner;
  const spared = substitute === owner ? ally : owner;
  if (ally === owner || ally.sheet.side !== owner.sheet.side || !substitute.isUp || (owner.inside | ally.inside) !== 0)
    return;
  fight.moment.substitute = substitute.index;
  fight.log?.note(rule, substitute, `takes the place of ${spared.sheet.name} (${label})`);
  const isAfoot = ((owner.conditions | ally.conditions) & (Condition.Airborne | Condition.Climbing)) === 0;
  if (fight.board === null || !isAfoot || (owner.joined | ally.joined) !== 0) return;
  const { place } = substitute;
  if (owner.sheet.span === ally.sheet.span) {
    settleAt(fight, substitute, spared.place);
    settleAt(fight, spared, place);
  } else if (distance(place, spared.place) > 1) moveAside(fight, substitute, spared.place);
}
