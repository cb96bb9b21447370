import { type Imported, importTexts } from '../../import/import.js';
import { IMPORT_LIMITS } from '../../import/limits.js';
import type { Data } from '../../scenario/data.js';
import { refuse } from '../../scenario/problem.js';
import { decode } from '../../scenario/text.js';

export function readPasted(text: string): Imported {
  return importTexts([{ file: 'The text', text }]);
}

export async function readMapFile(source: File): Promise<{ map: Data; notes: readonly string[] }> {
  const file = source.name;
  if (source.size > IMPORT_LIMITS.fileBytes) refuse({ file }, `is over the limit of ${IMPORT_LIMITS.fileBytes} bytes`);
  const text = decode(file, new Uint8Array(await source.arrayBuffer()));
  const { map, notes, skipped } = importTexts([{ file, text }]);
  return map ? { map, notes } : refuse({ file }, skipped[0]?.reason ?? 'holds no map');
}
