import {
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
  parseDocument,
} from 'yaml';
import { RESERVED_KEYS } from './data.js';
import { LIMITS } from './limits.js';
import { type KeyPath, type Origin, refuse } from './problem.js';

/** YAML or JSON text as plain data, able to say which line any key came from. */
export class Source {
  readonly file: string;
  readonly data: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly numbered: boolean;
  private values = 0;
  private aliases = 0;

  /** `numbered` is false for text from a flag, which has no lines to speak of. */
  constructor(file: string, text: string, numbered = true) {
    this.file = file;
    this.numbered = numbered;
    if (text.length > LIMITS.fileBytes) refuse({ file }, `is over the limit of ${LIMITS.fileBytes} bytes`);
    const tidy = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    this.refuseDeepText(tidy);
    // Duplicate keys are found below, in linear time.
    this.document = parseDocument(tidy, { lineCounter: this.lines, prettyErrors: false, uniqueKeys: false });
    const [error] = [...this.document.errors, ...this.document.warnings];
    if (error) {
      const cause =
        error.code === 'MULTIPLE_DOCS' ? 'a file holds one document; use `parts` for several' : error.message;
      refuse(this.originAt(error.pos[0]), `is not valid YAML: ${cause}`);
    }
    this.data = this.read(this.document.contents, 0);
  }

  /** The line of the deepest part of the path that the text has. */
  locate(path: KeyPath, row?: number): Origin {
    let node: unknown = this.document.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (let depth = 0; depth < path.length; ) {
      const step = this.descend(isAlias(node) ? node.resolve(this.document) : node, path.slice(depth));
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
    return this.numbered
      ? { file: this.file, line: Math.max(1, this.lines.linePos(offset).line) }
      : { file: this.file };
  }

  /** The library builds documents by recursion, so depth is checked on its flat parser first. */
  private refuseDeepText(text: string): void {
    const parser = new Parser();
    for (const lexeme of new Lexer().lex(text)) {
      Array.from(parser.next(lexeme));
      if (parser.stack.length <= 2 * LIMITS.nesting) continue;
      const line = text.slice(0, parser.offset).split('\n').length;
      refuse(this.numbered ? { file: this.file, line } : { file: this.file }, NESTED);
    }
  }

  private read(node: unknown, depth: number): unknown {
    if (!isNode(node)) return null;
    const origin = (): Origin => this.originAt(node.range?.[0] ?? 0);
    if (depth > LIMITS.nesting) refuse(origin(), NESTED);
    if (++this.values > LIMITS.values) {
      refuse(origin(), `is over the limit of ${LIMITS.values} values, counting what its aliases repeat`);
    }
    if (isAlias(node)) {
      if (++this.aliases > LIMITS.aliases) refuse(origin(), `is over the limit of ${LIMITS.aliases} YAML aliases`);
      const target =
        node.resolve(this.document) ?? refuse(origin(), `the alias *${node.source} has no anchor before it`);
      return this.read(target, depth + 1);
    }
    if (isSeq(node)) return node.items.map((item) => this.read(item, depth + 1));
    if (isMapNode(node)) return this.readMap(node.items, depth, origin);
    const { value } = node;
    if (typeof value === 'number' && !Number.isFinite(value)) refuse(origin(), `${node.source} is not a finite number`);
    if (typeof value === 'object' && value !== null)
      refuse(origin(), 'holds a tagged value; write plain text or a number');
    return value;
  }

  private readMap(pairs: readonly { key: unknown; value: unknown }[], depth: number, origin: () => Origin): unknown {
    const map: Record<string, unknown> = {};
    const inherited: object[] = [];
    for (const { key, value } of pairs) {
      if (!isScalar(key)) refuse(origin(), 'a key must be plain text');
      const name = keyText(key);
      const here = (): Origin => this.originAt(key.range?.[0] ?? 0);
      if (RESERVED_KEYS.has(name)) refuse(here(), `"${name}" cannot be used as a name`);
      if (Object.hasOwn(map, name)) refuse(here(), `the key "${name}" is given twice`);
      // In braces, "{ bonus:6 }" and "{ range: 20, 40 }" are valid YAML that means something else.
      if (value === null) refuse(here(), `"${name}" has no value; write a colon and a space after a key`);
      const item = this.read(value, depth + 1);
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

const NESTED = `is nested deeper than the limit of ${LIMITS.nesting} levels`;

function keyText(key: Node & { value: unknown; source?: string }): string {
  return typeof key.value === 'string' ? key.value : (key.source ?? String(key.value));
}

function asMergeable(value: unknown, origin: () => Origin): object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(origin(), '"<<" merges maps only');
  return value;
}
