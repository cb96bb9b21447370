import { MINUTES_PER_DAY, MINUTES_PER_HOUR } from './metrics.js';

/** In rounds. */
export enum Time {
  Minute = 10,
  /** Whoever is still worsening after this many goes on among the longer saves. */
  Urgent = 100,
  Hour = 600,
  Day = 14_400,
  /** House rules can make a state endless; a trial is called unresolved after a year. */
  Limit = 365 * 14_400,
  Never = 0x3fffffff,
}

export function inMinutes(rounds: number): number {
  return ((Math.min(rounds, Time.Limit) + Time.Minute / 2) / Time.Minute) | 0;
}

export function describeTime(rounds: number): string {
  const minutes = Math.floor(rounds / Time.Minute);
  const parts: [number, string][] = [
    [Math.floor(minutes / MINUTES_PER_DAY), 'day'],
    [Math.floor(minutes / MINUTES_PER_HOUR) % 24, 'hour'],
    [Math.floor(minutes % MINUTES_PER_HOUR), 'minute'],
    [rounds % Time.Minute, 'round'],
  ];
  return parts
    .filter(([count]) => count > 0)
    .map(([count, unit]) => `${count} ${unit}${count === 1 ? '' : 's'}`)
    .join(', ');
}
