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

export const STYLE: Markup = trusted(`
:root { color-scheme: light dark; --paper: #fff; --ink: #1c1e22; --faint: #5d636d; --rule: #dcdee2; --card: #f6f5f1;
  ${variables('h', LIGHT_HEAT)} ${variables('s', LIGHT_SERIES)} }
@media (prefers-color-scheme: dark) { :root { --paper: #15171b; --ink: #e8e9ec; --faint: #a0a6b0; --rule: #363a42; --card: #1e2127;
  ${variables('h', DARK_HEAT)} ${variables('s', DARK_SERIES)} } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem 3rem; max-width: 64rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.9rem; line-height: 1.2; margin: 0.3rem 0; }
h2 { font-size: 1.3rem; line-height: 1.3; margin: 2.5rem 0 0.6rem; }
h3 { font-size: 1rem; margin: 1.5rem 0 0.4rem; }
h4 { font-size: 0.9rem; margin: 0.5rem 0 0.2rem; }
a { color: var(--s0); }
p, li { max-width: 48rem; }
ul { padding-left: 1.2rem; }
li { margin: 0.45rem 0; }
small, .aside, figcaption { color: var(--faint); font-size: 0.85rem; }
figcaption { max-width: 48rem; margin-top: 0.5rem; }
figure { margin: 0; }
.answers { background: var(--card); border-radius: 0.5rem; padding: 0.4rem 1.1rem; margin: 1rem 0; }
.answers h3 { margin: 0.9rem 0 0; }
.answers p { margin: 0.2rem 0 0.9rem; }
pre { background: var(--card); padding: 0.8rem; border-radius: 0.5rem; white-space: pre-wrap; }
code { font-size: 0.85rem; overflow-wrap: anywhere; }
summary { cursor: pointer; color: var(--s0); margin: 0.5rem 0; font-size: 0.9rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 1.1rem 0.3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th { vertical-align: bottom; }
.number, .number small { white-space: nowrap; }
.number small { font-size: 0.75rem; }
.panels { display: grid; gap: 0.5rem 1.5rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr)); }
.panels > * { min-width: 0; max-width: 32rem; }
.plot { max-width: 26rem; }
.answers small { font-size: 0.8rem; white-space: nowrap; }
.wide .row { margin: 0.3rem 0; }
.row small { font-size: 0.75rem; }
.answers li, .answers p { max-width: none; }
.panels.wide { grid-template-columns: 100%; }
.panels.wide > * { max-width: none; }
.panels svg { display: block; width: 100%; height: auto; overflow: visible; }
.axis { color: var(--faint); font-size: 0.8rem; }
.axis.across { text-align: center; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; font-size: 0.9rem; margin: 0.2rem 0; }
.row { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 5.5rem; gap: 0 0.8rem; align-items: center; font-size: 0.85rem; }
.row > :last-child { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.panels .row svg { height: 1.5rem; }
.choices { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; margin: 0.5rem 0; }
.choices label { display: grid; font-size: 0.8rem; color: var(--faint); }
select { font: inherit; font-size: 1rem; padding: 0.25rem; max-width: 90vw; }
.heat { width: 100%; font-size: 0.8rem; }
.heat th, .heat td { padding: 0.2rem 0.1rem; min-width: 1.9rem; text-align: center; border: 1px solid var(--paper); }
.heat th { color: var(--faint); font-weight: 600; }
.heat .h0 { color: var(--faint); }
.key span { display: inline-block; width: 1.3rem; height: 0.7rem; }
@media (max-width: 40rem) {
  h1 { font-size: 1.5rem; }
  .answers { padding: 0.2rem 0.7rem; font-size: 0.95rem; }
  th, td { padding-right: 0.6rem; }
  .number small { display: block; }
  .wide .row { grid-template-columns: minmax(0, 1fr) 5.5rem; }
  .wide .row > :first-child { grid-column: 1 / -1; }
}
${[...shadeRules, ...seriesRules].join('\n')}
`);
