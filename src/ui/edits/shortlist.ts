import type { Estimate } from '../../study/result.js';

/** A change must close this much of the gap to be worth a DM's reading. */
const LEAST_SHARE = 0.25;

export function reaches({ low, high }: Estimate, target: number): boolean {
  return (low ?? 0) <= target && target <= (high ?? 1);
}

/** A change that is safer than asked still answers a fight that is too deadly. One far deadlier than asked answers nothing. */
export function isWorthListing(risk: Estimate, now: Estimate, target: number): boolean {
  if (reaches(now, target)) return false;
  if (reaches(risk, target)) return true;
  const closed = (risk.value - now.value) / (target - now.value);
  if (closed < LEAST_SHARE || reaches(risk, now.value)) return false;
  return now.value > target || risk.value / target < target / Math.max(now.value, 0.5 / now.n);
}

export function bestFirst<Found extends { readonly risk: Estimate }>(found: readonly Found[], target: number): Found[] {
  const miss = ({ risk }: Found): number => Number(!reaches(risk, target)) + Math.abs(risk.value - target);
  return found.toSorted((one, other) => miss(one) - miss(other));
}

export function standingOf(risk: Estimate, now: Estimate, target: number): string {
  if (reaches(risk, target)) return 'On target';
  if (risk.value > target === now.value > target) return 'As near as it gets';
  return risk.value < target ? 'Safer than you asked' : 'Deadlier than you asked';
}
