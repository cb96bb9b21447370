import type { ScenarioFile } from '../scenario/files.js';
import { runnerFor } from '../study/runners.js';
import type { Slot } from '../study/shards/shard.js';
import { runStudy, type Study } from '../study/study.js';
import { loadAll, type SharedOptions } from './options.js';
import { prepareFolder } from './output-folder.js';
import { ProgressBar } from './progress.js';
import { reproducingCommand } from './reproduce.js';
import { runShard } from './shard.js';

export interface OutputOptions {
  readonly json?: boolean;
  readonly out?: string;
}

interface RunOptions extends SharedOptions, OutputOptions {
  readonly workers?: number;
  readonly shard?: Slot;
}

const DEFAULT_FOLDER = 'reports';

export async function runCommand(paths: string[], options: RunOptions): Promise<void> {
  const loaded = loadAll(paths, options);
  const folder = folderFor(options);
  const files = loaded.map(({ file }) => file);
  const plans = loaded.map(({ plan }) => plan);
  const runner = runnerFor(plans, options.workers);
  try {
    if (folder !== null) prepareFolder(folder, files);
    for (const { file, plan } of loaded) {
      if (options.shard) {
        await runShard({ file, plan }, options.shard, runner, folder, options);
        continue;
      }
      const bar = new ProgressBar(plan.name);
      const study = await runStudy(plan, runner, (share) => bar.show(share)).finally(() => bar.clear());
      await deliver(file, study, reproducingCommand(file, options), options, file === files[0]);
    }
  } finally {
    await runner.close();
  }
}

export function folderFor({ out, json }: OutputOptions): string | null {
  return out ?? (json ? null : DEFAULT_FOLDER);
}

/** Prints a finished study, and writes its reports if there is a folder for them. */
export async function deliver(
  file: ScenarioFile,
  study: Study,
  command: string,
  options: OutputOptions,
  isFirst: boolean,
): Promise<void> {
  if (options.json) console.log(JSON.stringify(study.result));
  const folder = folderFor(options);
  if (folder === null) return;
  // The chart libraries are slow to load, and a run that only prints JSON never needs them.
  const { publish } = await import('./publish.js');
  const summary = publish(folder, file, study, command);
  if (!options.json) console.log(isFirst ? summary : `\n${summary}`);
}
