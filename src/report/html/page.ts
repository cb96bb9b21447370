import type { ResultCell } from '../../study/result.js';
import type { Study } from '../../study/study.js';
import { basisOf } from '../basis.js';
import { byPart, estimatesGrid, extentOf } from '../estimates.js';
import { fixed } from '../numbers.js';
import type { Answer, Figure, Section } from '../section.js';
import { basisSection } from './basis-section.js';
import { chartOf } from './chart.js';
import { digestOf, digestTag } from './digest.js';
import { heatMapsOf } from './heat-maps.js';
import { type Content, html, type Markup } from './markup.js';
import { proseOf } from './prose.js';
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
  const tables = byPart(cells).map((part) => estimatesOf(part, cells.length <= MOST_OPEN_CELLS, csvLink(stem)));
  const appendix = html`<section><h2>Every estimate</h2>${tables}</section>`;
  return answerPage({ name, extent: extentOf(result), sections, notes, outcomes }, stem, command, appendix);
}

export function answerPage(
  { name, extent, sections, notes, outcomes }: Answer,
  stem: string,
  command: string,
  appendix: Content = false,
): string {
  const csv = csvLink(stem);
  const body = html`<header>
<a class="aside" href="index.html">All reports</a>
<h1>${name}</h1>
<p class="aside">${extent}. Brackets and whiskers are 95% intervals. ${csv} · <a href="${hrefOf(stem, 'json')}">JSON</a></p>
</header>
<main>
${sections.map((section) => sectionOf(section, csv))}
${appendix}
${basisSection(basisOf(outcomes), notes, command)}
</main>`;
  return documentOf(name, digestTag(digestOf(name, sections)), body);
}

function csvLink(stem: string): Markup {
  return html`<a href="${hrefOf(stem, 'csv')}">CSV</a>`;
}

function sectionOf({ title, findings, figures }: Section, csv: Markup): Markup {
  return html`<section>
<h2>${title}</h2>
${findings.length > 0 && html`<div class="answers"><ul>${findings.map((finding) => html`<li>${proseOf(finding)}</li>\n`)}</ul></div>`}
${figures.filter(hasContent).map((figure) => figureOf(figure, csv))}
</section>\n`;
}

function hasContent(figure: Figure): boolean {
  return figure.kind !== 'chart' || figure.panels.some(({ points }) => points.length > 0);
}

function figureOf(figure: Figure, csv: Markup): Markup {
  const caption = figure.kind === 'table' ? figure.caption : html`${figure.caption} Data: ${csv}.`;
  return html`<figure><h3>${figure.title}</h3>
${drawingOf(figure)}
${caption !== undefined && html`<figcaption>${caption}</figcaption>`}</figure>
${figure.kind === 'chart' && figure.table && html`<details><summary>As a table</summary>${tableOf(figure.table)}</details>`}\n`;
}

function drawingOf(figure: Figure): Markup {
  if (figure.kind === 'table') return tableOf(figure);
  return figure.kind === 'chart' ? chartOf(figure) : heatMapsOf(figure);
}

function estimatesOf(cells: readonly ResultCell[], isOpen: boolean, csv: Markup): Content {
  const name = cells[0].part ?? 'All cells';
  if (cells.length > MOST_TABLED_CELLS)
    return html`<p>${name}: the ${fixed(cells.length)} rows are in the ${csv}.</p>\n`;
  return html`<details${isOpen && ' open'}><summary>${name}</summary>${tableOf(estimatesGrid(cells))}</details>\n`;
}
