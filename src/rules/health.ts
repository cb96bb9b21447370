import { Condition, Health, History } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Action, Trigger } from '../model/power.js';
import { refreshConditions } from './conditions.js';
import { raise } from './events.js';
import { loseHold } from './flight.js';
import { dressRanks } from './formation.js';
import { dropAllEffects } from './lasting.js';
import { unseat } from './mount.js';
import { dropReadied } from './ready.js';

export const HEALTH_WORDS: readonly string[] = [
  'in good condition',
  'staggered',
  'disabled',
  'in Fair condition',
  'knocked out',
  'stable',
  'in Serious condition',
  'in Critical condition',
  'dying',
  'gone from the field',
  'dead',
];

/** A mount that only lends its rider its legs cannot keep a side in the fight. */
export function holdsTheField(creature: Creature): boolean {
  return !(creature.sheet.isMount && creature.sheet.sharesActions);
}

export function setHealth(fight: Fight, creature: Creature, health: Health, rule: string): void {
  if (creature.health === health) return;
  const wasUp = creature.isUp;
  creature.health = health;
  fight.notePresence(creature);
  fight.log?.note(rule, creature, `is ${HEALTH_WORDS[health]}`);
  if (wasUp && !creature.isUp && health !== Health.Fled && fight.hasEvents) raiseDropped(fight, creature);
  if (health !== Health.Good && health !== Health.Fled)
    creature.history |= History.Down | (health === Health.Critical ? History.Critical : 0);
  if (wasUp !== creature.isUp && holdsTheField(creature)) countStanding(fight, creature, wasUp ? -1 : 1);
  if (!creature.isUp) creature.actions = Action.Free;

  if (creature.isGone) {
    dropAllEffects(fight, creature);
  } else {
    const awake = creature.stance & ~(Condition.Unconscious | Condition.Disabled);
    if (!creature.isUp) creature.stance = awake | Condition.Unconscious | Condition.Prone;
    else creature.stance = health === Health.Good ? awake : awake | Condition.Disabled;
    refreshConditions(fight, creature);
  }
  fight.rearrange();
  if (fight.allowsFormation) dressRanks(fight);
  if (creature.isUp) return;
  dropReadied(fight, creature);
  if (creature.stance !== 0 && health !== Health.Fled) loseHold(fight, creature);
  // A senseless mount that is still falling takes its rider down with it.
  if (creature.joined !== 0 && creature.fallen === 0) unseat(fight, creature.rider ?? creature, 'mount.prone');
}

function raiseDropped(fight: Fight, creature: Creature): void {
  for (const ally of creature.allies) raise(fight, ally, ally === creature ? Trigger.Dropped : Trigger.AllyDropped);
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

/** Once the fight is over, one who fled is back among its friends, in the state that its wounds leave it. */
export function rejoin(fight: Fight, creature: Creature): void {
  setHealth(fight, creature, creature.hp > 0 ? Health.Good : Health.Disabled, 'turn.actions');
}
