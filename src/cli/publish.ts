import { csvOf } from '../report/csv.js';
import { summaryOf } from '../report/terminal.js';
import type { ScenarioFile } from '../scenario/files.js';
import type { Study } from '../study/study.js';
import { writeWhole } from './output-folder.js';

/** Writes one study's reports, and returns its summary. */
export function publish(folder: string, { stem }: ScenarioFile, { result }: Study): string {
  writeWhole(folder, `${stem}.csv`, csvOf(result));
  writeWhole(folder, `${stem}.json`, `${JSON.stringify(result)}\n`);
  return summaryOf(result, [], [`${stem}.csv`, `${stem}.json`]);
}
