import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

/** The cores that this process may keep busy. Node 20 counts the machine's, and overlooks a container's quota. */
export function usableCores(cgroups = '/sys/fs/cgroup'): number {
  const read = (name: string): string => {
    try {
      return readFileSync(join(cgroups, name), 'utf8').trim();
    } catch {
      return '';
    }
  };
  const limit = read('cpu.max') || `${read('cpu/cpu.cfs_quota_us')} ${read('cpu/cpu.cfs_period_us')}`;
  const [quota, period] = limit.split(' ').map(Number);
  return Math.min(availableParallelism(), quota > 0 && period > 0 ? Math.ceil(quota / period) : Infinity);
}
