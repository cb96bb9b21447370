import { ascending, distinct, ends, groupsOf, highest, lowest } from '../collections.js';
import { exact, signed } from '../numbers.js';
import { counted, levelsNamed, listed, span } from '../words.js';
import { minus } from './arithmetic.js';
import { type Ride, VERDICTS, type Verdict, verdictOn } from './mount-cells.js';
import { amount, change, hundredths, sidesTally, tally } from './phrases.js';

const gapText = (gap: number): string => signed(String(gap));

/** `levelsBelow` is how far below the party a mount is still charged for, or null where the rules never charge. */
export function mountFindings(rides: readonly Ride[], levelsBelow: number | null): string[] {
  const independent = rides.filter(({ actions }) => actions === 'independent');
  const isCovered = ({ gap }: Ride): boolean => levelsBelow !== null && gap >= -levelsBelow;
  const cutoff = counted(levelsBelow ?? 0, 'level');
  return [
    ...chargeFinding(`An independent mount no more than ${cutoff} below the party`, independent.filter(isCovered)),
    ...chargeFinding(
      levelsBelow === null ? 'An independent mount' : `An independent mount more than ${cutoff} below the party`,
      independent.filter((ride) => !isCovered(ride)),
    ),
    ...chargeFinding(
      "A mount that shares its rider's actions",
      rides.filter(({ actions }) => actions === 'shared'),
    ),
    ...groupsOf(rides, ({ actions }) => actions).flatMap(levelFinding),
    ...groundFinding(rides),
  ];
}

function chargeFinding(subject: string, rides: readonly Ride[]): string[] {
  if (rides.length === 0) return [];
  const worth =
    rides.length === 1
      ? amount(rides[0].worth)
      : span(
          rides.map((ride) => ride.worth.value),
          hundredths,
        );
  const books = rides.map(({ book }) => book);
  const charge = books.every((book) => book === 0) ? 'nothing' : span(books, exact);
  const lead = `${subject} is worth ${worth} of a standard monster's XP, and the book charges ${charge}.`;
  if (rides.length === 1) return [`${lead} The book ${verdictOn(rides[0])}.`];
  const judged = (verdict: Verdict): Ride[] => rides.filter((ride) => verdictOn(ride) === verdict);
  const counts = tally(VERDICTS.map((verdict) => [verdict, judged(verdict).length]));
  const misses = [judged('overcharges'), judged('undercharges')].filter((some) => some.length > 0);
  const details = [...misses.flatMap((some) => where(some, rides)), ...widestMiss(misses.flat())];
  return [[lead, `Of ${rides.length} cases, the book ${counts}.`, ...details].join(' ')];
}

/** Names only the axes along which the misses are not everywhere. */
function where(misses: readonly Ride[], rides: readonly Ride[]): string[] {
  const isNarrow = (axis: keyof Ride): boolean =>
    distinct(misses.map((ride) => ride[axis])).length < distinct(rides.map((ride) => ride[axis])).length;
  const limits = [
    ...(isNarrow('level') ? [`at party ${levelsNamed(ascending(misses.map(({ level }) => level)))}`] : []),
    ...(isNarrow('gap') ? [`at a level gap of ${listed(ascending(misses.map(({ gap }) => gap)).map(gapText))}`] : []),
    ...(isNarrow('ground') ? [misses[0].ground] : []),
  ];
  return limits.length === 0 ? [] : [`It clearly ${verdictOn(misses[0])} only ${limits.join(', ')}.`];
}

function widestMiss(misses: readonly Ride[]): string[] {
  if (misses.length === 0) return [];
  const { level, gap, ground, worth, book } = highest(misses, (ride) => Math.abs(ride.worth.value - ride.book));
  return [
    `The widest miss is a level ${level + gap} mount for a level ${level} party ${ground}: worth ${amount(worth)}, charged ${exact(book)}.`,
  ];
}

/** Follows one kind of mount, as near to the party's level as was run, from the lowest party to the highest. */
function levelFinding(rides: readonly Ride[]): string[] {
  const lines = groupsOf(rides, ({ gap, ground }) => `${gap} ${ground}`).filter((line) => line.length > 1);
  if (lines.length === 0) return [];
  const line = lowest(lines, ([{ gap }]) => Math.abs(gap));
  const [first, last] = ends(line.toSorted((one, other) => one.level - other.level));
  const shift = minus(last.worth, first.worth);
  if (shift === null) return [];
  const mount = first.gap === 0 ? "of the party's level" : `at a level gap of ${gapText(first.gap)}`;
  return [
    `With ${first.actions} actions ${first.ground}, a mount ${mount} is worth ${amount(first.worth)} at level ${first.level} ` +
      `and ${amount(last.worth)} at level ${last.level}: a change of ${change(shift, 'plain')}.`,
  ];
}

function groundFinding(rides: readonly Ride[]): string[] {
  const shifts = groupsOf(rides, ({ level, gap, actions }) => `${level} ${gap} ${actions}`).flatMap((same) => {
    const on = (ground: Ride['ground']): Ride['worth'] | undefined =>
      same.find((ride) => ride.ground === ground)?.worth;
    return minus(on('in a confined space'), on('in the open')) ?? [];
  });
  if (shifts.length === 0) return [];
  return [
    `Moving from the open to a confined space changes a mount's worth by ${span(
      shifts.map(({ value }) => value),
      (value) => signed(hundredths(value)),
    )}. ` + `Of ${counted(shifts.length, 'matched case')}, it is ${sidesTally(shifts, 'higher', 'lower')}.`,
  ];
}
