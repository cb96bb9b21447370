import type { Outcome } from '../../study/study.js';
import { bookVerdict } from '../book-verdict.js';
import { highest, lowest } from '../collections.js';
import { isBase, paramsText, pathsOf } from '../estimates.js';
import { riskOf } from '../grades.js';
import { MISSING, writeEstimate } from '../numbers.js';
import { howOften } from '../odds-words.js';
import type { Table } from '../section.js';
import { METRIC_LABELS, verdictOf } from '../verdict.js';
import { counted, listed, pathName, valueText } from '../words.js';
import { type OutcomeOf, ofKind } from './cases.js';

const MOST_ROWS = 24;
const COLUMNS = ['any_death', 'any_down', 'win'] as const;
const DISAGREEMENTS = { deadlier: 'more dangerous than it says', gentler: 'gentler than it says' };

type Fight = OutcomeOf<'encounter'>;

const deathRisk = ({ cell }: Outcome): number => cell.metrics.any_death?.value ?? 0;

/** The base cell of middling risk, which stands for a sweep where only one fight can be shown. */
export function middlingOf(outcomes: readonly Outcome[]): Outcome {
  const bases = outcomes.filter(({ cell }) => isBase(cell)).sort((one, other) => deathRisk(one) - deathRisk(other));
  return bases[bases.length >> 1];
}

/** The verdict on a sweep of encounters: how far the risk ranges, and where the book is wrong. */
export function sweepVerdict(outcomes: readonly Outcome[]): { range: string[]; book: string[]; figures: Table[] } {
  const fights = ofKind(outcomes, 'encounter').filter(({ cell }) => isBase(cell));
  const [safest, worst] = [lowest(fights, deathRisk), highest(fights, deathRisk)];
  const [least, most] = [safest, worst].map(({ cell }) =>
    cell.metrics.any_death ? howOften(cell.metrics.any_death) : '',
  );
  const range =
    least === most
      ? [`In each of the ${counted(fights.length, 'cell')}, someone dies in ${least}.`]
      : [
          `Someone dies in ${least} at best, and in ${most} at worst.`,
          `It is safest at ${paramsText(safest.cell)}; and deadliest at ${paramsText(worst.cell)}.`,
        ];
  return {
    range,
    book: bookFinding(fights),
    figures: fights.length <= MOST_ROWS ? [verdictsTable(fights)] : [],
  };
}

function ratingOf({ cell: { metrics }, facts }: Fight): ReturnType<typeof bookVerdict>['rating'] {
  const risk = riskOf(metrics);
  return risk && bookVerdict(facts, risk, metrics.any_down).rating;
}

function bookFinding(fights: readonly Fight[]): string[] {
  const ratings = fights.flatMap((fight) => ratingOf(fight) ?? []);
  if (ratings.length === 0) return [verdictOf(fights[0]).book];
  const faults = Object.entries(DISAGREEMENTS).flatMap(([kind, words]) => {
    const count = ratings.filter(({ agreement }) => agreement === kind).length;
    return count === 0 ? [] : [`${count} ${count === 1 ? 'is' : 'are'} ${words}`];
  });
  const lead = `Of the ${counted(ratings.length, 'cell')} that the book rates`;
  return [faults.length === 0 ? `${lead}, the dice clearly contradict none.` : `${lead}, ${listed(faults)}.`];
}

function verdictsTable(fights: readonly Fight[]): Table {
  const paths = pathsOf(fights.map(({ cell }) => cell));
  const isRated = fights.some(({ facts }) => facts.book !== null);
  const bookEntry = (fight: Fight): string => {
    const rating = ratingOf(fight);
    if (rating === null) return MISSING;
    const fault = { deadlier: ', but deadlier', gentler: ', but gentler', agrees: '', unsure: '' }[rating.agreement];
    return `${rating.difficulty}${fault}`;
  };
  return {
    kind: 'table',
    title: 'The verdict on each',
    isHeadline: true,
    head: [
      ...paths.map((path) => pathName(path, paths)),
      'Verdict',
      ...COLUMNS.map((metric) => METRIC_LABELS[metric]),
      ...(isRated ? ['The book'] : []),
    ],
    rows: fights.map((fight) => [
      ...paths.map((path) => valueText(fight.cell.params[path])),
      verdictOf(fight).label,
      ...COLUMNS.map((metric) => writeEstimate(fight.cell.metrics[metric], 'percent')),
      ...(isRated ? [bookEntry(fight)] : []),
    ]),
  };
}
