import { distanceFrom, sideOf } from '../../study/statistics/intervals.js';
import type { Outcome } from '../../study/study.js';
import { TO_HIT } from '../../study/workbench/nudges.js';
import { differClearly } from '../../study/workbench/search.js';
import {
  type Ranking,
  type StyledRanking,
  sameWeightIn,
  type Weight,
  type WeightsResult,
} from '../../study/workbench/weights.js';
import { isRate } from '../../trials/metrics.js';
import { groupsOf } from '../collections.js';
import { columnsOf, csvTable, fieldsOf } from '../csv.js';
import { AS_WRITTEN } from '../estimates.js';
import { inline, unitOf, writeDifference } from '../numbers.js';
import type { Answer, Chart, ChartPanel, Section, Table } from '../section.js';
import { pointAt } from '../section.js';
import { listed, metricWords, settingWords } from '../words.js';
import { answerExtent, level, STYLES_TITLE, shift, shiftUnit } from './words.js';

const MOST_STYLED_ROWS = 12;
/** A rate this near 0 or 1 has little room to move. */
const LOPSIDED = 0.02;

export function weightsAnswer(result: WeightsResult, outcome: Outcome): Answer {
  const { name, notes, weights, metric_name: metric } = result;
  const moved = weights.filter(({ effect }) => effect !== null && effect.value !== 0);
  const idle = weights.filter(({ effect }) => effect?.value === 0);
  const unknown = weights.filter(({ effect }) => effect === null);
  const section: Section = {
    title: `What moves ${metricWords(metric)}`,
    findings: [
      ...headlines(result),
      ...(idle.length > 0 ? [`No net change in these trials: ${grouped(idle)}.`] : []),
      ...(unknown.length > 0
        ? [`No trial had a value for ${metricWords(metric)} with these: ${grouped(unknown)}.`]
        : []),
    ],
    figures: moved.length === 0 ? [] : [rankChart(metric, moved), rankTable(metric, moved)],
  };
  return {
    name,
    extent: answerExtent(result),
    sections: [section, ...underStyles(result)],
    notes,
    outcomes: [outcome],
  };
}

/** A row for each change, the largest effect first; the same again for each style. */
export function weightsCsv(result: WeightsResult): string {
  const rows = rankingsOf(result).flatMap(({ style, weights, runs }) =>
    weights.map(({ id, side, change, effect, in_to_hit: worth }, rank) => [
      ...[style, rank + 1, id, side, change, runs],
      ...[effect, worth].flatMap(fieldsOf),
    ]),
  );
  const measures = [`${result.metric_name}_diff`, 'in_to_hit'].flatMap(columnsOf);
  return csvTable([['style', 'rank', 'id', 'side', 'change', 'runs', ...measures], ...rows]);
}

function rankingsOf(result: WeightsResult): (Ranking & { style: string })[] {
  return [{ ...result, style: AS_WRITTEN }, ...(result.styles ?? [])];
}

function labelOf({ id, side, change }: Weight): string {
  return side === null ? `${id} off` : `${side}: ${change}`;
}

function grouped(weights: readonly Weight[]): string {
  const phrases = groupsOf(weights, ({ side }) => side).map((same) => {
    const [{ side }] = same;
    const names = same.map(({ id, change }) => (side === null ? settingWords(id) : change));
    return side === null ? `switching off ${listed(names, 'or')}` : `${listed(names, 'or')} for ${side}`;
  });
  return phrases.join('; ');
}

function isClear({ effect }: Weight): boolean {
  return effect !== null && sideOf(effect) !== 0;
}

