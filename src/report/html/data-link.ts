import { csvTable } from '../csv.js';
import type { Chart, HeatMaps, Places } from '../section.js';
import { wellFormed } from '../text.js';
import { rowsOf } from './figure-data.js';
import { html, type Markup } from './markup.js';

/** A figure's own numbers travel in its link. */
export function dataLink(figure: Chart | HeatMaps | Places, stem: string): Markup {
  const address = `data:text/csv;charset=utf-8,${encodeURIComponent(wellFormed(csvTable(rowsOf(figure)))).replaceAll('%2C', ',')}`;
  return html`<a download="${stem}-${figure.title.toLowerCase().replace(/\W+/g, '-') || figure.kind}.csv" href="${address}">CSV</a>`;
}
