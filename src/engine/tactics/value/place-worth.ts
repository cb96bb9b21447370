import { distance, Places, zOf } from '../../grid/geometry/place.js';
import { Surface } from '../../grid/paths/footing.js';
import { STEP_HEIGHT } from '../../grid/terrain.js';
import { Condition } from '../../program/condition.js';
import type { Effect, Zone } from '../../program/power.js';
import { Action, Affects, Operation } from '../../program/power.js';
import { Style } from '../../program/program.js';
import { hasEnemyWithin, orderedAlly, orderedAttack } from '../../rules/attack/free-attacks.js';
import { grabOn } from '../../rules/attack/grab.js';
import { reachTo } from '../../rules/attack/position.js';
import { has } from '../../rules/effects/conditions.js';
import { unsafeHeight } from '../../rules/movement/flight.js';
import { forcedPlace, forcedStep, isDangerous } from '../../rules/movement/forced-path.js';
import { canSlip } from '../../rules/movement/movement.js';
import { hazardAt } from '../../rules/terrain/hazards.js';
import { heightOf } from '../../rules/terrain/squares.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Kin } from '../../state/nearby.js';
import { shiftDirection, teleportPlace } from '../options/moves/footwork.js';
import type { Planner } from '../planner.js';
import { fallHarm } from './danger.js';
import { effectsWorth } from './effect-worth.js';
import { interestIn } from './interest.js';

/** A push is worth the fall or the hazard at the end of it, allowing for the save at the edge. */
export function shoveWorth(planner: Planner, source: Creature, target: Creature, effect: Effect): number {
  const { fight } = planner;
  const { body } = target;
  if (!planner.dangers.exist || source.sheet.style === Style.Careless) return 0;
  const origin = planner.from === Places.Nowhere ? source.place : planner.from;
  if (!planner.dangers.mayBeShovedIn(body, origin, effect.operation, effect.squares)) return 0;
  for (let squares = effect.squares, at = body.place; squares > 0; squares--) {
    const direction = forcedStep(fight, body, at, origin, effect.operation, squares);
    if (direction < 0) break;
    const to = forcedPlace(fight, body, at, direction);
    if (isDangerous(fight, at, to)) {
      const drop = body.sheet.flight === null ? zOf(at) - zOf(to) : 0;
      const harm = drop > STEP_HEIGHT ? fallHarm(fight, drop) + 2 * planner.profileOf(target).threat : 0;
      return Math.min(harm + 2 * (hazardAt(fight, to)?.harm ?? 0), 200 * target.maxHp) >> 1;
    }
    if (body.sheet.flight !== null && heightOf(body, to) > body.sheet.flight.altitudeLimit) {
      return fallHarm(fight, heightOf(body, to) - body.sheet.flight.speed);
    }
    const overhangs =
      squares === 1 &&
      body.footing !== null &&
      (body.footing.surfaces[body.footing.squareOf(to)] & Surface.Tight) !== 0;
    if (overhangs && !has(body, Condition.Squeezing | Condition.Airborne)) return planner.profileOf(target).threat >> 1;
    at = to;
  }
  return 0;
}

/** Knocking a flier down, or a climber off, brings its fall and a round out of the fight. */
export function groundingWorth(planner: Planner, target: Creature): number {
  if (!has(target, Condition.Airborne | Condition.Climbing)) return 0;
  const harm = Math.min(fallHarm(planner.fight, unsafeHeight(target)), 100 * target.maxHp);
  return (harm + planner.profileOf(target).threat) * (target.rider === null ? 1 : 2);
}

/** On one creature that it would catch, for one round. A solid wall keeps off those who fight hand to hand. */
export function zoneWorth(planner: Planner, source: Creature, target: Creature, zone: Zone): number {
  const isEnemy = source.sheet.side !== target.sheet.side;
  const { threat, prefersRange } = planner.profileOf(target);
  const isFar = reachTo(planner.fight, source.place, target) > 2;
  const screen = isEnemy && isFar && (zone.isSolid || (zone.conceals && prefersRange)) ? threat >> 1 : 0;
  const isAffected = (zone.affects & (isEnemy ? Affects.Enemies : Affects.Allies)) !== 0;
  return screen + (isAffected ? effectsWorth(planner, source, target, zone.effects) : 0);
}

