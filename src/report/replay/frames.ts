import type { Beat, Pose } from '../../study/detail/film.js';
import type { Actor } from './reel.js';

/** Everyone after each beat. */
export function framesOf(beats: readonly Beat[]): Pose[][] {
  let poses: Pose[] = [];
  return beats.map(({ changes }) => {
    poses = [...poses];
    for (const { creature, ...change } of changes) poses[creature] = { ...poses[creature], ...change };
    return poses;
  });
}

export interface Moment {
  readonly beat: number;
  readonly text: string;
}

/** Each time that one of the first side goes down or dies. */
export function momentsOf(beats: readonly Beat[], cast: readonly Actor[]): Moment[] {
  return beats.flatMap(({ when, changes }, beat) =>
    changes
      .filter(({ creature, state }) => cast[creature].side === 0 && (state === 'down' || state === 'dead'))
      .map(({ creature, state }) => ({
        beat,
        text: `${when}: ${cast[creature].name} ${state === 'dead' ? 'dies' : 'drops'}`,
      })),
  );
}

const MOST_IN_A_RANK = 12;
const GAP = 1.5;

/** With no map the sides stand in ranks, the first at the bottom, only so that it shows who strikes whom. */
export function ranksOf(cast: readonly Actor[]): { width: number; height: number; places: { x: number; y: number }[] } {
  const sides = [...new Set(cast.map(({ side }) => side))].reverse();
  const places: { x: number; y: number }[] = [];
  const members = sides.map((side) => cast.flatMap((actor, index) => (actor.side === side ? [index] : [])));
  const width = GAP * Math.max(6, Math.min(MOST_IN_A_RANK, Math.max(...members.map(({ length }) => length)))) + 1;
  let y = 0.4;
  for (const side of members) {
    for (let first = 0; first < side.length; first += MOST_IN_A_RANK, y += GAP) {
      const rank = side.slice(first, first + MOST_IN_A_RANK);
      for (const [nth, index] of rank.entries())
        places[index] = { x: (width - 1 + GAP * (2 * nth + 1 - rank.length)) / 2, y };
    }
    y += 0.7;
  }
  return { width, height: y - 0.7, places };
}
