import { GRADES } from '../../study/verdict.js';
import { type Markup, trusted } from './markup.js';

/** Each ramp runs one way in lightness, so that it reads without colour. */
const LIGHT_HEAT = [
  '#f4f2ec',
  '#fff3c4',
  '#fee08b',
  '#fdc070',
  '#fb9b59',
  '#f4764e',
  '#cf4447',
  '#a82b52',
  '#7c1d57',
  '#4d1250',
];
const DARK_HEAT = [
  '#20232a',
  '#2c2148',
  '#47216b',
  '#6a2677',
  '#8f2f78',
  '#b53a6e',
  '#ea6a5c',
  '#f8905f',
  '#fdb97a',
  '#fde3a3',
];
/** From this shade on, the text on it changes from the page's colour to the background's. */
const FIRST_STRONG_SHADE = 6;
/** Okabe and Ito's colours, which stay apart under every common colour blindness. */
const LIGHT_SERIES = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#b87e00', '#555555'];
const DARK_SERIES = ['#56b4e9', '#f08a3c', '#2fc79b', '#e09cc3', '#f0e442', '#bbbbbb'];

export const SHADES = LIGHT_HEAT.length;

const variables = (name: string, colours: readonly string[]): string =>
  colours.map((colour, index) => `--${name}${index}: ${colour};`).join(' ');
const shadeRules = LIGHT_HEAT.map(
  (_, shade) =>
    `.h${shade} { background: var(--h${shade});${shade >= FIRST_STRONG_SHADE ? ' color: var(--paper);' : ''} }`,
);
const seriesRules = LIGHT_SERIES.map((_, index) => `.s${index} { color: var(--s${index}); }`);

/** Drops the spaces that only help a reader of this file. */
export function css(text: string): Markup {
  return trusted(
    text
      .replace(/\s*([{};,])\s*/g, '$1')
      .replaceAll(': ', ':')
      .replaceAll(';}', '}')
      .trim(),
  );
}

/** Paper is always light. */
const COLOURS: Markup = css(`
:root { color-scheme: light; --paper: #fff; --ink: #1c1e22; --faint: #5d636d; --rule: #dcdee2; --card: #f6f5f1;
  --safe: #0072b2; --low_risk: #00795a; --risky: #946200; --deadly: #b84a00; --lethal: #a11645;
  ${variables('h', LIGHT_HEAT)} ${variables('s', LIGHT_SERIES)} }
@media screen and (prefers-color-scheme: dark) { :root { color-scheme: dark;
  --paper: #15171b; --ink: #e8e9ec; --faint: #a0a6b0; --rule: #363a42; --card: #1e2127;
  --safe: #56b4e9; --low_risk: #2fc79b; --risky: #f0cf42; --deadly: #f59550; --lethal: #ff7f9f;
  ${variables('h', DARK_HEAT)} ${variables('s', DARK_SERIES)} } }
`);

