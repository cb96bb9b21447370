import { MISSING } from '../numbers.js';
import type { HeatMaps, HeatPanel } from '../section.js';
import { html, type Markup, trusted } from './markup.js';
import { SHADES } from './style.js';

/** A map with more columns than this gets the page's whole width. */
const MOST_NARROW_COLUMNS = 12;

/** All that a cell can say, the commonest first. */
const TEXTS = [MISSING, '0', '100', '<1', '>99', ...Array.from({ length: 99 }, (_, index) => String(index + 1))];
/** A shade's digit, and then the text. The palest shade is kept for what never happened. */
const ENTRIES = TEXTS.map((text) => {
  const percent = Number(text.replace(/\D/g, ''));
  return `${Math.ceil((percent * (SHADES - 1)) / 100)}${text}`;
});
/** A layer has a character for each cell. None of these needs escaping, and most take one byte. */
const ALPHABET = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code))
  .filter((character) => /[!#-%(-;=?-[\]-~À-ÿ]/.test(character))
  .slice(0, TEXTS.length)
  .join('');

const SCRIPT = trusted(`{
  const [alphabet, entries] = ['${ALPHABET}', '${ENTRIES.join(' ')}'.split(' ')];
  const figure = document.currentScript.parentNode;
  const menus = [...figure.querySelectorAll('select')];
  for (const menu of menus) menu.disabled = false;
  figure.onchange = () => {
    const picks = menus.map((menu) => menu.selectedIndex).join('-');
    for (const table of figure.querySelectorAll('.heat')) {
      const layer = table.getAttribute('data-layer-' + picks) ?? '';
      table.querySelectorAll('tbody td').forEach((cell, index) => {
        const entry = entries[alphabet.indexOf(layer.charAt(index))];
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
    ({ picks, chances }) => html` data-layer-${picks.join('-')}="${chances.map((chance) => ALPHABET[codeOf(chance)])}"`,
  );
  const body = rows.map((name, row) => {
    const entries = columns.map((_, column) => ENTRIES[codeOf(first?.chances[row * columns.length + column] ?? null)]);
    return html`<tr><th scope="row">${name}</th>${entries.map((entry) => html`<td class="h${entry[0]}">${entry.slice(1)}`)}</tr>\n`;
  });
  return html`<div><h4>${title}</h4><div class="scroll"><table class="heat"${data}>
<thead><tr><th></th><th colspan="${columns.length}">${columnLabel}</th></tr>
<tr><th>${rowLabel}</th>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div></div>`;
}

/** No chance is rounded into a certainty. */
function codeOf(chance: number | null): number {
  if (chance === null) return 0;
  const percent = Math.round(100 * chance);
  const text = percent === 0 && chance > 0 ? '<1' : percent === 100 && chance < 1 ? '>99' : String(percent);
  return TEXTS.indexOf(text);
}
