import type { Board } from '../../../grid/board.js';
import { place, zOf } from '../../../grid/geometry/place.js';
import { bitOf, WORD_SHIFT } from '../../../grid/geometry/presence.js';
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
  const { presence, present, awake, creatures } = fight;
  const rider = body.rider?.index ?? body.index;
  for (let word = 0; presence !== null && word < present.length; word++) {
    const first = word << WORD_SHIFT;
    const friends = present[word] & body.sideSet[word] & ~bitOf(body.index, word) & ~bitOf(rider, word);
    for (let bits = present[word] & awake[word] & ~body.sideSet[word]; bits !== 0; bits &= bits - 1) {
      const enemy = creatures[first | lowestBit(bits)];
      marks.addEnemy(footing, enemy.place, isCareful ? threatRange(fight, enemy) : 0);
    }
    for (let bits = friends & awake[word]; bits !== 0; bits &= bits - 1)
      marks.add(footing, presence.placeOf(first | lowestBit(bits)), Mark.Held);
    for (let bits = friends & ~awake[word]; bits !== 0; bits &= bits - 1) {
      const friend = creatures[first | lowestBit(bits)];
      // Nobody stops on a hero who may yet get up.
      if (friend.sheet.hero) marks.add(footing, friend.place, Mark.Fallen);
    }
  }
}

function markDangers({ fight, dangers }: Planner, marks: Marks, body: Creature, footing: Footing): void {
  const { field } = fight.program;
  for (const at of dangers.hazards) marks.add(footing, at, Mark.Hazard);
  for (const at of dangers.ice) marks.add(footing, at, Mark.Hazard);
  for (let index = 0; field !== null && index < dangers.traps.length; index++) {
    const isKnown = (kindAt(field, field.trapSquares[index]).knownTo & (1 << body.sheet.side)) !== 0;
    if (isKnown && fight.sprung[index] === 0) marks.add(footing, dangers.traps[index], Mark.Hazard);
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
      marks.add(footing, at, zone.isSolid ? Mark.Blocked : Mark.Hazard);
    }
  }
}