export const STYLE: Markup = css(`
${COLOURS.source}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.2rem 1rem 3rem; max-width: 62rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.9rem; line-height: 1.2; margin: 0.3rem 0; }
h2 { font-size: 1.3rem; line-height: 1.3; margin: 2.6rem 0 0.6rem; }
h2 small { font-weight: 400; display: block; }
h3 { font-size: 1rem; margin: 1.5rem 0 0.4rem; }
h4 { font-size: 0.9rem; margin: 0.5rem 0 0.2rem; }
header p { margin: 0; }
header .caution { margin-top: 0.6rem; padding-left: 0.7rem; border-left: 0.2rem solid var(--risky); font-size: 0.85rem; }
a { color: var(--s0); }
p, li { max-width: 50rem; }
ul { padding-left: 1.2rem; }
li { margin: 0.45rem 0; }
small, .aside, figcaption { color: var(--faint); font-size: 0.85rem; }
figcaption { max-width: 50rem; margin-top: 0.5rem; }
figure { margin: 0; min-width: 0; }
button { font: inherit; color: inherit; background: var(--paper); border: 1px solid var(--faint); border-radius: 0.4rem;
  padding: 0.4rem 0.8rem; cursor: pointer; }
.answers, .verdict, .finding { background: var(--card); border-radius: 0.5rem; padding: 0.1rem 1.1rem; margin: 0.8rem 0; }
.answers ul { margin: 0.7rem 0; }
.answers li, .answers p, .verdict p, .finding p { max-width: none; }
.answers small, .verdict small, .finding small { font-size: 0.8rem; white-space: nowrap; }
.answers details ul { margin-top: 0; }
.answers > ul > li:only-child { list-style: none; margin-left: -1.2rem; }
.lead:first-child h2 { margin-top: 1.2rem; font-size: 1.05rem; }
.headline { font-size: 1.5rem; line-height: 1.25; font-weight: 700; margin: 0.8rem 0; }
.verdict { --grade: var(--faint); border-left: 0.4rem solid var(--grade); padding: 0.9rem 1.1rem; }
${GRADES.map((grade) => `.verdict.${grade} { --grade: var(--${grade}); }`).join('\n')}
.grade { color: var(--grade); text-transform: uppercase; letter-spacing: 0.06em; font-size: 0.95rem; }
.verdict p { margin: 0.35rem 0; }
.cued { display: grid; grid-template-columns: 6rem 1fr; align-items: baseline; }
.cued > b { color: var(--faint); font-size: 0.8rem; }
.verdict .headline { margin: 0.2rem 0 0.7rem; }
.verdict dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.2rem, 1fr)); gap: 0.6rem; margin: 0.9rem 0 0;
  padding-top: 0.8rem; border-top: 1px solid var(--rule); }
.verdict dt { color: var(--faint); font-size: 0.8rem; }
.verdict dd { margin: 0; font-size: 1.35rem; font-weight: 700; line-height: 1.2; }
.verdict dd small { display: block; font-weight: 400; }
.index h2 { margin-top: 2rem; }
.picker { position: sticky; top: 0; z-index: 1; max-width: none; margin: 0.8rem 0 0; padding: 0.5rem 0; background: var(--paper);
  border-bottom: 1px solid var(--rule); font-weight: 700; }
.levels { padding-bottom: 0.8rem; }
.levels .headline { font-size: 1.2rem; padding-top: 0.3rem; }
.levels .scroll { background: none; }
.levels td:first-child, .levels th:first-child { background: var(--card); }
.index h3 { margin: 0.7rem 0 0; color: var(--faint); font-size: 0.85rem; }
.index .verdict h3 { margin: 0; }
.index .verdict p:first-of-type { font-size: 1.15rem; font-weight: 700; }
strong, small { font-weight: 400; }
.verdict strong { font-weight: inherit; }
main > :first-child li strong, .index h2 + .finding strong { font-weight: 700; }
.finding { margin: 0.4rem 0; }
.finding p { margin: 0.5rem 0 0.7rem; }
.finding h3 + p { margin-top: 0.1rem; }
pre { background: var(--card); padding: 0.8rem; border-radius: 0.5rem; white-space: pre-wrap; }
code { font-size: 0.85rem; overflow-wrap: anywhere; }
summary { cursor: pointer; color: var(--s0); margin: 0.5rem 0; font-size: 0.9rem; }
.scroll { overflow-x: auto; background: linear-gradient(var(--paper), var(--paper)) right / 1.5rem 100% no-repeat local,
  linear-gradient(90deg, transparent, #8888) right / 0.9rem 100% no-repeat scroll; }
table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 1.3rem 0.3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th { vertical-align: bottom; }
td:has(small) { white-space: nowrap; }
td small { font-size: 0.75rem; }
td em { display: block; font-style: normal; font-weight: 700; font-size: 0.8rem; }
.abreast { display: grid; gap: 0 2rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); }
.abreast > * { min-width: 0; }
.abreast table { width: 100%; max-width: 32rem; }
.sheet h2 { display: none; }
.panels { display: grid; gap: 0.5rem 1.5rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr)); }
.panels > * { container-type: inline-size; min-width: 0; max-width: 36rem; }
.panels.bars { grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); }
.panels.wide { grid-template-columns: 100%; }
.panels.wide > * { max-width: 50rem; }
.plot { max-width: 28rem; }
.plot svg { display: block; width: 100%; height: auto; overflow: visible; font-size: 11px; }
.axis { color: var(--faint); font-size: 0.8rem; }
.axis.across { text-align: center; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; font-size: 0.9rem; margin: 0.2rem 0; }
.row { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr) 10.5rem; gap: 0 0.8rem; align-items: center;
  font-size: 0.85rem; line-height: 1.3; margin-top: 0.35rem; }
.wide .row { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 12.5rem; }
.row.more { margin-top: 0; }
.row small { font-size: 0.75rem; }
.row > :last-child { font-variant-numeric: tabular-nums; }
.row > :last-child small { white-space: nowrap; }
.row svg { width: 100%; height: 1px; overflow: visible; stroke: var(--faint); }
.row line:first-child { stroke: currentColor; stroke-width: 13; }
.row line:nth-child(2) { stroke: var(--ink); stroke-width: 2; }
.choices { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; margin: 0.5rem 0; }
.choices label { display: grid; font-size: 0.8rem; color: var(--faint); }
select { font: inherit; font-size: 1rem; padding: 0.25rem; max-width: 90vw; }
.heat { width: 100%; font-size: 0.8rem; }
.heat th, .heat td { padding: 0.2rem 0.1rem; min-width: 1.9rem; text-align: center; border: 1px solid var(--paper); }
.heat th { color: var(--faint); font-weight: 600; }
.heat .h0 { color: var(--faint); }
.key span { display: inline-block; width: 1.3rem; height: 0.7rem; }
@media screen and (max-width: 40rem) {
  h1 { font-size: 1.5rem; }
  .headline { font-size: 1.2rem; }
  .answers, .verdict, .finding { padding-inline: 0.7rem; font-size: 0.95rem; }
  th, td { padding-right: 0.6rem; }
  table { font-size: 0.85rem; }
  td small { display: block; }
  td:first-child, th:first-child { position: sticky; left: 0; background: var(--paper); }
  .cued { display: block; }
  .cued > b { display: block; margin-top: 0.5rem; }
}
@container (max-width: 34rem) {
  .row { grid-template-columns: 4.6rem minmax(0, 1fr) 9.2rem; gap: 0 0.5rem; }
  .wide .row { grid-template-columns: minmax(0, 1fr) 9.2rem; }
  .wide .row > :first-child { grid-column: 1 / -1; }
}
@page { margin: 14mm; }
@media print {
  :root { font-size: 10pt; print-color-adjust: exact; }
  body { padding: 0; max-width: none; }
  header > a, section > button, .twin:not([open]), .appendix:not(:has([open])) { display: none; }
  h2, h3, h4, summary { break-after: avoid; }
  figure, tr, .answers, .verdict, .finding { break-inside: avoid; }
  .scroll { overflow: visible; }
  td:has(small) { white-space: normal; }
  td small { white-space: nowrap; }
  .verdict dl { grid-template-columns: repeat(6, auto); }
  details::details-content { content-visibility: visible; }
  .sheet { break-before: page; break-after: page; }
  .sheet h2 { display: block; margin: 0; font-size: 1.7rem; }
  .sheet table { font-size: 1.1rem; }
  .sheet td, .sheet th { padding-right: 0.3rem; }
  .sheet td small { font-size: 0.6rem; }
  .sheet .plot { max-width: 22rem; }
  .sheet .abreast { grid-template-columns: repeat(auto-fit, minmax(22rem, 1fr)); gap: 0 1rem; }
  .tight table { font-size: 0.9rem; line-height: 1.2; }
  .tight td small { font-size: 0.55rem; }
  .tight td { padding: 0.15rem 0.4rem 0.15rem 0; }
  .abreast:has(figure:nth-child(4)) { zoom: 0.7; }
  .tight > figure, .one-sheet header, .one-sheet section:not(:has(.sheet)), .one-sheet section > :not(.sheet) { display: none; }
  .one-sheet .sheet { break-before: auto; break-after: auto; }
}
${[...shadeRules, ...seriesRules].join('\n')}
`);
