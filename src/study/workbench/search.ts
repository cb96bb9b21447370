import type { Estimate } from '../result.js';
import { isSame } from '../sameness.js';
import { marginOf, sideOf } from '../statistics/intervals.js';

/** What was measured at one of the evenly spaced values that a search may try. */
export interface Probe {
  /** Counts those values from 0. */
  readonly position: number;
  readonly estimate: Estimate | null;
  /** It had the full number of trials, and not a scout's few. */
  readonly isFull: boolean;
}

/** A probe at which the metric exists. */
export type Measurement = Probe & { readonly estimate: Estimate };

export interface Search {
  /** In the order of their positions. */
  readonly measurements: readonly Measurement[];
  readonly nearest: Measurement | undefined;
  /** The two neighbours that the target lies between, where it lies between any. */
  readonly bracket: readonly [Measurement, Measurement] | undefined;
}

type Step = Pick<Probe, 'position' | 'isFull'>;

const SURVEY_POINTS = 13;
/** A backstop: halving a range of a million values takes 20. */
const MOST_ROUNDS = 200;
/** Many probes are held against each other, so a gap must be this many margins wide to count: 3.3 standard errors. */
const CLEAR_GAP = 1.7;

/**
 * Finds the position, from 0 to `last`, whose estimate is nearest the target. It surveys the whole range with few trials,
 * and then narrows in on the first crossing, or else on the closest approach. No side of the target is ever taken on
 * trust: a probe is played in full before it bounds the answer, and the search moves on if it then changes sides.
 */
export async function search(
  last: number,
  target: number,
  probe: (step: Step) => Promise<Probe>,
  onProgress: (share: number) => void,
): Promise<Search> {
  const probes = new Map<number, Probe>();
  const points = Math.min(last + 1, SURVEY_POINTS);
  const usualRounds = 3 + Math.log2(1 + last / points);
  let steps: Step[] = Array.from({ length: points }, (_, index) =>
    scout(Math.round((last * index) / Math.max(1, points - 1))),
  );
  for (let round = 1; ; round++) {
    for (const done of await Promise.all(steps.map(probe))) probes.set(done.position, done);
    onProgress(round / Math.max(round + 1, usualRounds));
    const state = stateOf(probes, target);
    steps = nextSteps(state, target).filter(({ position, isFull }) => isFull || !probes.has(position));
    if (steps.length === 0 || round === MOST_ROUNDS) return withPlainestAnswer(state, probe);
  }
}

/** Where a run of values all play alike, as falls from 70 to 79 ft do, the answer is the least of them. */
async function withPlainestAnswer(state: Search, probe: (step: Step) => Promise<Probe>): Promise<Search> {
  const { nearest, bracket } = state;
  // A rate that never left 0 or 1 is the same for another reason: the dice were too few.
  if (nearest === undefined || nearest !== bracket?.[0] || [0, 1].includes(nearest.estimate.value)) return state;
  let [unlike, alike] = [-1, nearest.position];
  for (let position = alike - 1; alike - unlike > 1; position = Math.floor((unlike + alike) / 2)) {
    if (isSame((await probe({ position, isFull: true })).estimate, nearest.estimate)) alike = position;
    else unlike = position;
  }
  return { ...state, nearest: { ...nearest, position: alike } };
}

const scout = (position: number): Step => ({ position, isFull: false });

function stateOf(probes: ReadonlyMap<number, Probe>, target: number): Search {
  const measurements = [...probes.values()]
    .filter((one): one is Measurement => one.estimate !== null)
    .sort((one, other) => one.position - other.position);
  const gap = ({ estimate }: Measurement): number => estimate.value - target;
  const after = measurements.findIndex(
    (one, index) => index > 0 && Math.sign(gap(one)) !== Math.sign(gap(measurements[0])),
  );
  const bracket = after < 0 ? undefined : ([measurements[after - 1], measurements[after]] as const);
  const [nearest] = (bracket ?? measurements).toSorted((one, other) => Math.abs(gap(one)) - Math.abs(gap(other)));
  return { measurements, nearest, bracket };
}

function nextSteps({ measurements, nearest, bracket }: Search, target: number): Step[] {
  if (nearest === undefined) return [];
  const inFull = (some: readonly Measurement[]): Step[] =>
    some.filter(({ isFull }) => !isFull).map(({ position }) => ({ position, isFull: true }));
  const between = (one: Measurement, other: Measurement | undefined): Step[] =>
    other && Math.abs(one.position - other.position) > 1
      ? [scout(Math.floor((one.position + other.position) / 2))]
      : [];
  const unsure = (bracket ?? measurements).filter(({ estimate }) => sideOf(estimate, target) === 0);
  const at = measurements.indexOf(nearest);
  const stages = bracket
    ? [inFull(unsure), between(...bracket), inFull(bracket)]
    : [
        inFull([...new Set([nearest, ...unsure])]),
        [at - 1, at + 1].flatMap((side) => between(nearest, measurements[side])),
      ];
  return stages.find(({ length }) => length > 0) ?? [];
}

export function differClearly(one: Estimate, other: Estimate): boolean {
  return Math.abs(one.value - other.value) > CLEAR_GAP * Math.hypot(marginOf(one), marginOf(other));
}

export type Shape = 'rising' | 'falling' | 'flat' | 'not_monotonic';

export function shapeOf(measurements: readonly Measurement[]): Shape {
  const moves = new Set(
    measurements.flatMap(({ estimate }, index) =>
      measurements
        .slice(index + 1)
        .filter((later) => differClearly(estimate, later.estimate))
        .map((later): Shape => (later.estimate.value > estimate.value ? 'rising' : 'falling')),
    ),
  );
  return moves.size > 1 ? 'not_monotonic' : ([...moves][0] ?? 'flat');
}

/** Each pair of probes between which the response clearly passes the target. */
export function crossingsOf(measurements: readonly Measurement[], target: number): [Measurement, Measurement][] {
  const clear = measurements.filter(
    ({ estimate }) => Math.abs(estimate.value - target) > CLEAR_GAP * marginOf(estimate),
  );
  return clear
    .slice(1)
    .map((one, index): [Measurement, Measurement] => [clear[index], one])
    .filter(([one, other]) => one.estimate.value > target !== other.estimate.value > target);
}
