import type { Estimate, ResultCell } from '../../study/result.js';
import { paramsText } from '../estimates.js';
import { inline, unitOf, writeDifference, writeEstimate } from '../numbers.js';
import type { Chart } from '../section.js';
import { counted } from '../words.js';

type Maybe = Estimate | null | undefined;
type Place = Pick<ResultCell, 'part' | 'params' | 'variant'>;

export const AS_WRITTEN = 'as written';
export const STYLES_TITLE = 'Under other tactics';

export function level(estimate: Maybe, metric: string): string {
  return inline(writeEstimate(estimate, unitOf(metric)));
}

export function shift(estimate: Maybe, metric: string): string {
  return inline(writeDifference(estimate, unitOf(metric)));
}

export function shiftUnit(metric: string): Chart['unit'] {
  return unitOf(metric) === 'percent' ? 'points' : 'plain';
}

/** "fights, level 3, variant tended". Empty for the only cell of a file. */
export function placeOf({ part, params, variant }: Place): string {
  const swept = paramsText({ params } as ResultCell);
  return [part, swept, variant !== 'base' && `variant ${variant}`].filter(Boolean).join(', ');
}

/** "level 3; 10,000 runs, seed 1". */
export function answerExtent(result: Place & { readonly runs: number; readonly seed: string }): string {
  return [placeOf(result), `${counted(result.runs, 'run')}, seed ${result.seed}`].filter(Boolean).join('; ');
}

export function fieldsOf(estimate: Maybe): (number | null)[] {
  return estimate ? [estimate.value, estimate.low, estimate.high] : [null, null, null];
}

export function columnsOf(name: string): string[] {
  return [name, `${name}_low`, `${name}_high`];
}
