import { printable } from '../text.js';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text that is already safe to put in a page. Only this file makes one. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** Builds HTML or SVG. Whatever is put in is escaped, unless this built it. Attributes must be in double quotes. */
export function html(strings: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(strings.reduce((source, text, index) => source + sourceOf(contents[index - 1]) + text));
}

/** For our own styles, script and plots, which hold no text from a user. */
export function trusted(source: string): Markup {
  return new Markup(source);
}

/** Data for a `<script type="application/json">`. With no `<` left in it, nothing can end the element. */
export function jsonOf(data: unknown): Markup {
  return new Markup(JSON.stringify(data).replaceAll('<', '\\u003c'));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return printable(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}
