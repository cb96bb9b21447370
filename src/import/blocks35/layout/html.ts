import { type Token, type TokenHandler, Tokenizer, TokenizerMode } from 'parse5';

export interface NumberedText {
  readonly text: string;
  /** Its line in the file, from 1. */
  readonly number: number;
}

const BLOCKS = /^(p|div|li|ul|ol|dl|dt|br|hr|pre|blockquote|section|article|body|caption)$/;
/** Elements in which a line break of the source is only a space. */
const FLOWING = /^(p|li|dt|caption)$/;
const UNSEEN = /^(script|style|title)$/;
/** Read as a tag, this would swallow the text after it. */
const NO_TAG = /<(?![/!?]|[a-z][\w:]*(?:\s+[\w:-]+\s*=[^<>]*|\s+(?:nowrap|hidden|open)\b[^<>]*|\s*\/?)>)/gi;
/** More breaks than this in a cell make it a page's column, and no value. */
const MOST_BREAKS = 5;

/**
 * HTML, or Markdown with HTML in it, as Markdown's lines: a heading starts with #, and a row has tabs between its cells.
 * Only the tokens are read, since a tree would take quadratic time where elements nest without end.
 */
export function withoutHtml(text: string): NumberedText[] {
  if (!/<[a-z]|&#?\w+;/i.test(text)) return text.split('\n').map((line, index) => ({ text: line, number: index + 1 }));
  const flattener = new Flattener();
  flattener.tokenizer.write(text.replace(NO_TAG, '&lt;'), true);
  return flattener.lines;
}

class Flattener implements TokenHandler {
  readonly lines: NumberedText[] = [];
  readonly tokenizer: Tokenizer = new Tokenizer({ sourceCodeLocationInfo: true }, this);
  private text = '';
  private number = 1;
  private cells: string[] | null = null;
  private isFlowing = false;
  private isUnseen = false;
  /** A line break straight after a tag that ended the line is no empty line. */
  private isFresh = false;

  onStartTag({ tagName: tag, location }: Token.TagToken): void {
    const level = /^h([1-6])$/.exec(tag)?.[1];
    if (UNSEEN.test(tag)) {
      this.isUnseen = true;
      this.tokenizer.state = TokenizerMode.RAWTEXT;
    } else if (level || tag === 'table' || tag === 'tr') {
      this.end(level !== undefined);
      this.number = location?.startLine ?? this.number;
      if (level) this.text = `${'#'.repeat(Number(level))} `;
    } else if (tag === 'td' || tag === 'th') {
      if (this.cells) this.cells.push(this.text);
      else this.end(true);
      this.cells ??= [];
      this.text = '';
    } else if (tag === 'sup' || tag === 'dd') this.text += ' ';
    else if (BLOCKS.test(tag)) this.breakLine(tag === 'br' ? this.isFlowing : FLOWING.test(tag));
  }

  onEndTag({ tagName: tag }: Token.TagToken): void {
    if (UNSEEN.test(tag)) this.isUnseen = false;
    else if (/^(h[1-6]|table|tr)$/.test(tag)) this.end(false);
    else if (BLOCKS.test(tag) && tag !== 'dt') this.breakLine(false);
    if (tag === 'p' && !this.cells) this.lines.push({ text: '', number: this.number });
  }

  onCharacter({ chars, location }: Token.CharacterToken): void {
    if (this.isUnseen) return;
    if (this.cells === null && this.text === '') this.number = location?.startLine ?? this.number;
    this.text += chars;
    this.isFresh = false;
  }

  onWhitespaceCharacter({ chars, location }: Token.CharacterToken): void {
    if (this.isUnseen) return;
    if (this.isFlowing) {
      this.text += ' ';
      return;
    }
    const [first, ...others] = chars.split('\n');
    this.text += first;
    for (const [index, indent] of others.entries()) {
      if (!this.isFresh) this.lines.push({ text: this.text, number: this.number });
      this.text = this.isFresh ? '' : indent;
      this.number = (location?.startLine ?? this.number) + index + 1;
    }
  }

  onEof(): void {
    this.end(false);
  }

  onComment(): void {}
  onDoctype(): void {}
  onNullCharacter(): void {}

  private breakLine(isFlowing: boolean): void {
    if (this.cells) this.text += '\n';
    else this.end(isFlowing);
  }

  private end(isFlowing: boolean): void {
    const cells = [...(this.cells ?? []), this.text];
    const isLayout = cells.length === 1 || cells.some((cell) => cell.trim().split(/\n\s*/).length > MOST_BREAKS);
    const texts = isLayout ? cells.join('\n').split('\n') : [cells.join('\t').replaceAll('\n', ' ')];
    for (const text of texts) if (text.trim() !== '') this.lines.push({ text, number: this.number });
    this.text = '';
    this.cells = null;
    this.isFlowing = isFlowing;
    this.isFresh = true;
  }
}
