import { MISSING } from '../numbers.js';
import type { HeatMaps, HeatPanel } from '../section.js';
import { html, type Markup, trusted } from './markup.js';
import { SHADES } from './style.js';

/** A map with more columns than this gets the page's whole width. */
const MOST_NARROW_COLUMNS = 12;

/** Each entry of a layer is a shade's digit and then the cell's text. */
const SCRIPT = trusted(`{
  const figure = document.currentScript.parentNode;
  const menus = [...figure.querySelectorAll('select')];
  for (const menu of menus) menu.disabled = false;
  figure.onchange = () => {
    const picks = menus.map((menu) => menu.selectedIndex).join('-');
    for (const table of figure.querySelectorAll('.heat')) {
      const entries = table.getAttribute('data-layer-' + picks)?.split(' ') ?? [];
      table.querySelectorAll('tbody td').forEach((cell, index) => {
        const entry = entries[index] ?? '0${MISSING}';
        cell.className = 'h' + entry[0];
        cell.textContent = entry.slice(1);
      });
    }
  };
}`);

/** Shaded tables, so that each map can also be read, searched and copied. Without scripts, the first choices show. */
export function heatMapsOf(maps: HeatMaps): Markup {
  const menus = maps.choices.map(
    ({ label, options }) =>
      html`<label>${label}<select disabled autocomplete="off">${options.map((option) => html`<option>${option}</option>`)}</select></label>`,
  );
  const isWide = maps.panels.some(({ columns }) => columns.length > MOST_NARROW_COLUMNS);
  const key = Array.from({ length: SHADES }, (_, shade) => html`<span class="h${shade}"></span>`);
  return html`<div class="choices">${menus}</div>
<div class="panels${isWide && ' wide'}">${maps.panels.map((panel) => mapOf(panel, maps))}</div>
<p class="aside key">0% ${key} 100%</p>
<script>${SCRIPT}</script>`;
}

function mapOf({ title, columns, rows, layers }: HeatPanel, { columnLabel, rowLabel }: HeatMaps): Markup {
  const first = layers.find(({ picks }) => picks.every((pick) => pick === 0));
  const data = layers.map(
    ({ picks, chances }) => html` data-layer-${picks.join('-')}="${chances.map(entryOf).join(' ')}"`,
  );
  const body = rows.map((name, row) => {
    const entries = columns.map((_, column) => entryOf(first?.chances[row * columns.length + column] ?? null));
    return html`<tr><th scope="row">${name}</th>${entries.map((entry) => html`<td class="h${entry[0]}">${entry.slice(1)}`)}</tr>\n`;
  });
  return html`<div><h4>${title}</h4><div class="scroll"><table class="heat"${data}>
<thead><tr><th></th><th colspan="${columns.length}">${columnLabel}</th></tr>
<tr><th>${rowLabel}</th>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div></div>`;
}

/** The palest shade is kept for what never happened, and no chance is rounded into a certainty. */
function entryOf(chance: number | null): string {
  if (chance === null) return `0${MISSING}`;
  const percent = Math.round(100 * chance);
  const text = percent === 0 && chance > 0 ? '<1' : percent === 100 && chance < 1 ? '>99' : percent;
  return `${Math.min(SHADES - 1, Math.ceil(chance * (SHADES - 1)))}${text}`;
}
