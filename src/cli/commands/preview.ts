import { previewOf } from '../../import/uvtt/preview.js';
import { printable } from '../../report/text.js';
import { type Data, isMap, own } from '../../scenario/data.js';
import { includedSource } from '../../scenario/include/document.js';
import { LIMITS } from '../../scenario/limits.js';
import { isScenario, loadPlan, readBytes } from '../../scenario/load/files.js';
import { decode } from '../../scenario/load/text.js';
import { located, refuse } from '../../scenario/problem.js';
import { oneScenario } from '../../study/task.js';

export function previewCommand(argument: string): void {
  const file = oneScenario(argument);
  const { path } = file;
  if (/vtt$/i.test(path)) refuse({ file: path }, 'is previewed as it is imported: perilous import FILE --out map.yaml');
  const maps = new Map<string | undefined, Data>();
  const source = includedSource(path, decode(path, readBytes(path, LIMITS.includedBytes)));
  if (isScenario(path)) {
    for (const cell of loadPlan(file, [], () => [0]).cells) {
      const { map } = cell.written(0);
      if (isMap(map)) maps.set(cell.part, map);
    }
  } else {
    const map = own(source.data, 'map');
    if (isMap(map)) maps.set(undefined, map);
  }
  if (maps.size === 0) refuse({ file: path }, 'has no map');
  for (const [part, map] of maps) {
    const lines = located(
      (at, row) => source.locate(at, row),
      '',
      () => previewOf(map),
    );
    console.log(printable([...(part === undefined ? [] : [`Part ${part}`]), ...lines].join('\n')));
  }
}
