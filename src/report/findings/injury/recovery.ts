import { ascending, highest } from '../../collections.js';
import { MISSING, writeEstimate } from '../../numbers.js';
import type { Chart, LevelAnswer, Section, Table } from '../../section.js';
import { pointAt } from '../../section.js';
import { listed } from '../../words.js';
import { amount, chance } from '../phrases.js';
import { type Fight, helpKindOf, helpOf, levelOf, type Recovery, type Twinned } from './cells.js';
import { byHelp, deathChart, deathFindings, unaidedFindings } from './deaths.js';

type Line = readonly Twinned<Recovery>[];

const ifCritical = ({ cell }: Recovery) => cell.metrics.dead_if_critical;

/** Of those who become Critical, who dies. `fights` under the same rules join the answer for each level. */
export function criticalSection(twins: Line, fights: readonly Twinned<Fight>[], suffix: string): Section[] {
  const lines = byHelp(twins.filter(ifCritical));
  if (lines.length === 0) return [];
  const levels = ascending(lines.flat().map(levelOf));
  const isSwept = levels.length > 1;
  const at = (level: number): Line => lines.flat().filter((twin) => levelOf(twin) === level);
  return [
    {
      title: `How many of those who become Critical die?${suffix}`,
      isLead: true,
      findings: lines.map(criticalFinding),
      figures: isSwept ? [criticalChart(lines), criticalTable(lines, levels)] : [],
      ...(isSwept && { byLevel: levels.map((level) => levelAnswer(at(level), fights)) }),
    },
  ];
}

function criticalFinding(line: Line): string {
  const shown = line.filter((_, index) => [0, (line.length - 1) >> 1, line.length - 1].includes(index));
  const [first, ...rest] = shown.map((twin) => ({ rate: chance(ifCritical(twin)), level: levelOf(twin) }));
  const rates = [
    `${first.rate} of the heroes who become Critical die at level ${first.level}`,
    ...rest.map(({ rate, level }) => `${rate} at level ${level}`),
  ];
  return `With ${helpOf(line[0])}, ${listed(rates)}.`;
}

function levelAnswer(twins: Line, fights: readonly Twinned<Fight>[]): LevelAnswer {
  const level = levelOf(twins[0]);
  const [first, ...rest] = twins.map((twin) => ({ rate: chance(ifCritical(twin)), help: helpOf(twin) }));
  const rates = [
    `${first.rate} of the heroes who become Critical die with ${first.help}`,
    ...rest.map(({ rate, help }) => `${rate} with ${help}`),
  ];
  const here = fights.filter((fight) => levelOf(fight) === level);
  const inFights = (twin: Recovery): string[] => {
    const fight = here.find((one) => helpKindOf(one) === helpKindOf(twin));
    return [fight, fight?.ordinary].map((one) => writeEstimate(one?.cell.metrics.any_death, 'percent').value);
  };
  const heads = here.length > 0 ? ['fights with a death', 'under ordinary dying'] : [];
  return {
    level,
    sentence: `At level ${level}, ${listed(rates)}.`,
    grid: {
      head: ['help', 'die, once Critical', ...heads],
      rows: twins.map((twin) => [
        helpOf(twin),
        writeEstimate(ifCritical(twin), 'percent'),
        ...inFights(twin).slice(0, heads.length),
      ]),
    },
  };
}

function criticalChart(lines: readonly Line[]): Chart {
  const points = lines.flat().flatMap((twin) => pointAt(helpOf(twin), levelOf(twin), ifCritical(twin)));
  const isFromFights = lines.flat().every(({ facts }) => facts.overflow === null);
  return {
    kind: 'chart',
    title: 'Deaths among those who become Critical',
    caption: isFromFights
      ? 'Each trial plays a fight at that level. The first hero to drop is followed alone, with the damage that the blow had to spare.'
      : undefined,
    atLabel: 'level',
    valueLabel: 'die',
    unit: 'percent',
    panels: [{ title: '', points }],
  };
}

function criticalTable(lines: readonly Line[], levels: readonly number[]): Table {
  const entry = (line: Line, level: number) =>
    line.filter((twin) => levelOf(twin) === level).map((twin) => writeEstimate(ifCritical(twin), 'percent'))[0];
  return {
    kind: 'table',
    title: 'The share of the Critical who die',
    isHeadline: true,
    isFolded: true,
    head: ['level', ...lines.map(([twin]) => helpOf(twin))],
    rows: levels.map((level) => [String(level), ...lines.map((line) => entry(line, level) ?? MISSING)]),
  };
}

/** One hero who drops: who dies under each way of dying, and what the others go through. */
export function recoverySections(twins: Line, suffix: string): Section[] {
  const lines = byHelp(twins);
  return [
    {
      title: `Does a hero who drops die more often?${suffix}`,
      findings: [
        ...lines.flatMap((line) => deathFindings(line, (rate) => `a downed character dies ${rate} of the time`)),
        ...lines.flatMap(unaidedFindings),
      ],
      figures: [deathChart(lines, 'Deaths among those who drop')],
    },
    { title: `What does surviving cost?${suffix}`, findings: lines.flatMap(tollFinding), figures: [tollTable(lines)] },
  ];
}

/** At the level where the most were seen to survive. */
function tollFinding(line: Line): string[] {
  const twin = highest(line, ({ cell }) => cell.metrics.hours_to_good?.n ?? 0);
  const { con_lost_if_alive: con, hours_to_good: hours } = twin.cell.metrics;
  if (!con || !hours) return [];
  return [
    `With ${helpOf(twin)} at level ${levelOf(twin)}, one who lives through Critical condition loses ${amount(con)} Con, and is back in Good condition after ${amount(hours)} hours.`,
  ];
}

function tollTable(lines: readonly Line[]): Table {
  return {
    kind: 'table',
    title: 'Constitution lost and time to recover',
    caption:
      'Con and hours are for those who were Critical and lived. Days are for all who lived, until hit points and Con are full.',
    isFolded: true,
    head: [
      'help',
      'level',
      'excess damage',
      'go Critical',
      'Con lost',
      'hours to Good',
      'days to full',
      'days, ordinary dying',
    ],
    rows: lines.flat().map((twin) => {
      const { overflow, critical, con_lost_if_alive, hours_to_good, days_to_full } = twin.cell.metrics;
      const means = [con_lost_if_alive, hours_to_good, days_to_full, twin.ordinary.cell.metrics.days_to_full];
      return [
        helpOf(twin),
        String(levelOf(twin)),
        twin.facts.overflow?.toString() ?? writeEstimate(overflow, 'plain'),
        writeEstimate(critical, 'percent'),
        ...means.map((estimate) => writeEstimate(estimate, 'plain')),
      ];
    }),
  };
}
