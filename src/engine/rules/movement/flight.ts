import { atLevel, describePlace, FEET_PER_SQUARE, Places, zOf } from '../../grid/geometry/place.js';
import { Condition, Limit } from '../../program/condition.js';
import { Skill } from '../../program/field.js';
import { Action, Situation } from '../../program/power.js';
import type { RuleId } from '../../rulebook/rule-set.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { strikeInPassing } from '../attack/on-the-move.js';
import { checkMargin } from '../checks.js';
import { has, isLimited, setCondition } from '../effects/conditions.js';
import { meetDangers } from '../terrain/ground.js';
import { groundUnder, heightOf } from '../terrain/squares.js';
import { pay } from '../turn/actions.js';
import { freeSpeed, nearestPerch, planFreeRoute } from './airways.js';
import { fall } from './fall.js';
import { followFreePath } from './free-movement.js';
import { unseat } from './mount.js';
import { isFree, moveAside, settleAt } from './space.js';

export function hovers(fight: Fight, body: Creature): boolean {
  return body.sheet.flight?.hovers === true && fight.rules.flight.hover.enabled;
}

/** Whether it will crash at the end of this turn unless it flies farther. */
export function mustFlyOn(fight: Fight, body: Creature): boolean {
  const rule = fight.rules.flight.minimum;
  return has(body, Condition.Airborne) && rule.enabled && body.flown < rule.squares && !hovers(fight, body);
}

/** The squares that a crash from here would fall beyond the safe distance. */
export function unsafeHeight(body: Creature): number {
  return Math.max(0, heightOf(body, body.place) - (body.sheet.flight?.speed ?? 0));
}

/** A flier or a climber is lowered safely to the ground. @rare */
export function setDown(fight: Fight, body: Creature): void {
  if (!has(body, Condition.Airborne | Condition.Climbing) || body.mount !== null || body.fallen > 0) return;
  setCondition(fight, body, Condition.Climbing, false);
  settleAt(fight, body, atLevel(body.place, groundUnder(body, body.place)));
  fight.log?.note('flight.move', body, 'is lowered to the ground');
  if (!isFree(fight, body, body.place)) moveAside(fight, body, body.place);
}

/** After anything that may have left a flier unable to stay up. */
export function checkAloft(fight: Fight, body: Creature): void {
  if (!has(body, Condition.Airborne) || body.mount !== null) return;
  if (body.isGone || (body.fallen === 0 && has(body, Condition.Prone)))
    crash(fight, body, 'flight.crash', 'drops out of the air');
  else if (body.fallen === 0 && isLimited(body, Limit.NoActions) && !has(body, Condition.Surprised)) {
    if (fight.rules.flight.crash.stunned_crashes && !hovers(fight, body))
      crash(fight, body, 'flight.crash', 'cannot stay up');
  }
}

/** For a creature that has just been knocked prone or senseless, in the air or on a cliff. */
export function loseHold(fight: Fight, creature: Creature): void {
  if (has(creature, Condition.Climbing)) dropToGround(fight, creature);
  else checkAloft(fight, creature);
}

export function crash(fight: Fight, body: Creature, rule: RuleId, why: string): void {
  if (!body.isGone) fight.log?.note(rule, body, `${why}, and crashes`);
  else if (body.isLost) fight.log?.note(rule, body, 'falls to the ground');
  const safe = body.fallen === 0 && fight.rules.flight.crash.enabled ? (body.sheet.flight?.speed ?? 0) : 0;
  const height = heightOf(body, body.place);
  if (height <= safe) {
    if (!body.isGone) fight.log?.note('flight.crash', body, 'comes down safely');
    hitGround(fight, body, 0, height);
    return;
  }
  // `fallen` counts from 1, so that 0 means not falling.
  if (body.fallen === 0) body.fallen = 1 + (fight.rules.flight.crash.damage_beyond_safe_only ? 0 : safe);
  settleAt(fight, body, atLevel(body.place, zOf(body.place) - safe));
  plummet(fight, body);
}

/** One round of falling. The dead are not followed round by round. */
function plummet(fight: Fight, body: Creature): void {
  const rule = fight.rules.flight.high_altitude;
  const height = heightOf(body, body.place);
  if (rule.enabled && height > rule.squares_per_round && !body.isGone) {
    body.fallen += rule.squares_per_round;
    body.turnFlags |= TurnFlag.Plummeted;
    settleAt(fight, body, atLevel(body.place, zOf(body.place) - rule.squares_per_round));
    fight.log?.note('flight.high_altitude', body, `falls to ${describePlace(body.place)}, still in the air`);
    if (!isFree(fight, body, body.place)) moveAside(fight, body, body.place);
    return;
  }
  const { damage_beyond_safe_only: beyond } = fight.rules.flight.crash;
  const squares = body.fallen - 1 + height;
  hitGround(fight, body, squares, squares + (beyond ? (body.sheet.flight?.speed ?? 0) : 0));
}

