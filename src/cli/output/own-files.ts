import { lstatSync, readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { own } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { refuse } from '../../scenario/problem.js';
import { SUITE_HEADER } from '../../study/suite/suite.js';

/** Only our documents have one of these keys beside `format`. */
const RESULT_KEYS = ['cells', 'weights', 'curve', 'shares', 'ratings'];

/** How each sort of file that Perilous writes is known again, in this release and the first. */
const SIGNS: Readonly<Record<string, (text: string) => boolean>> = {
  '.html': (text) => /<meta name="perilous-digest" |<title>Perilous: findings<\/title>/.test(text),
  '.csv': (text) => /^\uFEFF?(part,(.*,)?variant,runs,|style,(stage|rank),|creature,printed,level,)/.test(text),
  '.yaml': (text) => text.startsWith(SUITE_HEADER),
  '.json': isResult,
  '.md': (text) => text.startsWith('## Balance check\n'),
  '.xml': (text) => /<testsuites name="perilous/.test(text),
};

function isResult(text: string): boolean {
  // A verdict has a line for each scenario.
  return [text, text.slice(0, text.indexOf('\n'))].some((document) => {
    try {
      const data: unknown = JSON.parse(document);
      return own(data, 'format') !== undefined && RESULT_KEYS.some((key) => own(data, key) !== undefined);
    } catch {
      return false;
    }
  });
}

/** Refuses a path that holds anything but an empty file, or one that Perilous wrote. */
export function requireReplaceable(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false }) === undefined) return;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse({ file: path }, 'is in the way of a report, and is not an ordinary file');
  if (stats.size === 0 || (stats.size <= LIMITS.storedBytes && isOurs(path))) return;
  refuse(
    { file: path },
    'was not written by Perilous, and a report would overwrite it; choose another folder with --out',
  );
}

function isOurs(path: string): boolean {
  try {
    return SIGNS[extname(path)](readFileSync(path, 'utf8'));
  } catch (error) {
    // A file that another program holds cannot be replaced either, and what was to go there gets another name.
    return (error as NodeJS.ErrnoException).code === 'EBUSY';
  }
}
