import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { refuse } from '../../scenario/problem.js';
import { IMPORT_LIMITS } from '../limits.js';
import { MAX_ENTRY_CHARACTERS, plain } from '../powers4e/layout/lines.js';

/** A comment, a CDATA section, an instruction, or a tag with the text after it. None need be closed. */
const MARKUP = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<\?.*?(?:\?>|$)|<[^<]*/gs;
/** Adventure Tools writes fractions as the computer's language does. */
const NUMBER = /^[+-]?\d{1,9}(?:[.,]\d{1,2})?$/;

interface Source {
  readonly file: string;
  readonly text: string;
  /** The blank space that a paste leaves before the XML. */
  readonly margin: number;
}

/** An element, or the lack of one, which holds nothing. */
export class Node {
  private readonly element: XmlElement | undefined;
  private readonly source: Source;

  constructor(element: XmlElement | undefined, source: Source) {
    this.element = element;
    this.source = source;
  }

  get tag(): string {
    return this.element?.name ?? '';
  }

  get line(): number {
    return lineAt(this.source.text, this.source.margin + (this.element?.start ?? 0));
  }

  /** Its own text, line by line. What is cut off is past the limit of a power, which then says so. */
  get lines(): string[] {
    const text = this.element?.children.map((child) => (child instanceof XmlText ? child.text : '')).join('') ?? '';
    const lines = text
      .trim()
      .slice(0, 2 * MAX_ENTRY_CHARACTERS)
      .split('\n');
    return lines.map(plain).filter((line) => line !== '');
  }

  get text(): string {
    return this.lines.join(' ');
  }

  get children(): Node[] {
    const elements = this.element?.children.filter((child) => child instanceof XmlElement) ?? [];
    return elements.map((element) => new Node(element, this.source));
  }

  attribute(name: string): string {
    return this.element?.attributes[name]?.trim().slice(0, MAX_ENTRY_CHARACTERS) ?? '';
  }

  /** Every element at a path such as "Powers/MonsterPower". */
  all(path: string): Node[] {
    const step = (nodes: Node[], tag: string): Node[] =>
      nodes.flatMap(({ children }) => children.filter((child) => child.tag === tag));
    return path.split('/').reduce(step, [this]);
  }

  at(path: string): Node {
    return this.all(path)[0] ?? new Node(undefined, this.source);
  }

  /** Its text or an attribute, rounded down as 4e rounds. Undefined if it is blank. */
  number(what: string, attribute?: string): number | undefined {
    const text = attribute === undefined ? this.text : this.attribute(attribute);
    if (text === '') return undefined;
    if (!NUMBER.test(text)) this.refuse(`${what} must be a number, not "${text.slice(0, 40)}"`);
    return Math.floor(Number(text.replace(',', '.')));
  }

  refuse(cause: string): never {
    return refuse({ file: this.source.file, line: this.line }, cause);
  }
}

export function rootOf(text: string, file: string): Node {
  refuseUnsafe(text, file);
  const margin = text.length - text.trimStart().length;
  try {
    const { root } = parseXml(text.slice(margin), { includeOffsets: true });
    return new Node(root ?? undefined, { file, text, margin });
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line ')[0].slice(0, 200);
    return refuse({ file, line: lineAt(text, margin) + error.line - 1 }, `is not well-formed XML: ${cause}`);
  }
}

/** Before the parser, which calls itself for each level and keeps every element. */
function refuseUnsafe(text: string, file: string): void {
  const { xmlCharacters, xmlElements, xmlNesting } = IMPORT_LIMITS;
  const refuseAt = (index: number, cause: string): never => refuse({ file, line: lineAt(text, index) }, cause);
  if (text.length > xmlCharacters) refuseAt(xmlCharacters, `is over the limit of ${xmlCharacters} characters of XML`);
  let depth = 0;
  let elements = 0;
  for (const { 0: markup, index } of text.matchAll(MARKUP)) {
    if (/^<!(?:DOCTYPE|ENTITY)/i.test(markup))
      refuseAt(index, 'has a DOCTYPE, which is refused: no entity is expanded or fetched');
    if (markup[1] === '/') depth--;
    else if (++elements > xmlElements) refuseAt(index, `is over the limit of ${xmlElements} elements and comments`);
    else if (opensElement(markup) && ++depth > xmlNesting)
      refuseAt(index, `is nested deeper than the limit of ${xmlNesting} levels`);
  }
}

function opensElement(markup: string): boolean {
  return !/^<[!?]|^[^>]*\/>/.test(markup.replace(/"[^"]*"|'[^']*'/g, ''));
}

function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
