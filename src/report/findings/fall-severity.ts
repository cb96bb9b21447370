import { SEVERITIES, type Thresholds } from '../../study/severity.js';
import { distinct, ends } from '../collections.js';
import { exact, MISSING, type Written } from '../numbers.js';
import type { Chart, Point, Section, Table } from '../section.js';
import { levelsNamed, listed } from '../words.js';
import { STEP_FEET } from './crossing.js';
import { type FallCase, fallRules } from './fall-cells.js';
import { type Height, type LevelHeights, severityHeights } from './fall-heights.js';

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
      title: 'How high is painful, perilous or deadly?',
      findings: [...derived.map(rangeFinding), ...derived.flatMap(orderFindings), ...derived.flatMap(painfulFinding)],
      isSheet: true,
      ...(meanings.length === 1 && { footnote: meanings[0] }),
      figures: [
        ...derived.map((one) => heightsTable(one, meanings.length > 1)),
        ...(charted.length > 0 ? [heightsChart(charted)] : []),
      ],
    },
  ];
}

function rangeFinding({ label, levels }: Derived): string {
  const atLevel = ({ level, top, heights }: LevelHeights): string => {
    const names = SEVERITIES.flatMap((name) => {
      const height = heights[name];
      if (height === null) return [];
      if (height.feet === Infinity) return [`not ${name} even at ${top} ft`];
      return [`${name} from ${height.feet} ft${height.orLess ? ' or less' : ''}`];
    });
    return `at level ${level} a fall is ${listed(names)}`;
  };
  return `Under ${label}, ${ends(levels).map(atLevel).join('; ')}.`;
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
    title: `The least height for each name, in feet: ${label}`,
    caption: caption.join(' '),
    isHeadline: true,
    head: ['level', ...SEVERITIES],
    rows: levels.map(({ level, top, heights }) => [
      String(level),
      ...SEVERITIES.map((name) => written(heights[name], top)),
    ]),
  };
}

function written(height: Height | null, top: number): Written {
  if (height === null) return { value: MISSING, interval: '' };
  const text = (feet: number): string => (feet === Infinity ? `over ${top}` : String(feet));
  return {
    value: `${text(height.feet)}${height.orLess ? ' or less' : ''}`,
    interval: height.low === height.high ? '' : `${text(height.low)} to ${text(height.high)}`,
  };
}

function definitions({ significant_share, might, could, probably, kill }: Thresholds): string {
  return [
    `Painful: it takes ${share(significant_share)} of the average character's hit points.`,
    `Perilous: a ${share(might)} chance to kill the average character when bloodied, and ${share(could)} to bloody one from full health.`,
    `Deadly: a ${share(could)} chance to kill the frailest from full health, ${share(probably)} to bloody the average character, and it takes ${share(significant_share)} of the toughest's hit points.`,
    `To kill means ${kill === 'outright' ? 'outright' : 'outright or by untended dying'}. The thresholds are the settings under fall.severity.`,
    `Between the heights that were run, shares are interpolated on a line and chances on a probit curve, then rounded up to ${STEP_FEET} ft. A range shows what noise allows.`,
  ].join(' ');
}

function heightsChart(derived: readonly Derived[]): Chart {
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
    title: 'The same heights, by level',
    caption: 'A height outside those that were run is left out.',
    atLabel: 'level',
    hasOwnData: true,
    valueLabel: 'feet',
    unit: 'plain',
    panels: derived.map(({ label, levels }) => ({ title: label, points: levels.flatMap(pointsOf) })),
  };
}
