import { readFileSync } from 'node:fs';
import { refuse } from '../scenario/problem.js';

/** The JSON documents in a file: one in any layout, or one on each line. */
export function readDocuments(file: string): unknown[] {
  const text = readText(file).trim();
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

function readText(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    return refuse({ file }, `cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}
