import { CAUSE_NAMES } from '../../model/condition.js';
import type { ResultCell } from '../../study/result.js';
import type { Outcome } from '../../study/study.js';
import { distinct, groupsOf } from '../collections.js';
import { isBase } from '../estimates.js';
import { fixed, MISSING, type Written, writeEstimate } from '../numbers.js';
import type { Section, Table } from '../section.js';
import { counted, listed, span } from '../words.js';
import { MOST_CASES, ofKind } from './cases.js';

const MOST_ROWS = 24;

type FightCell = ResultCell & { readonly names: readonly string[] };

/** What killed each creature, in the base of each part that is a fight. */
export function killersSection(outcomes: readonly Outcome[]): Section[] {
  const bases = ofKind(outcomes, 'encounter')
    .map(({ cell, facts }) => ({ ...cell, names: facts.names }))
    .filter(isBase);
  const deadly = groupsOf(bases, ({ part }) => part).filter((cells) => victimsIn(cells).length > 0);
  if (deadly.length === 0) return [];
  const parts = deadly.slice(0, MOST_CASES);
  const rest = deadly.length - parts.length;
  const findings = [...parts.map(causesFinding), ...(rest > 0 ? [`The JSON has ${counted(rest, 'more part')}.`] : [])];
  return [{ title: 'What killed them?', findings, figures: parts.map(killersTable) }];
}

function victimsIn(cells: readonly ResultCell[]): string[] {
  return distinct(cells.flatMap(({ killed_by = {} }) => Object.keys(killed_by)));
}

/** The causes that killed anyone, the commonest first, with how many they killed over all trials. */
function tollsIn(cells: readonly ResultCell[]): { cause: string; deaths: number }[] {
  const fates = cells.flatMap(({ killed_by = {} }) => Object.values(killed_by));
  const deathsBy = (cause: string): number =>
    fates.reduce((sum, { [cause]: one }) => sum + (one ? Math.round(one.value * one.n) : 0), 0);
  return CAUSE_NAMES.map((cause) => ({ cause, deaths: deathsBy(cause) }))
    .filter(({ deaths }) => deaths > 0)
    .sort((one, other) => other.deaths - one.deaths);
}

function causesFinding(cells: readonly ResultCell[]): string {
  const tolls = tollsIn(cells);
  const total = tolls.reduce((sum, { deaths }) => sum + deaths, 0);
  const shares = tolls.map(({ cause, deaths }) => `${cause} in ${percent(deaths / total)}`);
  const where = cells[0].part === undefined ? '' : ` in "${cells[0].part}"`;
  const causes = tolls.length === 1 ? `always ${tolls[0].cause}` : listed(shares);
  return `Of ${counted(total, 'death')} on all sides${where}, the cause was ${causes}.`;
}

function percent(share: number): string {
  if (share > 0 && share < 0.001) return 'under 0.1%';
  return `${fixed(100 * share, share === 0 || share === 1 ? 0 : 1)}%`;
}

function killersTable(cells: readonly FightCell[]): Table {
  const causes = tollsIn(cells).map(({ cause }) => cause);
  const victims = victimsIn(cells);
  const captions = [
    ...(cells.length > 1
      ? [`The least and the most over those of ${counted(cells.length, 'cell')} that hold the creature.`]
      : []),
    ...(victims.length > MOST_ROWS ? [`The JSON has ${counted(victims.length - MOST_ROWS, 'more creature')}.`] : []),
  ];
  return {
    kind: 'table',
    title: `The chance to die of each cause${cells[0].part === undefined ? '' : ` (${cells[0].part})`}`,
    ...(captions.length > 0 && { caption: captions.join(' ') }),
    isHeadline: true,
    head: ['creature', ...causes],
    rows: victims.slice(0, MOST_ROWS).map((name) => [name, ...causes.map((cause) => chanceOf(cells, name, cause))]),
  };
}

function chanceOf(cells: readonly FightCell[], name: string, cause: string): string | Written {
  const estimates = cells
    .filter(({ names }) => names.includes(name))
    .map(({ killed_by }) => killed_by?.[name]?.[cause]);
  if (!estimates.some(Boolean)) return MISSING;
  if (estimates.length === 1) return writeEstimate(estimates[0], 'percent');
  return span(
    estimates.map((one) => one?.value ?? 0),
    percent,
  );
}
