import type { Board } from '../../grid/board.js';
import { distance, type Place, spanOf, xOf, yOf, zOf } from '../../grid/geometry/place.js';
import { STEP_X, STEP_Y } from '../../grid/paths/footing.js';
import { crosses, liesBetween } from '../../grid/sight/crossing.js';
import { barredSide } from '../../grid/terrain.js';
import { Concealment, type Field } from '../../program/field.js';
import { Mode, Situation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { zoneCover } from '../effects/zones.js';
import { kindAt, squareUnder } from '../terrain/squares.js';
import { isSmashed } from './smash.js';

/** How many levels a pillar or a tree reaches above its ground. */
const FEATURE_HEIGHT = 2;

/** The cover and concealment that the map gives a target, as Situation bits. */
export function coverFrom(fight: Fight, from: Place, target: Creature, mode: Mode): number {
  return coverBetween(fight, from, target.place, mode);
}

export function coverBetween(fight: Fight, from: Place, to: Place, mode: Mode): number {
  const { board } = fight;
  if (board === null || (!fight.hasShelter && fight.zoneCount === 0 && board.lines.areOpen(from, to))) return 0;
  const cover = coverOn(fight, board, from, to, mode) | zoneCover(fight, from, to, mode);
  return (cover & Situation.Impossible) !== 0 ? Situation.Impossible : cover;
}

/** @rare */
function coverOn(fight: Fight, board: Board, from: Place, to: Place, mode: Mode): number {
  const blocked = board.lines.fewestBlocked(from, to);
  if (blocked === 4) return Situation.Impossible;
  let cover = wallCover(fight, board, from, to, mode, blocked);
  const { field } = fight.program;
  if (board.hasBars && fight.rules.cover.features.enabled && isBehindBars(board, from, to, mode)) {
    cover = Situation.SuperiorCover | Situation.BehindFeature;
  }
  if (field?.shelters) cover = withShelter(fight, board, field, from, to, mode, cover);
  const { effects } = fight.rules.cover;
  if (!effects.enabled) return cover & (Situation.Concealed | Situation.Unseen);
  return effects.superior_stops_attacks && (cover & Situation.SuperiorCover) !== 0 ? Situation.Impossible : cover;
}

function wallCover(fight: Fight, board: Board, from: Place, to: Place, mode: Mode, blocked: number): number {
  const { melee, ranged, area } = fight.rules.cover;
  if (mode === Mode.Melee) return melee.enabled && board.lines.alwaysObstructed(from, to) ? Situation.Cover : 0;
  if (blocked === 0 || !(mode === Mode.Area ? area.enabled : ranged.enabled)) return 0;
  return blocked === 3 ? Situation.SuperiorCover : Situation.Cover;
}

/** Bars shield whoever stands at them, hinder a blade thrust out through them, and screen what is well behind them. */
function isBehindBars(board: Board, from: Place, to: Place, mode: Mode): boolean {
  if (facesOutAt(board, to, from) || (mode === Mode.Melee && facesOutAt(board, from, to))) return true;
  return board.linesPastGrates?.fewestBlocked(from, to) === 4;
}

function facesOutAt({ terrain }: Board, at: Place, other: Place): boolean {
  if (spanOf(at) > 1) return false;
  const side = barredSide(terrain.ground[squareUnder(terrain, at, 0)]);
  return side >= 0 && STEP_X[side] * (xOf(other) - xOf(at)) + STEP_Y[side] * (yOf(other) - yOf(at)) > 0;
}

/** A creature is hidden by what fills all of its space; the attacker picks the most exposed square. */
function withShelter(
  fight: Fight,
  { terrain }: Board,
  field: Field,
  from: Place,
  to: Place,
  mode: Mode,
  cover: number,
): number {
  let concealment = Concealment.Total;
  let feature = false;
  for (let nth = 0; nth < spanOf(to) ** 2; nth++) {
    const square = squareUnder(terrain, to, nth);
    const kind = kindAt(field, square);
    concealment = Math.min(concealment, kind.concealment);
    feature ||= kind.cover && zOf(to) - terrain.elevation[square] < FEATURE_HEIGHT && !isSmashed(fight, field, square);
  }
  const shielded = feature && cover === 0 && fight.rules.cover.features.enabled && distance(from, to) > 0;
  const bits = shielded ? Situation.Cover | Situation.BehindFeature : cover;
  if (concealment === Concealment.None || mode === Mode.Area || !fight.rules.concealment.effects.enabled) return bits;
  return bits | (concealment === Concealment.Total ? Situation.Unseen : Situation.Concealed);
}

/** The cover that creatures give where they spoil every shot that the walls leave clear, as Situation bits. */
export function screenCover(fight: Fight, attacker: Creature, from: Place, target: Creature): number {
  const { board, screens } = fight;
  const { ranged, effects } = fight.rules.cover;
  const to = target.place;
  if (board === null || !ranged.enabled || !effects.enabled || ranged.creatures === 'none' || distance(from, to) < 2)
    return 0;
  let count = 0;
  for (const other of ranged.creatures === 'any' ? fight.creatures : attacker.enemies) {
    if (!other.isUp || other.mount !== null || other === target.body || other === attacker.body) continue;
    if (liesBetween(from, to, other.place)) screens[count++] = other.place;
  }
  if (count === 0 || hasShot(board, from, to, screens, count, 0)) return 0;
  const isSuperior = ranged.creatures_superior && !hasShot(board, from, to, screens, count, 2);
  return (isSuperior ? Situation.SuperiorCover : Situation.Cover) | Situation.BehindCreature;
}

/** Whether some corner has its four lines clear of walls, and at most `allowed` of them through creatures. */
function hasShot(board: Board, from: Place, to: Place, screens: Int32Array, count: number, allowed: number): boolean {
  for (let start = 0; start < 4 * spanOf(from) ** 2; start++) {
    const fromX = xOf(from) + ((start >> 2) % spanOf(from));
    const fromY = yOf(from) + (((start >> 2) / spanOf(from)) | 0);
    for (let end = 0; end < spanOf(to) ** 2; end++) {
      const toX = xOf(to) + (end % spanOf(to));
      const toY = yOf(to) + ((end / spanOf(to)) | 0);
      if (moreCross(fromX + (start & 1), fromY + ((start >> 1) & 1), toX, toY, screens, count, allowed)) continue;
      if (board.lines.isClear(from, to, fromX, fromY, start & 3, toX, toY)) return true;
    }
  }
  return false;
}

function moreCross(
  x: number,
  y: number,
  toX: number,
  toY: number,
  screens: Int32Array,
  count: number,
  allowed: number,
): boolean {
  let crossed = 0;
  for (let corner = 0; corner < 4 && crossed <= allowed; corner++) {
    let index = 0;
    while (index < count && !crosses(x, y, toX + (corner & 1), toY + (corner >> 1), screens[index])) index++;
    if (index < count) crossed++;
  }
  return crossed > allowed;
}