function headlines({ weights, metric: base, metric_name: metric }: WeightsResult): string[] {
  const yardstick = weights.find(({ id, in_to_hit: worth }) => id === TO_HIT && worth?.low === 1 && worth.high === 1);
  const worth = ({ in_to_hit: inToHit }: Weight): string =>
    inToHit && yardstick
      ? `, as much as ${inline(writeDifference(inToHit, 'plain'))} to hit for ${yardstick.side}`
      : '';
  const [rule, runnerUp] = weights.filter((weight) => weight.side === null && isClear(weight));
  const statistic = weights.find((weight) => weight.side !== null && isClear(weight));
  const isClose =
    rule?.effect && runnerUp?.effect && !differClearly(distanceFrom(0, rule.effect), distanceFrom(0, runnerUp.effect));
  const isLopsided = base !== null && isRate(metric) && Math.min(base.value, 1 - base.value) < LOPSIDED;
  return [
    rule
      ? `The rule that matters most is "${settingWords(rule.id)}": switching it off changes ${metricWords(metric)} by ${shift(rule.effect, metric)}${worth(rule)}.${isClose ? ` The next, "${settingWords(runnerUp.id)}", is too close to tell from it.` : ''}`
      : `No rule that fired clearly changes ${metricWords(metric)} when it is switched off.`,
    statistic &&
      `Of the statistics, ${statistic.change} for ${statistic.side} does most: ${shift(statistic.effect, metric)}.`,
    `As written, ${metricWords(metric)} is ${level(base, metric)}.${yardstick ? ` +1 to hit for ${yardstick.side} changes it by ${shift(yardstick.effect, metric)}.` : ''}`,
    !yardstick &&
      weights.some(({ id }) => id === TO_HIT) &&
      `Nothing is given in "+1 to hit", because for the first side that makes no clear change to ${metricWords(metric)}.`,
    isLopsided &&
      `That leaves ${metricWords(metric)} little room to move. Another --metric, such as a mean, may tell you more.`,
  ].filter((text) => typeof text === 'string');
}

function rankChart(metric: string, weights: readonly Weight[]): Chart {
  const panel = (title: string, own: readonly Weight[]): ChartPanel => ({
    title,
    points: own.flatMap((weight) => pointAt('effect', labelOf(weight), weight.effect)),
  });
  const [rules, statistics] = [true, false].map((isRule) => weights.filter(({ side }) => (side === null) === isRule));
  return {
    ...chartFrame(metric, `The change in ${metricWords(metric)}, largest first`),
    caption: 'Each change is made alone, on the same dice as the scenario as written.',
    panels: [panel('Rules, switched off', rules), panel('Statistics, for a whole side', statistics)],
  };
}

function chartFrame(metric: string, title: string): Omit<Chart, 'panels'> {
  return {
    kind: 'chart',
    title,
    atLabel: 'change',
    valueLabel: `change in ${metricWords(metric)}`,
    unit: shiftUnit(metric),
  };
}

function rankTable(metric: string, weights: readonly Weight[]): Table {
  const hasYardstick = weights.some(({ in_to_hit: worth }) => worth !== null);
  const rows = weights.map((weight) => [
    labelOf(weight),
    writeDifference(weight.effect, unitOf(metric)),
    ...(hasYardstick ? [writeDifference(weight.in_to_hit, 'plain')] : []),
    isClear(weight) ? '' : 'within noise',
  ]);
  const head = ['change', metric, ...(hasYardstick ? ['in "+1 to hit"'] : []), ''];
  return { kind: 'table', title: 'Ranked by effect', isHeadline: true, head, rows };
}

function underStyles(result: WeightsResult): Section[] {
  const { styles = [], weights, metric_name: metric } = result;
  if (styles.length === 0) return [];
  const rankings = rankingsOf(result);
  const points = weights
    .filter(isClear)
    .slice(0, MOST_STYLED_ROWS)
    .flatMap((weight) =>
      rankings.flatMap((ranking) => pointAt(ranking.style, labelOf(weight), sameWeightIn(ranking, weight)?.effect)),
    );
  const chart = { ...chartFrame(metric, 'The largest effects, by tactics'), panels: [{ title: '', points }] };
  return [{ title: STYLES_TITLE, findings: styles.flatMap((rerun) => styleFindings(result, rerun)), figures: [chart] }];
}

function styleFindings(result: WeightsResult, rerun: StyledRanking): string[] {
  const { style, flips, new_leader: leader } = rerun;
  const { metric_name: metric } = result;
  const warnings = flips.flatMap((flip) => {
    const [before, now] = [sameWeightIn(result, flip), sameWeightIn(rerun, flip)];
    return before && now
      ? `Warning: the effect of ${labelOf({ ...before, id: settingWords(before.id) })} flips under ${style} tactics, from ${shift(before.effect, metric)} to ${shift(now.effect, metric)}.`
      : [];
  });
  if (leader !== null) {
    const effect = shift(sameWeightIn(rerun, { id: leader, side: null })?.effect, metric);
    warnings.unshift(
      `Warning: under ${style} tactics the rule that matters most is "${settingWords(leader)}", at ${effect}.`,
    );
  }
  return warnings.length > 0
    ? warnings
    : [`Under ${style} tactics no effect flips, and no rule clearly takes the lead.`];
}
