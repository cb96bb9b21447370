import { z } from 'zod';
import type { Section } from '../section.js';
import { html, type Markup } from './markup.js';

const digestSchema = z.object({
  name: z.string(),
  answers: z.array(z.object({ question: z.string(), answer: z.string() })),
});

/** A report in a few sentences. Each page carries its own, so that an index can be made from the pages in a folder. */
export type Digest = z.output<typeof digestSchema>;

const MOST_ANSWERS = 5;

export function digestOf(name: string, sections: readonly Section[]): Digest {
  const answers = sections.flatMap(({ title, findings }) =>
    findings.slice(0, 1).map((answer) => ({ question: title, answer })),
  );
  return { name, answers: answers.slice(0, MOST_ANSWERS) };
}

export function digestTag(digest: Digest): Markup {
  return html`<meta name="perilous-digest" content="${encodeURIComponent(JSON.stringify(digest))}">`;
}

/** Null for a page that is not one of our reports. */
export function digestIn(page: string): Digest | null {
  const match = /<meta name="perilous-digest" content="([^"]*)">/.exec(page);
  try {
    return match && digestSchema.parse(JSON.parse(decodeURIComponent(match[1])));
  } catch {
    return null;
  }
}
