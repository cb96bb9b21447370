import type { ResultCell } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import type { Outcome } from '../../../study/study.js';
import { highest, lowest } from '../../collections.js';
import { isBase, paramsText, pathsOf } from '../../estimates.js';
import { MISSING, writeEstimate } from '../../numbers.js';
import { baseName, ofTheBase, variantName } from '../../rule-names.js';
import type { Section, Table } from '../../section.js';
import { bookVerdict } from '../../verdict/book.js';
import { METRIC_LABELS, verdictOf } from '../../verdict/card.js';
import { deathText } from '../../verdict/odds.js';
import { capitalised, counted, listed, pathName, spaced, valueWords } from '../../words.js';
import { minus } from '../arithmetic.js';
import { type OutcomeOf, ofKind } from '../cases.js';
import { infectionFindings } from '../overview.js';
import { overviewChart } from '../overview-chart.js';
import { type Headline, headlineFor, sweepFinding, trendFindings } from '../trends.js';
import { variantEffects } from '../variant-effects.js';

const MOST_ROWS = 48;
const COLUMNS = ['any_death', 'any_down', 'win'] as const;
const DISAGREEMENTS = { deadlier: 'more dangerous than it says', gentler: 'gentler than it says' };

const DEATH: Headline = headlineFor('any_death');
const WIN: Headline = { metric: 'win', words: "the party's chance to win" };
const COST: Headline = { metric: 'cost', words: "the share of the party's resources that is spent" };
/** A chance that moves less than this is not worth a chart or a headline. */
const FLAT = 0.02;

type Fight = OutcomeOf<'encounter'>;

const deathRisk = ({ cell }: Outcome): number => cell.metrics.any_death?.value ?? 0;

/** The base cell of middling risk, which stands for a sweep where only one fight can be shown. */
export function middlingOf(outcomes: readonly Outcome[]): Outcome {
  const bases = outcomes.filter(({ cell }) => isBase(cell)).sort((one, other) => deathRisk(one) - deathRisk(other));
  return bases[bases.length >> 1];
}

/** The verdict on a sweep of encounters. It leads with the strongest variant, or else with how far the risk ranges. */
export function sweepSection(outcomes: readonly Outcome[]): Section {
  const cells = outcomes.map(({ cell }) => cell);
  const fights = ofKind(outcomes, 'encounter').filter(({ cell }) => isBase(cell));
  const bases = cells.filter(isBase);
  const chances = [DEATH, WIN].filter((headline) => moves(cells, headline));
  const charted = [...chances, COST].slice(0, 2);
  const swept = [DEATH, WIN].find((headline) => moves(bases, headline)) ?? COST;
  const onCost = variantEffects(cells, [COST]);
  const effects = variantEffects(cells, [DEATH, WIN])
    .map((effect, index) => (effect.size < FLAT && onCost[index].size > effect.size ? onCost[index] : effect))
    .sort((one, other) => other.size - one.size);
  const leader = effects[0]?.size > 0 ? effects.shift() : undefined;
  const variants = effects.map(({ sentences }) => sentences.join(' '));
  const ofBase = ofTheBase(outcomes);
  const reasons = reasonFindings(ofKind(outcomes, 'encounter'));
  const isGraded = cells.every(({ verdict }) => verdict?.grade);
  const range = [...rangeFindings(fights), ...trendFindings(bases, swept)].map(ofBase);
  return {
    title: cells[0].part ?? 'The verdict',
    isLead: true,
    findings: [
      ...(isGraded ? [] : reasons),
      ...(leader ? [...leader.sentences, ...variants, ...range] : [...range, ...variants]),
      ...(isGraded ? reasons : []),
      ...[
        ...bookFinding(fights),
        ...charted.flatMap((headline) => (headline === DEATH ? [] : sweepFinding(bases, headline))),
        ...infectionFindings(bases),
      ].map(ofBase),
    ],
    figures: [
      ...charted.flatMap(({ metric, words }) => overviewChart(cells, metric, capitalised(words), baseName(outcomes))),
      ...(cells.length <= MOST_ROWS ? [verdictsTable(ofKind(outcomes, 'encounter'))] : []),
    ],
  };
}

