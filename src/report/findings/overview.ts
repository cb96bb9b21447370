import type { Facts } from '../../study/facts.js';
import type { Estimates, ResultCell } from '../../study/result.js';
import type { Outcome } from '../../study/study.js';
import { isBase } from '../estimates.js';
import { baseName, ofTheBase } from '../rule-names.js';
import type { Section } from '../section.js';
import { capitalised } from '../words.js';
import { overviewChart } from './overview-chart.js';
import { amount, chance, nounOf } from './phrases.js';
import { type Headline, sweepFinding, trendFindings } from './trends.js';
import { variantEffects } from './variant-effects.js';

/** The one number that sums up each kind. */
const HEADLINES: Readonly<Partial<Record<Facts['kind'], Headline>>> = {
  fall: { metric: 'dead', words: 'the chance to die untended' },
  disease: { metric: 'final', words: "the chance to reach the disease's final state" },
  recovery: { metric: 'dead', words: 'the chance to die' },
  mount: { metric: 'xp_worth', words: 'the XP that each mount or ally is worth' },
};

/** Only a fight with a disease in it has these. */
const INFECTIONS: readonly Headline[] = [
  { metric: 'any_infected', words: 'the chance that someone on the first side comes away with a disease' },
  { metric: 'any_final', words: "the chance that one of them reaches a disease's final state" },
];

/** What can be said of the cells of any one part. */
export function overviewOf(outcomes: readonly Outcome[]): Section {
  const cells = outcomes.map(({ cell }) => cell);
  const headline = HEADLINES[outcomes[0].facts.kind] ?? firstMetricOf(cells[0]);
  const bases = cells.filter(isBase);
  return {
    title: cells[0].part ?? 'The outcome',
    findings: [
      ...(bases.length === 1
        ? [cellFinding(outcomes[0])]
        : [...sweepFinding(bases, headline), ...trendFindings(bases, headline)]),
      ...infectionFindings(bases),
    ].map(ofTheBase(outcomes)),
    figures: overviewChart(cells, headline.metric, capitalised(headline.words), baseName(outcomes)),
  };
}

export function infectionFindings(cells: readonly ResultCell[]): string[] {
  return INFECTIONS.flatMap((one) => infectionFinding(cells, one));
}

/** What a sweep and its variants do to one metric, for a kind that has its own account of a single cell. */
export function comparisonsOf(outcomes: readonly Outcome[], headline: Headline): string[] {
  const cells = outcomes.map(({ cell }) => cell);
  const bases = cells.filter(isBase);
  return [
    ...(bases.length > 1 ? [...sweepFinding(bases, headline), ...trendFindings(bases, headline)] : []).map(
      ofTheBase(outcomes),
    ),
    ...variantEffects(cells, [headline]).map(({ sentences }) => sentences.join(' ')),
  ];
}

function firstMetricOf({ metrics }: ResultCell): Headline {
  const [metric] = Object.keys(metrics);
  return { metric, words: metric };
}

function cellFinding({ cell: { metrics }, facts }: Outcome): string {
  if (facts.kind === 'fall') {
    return (
      `A fall of ${facts.feet} ft deals the ${nounOf(facts.subject)} ${amount(metrics.damage)} damage. It is down in ${chance(metrics.down)} of falls, ` +
      `killed outright in ${chance(metrics.killed)}, and dead in ${chance(metrics.dead)} if nobody helps. ` +
      (facts.safeFeet === Infinity
        ? 'No fall can kill it outright.'
        : `A fall of up to ${facts.safeFeet} ft cannot kill it outright.`)
    );
  }
  if (facts.kind === 'recovery') {
    const critical = metrics.critical
      ? ` It is in Critical condition at some point in ${chance(metrics.critical)} of trials${metrics.dead_if_critical ? `, and dies in ${chance(metrics.dead_if_critical)} of those` : ''}.`
      : '';
    if (!metrics.dead) return 'Nobody in the party drops in these fights, so there is nobody to follow.';
    return `Dropped with ${facts.overflow ?? `a mean of ${amount(metrics.overflow)}`} damage to spare, the ${nounOf(facts.subject)} dies ${chance(metrics.dead)} of the time.${critical}`;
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
