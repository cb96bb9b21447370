import * as z from 'zod';
import { GRADES } from '../grades.js';
import type { Section } from '../section.js';
import { html, type Markup } from './markup.js';

const digestSchema = z.object({
  name: z.string(),
  answers: z.array(
    z.object({
      title: z.string(),
      findings: z.array(z.string()),
      verdict: z.object({ grade: z.enum(GRADES), label: z.string(), isSure: z.boolean() }).optional(),
    }),
  ),
});

/** A report in a few sentences. Each page carries its own, so that an index can be made from the pages in a folder. */
export type Digest = z.output<typeof digestSchema>;

const MOST_FINDINGS = 6;

/** The first findings of each verdict where one leads, or else of each section: the fewer the sections, the more of each. */
export function digestOf(name: string, sections: readonly Section[]): Digest {
  const leads = sections.filter(({ verdict, isLead, subject }) => (verdict && !subject) || isLead);
  const shown = (leads[0] === sections[0] ? leads : sections)
    .filter(({ findings }) => findings.length > 0)
    .slice(0, MOST_FINDINGS);
  const each = Math.floor(MOST_FINDINGS / shown.length);
  const answers = shown.map(({ title, findings, verdict }) => ({ title, findings: findings.slice(0, each), verdict }));
  return digestSchema.parse({ name, answers });
}

export function digestTag(digest: Digest): Markup {
  return html`<meta name="perilous-digest" content="${JSON.stringify(digest).replace(/[%"&<>]|[^ -~]/gu, encodeURIComponent)}">`;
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
