import type { Rating } from '../../study/rate/rating.js';
import { exact, fixed, type Written } from '../numbers.js';

/** "5.3 (5.1 to 5.6)", or "above 30". */
export function levelWritten({ level: { value, low, high }, beyond }: Rating): Written {
  if (beyond) return { value: `${beyond} ${exact(value)}`, interval: '' };
  const bound = (one: number | null, word: string): string => (one === null ? word : fixed(one, 1));
  return {
    value: fixed(value, 1),
    interval: low === high && low !== null ? '' : `${bound(low, 'less')} to ${bound(high, 'more')}`,
  };
}

export function stockWords({ rank, role }: Rating): string {
  return `stock ${rank === 'standard' ? '' : `${rank} `}${role}`;
}
