import {
  type Alias,
  Composer,
  CST,
  type Document,
  isAlias,
  isMap as isMapNode,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Scalar,
} from 'yaml';
import { RESERVED_KEY } from '../data.js';
import { LIMITS } from '../limits.js';
import { type KeyPath, type Locator, type Origin, refuse } from '../problem.js';
import { debrisIn, faultInEntry, faultInScalar, isNumberAsText } from './pitfalls.js';
import { plainLines } from './text.js';
import { withPlainPunctuation } from './typography.js';

/** A file as plain data, able to say which line any key came from. Anything of this shape serves as one. */
export class Source {
  readonly file: string;
  readonly data: unknown;
  readonly locate: Locator;

  /** The text is YAML or JSON. `numbered` is false for text from a flag, which has no lines to speak of. */
  constructor(file: string, text: string, numbered = true) {
    const parsed = new YamlText(file, text, { numbered });
    this.file = file;
    this.data = parsed.data;
    this.locate = (path, row) => parsed.locate(path, row);
  }
}

interface Reading {
  readonly numbered: boolean;
  /** For text that was cut from a file: where each of its lines was. */
  lineOf(line: number): number;
  readonly bytes: number;
  readonly values: number;
}

export class YamlText {
  readonly file: string;
  readonly data: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly reading: Reading;
  private readonly anchors = new Map<string, Node>();
  private readonly targets = new Map<Alias, Node>();
  private readonly anchored = new Set<Node>();
  private values = 0;
  private aliases = 0;

  constructor(file: string, text: string, reading: Partial<Reading>) {
    this.file = file;
    this.reading = {
      numbered: true,
      lineOf: (line) => line,
      bytes: LIMITS.fileBytes,
      values: LIMITS.values,
      ...reading,
    };
    if (text.length > this.reading.bytes) refuse({ file }, `is over the limit of ${this.reading.bytes} bytes`);
    const tidy = withPlainPunctuation(plainLines(text));
    if (tidy.length > LIMITS.fileBytes) this.countEntries(tidy);
    this.document = this.compose(this.tokenise(tidy), tidy);
    const { contents } = this.document;
    if (!contents || (isScalar(contents) && contents.value === null && !contents.source))
      refuse(this.originAt(0), 'is empty');
    this.data = this.read(contents, 0);
  }

  /** The line of the deepest part of the path that the text has. */
  locate(path: KeyPath, row?: number): Origin {
    let node: unknown = this.document.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (let depth = 0; depth < path.length; ) {
      const step = this.descend(isAlias(node) ? this.targets.get(node) : node, path.slice(depth));
      if (step === null) return this.originAt(offset);
      node = step.node;
      offset = step.offset;
      depth += step.keys;
    }
    const origin = this.originAt(offset);
    const isBlock = isScalar(node) && node.type === 'BLOCK_LITERAL';
    return row !== undefined && isBlock && origin.line !== undefined
      ? { ...origin, line: origin.line + 1 + row }
      : origin;
  }

  /** One key of the text may spell several of the path, as `injury.critical` does. */
  private descend(node: unknown, path: KeyPath): { node: unknown; offset: number; keys: number } | null {
    if (isSeq(node)) {
      const item = node.items[Number(path[0])];
      return isNode(item) ? { node: item, offset: item.range?.[0] ?? 0, keys: 1 } : null;
    }
    if (!isMapNode(node)) return null;
    for (let keys = 1; keys <= path.length; keys++) {
      const wanted = path.slice(0, keys).join('.');
      const pair = node.items.find(({ key }) => isScalar(key) && keyText(key) === wanted);
      if (pair && isScalar(pair.key)) return { node: pair.value, offset: pair.key.range?.[0] ?? 0, keys };
    }
    return null;
  }

  private originAt(offset: number): Origin {
    const { numbered, lineOf } = this.reading;
    return numbered
      ? { file: this.file, line: lineOf(Math.max(1, this.lines.linePos(offset).line)) }
      : { file: this.file };
  }

  private get tooMany(): string {
    return `is over the limit of ${this.reading.values} values`;
  }

  /** A parsed value takes a hundred times the room of its text, so those of a long text are counted first. */
  private countEntries(text: string): void {
    let [items, keys] = [0, 0];
    for (const lexeme of new Lexer().lex(text)) {
      if (ENTRY_MARKS.has(lexeme)) items++;
      else if (lexeme === ':') keys++;
      if (Math.max(items, keys) > this.reading.values) refuse({ file: this.file }, this.tooMany);
    }
  }

