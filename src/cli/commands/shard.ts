import { isAbsolute, join } from 'node:path';
import { printable } from '../../report/text.js';
import type { Runner } from '../../runner/runner.js';
import type { Inputs } from '../../scenario/load/inputs.js';
import type { Assignments } from '../../scenario/load/overrides.js';
import { fingerprintOf } from '../../study/fingerprint.js';
import { playShares } from '../../study/shards/play.js';
import type { Shard } from '../../study/shards/shard.js';
import type { Slot } from '../../study/shards/slot.js';
import { VERSION } from '../../study/version.js';
import type { Loaded, SharedOptions } from '../options.js';
import { shardName } from '../output/folder.js';
import { withProgress } from '../output/progress.js';
import { reproducingCommand } from '../output/reproduce.js';
import { writeResults } from '../output/write.js';

/** Plays one shard of one scenario, and writes or prints it. */
export async function runShard(
  { file, plan }: Loaded,
  slot: Slot,
  runner: Runner,
  folder: string | null,
  options: SharedOptions,
): Promise<void> {
  const shares = await withProgress(plan.name, (onProgress) => playShares(plan, slot, runner, onProgress));
  const command = reproducingCommand(file, options);
  const shard: Shard = {
    format: 1,
    ...slot,
    engine: VERSION,
    fingerprint: fingerprintOf(plan),
    stem: file.stem,
    command,
    ...portable(plan.inputs, options),
    shares,
  };
  const [name, text] = [shardName(file, slot), JSON.stringify(shard)];
  if (folder !== null) writeResults([join(folder, name), `${text}\n`]);
  console.log(options.json ? text : printable(`${plan.name}: wrote ${name}, shard ${slot.shard} of ${slot.of}`));
}

/** A flag may name a rule file by an absolute path, which differs from one machine to the next. */
function portable(inputs: Inputs, { runs, seed, set = [] }: Assignments): Pick<Shard, 'flags' | 'inputs'> {
  const local = inputs.links.filter(({ from, name }) => from === null && isAbsolute(name));
  const longestFirst = local.toSorted((one, other) => other.name.length - one.name.length);
  const renamed = (text: string): string =>
    longestFirst.reduce((sofar, { name, to }) => sofar.replaceAll(name, `document-${to}`), text);
  const links = inputs.links.map((link) => (local.includes(link) ? { ...link, name: renamed(link.name) } : link));
  return { flags: { runs, seed, set: set.map(renamed) }, inputs: { ...inputs, links } };
}
