import type { MaybeEstimate, ResultCell } from '../../study/result.js';
import { sideOf } from '../../study/statistics/intervals.js';
import { paramsText } from '../estimates.js';
import { plainly } from '../findings/phrases.js';
import { inline, unitOf, writeDifference } from '../numbers.js';
import type { Chart } from '../section.js';
import { capitalised, counted, metricWords } from '../words.js';

type Place = Pick<ResultCell, 'part' | 'params' | 'variant'>;

export const STYLES_TITLE = 'Under other tactics';

/** Short enough for a row of a chart: "Someone dies". */
export function metricLabel(metric: string): string {
  return capitalised(metricWords(metric).replace(/^the (chance (that|to|of) |number of |share of )?/, ''));
}

export function level(estimate: MaybeEstimate, metric: string): string {
  return plainly(estimate, unitOf(metric));
}

export function shift(estimate: MaybeEstimate, metric: string): string {
  const written = writeDifference(estimate, unitOf(metric));
  return estimate && sideOf(estimate) === 0 ? inline(written) : written.value;
}

export function shiftUnit(metric: string): Chart['unit'] {
  return unitOf(metric) === 'percent' ? 'points' : 'plain';
}

/** "fights, level 3, variant tended". Empty for the only cell of a file. */
export function placeOf({ part, params, variant }: Place): string {
  const swept = paramsText({ params });
  return [part, swept, variant !== 'base' && `variant ${variant}`].filter(Boolean).join(', ');
}

/** "level 3; 10,000 runs, seed 1". */
export function answerExtent(result: Place & { readonly runs: number; readonly seed: string }): string {
  return [placeOf(result), `${counted(result.runs, 'run')}, seed ${result.seed}`].filter(Boolean).join('; ');
}
