import { STEP_FEET } from '../../../study/fall/safe-fall.js';
import { SEVERITIES, type Thresholds } from '../../../study/fall/severity.js';
import { exactly } from '../../../study/statistics/intervals.js';
import { ascending, distinct, ends } from '../../collections.js';
import { exact, MISSING } from '../../numbers.js';
import type { Chart, LevelAnswer, Point, Section, Table } from '../../section.js';
import { levelsNamed, listed } from '../../words.js';
import { type FallCase, fallRules } from './cells.js';
import { type Height, type LevelHeights, severityHeights } from './heights.js';

interface Derived {
  readonly label: string;
  readonly rule: Thresholds;
  readonly levels: readonly LevelHeights[];
}

export function severitySection(cases: readonly FallCase[]): Section[] {
  const derived = cases
    .map((one): Derived => ({ label: one.label, rule: fallRules(one).severity, levels: severityHeights(one) }))
    .filter(({ levels }) => levels.length > 0);
  if (derived.length === 0) return [];
  const charted = derived.filter(({ levels }) => levels.length > 1);
  const meanings = distinct(derived.map(({ rule }) => definitions(rule)));
  return [
    {
      title: 'How high is safe, and how high is deadly?',
      findings: [
        ...derived.flatMap(rangeFindings),
        ...derived.map(rulingFinding),
        ...derived.flatMap(orderFindings),
        ...derived.flatMap(painfulFinding),
      ],
      isSheet: true,
      isLead: true,
      ...(charted.length > 0 && { byLevel: levelAnswers(derived) }),
      ...(meanings.length === 1 && { footnote: meanings[0] }),
      figures: [
        ...derived.map((one) => heightsTable(one, meanings.length > 1)),
        ...(charted.length > 0 ? [heightsChart(charted)] : []),
      ],
    },
  ];
}

function rangeFindings({ label, levels }: Derived): string[] {
  return ends(levels).map((one) => `Under ${label}, at level ${one.level}, ${answerAt(one)}.`);
}

function answerAt({ safe, heights, top }: LevelHeights): string {
  const from = (feet: number): string => (feet === Infinity ? 'from any height' : `of up to ${feet} ft`);
  const spared = safe.full === 0 ? 'any fall can kill outright' : `a fall ${from(safe.full)} kills nobody outright`;
  return `${spared} from full health, and a fall is ${deadlyWords(heights.deadly, top)}`;
}

function deadlyWords({ feet, orLess }: Height, top: number): string {
  return feet === Infinity ? `not deadly even at ${top} ft` : `deadly from ${feet} ft${orLess ? ' or less' : ''}`;
}

function rulingFinding({ label, rule, levels }: Derived): string {
  const [ruling, other] =
    rule.kill === 'outright'
      ? ['only those killed outright count', 'Counting the untended dead too']
      : ['the untended dead count', 'Counting only those killed outright'];
  const heights = ends(levels).map((one) => `${deadlyWords(one.otherwiseDeadly, one.top)} at level ${one.level}`);
  return `"Deadly" rests on a ruling, that ${ruling}. ${other}, a fall under ${label} is ${listed(heights)}.`;
}

/** The sentence is for the first rule set that has the level, and the figures for all. */
function levelAnswers(derived: readonly Derived[]): LevelAnswer[] {
  const all = derived.flatMap(({ label, rule, levels }) => levels.map((one) => ({ label, rule, one })));
  return ascending(all.map(({ one }) => one.level)).map((level) => {
    const here = all.filter(({ one }) => one.level === level);
    const columns = here.map(({ one }) => entriesOf(one));
    const rows = headsOf(here[0].rule).map((head, row) => [`${head}, ft`, ...columns.map((column) => column[row])]);
    return {
      level,
      sentence: `At level ${level} in ${here[0].label}, ${answerAt(here[0].one)}.`,
      grid: { head: ['', ...here.map(({ label }) => label)], rows },
    };
  });
}

function headsOf({ kill }: Thresholds): string[] {
  return ['safe', 'safe if bloodied', ...SEVERITIES, kill === 'outright' ? 'deadly if untended' : 'deadly outright'];
}

function entriesOf({ safe, heights, otherwiseDeadly, top }: LevelHeights): string[] {
  const safeText = (feet: number | null): string =>
    feet === null ? MISSING : feet === Infinity ? 'any' : String(feet);
  return [
    ...[safe.full, safe.bloodied].map(safeText),
    ...[...SEVERITIES.map((name) => heights[name]), otherwiseDeadly].map((height) => written(height, top)),
  ];
}

