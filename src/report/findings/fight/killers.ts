import type { ResultCell } from '../../../study/result.js';
import type { Outcome } from '../../../study/study.js';
import { distinct, groupsOf } from '../../collections.js';
import { isBase } from '../../estimates.js';
import { fixed, MISSING, type Written, writeEstimate } from '../../numbers.js';
import { baseName } from '../../rule-names.js';
import type { Section, Table } from '../../section.js';
import { causeText, deathsOf, totalOf, totalsBy } from '../../verdict/deaths.js';
import { counted, listed, span } from '../../words.js';
import { MOST_CASES, ofKind } from '../cases.js';

const MOST_ROWS = 24;
const FEWEST_FOR_SHARES = 200;

type FightCell = ResultCell & { readonly names: readonly string[]; readonly party: readonly string[] };

/** What killed each creature, in the base of each part that is a fight. */
export function killersSection(outcomes: readonly Outcome[]): Section[] {
  const killers = killersOf(outcomes);
  const variant = outcomes.some(({ cell }) => !isBase(cell)) ? ` (${baseName(outcomes)})` : '';
  return killers.findings.length === 0 ? [] : [{ title: `What killed them?${variant}`, ...killers }];
}

export function killersOf(outcomes: readonly Outcome[]): Omit<Section, 'title'> {
  const fights = ofKind(outcomes, 'encounter').map(({ cell, facts: { names, party } }) => ({ ...cell, names, party }));
  const bases = fights.length === 1 ? fights : fights.filter(isBase);
  const deadly = groupsOf(bases, ({ part }) => part).filter((cells) => victimsIn(cells).length > 0);
  const parts = deadly.slice(0, MOST_CASES);
  const rest = deadly.length - parts.length;
  return {
    findings: [...parts.flatMap(causesFindings), ...(rest > 0 ? [`The JSON has ${counted(rest, 'more part')}.`] : [])],
    figures: parts.map(killersTable),
  };
}

/** In the order of the file, the party first. */
function victimsIn(cells: readonly FightCell[]): string[] {
  const victims = new Set(cells.flatMap(({ killed_by = {} }) => Object.keys(killed_by)));
  const everyone = distinct([...cells.flatMap(({ party }) => party), ...cells.flatMap(({ names }) => names)]);
  return everyone.filter((name) => victims.has(name));
}

function causesFindings(cells: readonly FightCell[]): string[] {
  const where = cells[0].part === undefined ? '' : ` in "${cells[0].part}"`;
  const sentence = (whose: string, namesOf: (cell: FightCell) => readonly string[]): string[] => {
    const tolls = totalsBy(
      cells.flatMap((cell) => deathsOf(cell, namesOf(cell))),
      ({ cause }) => cause,
    );
    const total = totalOf(tolls);
    // Deaths come in clusters, so a share of a few is given as a count.
    const share = (count: number): string => (total < FEWEST_FOR_SHARES ? fixed(count) : percent(count / total));
    if (total === 0) return [];
    const deaths = `${counted(total, 'death')} ${whose}${where}`;
    if (tolls.length === 1) return [`${total > 1 ? 'All' : 'The'} ${deaths} came ${causeText(tolls[0].name)}.`];
    const shares = tolls.map(
      ({ name, count }, index) => `${share(count)}${index === 0 ? ' came' : ''} ${causeText(name)}`,
    );
    return [`Of ${deaths}, ${listed(shares)}.`];
  };
  const ours = sentence('in the party', ({ party }) => party);
  return ours.length > 0 ? ours : sentence('outside the party', ({ names }) => names);
}

function percent(share: number): string {
  if (share > 0 && share < 0.005) return 'under 1%';
  return share < 1 && share >= 0.995 ? 'over 99%' : `${fixed(100 * share)}%`;
}

function killersTable(cells: readonly FightCell[]): Table {
  const causes = totalsBy(
    cells.flatMap((cell) => deathsOf(cell, cell.names)),
    ({ cause }) => cause,
  ).map(({ name }) => name);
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
