import type { Estimate } from '../../study/result.js';
import { scaled, sideOf } from '../numbers.js';
import type { OutcomeOf } from './cases.js';

export type MountOutcome = OutcomeOf<'mount'>;

/** One mount in one kind of fight. XP is in units of a standard monster's. */
export interface Ride {
  readonly level: number;
  /** The mount's level minus the party's. */
  readonly gap: number;
  readonly actions: 'independent' | 'shared';
  readonly ground: 'in the open' | 'in a confined space';
  readonly worth: Estimate;
  readonly book: number;
}

/** What the book does. */
export const VERDICTS = ['overcharges', 'undercharges', 'ignores a net burden', 'is within noise'] as const;
export type Verdict = (typeof VERDICTS)[number];

export function worthOf({ cell, facts }: MountOutcome): Estimate | null {
  return cell.metrics.xp_worth ? scaled(cell.metrics.xp_worth, 1 / facts.standardXp) : null;
}

export function groundOf({ facts }: MountOutcome): Ride['ground'] {
  return facts.indoors ? 'in a confined space' : 'in the open';
}

/** Null for a control, or where the ladder found no worth. */
export function rideOf(outcome: MountOutcome): Ride | null {
  const { mount, partyLevel: level, standardXp } = outcome.facts;
  const worth = worthOf(outcome);
  if (mount === null || worth === null) return null;
  const book = (outcome.cell.metrics.xp_book?.value ?? 0) / standardXp;
  return {
    level,
    gap: mount.level - level,
    actions: mount.shared ? 'shared' : 'independent',
    ground: groundOf(outcome),
    worth,
    book,
  };
}

export function verdictOn({ worth, book }: Ride): Verdict {
  const side = sideOf(worth, book);
  if (side === 0) return 'is within noise';
  if (side > 0) return 'undercharges';
  return book > 0 ? 'overcharges' : 'ignores a net burden';
}
