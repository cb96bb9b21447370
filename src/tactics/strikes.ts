import { Places } from '../grid/place.js';
import type { Creature } from '../model/creature.js';
import { Deed } from '../model/intent.js';
import { Kin } from '../model/nearby.js';
import { Mode, type Power, Situation } from '../model/power.js';
import { canAfford } from '../rules/actions.js';
import { chargeSquares, chargesFreely, chargeWithoutMap, planCharge } from '../rules/charge.js';
import { reachTo } from '../rules/position.js';
import { placement } from '../rules/situation.js';
import { NOT_WEIGHED } from './known-worths.js';
import type { Mind } from './mind.js';
import type { Opening } from './openings.js';
import { beatsFlow, groundPrice } from './routes.js';
import { freePathPrice, pathPrice, provocationPrice } from './swipes.js';
import { isWilling, markPrice, worthIn } from './worth.js';

/** The worth of an attack with this placement, less what ignoring a mark would cost. */
export function strikeWorth(mind: Mind, attacker: Creature, power: Power, target: Creature, placed: number): number {
  if ((placed & Situation.Impossible) !== 0) return 0;
  const opening = mind.openings.of(attacker, power, target, placed);
  const isAsBefore = opening.power === power && mind.from === Places.Nowhere;
  const known = isAsBefore ? mind.openings.worths.recall(opening.stamp, target.hp) : NOT_WEIGHED;
  return known !== NOT_WEIGHED ? known : weighAfresh(mind, attacker, power, target, opening);
}

/** @rare */
function weighAfresh(mind: Mind, attacker: Creature, power: Power, target: Creature, opening: Opening): number {
  const worth = worthIn(mind, attacker, power, target, opening);
  const left = (opening.situation & Situation.IgnoresMark) === 0 ? worth : discounted(worth, markPrice(mind, attacker));
  if (opening.power !== power) opening.stamp = mind.openings.worths.newStamp();
  opening.power = mind.from === Places.Nowhere ? power : null;
  mind.openings.worths.keep(opening.stamp, target.hp, left);
  return left;
}

/** A price makes an option a last resort, but an attack still beats standing idle. */
export function discounted(worth: number, price: number): number {
  return Math.max(worth - price, Math.min(worth, 1 + (worth >> 4)));
}

/** Offers a power from where its user stands, and remembers what it would be worth if nobody were in reach. */
export function offerPower(mind: Mind, worth: number, user: Creature, power: Power, target: Creature): boolean {
  if (worth <= mind.worth) return false;
  const price = power.provokes ? provocationPrice(mind, user) : 0;
  if (price > 0 && worth > mind.unprovokedWorth) {
    mind.unprovokedWorth = worth;
    mind.unprovokedTarget = target;
  }
  return mind.offer(discounted(worth, price + mind.priceHere), Deed.UsePower, user, power, target);
}

/** Whether `offerPower` would take any notice of this worth. */
export function mayBeBest(mind: Mind, worth: number, user: Creature, power: Power): boolean {
  if (worth <= mind.worth) return false;
  const price = power.provokes ? provocationPrice(mind, user) : 0;
  return (price > 0 && worth > mind.unprovokedWorth) || discounted(worth, price + mind.priceHere) > mind.worth;
}

/** Melee or ranged attacks without moving. */
export function considerStrikes(mind: Mind, attacker: Creature, powers: readonly Power[]): void {
  for (const power of powers) {
    if (canAfford(attacker, power.action) && isWilling(attacker, power)) considerTargets(mind, attacker, power);
  }
}

export function considerTargets(mind: Mind, attacker: Creature, power: Power): void {
  const count = mind.targets.gather(attacker, Kin.Enemies, attacker.place, power.range);
  for (let index = 0; index < count; index++) {
    const target = mind.targets.at(index);
    if (!mind.isQuarry(target) || (power.mode === Mode.Ranged && !couldBeBest(mind, attacker, power, target))) continue;
    const placed = placement(mind.fight, attacker, attacker.place, power, target);
    if (power.mode === Mode.Ranged && !isCleanShot(placed)) mind.spoiledShots |= 1 << target.index;
    if ((placed & Situation.Impossible) !== 0) continue;
    offerPower(mind, strikeWorth(mind, attacker, power, target, placed), attacker, power, target);
  }
}

