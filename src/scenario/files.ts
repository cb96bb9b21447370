import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PACKS } from '../packs/packs.js';
import { own } from './data.js';
import { LIMITS } from './limits.js';
import type { Override } from './overrides.js';
import { type Plan, planScenario, type Sampler } from './plan.js';
import { refuse, suggest } from './problem.js';
import { type LayeredRules, type OpenFile, RuleLayering } from './rule-layers.js';
import { Source } from './source.js';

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
  const { data } = readSource(path);
  return ['kind', 'sides', 'creature', 'parts'].some((key) => own(data, key) !== undefined);
}

/** A result has a `kind` too, and may be far larger than any scenario is allowed to be. */
function isResult(path: string): boolean {
  if (extname(path).toLowerCase() !== '.json') return false;
  try {
    return statSync(path).isFile() && Array.isArray(own(JSON.parse(readFileSync(path, 'utf8')), 'cells'));
  } catch {
    return false;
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

export function loadPlan({ path, stem }: ScenarioFile, sets: readonly Override[], sample?: Sampler): Plan {
  const { open, openNamed } = opener();
  return planScenario(open(path), stem, sets, openNamed, sample);
}

/** Packs and rule files laid over each other outside any scenario. With no base among them, they go on the first. */
export function loadRules(layers: readonly string[]): LayeredRules {
  const [fallback] = PACKS.values();
  return new RuleLayering(opener().openNamed, fallback).layer(layers, null, () => ({ file: layers.join(', ') }), []);
}

function opener(): { open(path: string): Source; openNamed: OpenFile } {
  // One name for each file, however it is reached, so that a cycle of includes is seen.
  const opened = new Map<string, Source>();
  let bytes = 0;
  const open = (target: string): Source => {
    const real = readable(target, () => realpathSync(target));
    const known = opened.get(real);
    if (known) return known;
    const content = readBytes(target);
    bytes += content.length;
    if (bytes > LIMITS.totalBytes)
      refuse({ file: target }, `takes a scenario and its rule files over the limit of ${LIMITS.totalBytes} bytes`);
    const source = new Source(target, decode(target, content));
    opened.set(real, source);
    return source;
  };
  const openNamed: OpenFile = (name, from) => {
    const beside = isAbsolute(name) || from === null ? name : join(dirname(from.file), name);
    return name.trim() !== '' && existsSync(beside) ? open(beside) : null;
  };
  return { open, openNamed };
}

function readSource(file: string): Source {
  return new Source(file, decode(file, readBytes(file)));
}

function readBytes(file: string): Uint8Array {
  const stats = readable(file, () => statSync(file));
  if (!stats.isFile()) refuse({ file }, 'is not an ordinary file');
  if (stats.size > LIMITS.fileBytes) refuse({ file }, `is ${stats.size} bytes, over the limit of ${LIMITS.fileBytes}`);
  return readable(file, () => readFileSync(file));
}

function readable<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    return refuse({ file }, `cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** UTF-8, UTF-16, or else what Windows editors call ANSI. */
function decode(file: string, bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  if (bytes.includes(0)) refuse({ file }, 'is not a text file');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20 reads windows-1252 as Latin-1, which has control codes where the dashes and quotes are.
    return Array.from(bytes, (byte) =>
      byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252[byte - 0x80] : String.fromCharCode(byte),
    ).join('');
  }
}

const WINDOWS_1252 = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';
