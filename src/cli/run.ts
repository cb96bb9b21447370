import { runnerFor } from '../study/runners.js';
import { runStudy } from '../study/study.js';
import { loadAll, type SharedOptions } from './options.js';
import { prepareFolder } from './output-folder.js';
import { ProgressBar } from './progress.js';

interface RunOptions extends SharedOptions {
  readonly workers?: number;
  readonly out?: string;
}

const DEFAULT_FOLDER = 'reports';

export async function runCommand(paths: string[], options: RunOptions): Promise<void> {
  const loaded = loadAll(paths, options);
  const folder = options.out ?? (options.json ? null : DEFAULT_FOLDER);
  const files = loaded.map(({ file }) => file);
  const plans = loaded.map(({ plan }) => plan);
  const runner = runnerFor(plans, options.workers);
  try {
    if (folder !== null) prepareFolder(folder, files);
    for (const { file, plan } of loaded) {
      const bar = new ProgressBar(plan.name);
      const study = await runStudy(plan, runner, (share) => bar.show(share)).finally(() => bar.clear());
      if (options.json) console.log(JSON.stringify(study.result));
      if (folder === null) continue;
      // The chart libraries are slow to load, and a run that only prints JSON never needs them.
      const { publish } = await import('./publish.js');
      const summary = publish(folder, file, study, options);
      if (!options.json) console.log(file === files[0] ? summary : `\n${summary}`);
    }
  } finally {
    await runner.close();
  }
}
