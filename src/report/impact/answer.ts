import { seedKey } from '../../engine/dice/seed.js';
import { recordTrial } from '../../study/detail/recording.js';
import type { Budget } from '../../study/impact/budget.js';
import { errorOf, pooled, standsOut } from '../../study/impact/effects.js';
import type { Duel } from '../../study/impact/exploits.js';
import type { Impact, ImpactResult } from '../../study/impact/impact.js';
import type { Seating } from '../../study/impact/seats.js';
import { highest, lowest } from '../collections.js';
import { fixed, inline, MISSING, signed, writeDifference, writeEstimate } from '../numbers.js';
import { reelOf } from '../replay/reel.js';
import { type Answer, type Chart, MOST_SERIES, pointAt, type Replays, type Section, type Table } from '../section.js';
import { capitalised, counted, listed, spaced, span } from '../words.js';
import { overallSection, winnersSection } from './overall.js';
import { moveText, percent } from './words.js';

/** `replay` is the command that shows the telling trial with the rules. */
export function impactAnswer(impact: Impact, replay: string | null): Answer {
  const { result, outcomes, suite } = impact;
  const { name, seed, cells, notes, effects, budget, duels, seats } = result;
  const hasMoved = effects.some(({ clear }) => clear);
  const winners = winnersSection(result, suite.standard !== undefined);
  const sections = [
    overallSection(result, seats.flatMap(seatSentences), [...exploitSentences(duels), ...budgetSentences(budget)]),
    ...seats.map(seatSection),
    ...(winners.findings.length > 0 ? [winners] : []),
    ...mostSections(impact, replay),
    {
      title: 'The figures behind this',
      findings: [],
      figures: [...budgetCharts(budget), ...tablesOf(result, hasMoved)],
    },
  ];
  const runs = span(
    cells.map((cell) => cell.runs),
    fixed,
  );
  const extent = `${counted(cells.length / 2, 'cell')}, ${runs} runs each, seed ${seed}`;
  return {
    name,
    extent,
    sections: sections.filter((one) => one.findings.length + one.figures.length > 0),
    notes,
    outcomes,
  };
}

function points(estimate: Duel['extra']): string {
  return `${signed(fixed(100 * estimate.value))} points`;
}

function exploitSentences(duels: readonly Duel[]): string[] {
  const [worst, ...others] = duels.filter(({ exploit }) => exploit);
  if (worst) {
    const rest = others.length > 0 ? ` So it is in ${counted(others.length, 'more duel')}.` : '';
    return [
      `Warning: an exploit. A lone level ${worst.level} ${worst.class} gains ${points(worst.expert)} of wins under expert play, and ${points(worst.steady)} under ordinary play.${rest} ${worst.how}`,
    ];
  }
  if (duels.length === 0) return [];
  return [
    `No exploit was found in ${counted(duels.length, 'short duel')}: expert play does not clearly gain far more.`,
  ];
}

function unitWords({ unit }: Budget): string {
  return unit === 'xp' ? 'XP' : 'monster levels';
}

function budgetSentences(budget: Budget | null): string[] {
  if (budget === null) return [];
  const matched = budget.levels.flatMap(({ change }) =>
    change && change.low !== null && change.high !== null ? [change] : [],
  );
  const missed = budget.levels.length - matched.length;
  const gap = missed > 0 ? ` At ${missed} of ${budget.levels.length} levels no budget clearly matched.` : '';
  if (matched.length === 0) return [`No budget of ${unitWords(budget)} clearly keeps the risk as it was.`];
  const whole = pooled(matched);
  const isClear = [whole, ...matched].some((one) => standsOut(one.value, errorOf(one), matched.length + 1));
  if (!isClear)
    return [`The change of ${unitWords(budget)} that keeps an ordinary fight's risk is within noise.${gap}`];
  const byLevel = budget.levels.flatMap(({ level, change }) =>
    change && matched.includes(change) ? `${signed(percent(change.value))} at level ${level}` : [],
  );
  return [
    `To keep an ordinary fight's risk as it was, change its ${unitWords(budget)} by about ${listed(byLevel)}.${gap}`,
  ];
}

function budgetCharts(budget: Budget | null): Chart[] {
  if (budget === null) return [];
  const found = budget.levels.flatMap(({ level, change }) => pointAt('', level, change));
  const title = `The change in ${unitWords(budget)} that keeps the risk of a mixed group`;
  const panels = [{ title: '', points: found }];
  return [{ kind: 'chart', title, atLabel: 'party level', valueLabel: 'change', unit: 'percent', panels }];
}

