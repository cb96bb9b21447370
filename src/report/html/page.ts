import type { ResultCell } from '../../study/result.js';
import type { Study } from '../../study/study.js';
import { basisOf } from '../basis.js';
import { byPart, estimatesGrid, extentOf } from '../estimates.js';
import { fixed } from '../numbers.js';
import PLAYER from '../replay/standalone.js?bundle';
import type { Answer, Figure, Section } from '../section.js';
import { basisSection, cautionOf } from './basis-section.js';
import { chartOf } from './chart.js';
import { dataLink } from './data-link.js';
import { digestOf, digestTag } from './digest.js';
import { FIGHT_STYLE } from './fight-style.js';
import { type Content, html, type Markup, trusted } from './markup.js';
import { type Kit, sectionMarkup } from './sections.js';
import { documentOf, hrefOf } from './shell.js';
import { tableOf } from './table.js';

/** A part with more cells than this is left to the CSV. */
const MOST_TABLED_CELLS = 100;
/** A study with more than this starts with its tables folded. */
const MOST_OPEN_CELLS = 24;

/** `stem` names the page's own files, and `command` makes them again. */
export function reportPage(
  { result, outcomes }: Study,
  sections: readonly Section[],
  stem: string,
  command: string,
): string {
  const { name, notes, cells } = result;
  const isOpen = cells.length <= MOST_OPEN_CELLS && !sections.some(({ verdict }) => verdict);
  const tables = byPart(cells).map((part) => estimatesOf(part, isOpen, csvLink(stem)));
  const appendix = html`<section class="appendix"><h2>Every estimate</h2>${tables}</section>`;
  return answerPage({ name, extent: extentOf(result), sections, notes, outcomes }, stem, command, appendix);
}

export function answerPage(
  { name, extent, sections, notes, outcomes }: Answer,
  stem: string,
  command: string,
  appendix: Content = false,
): string {
  const csv = csvLink(stem);
  const kit: Kit = { chart: chartOf, data: (figure) => dataLink(figure, stem) };
  const firstWith = (kind: Figure['kind']): number =>
    sections.findIndex(({ figures }) => figures.some((figure) => figure.kind === kind));
  const replays = firstWith('replays');
  const body = html`<header>
<a class="aside" href="index.html">All reports</a>
<h1>${name}</h1>
<p class="aside">${extent}. Brackets and whiskers are 95% intervals. ${csv} · <a href="${hrefOf(stem, 'json')}">JSON</a>${replays >= 0 && html` · <a href="#replays">Replays</a>`}</p>
${cautionOf(notes)}
</header>
<main>
${sections.map((section, index) => [index === replays && html`<a id="replays"></a>`, sectionMarkup(section, kit)])}
${appendix}
${basisSection(basisOf(outcomes), notes, command)}
</main>
${replays >= 0 && html`<script>${trusted(PLAYER)}</script>`}`;
  const style = (replays >= 0 || firstWith('places') >= 0) && html`<style>${FIGHT_STYLE}</style>`;
  return documentOf(name, [digestTag(digestOf(name, sections)), style], body);
}

function csvLink(stem: string): Markup {
  return html`<a href="${hrefOf(stem, 'csv')}">CSV</a>`;
}

function estimatesOf(cells: readonly ResultCell[], isOpen: boolean, csv: Markup): Content {
  const name = cells[0].part ?? 'All cells';
  if (cells.length > MOST_TABLED_CELLS)
    return html`<p>${name}: the ${fixed(cells.length)} rows are in the ${csv}.</p>\n`;
  return html`<details${isOpen && ' open'}><summary>${name}</summary>${tableOf(estimatesGrid(cells))}</details>\n`;
}
