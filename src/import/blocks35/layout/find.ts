import type { Skipped } from '../../reader.js';
import type { Block, Column } from './block.js';
import { dragonsAt } from './dragons.js';
import { inlineBlockAt } from './inline.js';
import { laterBlockAt } from './later-layout.js';
import { linesOf } from './lines.js';
import { Entry } from './prose.js';
import { strayRow, tableAt, titleAbove } from './tables.js';

export interface Found {
  readonly column: Column;
  readonly entry: Entry;
  readonly line: number;
}

/** Every creature in a text, with the text around it, and every block that cannot be read. */
export function findColumns(text: string): { found: Found[]; skipped: Skipped[] } {
  const lines = linesOf(text);
  const runs: Block[][] = [];
  const skipped: Skipped[] = [];
  for (let at = 0, floor = 0; at < lines.length; at++) {
    const line = lines[at].number;
    const block =
      inlineBlockAt(lines, at) ??
      tableAt(lines, at, floor) ??
      laterBlockAt(lines, at, floor) ??
      dragonsAt(lines, at, floor);
    if (block === undefined) {
      const reason = strayRow(lines[at]);
      if (reason) skipped.push({ name: titleAbove(lines, at), reason, line });
      continue;
    }
    for (const one of block.skipped) skipped.push({ ...one, line });
    if (block.start === floor && runs.length > 0) runs[runs.length - 1].push(block);
    else runs.push([block]);
    floor = block.end;
    at = block.end - 1;
  }
  const found = runs.flatMap((blocks, index) => {
    const entry = new Entry(lines, blocks, runs[index + 1]?.[0].start ?? lines.length);
    return blocks.flatMap(({ columns, start }) =>
      columns.map((column) => ({ column, entry, line: lines[start].number })),
    );
  });
  return { found, skipped };
}
