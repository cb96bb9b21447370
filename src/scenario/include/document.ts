import { type Data, isMap, own, RESERVED_KEY } from '../data.js';
import { LIMITS } from '../limits.js';
import { refuseManyLines, refuseVastJson } from '../load/bulk.js';
import { type Source, YamlText } from '../load/source.js';
import { plainLines } from '../load/text.js';
import { type KeyPath, refuse } from '../problem.js';
import { isRoster, rosterSource } from '../roster/roster.js';

export const INCLUDED_ROOM: { readonly bytes: number; readonly values: number } = {
  bytes: LIMITS.includedBytes,
  values: LIMITS.includedValues,
};

/** The text of an included file. A bestiary is large and few of its creatures are used, so it is read no further than need be. */
export function includedSource(file: string, written: string): Source {
  if (written.length > INCLUDED_ROOM.bytes) refuse({ file }, `is over the limit of ${INCLUDED_ROOM.bytes} bytes`);
  const text = plainLines(written);
  refuseManyLines(file, text);
  if (isRoster(text, file)) return rosterSource(file, text);
  return tidyJson(file, text) ?? blockByBlock(file, text) ?? new YamlText(file, text, INCLUDED_ROOM);
}

const TOO_DEEP = `\n${' '.repeat(2 * LIMITS.nesting + 1)}`;

/** JSON that prints back to the same text has no key twice, so it needs no YAML parser. */
function tidyJson(file: string, text: string): Source | null {
  if (!text.startsWith('{\n') || text.includes(`"${RESERVED_KEY}"`) || text.includes(TOO_DEEP)) return null;
  refuseVastJson(file, text, INCLUDED_ROOM.values);
  try {
    const data: unknown = JSON.parse(text);
    if (JSON.stringify(data, null, 2) !== text.trimEnd()) return null;
    return { file, data, locate: (path) => ({ file, line: lineIn(data, path) }) };
  } catch {
    return null;
  }
}

/** Where tidy JSON has the deepest part of a path that it has. */
function lineIn(node: unknown, [key, ...rest]: KeyPath): number {
  const keys = typeof node === 'object' && node !== null ? Object.keys(node) : [];
  const index = key === undefined ? -1 : keys.indexOf(String(key));
  if (index < 0) return 1;
  const values = Object.values(node ?? {});
  return (
    1 + values.slice(0, index).reduce<number>((sum, value) => sum + linesOf(value), 0) + lineIn(values[index], rest)
  );
}

function linesOf(node: unknown): number {
  const values = typeof node === 'object' && node !== null ? Object.values(node) : [];
  return values.reduce<number>((sum, value) => sum + linesOf(value), values.length === 0 ? 1 : 2);
}

/** One creature's lines, counting from 0. */
interface Block {
  readonly name: string;
  readonly start: number;
  end: number;
}

const ALIAS = /[:[,-] +\*\S/;
const IS_BLANK = /^\s*(#|$)/;
const PLAIN_KEY = /^( +)([\p{L}\p{N}_][\p{L}\p{N}_-]*):( |$)/u;

/** Where `creatures` is a block of plain names with no aliases, each creature is parsed when it is first asked for. */
function blockByBlock(file: string, text: string): Source | null {
  const lines = text.split('\n');
  const heading = lines.findIndex((line) => /^creatures: *( #.*)?$/.test(line));
  const blocks = heading < 0 || ALIAS.test(text) ? null : blocksAfter(lines, heading);
  if (blocks === null || blocks.length === 0) return null;
  const { end } = blocks[blocks.length - 1];
  const rest = new YamlText(file, [...lines.slice(0, heading), 'creatures: {}', ...lines.slice(end)].join('\n'), {
    ...INCLUDED_ROOM,
    lineOf: (line) => (line > heading + 1 ? line + end - heading - 1 : line),
  });
  if (!isMap(rest.data)) return null;
  const creatures: Data = {};
  const parsed = new Map<string, () => YamlText>();
  for (const { name, start, end: stop } of blocks) {
    const block = once(
      () => new YamlText(file, lines.slice(start, stop).join('\n'), { lineOf: (line) => start + line }),
    );
    parsed.set(name, block);
    Object.defineProperty(creatures, name, { enumerable: true, get: () => own(block().data, name) });
  }
  return {
    file,
    data: { ...rest.data, creatures },
    locate: (path, row) => {
      const block = path[0] === 'creatures' ? parsed.get(String(path[1])) : undefined;
      return block ? block().locate(path.slice(1), row) : rest.locate(path, row);
    },
  };
}

/** Null for anything unusual, which the whole parser then reads or refuses. */
function blocksAfter(lines: readonly string[], heading: number): Block[] | null {
  const blocks: Block[] = [];
  const names = new Set([RESERVED_KEY]);
  let deeper = '';
  for (let index = heading + 1; index < lines.length; index++) {
    const line = lines[index];
    if (/^\w/.test(line)) break;
    if (!IS_BLANK.test(line) && (deeper === '' || !line.startsWith(deeper))) {
      const [, indent, name] = PLAIN_KEY.exec(line) ?? [];
      deeper ||= `${indent} `;
      if (name === undefined || `${indent} ` !== deeper || names.has(name)) return null;
      names.add(name);
      blocks.push({ name, start: index, end: index });
    }
    if (blocks.length > 0) blocks[blocks.length - 1].end = index + 1;
  }
  return blocks;
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
