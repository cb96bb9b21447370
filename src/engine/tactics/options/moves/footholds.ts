// Lists the squares round a target from which an attack, as its vantage weighs it, would be the best action so far.

import {
  columnOfSector,
  distance,
  isGroundSquare,
  type Place,
  Places,
  rowOfSector,
  Sectors,
  sectorsHeld,
  sectorsWithin,
  straightness,
  xOf,
  yOf,
  zOf,
} from '../../../grid/geometry/place.js';
import { lowestBit, magnitude } from '../../../grid/geometry/whole.js';
import { type Footing, Surface } from '../../../grid/paths/footing.js';
import { Mark } from '../../../grid/paths/marks.js';
import { Limit } from '../../../program/condition.js';
import { Action, Mode, Situation } from '../../../program/power.js';
import { coupAction } from '../../../rules/attack/coup-de-grace.js';
import { coverFrom } from '../../../rules/attack/cover.js';
import { outnumbers } from '../../../rules/attack/outnumbering.js';
import { isLimited } from '../../../rules/effects/conditions.js';
import { perchAt } from '../../../rules/movement/airways.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { closingPrice } from '../../value/exposure.js';
import { isWilling } from '../../value/outlook.js';
import { coupWorth } from '../attacks/finishing.js';
import { discounted, strikeWorth } from '../attacks/strikes.js';
import { canAffordAfter, fightingFlight } from './routes.js';
import { survey } from './survey.js';
import { FLANKING, type Vantage } from './vantage.js';

/** @inline */
export function bestMeleeWorth(
  planner: Planner,
  attacker: Creature,
  target: Creature,
  first: Action,
  placed: number,
): number {
  const { melee, meleeReach } = planner.profileOf(attacker);
  let best = 0;
  for (const power of melee) {
    if (
      power.range < meleeReach ||
      !isWilling(planner, attacker, power) ||
      !canAffordAfter(attacker, first, power.action)
    )
      continue;
    best = Math.max(best, strikeWorth(planner, attacker, power, target, placed));
  }
  // A hero will go and finish a helpless enemy, though that may draw blows. A monster does so only if it is there already.
  const { fight } = planner;
  const mayFinish =
    isLimited(target, Limit.Helpless) &&
    attacker.sheet.hero &&
    meleeReach === 1 &&
    fight.rules.attack.coup_de_grace.enabled &&
    distance(attacker.place, target.place) > 1;
  if (!mayFinish) return best;
  const coup = coupWorth(planner, attacker, target);
  // If the blow must wait for its next turn, the enemy may have come to by then.
  return canAffordAfter(attacker, first, coupAction(fight)) ? Math.max(best, coup >> 1) : best + ((0.4 * coup) | 0);
}

export function flanksAt(
  { fight }: Planner,
  sectors: Sectors,
  attacker: Creature,
  target: Creature,
  at: Place,
): boolean {
  return sectors === Sectors.All
    ? outnumbers(fight, attacker, at, target)
    : (sectors & sectorsHeld(at, target.place)) !== 0;
}

export function listFootholds(
  planner: Planner,
  footing: Footing,
  attacker: Creature,
  target: Creature,
  vantage: Vantage,
): void {
  if (!vantage.shoves && vantage.isRing && isGroundSquare(target.place))
    listRing(planner, footing, attacker.body, target, vantage);
  else listBox(planner, footing, attacker, target, vantage);
}

function listRing(planner: Planner, footing: Footing, body: Creature, target: Creature, vantage: Vantage): void {
  const from = body.place;
  const goal = target.place;
  const near = sectorsWithin(1, from, goal);
  const far = vantage.squares > 1 ? sectorsWithin(vantage.squares, from, goal) & ~near : Sectors.None;
  for (let sectors = vantage.sectorsToTry(near, far); sectors !== 0; sectors &= sectors - 1) {
    const sector = lowestBit(sectors);
    const at = footing.placeAt(xOf(goal) + columnOfSector(sector), yOf(goal) + rowOfSector(sector));
    if (at === Places.Nowhere || at === from || isTaken(planner, body, footing, at)) continue;
    const worth = vantage.worthFrom(((near >> sector) & 1) !== 0, ((vantage.flanks >> sector) & 1) !== 0);
    listSquare(planner, footing, body, target, at, worth);
  }
}

