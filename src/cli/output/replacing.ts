import { join } from 'node:path';
import { oneLine } from '../../report/text.js';
import type { ScenarioFile } from '../../scenario/load/files.js';
import { reportNames, shownPath, textOf } from './folder.js';

/** A page gives the command that made it. */
const MAKER = /<pre><code>perilous (run|compare|tune|weights) /;

/** A command refreshes its own report unasked. That it will replace another command's is said while it can be stopped. */
export function warnOfReplacing(folder: string, files: readonly ScenarioFile[], verb: string): void {
  for (const file of files) {
    const [, , page] = reportNames(file);
    const maker = MAKER.exec(textOf(join(folder, page)))?.[1] ?? verb;
    if (maker === verb) continue;
    const report = `${shownPath(folder, page)}, a report from "perilous ${maker}", with its CSV and JSON`;
    console.error(oneLine(`This replaces ${report}. To keep both, give each command its own --out.`));
  }
}
