import { sideOf } from '../../study/intervals.js';
import type { Estimate, ResultCell } from '../../study/result.js';
import { METRICS_BY_NAME } from '../../trials/metrics.js';
import { paramsText } from '../estimates.js';
import { plainly } from '../findings/phrases.js';
import { inline, unitOf, writeDifference } from '../numbers.js';
import type { Chart } from '../section.js';
import { capitalised, counted } from '../words.js';

type Maybe = Estimate | null | undefined;
type Place = Pick<ResultCell, 'part' | 'params' | 'variant'>;

export const STYLES_TITLE = 'Under other tactics';

export function metricWords(metric: string): string {
  return METRICS_BY_NAME.get(metric)?.words ?? metric.replaceAll('_', ' ');
}

/** Short enough for a row of a chart: "Someone dies". */
export function metricLabel(metric: string): string {
  return capitalised(metricWords(metric).replace(/^the (chance (that|to|of) |number of |share of )?/, ''));
}

export function level(estimate: Maybe, metric: string): string {
  return plainly(estimate, unitOf(metric));
}

export function shift(estimate: Maybe, metric: string): string {
  const written = writeDifference(estimate, unitOf(metric));
  return estimate && sideOf(estimate) === 0 ? inline(written) : written.value;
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
