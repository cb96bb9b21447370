import {
  Document,
  isCollection,
  isMap as isMapNode,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
} from 'yaml';
import { type Data, isMap, own } from '../../scenario/data.js';
import { isNumberAsText } from '../../scenario/load/pitfalls.js';
import { plainLines } from '../../scenario/load/text.js';
import { withPlainPunctuation } from '../../scenario/load/typography.js';
import { isSame, readData } from './read.js';

/** A new map or list goes on one line if its JSON is no longer than this. */
const ONE_LINE = 100;
const ALWAYS_BLOCKS: ReadonlySet<string> = new Set(['sides', 'creatures', 'map', 'legend']);

export function textOf(data: Data): string {
  const document = new Document<Node>();
  document.contents = nodeOf(document, data, 'sides');
  return written(document);
}

/** The text of `after`, changing no more of `text` than it must, so that comments, order and layout stay. */
export function rewrite(text: string, before: Data, after: Data): string {
  if (isSame(before, after)) return text;
  if (isJson(text)) return textOf(after);
  const patched = (document: Document): string => {
    document.contents = patch(document, document.contents, before, after, '');
    return written(document);
  };
  const drafts = [
    () => patched(parse(text)),
    // A change to an anchored value reaches its aliases too, and then they must be written out.
    () => patched(withoutAliases(parse(text))),
    () => commentsIn(text) + textOf(after),
  ];
  let first: string | null = null;
  for (const draft of drafts) {
    const result = attempt(draft);
    if (result !== null && isSame(readData(result), after)) return result;
    first ??= result;
  }
  // The change has taken it past a limit, which planning will name.
  return first ?? textOf(after);
}

function commentsIn(text: string): string {
  const comments = [...new Lexer().lex(plainLines(text))].filter((lexeme) => /^#[^\n]*$/.test(lexeme));
  return comments.map((comment) => `${comment}\n`).join('');
}

function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

function isJson(text: string): boolean {
  return attempt(() => JSON.parse(plainLines(text))) !== null;
}

function parse(text: string): Document {
  const document: Document = parseDocument(withPlainPunctuation(plainLines(text)), { schema: 'core', merge: false });
  visit(document, {
    Pair(_, { key, value }) {
      // Written back as a number, the seed 007 would become another seed.
      if (isNumberAsText(keyOf(key), value) && value.source !== String(value.value))
        Object.assign(value, { value: value.source });
    },
  });
  return document;
}

function keyOf(key: unknown): string {
  if (!isScalar(key)) return String(key);
  return typeof key.value === 'string' ? key.value : (key.source ?? String(key.value));
}

function withoutAliases(document: Document): Document {
  const targets = new Map<Node, Node | undefined>();
  visit(document, { Alias: (_, alias) => void targets.set(alias, alias.resolve(document)) });
  visit(document, { Alias: (_, alias) => withComments(alias, (targets.get(alias) as Node).clone() as Node) });
  visit(document, {
    Value(_, node) {
      node.anchor = undefined;
      if (isMapNode(node)) mergeIn(node);
    },
  });
  return document;
}

/** Replaces `<<` with the keys that it stands for. */
function mergeIn(map: YAMLMap): void {
  const merge = map.items.find(({ key }) => keyOf(key) === '<<');
  if (merge === undefined) return;
  const sources = (isSeq(merge.value) ? merge.value.items.toReversed() : [merge.value]).filter(isMapNode);
  for (const source of sources) mergeIn(source);
  const pairs = [...sources.flatMap(({ items }) => items), ...map.items.filter((pair) => pair !== merge)];
  map.items = [...new Map(pairs.map((pair) => [keyOf(pair.key), pair])).values()];
}

function patch(document: Document, node: unknown, before: unknown, after: unknown, key: string): Node {
  if (isNode(node) && isSame(before, after)) return node;
  if (isMapNode(node) && isMap(before) && isMap(after)) {
    node.items = patchedPairs(document, node.items, before, after);
    if (node.flow && (ALWAYS_BLOCKS.has(key) || !fitsOneLine(after, 2 * ONE_LINE))) node.flow = false;
    return node;
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    const unused = new Set(before.keys());
    const items = node.items;
    node.items = after.map((item, index) => {
      const same = [...unused].find((old) => isSame(before[old], item));
      const from = same ?? (before.length === after.length && unused.has(index) ? index : -1);
      unused.delete(from);
      return patch(document, items[from], before[from], item, '');
    });
    return node;
  }
  const fresh = nodeOf(document, after, key);
  return isNode(node) ? withComments(node, fresh) : fresh;
}

function patchedPairs(document: Document, pairs: readonly Pair[], before: Data, after: Data): Pair[] {
  const byKey = new Map(pairs.map((pair) => [keyOf(pair.key), pair]));
  const oldKeys = Object.keys(before);
  const kept = Object.entries(after).flatMap(([key, value], index) => {
    const isRenamed = !Object.hasOwn(before, key) && index < oldKeys.length && own(after, oldKeys[index]) === undefined;
    const oldKey = isRenamed && isSame(before[oldKeys[index]], value) ? oldKeys[index] : key;
    const pair = byKey.get(oldKey);
    if (pair === undefined) {
      const isInherited = isSame(own(before, key), value);
      return isInherited ? [] : [document.createPair(key, nodeOf(document, value, key))];
    }
    if (oldKey !== key) pair.key = withComments(pair.key as Node, document.createNode(key));
    pair.value = patch(document, pair.value, before[oldKey], value, key);
    return [pair];
  });
  const merge = byKey.get('<<');
  return merge ? [merge, ...kept] : kept;
}

function withComments({ comment, commentBefore, spaceBefore }: Node, node: Node): Node {
  return Object.assign(node, { comment, commentBefore, spaceBefore });
}

function fitsOneLine(value: unknown, length: number): boolean {
  const json = JSON.stringify(value);
  return json.length <= length && !json.includes('\\n');
}

function nodeOf(document: Document, value: unknown, key: string): Node {
  const node = document.createNode(isMap(value) ? {} : Array.isArray(value) ? [] : value) as Node;
  if (isMapNode(node))
    node.items = Object.entries(value as Data).map(([name, item]) =>
      document.createPair(name, nodeOf(document, item, name)),
    );
  if (isSeq(node)) node.items = (value as unknown[]).map((item) => nodeOf(document, item, ''));
  if (isCollection(node)) node.flow = key === 'at' || (!ALWAYS_BLOCKS.has(key) && fitsOneLine(value, ONE_LINE));
  return node;
}

/** The library pads both kinds of bracket or neither, where people write `{ at: [1, 2] }`. */
function written(document: Document): string {
  visit(document, {
    Collection(_, node) {
      const write = node.toString.bind(node);
      const flowCollectionPadding = isSeq(node) ? '' : ' ';
      node.toString = (context, ...rest) => write(context && { ...context, flowCollectionPadding }, ...rest);
    },
  });
  return document.toString({ lineWidth: 0 });
}
