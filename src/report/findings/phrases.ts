import type { Subject } from '../../study/facts.js';
import type { Estimate, MaybeEstimate } from '../../study/result.js';
import { sideOf } from '../../study/statistics/intervals.js';
import { fixed, inline, type Unit, writeDifference, writeEstimate } from '../numbers.js';
import { counted, listed } from '../words.js';

/** 20 points of a chance, or a fifth of an amount either way. */
const DOUBTFUL = 0.2;

/** For a sentence, which leaves the interval to the tables. */
export function chance(estimate: MaybeEstimate): string {
  return plainly(estimate, 'percent');
}

/** Only an interval so wide that it would change the advice is given. */
export function plainly(estimate: MaybeEstimate, unit: Unit): string {
  const written = writeEstimate(estimate, unit);
  if (!estimate || estimate.low === null || estimate.high === null) return written.value;
  const scale = unit === 'percent' ? 1 : 2 * Math.abs(estimate.value);
  if (estimate.high - estimate.low > DOUBTFUL * scale) return inline(written);
  return unit === 'plain' && Number.isInteger(estimate.value) ? fixed(estimate.value) : written.value;
}

export function hundredths(value: number): string {
  return fixed(value, 2);
}

export function amount(estimate: MaybeEstimate): string {
  return plainly(estimate, 'plain');
}

/** A difference. It owns up, with its interval, when that takes in 0. */
export function change(estimate: Estimate, unit: Unit): string {
  const written = writeDifference(estimate, unit);
  return sideOf(estimate) === 0 ? `${inline(written)}, within noise` : written.value;
}

/** "higher in 3 and within noise in 5": the outcomes that happened at all. */
export function tally(counts: readonly (readonly [string, number])[]): string {
  return listed(counts.filter(([, count]) => count > 0).map(([words, count]) => `${words} in ${count}`));
}

/** Counts differences by the side of 0 that their intervals lie on. */
export function sidesTally(differences: readonly Estimate[], above: string, below: string): string {
  const count = (side: number): number => differences.filter((one) => sideOf(one) === side).length;
  return tally([
    [above, count(1)],
    [below, count(-1)],
    ['within noise', count(0)],
  ]);
}

/** "fighter", or "creature" for one that was typed in. */
export function nounOf({ name }: Subject): string {
  return name.replace(/^the /, '');
}

/** Says what a figure from the watched sample rests on. */
export function sampleNote(fights: number, subject = ''): string {
  return `${subject === '' ? 'From' : `${subject} from`} the first ${counted(fights, 'fight')}.`;
}
