import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { LIMITS } from '../../../scenario/limits.js';
import { isRuleFile, readBytes } from '../../../scenario/load/files.js';
import { Source } from '../../../scenario/load/source.js';
import { decode } from '../../../scenario/load/text.js';
import type { Plan } from '../../../scenario/plan.js';
import { unlessRefused } from '../../../study/refusal.js';
import { isSame } from '../../../study/sameness.js';

/** Where a repository usually keeps them. */
export const RULE_FOLDERS = ['.', 'rules', 'house-rules'];

/** The YAML rule files in these folders. What cannot be read may be another program's, and is passed over. */
export function ruleFilesIn(folders: readonly string[]): string[] {
  const files = folders
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) => readdirSync(folder).map((name) => (/^[^.].*\.ya?ml$/i.test(name) ? join(folder, name) : '')));
  return [...new Set(files)]
    .filter((file) => file !== '' && unlessRefused(() => isRuleFile(file)))
    .map((file) => file.split(sep).join('/'))
    .sort();
}

/** Those that no plan reads, and that could therefore change unseen. */
export function unusedRuleFiles(folders: readonly string[], plans: readonly Plan[]): string[] {
  const used = plans.flatMap(({ inputs }) => inputs.documents);
  return ruleFilesIn(folders).filter((file) =>
    unlessRefused(() => {
      const { data } = new Source(file, decode(file, readBytes(file, LIMITS.fileBytes)));
      return !used.some((document) => isSame(document, data));
    }),
  );
}
