import type { Digest } from './digest.js';
import { html, type Markup } from './markup.js';
import { proseOf } from './prose.js';
import { documentOf, hrefOf } from './shell.js';

export interface Listing {
  readonly stem: string;
  readonly digest: Digest;
}

export function indexPage(listings: readonly Listing[]): string {
  const body = html`<h1>Findings</h1>
<p class="aside">From Perilous, a Monte Carlo balance simulator for d20 tabletop combat. Brackets hold 95% intervals.</p>
<main>${listings.map(entryOf)}</main>`;
  return documentOf('Perilous: findings', false, body);
}

function entryOf({ stem, digest: { name, answers } }: Listing): Markup {
  const link = (extension: string, text: string): Markup => html`<a href="${hrefOf(stem, extension)}">${text}</a>`;
  const paragraph = (finding: string): Markup => html`<p>${proseOf(finding)}</p>\n`;
  return html`<section>
<h2>${link('html', name || stem)}</h2>
<div class="answers">${answers.map(({ title, findings }) => html`<h3>${title}</h3>${findings.map(paragraph)}`)}</div>
<p class="aside">${stem}: ${link('html', 'charts and all findings')} · ${link('csv', 'CSV')} · ${link('json', 'JSON')}</p>
</section>\n`;
}
