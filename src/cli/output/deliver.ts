import type { Answer } from '../../report/section.js';
import type { ScenarioFile } from '../../scenario/load/files.js';
import type { Plan } from '../../scenario/plan.js';
import type { Study } from '../../study/study.js';
import { folderFor, type OutputOptions } from './folder.js';
import { printJson } from './print-json.js';
import type { Commands } from './publish.js';

/** While a lone fight is being run, this thread can begin on its report. */
export async function withHeadStart(plan: Plan, options: OutputOptions, running: Promise<Study>): Promise<Study> {
  const [cell, ...others] = plan.cells;
  if (folderFor(options) === null || others.length > 0 || cell.kind !== 'encounter') return running;
  let isWaiting = true;
  const ahead = import('./writers.js').then(({ sampleAhead }) => sampleAhead(cell, () => isWaiting));
  return running.finally(() => {
    isWaiting = false;
    return ahead;
  });
}

/** Prints a finished study, and writes its reports if there is a folder for them. */
export async function deliver(
  file: ScenarioFile,
  study: Study,
  commands: Commands,
  options: OutputOptions,
  isFirst: boolean,
): Promise<void> {
  if (options.json) await printJson(study.result);
  const folder = folderFor(options);
  if (folder === null) return;
  const { publish } = await import('./writers.js');
  const summary = publish(folder, file, study, commands, options.verbose === true);
  if (!options.json) console.log(isFirst ? summary : `\n${summary}`);
}

/** Prints an answer, and writes its reports if there is a folder for them. */
export async function deliverAnswer(
  file: ScenarioFile,
  result: object,
  command: string,
  options: OutputOptions,
  report: (writers: typeof import('./writers.js')) => { answer: Answer; csv: string },
): Promise<void> {
  const json = JSON.stringify(result);
  if (options.json) console.log(json);
  const folder = folderFor(options);
  if (folder === null) return;
  const writers = await import('./writers.js');
  const { answer, csv } = report(writers);
  const summary = writers.publishAnswer(
    folder,
    file,
    answer,
    { csv, json: `${json}\n` },
    command,
    options.verbose === true,
  );
  if (!options.json) console.log(summary);
}
