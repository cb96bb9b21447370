import type { FightFacts } from '../study/facts.js';
import type { Estimate, Estimates } from '../study/result.js';
import type { Outcome } from '../study/study.js';
import { bookVerdict } from './book-verdict.js';
import { causeText, type Death, deathsOf, leaderOf } from './deaths.js';
import { type Grading, gradingOf, riskOf } from './grades.js';
import { unitOf, type Written, writeEstimate } from './numbers.js';
import { atMost, howOften } from './odds-words.js';
import { called, capitalised } from './words.js';

/** Losses and draws are spoken of from this chance. */
const NOTABLE = 0.05;

export interface Tile extends Written {
  readonly label: string;
}

/** One fight, for someone with ten seconds. */
export interface Verdict extends Grading {
  readonly headline: string;
  /** The book's rating, and whether the dice bear it out. */
  readonly book: string;
  readonly tiles: readonly Tile[];
}

export const METRIC_LABELS = {
  any_death: 'Someone dies',
  any_down: 'Someone goes down',
  all_dead: 'Everyone dies',
  win: 'The party wins',
  rounds: 'Rounds',
  cost: 'Resources spent',
} as const;

/** It needs an outcome of an encounter, and reads only what all the trials tallied. */
export function verdictOf({ cell, facts }: Outcome): Verdict {
  const { metrics } = cell;
  const risk = riskOf(metrics);
  if (!('party' in facts) || risk === null || !metrics.any_death) throw new Error('only a fight has a verdict');
  return {
    ...gradingOf(risk),
    headline: [deathSentence(metrics.any_death, metrics, facts, deathsOf(cell, facts.party)), ...endings(metrics)].join(
      ' ',
    ),
    book: bookVerdict(facts, risk, metrics.any_down).text,
    tiles: Object.entries(METRIC_LABELS).map(([metric, label]) => ({
      label,
      ...writeEstimate(metrics[metric], unitOf(metric)),
    })),
  };
}

function deathSentence(death: Estimate, { all_dead }: Estimates, { party }: FightFacts, deaths: Death[]): string {
  if (death.value === 0) {
    const bound = atMost(death);
    return death.n === 1
      ? 'Nobody dies in the one fight played.'
      : `Nobody dies in ${howOften(death).replace('none', 'any')}${bound ? `, so the risk is ${bound}` : ''}.`;
  }
  const cause = leaderOf(deaths, (one) => one.cause);
  const how = cause && `${cause.adverb} ${causeText(cause.name)}`;
  if (party.length === 1)
    return `${capitalised(called(party[0]))} dies in ${[howOften(death), how].filter(Boolean).join(', ')}.`;
  const fatal = Math.round(death.value * death.n);
  const wipes = Math.round((all_dead?.value ?? 0) * death.n);
  const extent = leaderOf(
    [
      { name: 'all', count: wipes },
      { name: 'some', count: fatal - wipes },
    ],
    ({ name }) => name,
  );
  const victim = leaderOf(deaths, (one) => one.name);
  const who =
    extent?.name === 'all' ? `${extent.adverb} the whole party` : victim && `${victim.adverb} ${called(victim.name)}`;
  return `Someone dies in ${[howOften(death), who, how].filter(Boolean).join(', ')}.`;
}

function endings({ loss, draw }: Estimates): string[] {
  return [
    ...(loss && loss.value >= NOTABLE ? [`The party loses ${howOften(loss)}.`] : []),
    ...(draw && draw.value >= NOTABLE ? [`Nobody wins ${howOften(draw)}.`.replace('every one', 'any')] : []),
  ];
}
