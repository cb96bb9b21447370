import * as z from 'zod';
import { ruleSetSchema } from '../../engine/rulebook/rule-set.js';
import { type Data, isMap, own, without } from '../data.js';
import { LIMITS } from '../limits.js';
import { fault, type Locator, located, refuse, suggest } from '../problem.js';
import { parseWith } from '../schema/parse.js';
import { frameShape, KINDS, type Kind, SCENARIO_SCHEMAS } from '../schema/scenario.js';
import { named } from '../schema/values.js';
import { locatorWith, type Override, withOverride } from './overrides.js';
import type { Source } from './source.js';

const frameSchema = z.object(frameShape);
const partsSchema = named(z.record(z.string(), z.unknown()), LIMITS.parts).optional();

export type Frame = z.output<typeof frameSchema>;
const FRAME_KEYS: readonly string[] = Object.keys(frameShape);

/** A file with no parts is one part with no name. */
export interface Part {
  readonly name: string | undefined;
  readonly frame: Frame;
  /** Its own keys over the file's, before any flag. */
  readonly data: Data;
  /** The keys that it drops with `null`. */
  readonly dropped: readonly string[];
  readonly locate: Locator;
}

/** `--set` paths that change how a file is run apply here, before anything is swept. */
export function isFramePath(path: readonly string[]): boolean {
  return path[0] === 'parts' || (path[0] !== 'rules' && FRAME_KEYS.includes(path[0]));
}

const KEYS = new Map(KINDS.map((kind) => [kind, Object.keys(SCENARIO_SCHEMAS[kind].shape)]));

export function keysOf(kind: Kind): readonly string[] {
  return KEYS.get(kind) ?? [];
}

export function readParts(source: Source, sets: readonly Override[]): { whole: Frame; parts: Part[]; notes: string[] } {
  if (!isMap(source.data)) refuse(source.locate([]), 'a scenario must be a map of keys, such as rules and sides');
  const forParts = sets.filter(({ path }) => path[0] === 'parts').map(withWholePathKeys);
  const forAll = sets.filter(({ path }) => path[0] !== 'parts' && isFramePath(path)).map(withWholePathKeys);
  const file = forParts.reduce(withOverride, source.data);
  const inFile = locatorWith(forParts, source.data, (path, row) => source.locate(path, row));

  const partOf = (name: string | undefined, written: Data): Part => {
    const inherited: Locator = (path, row) => {
      const isOwn =
        name !== undefined &&
        (path.length === 0 || own(written, String(path[0])) !== undefined || own(file, String(path[0])) === undefined);
      return inFile(isOwn ? ['parts', name, ...path] : path, row);
    };
    const plain = { ...without(file, 'parts'), ...written };
    const locate = locatorWith(forAll, plain, inherited);
    const data = Object.fromEntries(
      Object.entries(forAll.reduce(withOverride, plain)).filter(([, value]) => value !== null),
    );
    const dropped = Object.keys(plain).filter((key) => plain[key] === null);
    return { name, data, dropped, locate, frame: located(locate, '', () => parseWith(frameSchema, data, [])) };
  };

  const whole = partOf(undefined, {});
  const written = located(inFile, '', () => parseWith(partsSchema, file.parts ?? undefined, ['parts']));
  if (written !== undefined && Object.keys(written).length === 0) refuse(inFile(['parts']), 'parts: has no part in it');
  const parts = written === undefined ? [whole] : Object.entries(written).map(([name, part]) => partOf(name, part));
  located(inFile, '', () => {
    refuseUnknownKeys(
      without(file, 'parts'),
      [],
      parts.map((part) => part.frame.kind),
    );
    for (const { name, frame } of parts)
      if (written && name !== undefined) refuseUnknownKeys(written[name], ['parts', name], [frame.kind]);
  });
  return { whole: whole.frame, parts, notes: written ? unusedKeys(file, written, parts) : [] };
}

function unusedKeys(file: Data, written: Readonly<Record<string, Data>>, parts: readonly Part[]): string[] {
  const inherits = (key: string, { name = '', frame }: Part): boolean =>
    own(written[name], key) === undefined && (FRAME_KEYS.includes(key) || keysOf(frame.kind).includes(key));
  return [
    ...Object.keys(without(file, '$schema', 'parts', 'name', 'format', 'kind'))
      .filter((key) => !parts.some((part) => inherits(key, part)))
      .map((key) => `The file's "${key}" does nothing, because every part replaces it.`),
    ...Object.keys(written)
      .filter((name) => own(written[name], 'name') !== undefined)
      .map((name) => `parts.${name}.name does nothing: a part goes by its key.`),
  ];
}

/** Under `sweep` and `variants`, a whole path is one key. */
function withWholePathKeys(override: Override): Override {
  const { path } = override;
  const start = path[0] === 'parts' ? 2 : 0;
  const kept = start + (path[start] === 'sweep' ? 1 : path[start] === 'variants' ? 2 : path.length);
  return kept < path.length ? { ...override, path: [...path.slice(0, kept), path.slice(kept).join('.')] } : override;
}

export function refuseUnknownKeys(data: Data, at: readonly string[], kinds: readonly Kind[]): void {
  const known = [...FRAME_KEYS, ...kinds.flatMap(keysOf), ...(at.length === 0 ? ['parts'] : [])];
  for (const key of Object.keys(data)) {
    const isRemoval = data[key] === null && KINDS.some((kind) => keysOf(kind).includes(key));
    if (!known.includes(key) && !isRemoval) fault([...at, key], whyUnknown(key, kinds, known));
  }
}

function whyUnknown(key: string, kinds: readonly Kind[], known: readonly string[]): string {
  const home = KINDS.find((kind) => keysOf(kind).includes(key));
  if (home) return `belongs to "kind: ${home}", not ${[...new Set(kinds)].join(' or ')}`;
  if (key === 'creatures')
    return 'belongs under a side; a file of creatures is not run, but named under a scenario\'s "include"';
  if (key === 'parts') return 'a part cannot have parts of its own';
  if (Object.hasOwn(ruleSetSchema.shape, key.split('.')[0]))
    return 'is a family of rules: put it under "rules", or in a rule file that a scenario names there';
  if (key.includes('.')) return 'a path works only in a sweep, a variant or --set; nest the keys here';
  return `unknown key${suggest(key, known)}`;
}
