import type { Facts } from '../../study/facts.js';
import type { Estimate, Estimates, ResultCell } from '../../study/result.js';
import type { Outcome } from '../../study/study.js';
import { groupsOf, highest, lowest } from '../collections.js';
import { isBase, paramsText } from '../estimates.js';
import { inline, sideOf, unitOf, writeDifference, writeEstimate } from '../numbers.js';
import type { Section } from '../section.js';
import { capitalised, counted } from '../words.js';
import { meanOf, minus } from './arithmetic.js';
import { sweepVerdict } from './fight-sweep.js';
import { overviewChart } from './overview-chart.js';
import { amount, chance, change, nounOf, sidesTally } from './phrases.js';
import { type Headline, trendFindings } from './trends.js';

export type { Headline };

/** The one number that sums up each kind. */
const HEADLINES: Readonly<Partial<Record<Facts['kind'], Headline>>> = {
  fall: { metric: 'dead', words: 'the chance to die untended' },
  disease: { metric: 'final', words: "the chance to reach the disease's final state" },
  recovery: { metric: 'dead', words: 'the chance to die' },
  mount: { metric: 'xp_worth', words: 'the XP that each mount or ally is worth' },
};

const DEATH: Headline = { metric: 'any_death', words: 'the chance that someone dies' };
const WIN: Headline = { metric: 'win', words: "the party's chance to win" };
const COST: Headline = { metric: 'cost', words: "the share of the party's resources that is spent" };
/** A chance that moves less than this over a whole study is not worth a chart. */
const FLAT = 0.02;

/** Only a fight with a disease in it has these. */
const INFECTIONS: readonly Headline[] = [
  { metric: 'any_infected', words: 'the chance that someone on the first side comes away with a disease' },
  { metric: 'any_final', words: "the chance that one of them reaches a disease's final state" },
];

const MOST_VARIANTS = 6;

/** What can be said of the cells of any one part. */
export function overviewOf(outcomes: readonly Outcome[]): Section {
  const cells = outcomes.map(({ cell }) => cell);
  const { kind } = outcomes[0].facts;
  const headlines = kind === 'encounter' ? fightHeadlines(cells) : [HEADLINES[kind] ?? firstMetricOf(cells[0])];
  const bases = cells.filter(isBase);
  const verdict = kind === 'encounter' && bases.length > 1 ? sweepVerdict(outcomes) : null;
  return {
    title: cells[0].part ?? (verdict ? 'The verdict' : 'The outcome'),
    isLead: verdict !== null,
    findings: [
      ...(verdict?.range ?? (bases.length === 1 ? [cellFinding(outcomes[0])] : sweepFinding(bases, headlines[0]))),
      ...trendFindings(bases, headlines[0]),
      ...(verdict ? moreOfFights(cells, headlines, verdict.book) : []),
      ...infectionFindings(bases),
    ],
    figures: [
      ...(verdict?.figures ?? []),
      ...headlines.flatMap(({ metric, words }) => overviewChart(cells, metric, capitalised(words))),
    ],
  };
}

/** The verdict has given the range of deaths already. */
function moreOfFights(cells: readonly ResultCell[], headlines: readonly Headline[], book: readonly string[]): string[] {
  return [
    ...variantsIn(cells).map((same) => variantFinding(same, mostMoved(same, headlines))),
    ...book,
    ...headlines.filter((one) => one !== DEATH).flatMap((one) => sweepFinding(cells.filter(isBase), one)),
  ];
}

/** Deaths and wins, where they move; and the cost where one of them does not. */
function fightHeadlines(cells: readonly ResultCell[]): Headline[] {
  const moves = ({ metric }: Headline): boolean => {
    const valueIn = ({ metrics }: ResultCell): number => metrics[metric]?.value ?? 0;
    return valueIn(highest(cells, valueIn)) - valueIn(lowest(cells, valueIn)) >= FLAT;
  };
  return [...[DEATH, WIN].filter(moves), COST].slice(0, 2);
}

