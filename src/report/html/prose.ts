import { type Content, html } from './markup.js';

const INTERVAL = /(\([+-]?[\d.,]+ to [+-]?[\d.,]+\))/;

/** Sets the intervals of a finding in small type, so that the eye can pass over them. */
export function proseOf(finding: string): Content {
  return finding.split(INTERVAL).map((text, index) => (index % 2 === 1 ? html`<small>${text}</small>` : text));
}
