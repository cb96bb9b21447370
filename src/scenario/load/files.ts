import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ruleSetSchema } from '../../engine/rulebook/rule-set.js';
import { PACKS } from '../../packs/packs.js';
import { isMap, own } from '../data.js';
import { includedSource } from '../include/document.js';
import { LIMITS } from '../limits.js';
import { type Plan, planScenario, type Sampler } from '../plan.js';
import { refuse, suggest } from '../problem.js';
import { CATALOGUE_KEYS } from './catalogue.js';
import type { OpenInput } from './inputs.js';
import type { Override } from './overrides.js';
import { type LayeredRules, RuleLayering } from './rule-layers.js';
import { SHIPPED_RULES } from './shipped-rules.js';
import { Source } from './source.js';
import { decode } from './text.js';

const EXTENSIONS = ['.yaml', '.yml', '.json'];

export interface ScenarioFile {
  readonly path: string;
  /** Names its reports. */
  readonly stem: string;
  /** How a command would name it: a relative path, or the name that it ships under. */
  readonly reference: string;
}

/** The files that one argument stands for: a file, the scenarios in a folder, or a shipped scenario. */
export function findScenarios(argument: string, onSkip: (path: string) => void, recursive = false): ScenarioFile[] {
  const stats = existsSync(argument) ? statSync(argument) : undefined;
  if (stats === undefined) {
    const shipped = shippedScenarios();
    const path = shipped.get(argument);
    if (path === undefined)
      refuse(
        { file: argument },
        `is not a file, a folder or a shipped scenario${suggest(argument, [...shipped.keys()])}`,
      );
    return [{ path, stem: argument, reference: argument }];
  }
  if (!stats.isDirectory()) return [fileAt(argument)];
  const files = filesIn(argument, recursive).filter((path) => {
    const isWanted = !isResult(path) && isScenario(path);
    if (!isWanted) onSkip(path);
    return isWanted;
  });
  if (files.length === 0) refuse({ file: argument }, 'has no scenario files in it');
  return files.map(fileAt);
}

/** For a command that takes a single scenario: the one that its argument stood for. */
export function soleScenario<Item>(found: readonly Item[], argument: string): Item {
  if (found.length > 1) refuse({ file: argument }, 'is a folder of several scenarios; name one of them');
  return found[0];
}

export function isScenario(path: string): boolean {
  // A bestiary may lie in a folder of scenarios.
  const { data } = includedSource(path, decode(path, readBytes(path, LIMITS.includedBytes)));
  return ['kind', 'sides', 'creature', 'parts'].some((key) => own(data, key) !== undefined);
}

/** A file of settings, or the name of one that ships. */
export function isRuleFile(path: string): boolean {
  if (!existsSync(path)) return SHIPPED_RULES.has(path) && !shippedScenarios().has(path);
  if (
    !EXTENSIONS.includes(extname(path).toLowerCase()) ||
    !statSync(path).isFile() ||
    statSync(path).size > LIMITS.fileBytes ||
    isResult(path) ||
    isScenario(path)
  )
    return false;
  const { data } = includedSource(path, decode(path, readBytes(path, LIMITS.includedBytes)));
  const keys = Object.keys(isMap(data) ? data : {}).map((key) => key.split('.')[0]);
  return keys.some((key) => Object.hasOwn(ruleSetSchema.shape, key) || CATALOGUE_KEYS.includes(key));
}

/** A result has a `kind` too, and may be far larger than any scenario is allowed to be. */
function isResult(path: string): boolean {
  if (extname(path).toLowerCase() !== '.json') return false;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return false;
    if (stats.size > LIMITS.includedBytes) return /"cells"\s*:\s*\[/.test(openingOf(path));
    return Array.isArray(own(JSON.parse(readFileSync(path, 'utf8')), 'cells'));
  } catch {
    return false;
  }
}

function openingOf(path: string): string {
  const bytes = Buffer.alloc(LIMITS.includedBytes);
  const handle = openSync(path, 'r');
  try {
    return bytes.toString('utf8', 0, readSync(handle, bytes));
  } finally {
    closeSync(handle);
  }
}

function fileAt(path: string): ScenarioFile {
  return { path, stem: basename(path, extname(path)), reference: relative('.', path).split(sep).join('/') };
}

function filesIn(folder: string, recursive: boolean): string[] {
  return readable(folder, () => readdirSync(folder, { recursive, encoding: 'utf8' }))
    .filter((name) => EXTENSIONS.includes(extname(name).toLowerCase()) && !basename(name).startsWith('.'))
    .sort()
    .map((name) => join(folder, name));
}

function shippedScenarios(): Map<string, string> {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return new Map(filesIn(join(folder, 'scenarios'), true).map((path) => [basename(path, extname(path)), path]));
}

export function loadPlan(
  { path, stem }: ScenarioFile,
  sets: readonly Override[],
  sample?: Sampler,
  onCount?: (count: number) => void,
): Plan {
  const { open, openNamed } = opener();
  return planScenario(open(path), stem, sets, openNamed, sample, onCount);
}

/** Packs and rule files laid over each other outside any scenario. With no base among them, they go on the first. */
export function loadRules(layers: readonly string[]): LayeredRules {
  const [fallback] = PACKS.values();
  return new RuleLayering(opener().openNamed, fallback).layer(layers, null, () => ({ file: layers.join(', ') }), []);
}

function opener(): { open(path: string): Source; openNamed: OpenInput } {
  // One name for each file, however it is reached, so that a cycle of includes is seen.
  const opened = new Map<string, Source>();
  const bytes = { rules: 0, include: 0 };
  const open = (target: string, purpose: keyof typeof bytes = 'rules'): Source => {
    const real = readable(target, () => realpathSync(target));
    const known = opened.get(real);
    if (known) return known;
    const { each, all, what, read } = ALLOWANCES[purpose];
    const content = readBytes(target, each);
    bytes[purpose] += content.length;
    if (bytes[purpose] > all) refuse({ file: target }, `takes ${what} over the limit of ${all} bytes`);
    const source = read(target, decode(target, content));
    opened.set(real, source);
    return source;
  };
  const openNamed: OpenInput = (name, from, purpose) => {
    const beside = isAbsolute(name) || from === null ? name : join(dirname(from.file), name);
    return name.trim() !== '' && existsSync(beside) ? open(beside, purpose) : null;
  };
  return { open, openNamed };
}

const ALLOWANCES = {
  rules: {
    each: LIMITS.fileBytes,
    all: LIMITS.totalBytes,
    what: 'a scenario and its rule files',
    read: (file: string, text: string): Source => new Source(file, text),
  },
  include: {
    each: LIMITS.includedBytes,
    all: LIMITS.totalIncludedBytes,
    what: 'the included files',
    read: includedSource,
  },
};

export function readBytes(file: string, limit: number): Uint8Array {
  const stats = readable(file, () => statSync(file));
  if (!stats.isFile()) refuse({ file }, 'is not an ordinary file');
  if (stats.size > limit) refuse({ file }, `is ${stats.size} bytes, over the limit of ${limit}`);
  return readable(file, () => readFileSync(file));
}

export function readable<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    return refuse({ file }, `cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}
