import { distance, type Place, Places, spanOf, straightness } from '../../grid/geometry/place.js';
import { lowestBit } from '../../grid/geometry/whole.js';
import { directionsTowards, Surface, straightestStep } from '../../grid/paths/footing.js';
import { budgetFor, type Path } from '../../grid/paths/path.js';
import { Condition, Limit } from '../../program/condition.js';
import { Action, type Power, Situation } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isLimited, setCondition } from '../effects/conditions.js';
import { freeSpeed, isAdrift, nearestPerch, planFreePath } from '../movement/airways.js';
import { fliesOverland, followFreePath } from '../movement/free-movement.js';
import { advance, followPath, walkingSpeed } from '../movement/movement.js';
import { holdsEnemy, isFree } from '../movement/space.js';
import { isHindering } from '../terrain/hazards.js';
import { canAfford, pay, payerFor, spendUse } from '../turn/actions.js';
import { makeAttack } from './attack.js';
import { isWalledFrom, reachTo } from './position.js';

function chargeAction(fight: Fight): Action {
  return fight.rules.attack.charge.action === 'full_round' ? Action.FullRound : Action.Standard;
}

/** Through air or water, if that is where it is or how it goes fastest. */
export function chargesFreely(fight: Fight, body: Creature): boolean {
  if (body.airways === null || fliesOverland(fight, body)) return false;
  return isAdrift(fight, body) || freeSpeed(fight, body) > body.sheet.speed;
}

/** How many squares this creature could charge now, at its mount's speed if it rides; 0 if it cannot. @inline */
export function chargeSquares(fight: Fight, attacker: Creature): number {
  const rule = fight.rules.attack.charge;
  const { body } = attacker;
  if (!rule.enabled || attacker.sheet.chargeAttack === null || !canAfford(attacker, chargeAction(fight))) return 0;
  if (isLimited(attacker, Limit.NoCharge) || isLimited(body, Limit.NoCharge)) return 0;
  if (chargeAction(fight) === Action.FullRound && isLimited(body, Limit.OneAction)) return 0;
  if (body.joined !== 0 && !fight.rules.mount.charge.enabled) return 0;
  if (payerFor(body) !== payerFor(attacker) && !canAfford(body, Action.Move)) return 0;
  const speed = chargesFreely(fight, body) ? freeSpeed(fight, body) - body.lag : walkingSpeed(fight, body);
  const isLong = fight.hasOddFeats && (body.sheet.feats & Feat.LongCharge) !== 0;
  return Math.max(0, speed) * rule.speeds * (isLong ? 2 : 1);
}

/**
 * Where a charge of at most `squares` would end, or Nowhere. Every step must close on the target.
 * It fills `path`, and works on a map only.
 */
export function planCharge(
  fight: Fight,
  attacker: Creature,
  target: Creature,
  squares: number,
  path: Path,
  reach: number = attacker.sheet.chargeAttack?.range ?? 0,
): Place {
  const { body } = attacker;
  const { footing } = body;
  if (footing === null || fight.board === null) return Places.Nowhere;
  if (chargesFreely(fight, body)) {
    const perch = nearestPerch(fight, body, target.place, reach);
    const isOpen = perch !== Places.Nowhere && planFreePath(fight, body, perch, squares, 0, path);
    const isDirect = path.length <= distance(body.place, target.place) + 1;
    return isOpen && isDirect && path.length >= fight.rules.attack.charge.least_squares ? perch : Places.Nowhere;
  }
  let budget = budgetFor(squares);
  let at = body.place;
  path.length = 0;
  while (distance(at, target.place) > reach) {
    const direction = chargeStep(fight, body, at, target.place, reach);
    if (direction < 0) return Places.Nowhere;
    const next = footing.beside(footing.squareOf(at), direction);
    budget -= fight.board.router.stepCost(footing, next, direction);
    if (budget < 0) return Places.Nowhere;
    path.add(direction);
    at = footing.places[next];
  }
  if (isWalledFrom(fight, at, target.place)) return Places.Nowhere;
  return path.length >= fight.rules.attack.charge.least_squares ? at : Places.Nowhere;
}

