import { whole } from '../../engine/rulebook/setting.js';
import { type Data, isMap, own, valueAt, without } from '../../scenario/data.js';

export type Path = readonly string[];

/** Every control is one of these: the scenario before, to the scenario after. */
export type Edit = (scenario: Data) => Data;

/** One edit after another. */
export function inTurn(...edits: readonly Edit[]): Edit {
  return (scenario) => edits.reduce((data, edit) => edit(data), scenario);
}

export function mapAt(data: unknown, path: Path): Data {
  const value = valueAt(data, path);
  return isMap(value) ? value : {};
}

const anyWhole = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Reads "+2" as the engine does. */
export function numberAt(data: unknown, path: Path): number | undefined {
  const value = valueAt(data, path);
  return value === undefined ? undefined : anyWhole.safeParse(value).data;
}

/** A copy with one value set, or with its key removed if the value is undefined. */
export function withValue(data: Data, [key, ...rest]: Path, value: unknown): Data {
  if (rest.length === 0) return value === undefined ? without(data, key) : { ...data, [key]: value };
  if (value === undefined && own(data, key) === undefined) return data;
  return { ...data, [key]: withValue(mapAt(data, [key]), rest, value) };
}

/** As `withValue`, but the maps below `root` that it leaves empty go too. */
export function withOption(data: Data, root: Path, path: Path, value: unknown): Data {
  let result = withValue(data, [...root, ...path], value);
  for (let depth = path.length - 1; depth > 0; depth--) {
    const above = [...root, ...path.slice(0, depth)];
    if (Object.keys(mapAt(result, above)).length === 0) result = withValue(result, above, undefined);
  }
  return result;
}

export const CASE_KEYS: readonly string[] = ['sweep', 'variants', 'parts'];

/** Whether the file holds more than the one fight that the controls show. */
export function hasCases(scenario: Data): boolean {
  return CASE_KEYS.some((key) => own(scenario, key) !== undefined);
}