/** Cover is dear to trace, and only ever spoils a shot. */
function couldBeBest(mind: Mind, shooter: Creature, power: Power, target: Creature): boolean {
  if (mind.fight.board === null || mind.worth === 0 || reachTo(mind.fight, shooter.place, target) <= 1) return true;
  return strikeWorth(mind, shooter, power, target, CLEAN_SHOT) > mind.worth;
}

export const CLEAN_SHOT = Situation.Ranged | Situation.Distant;

export function isCleanShot(placed: number): boolean {
  const hindrances = Situation.Impossible | Situation.Cover | Situation.SuperiorCover;
  return (placed & hindrances) === 0 && placed >>> Situation.BandShift === 0;
}

export function considerCharges(mind: Mind, attacker: Creature): void {
  const { chargeAttack } = attacker.sheet;
  const squares = chargeSquares(mind.fight, attacker);
  if (chargeAttack === null || squares === 0) return;
  considerChargesWith(mind, attacker, chargeAttack, squares);
  for (const power of mind.profileOf(attacker).otherCharges)
    if (isWilling(attacker, power)) considerChargesWith(mind, attacker, power, squares);
}

/** @inline */
function considerChargesWith(mind: Mind, attacker: Creature, basic: Power, squares: number): void {
  const { fight } = mind;
  const count = mind.atHand.find(mind, attacker, basic.range, squares);
  const { candidates } = mind;
  const { footing } = attacker.body;
  for (let index = 0; index < count; index++) {
    const target = mind.atHand.at(index);
    const run = reachTo(fight, attacker.place, target) - basic.range;
    if (run > squares || run < fight.rules.attack.charge.least_squares || !mind.isQuarry(target)) continue;
    // Every step of a charge closes on the target.
    if (footing !== null && mind.atHand.stops?.mayRunAt(footing, target.place, basic.range, run) === false) continue;
    const plain =
      (strikeWorth(mind, attacker, basic, target, Situation.Melee | Situation.Charge) / basic.strikes.length) | 0;
    if (plain > mind.worth) candidates.add(target.index, plain);
  }
  // The best target first, since its run mostly settles the matter.
  for (let index = 0; index < candidates.count && candidates.worths[index] > mind.worth; index++) {
    const target = fight.creatures[candidates.choices[index]];
    mind.offer(
      chargeWorth(mind, attacker, basic, target, squares, candidates.worths[index]),
      Deed.Charge,
      attacker,
      basic,
      target,
    );
  }
  candidates.count = 0;
}

const BEST_CHARGE = Situation.Melee | Situation.Charge | Situation.Flanking | Situation.HighGround;

function chargeWorth(
  mind: Mind,
  attacker: Creature,
  basic: Power,
  target: Creature,
  squares: number,
  plain: number,
): number {
  const { fight } = mind;
  const { body } = attacker;
  const once = basic.strikes.length;
  if (body.footing === null || fight.board === null)
    return chargeWithoutMap(fight, attacker, target, squares, basic.range) > 0 ? plain : 0;
  const leaving = provocationPrice(mind, body);
  // No end to the run could make up for the blows that setting off would draw.
  if (
    plain - leaving <= mind.worth &&
    strikeWorth(mind, attacker, basic, target, BEST_CHARGE) / once - leaving <= mind.worth
  )
    return 0;
  const end = planCharge(fight, attacker, target, squares, mind.path, basic.range);
  if (end === Places.Nowhere || !beatsFlow(mind, body, chargesFreely(fight, body), squares)) return 0;
  const placed = placement(fight, attacker, end, basic, target) | Situation.Charge;
  const worth = discounted(
    (strikeWorth(mind, attacker, basic, target, placed) / once) | 0,
    mind.dangers.priceAt(body, end),
  );
  if (chargesFreely(fight, body)) return worth - freePathPrice(mind, body);
  return (
    worth - pathPrice(mind, body, body.footing, worth - mind.worth) - groundPrice(mind, fight.board, body, body.footing)
  );
}
