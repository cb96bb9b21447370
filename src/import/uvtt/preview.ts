import { wallKey, withWalls } from '../../engine/grid/walls-text.js';
import { symbolRows } from '../../scenario/compile/map/map.js';
import { compileWalls } from '../../scenario/compile/map/walls.js';
import type { Data } from '../../scenario/data.js';
import { map } from '../../scenario/schema/map.js';
import { parseWith } from '../../scenario/schema/parse.js';

/** A scenario's `map` as lines of text, with its squares numbered as `at` and `paint` count them. */
export function previewOf(written: Data): string[] {
  const spec = parseWith(map, written, ['map']);
  const rows = symbolRows(spec);
  const [width, height] = [rows[0].length, rows.length];
  const walls = compileWalls(spec, width, height) ?? {
    sides: [],
    doors: [],
    arms: new Uint8Array(),
    stride: width + 1,
  };
  const margin = String(height - 1).length;
  const ruler = [...String(width - 1)].map((_, digit, { length }) => {
    const marks = rows[0].map((__, x) =>
      digit === length - 1 || x % 10 === 0 ? String(x).padStart(length)[digit] : ' ',
    );
    return `${' '.repeat(margin)}  ${marks.join(' ')}`;
  });
  const picture = withWalls(rows, walls)
    .map((line, index) => `${(index % 2 === 1 ? String(index >> 1) : '').padStart(margin)} ${line}`)
    .filter((_, index) => walls.sides.length > 0 || index % 2 === 1);
  const doors = Object.entries(spec.doors).map(([name, { from, to, open, locked }]) => {
    return `${name}: ${open || spec.open_doors ? 'open' : locked ? 'locked' : 'closed'}, from [${from.join(', ')}] to [${to.join(', ')}]`;
  });
  const title = `${width} by ${height} squares${walls.sides.length > 0 ? `:  ${wallKey(walls)}` : ''}`;
  return [title, ...ruler, ...picture, ...doors].map((line) => line.trimEnd());
}
