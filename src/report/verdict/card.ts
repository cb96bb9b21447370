import type { FightFacts } from '../../study/facts.js';
import type { Estimate, Estimates, MaybeEstimate } from '../../study/result.js';
import type { Outcome } from '../../study/study.js';
import { unitOf, type Written, writeEstimate } from '../numbers.js';
import { called, capitalised } from '../words.js';
import { bookVerdict } from './book.js';
import { causeText, type Death, deathsOf, leaderOf } from './deaths.js';
import { type Grading, gradingOf } from './grades.js';
import { atMost, howOften } from './odds.js';

/** Losses and draws are spoken of from this chance. */
const NOTABLE = 0.05;

export interface Tile extends Written {
  readonly label: string;
}

/** One fight, for someone with ten seconds. */
export interface VerdictCard extends Grading {
  /** With no grade, the reason. */
  readonly headline: string;
  /** What follows the headline: how the fights went where it gave a reason, and any other reasons. */
  readonly reasons: readonly string[];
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
export function verdictOf({ cell, facts }: Outcome): VerdictCard {
  const { metrics, verdict } = cell;
  if (!('party' in facts) || !verdict || !metrics.any_death) throw new Error('only a fight has a verdict');
  const deaths = deathSentence(metrics.any_death, metrics, facts, deathsOf(cell, facts.party), verdict.grade !== null);
  const [worse, rest] = endings(metrics, metrics.any_death);
  const story = [...worse, deaths, ...rest].join(' ');
  const [headline, ...reasons] =
    verdict.grade === null ? [...verdict.reasons, `As played: ${story}`] : [story, ...verdict.reasons];
  return {
    ...gradingOf(cell),
    headline,
    reasons,
    book: bookVerdict(facts, cell).text,
    tiles: Object.entries(METRIC_LABELS).map(([metric, label]) => ({
      label,
      ...writeEstimate(metrics[metric], unitOf(metric)),
    })),
  };
}

function deathSentence(
  death: Estimate,
  { all_dead, risk }: Estimates,
  { party }: FightFacts,
  deaths: Death[],
  isGraded: boolean,
): string {
  if (death.value === 0) {
    const bound = risk?.value || !isGraded ? null : atMost(death);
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

/** Those that happen more often than a death, and so come before it; and then the rest. */
function endings({ loss, draw, any_lost: lost }: Estimates, death: Estimate): [string[], string[]] {
  const isWorse = (chance: MaybeEstimate): boolean => (chance?.value ?? 0) > death.value;
  const defeat =
    loss && (loss.value >= NOTABLE || isWorse(loss)) ? [`The party is defeated in ${howOften(loss)}.`] : [];
  const gone = lost && isWorse(lost) ? [`A hero is lost for good in ${howOften(lost)}.`] : [];
  const drawn = draw && draw.value >= NOTABLE ? [`Nobody wins ${howOften(draw)}.`.replace('every one', 'any')] : [];
  return isWorse(loss) ? [[...gone, ...defeat], drawn] : [gone, [...defeat, ...drawn]];
}
