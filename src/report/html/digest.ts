import * as z from 'zod';
import { GRADES } from '../../study/verdict.js';
import type { Section } from '../section.js';
import { html, type Markup } from './markup.js';

const written = z.union([z.string(), z.object({ value: z.string(), interval: z.string() })]);
const estimate = z.object({
  value: z.number(),
  low: z.number().nullable(),
  high: z.number().nullable(),
  n: z.number(),
});
const point = z.object({ series: z.string(), at: z.number(), estimate });

const grading = z.object({ grade: z.enum(GRADES).nullable().catch(null), label: z.string() });

const digestSchema = z.object({
  name: z.string(),
  /** Where the report has an answer for each party level. */
  levels: z
    .object({
      answers: z
        .array(
          z.object({
            level: z.number(),
            sentence: z.string(),
            grid: z.object({ head: z.array(z.string()), rows: z.array(z.array(written)) }),
          }),
        )
        .min(1),
      chart: z.object({
        kind: z.literal('chart'),
        title: z.string(),
        atLabel: z.string(),
        valueLabel: z.string(),
        unit: z.enum(['percent', 'plain', 'points']),
        reference: z.string().optional(),
        panels: z.array(z.object({ title: z.string(), points: z.array(point) })),
      }),
    })
    .optional(),
  answers: z.array(
    z.object({
      title: z.string(),
      findings: z.array(z.string()),
      verdict: grading.optional(),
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
  const swept = sections.find(({ byLevel }) => byLevel);
  const chart = swept?.figures.find(({ kind }) => kind === 'chart');
  return digestSchema.parse({ name, answers, levels: chart && { answers: swept?.byLevel, chart } });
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