/** `whole` is the height for a rider who does not share the safe distance. */
function hitGround(fight: Fight, body: Creature, squares: number, whole: number): void {
  const { rider } = body;
  body.fallen = 0;
  settleAt(fight, body, atLevel(body.place, groundUnder(body, body.place)));
  if (!body.isGone && !isFree(fight, body, body.place)) moveAside(fight, body, body.place);
  const riderSquares = fight.rules.flight.crash.rider_shares_safe_distance ? squares : whole;
  if (squares > 0 && !body.isGone) fall(fight, body, squares * FEET_PER_SQUARE);
  if (rider !== null && !rider.isGone && riderSquares > 0) fall(fight, rider, riderSquares * FEET_PER_SQUARE);
  if (body.rider !== null && (!body.isUp || has(body, Condition.Prone))) unseat(fight, body.rider, 'mount.prone');
  if (!body.isGone) meetDangers(fight, body);
}

/** A creature with no wings, or that cannot use them, comes down from where it is. */
export function dropToGround(fight: Fight, creature: Creature): void {
  const height = heightOf(creature, creature.place);
  setCondition(fight, creature, Condition.Climbing, false);
  hitGround(fight, creature, height, height);
}

/** Whoever is still falling when a fight ends has all the rounds that are left to pull out, or to land. */
export function finishFalling(fight: Fight, body: Creature): void {
  while (body.fallen > 0 && !body.isGone) {
    if (body.isUp && !isLimited(body, Limit.NoActions) && pullsOut(fight, body)) return;
    plummet(fight, body);
  }
}

function pullsOut(fight: Fight, body: Creature): boolean {
  const dc = fight.rules.flight.high_altitude.halt_dc - (body.sheet.flight?.speed ?? 0);
  if (checkMargin(fight, body, Skill.Athletics, dc, 'flight.high_altitude', 'tries to pull out of its fall') < 0)
    return false;
  body.fallen = 0;
  setCondition(fight, body, Condition.Prone, false);
  return true;
}

export function haltDescent(fight: Fight, body: Creature): void {
  pay(body, Action.Standard);
  pullsOut(fight, body);
}

export function endFlyingTurn(fight: Fight, body: Creature): void {
  const tooHigh = (body.turnFlags & TurnFlag.TooHigh) !== 0;
  body.turnFlags &= ~TurnFlag.TooHigh;
  if (!has(body, Condition.Airborne) || body.isGone) return;
  if (body.fallen > 0) {
    if ((body.turnFlags & TurnFlag.Plummeted) === 0) plummet(fight, body);
  } else if (tooHigh) crash(fight, body, 'flight.altitude_limit', 'has been above its altitude limit');
  else if (mustFlyOn(fight, body)) crash(fight, body, 'flight.minimum', 'has not flown far enough');
  else if (body.flown < fight.rules.flight.minimum.squares) fight.log?.note('flight.hover', body, 'hovers');
}

/** Plans the way in for an attack in passing. Returns whether there is one. */
export function planFlyby(fight: Fight, body: Creature, target: Creature): boolean {
  const { basic, flight } = body.sheet;
  if (basic === null || !flight?.flyby || fight.program.underwater) return false;
  const perch = nearestPerch(fight, body, target.place, basic.range);
  return (
    perch !== Places.Nowhere && planFreeRoute(fight, body, perch, freeSpeed(fight, body) - body.lag, fight.chargePath)
  );
}

/** One standard action: it flies in, attacks, and may fly on with the rest of its speed, out of the target's reach. */
export function flyby(fight: Fight, body: Creature, target: Creature): void {
  const { basic } = body.sheet;
  if (basic === null || !planFlyby(fight, body, target))
    throw new Error(`${body.sheet.name} cannot fly by ${target.sheet.name}`);
  pay(body, Action.Standard);
  fight.log?.note('flight.move', body, `swoops on ${target.sheet.name}`);
  const speed = freeSpeed(fight, body);
  const before = body.flown;
  target.lastProvocation = fight.provocation;

  if (!followFreePath(fight, body, fight.chargePath, speed) || !target.isUp) return;
  strikeInPassing(fight, body, basic, target, Situation.Free, true);
  body.spareFlight = Math.max(0, speed - (body.flown - before));
}
