import { isMap, valueAt } from '../data.js';
import type { InputRecorder, OpenInput } from '../load/inputs.js';
import { type Override, startsWith, withOverride } from '../load/overrides.js';
import { keysOf, type Part } from '../load/parts.js';
import type { Source } from '../load/source.js';
import { type IncludedMap, Library, mapOver } from './library.js';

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
    const { map } = library;
    const sites = map ? mapSites(part) : [];
    if (sites.length > 0) mapped.add(library);
    return { ...sites.reduce((sofar, at) => (map ? withMap(sofar, at, map) : sofar), part), library };
  });
  const notes = [...libraries.values()].flatMap((library) => [
    ...library.notes(),
    ...(library.map && !mapped.has(library) ? ['The included map does nothing: no part or step takes a "map".'] : []),
  ]);
  return { parts: supplied, notes };
}

/** Where an included map goes: in a part that takes one, and in each step of a day whose `map` has no grid. */
function mapSites({ data, dropped, frame }: Part): string[][] {
  if (keysOf(frame.kind).includes('map')) return isMap(data.map ?? {}) && !dropped.includes('map') ? [['map']] : [];
  const steps = Object.keys(isMap(data.steps) ? data.steps : {}).map((name) => ['steps', name, 'map']);
  return steps.filter((at) => isMap(valueAt(data, at)) && valueAt(data, [...at, 'grid']) === undefined);
}

function withMap(part: Part, at: readonly string[], included: IncludedMap): Part {
  const own = valueAt(part.data, at);
  const { written, locate } = mapOver(included, isMap(own) ? own : {}, (path, row) =>
    part.locate([...at, ...path], row),
  );
  return {
    ...part,
    data: withOverride(part.data, { path: at, value: written, locate }),
    locate: (path, row) => (startsWith(path, at) ? locate(path.slice(at.length), row) : part.locate(path, row)),
  };
}