function orderFindings({ label, levels }: Derived): string[] {
  const pairs = [
    ['painful', 'perilous'],
    ['perilous', 'deadly'],
    ['painful', 'deadly'],
  ] as const;
  return pairs.flatMap(([milder, worse]) => {
    const swapped = levels.filter(({ heights }) => (heights[worse]?.feet ?? Infinity) < (heights[milder]?.feet ?? 0));
    if (swapped.length === 0) return [];
    const unsure = swapped.filter(({ heights }) => (heights[worse]?.high ?? 0) >= (heights[milder]?.low ?? 0));
    const noise = unsure.length === 0 ? '' : ` (within noise at ${named(unsure)})`;
    return [
      `Under ${label} the names are out of order at ${named(swapped)}: a fall is ${worse} before it is ${milder}${noise}.`,
    ];
  });
}

function painfulFinding({ label, rule, levels }: Derived): string[] {
  const known = levels.filter(({ heights: { painful } }) => painful.feet < Infinity && !painful.orLess);
  if (known.length === 0) return [];
  const broken = known.filter(({ heights, killsUnbloodied }) => killsUnbloodied.feet <= heights.painful.feet);
  const risk = `${share(rule.might)} chance to kill the frailest character from full health`;
  return [
    broken.length > 0
      ? `Under ${label} a painful fall should spare the unbloodied, but at ${named(broken)} the lowest one has at least a ${risk}.`
      : `Under ${label} the lowest painful fall spares the unbloodied at ${known.length === levels.length && known.length > 2 ? 'every level that was run' : named(known)}: it has less than a ${risk}.`,
  ];
}

function named(levels: readonly LevelHeights[]): string {
  return levelsNamed(levels.map(({ level }) => level));
}

function share(value: number): string {
  return `${exact(100 * value)}%`;
}

function heightsTable({ label, rule, levels }: Derived, isExplained: boolean): Table {
  const classes = listed(distinct(levels.flatMap((level) => level.classes)));
  const lacksBloodied = levels.some(({ heights }) => heights.perilous === null);
  const caption = [
    `Without Acrobatics, for: ${classes}.`,
    ...(lacksBloodied ? ['A perilous height needs the same falls from bloodied too.'] : []),
    ...(isExplained ? [definitions(rule)] : []),
  ];
  return {
    kind: 'table',
    title: `Heights in feet: ${label}`,
    caption: caption.join(' '),
    isHeadline: true,
    head: ['level', ...headsOf(rule)],
    rows: levels.map((one) => [String(one.level), ...entriesOf(one)]),
  };
}

function written(height: Height | null, top: number): string {
  if (height === null) return MISSING;
  return height.feet === Infinity ? `over ${top}` : `${height.feet}${height.orLess ? ' or less' : ''}`;
}

function definitions({ significant_share, might, could, probably, kill }: Thresholds): string {
  return [
    'Safe: the greatest height at which no roll of the dice kills any of the classes outright. The other heights are the least that earn their names.',
    `Painful: it takes ${share(significant_share)} of the average character's hit points.`,
    `Perilous: a ${share(might)} chance to kill the average character when bloodied, and ${share(could)} to bloody one from full health.`,
    `Deadly: a ${share(could)} chance to kill the frailest from full health, ${share(probably)} to bloody the average character, and it takes ${share(significant_share)} of the toughest's hit points.`,
    `To kill means ${kill === 'outright' ? 'outright' : 'outright or by untended dying'}. The thresholds are rulings, which a rule file can change.`,
    `Between the heights that were run, shares are interpolated on a line and chances on a probit curve, then rounded up to ${STEP_FEET} ft. `,
  ].join(' ');
}

function heightsChart(derived: readonly Derived[]): Chart {
  const safeOf = ({ level, safe }: LevelHeights): Point[] =>
    safe.full === Infinity ? [] : [{ series: 'safe', at: level, estimate: exactly(safe.full, 0) }];
  const pointsOf = ({ level, top, heights }: LevelHeights): Point[] =>
    SEVERITIES.flatMap((series) => {
      const height = heights[series];
      if (height === null || height.feet === Infinity || height.orLess) return [];
      return [
        {
          series,
          at: level,
          estimate: { value: height.feet, low: height.low, high: Math.min(top, height.high), n: 0 },
        },
      ];
    });
  return {
    kind: 'chart',
    title: 'The heights, by level',
    caption: 'Whiskers show what noise allows. A height outside those that were run is left out.',
    atLabel: 'level',
    valueLabel: 'feet',
    unit: 'plain',
    panels: derived.map(({ label, levels }) => ({
      title: label,
      points: [...levels.flatMap(safeOf), ...levels.flatMap(pointsOf)],
    })),
  };
}
