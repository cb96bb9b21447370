import type { Board } from '../../../grid/board.js';
import { place, zOf } from '../../../grid/geometry/place.js';
import { WORD_SHIFT } from '../../../grid/geometry/presence.js';
import { lowestBit } from '../../../grid/geometry/whole.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { Mark, type Marks } from '../../../grid/paths/marks.js';
import { Style } from '../../../program/program.js';
import { threatRange } from '../../../rules/attack/opportunity.js';
import { bearsOn, zoneAt } from '../../../rules/effects/zones.js';
import { kindAt } from '../../../rules/terrain/squares.js';
import type { Creature } from '../../../state/creature.js';
import type { Fight } from '../../../state/fight.js';
import { Patch } from '../../../state/fight.js';
import type { Planner } from '../../planner.js';

/** Marks, for this mover, the squares that others fill or threaten. */
export function survey(planner: Planner, board: Board, body: Creature, footing: Footing): void {
  if (!planner.surveyed) markSquares(planner, board, body, footing);
}

/** @rare */
function markSquares(planner: Planner, { router: { marks } }: Board, body: Creature, footing: Footing): void {
  const { fight } = planner;
  const isCareful = body.sheet.style !== Style.Careless;

  planner.surveyed = true;
  marks.clear();

  if (isCareful && planner.dangers.areOnTheMap) markDangers(planner, marks, body, footing);

  if (fight.zoneCount > 0) markZones(fight, marks, body, footing);
  for (let word = 0; word < fight.present.length; word++) {
    const friends = fight.present[word] & body.sideSet[word];
    for (let bits = fight.present[word] & fight.awake[word] & ~friends; bits !== 0; bits &= bits - 1)
      markEnemy(fight, marks, fight.creatures[(word << WORD_SHIFT) | lowestBit(bits)], footing, isCareful);
    for (let bits = friends; bits !== 0; bits &= bits - 1) {
      const friend = fight.creatures[(word << WORD_SHIFT) | lowestBit(bits)];
      if (friend === body || friend.mount !== null) continue;
      if (friend.isUp) marks.add(footing, friend.place, 0, Mark.Crowded | Mark.Held);
      // Nobody stops on a hero who may yet get up.
      else if (friend.sheet.hero) marks.add(footing, friend.place, 0, Mark.Crowded);
    }
  }
}

function markEnemy(fight: Fight, marks: Marks, enemy: Creature, footing: Footing, withThreat: boolean): void {
  if (enemy.mount === null) marks.add(footing, enemy.place, 0, Mark.Blocked);
  const range = withThreat ? threatRange(fight, enemy) : 0;
  if (range > 0) marks.add(footing, enemy.place, range, Mark.Threatened);
}

function markDangers({ fight, dangers }: Planner, marks: Marks, body: Creature, footing: Footing): void {
  const { field } = fight.program;
  for (const at of dangers.hazards) marks.add(footing, at, 0, Mark.Hazard);
  for (const at of dangers.ice) marks.add(footing, at, 0, Mark.Hazard);
  for (let index = 0; field !== null && index < dangers.traps.length; index++) {
    const isKnown = (kindAt(field, field.trapSquares[index]).knownTo & (1 << body.sheet.side)) !== 0;
    if (isKnown && fight.sprung[index] === 0) marks.add(footing, dangers.traps[index], 0, Mark.Hazard);
  }
}

function markZones(fight: Fight, marks: Marks, body: Creature, footing: Footing): void {
  const { patches } = fight;
  for (let index = 0; index < fight.zoneCount; index++) {
    const zone = zoneAt(fight, index);
    const isFeared =
      zone !== null && zone.harm > 0 && body.sheet.style !== Style.Careless && bearsOn(fight, index, zone, body);
    if (zone === null || !(zone.isSolid || isFeared)) continue;
    const start = index * Patch.Stride;
    const width = patches[start + Patch.Width];
    for (let nth = 0; nth < width * patches[start + Patch.Height]; nth++) {
      const at = place(
        patches[start + Patch.Left] + (nth % width),
        patches[start + Patch.Top] + ((nth / width) | 0),
        zOf(patches[start + Patch.Centre]),
        1,
      );
      marks.add(footing, at, 0, zone.isSolid ? Mark.Blocked : Mark.Hazard);
    }
  }
}
