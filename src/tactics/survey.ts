import type { Board } from '../grid/board.js';
import type { Footing } from '../grid/footing.js';
import { Mark, type Marks } from '../grid/marks.js';
import { Zones } from '../grid/place.js';
import { WORD_SHIFT } from '../grid/presence.js';
import type { Ranks } from '../grid/ranks.js';
import { lowestBit } from '../grid/whole.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Feat, Style } from '../model/program.js';
import { threatRange } from '../rules/opportunity.js';
import { kindAt } from '../rules/squares.js';
import type { Mind } from './mind.js';

/** Brings the ranks up to date for a mover, which is left out of them. */
export function fileStrays(fight: Fight, ranks: Ranks, body: Creature): void {
  let areAllFiled = true;
  ranks.lift(body.index);
  for (let word = 0; word < fight.present.length; word++) {
    for (let bits = ranks.strays[word] & fight.present[word]; bits !== 0; bits &= bits - 1) {
      const stray = fight.creatures[(word << WORD_SHIFT) | lowestBit(bits)];
      if (stray === body) continue;
      if (!isOrdinary(fight, stray) || !ranks.file(stray.index, stray.sheet.side, stray.place, stray.isUp))
        areAllFiled = false;
    }
  }
  if (areAllFiled) ranks.onlyStray = body.index;
}

/** On foot, and either down, or both threatening and helping a flank at just one square. */
function isOrdinary(fight: Fight, creature: Creature): boolean {
  if (creature.partner !== null) return false;
  const isUnhindered = creature.limits === 0 && (creature.sheet.feats & Feat.Reachless) === 0;
  return !creature.isUp || (isUnhindered && threatRange(fight, creature) === 1);
}

/** The zones round a target in which nobody stands. It can tell only where each zone is one square. */
export function zonesWithRoom(fight: Fight, footing: Footing, body: Creature, target: Creature, reach: number): Zones {
  const ranks = reach === 1 && footing.isPlain && body.airways === null ? fight.ranksBesides(body) : null;
  return ranks === null ? Zones.All : Zones.All & ~ranks.takenRound(target.place);
}

/** Marks, for this mover, the squares that others fill or threaten. */
export function survey(mind: Mind, board: Board, body: Creature, footing: Footing): void {
  if (!mind.surveyed) markSquares(mind, board, body, footing);
}

/** @rare */
function markSquares(mind: Mind, { router: { marks } }: Board, body: Creature, footing: Footing): void {
  const { fight } = mind;
  const isCareful = body.sheet.style !== Style.Careless;
  const ranks = footing.isPlain ? fight.ranks : null;
  ranks?.lift(body.index);
  mind.surveyed = true;
  marks.clear();
  ranks?.mark(marks, body.sheet.side, isCareful);
  if (isCareful && mind.dangers.areMarked) markDangers(mind, marks, body, footing);
  if (ranks?.onlyStray === body.index) return;
  for (let word = 0; word < fight.present.length; word++) {
    for (let bits = fight.present[word] & (ranks === null ? -1 : ranks.strays[word]); bits !== 0; bits &= bits - 1) {
      const other = fight.creatures[(word << WORD_SHIFT) | lowestBit(bits)];
      if (other.sheet.side !== body.sheet.side) markEnemy(fight, marks, other, footing, isCareful);
      else if (other !== body && other.mount === null)
        marks.add(footing, other.place, 0, other.isUp ? Mark.Crowded | Mark.Held : Mark.Crowded);
    }
  }
}

function markEnemy(fight: Fight, marks: Marks, enemy: Creature, footing: Footing, withThreat: boolean): void {
  if (!enemy.isUp) return;
  if (enemy.mount === null) marks.add(footing, enemy.place, 0, Mark.Blocked);
  const range = withThreat ? threatRange(fight, enemy) : 0;
  if (range > 0) marks.add(footing, enemy.place, range, Mark.Threatened);
}

function markDangers({ fight, dangers }: Mind, marks: Marks, body: Creature, footing: Footing): void {
  const { field } = fight.program;
  for (const at of dangers.hazards) marks.add(footing, at, 0, Mark.Hazard);
  for (const at of dangers.ice) marks.add(footing, at, 0, Mark.Hazard);
  for (let index = 0; field !== null && index < dangers.traps.length; index++) {
    const isKnown = (kindAt(field, field.trapSquares[index]).knownTo & (1 << body.sheet.side)) !== 0;
    if (isKnown && fight.sprung[index] === 0) marks.add(footing, dangers.traps[index], 0, Mark.Hazard);
  }
}
