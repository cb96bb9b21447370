import { isMap } from '../data.js';
import type { InputRecorder, OpenInput } from '../inputs.js';
import type { Override } from '../overrides.js';
import { keysOf, type Part } from '../parts.js';
import type { Locator } from '../problem.js';
import type { Source } from '../source.js';
import { Library, mapOver } from './library.js';

/** A part with its included map in place, so that paths can reach into that too. */
export interface SuppliedPart extends Part {
  readonly library: Library;
}

export function supplyParts(
  parts: readonly Part[],
  source: Source,
  sets: readonly Override[],
  open: OpenInput,
  recorder: InputRecorder,
): { parts: SuppliedPart[]; notes: string[] } {
  const libraries = new Map<string, Library>();
  const mapped = new Set<Library>();
  const supplied = parts.map((part): SuppliedPart => {
    // A file that a flag names is found from the working folder.
    const isFlag = sets.some(
      ({ path }) => path[0] === 'include' || (path[0] === 'parts' && path[1] === part.name && path[2] === 'include'),
    );
    const key = JSON.stringify([isFlag, part.frame.include]);
    const library =
      libraries.get(key) ??
      new Library(part.frame.include, isFlag ? null : source, part.locate, open, (file, name) =>
        recorder.use(file, name),
      );
    libraries.set(key, library);
    const own = part.data.map ?? {};
    if (!library.map || !isMap(own) || part.dropped.includes('map') || !keysOf(part.frame.kind).includes('map'))
      return { ...part, library };
    mapped.add(library);
    const map = mapOver(library.map, own, (path, row) => part.locate(['map', ...path], row));
    const locate: Locator = (path, row) =>
      path[0] === 'map' ? map.locate(path.slice(1), row) : part.locate(path, row);
    return { ...part, library, locate, data: { ...part.data, map: map.written } };
  });
  const notes = [...libraries.values()].flatMap((library) => [
    ...library.notes(),
    ...(library.map && !mapped.has(library) ? ['The included map does nothing: no part takes a "map".'] : []),
  ]);
  return { parts: supplied, notes };
}