export function isBesideEnemy(fight: Fight, creature: Creature): boolean {
  return hasEnemyWithin(fight, creature, creature.place, creature.sheet.basic?.range ?? 1);
}

/** Of an attack that an ally is told to make, from where it stands. */
export function orderWorth(planner: Planner, source: Creature, target: Creature, effect: Effect): number {
  const { fight } = planner;
  const ally = orderedAlly(fight, source, target);
  const power = ally === null ? null : orderedAttack(fight, ally, target, effect);
  if (ally === null || power === null) return 0;
  const damage =
    power === ally.sheet.basic ? planner.profileOf(ally).opportunityDamage : power.damage.meanHundredths >> 1;
  // On an enemy it counts for as much as a blow of its own would.
  const interest = source.sheet.side === target.sheet.side ? 100 : interestIn(planner, source, target);
  // A friend's bare blow leaves out its traits, and what it has gained in the fight.
  return Math.min(1e9, damage * (source.sheet.hero ? 1.4 : 1) * (interest / 100)) | 0;
}

/** Whether it has made its attack, and stands where it wants to, so that its move is to spare. */
export function hasSettled(planner: Planner, creature: Creature): boolean {
  if ((creature.actions & Action.Standard) !== 0) return false;
  const { prefersRange } = planner.profileOf(creature);
  return planner.fight.engaged !== 0 || isBesideEnemy(planner.fight, creature) !== prefersRange;
}

/** For a power that does nothing else. It gets a shooter out of melee, or anyone else a better square. */
export function shiftWorth(planner: Planner, source: Creature, mover: Creature, { action }: Effect): number {
  const { fight } = planner;
  const { body } = mover;
  if (fight.board === null || (source.actions & action) !== action || body.sheet.side !== source.sheet.side) return 0;
  if (!canSlip(fight, body, true) || shiftDirection(planner, body) < 0) return 0;
  const { threat, prefersRange } = planner.profileOf(mover);
  if (isBesideEnemy(fight, mover)) return threat >> (prefersRange ? 1 : 3);
  // Out of melee, its own move is better spent walking, and so is a leader's that has yet to get there.
  const isSpare = action < Action.Move || hasSettled(planner, source);
  return mover === source || prefersRange || !isSpare ? 0 : threat >> 2;
}

/** A friend is got out of a grab, out of melee if it shoots, or into melee if it does not. */
export function teleportWorth(planner: Planner, source: Creature, creature: Creature, effect: Effect): number {
  const { fight } = planner;
  const { threat, prefersRange } = planner.profileOf(creature);
  if (source.sheet.side !== creature.sheet.side) return fight.board === null ? 0 : threat >> 2;
  if (grabOn(fight, creature) >= 0) return threat;
  if (fight.board === null || isBesideEnemy(fight, creature) !== prefersRange) return 0;
  const to = teleportPlace(planner, source, creature, effect.squares);
  if (to === Places.Nowhere) return 0;
  // A hop that falls short of the enemy is not worth a move that would go farther.
  const isSlower = creature === source && effect.action >= Action.Move && effect.squares < creature.sheet.speed;
  const fallsShort = !prefersRange && !hasEnemyWithin(fight, creature, to, creature.sheet.basic?.range ?? 1);
  return isSlower && fallsShort ? 0 : threat >> 1;
}

/** Forced movement is a choice. With no danger to send it into, an enemy is left beside the friends who are fighting it. */
export function wantsToShove(planner: Planner, source: Creature, target: Creature, effect: Effect): boolean {
  const { fight } = planner;
  if (
    source.sheet.style === Style.Careless ||
    effect.operation === Operation.Pull ||
    shoveWorth(planner, source, target, effect) > 0
  )
    return true;
  if (source.sheet.shoots && distance(source.place, target.place) <= 1) return true;
  for (let index = fight.nearby.gather(source, Kin.Allies, target.place, 1) - 1; index >= 0; index--) {
    const ally = fight.nearby.at(index);
    if (ally.body !== source.body && ally.isUp && !ally.sheet.shoots && distance(ally.place, target.place) <= 1)
      return false;
  }
  return true;
}
