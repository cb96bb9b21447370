import type { Outcome } from '../../study/study.js';
import type { StyledTuning, TuneResult, Tuning } from '../../study/workbench/tune.js';
import { columnsOf, csvTable, fieldsOf } from '../csv.js';
import { AS_WRITTEN } from '../estimates.js';
import { unitOf, writeEstimate } from '../numbers.js';
import type { Answer, Chart, Point, Section, Table } from '../section.js';
import { capitalised, listed, metricWords, pathName } from '../words.js';
import { answerExtent, level, STYLES_TITLE } from './words.js';

const TARGET = 'target';

export function tuneAnswer(result: TuneResult, outcome: Outcome): Answer {
  const { name, notes, vary } = result;
  const section: Section = {
    title: `Tuning ${vary.path}`,
    findings: [verdict(result), ...doubts(result, result)],
    figures: [curveChart(result, [{ ...result, style: '' }]), triedTable(result)],
  };
  return {
    name,
    extent: answerExtent(result),
    sections: [section, ...underStyles(result)],
    notes,
    outcomes: [outcome],
  };
}

/** A row for each value tried, and then one for the confirmation; the same again for each style. */
export function tuneCsv(result: TuneResult): string {
  const rows = tuningsOf(result).flatMap(({ style, curve, nearest, metric, target, status }) => [
    ...curve.map((point) => [
      style,
      'search',
      point.value,
      point.metric.n,
      ...fieldsOf(point.metric),
      target.value,
      null,
    ]),
    [style, 'confirmation', nearest, metric?.n ?? 0, ...fieldsOf(metric), target.value, status],
  ]);
  return csvTable([
    ['style', 'stage', result.vary.path, 'n', ...columnsOf(result.metric_name), 'target', 'status'],
    ...rows,
  ]);
}

function valueIn({ vary: { unit } }: TuneResult, value: number): string {
  return unit === undefined ? String(value) : `${value} ${unit}`;
}

function tuningsOf(result: TuneResult): (Tuning & { style: string })[] {
  return [{ ...result, style: AS_WRITTEN }, ...(result.styles ?? [])];
}

function targetText({ target, target_rules: rules, metric_name: metric }: TuneResult): string {
  if (rules !== undefined) return `${level(target, metric)} under ${rules}`;
  return unitOf(metric) === 'percent' ? `${Number((100 * target.value).toPrecision(12))}%` : String(target.value);
}

function verdict(result: TuneResult): string {
  const { status, vary, metric_name: metric, bracket, curve } = result;
  const at = valueIn(result, result.nearest);
  const gives = `${metricWords(metric)} is ${level(result.metric, metric)} on fresh dice`;
  if (status === 'met')
    return `Set ${pathName(vary.path, [])} to ${at}. There ${gives}, within noise of the target of ${targetText(result)}.`;
  if (bracket === null) {
    const range = `from ${valueIn(result, vary.low)} to ${valueIn(result, vary.high)}`;
    const side = curve[0].metric.value > result.target.value ? 'above' : 'below';
    return `The target is out of reach: ${range}, ${metricWords(metric)} stays ${side} ${targetText(result)}. It comes nearest at ${at}, where ${gives}.`;
  }
  const [low, high] = bracket.map(
    (value) => `${level(curve.find((point) => point.value === value)?.metric, metric)} at ${valueIn(result, value)}`,
  );
  return `Set ${pathName(vary.path, [])} to ${at}, which comes nearest the target of ${targetText(result)}. There ${gives}. No step meets it exactly: the search found ${low}, and ${high}.`;
}

function doubts(result: TuneResult, { shape, crossings, confirmed, status, nearest }: Tuning): string[] {
  const { vary, metric_name: metric } = result;
  const stretches = crossings.map(([low, high]) => `between ${valueIn(result, low)} and ${valueIn(result, high)}`);
  const several =
    crossings.length > 1
      ? `It passes the target ${listed(stretches)}, and the answer is the lowest. Narrow the range to get another.`
      : 'A narrow peak or dip between the values tried could have been missed.';
  const isAtEnd = nearest === vary.low || nearest + vary.step > vary.high;
  return [
    shape === 'not_monotonic' &&
      `Warning: the response is not monotonic: ${metricWords(metric)} both rises and falls. ${several}`,
    shape === 'flat' &&
      `Warning: ${metricWords(metric)} does not clearly move anywhere in this range, so no value is clearly better than another.`,
    !confirmed && 'Warning: the fresh dice do not bear out the search. Play more runs before you trust this value.',
    status === 'out_of_reach' &&
      shape !== 'flat' &&
      (isAtEnd ? 'That is an end of the range, so try a wider one.' : 'Try another setting.'),
  ].filter((text) => text !== false);
}

/** A panel for each search, since a target that other rules give moves with the tactics too. */
function curveChart(result: TuneResult, tunings: readonly (Tuning & { style: string })[]): Chart {
  const { vary, metric_name: metric } = result;
  const panels = tunings.map(({ style, curve, target }) => ({
    title: style,
    points: [
      ...curve.map(({ value, metric: estimate }): Point => ({ series: metric, at: value, estimate })),
      ...[vary.low, vary.high].map((at): Point => ({ series: TARGET, at, estimate: target })),
    ],
  }));
  return {
    kind: 'chart',
    title: capitalised(`${metricWords(metric)}, by ${pathName(vary.path, [])}`),
    caption:
      'The values that the search tried. Those far from the target had fewer trials, and so have wider intervals.',
    atLabel: vary.unit === undefined ? vary.path : `${vary.path}, ${vary.unit}`,
    valueLabel: metricWords(metric),
    unit: unitOf(metric),
    reference: TARGET,
    panels,
  };
}

function triedTable(result: TuneResult): Table {
  const { curve, metric_name: metric, nearest } = result;
  const rows = curve.map(({ value, metric: estimate }) => [
    valueIn(result, value),
    writeEstimate(estimate, unitOf(metric)),
    value === nearest ? 'nearest' : '',
  ]);
  return { kind: 'table', title: 'Values tried', isHeadline: true, head: ['value', metric, ''], rows };
}

function underStyles(result: TuneResult): Section[] {
  const { styles = [] } = result;
  if (styles.length === 0) return [];
  const findings = styles.flatMap((rerun) => [
    styleFinding(result, rerun),
    ...doubts(result, rerun)
      .filter((doubt) => doubt.startsWith('Warning') && !doubts(result, result).includes(doubt))
      .map((doubt) => doubt.replace('Warning:', `Warning: under ${rerun.style} tactics`)),
  ]);
  return [{ title: STYLES_TITLE, findings, figures: [curveChart(result, tuningsOf(result))] }];
}

function styleFinding(
  result: TuneResult,
  { style, value, flips, target, at_written_value: there }: StyledTuning,
): string {
  const { metric_name: metric, target_rules: rules } = result;
  const found = value === null ? 'the target is out of reach' : `the nearest value is ${valueIn(result, value)}`;
  const aim = rules === undefined ? '' : `, against ${level(target, metric)} under ${rules}`;
  const kept = `At ${valueIn(result, result.nearest)}, ${metricWords(metric)} is then ${level(there, metric)}${aim}.`;
  return flips
    ? `Warning: the answer flips under ${style} tactics, where ${found}. ${kept}`
    : `The answer holds under ${style} tactics, where ${found}${value === result.value ? ' too' : ', but not by a clear margin'}. ${kept}`;
}
