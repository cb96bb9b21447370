import { runnerFor } from '../study/runners.js';
import { runStudy } from '../study/study.js';
import { loadAll, type SharedOptions } from './options.js';
import { ProgressBar } from './progress.js';

interface RunOptions extends SharedOptions {
  readonly workers?: number;
  readonly out?: string;
}

export async function runCommand(paths: string[], options: RunOptions): Promise<void> {
  const loaded = loadAll(paths, options);
  const runner = runnerFor(
    loaded.map(({ plan }) => plan),
    options.workers,
  );
  try {
    for (const { plan } of loaded) {
      const bar = new ProgressBar(plan.name);
      const study = await runStudy(plan, runner, (share) => bar.show(share)).finally(() => bar.clear());
      console.log(JSON.stringify(study.result));
    }
  } finally {
    await runner.close();
  }
}
