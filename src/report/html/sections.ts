import { sum } from 'simple-statistics';
import { pack } from '../replay/packed.js';
import type { Chart, Figure, Grid, HeatMaps, Places, Replays, Section } from '../section.js';
import { barsOf, framed } from './bars.js';
import { chartTable, placesTable } from './figure-data.js';
import { heatMapsOf } from './heat-maps.js';
import { type Content, html, jsonOf, type Markup, trusted } from './markup.js';
import { placesOf } from './places.js';
import { leadingProseOf, proseOf } from './prose.js';
import { tableOf } from './table.js';
import { verdictCard } from './verdict-card.js';

/** What needs a large library, or a file beside the page. */
export interface Kit {
  chart(chart: Chart): Markup;
  /** A link to a figure's numbers. */
  data(figure: Chart | HeatMaps | Places): Content;
}

const PLAIN_KIT: Kit = { chart: (chart) => framed(chart, barsOf), data: () => false };

/** With more rows than this, a sheet has no room for its charts. */
const MOST_ROOMY_ROWS = 24;

/** A wall of findings shows its first few, so that the charts are not a screen away. */
const MOST_UNFOLDED = 3;
const MOST_UNFOLDED_TEXT = 1000;

const PRINT_SCRIPT = trusted(`{
  const button = document.currentScript.previousElementSibling;
  button.hidden = false;
  button.onclick = () => {
    document.body.classList.add('one-sheet');
    print();
  };
  addEventListener('afterprint', () => document.body.classList.remove('one-sheet'));
}`);

export function sectionMarkup(section: Section, kit: Kit = PLAIN_KIT): Markup {
  const { title, subject, verdict, isLead, isSheet, isPaired, footnote } = section;
  const figures = section.figures.filter(hasContent);
  const draw = (some: readonly Figure[]): Content => some.map((figure) => figureOf(figure, kit));
  const note = footnote && html`<p class="aside">${footnote}</p>`;
  const tables = figures.filter((figure) => figure.kind === 'table');
  const isTight = sum(tables.map(({ rows }) => rows.length)) > MOST_ROOMY_ROWS || tables.length > 2;
  const body = isSheet
    ? html`<button type="button" hidden>Print the tables on one sheet</button><script>${PRINT_SCRIPT}</script>
<div class="sheet${isTight && ' tight'}"><h2>${title}</h2><div class="abreast">${draw(tables)}</div>${note}${draw(figures.filter(({ kind }) => kind !== 'table'))}</div>`
    : [
        isPaired
          ? html`<div class="abreast">${figures.map((one) => html`<div>${draw([one])}</div>`)}</div>`
          : draw(figures),
        note,
      ];
  return html`<section${(verdict || isLead) && html` class="lead"`}>
<h2>${title}${subject && html` <small>${subject}</small>`}</h2>
${findingsOf(section)}
${body}
</section>\n`;
}

function findingsOf({ findings, verdict, cues, isLead }: Section): Content {
  if (verdict) return verdictCard(verdict, findings, cues);
  const listed = findings
    .slice(isLead ? 1 : 0)
    .map((finding, index) => html`<li>${(index === 0 && !isLead ? leadingProseOf : proseOf)(finding)}</li>\n`);
  const headline = isLead && html`<p class="headline">${proseOf(findings[0])}</p>`;
  const isLong = listed.length > MOST_UNFOLDED + 1 && findings.join('').length > MOST_UNFOLDED_TEXT;
  const folded = isLong ? listed.splice(MOST_UNFOLDED) : [];
  const more = isLong && html`<details><summary>${folded.length} more findings</summary><ul>${folded}</ul></details>`;
  return findings.length > 0 && html`<div class="answers">${headline}<ul>${listed}</ul>${more}</div>`;
}

function hasContent(figure: Figure): boolean {
  return figure.kind !== 'chart' || figure.panels.some(({ points }) => points.length > 0);
}

function figureOf(figure: Figure, kit: Kit): Markup {
  if (figure.kind === 'table' && figure.isFolded)
    return html`<details class="twin"><summary>${figure.title}</summary>${figureOf({ ...figure, title: '', isFolded: false }, kit)}</details>\n`;
  const table = tableBehind(figure);
  const link = figure.kind !== 'table' && figure.kind !== 'replays' && kit.data(figure);
  const caption =
    (figure.caption || link) && html`<figcaption>${figure.caption}${link && html` Data: ${link}.`}</figcaption>`;
  return html`<figure>${figure.title !== '' && html`<h3>${figure.title}</h3>`}
${drawingOf(figure, kit)}
${caption}</figure>
${table && html`<details class="twin"><summary>As a table</summary>${tableOf(table)}</details>`}\n`;
}

function tableBehind(figure: Figure): Grid | undefined {
  if (figure.kind === 'chart') return chartTable(figure);
  return figure.kind === 'places' ? placesTable(figure) : undefined;
}

function drawingOf(figure: Figure, kit: Kit): Markup {
  switch (figure.kind) {
    case 'table':
      return tableOf(figure);
    case 'chart':
      return kit.chart(figure);
    case 'heat maps':
      return heatMapsOf(figure);
    case 'places':
      return placesOf(figure);
    case 'replays':
      return replaysOf(figure);
  }
}

/** The list is what shows without scripts. The player takes its place. */
function replaysOf({ reel, commands }: Replays): Markup {
  const lines = commands.map(({ purpose, command }) => html`<p class="aside">${purpose}: <code>${command}</code></p>`);
  const items = reel.showings.map(
    ({ title, outcome, choice }) => html`<li><b>${title}:</b> ${outcome}. ${choice}</li>`,
  );
  return html`<div class="replays"><ul>${items}</ul><script type="application/json">${jsonOf(pack(reel))}</script></div>${lines}`;
}
