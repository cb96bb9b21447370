import type { Estimate, ResultCell } from '../../study/result.js';
import { paramsText } from '../estimates.js';
import { inline, unitOf, writeDifference, writeEstimate } from '../numbers.js';
import type { Chart } from '../section.js';
import { capitalised, counted } from '../words.js';

type Maybe = Estimate | null | undefined;
type Place = Pick<ResultCell, 'part' | 'params' | 'variant'>;

export const AS_WRITTEN = 'as written';
export const STYLES_TITLE = 'Under other tactics';

const METRIC_WORDS: Readonly<Record<string, string>> = {
  win: 'the chance to win',
  loss: 'the chance to lose',
  draw: 'the chance of a draw',
  rounds: 'the number of rounds',
  any_down: 'the chance that someone goes down',
  any_death: 'the chance that someone dies',
  all_dead: 'the chance that everyone dies',
  cost: 'the share of resources spent',
  deaths: 'the number of deaths',
  dead: 'the chance to die',
  killed: 'the chance to be killed outright',
  down: 'the chance to go down',
  bloodied: 'the chance to be bloodied',
  critical: 'the chance of Critical condition',
  any_critical: 'the chance that someone is in Critical condition',
  dead_if_critical: 'the chance to die once Critical',
  con_lost: 'Constitution lost',
  con_lost_if_alive: 'Constitution lost by survivors',
  hours_to_good: 'the hours to Good condition',
  days_to_full: 'the days to full health',
  final: "the chance of the disease's final state",
  cured: 'the chance of a cure',
  any_infected: 'the chance that someone is infected',
  any_final: "the chance that someone reaches a disease's final state",
  any_weapon_broken: 'the chance that a weapon breaks',
  infected: 'the chance of infection',
  stalemate: 'the chance of a stalemate',
  round_cap: 'the chance to run out of rounds',
  xp_worth: 'the XP that each mount is worth',
};

/** For a reader who never types the metric's name. */
export function metricWords(metric: string): string {
  return METRIC_WORDS[metric] ?? metric.replaceAll('_', ' ');
}

/** Short enough for a row of a chart: "Someone dies". */
export function metricLabel(metric: string): string {
  return capitalised(metricWords(metric).replace(/^the (chance (that|to|of) |number of |share of )?/, ''));
}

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
