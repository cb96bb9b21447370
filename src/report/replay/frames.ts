import type { Beat, Pose } from '../../study/detail/recording.js';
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

export function isOnField({ state }: Pose): boolean {
  return state !== 'fled' && state !== 'away';
}

/** Where a token is drawn, in squares. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/**
 * Tokens in one space share it out, as when someone stands over the fallen or flies above a foe. One beneath a larger
 * one keeps its square. A rider sits in a corner of its mount's spot.
 */
export function spotsOf(poses: readonly Pose[]): Spot[] {
  const bodies = poses.filter((pose) => isOnField(pose) && !pose.isRiding);
  const spotOf = (pose: Pose): Spot => {
    const { x, y, span } = pose;
    const sharers = bodies.filter((other) => other.x === x && other.y === y && other.span === span);
    const nth = sharers.indexOf(pose);
    if (nth < 0 || sharers.length === 1) return { x, y, size: span };
    const across = Math.ceil(Math.sqrt(sharers.length));
    const cell = sharers.length === 2 ? 3 * nth : nth;
    const size = (span * (sharers.length === 2 ? 1.25 : 1)) / across;
    const stride = (span - size) / (across - 1);
    return { x: x + (cell % across) * stride, y: y + Math.floor(cell / across) * stride, size };
  };
  return poses.map((pose) => {
    if (!pose.isRiding) return spotOf(pose);
    const under = bodies.filter(({ x, y, height }) => x === pose.x && y === pose.y && height === pose.height);
    const { x, y, size } = spotOf(under.findLast(({ span }) => span === pose.span) ?? pose);
    return { x, y, size: Math.max(0.75 * Math.min(1, size), size / 2) };
  });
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
