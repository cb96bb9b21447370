import type { Written } from '../numbers.js';
import type { Grid } from '../section.js';
import { html, type Markup } from './markup.js';

/** Cells and rows need no end tags, and those would be a third of a large table. */
export function tableOf({ head, rows }: Grid): Markup {
  return html`<div class="scroll"><table>
<thead><tr>${head.map((text) => html`<th>${text}`)}</thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cellOf)}\n`)}</tbody>
</table></div>`;
}

function cellOf(content: string | Written): Markup {
  if (typeof content === 'string') return html`<td>${content}`;
  const { value, interval, note } = content;
  return html`<td>${value}${interval !== '' && html` <small>(${interval})</small>`}${note && html`<em>${note}</em>`}`;
}