function moves(cells: readonly ResultCell[], { metric }: Headline): boolean {
  const valueIn = ({ metrics }: ResultCell): number => metrics[metric]?.value ?? 0;
  const [least, most] = [lowest(cells, valueIn), highest(cells, valueIn)].map(({ metrics }) => metrics[metric]);
  const gap = minus(most, least);
  return gap !== null && gap.value >= FLAT && sideOf(gap) > 0;
}

/** The safest and the deadliest cells are named only where more than noise parts them. */
function rangeFindings(fights: readonly Fight[]): string[] {
  const [safest, worst] = [lowest(fights, deathRisk), highest(fights, deathRisk)].map(({ cell }) => cell);
  const [least, most] = [safest, worst].map(({ metrics }) => deathText(metrics.any_death));
  if (least === most) return [`In each of the ${counted(fights.length, 'cell')}, ${least}.`];
  const gap = minus(worst.metrics.any_death, safest.metrics.any_death);
  const range = `At best ${least}; at worst ${most}.`;
  return gap === null || sideOf(gap) === 0
    ? [`${range} That gap is within noise.`]
    : [range, `It is safest at ${paramsText(safest)}; and deadliest at ${paramsText(worst)}.`];
}

function ratingOf({ cell, facts }: Fight): ReturnType<typeof bookVerdict>['rating'] {
  return bookVerdict(facts, cell).rating;
}

/** Why cells have no grade, or only a least one. It comes first where any has none. */
function reasonFindings(fights: readonly Fight[]): string[] {
  const doubted = fights.filter(({ cell }) => cell.verdict?.reasons.length);
  if (doubted.length === 0) return [];
  const ungraded = doubted.filter(({ cell }) => cell.verdict?.grade === null);
  const [{ cell }] = ungraded.length > 0 ? ungraded : doubted;
  const count = `Warning: ${ungraded.length} of ${counted(fights.length, 'cell')} ${ungraded.length === 1 ? 'has' : 'have'} no grade.`;
  const where = [paramsText(cell), !isBase(cell) && spaced(cell.variant)].filter(Boolean).join(', ');
  return [`${ungraded.length > 0 ? count : 'Warning.'} At ${where}: ${cell.verdict?.reasons[0]}`];
}

function bookFinding(fights: readonly Fight[]): string[] {
  const ratings = fights.filter(({ cell }) => cell.verdict?.grade).flatMap((fight) => ratingOf(fight) ?? []);
  if (ratings.length === 0) return [verdictOf(fights[0]).book];
  const faults = Object.entries(DISAGREEMENTS).flatMap(([kind, words]) => {
    const count = ratings.filter(({ agreement }) => agreement === kind).length;
    return count === 0 ? [] : [`${count} ${count === 1 ? 'is' : 'are'} ${words}`];
  });
  const lead = `Of the ${counted(ratings.length, 'cell')} that the book rates`;
  return [faults.length === 0 ? `${lead}, the dice clearly contradict none.` : `${lead}, ${listed(faults)}.`];
}

function verdictsTable(fights: readonly Fight[]): Table {
  const hasVariants = fights.some(({ cell }) => !isBase(cell));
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
      ...(hasVariants ? ['variant'] : []),
      'Verdict',
      ...COLUMNS.map((metric) => METRIC_LABELS[metric]),
      ...(isRated ? ['The book'] : []),
    ],
    rows: fights.map((fight) => [
      ...paths.map((path) => valueWords(fight.cell.params[path])),
      ...(hasVariants ? [variantName(fight.cell, fights)] : []),
      verdictOf(fight).label,
      ...COLUMNS.map((metric) => writeEstimate(fight.cell.metrics[metric], 'percent')),
      ...(isRated ? [bookEntry(fight)] : []),
    ]),
  };
}
