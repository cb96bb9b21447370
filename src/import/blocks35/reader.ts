import { refuseManyBlocks } from '../limits.js';
import type { ReadCreature, Reader, Reading } from '../reader.js';
import { creatureOf } from './creature.js';
import { findColumns } from './layout/find.js';
import { Unreadable } from './text/text.js';

export const BLOCKS_35: Reader = { format: '3.5e stat blocks', recognises, read };

/** A roster may have a column of hit dice too, so only a text with a block in it counts. */
function recognises(text: string): boolean {
  if (!/flat-? ?footed|Fort(itude)?\W{1,8}\d+\W{1,8}Ref/i.test(text)) return false;
  const { found, skipped } = findColumns(text);
  return found.length + skipped.length > 0;
}

function read(text: string, file: string): Reading {
  const { found, skipped } = findColumns(text);
  refuseManyBlocks(file, found.length);
  const creatures: ReadCreature[] = [];
  for (const one of found) {
    try {
      creatures.push(creatureOf(one, found));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      skipped.push({ name: one.column.name, reason: error.message, line: one.line });
    }
  }
  return { creatures, skipped };
}
