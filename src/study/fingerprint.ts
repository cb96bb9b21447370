import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { loadedPlugins } from '../runner/plugins.js';
import type { Plan } from '../scenario/plan.js';

/** Stands for all that decides a plan's numbers, but for the engine, the seed and the number of runs. */
export function fingerprintOf({ recipe }: Plan): string {
  const hash = createHash('sha256').update(recipe);
  for (const { url } of loadedPlugins()) hash.update(readFileSync(new URL(url), 'utf8').replaceAll('\r\n', '\n'));
  return hash.digest('hex').slice(0, 32);
}
