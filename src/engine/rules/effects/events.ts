import { lowestBit } from '../../grid/geometry/whole.js';
import { Condition, Limit } from '../../program/condition.js';
import { Trigger } from '../../program/power.js';
import { Nobody } from '../../program/program.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { feelAuras, refreshAuras } from './auras.js';
import { isLimited } from './conditions.js';
import { checkTracks } from './tracks.js';
import { fireTraits } from './traits.js';
import { feelZones } from './zones.js';

// What happens besides attacks that traits, auras and tracks can answer.

/** Notes something that a creature may answer once the strike or action under way is over. */
export function raise(fight: Fight, creature: Creature, trigger: Trigger): void {
  if (!creature.answers(trigger)) return;
  creature.pending |= 1 << trigger;
  fight.pendingEvents = 1;
}

/** Notes something that a creature has done, or suffered, which its enemies may answer at the same point. */
export function raiseForEnemies(fight: Fight, creature: Creature, trigger: Trigger): void {
  if ((creature.watchedFor & (1 << trigger)) === 0) return;
  creature.pending |= 1 << trigger;
  fight.pendingEvents = 1;
}

/** The same, for its allies. */
export function raiseForAllies(fight: Fight, creature: Creature, trigger: Trigger): void {
  if ((creature.guardedFor & (1 << trigger)) === 0) return;
  creature.pending |= 1 << trigger;
  fight.pendingEvents = 1;
}

function alertAllies(fight: Fight, creature: Creature, trigger: Trigger): void {
  for (const ally of creature.allies)
    if (ally !== creature && ally.isUp) fireTraits(fight, ally, trigger, creature, fight.strikeFacts);
}

function alertEnemies(fight: Fight, creature: Creature, trigger: Trigger): void {
  for (const enemy of creature.enemies)
    if (enemy.isUp && creature.isUp && enemy.answers(trigger)) fireTraits(fight, enemy, trigger, creature, 0);
}

/** Whether it is in a shift that is part of an attack or a retreat. */
export function isSlipping(body: Creature): boolean {
  return (body.turnFlags & TurnFlag.Slipping) !== 0;
}

/** Whether any enemy has a trait that could answer its leaving a square in this way. */
export function isWatchedLeaving(body: Creature, isShift: boolean): boolean {
  return (body.watchedFor & ((1 << Trigger.EnemyLeaves) | (isShift ? 1 << Trigger.EnemyShifts : 0))) !== 0;
}

/** Lets its enemies answer a body that is about to leave its square. Returns whether it is stopped, dropped or shoved. */
export function isKeptFromLeaving(fight: Fight, body: Creature, isShift = isSlipping(body)): boolean {
  if (!isWatchedLeaving(body, isShift)) return false;
  const { place, conditions } = body;
  body.turnFlags &= ~TurnFlag.Halted;
  alertEnemies(fight, body, Trigger.EnemyLeaves);
  if (isShift) alertEnemies(fight, body, Trigger.EnemyShifts);
  const isHalted = (body.turnFlags & TurnFlag.Halted) !== 0;
  if (isHalted) fight.log?.note('move.terrain', body, 'is stopped');
  const isFelled = (body.conditions & ~conditions & Condition.Prone) !== 0;
  return (
    isHalted || isFelled || !body.isUp || body.place !== place || isLimited(body, Limit.Immobile | Limit.NoActions)
  );
}

/** Once an action or a shove has moved it. @rare */
export function answerMove(fight: Fight, creature: Creature): void {
  if (fight.isReacting || !creature.isUp) return;
  fight.isReacting = true;
  fireTraits(fight, creature, Trigger.Moved, creature, 0);
  fight.isReacting = false;
}

/** Answers can raise more events. Each creature answers each kind only once in a go, so every chain ends. */
export function answerEvents(fight: Fight): void {
  if (fight.pendingEvents === 0 || fight.isAnswering) return;
  fight.isAnswering = true;
  while (fight.pendingEvents !== 0) {
    fight.pendingEvents = 0;
    for (const creature of fight.creatures) if (creature.pending !== 0) answer(fight, creature);
  }
  for (const creature of fight.creatures) creature.answered = 0;
  fight.isAnswering = false;
}

function answer(fight: Fight, creature: Creature): void {
  const due = creature.pending & ~creature.answered;
  const other = creature.lastAttacker === Nobody.Index ? creature : fight.creatures[creature.lastAttacker];
  const {
    lastAttackFacts: facts,
    lastAttackNatural: natural,
    lastDamage: damage,
    lastTypes: types,
    cause,
    hurtBy,
    fallenAlly,
  } = creature;
  creature.pending = 0;
  creature.answered |= due;
  for (let bits = due; bits !== 0; bits &= bits - 1) {
    const trigger: Trigger = lowestBit(bits);
    const wasAttacked = trigger === Trigger.Struck || trigger === Trigger.Missed || trigger === Trigger.AllyStruck;
    const moment = fight.openMoment();
    fight.strikeFacts = wasAttacked ? facts : 0;
    moment.natural = natural;
    moment.damage = damage;
    moment.types = types;
    moment.cause = cause;
    moment.attacker = wasAttacked
      ? other.index
      : trigger === Trigger.AllyDropped
        ? fight.creatures[fallenAlly].hurtBy
        : hurtBy;
    if (trigger === Trigger.AllyDropped || trigger === Trigger.AllyStruck)
      moment.ally = wasAttacked ? creature.index : fallenAlly;
    if (trigger >= Trigger.EnemyProne) alertEnemies(fight, creature, trigger);
    else if (trigger === Trigger.AllyStruck) alertAllies(fight, creature, trigger);
    else fireTraits(fight, creature, trigger, wasAttacked ? other : creature, fight.strikeFacts);
    fight.closeMoment();
  }
  fight.strikeFacts = 0;
}

/** The start or end of a creature's turn, of a round or of the fight, or the end of a rest. */
export function markTime(fight: Fight, creature: Creature, trigger: Trigger): void {
  if (creature.isGone) return;
  if (fight.hasClingingAuras) refreshAuras(fight);
  if (fight.auraBearers.length > 0 && !fight.isOver) feelAuras(fight, creature, trigger);
  if (fight.zoneCount > 0 && !fight.isOver && (trigger === Trigger.TurnStart || trigger === Trigger.TurnEnd))
    feelZones(fight, creature, trigger);
  if (trigger >= Trigger.Fall || creature.answers(trigger)) fireTraits(fight, creature, trigger, creature, 0);
  checkTracks(fight, creature, trigger);
  answerEvents(fight);
}

export function markTimeForAll(fight: Fight, trigger: Trigger): void {
  for (const creature of fight.creatures) markTime(fight, creature, trigger);
}
