import { basename, join } from 'node:path';
import { oneLine } from '../../report/text.js';
import type { ScenarioFile } from '../../scenario/load/files.js';
import { type PartialDocument, Unfinished } from '../../study/partial.js';
import type { Result } from '../../study/result.js';
import type { Task } from '../../study/task.js';
import { perform } from '../../study/task.js';
import { interruptSignal } from '../interrupt.js';
import { folderFor, type OutputOptions, partialNames, shownPath } from './folder.js';
import { withProgress } from './progress.js';
import { writeResults } from './write.js';

/** For a `catch`: prints and writes what an interrupted answer had finished, beside any whole report. It throws on. */
export async function keepPartial(error: unknown, file: ScenarioFile, options: OutputOptions): Promise<never> {
  if (!(error instanceof Unfinished)) throw error;
  const { document } = error;
  const json = JSON.stringify(document);
  if (options.json) console.log(json);
  const folder = folderFor(options);
  if (folder === null || (isStudy(document) && document.cells.length === 0)) throw error;

  const { csvOf, summaryOf } = await import('./writers.js');
  const [jsonName, csvName] = partialNames(file);
  const files = [[jsonName, `${json}\n`], ...(isStudy(document) ? [[csvName, csvOf(document)]] : [])];
  const written = writeResults(...files.map(([name, text]) => [join(folder, name), text] as const));
  if (options.json) throw error;
  const names = written.map((path) => shownPath(folder, basename(path)));
  const name = `${document.name} (partial)`;
  console.log(
    isStudy(document)
      ? summaryOf({ ...document, name }, [], names, true)
      : [name, document.notes[0], `Wrote ${names[0]}`].map(oneLine).join('\n'),
  );
  throw error;
}

function isStudy(document: PartialDocument): document is PartialDocument & Result {
  return 'cells' in document;
}

/** Plays under a progress bar, and keeps what is finished if it is interrupted. */
export function playTask<Output>(
  label: string,
  task: Pick<Task<Output>, 'play'>,
  file: ScenarioFile,
  options: OutputOptions & { readonly workers?: number },
): Promise<Output> {
  return withProgress(label, (onProgress) => perform(task, { ...options, onProgress }, interruptSignal())).catch(
    (error: unknown) => keepPartial(error, file, options),
  );
}