/** The straightest step that closes the distance, or -1. A straight charge has no second choice, save at its end. */
function chargeStep(fight: Fight, body: Creature, at: Place, goal: Place, reach: number): number {
  const { footing } = body;
  if (footing === null) return -1;
  const { straight } = fight.rules.attack.charge;
  const square = footing.squareOf(at);
  const apart = distance(at, goal);
  const ahead = footing.span === 1 ? straightestStep(at, goal) : -1;
  if (ahead >= 0 && (footing.exits[square] & (1 << ahead)) !== 0) {
    // Mostly nothing is in the way of that one, and the other seven need no look.
    const next = square + footing.strides[ahead];
    const to = footing.places[next];
    const left = distance(to, goal);
    const isPlain = footing.surfaces[next] === 0 && !isHindering(fight, to) && left < apart;
    if (isPlain && !isInTheWay(fight, body, to, left <= reach)) return ahead;
  }
  let best = -1;
  let bestLine = 0x3fffffff;
  let blockedLine = 0x3fffffff;
  // A space that stops squeezing can come nearer by growing.
  const closing = spanOf(at) === footing.span ? directionsTowards(at, goal, apart) : -1;
  for (let ways = footing.exits[square] & closing; ways !== 0; ways &= ways - 1) {
    const direction = lowestBit(ways);
    const next = footing.beside(square, direction);
    const to = footing.places[next];
    const line = straightness(to, goal);
    if (line >= bestLine) continue;
    const left = distance(to, goal);
    if (left >= apart) continue;
    const ends = left <= reach;
    const slow = straight && (footing.surfaces[next] & (Surface.Difficult | Surface.Tight)) !== 0;
    if (slow || isHindering(fight, to) || isInTheWay(fight, body, to, ends)) {
      if (straight && !ends) blockedLine = Math.min(blockedLine, line);
      continue;
    }
    best = direction;
    bestLine = line;
  }
  return blockedLine < bestLine ? -1 : best;
}

/** Only a charge that need not be straight can pass through a friend, and none can end on one. @inline */
function isInTheWay(fight: Fight, body: Creature, at: Place, ends: boolean): boolean {
  return ends || fight.rules.attack.charge.straight ? !isFree(fight, body, at) : holdsEnemy(fight, body, at);
}

/** With no map: the squares that a charge would cover, or 0 if it is too short or too long. */
export function chargeWithoutMap(
  fight: Fight,
  attacker: Creature,
  target: Creature,
  squares: number,
  reach: number,
): number {
  const needed = reachTo(fight, attacker.place, target) - reach;
  return needed >= fight.rules.attack.charge.least_squares && needed <= squares ? needed : 0;
}

function runUp(fight: Fight, body: Creature, squares: number): boolean {
  const { chargePath } = fight;
  return chargesFreely(fight, body)
    ? followFreePath(fight, body, chargePath, squares + body.lag)
    : followPath(fight, body, chargePath, squares);
}

export function charge(
  fight: Fight,
  attacker: Creature,
  target: Creature,
  power: Power | null = attacker.sheet.chargeAttack,
): void {
  const { body, sheet } = attacker;
  const squares = chargeSquares(fight, attacker);
  const reach = power?.range ?? 0;
  const run = fight.board === null ? chargeWithoutMap(fight, attacker, target, squares, reach) : 0;
  if (
    power === null ||
    (run === 0 && planCharge(fight, attacker, target, squares, fight.chargePath, reach) === Places.Nowhere)
  ) {
    throw new Error(`${sheet.name} cannot charge ${target.sheet.name}`);
  }
  pay(attacker, chargeAction(fight));
  spendUse(attacker, power);
  payerFor(attacker).actions = Action.Free;
  // A mount with actions of its own spends its move on carrying the charge.
  if (payerFor(body) !== payerFor(attacker)) pay(body, Action.Move);
  fight.log?.note(body.joined === 0 ? 'attack.charge' : 'mount.charge', attacker, `charges ${target.sheet.name}`);
  if (fight.rules.attack.charge.ac !== 0) setCondition(fight, attacker, Condition.Charging, true);
  if (run > 0) advance(fight, body, run);
  else if (!runUp(fight, body, squares)) return;
  makeAttack(fight, attacker, power, target, Situation.Charge);
}
