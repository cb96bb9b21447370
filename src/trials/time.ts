import { MINUTES_PER_DAY, MINUTES_PER_HOUR } from './metrics.js';

export enum Rounds {
  PerMinute = 10,
  /** Whoever is still worsening after this many goes on among the longer saves. */
  Urgent = 100,
  PerHour = 600,
  PerDay = 14_400,
  /** House rules can make a state endless; a trial is called unresolved after a year, or this many saves. */
  Limit = 365 * 14_400,
  MostSaves = 10_000,
  Never = 0x3fffffff,
}

export function inMinutes(rounds: number): number {
  return ((Math.min(rounds, Rounds.Limit) + Rounds.PerMinute / 2) / Rounds.PerMinute) | 0;
}

export function describeTime(rounds: number): string {
  const minutes = Math.floor(rounds / Rounds.PerMinute);
  const parts: [number, string][] = [
    [Math.floor(minutes / MINUTES_PER_DAY), 'day'],
    [Math.floor(minutes / MINUTES_PER_HOUR) % 24, 'hour'],
    [Math.floor(minutes % MINUTES_PER_HOUR), 'minute'],
    [rounds % Rounds.PerMinute, 'round'],
  ];
  return parts
    .filter(([count]) => count > 0)
    .map(([count, unit]) => `${count} ${unit}${count === 1 ? '' : 's'}`)
    .join(', ');
}
