import type { Written } from '../numbers.js';
import type { Grid } from '../section.js';
import { html, type Markup } from './markup.js';

export function tableOf({ head, rows }: Grid): Markup {
  return html`<div class="scroll"><table>
<thead><tr>${head.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cellOf)}</tr>\n`)}</tbody>
</table></div>`;
}

function cellOf(content: string | Written): Markup {
  if (typeof content === 'string') return html`<td>${content}</td>`;
  return html`<td class="number">${content.value}${content.interval !== '' && html` <small>(${content.interval})</small>`}</td>`;
}
