import type { Estimate, ResultCell } from '../../study/result.js';
import { groupsOf, highest, lowest } from '../collections.js';
import { paramsText, pathsOf } from '../estimates.js';
import { inline, sideOf, unitOf, writeEstimate } from '../numbers.js';
import { counted, listed, pathName, valueText } from '../words.js';
import { meanOf, minus } from './arithmetic.js';

/** A metric, and what a sentence calls it. */
export interface Headline {
  readonly metric: string;
  readonly words: string;
}

/** The metric at one value of a swept path, averaged over whatever else was swept. */
interface Stop {
  readonly at: unknown;
  readonly mean: Estimate;
}

const MOST_PATHS = 3;

/** The least and the most of a metric, and where they are. */
export function sweepFinding(cells: readonly ResultCell[], { metric, words }: Headline): string[] {
  const measured = cells.filter(({ metrics }) => metrics[metric]);
  if (measured.length === 0) return [];
  const headlineOf = ({ metrics }: ResultCell): number => metrics[metric]?.value ?? 0;
  const text = ({ metrics }: ResultCell): string => inline(writeEstimate(metrics[metric], unitOf(metric)));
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
    .map((path) => ({ name: pathName(path, paths), stops: stopsAlong(cells, path, metric) }))
    .filter(({ stops }) => stops.length > 1)
    .map(({ name, stops }) => {
      const [least, most] = [lowest(stops, heightOf), highest(stops, heightOf)];
      return { name, stops, least, most, gap: heightOf(most) - heightOf(least) };
    })
    .sort((one, other) => other.gap - one.gap);
  const text = ({ at, mean }: Stop): string => `${inline(writeEstimate(mean, unitOf(metric)))} at ${valueText(at)}`;
  if (trends.length === 1) {
    const step = steepestStep(trends[0].stops);
    return step ? [`With ${trends[0].name}, ${words} moves fastest from ${text(step[0])} to ${text(step[1])}.`] : [];
  }
  const clear = trends.filter(({ least, most }) => differ(least, most));
  const idle = trends.filter((trend) => !clear.includes(trend)).map(({ name }) => name);
  return [
    ...clear
      .slice(0, MOST_PATHS)
      .map(({ name, least, most }, rank) =>
        rank === 0
          ? `Of what was swept, ${name} moves ${words} the most: averaged over the rest, from ${text(least)} to ${text(most)}.`
          : `Likewise ${name} moves it from ${text(least)} to ${text(most)}.`,
      ),
    ...(idle.length > 0 ? [`What ${listed(idle, 'or')} does to ${words} is within noise.`] : []),
  ];
}

function heightOf({ mean }: Stop): number {
  return mean.value;
}

function differ(one: Stop, other: Stop): boolean {
  const gap = minus(one.mean, other.mean);
  return gap !== null && sideOf(gap) !== 0;
}

function stopsAlong(cells: readonly ResultCell[], path: string, metric: string): Stop[] {
  return groupsOf(cells, ({ params }) => valueText(params[path])).flatMap((same) => {
    const mean = meanOf(same.map(({ metrics }) => metrics[metric]));
    return mean ? [{ at: same[0].params[path], mean }] : [];
  });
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