function tablesOf({ duels, fired, traced, effects }: ImpactResult, hasMoved: boolean): Table[] {
  const cells = effects.filter(({ of, clear }) => of === 'cell' && clear);
  const tables: Omit<Table, 'kind'>[] = [
    {
      title: `How often each rule acted, in ${fixed(traced)} traced trials`,
      head: ['rule', 'times'],
      rows: Object.entries(fired).map(([id, count]) => [id, fixed(count)]),
    },
    {
      title: "What the rules add to a lone hero's wins",
      head: ['class', 'level', 'ordinary play', 'expert play', 'exploit'],
      rows: duels.map((duel) => [
        duel.class,
        String(duel.level),
        ...[duel.steady, duel.expert].map((gain) => writeDifference(gain, 'percent')),
        duel.exploit ? 'yes' : MISSING,
      ]),
    },
    {
      title: 'Every clear change in a single cell',
      head: ['cell', 'change'],
      rows: hasMoved ? cells.map((effect) => [effect.name, moveText(effect)]) : [],
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0).map((table) => ({ kind: 'table', isFolded: true, ...table }));
}

function mostSections({ result: { most, effects }, suite }: Impact, replay: string | null): Section[] {
  if (most === null) return [];
  const moves = effects.filter(
    ({ of, name, clear, metric }) => of === 'cell' && name === most.name && clear && metric !== 'risk',
  );
  const cell = suite.plan.cells[suite.entries.findIndex(({ name }) => name === most.name)];
  const { trial } = most;
  const figures = ['Without the rules', 'With the rules'].flatMap((title, variant): Replays[] => {
    const { arm } = cell.compile(variant);
    if (trial === null || arm.kind !== 'encounter') return [];
    const recordings = { typical: recordTrial(arm, seedKey(cell.seed), trial) };
    const reel = reelOf({ program: arm.program, fights: 1, searched: 1, recordings });
    const showings = reel.showings.map((one) => ({ ...one, title, choice: `Trial ${trial}, on the same dice.` }));
    return [{ kind: 'replays', title, reel: { ...reel, showings }, commands: [] }];
  });
  const findings = [
    `${capitalised(most.name)}: ${listed(moves.map(moveText))}.`,
    ...(replay === null ? [] : [`See it: ${replay}`]),
  ];
  return [{ title: 'Where it matters most', findings, figures, isLead: true }];
}

const STANDINGS = {
  above: 'is stronger than every',
  among: 'is not clearly outside the range of a',
  below: 'is weaker than every',
};

function seatSentences({ of, rivals }: Seating): string[] {
  const stock = rivals.filter(({ standing }) => standing === null);
  const ends = [lowest, highest].map((pick) => pick(stock, ({ win }) => win.value));
  const range = ends.map(({ name, win }) => `${percent(win.value)} with ${spaced(name)}`).join(' to ');
  return rivals.flatMap(({ name, standing, win }) =>
    standing === null
      ? []
      : `${capitalised(spaced(name))} ${STANDINGS[standing]} stock ${of}: the party wins ${inline(writeEstimate(win, 'percent'))} with it, and from ${range}.`,
  );
}

function seatSection({ of, levels, rivals }: Seating): Section {
  const stock = rivals.filter(({ standing }) => standing === null);
  const homebrew = rivals.filter(({ standing }) => standing !== null).slice(0, MOST_SERIES - 2);
  const drawn = [...homebrew, ...new Set([highest, lowest].map((pick) => pick(stock, ({ win }) => win.value)))];
  const found = drawn.flatMap(({ name, wins }) =>
    wins.flatMap((estimate, nth) => pointAt(spaced(name), levels[nth], estimate)),
  );
  const chart: Chart = {
    kind: 'chart',
    title: "The party's chance to win",
    caption:
      of === 'class'
        ? 'Each takes the fourth seat, beside a fighter, a cleric and a wizard. The best and worst stock classes are drawn.'
        : 'All four heroes take the ability. The best and worst stock abilities are drawn.',
    atLabel: 'party level',
    valueLabel: 'chance to win',
    unit: 'percent',
    panels: [{ title: '', points: found }],
    table: {
      head: [of, ...levels.map((level) => `level ${level}`)],
      rows: rivals.map(({ name, wins }) => [spaced(name), ...wins.map((win) => writeEstimate(win, 'percent'))]),
    },
  };
  return { title: `Beside each stock ${of}`, findings: [], figures: [chart] };
}
