import type { Estimate } from '../../../study/result.js';
import { exactly, sideOf } from '../../../study/statistics/intervals.js';
import { ascending, distinct, groupsOf, lowest } from '../../collections.js';
import { fixed, MISSING, type Written, writeEstimate } from '../../numbers.js';
import type { Chart, Grid, LevelAnswer, Section, Table } from '../../section.js';
import { levelsNamed, listed } from '../../words.js';
import { inMonsters, mountWords, type Ride, verdictOn, xpWords } from './cells.js';

const BOOK = "the book's charge";
const ACTIONS = { shared: 'shared actions', independent: 'its own actions' };
const BY_WINS =
  'A mount is worth the extra enemy XP that the party can face with it, before its chance to win falls to one half. ' +
  'A fight in which every hero is down is lost, even if their mounts still stand.';

/** What to add for mounts of their own usual level, at each level of party. */
export function adviceSection(rides: readonly Ride[], where: string): Section {
  const lines = groupsOf(rides, mountWords).sort(([one], [other]) => one.actions.localeCompare(other.actions, 'en'));
  const levels = groupsOf(rides, ({ level }) => level);
  return {
    title: `How much XP should a mount add?${where}`,

    findings: [...lines.map((line) => adviceFinding(typicalOf(line))), ...lines.flatMap(bookFindings)],
    figures: [
      ...(levels.length > 1 ? [worthChart(rides, 'worth', 'What one mount is worth', BY_WINS)] : []),
      worthTable(rides, 'worth', 'The XP to add for each mount', levels.length > 1 ? undefined : BY_WINS),
    ],
    ...(levels.length > 1 && { byLevel: levels.map(levelAnswer) }),
  };
}

/** The other measure, and what parts the two. */
export function woundsSection(rides: readonly Ride[]): Section[] {
  const findings = groupsOf(rides, mountWords).map(typicalOf).flatMap(woundsFinding);
  if (findings.length === 0) return [];
  const meaning =
    'The worth by cost is the extra enemy XP at which the riders lose as many hit points and surges as they do on foot in a standard fight. ' +
    'It ignores the wounds that the mounts take. Use the worth by wins to keep a hard fight as winnable, and the worth by cost to keep an everyday fight as tiring.';
  const isSwept = distinct(rides.map(({ level }) => level)).length > 1;
  return [
    {
      title: 'Does a mount save its rider wounds?',
      findings: [...findings, meaning],
      figures: [
        ...(isSwept ? [worthChart(rides, 'byCost', 'What one mount is worth by cost')] : []),
        { ...worthTable(rides, 'byCost', 'The XP of each mount, by cost'), isHeadline: false },
      ],
    },
  ];
}

/** The party that is nearest to the mount's own level. */
function typicalOf(line: readonly Ride[]): Ride {
  return lowest(line, ({ level, mountLevel }) => Math.abs(level - mountLevel));
}

function advice({ worth }: Ride): string {
  const side = sideOf(worth);
  if (side === 0) return 'next to nothing';
  return side > 0 ? `about ${xpWords(worth.value)}` : `about ${xpWords(worth.value)} less`;
}

/** Where intervals are left out, noise must not pass for a figure. */
function writeWorth(worth: Estimate | null): Written {
  const written = writeEstimate(worth, 'plain');
  return worth && written.interval !== '' && sideOf(worth) === 0 ? { ...written, value: 'about 0' } : written;
}

export function adviceFinding(ride: Ride): string {
  const charge = ride.book === 0 ? 'The book charges nothing.' : `The book says ${fixed(ride.book)}.`;
  return `At level ${ride.level}, add ${advice(ride)} for each ${mountWords(ride)}. ${charge}`;
}

function bookFindings(line: readonly Ride[]): string[] {
  if (line.length === 1) return [];
  const misses = groupsOf(line, verdictOn).filter(([ride]) => verdictOn(ride) !== 'is within noise');
  const clauses = misses.map((same) => `${verdictOn(same[0])} at ${levelsNamed(same.map(({ level }) => level))}`);
  return [`For a ${mountWords(line[0])}, the book ${clauses.join('; it ') || 'is within noise at every level'}.`];
}

function woundsFinding(ride: Ride): string[] {
  const { byCost, worth, level } = ride;
  if (byCost === null) return [];
  const saving = [
    'costs its rider wounds',
    'saves its rider no wounds that the dice can tell',
    'saves its rider wounds',
  ];
  const side = sideOf(byCost);
  const size = side === 0 ? '' : ` worth about ${xpWords(byCost.value)}`;
  const contrast =
    sideOf(worth, byCost.high ?? Infinity) > 0 ? `, though by wins it is worth ${xpWords(worth.value)}` : '';
  return [`At level ${level}, a ${mountWords(ride)} ${saving[side + 1]}${size}${contrast}.`];
}

function levelAnswer(rides: readonly Ride[]): LevelAnswer {
  const [{ level }] = rides;
  const independent = rides.filter(({ actions }) => actions === 'independent');
  const shown = independent.length > 0 ? independent : rides;
  const each = shown.map(
    (ride, index) => `${advice(ride)} for each ${index < shown.length - 1 ? ride.name : mountWords(ride)}`,
  );
  const grid: Grid = {
    head: ['mount', 'XP to add', 'the book'],
    rows: rides.map((ride) => [`${ride.name}, ${ACTIONS[ride.actions]}`, writeWorth(ride.worth), fixed(ride.book)]),
  };
  return { level, sentence: `At level ${level}, add ${listed(each)}.`, grid };
}

function worthChart(rides: readonly Ride[], measure: 'worth' | 'byCost', title: string, caption?: string): Chart {
  const panels = groupsOf(rides, ({ name }) => name).map((same) => ({
    title: `${same[0].name}, of level ${same[0].mountLevel}`,
    points: same.flatMap((ride) => {
      const [at, worth] = [ride.level, ride[measure]];
      const own = worth ? [{ series: ACTIONS[ride.actions], at, estimate: inMonsters(worth, ride) }] : [];
      const charge = { series: BOOK, at, estimate: exactly(ride.book / ride.standardXp, 0) };
      return ride.actions === 'independent' ? [...own, charge] : own;
    }),
  }));
  return {
    kind: 'chart',
    title,
    caption,
    atLabel: 'party level',
    valueLabel: "standard monsters of the party's level",
    unit: 'plain',
    ...(rides.some(({ actions }) => actions === 'independent') && { reference: BOOK }),
    panels,
  };
}

/** A row for each party level. The book never charges for shared actions, so those have no column for it. */
function worthTable(rides: readonly Ride[], measure: 'worth' | 'byCost', title: string, caption?: string): Table {
  const columns = groupsOf(rides, mountWords).flatMap((line) => {
    const [{ name, actions }] = line;
    const column = (head: string, entry: (ride: Ride) => string | Written) => ({ head, line, entry });
    const worth = column(`${name}, ${actions}`, (ride) => writeWorth(ride[measure]));
    return actions === 'shared' ? [worth] : [worth, column('book', ({ book }) => fixed(book))];
  });
  return {
    kind: 'table',
    title,
    caption,
    isHeadline: true,
    head: ['level', ...columns.map(({ head }) => head)],
    rows: ascending(rides.map(({ level }) => level)).map((level) => [
      String(level),
      ...columns.map(({ line, entry }) => line.filter((ride) => ride.level === level).map(entry)[0] ?? MISSING),
    ]),
  };
}
