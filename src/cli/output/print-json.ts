import type { Result } from '../../study/result.js';

/** Few enough that their text dies young. */
const CELLS_AT_ONCE = 10;
/** No string can hold this, since its quotes would be escaped. */
const OPENING = '"cells":[';

/** Prints a result as one line of JSON, a few cells at a time, so that the text of a large sweep is never held whole. */
export async function printJson(result: Result): Promise<void> {
  const { cells } = result;
  const frame = JSON.stringify({ ...result, cells: [] });
  const gap = frame.indexOf(OPENING) + OPENING.length;
  process.stdout.write(frame.slice(0, gap));
  for (let start = 0; start < cells.length; start += CELLS_AT_ONCE) {
    const some = JSON.stringify(cells.slice(start, start + CELLS_AT_ONCE)).slice(1, -1);
    // What a pipe cannot take yet would wait in memory.
    await new Promise((written) => process.stdout.write(start === 0 ? some : `,${some}`, written));
  }
  process.stdout.write(`${frame.slice(gap)}\n`);
}
