import type { Effect } from '../../study/impact/effects.js';
import { fixed, unitOf } from '../numbers.js';

const NOUNS: Readonly<Record<string, string>> = {
  any_death: 'deaths',
  win: 'wins',
  finished: 'days finished',
  risk: 'risk',
  rounds: 'rounds',
  cost: 'resources spent',
  powers_spent: 'powers spent',
  dailies_left: 'daily powers left',
};

export function nounOf(metric: string): string {
  return NOUNS[metric] ?? metric.replaceAll('_', ' ');
}

export function percent(share: number): string {
  return `${fixed(100 * share)}%`;
}

/** "wins from 70% to 81%". */
export function moveText({ metric, before, difference }: Effect): string {
  const isPercent = unitOf(metric) === 'percent';
  const isFine = Math.abs(difference.value) < (isPercent ? 0.02 : 0.2);
  const write = (value: number): string =>
    isPercent ? `${fixed(100 * value, isFine ? 1 : 0)}%` : fixed(value, isFine ? 2 : 1);
  return `${nounOf(metric)} from ${write(before)} to ${write(before + difference.value)}`;
}
