import { without } from '../../scenario/data.js';
import type { Estimate, ResultCell } from '../../study/result.js';
import { sideOf } from '../../study/statistics/intervals.js';
import { groupsOf, highest, lowest } from '../collections.js';
import { paramsText, pathsOf } from '../estimates.js';
import { unitOf } from '../numbers.js';
import { counted, listed, metricWords, pathName, valueWords } from '../words.js';
import { minus } from './arithmetic.js';
import { plainly } from './phrases.js';

/** A metric, and what a sentence calls it. */
export interface Headline {
  readonly metric: string;
  readonly words: string;
}

export function headlineFor(metric: string): Headline {
  return { metric, words: metricWords(metric) };
}

/** The metric at one value of a swept path. */
interface Stop {
  readonly at: unknown;
  readonly estimate: Estimate;
}

const MOST_PATHS = 3;

/** The least and the most of a metric, and where they are. */
export function sweepFinding(cells: readonly ResultCell[], { metric, words }: Headline): string[] {
  const measured = cells.filter(({ metrics }) => metrics[metric]);
  if (measured.length === 0) return [];
  const headlineOf = ({ metrics }: ResultCell): number => metrics[metric]?.value ?? 0;
  const text = ({ metrics }: ResultCell): string => plainly(metrics[metric], unitOf(metric));
  const [least, most] = [lowest(measured, headlineOf), highest(measured, headlineOf)];
  const lead = `Over ${counted(measured.length, 'cell')}, ${words}`;
  if (least === most) return [`${lead} is always ${text(least)}.`];
  const gap = minus(most.metrics[metric], least.metrics[metric]);
  const noise = gap !== null && sideOf(gap) === 0 ? '; that gap is within noise' : '';
  return [`${lead} runs from ${text(least)} at ${paramsText(least)} to ${text(most)} at ${paramsText(most)}${noise}.`];
}

/** What each swept path does to a metric, the strongest first; or where a lone path does the most. */
export function trendFindings(cells: readonly ResultCell[], { metric, words }: Headline): string[] {
  const paths = pathsOf(cells);
  const trends = paths
    .flatMap((path) => {
      const lines = linesAlong(cells, path, metric).map(({ where, stops }) => {
        const [least, most] = [lowest(stops, heightOf), highest(stops, heightOf)];
        return { name: pathName(path, paths), where, stops, least, most, gap: heightOf(most) - heightOf(least) };
      });
      return lines.length === 0 ? [] : [highest(lines, ({ gap }) => gap)];
    })
    .sort((one, other) => other.gap - one.gap);
  const text = ({ at, estimate }: Stop): string => `${plainly(estimate, unitOf(metric))} at ${valueWords(at)}`;
  if (trends.length === 1) {
    const step = steepestStep(trends[0].stops);
    return step ? [`With ${trends[0].name}, ${words} moves fastest from ${text(step[0])} to ${text(step[1])}.`] : [];
  }
  const clear = trends.filter(({ least, most }) => differ(least, most));
  const idle = trends.filter((trend) => !clear.includes(trend)).map(({ name }) => name);
  return [
    ...clear
      .slice(0, MOST_PATHS)
      .map(({ name, where, least, most }, rank) =>
        rank === 0
          ? `Of what was swept, ${name} moves ${words} the most: with ${where}, from ${text(least)} to ${text(most)}.`
          : `With ${where}, ${name} moves it from ${text(least)} to ${text(most)}.`,
      ),
    ...(idle.length > 0 ? [`What ${listed(idle, 'or')} does to ${words} is within noise.`] : []),
  ];
}

function heightOf({ estimate }: Stop): number {
  return estimate.value;
}

function differ(one: Stop, other: Stop): boolean {
  const gap = minus(one.estimate, other.estimate);
  return gap !== null && sideOf(gap) !== 0;
}

/** One line for each setting of everything else that was swept. */
function linesAlong(cells: readonly ResultCell[], path: string, metric: string): { where: string; stops: Stop[] }[] {
  const others = (cell: ResultCell): string => paramsText({ params: without(cell.params, path) });
  return groupsOf(cells, others)
    .map((same) => ({
      where: others(same[0]),
      stops: same.flatMap(({ params, metrics: { [metric]: estimate } }) =>
        estimate ? [{ at: params[path], estimate }] : [],
      ),
    }))
    .filter(({ stops }) => stops.length > 1);
}

function steepestStep(stops: readonly Stop[]): readonly [Stop, Stop] | null {
  if (stops.length < 3 || stops.some(({ at }) => typeof at !== 'number')) return null;
  const sorted = stops.toSorted((one, other) => Number(one.at) - Number(other.at));
  const steps = sorted.slice(1).map((stop, index) => [sorted[index], stop] as const);
  const clear = steps.filter(([from, to]) => differ(from, to));
  const slope = ([from, to]: readonly [Stop, Stop]): number =>
    Math.abs(heightOf(to) - heightOf(from)) / (Number(to.at) - Number(from.at));
  return clear.length > 0 ? highest(clear, slope) : null;
}
