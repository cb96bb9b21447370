import { lowestBit } from '../../grid/geometry/whole.js';
import { Condition, Health, History, Limit } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Action, Duration, Operation, Trigger } from '../../program/power.js';
import { Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { cutOut, isInside } from '../attack/swallow.js';
import { alertAuras } from '../effects/auras.js';
import { isLimited, refreshConditions } from '../effects/conditions.js';
import { lastPoolOf } from '../effects/counters.js';
import { raise } from '../effects/events.js';
import { dropAllEffects, effectIn } from '../effects/lasting.js';
import { loseHold } from '../movement/flight.js';
import { reformLine } from '../movement/formation.js';
import { unseat } from '../movement/mount.js';
import { dropReadied } from '../turn/ready.js';
import { isDrained } from './ability-damage.js';
import { isRising } from './regrowth.js';

export const HEALTH_WORDS: readonly string[] = [
  'in good condition',
  'staggered',
  'disabled',
  'in Fair condition',
  'knocked out',
  'left helpless',
  'stable',
  'in Serious condition',
  'in Critical condition',
  'dying',
  'gone',
  'gone from the field',
  'lost for good',
  'dead',
];

export function setHealth(fight: Fight, creature: Creature, next: Health, rule: string): void {
  const staysDown = next < Health.KnockedOut && isLimited(creature, Limit.Helpless) && staysHelpless(fight, creature);
  const vanishes = next >= Health.KnockedOut && creature.sheet.summoner !== Nobody.Index;
  const health = vanishes ? Health.Away : staysDown ? Health.Helpless : next;
  if (creature.health === health) return;
  const wasUp = creature.isUp;
  const stood = wasUp || isRising(creature);
  creature.health = health;
  fight.notePresence(creature);
  fight.log?.note(rule, creature, `is ${HEALTH_WORDS[health]}`);
  if (wasUp && !creature.isUp && health !== Health.Fled && health !== Health.Away && fight.hasEvents)
    raiseDropped(fight, creature);
  if (health !== Health.Good && health !== Health.Fled)
    creature.history |= History.Down | (health === Health.Critical ? History.Critical : 0);

  if (stood !== (creature.isUp || isRising(creature)) && holdsTheField(creature))
    countStanding(fight, creature, stood ? -1 : 1);
  if (!creature.isUp) creature.actions = Action.Free;

  if (creature.isGone) {
    dropAllEffects(fight, creature, fight.rules.condition.duration.zones_outlast_user);
  } else {
    const awake = creature.baseConditions & ~(Condition.Unconscious | Condition.Disabled);
    if (!creature.isUp) creature.baseConditions = awake | Condition.Unconscious | Condition.Prone;
    else creature.baseConditions = health === Health.Good ? awake : awake | Condition.Disabled;
    refreshConditions(fight, creature);
  }
  fight.rearrange();
  if (fight.allowsFormation) reformLine(fight);
  if (creature.isUp) return;
  dropReadied(fight, creature);
  if (fight.canSwallow) for (const meal of creature.enemies) if (isInside(meal, creature)) cutOut(fight, meal, 0);
  if (creature.baseConditions !== 0 && health !== Health.Fled) loseHold(fight, creature);
  // A senseless mount that is still falling takes its rider down with it.
  if (creature.joined !== 0 && creature.fallen === 0) unseat(fight, creature.rider ?? creature, 'mount.prone');
  if (next === Health.Dead && fight.auraBearers.length > 0) alertAuras(fight, creature, Trigger.Dropped);
}

/** Whether an ability is drained to 0, or it is under an effect that makes it helpless and never runs out. */
function staysHelpless(fight: Fight, creature: Creature): boolean {
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effectIn(fight, creature, slot);
    if (
      effect.duration === Duration.Encounter &&
      effect.breaks === 0 &&
      (limitsOf(fight, effect) & Limit.Helpless) !== 0
    )
      return true;
  }
  return isDrained(creature);
}

export function limitsOf(fight: Fight, { operation, condition }: Effect): number {
  return operation === Operation.Condition ? fight.program.conditions[lowestBit(condition)].limits : 0;
}

/** For a creature that has just been made helpless. It is down, and out of the fight unless that will pass. */
export function succumb(fight: Fight, creature: Creature, rule: string): void {
  creature.history |= History.Down;
  if (creature.isUp && staysHelpless(fight, creature)) setHealth(fight, creature, Health.Helpless, rule);
}

function raiseDropped(fight: Fight, creature: Creature): void {
  for (const ally of creature.allies) {
    ally.fallenAlly = creature.index;
    raise(fight, ally, ally === creature ? Trigger.Dropped : Trigger.AllyDropped);
  }
}

export function holdsTheField({ sheet, history }: Creature): boolean {
  return sheet.holdsTheField || (history & History.Successor) !== 0;
}

export function countStanding(fight: Fight, creature: Creature, change: number): void {
  const before = fight.standing[creature.sheet.side];
  fight.standing[creature.sheet.side] = before + change;
  if (before === 0 || before + change === 0) fight.sidesStanding += change;
}

/** Worsening by the round, so that help cannot wait. */
export function isInPeril(creature: Creature): boolean {
  return creature.health === Health.Dying || creature.health === Health.Critical;
}

/** Once the fight is over, one who fled, or is helpless no longer, is in the state that its wounds leave it. */
export function rejoin(fight: Fight, creature: Creature): void {
  if (creature.health !== Health.Fled && creature.health !== Health.Helpless) return;
  setHealth(
    fight,
    creature,
    creature.hp + lastPoolOf(fight, creature) > 0 ? Health.Good : Health.Disabled,
    'turn.actions',
  );
}

/** What it would take to drop it. Nonlethal damage counts as any other. */
export function hitPointsLeft(fight: Fight, creature: Creature): number {
  return Math.max(0, (Math.max(0, creature.hp) + lastPoolOf(fight, creature) - creature.subdual) | 0);
}
