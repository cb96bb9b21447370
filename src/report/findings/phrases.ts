import type { Subject } from '../../study/facts.js';
import type { Estimate } from '../../study/result.js';
import { fixed, inline, sideOf, type Unit, writeDifference, writeEstimate } from '../numbers.js';
import { counted, listed } from '../words.js';

type Maybe = Estimate | null | undefined;

export function chance(estimate: Maybe): string {
  return inline(writeEstimate(estimate, 'percent'));
}

export function hundredths(value: number): string {
  return fixed(value, 2);
}

export function amount(estimate: Maybe): string {
  return inline(writeEstimate(estimate, 'plain'));
}

/** A difference with its interval, which owns up when the interval takes in 0. */
export function change(estimate: Estimate, unit: Unit): string {
  const text = inline(writeDifference(estimate, unit));
  return sideOf(estimate) === 0 ? `${text}, within noise` : text;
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
