import { METRICS, MOUNT_METRICS } from '../trials/metrics.js';
import type { Part } from './load/parts.js';
import { fault, located, suggest } from './problem.js';
import type { Kind } from './schema/scenario.js';

export function metricNames(kind: Kind): string[] {
  return (kind === 'mount' ? [...MOUNT_METRICS, ...METRICS.encounter] : METRICS[kind]).map(({ name }) => name);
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
