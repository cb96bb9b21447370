import { Places } from '../../../grid/geometry/place.js';
import { Aim, type Power, Situation, Trigger } from '../../../program/power.js';
import { markIgnored } from '../../../rules/attack/attack.js';
import { chargeSquares, chargesFreely, chargeWithoutMap, planCharge } from '../../../rules/attack/charge.js';
import { reachTo } from '../../../rules/attack/position.js';
import { placement, withCircumstances } from '../../../rules/attack/situation.js';
import { chanceToCastDefensively } from '../../../rules/turn/casting.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { closingPrice } from '../../value/exposure.js';
import { interestIn } from '../../value/interest.js';
import { isWilling } from '../../value/outlook.js';
import { freePathPrice, markPrice, pathPrice, powerPrice, provocationPrice } from '../../value/provoking.js';
import { attackWorth } from '../../value/worth.js';
import { beatsFlow, groundPrice } from '../moves/routes.js';

/** The worth of an attack with this placement, less what ignoring a mark would cost. */
export function strikeWorth(
  planner: Planner,
  attacker: Creature,
  power: Power,
  target: Creature,
  placed: number,
): number {
  if ((placed & Situation.Impossible) !== 0) return 0;
  const { fight } = planner;
  const situation = withCircumstances(fight, attacker, power, target, placed | markIgnored(fight, attacker, target));
  const worth = attackWorth(planner, attacker, power, target, situation);
  return (situation & Situation.IgnoresMark) === 0
    ? worth
    : discounted(worth, markPrice(planner, attacker, Trigger.MarkIgnored));
}

/** A price makes an option a last resort, but an attack still beats standing idle. */
export function discounted(worth: number, price: number): number {
  return Math.max(worth - price, Math.min(worth, 1 + (worth >> 4)));
}

/** Offers a power from where its user stands, and remembers what it would be worth if nobody were in reach. */
export function offerPower(planner: Planner, worth: number, user: Creature, power: Power, target: Creature): boolean {
  if (worth <= planner.worth) return false;
  let price = powerPrice(planner, user, power, worth);
  // However much it wants a target hurt, it minds the blows that it would draw as much.
  if (price > 0 && target.sheet.side !== user.sheet.side && chanceToCastDefensively(planner.fight, user, power) === 0)
    price = Math.min(1e9, price * Math.max(1, interestIn(planner, user, target) / 100)) | 0;
  if (price > 0 && worth > planner.unprovokedWorth) {
    planner.unprovokedWorth = worth;
    planner.unprovokedTarget = target;
  }
  // Help that draws more harm than it mends is worse than none.
  const net =
    power.aim === Aim.Enemy
      ? discounted(worth, price + planner.priceHere)
      : discounted(worth - price, planner.priceHere);
  return planner.offer(net, ActionKind.UsePower, user, power, target);
}

/** Whether `offerPower` would take any notice of this worth. */
export function mayBeBest(planner: Planner, worth: number, user: Creature, power: Power): boolean {
  if (worth <= planner.worth) return false;
  const price = powerPrice(planner, user, power, worth);
  return (price > 0 && worth > planner.unprovokedWorth) || discounted(worth, price + planner.priceHere) > planner.worth;
}

/** Melee attacks without moving. */
export function considerBlows(planner: Planner, attacker: Creature): void {
  const { fight, usable, targets } = planner;
  const { melee, longestReach } = planner.profileOf(attacker);
  const count = targets.gather(attacker, Kin.Enemies, attacker.place, longestReach);
  const powers = count === 0 ? 0 : usable.pick(planner, attacker, melee);
  for (let position = 0; position < count; position++) {
    const target = targets.at(position);
    if (!planner.isTarget(target)) continue;
    for (let nth = 0, reach = -1, placed = 0; nth < powers; nth++) {
      const power = melee[usable.indexes[nth]];
      // Blows of one reach are placed alike.
      if (power.range !== reach) placed = placement(fight, attacker, attacker.place, power, target);
      reach = power.range;
      offerPower(planner, strikeWorth(planner, attacker, power, target, placed), attacker, power, target);
    }
  }
}

export function considerCharges(planner: Planner, attacker: Creature): void {
  const { chargeAttack } = attacker.sheet;
  const squares = chargeSquares(planner.fight, attacker);
  if (chargeAttack === null || squares === 0) return;
  considerChargesWith(planner, attacker, chargeAttack, squares);
  for (const power of planner.profileOf(attacker).otherCharges)
    if (isWilling(planner, attacker, power)) considerChargesWith(planner, attacker, power, squares);
}

/** @inline */
function considerChargesWith(planner: Planner, attacker: Creature, basic: Power, squares: number): void {
  const { fight } = planner;
  const count = planner.atHand.find(planner, attacker, basic.range, squares);
  const { candidates } = planner;
  const { footing } = attacker.body;
  for (let index = 0; index < count; index++) {
    const target = planner.atHand.at(index);
    const run = reachTo(fight, attacker.place, target) - basic.range;
    if (run > squares || run < fight.rules.attack.charge.least_squares || !planner.isTarget(target)) continue;
    // Every step of a charge closes on the target.
    if (footing !== null && planner.atHand.stops?.mayRunAt(footing, target.place, basic.range, run) === false) continue;
    const plain =
      (strikeWorth(planner, attacker, basic, target, Situation.Melee | Situation.Charge) / basic.strikes.length) | 0;
    if (plain > planner.worth) candidates.add(target.index, plain);
  }
  // The best target first, since its run mostly settles the matter.
  for (let index = 0; index < candidates.count && candidates.worths[index] > planner.worth; index++) {
    const target = fight.creatures[candidates.choices[index]];
    planner.offer(
      chargeWorth(planner, attacker, basic, target, squares, candidates.worths[index]),
      ActionKind.Charge,
      attacker,
      basic,
      target,
    );
  }
  candidates.count = 0;
}

const BEST_CHARGE = Situation.Melee | Situation.Charge | Situation.Flanking | Situation.HighGround;

function chargeWorth(
  planner: Planner,
  attacker: Creature,
  basic: Power,
  target: Creature,
  squares: number,
  plain: number,
): number {
  const { fight } = planner;
  const { body } = attacker;
  const once = basic.strikes.length;
  if (body.footing === null || fight.board === null)
    return chargeWithoutMap(fight, attacker, target, squares, basic.range) > 0 ? plain : 0;
  const leaving = provocationPrice(planner, body);
  // No end to the run could make up for the blows that setting off would draw.
  if (
    plain - leaving <= planner.worth &&
    strikeWorth(planner, attacker, basic, target, BEST_CHARGE) / once - leaving <= planner.worth
  )
    return 0;
  const end = planCharge(fight, attacker, target, squares, planner.path, basic.range);
  if (end === Places.Nowhere || !beatsFlow(planner, body, chargesFreely(fight, body), squares)) return 0;
  const placed = placement(fight, attacker, end, basic, target) | Situation.Charge;
  const worth = discounted(
    (strikeWorth(planner, attacker, basic, target, placed) / once) | 0,
    planner.dangers.priceAt(body, end) + closingPrice(planner, body, end),
  );
  if (chargesFreely(fight, body)) return worth - freePathPrice(planner, body);
  return (
    worth -
    pathPrice(planner, body, body.footing, worth - planner.worth) -
    groundPrice(planner, fight.board, body, body.footing)
  );
}