  /** The library builds documents by recursion, so depth is checked on its flat parser first. */
  private tokenise(text: string): CST.Token[] {
    const parser = new Parser(this.lines.addNewLine);
    const tokens: CST.Token[] = [];
    let entries = 0;
    let documents = 0;
    this.lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      if (!this.reading.numbered && lexeme.startsWith('#') && CST.tokenType(lexeme) === 'comment')
        refuse(this.originAt(0), '"#" starts a comment in YAML; put the value in quotes');
      if (lexeme.startsWith('\u00a0') && lexeme.trim() !== '')
        refuse(this.originAt(parser.offset), 'has no-break spaces before a key or value; use ordinary spaces');
      // One may open the document, and one close it.
      if (lexeme === '---' && ++documents > 2) refuse(this.originAt(parser.offset), ONE_DOCUMENT);
      if (ENTRY_MARKS.has(lexeme) && ++entries > this.reading.values)
        refuse(this.originAt(parser.offset), this.tooMany);
      for (const token of parser.next(lexeme)) tokens.push(token);
      if (parser.stack.length > 2 * LIMITS.nesting) refuse(this.originAt(parser.offset), NESTED);
      if (lexeme === ':' && parser.stack.some(hasTooManyKeys)) refuse(this.originAt(parser.offset), TOO_MANY_KEYS);
      // Every later token of a broken file would only be another error.
      if (tokens.at(-1)?.type === 'error') break;
    }
    return [...tokens, ...parser.end()];
  }

  private compose(tokens: readonly CST.Token[], text: string): Document {
    // Duplicate keys are found later, in linear time. A %YAML 1.1 line must not change what `no` or `1:30` means.
    const composer = new Composer({ uniqueKeys: false, schema: 'core', merge: false });
    const [document, ...others] = withoutStackTraces(() => [...composer.compose(tokens, true, text.length)]);
    const [error] = [...document.errors, ...document.warnings];
    if (error) {
      const debris = debrisIn(text, error.pos[0]);
      refuse(this.originAt(error.pos[0]), `is not valid YAML or JSON: ${debris ?? error.message}`);
    }
    const second = others.find(({ contents, errors }) => errors.length > 0 || !isScalar(contents) || contents.source);
    if (second) refuse(this.originAt(second.range[0]), ONE_DOCUMENT);
    return document;
  }

  private read(node: unknown, depth: number): unknown {
    if (!isNode(node)) return null;
    const origin = (): Origin => this.originAt(node.range?.[0] ?? 0);
    if (depth > LIMITS.nesting) refuse(origin(), NESTED);
    if (++this.values > this.reading.values) refuse(origin(), `${this.tooMany}, counting what its aliases repeat`);
    if (isAlias(node)) {
      if (++this.aliases > LIMITS.aliases) refuse(origin(), `is over the limit of ${LIMITS.aliases} YAML aliases`);
      const target = this.targets.get(node) ?? this.anchors.get(node.source);
      if (target === undefined) refuse(origin(), `the alias *${node.source} has no anchor before it`);
      this.targets.set(node, target);
      return this.read(target, depth + 1);
    }
    if (node.anchor && !this.anchored.has(node)) {
      this.anchors.set(node.anchor, node);
      this.anchored.add(node);
    }
    if (isSeq(node)) return node.items.map((item) => this.read(item, depth + 1));
    if (isMapNode(node)) return this.readMap(node.items, depth, origin);
    const cause = faultInScalar(node);
    if (cause) refuse(origin(), cause);
    return node.value;
  }

  private readMap(pairs: readonly { key: unknown; value: unknown }[], depth: number, origin: () => Origin): unknown {
    if (pairs.length > LIMITS.keysInAMap) refuse(origin(), TOO_MANY_KEYS);
    const map: Record<string, unknown> = {};
    const inherited: object[] = [];
    for (const { key, value } of pairs) {
      if (!isScalar(key)) refuse(origin(), 'a key must be plain text');
      const name = keyText(key);
      const here = (): Origin => this.originAt(key.range?.[0] ?? 0);
      if (name === RESERVED_KEY) refuse(here(), `"${name}" cannot be used as a name`);
      if (Object.hasOwn(map, name)) refuse(here(), `the key "${name}" is given twice`);
      const cause = faultInEntry(name, value);
      if (cause) refuse(here(), cause);
      const item = isNumberAsText(name, value) ? value.source : this.read(value, depth + 1);
      if (name !== '<<') map[name] = item;
      else
        inherited.unshift(
          ...[item]
            .flat()
            .reverse()
            .map((one) => asMergeable(one, here)),
        );
    }
    return Object.assign({}, ...inherited, map);
  }
}

const ENTRY_MARKS: ReadonlySet<string> = new Set([',', '-']);
const ONE_DOCUMENT = 'a file holds one document; use "parts" for several';
const NESTED = `is nested deeper than the limit of ${LIMITS.nesting} levels`;

const TOO_MANY_KEYS = `is over the limit of ${LIMITS.keysInAMap} keys in one map`;

/** Comments may be items too, so this only stops a map that is far past the limit. */
function hasTooManyKeys(token: CST.Token): boolean {
  const isMap = token.type === 'block-map' || (token.type === 'flow-collection' && token.start.source === '{');
  return isMap && token.items.length > 2 * LIMITS.keysInAMap;
}

/** The library makes an Error for each fault, and a broken file can have one at every character. */
function withoutStackTraces<Result>(work: () => Result): Result {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function keyText(key: Scalar): string {
  return typeof key.value === 'string' ? key.value : (key.source ?? String(key.value));
}

function asMergeable(value: unknown, origin: () => Origin): object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(origin(), '"<<" merges maps only');
  return value;
}