function listBox(planner: Planner, footing: Footing, attacker: Creature, target: Creature, vantage: Vantage): void {
  const { body } = attacker;
  const { box } = planner;
  const { open, flanks: sectors, leaving, least, squares, shoves } = vantage;
  const { longestShove, shoveWay, meleeReach: reach } = planner.profileOf(attacker);
  const from = body.place;
  const goal = target.place;
  // If so, the vantage counts a shove that no other square may have.
  const shovesFromHere = shoves && planner.dangers.mayBeShovedIn(target.body, from, shoveWay, longestShove);
  const flies = fightingFlight(planner, body) > 0;
  const onlyFlanksPay = !shoves && Math.max(vantage.near, vantage.far) <= least;
  if (onlyFlanksPay && sectors === Sectors.None) return;
  const wanted = onlyFlanksPay ? sectors & open : open;
  box.surround(goal, footing.span, reach, wanted);
  box.keepWithin(from, squares);
  for (let y = box.top, { left, right, bottom } = box; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const at = flies ? perchAt(planner.fight, body, x, y, goal, reach) : footing.placeAt(x, y);
      if (at === Places.Nowhere || at === from) continue;
      if (open !== Sectors.All && (wanted & sectorsHeld(at, goal)) === 0) continue;
      const steps = Math.max(
        magnitude(x - xOf(from)),
        magnitude(y - yOf(from)),
        flies ? magnitude(zOf(at) - zOf(from)) : 0,
      );
      if (steps > squares) continue;
      const flanks = sectors !== Sectors.None && flanksAt(planner, sectors, attacker, target, at);
      let worth = vantage.worthFrom(steps === 1, flanks);
      const mayShoveIn =
        shoves && (shovesFromHere || planner.dangers.mayBeShovedIn(target.body, at, shoveWay, longestShove));
      if (!mayShoveIn && worth - (steps > 1 ? leaving : 0) <= least) continue;
      if (!flies && (isTaken(planner, body, footing, at) || distance(at, goal) > reach)) continue;
      if (mayShoveIn) {
        planner.from = at;
        const first = steps === 1 ? vantage.nearAction : Action.Move;
        worth = bestMeleeWorth(planner, attacker, target, first, flanks ? FLANKING : Situation.Melee);
        planner.from = Places.Nowhere;
      }
      if (worth - (steps > 1 ? leaving : 0) > least) listSquare(planner, footing, body, target, at, worth);
    }
  }
}

/** Whether a friend, or an enemy who is awake, leaves no room to stop there. */
function isTaken(planner: Planner, body: Creature, footing: Footing, at: Place): boolean {
  const { board } = planner.fight;
  if (board === null) return false;
  survey(planner, board, body, footing);
  return board.router.marks.has(at, Mark.Taken);
}

/** `clean` is the worth of the attack but for any cover, squeeze or danger there. @inline */
function listSquare(
  planner: Planner,
  footing: Footing,
  body: Creature,
  target: Creature,
  at: Place,
  clean: number,
): void {
  const cover = coverFrom(planner.fight, at, target, Mode.Melee);
  if (cover === Situation.Impossible) return;
  let worth = clean;
  if (cover !== 0) worth -= worth >> ((cover & Situation.SuperiorCover) !== 0 ? 1 : 2);
  const square = footing.squareOf(at);
  if ((footing.surfaces[square] & Surface.Tight) !== 0 && at === footing.places[square]) worth >>= 1;
  worth = discounted(worth, planner.dangers.priceAt(body, at) + closingPrice(planner, body, at));
  // Among equals, the nearest square, and never a move that gains nothing.
  planner.candidates.add(at, worth - 1 - (straightness(at, body.place) >> 4));
}