function mostMoved(cells: readonly ResultCell[], headlines: readonly Headline[]): Headline {
  const clear = ({ metric }: Headline): number =>
    cells.filter(({ differences: { [metric]: shift } }) => shift && sideOf(shift) !== 0).length;
  return clear(headlines[0]) > 0 ? headlines[0] : highest(headlines, clear);
}

export function infectionFindings(cells: readonly ResultCell[]): string[] {
  return INFECTIONS.flatMap((one) => infectionFinding(cells, one));
}

/** What a sweep and its variants do to one metric, for a kind that has its own account of a single cell. */
export function comparisonsOf(cells: readonly ResultCell[], headline: Headline): string[] {
  const bases = cells.filter(isBase);
  return [
    ...(bases.length > 1 ? [...sweepFinding(bases, headline), ...trendFindings(bases, headline)] : []),
    ...variantsIn(cells).map((same) => variantFinding(same, headline)),
  ];
}

/** The cells of each of the first few variants. */
function variantsIn(cells: readonly ResultCell[]): ResultCell[][] {
  return groupsOf(
    cells.filter((cell) => !isBase(cell)),
    ({ variant }) => variant,
  ).slice(0, MOST_VARIANTS);
}

function firstMetricOf({ metrics }: ResultCell): Headline {
  const [metric] = Object.keys(metrics);
  return { metric, words: metric };
}

function cellFinding({ cell: { metrics }, facts }: Outcome): string {
  if (facts.kind === 'fall') {
    return (
      `A fall of ${facts.feet} ft deals the ${nounOf(facts.subject)} ${amount(metrics.damage)} damage. It is down in ${chance(metrics.down)} of falls, ` +
      `killed outright in ${chance(metrics.killed)}, and dead in ${chance(metrics.dead)} if nobody helps.`
    );
  }
  if (facts.kind === 'recovery') {
    const critical = metrics.critical
      ? ` It is in Critical condition at some point in ${chance(metrics.critical)} of trials.`
      : '';
    return `Dropped with ${facts.overflow} damage to spare, the ${nounOf(facts.subject)} dies ${chance(metrics.dead)} of the time.${critical}`;
  }
  if (facts.kind === 'disease') return diseaseFinding(nounOf(facts.subject), metrics);
  return `The first side wins ${chance(metrics.win)} of fights, and has a death in ${chance(metrics.any_death)}. A fight lasts ${amount(metrics.rounds)} rounds.`;
}

function diseaseFinding(patient: string, { infected, final, cured, days }: Estimates): string {
  const caught = infected?.value === 1 ? '' : ` catches the disease in ${chance(infected)} of trials. It`;
  const length = days ? ` The disease runs its course in ${amount(days)} days.` : '';
  return `The ${patient}${caught} is cured in ${chance(cured)} of all trials, and reaches the final state in ${chance(final)}.${length}`;
}

function infectionFinding(cells: readonly ResultCell[], headline: Headline): string[] {
  if (cells.length > 1) return sweepFinding(cells, headline);
  const estimate = cells[0].metrics[headline.metric];
  return estimate ? [`${capitalised(headline.words)} is ${chance(estimate)}.`] : [];
}

function sweepFinding(cells: readonly ResultCell[], { metric, words }: Headline): string[] {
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

function variantFinding(cells: readonly ResultCell[], { metric, words }: Headline): string {
  const shifts = cells.flatMap(({ differences }): Estimate | [] => differences[metric] ?? []);
  const lead = `The variant "${cells[0].variant}" changes ${words}`;
  if (cells.length === 1 && shifts.length === 1) return `${lead} by ${change(shifts[0], unitOf(metric))}.`;
  const mean = meanOf(shifts);
  if (mean === null || shifts.every((one) => sideOf(one) === 0))
    return `${lead} beyond noise in none of ${counted(shifts.length, 'cell')}.`;
  const average = inline(writeDifference(mean, unitOf(metric)));
  return `${lead} by ${average} on average: of ${counted(shifts.length, 'cell')}, it is ${sidesTally(shifts, 'higher', 'lower')}.`;
}
