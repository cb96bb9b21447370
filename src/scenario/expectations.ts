import { METRICS } from '../sim/metrics.js';
import type { Part } from './parts.js';
import { fault, located, suggest } from './problem.js';
import type { Kind } from './schema/scenario.js';

const MOUNT_METRICS = ['xp_worth', 'xp_book', 'cost_on_foot'];

export function metricNames(kind: Kind): string[] {
  return kind === 'mount' ? [...MOUNT_METRICS, ...metricNames('encounter')] : METRICS[kind].map(({ name }) => name);
}

/** A band that several parts inherit need only suit one of them. */
export function checkExpectations(parts: readonly Part[]): void {
  for (const { frame, data, locate } of parts) {
    const heirs = parts.filter((other) => other.data.expect === data.expect);
    const known = [...new Set(heirs.flatMap((heir) => metricNames(heir.frame.kind)))];
    located(locate, '', () => {
      for (const [metric, { min, max }] of Object.entries(frame.expect)) {
        const at = ['expect', metric];
        if (!known.includes(metric)) fault(at, `is not a metric of "kind: ${frame.kind}"${suggest(metric, known)}`);
        if (min !== undefined && max !== undefined && min > max)
          fault(at, `has a min of ${min}, above its max of ${max}`);
      }
    });
  }
}
