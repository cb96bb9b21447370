import { ascending } from '../collections.js';
import { levelsNamed } from '../words.js';
import { chartOf } from './chart.js';
import { dataLink } from './data-link.js';
import type { Digest } from './digest.js';
import type { Content } from './markup.js';
import { html, type Markup, trusted } from './markup.js';
import { leadingProseOf, proseOf } from './prose.js';
import { documentOf, hrefOf } from './shell.js';
import { tableOf } from './table.js';
import { gradeClass, gradeOf } from './verdict-card.js';

export interface Listing {
  readonly stem: string;
  readonly digest: Digest;
}

const MOST_IN_SIGHT = 3;

/** Without scripts, the lowest level's answers show. */
const PICKER_SCRIPT = trusted(`{
  const menu = document.querySelector('#level');
  const show = () => {
    for (const study of document.querySelectorAll('.levels')) {
      const answers = [...study.children];
      const own = answers.find((answer) => answer.dataset.level === menu.value) ?? answers.at(-1);
      for (const answer of answers) answer.hidden = answer !== own;
    }
  };
  menu.disabled = false;
  menu.onchange = show;
  show();
}`);

/** Reports that answer for each party level come first, under one menu. */
export function indexPage(listings: readonly Listing[]): string {
  const levels = ascending(listings.flatMap(({ digest }) => digest.levels?.answers.map(({ level }) => level) ?? []));
  const picker = html`<p class="picker"><label>Your party's level <select id="level" disabled>${levels.map((level) => html`<option>${level}</option>`)}</select></label></p>`;
  const body = html`<h1>Findings</h1>
<p class="aside">From Perilous, a Monte Carlo balance simulator for d20 tabletop combat. Brackets and whiskers are 95% intervals.</p>
<main class="index">${levels.length > 0 && picker}${listings.map((one) => levelsEntry(one, levels[0]))}${listings.filter(({ digest }) => !digest.levels).map(entryOf)}</main>
${levels.length > 0 && html`<script>${PICKER_SCRIPT}</script>`}`;
  return documentOf('Perilous: findings', false, body);
}

function levelsEntry({ stem, digest: { name, levels } }: Listing, first: number): Content {
  if (!levels) return false;
  const { answers, chart } = levels;
  const shown = answers.map(
    ({ level, sentence, grid }) =>
      html`<div data-level="${level}"${level !== first && ' hidden'}><p class="headline">${proseOf(sentence)}</p>${tableOf(grid)}</div>\n`,
  );
  const missing = html`<div${answers[0].level === first && ' hidden'}><p class="headline">This study covers only ${levelsNamed(answers.map(({ level }) => level))}.</p></div>`;
  return html`<section>
<h2><a href="${hrefOf(stem, 'html')}">${name || stem}</a></h2>
<div class="finding levels">${shown}${missing}</div>
<figure><h3>${chart.title}</h3>${chartOf(chart)}<figcaption>Data: ${dataLink(chart, stem)}. ${filesOf(stem)}</figcaption></figure>
</section>\n`;
}

function filesOf(stem: string): Markup {
  const link = (extension: string, text: string): Markup => html`<a href="${hrefOf(stem, extension)}">${text}</a>`;
  return html`${stem}: ${link('html', 'the whole report')} · ${link('csv', 'CSV')} · ${link('json', 'JSON')}`;
}

/** The first finding of each answer is in sight, and the others are folded under them. */
function entryOf({ stem, digest: { name, answers } }: Listing): Markup {
  const paragraph = (finding: string): Markup => html`<p>${proseOf(finding)}</p>\n`;
  const [only] = answers.length === 1 ? answers : [];
  const shown = answers
    .slice(0, MOST_IN_SIGHT)
    .map(
      ({ title, findings, verdict }) =>
        html`<div class="${verdict ? ['verdict', gradeClass(verdict)] : 'finding'}">${!only && html`<h3>${title}</h3>`}${verdict && gradeOf(verdict)}<p>${leadingProseOf(findings[0] ?? '')}</p>${only && findings.slice(1, 2).map(paragraph)}</div>`,
    );
  const rest = answers.flatMap(({ findings }, index) => findings.slice(index >= MOST_IN_SIGHT ? 0 : only ? 2 : 1));
  return html`<section>
<h2><a href="${hrefOf(stem, 'html')}">${name || stem}</a></h2>
${shown}
${rest.length > 0 && html`<details><summary>More findings</summary>${rest.map(paragraph)}</details>`}
<p class="aside">${filesOf(stem)}</p>
</section>\n`;
}
