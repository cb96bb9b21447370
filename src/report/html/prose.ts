import { type Content, html } from './markup.js';

const INTERVAL = /(\([+-]?[\d.,]+ to [+-]?[\d.,]+\))/;

/** Sets the intervals of a finding in small type, so that the eye can pass over them. */
export function proseOf(finding: string): Content {
  return finding.split(INTERVAL).map((text, index) => (index % 2 === 1 ? html`<small>${text}</small>` : text));
}

/** The same, with its first sentence in bold. */
export function leadingProseOf(finding: string): Content {
  const [first, ...rest] = finding.split(/(?<=\.)(?= \p{Lu})/u);
  return html`<strong>${proseOf(first)}</strong>${proseOf(rest.join(''))}`;
}
