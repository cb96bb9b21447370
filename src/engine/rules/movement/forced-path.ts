import { flatDistance, type Place, Places, spanOf, straightness, zOf } from '../../grid/geometry/place.js';
import { STEP_HEIGHT } from '../../grid/terrain.js';
import { Operation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isHindering } from '../terrain/hazards.js';
import { isAdrift, levelStep } from './airways.js';
import { isFree } from './space.js';

/** 1 if each square must be farther from the source, -1 if nearer, and 0 for a slide. */
export function sense(way: Operation): number {
  return way === Operation.Push ? 1 : way === Operation.Pull ? -1 : 0;
}

/** Where one forced step would put a body, or Nowhere. Nobody can be forced into a gap that needs squeezing. */
export function forcedPlace(fight: Fight, body: Creature, at: Place, direction: number): Place {
  const { footing } = body;
  if (footing === null) return Places.Nowhere;
  const square = footing.squareOf(at);
  let to = isAdrift(fight, body) ? levelStep(body, at, direction) : Places.Nowhere;
  if (to === Places.Nowhere && ((footing.exits[square] | footing.drops[square]) & (1 << direction)) !== 0) {
    to = footing.places[footing.beside(square, direction)];
  }
  return spanOf(to) < spanOf(at) ? Places.Nowhere : to;
}

/** Whether a step goes over an edge, or into a hazard from outside one. */
export function isDangerous(fight: Fight, from: Place, to: Place): boolean {
  if (to === Places.Nowhere) return false;
  return zOf(from) - zOf(to) > STEP_HEIGHT || (isHindering(fight, to) && !isHindering(fight, from));
}

/** The next direction of a forced move of this many squares: towards the nearest danger, else the straightest. -1 if none. */
export function forcedStep(
  fight: Fight,
  body: Creature,
  at: Place,
  source: Place,
  way: Operation,
  squares: number,
): number {
  const sign = sense(way);
  const apart = flatDistance(at, source);
  let best = -1;
  let bestScore = -0x3fffffff;
  for (let direction = 0; direction < 8; direction++) {
    const to = forcedPlace(fight, body, at, direction);
    if (!keepsSense(apart, to, source, sign) || !isFree(fight, body, to)) continue;
    const danger = stepsToDanger(fight, body, at, direction, source, sign, squares);
    // Per square travelled, so that a diagonal wins only along a diagonal.
    const gain = (sign || 1) * (straightness(to, source) - straightness(at, source)) * (direction & 1 ? 5 : 8);
    const score = (danger === 0 ? 0 : (1 << 28) - (Math.min(danger, 200) << 20)) + gain - (direction & 1 ? 24 : 0);
    if (score <= bestScore) continue;
    best = direction;
    bestScore = score;
  }
  // Nobody slides a victim out of a fire.
  return sign === 0 && isHindering(fight, at) && bestScore < 1 << 20 ? -1 : best;
}

export function isAllowed(from: Place, to: Place, source: Place, sign: number): boolean {
  return keepsSense(flatDistance(from, source), to, source, sign);
}

function keepsSense(apart: number, to: Place, source: Place, sign: number): boolean {
  return to !== Places.Nowhere && (sign === 0 || Math.imul(flatDistance(to, source) - apart, sign) > 0);
}

/** How many steps straight on lead into danger, or 0 if this many do not. */
function stepsToDanger(
  fight: Fight,
  body: Creature,
  from: Place,
  direction: number,
  source: Place,
  sign: number,
  squares: number,
): number {
  if (!fight.board?.hasDrops && !fight.program.field?.isLively) return 0;
  for (let steps = 1, at = from; steps <= squares; steps++) {
    const to = forcedPlace(fight, body, at, direction);
    if (!isAllowed(at, to, source, sign) || !isFree(fight, body, to)) break;
    if (isDangerous(fight, at, to)) return steps;
    at = to;
  }
  return 0;
}
