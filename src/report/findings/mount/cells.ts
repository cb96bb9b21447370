import type { Estimate } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import { fixed, scaled } from '../../numbers.js';
import { spaced } from '../../words.js';
import type { OutcomeOf } from '../cases.js';

export type MountOutcome = OutcomeOf<'mount'>;

/** One mount in one kind of fight. Worths and charges are in XP. */
export interface Ride {
  readonly level: number;
  readonly name: string;
  readonly mountLevel: number;
  readonly actions: 'independent' | 'shared';
  readonly worth: Estimate;
  readonly byCost: Estimate | null;
  readonly book: number;
  readonly standardXp: number;
}

export function inMonsters(worth: Estimate, { standardXp }: Pick<Ride, 'standardXp'>): Estimate {
  return scaled(worth, 1 / standardXp);
}

/** Nothing for a control, or where the ladder found no worth. */
export function rideOf({ cell: { metrics }, facts: { mount, partyLevel, standardXp } }: MountOutcome): Ride[] {
  if (mount === null || !metrics.xp_worth) return [];
  return [
    {
      level: partyLevel,
      name: spaced(mount.name),
      mountLevel: mount.level,
      actions: mount.shared ? 'shared' : 'independent',
      worth: metrics.xp_worth,
      byCost: metrics.xp_worth_by_cost,
      book: metrics.xp_book?.value ?? 0,
      standardXp,
    },
  ];
}

/** "warhorse that acts on its own". */
export function mountWords({ name, actions }: Ride): string {
  return `${name} that ${actions === 'shared' ? "shares its rider's actions" : 'acts on its own'}`;
}

/** To the two digits that a DM would use. */
export function xpWords(xp: number): string {
  return `${fixed(Number(Math.abs(xp).toPrecision(2)))} XP`;
}

/** What the book does. */
export function verdictOn({ worth, book }: Ride): string {
  const side = sideOf(worth, book);
  if (side === 0) return 'is within noise';
  if (side > 0) return 'undercharges';
  return book > 0 ? 'overcharges' : 'ignores a net burden';
}
