import type { Basis } from '../basis.js';
import { counted } from '../words.js';
import { type Content, html, type Markup } from './markup.js';

/** A swept setting may have thousands. */
const MOST_VALUES = 12;

export function basisSection(
  { packs, changes, rulings, assumed, tactics, unfinished }: Basis,
  notes: readonly string[],
  command: string,
): Markup {
  return html`<section id="basis">
<h2>What this rests on</h2>
<p>Rule packs: ${packs.join('; ')}.${changes.length === 0 && ' No setting was changed.'}</p>
${listOf(
  'Changed settings',
  changes.map(
    ({ setting, values, isEverywhere }) => html`${settingOf(setting, values)}${!isEverywhere && ', in some cells'}`,
  ),
)}
${listOf('Tactics', tactics)}
${listOf('Notes, unmodelled abilities and stalemates', [...notes, ...unfinished])}
${foldedList(
  'Rulings, where the rule text is unclear or silent',
  rulings.map(
    ({ setting, values, meaning }) => html`${settingOf(setting, values)}<br><small>By default: ${meaning}</small>`,
  ),
)}
${foldedList(
  'Assumed, because no rule text gives it',
  assumed.map(({ pack, subject, text }) => html`<b>${pack}, ${subject}.</b> ${text}`),
)}
<h3>To reproduce it</h3>
<pre><code>${command}</code></pre>
</section>`;
}

/** A note may say that a monster's best ability was not played, which must not wait for the foot of the page. */
export function cautionOf(notes: readonly string[]): Content {
  const more = notes.length > 1 && html` <a href="#basis">${counted(notes.length - 1, 'more note')}</a>`;
  return notes.length > 0 && html`<p class="caution"><b>Note:</b> ${notes[0]}${more}</p>`;
}

function settingOf(setting: string, values: readonly string[]): Markup {
  const more = values.length > MOST_VALUES && ` and ${values.length - MOST_VALUES} more`;
  return html`<code>${setting}</code> = ${values.slice(0, MOST_VALUES).join(' or ')}${more}`;
}

function listOf(title: string, items: readonly Content[]): Content {
  return items.length > 0 && html`<h3>${title}</h3><ul>${items.map((item) => html`<li>${item}</li>\n`)}</ul>`;
}

function foldedList(title: string, items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    html`<details><summary>${title} (${items.length})</summary><ul>${items.map((item) => html`<li>${item}</li>\n`)}</ul></details>`
  );
}
