import { GRADES } from '../../study/verdict.js';
import type { VerdictCard } from '../verdict/card.js';
import type { Grading } from '../verdict/grades.js';
import { type Content, html, type Markup } from './markup.js';
import { proseOf } from './prose.js';

/** The grade in words and in pips, so that it does not rest on colour. */
export function gradeOf({ grade, label }: Grading): Markup {
  const rank = grade === null ? 0 : GRADES.indexOf(grade) + 1;
  const pips =
    rank > 0 && html`<span aria-hidden="true">${'●'.repeat(rank)}${'○'.repeat(GRADES.length - rank)}</span> `;
  return html`<b class="grade">${pips}${label}</b>`;
}

export function gradeClass({ grade }: Grading): Content {
  return grade !== null && ` ${grade}`;
}

export function verdictCard(
  verdict: VerdictCard,
  [headline, ...rest]: readonly string[],
  cues: readonly string[] = [],
): Markup {
  const tiles = verdict.tiles.map(
    ({ label, value, interval }) => html`<div><dt>${label}</dt><dd>${value} <small>${interval}</small></dd></div>`,
  );
  const lines = rest.map((finding, index) =>
    cues[index + 1]
      ? html`<p class="cued"><b>${cues[index + 1]}</b> <span>${proseOf(finding)}</span></p>\n`
      : html`<p>${proseOf(finding)}</p>\n`,
  );
  return html`<div class="verdict${gradeClass(verdict)}">${gradeOf(verdict)}
<p class="headline">${headline}</p>
${lines}<dl>${tiles}</dl></div>`;
}
