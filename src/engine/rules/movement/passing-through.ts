import { describePlace, distance, type Place, Places, xOf, yOf, zOf } from '../../grid/geometry/place.js';
import { Ground } from '../../grid/terrain.js';
import { Condition, Limit } from '../../program/condition.js';
import { Action } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { beginProvocation, provokeByMoving } from '../attack/opportunity.js';
import { has, isLimited, limitedSpeed } from '../effects/conditions.js';
import { isKeptFromLeaving } from '../effects/events.js';
import { meetDangers } from '../terrain/ground.js';
import { pay } from '../turn/actions.js';
import { triggerReadied } from '../turn/ready.js';
import { freeSpeed } from './airways.js';
import { walkingSpeed } from './movement.js';
import { isFree, moveAside, settleAt } from './space.js';

// Phasing and burrowing. Each is a straight move that nothing blocks, and that ends on open ground.

/** It passes through creatures. The formless do not pass through walls. */
export function phases({ sheet, limits }: Creature): boolean {
  return (sheet.feats & Feat.Phasing) !== 0 || (limits & Limit.Formless) !== 0;
}

export function passingSpeed(fight: Fight, body: Creature): number {
  if (body.joined !== 0 || body.inside !== 0) return 0;
  if (phases(body)) return Math.max(walkingSpeed(fight, body), freeSpeed(fight, body));
  const isOffTheGround = has(body, Condition.Prone | Condition.Airborne | Condition.Climbing | Condition.InWater);
  return isOffTheGround ? 0 : limitedSpeed(fight, body, body.sheet.burrow);
}

export function mayPassTo(fight: Fight, body: Creature, to: Place): boolean {
  const { terrain } = fight.program;
  if (to === Places.Nowhere || terrain === null) return false;
  const from = body.place;
  const steps = stepsBetween(from, to);
  if (steps === 0 || steps > passingSpeed(fight, body) || !isFree(fight, body, to)) return false;
  const flows = phases(body) && (body.sheet.feats & Feat.Phasing) === 0;
  if (flows && fight.board?.lines.fewestBlocked(from, to) === 4) return false;
  if (phases(body) && body.sheet.flight !== null) return true;
  // Without wings it needs ground all the way.
  for (let step = 1; step <= steps; step++) {
    const square = along(yOf(from), yOf(to), step, steps) * terrain.width + along(xOf(from), xOf(to), step, steps);
    const ground = terrain.ground[square];
    if (ground === Ground.Water || ground === Ground.Air || (flows && ground === Ground.Wall)) return false;
    if (ground !== Ground.Wall && terrain.elevation[square] < Math.min(zOf(from), zOf(to))) return false;
  }
  return true;
}

function stepsBetween(from: Place, to: Place): number {
  return Math.max(Math.abs(xOf(to) - xOf(from)), Math.abs(yOf(to) - yOf(from)), Math.abs(zOf(to) - zOf(from)));
}

function along(start: number, end: number, step: number, steps: number): number {
  return start + (Math.round(((end - start) * step) / steps) | 0);
}

/** Where it shows itself on this step of the way; Nowhere while it is in a wall or under the ground. */
export function placeOnTheWay(body: Creature, from: Place, to: Place, step: number): Place {
  const steps = stepsBetween(from, to);
  if (step >= steps) return to;
  if (body.footing === null || !phases(body)) return Places.Nowhere;
  const at = body.footing.placeAt(along(xOf(from), xOf(to), step, steps), along(yOf(from), yOf(to), step, steps));
  return at !== Places.Nowhere && distance(at, to) <= steps - step ? at : Places.Nowhere;
}

/** A move action. It provokes wherever it leaves a square in which it can be seen. @rare */
export function passThrough(fight: Fight, body: Creature, to: Place): void {
  const start = body.place;
  const speed = passingSpeed(fight, body);
  pay(body, Action.Move);
  body.turnFlags |= TurnFlag.Moved;
  beginProvocation(fight);
  for (let step = 1, from = start; from !== to; step++) {
    const next = placeOnTheWay(body, start, to, step);
    if (next === Places.Nowhere) continue;
    if (isKeptFromLeaving(fight, body)) break;
    provokeByMoving(fight, body);
    if (!body.isUp || body.place !== from || passingSpeed(fight, body) < speed) break;
    from = next;
    settleAt(fight, body, next);
    if (fight.readiedAttacks > 0) triggerReadied(fight, body);
  }
  if (body.place === start) return;
  fight.log?.note(
    'move.terrain',
    body,
    `${isLimited(body, Limit.Formless) ? 'flows' : phases(body) ? 'phases' : 'burrows'} from ${describePlace(start)} to ${describePlace(body.place)}`,
  );
  if (body.isUp && !isFree(fight, body, body.place)) moveAside(fight, body, body.place);
  if (body.isUp) meetDangers(fight, body);
}
