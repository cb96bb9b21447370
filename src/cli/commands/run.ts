import { createRequire } from 'node:module';
import { InvalidArgumentError } from 'commander';
import { refuse } from '../../scenario/problem.js';
import { runnerFor } from '../../study/runners.js';
import type { Slot } from '../../study/shards/slot.js';
import { MOST_SHARDS } from '../../study/shards/slot.js';
import { shareRates } from '../../study/statistics/moments.js';
import { studyTask } from '../../study/task.js';
import type { RunOptions } from '../../study/workbench/options.js';
import { interruptSignal } from '../interrupt.js';
import { loadAll } from '../options.js';
import { deliver, withHeadStart } from '../output/deliver.js';
import { folderFor, type OutputOptions, prepareFolder, shardName } from '../output/folder.js';
import { keepPartial } from '../output/partial.js';
import { withProgress } from '../output/progress.js';
import { warnOfReplacing } from '../output/replacing.js';
import { commandLine, replayCommandOf } from '../output/reproduce.js';

interface RunFlags extends RunOptions, OutputOptions {
  readonly shard?: Slot;
}

const MANY_CELLS = 2000;

/** Checking a large sweep makes much garbage, its results are held to the end, and V8 would let its heap grow to several times their size. */
function saveMemory(cells: number): void {
  if (cells < MANY_CELLS) return;
  shareRates();
  // It takes too long to load for every start.
  const v8: typeof import('node:v8') = createRequire(import.meta.url)('node:v8');
  v8.setFlagsFromString('--heap-growing-percent=30');
}

export async function runCommand(paths: string[], options: RunFlags): Promise<void> {
  const { shard } = options;
  if (shard && options.precision !== undefined)
    refuse({ file: '--shard' }, 'needs a fixed number of runs; give --runs in place of --precision');
  if (shard && options.styles) refuse({ file: '--shard' }, 'cannot be used with --styles');
  const loaded = loadAll(paths, options, saveMemory).map(({ file, plan }) => studyTask(file, plan, options));
  const folder = folderFor(options);
  const files = loaded.map(({ file }) => file);
  const plans = loaded.map(({ plan }) => plan);
  const runner = runnerFor(plans, options.workers, loaded[0].load, interruptSignal());
  try {
    if (folder !== null) prepareFolder(folder, files, shard && ((file) => [shardName(file, shard)]));
    if (folder !== null && !shard) warnOfReplacing(folder, files, 'run');
    for (const { file, plan, play } of loaded) {
      if (shard) {
        await (await import('./on-demand.js')).runShard({ file, plan }, shard, runner, folder, options);
        continue;
      }
      const running = withProgress(plan.name, (onProgress) => play(runner, onProgress));
      const study = await withHeadStart(plan, options, running).catch((error: unknown) =>
        keepPartial(error, file, options),
      );
      const commands = { whole: commandLine('run', file, options), replay: replayCommandOf(file, options) };
      await deliver(file, study, commands, options, file === files[0]);
    }
  } finally {
    await runner.close();
  }
}

export function shardOption(text: string): Slot {
  const [shard, of] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (!(shard >= 1 && shard <= of && of <= MOST_SHARDS))
    throw new InvalidArgumentError(`It must be I/N, such as 2/4, with I from 1 to N and N at most ${MOST_SHARDS}.`);
  return { shard, of };
}
