import { Purpose } from '../dice/keyed.js';
import {
  describePlace,
  distance,
  FEET_PER_SQUARE,
  type Place,
  Places,
  spanOf,
  straightness,
  xOf,
  yOf,
  zOf,
} from '../grid/place.js';
import { Limit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { type Effect, Operation } from '../model/power.js';
import { savingThrow } from './checks.js';
import { isLimited } from './conditions.js';
import { fall } from './fall.js';
import { part } from './mount.js';
import { knockProne } from './prone.js';
import { isFree, moveAside, settleAt } from './space.js';

/** Pushes or pulls a creature, over an edge if its line of travel offers one. With no map it does nothing. */
export function forceMove(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  if (fight.board === null || !fight.rules.forced.path.enabled || isLimited(target, Limit.Unmovable)) return;
  const away = effect.operation === Operation.Push;
  const { mount } = target;
  if (mount === null || movesWithMount(fight, mount)) shove(fight, target.body, source, effect.amount, away);
  else shoveFromSaddle(fight, target, mount, source, effect.amount, away);
}

/** The rider may sit anywhere in the mount's space, so only a move across all of it unseats. */
function shoveFromSaddle(
  fight: Fight,
  rider: Creature,
  mount: Creature,
  source: Creature,
  squares: number,
  away: boolean,
): void {
  const outside = squares - spanOf(mount.place) + 1;
  const brink = outside > 0 ? lastPlaceInSaddle(rider, mount, source.place, away) : Places.Nowhere;
  if (brink === Places.Nowhere || forcedStep(fight, rider, brink, source.place, away) < 0) return;
  part(fight, rider, mount, 'mount.forced');
  settleAt(fight, rider, brink);
  shove(fight, rider, source, outside, away);
  // It may have caught itself at an edge, under the mount's feet.
  if (rider.isUp && !isFree(fight, rider, rider.place)) moveAside(fight, rider, mount.place);
}

/** The last place on the rider's line of travel that still overlaps its mount. */
function lastPlaceInSaddle(rider: Creature, mount: Creature, source: Place, away: boolean): Place {
  const { footing } = rider;
  if (footing === null) return Places.Nowhere;
  const saddle = mount.place;
  let best: Place = Places.Nowhere;
  let bestScore = -0x3fffffff;
  for (let y = yOf(saddle) - footing.span + 1; y < yOf(saddle) + spanOf(saddle); y++) {
    for (let x = xOf(saddle) - footing.span + 1; x < xOf(saddle) + spanOf(saddle); x++) {
      const at = footing.placeAt(x, y);
      if (at === Places.Nowhere || distance(at, saddle) !== 0) continue;
      const score = (((away ? 1 : -1) * flatDistance(at, source)) << 20) - straightness(at, source);
      if (score <= bestScore) continue;
      best = at;
      bestScore = score;
    }
  }
  return best;
}

function shove(fight: Fight, body: Creature, source: Creature, most: number, away: boolean): void {
  const { footing } = body;
  if (footing === null) return;
  for (let squares = most; squares > 0; squares--) {
    const direction = forcedStep(fight, body, body.place, source.place, away);
    if (direction < 0) break;
    const square = footing.squareOf(body.place);
    const to = footing.places[square + footing.strides[direction]];
    if ((footing.drops[square] & (1 << direction)) !== 0) {
      goOverEdge(fight, body, to);
      return;
    }
    settleAt(fight, body, to);
    fight.log?.note('forced.path', body, `is ${away ? 'pushed' : 'pulled'} to ${describePlace(to)}`);
  }
}

function movesWithMount(fight: Fight, mount: Creature): boolean {
  const rule = fight.rules.mount.forced;
  return rule.enabled && rule.together && !isLimited(mount, Limit.Unmovable);
}

/** The next direction of a push or pull: a drop if there is one, else the straightest. -1 if nothing is open. */
export function forcedStep(fight: Fight, body: Creature, at: Place, source: Place, away: boolean): number {
  const { footing } = body;
  if (footing === null) return -1;
  const square = footing.squareOf(at);
  const sign = away ? 1 : -1;
  const apart = flatDistance(at, source);
  let best = -1;
  let bestScore = -0x3fffffff;
  for (let direction = 0; direction < 8; direction++) {
    if (((footing.exits[square] | footing.drops[square]) & (1 << direction)) === 0) continue;
    const to = footing.places[square + footing.strides[direction]];
    // Nobody can be forced into a gap that it would have to squeeze through.
    if (spanOf(to) < spanOf(at) || (flatDistance(to, source) - apart) * sign <= 0) continue;
    const drop = (footing.drops[square] & (1 << direction)) !== 0 ? 1 << 20 : 0;
    // Per square travelled, so that a diagonal wins only along a diagonal.
    const gain = sign * (straightness(to, source) - straightness(at, source)) * (direction & 1 ? 5 : 8);
    const score = drop + gain - (direction & 1 ? 24 : 0);
    if (score <= bestScore || !isFree(fight, body, to)) continue;
    best = direction;
    bestScore = score;
  }
  return best;
}

/** Leaves out height, which is in the top bits of a place. */
function flatDistance(from: Place, to: Place): number {
  return distance(from & 0xfffff, to & 0xfffff);
}

function goOverEdge(fight: Fight, body: Creature, to: Place): void {
  const rule = fight.rules.forced.edge_save;
  if (rule.enabled && body.isUp && savingThrow(fight, body, Purpose.Save, 'forced.edge_save', rule.dc)) {
    knockProne(fight, body);
    return;
  }
  const feet = (zOf(body.place) - zOf(to)) * FEET_PER_SQUARE;
  const { rider } = body;
  settleAt(fight, body, to);
  fight.log?.note('forced.path', body, `goes over the edge to ${describePlace(to)}`);
  fall(fight, body, feet);
  if (rider !== null) fall(fight, rider, feet);
}
