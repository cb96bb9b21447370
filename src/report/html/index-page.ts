import type { Digest } from './digest.js';
import { html, type Markup } from './markup.js';
import { leadingProseOf, proseOf } from './prose.js';
import { documentOf, hrefOf } from './shell.js';
import { gradeClass, gradeOf } from './verdict-card.js';

export interface Listing {
  readonly stem: string;
  readonly digest: Digest;
}

const MOST_IN_SIGHT = 3;

export function indexPage(listings: readonly Listing[]): string {
  const body = html`<h1>Findings</h1>
<p class="aside">From Perilous, a Monte Carlo balance simulator for d20 tabletop combat. Brackets hold 95% intervals.</p>
<main class="index">${listings.map(entryOf)}</main>`;
  return documentOf('Perilous: findings', false, body);
}

/** The first finding of each answer is in sight, and the others are folded under them. */
function entryOf({ stem, digest: { name, answers } }: Listing): Markup {
  const link = (extension: string, text: string): Markup => html`<a href="${hrefOf(stem, extension)}">${text}</a>`;
  const paragraph = (finding: string): Markup => html`<p>${proseOf(finding)}</p>\n`;
  const [only] = answers.length === 1 ? answers : [];
  const shown = answers
    .slice(0, MOST_IN_SIGHT)
    .map(
      ({ title, findings, verdict }) =>
        html`<div class="${verdict ? ['verdict', gradeClass(verdict)] : 'finding'}">${!only && html`<h3>${title}</h3>`}${verdict && gradeOf(verdict)}<p>${leadingProseOf(findings[0] ?? '')}</p>${only && findings.slice(1, 2).map(paragraph)}</div>`,
    );
  const rest = answers.flatMap(({ findings }, index) => findings.slice(index >= MOST_IN_SIGHT ? 0 : only ? 2 : 1));
  return html`<section>
<h2>${link('html', name || stem)}</h2>
${shown}
${rest.length > 0 && html`<details><summary>More findings</summary>${rest.map(paragraph)}</details>`}
<p class="aside">${stem}: ${link('html', 'the whole report')} · ${link('csv', 'CSV')} · ${link('json', 'JSON')}</p>
</section>\n`;
}
