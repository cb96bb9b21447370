import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../scenario/limits.js';
import { refuseVastJson } from '../scenario/load/bulk.js';
import { readable } from '../scenario/load/files.js';
import { refuse } from '../scenario/problem.js';

/** The JSON documents in a file: one in any layout, or one on each line. */
export function readDocuments(file: string): unknown[] {
  const text = readText(file).trim();
  refuseVastJson(file, text);
  try {
    return [JSON.parse(text)];
  } catch (error) {
    try {
      return text.split(/\s*\n/).map((line): unknown => JSON.parse(line));
    } catch {
      return refuse({ file }, `is not JSON (${(error as Error).message})`);
    }
  }
}

/** The file may be a pipe. */
function readText(file: string): string {
  const { size } = readable(file, () => statSync(file));
  if (size > LIMITS.storedBytes) refuse({ file }, `is ${size} bytes, over the limit of ${LIMITS.storedBytes}`);
  return readable(file, () => readFileSync(file, 'utf8'));
}
