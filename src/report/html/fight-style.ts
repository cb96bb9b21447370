import type { Markup } from './markup.js';
import { css } from './style.js';

/** Maps and the replay player. Inside a map, a pixel is a square. */
export const FIGHT_STYLE: Markup = css(`
.map { --floor: #f1ede2; --wall: #4a4a50; --low: #6f6aa8; --high: #c98f2e; --air: #e2f0fb; --water: #a9d3f2; --ice: #d9f4f7;
  --mud: #c9ae8c; --rough: #dcd9b8; --hazard: #f5b9a3; --fog: #c9c9d2; --trap: #f3d3e3; --stunt: #bfe6cf;
  display: block; width: 100%; height: auto; fill: none; overflow: visible;
  max-width: min(calc(var(--across) * 3.6rem), calc(var(--across) / var(--down) * 62vh)); }
@media screen and (prefers-color-scheme: dark) {
  .map { --floor: #33353a; --wall: #878a93; --low: #1a1052; --high: #b99a5f; --air: #1d2c3d; --water: #1f4d73; --ice: #3a6168;
    --mud: #594630; --rough: #484a33; --hazard: #7d3823; --fog: #62636e; --trap: #5e3550; --stunt: #24583f; }
}
${['floor', 'wall', 'low', 'high', 'air', 'water', 'ice', 'mud', 'rough', 'hazard', 'fog', 'trap', 'stunt'].map((name) => `.map .${name} { fill: var(--${name}); }`).join('\n')}
.map .glyph { stroke: var(--ink); stroke-opacity: 0.5; stroke-width: 0.06; stroke-linecap: round; }
.map .squares { stroke: var(--ink); stroke-opacity: 0.16; stroke-width: 0.05; }
.map .cliff { stroke: var(--ink); stroke-width: 0.1; stroke-dasharray: 0.15 0.1; }
.map .partition { stroke: var(--wall); stroke-width: 0.18; stroke-linecap: square; }
.map .door { stroke: var(--s4); stroke-width: 0.32; }
.map .window { stroke: var(--s0); stroke-width: 0.12; }
.map .screen { stroke-width: 0.1; stroke-dasharray: 0.02 0.2; stroke-linecap: round; }
.map .locked { stroke: var(--lethal); }
.map .ajar { stroke-dasharray: 0.18 0.64 0.18 0; }
.map text { text-anchor: middle; dominant-baseline: central; font-size: 0.44px; font-weight: 700; }
.map .level { fill: var(--ink); stroke: var(--floor); stroke-width: 0.12; paint-order: stroke; stroke-linejoin: round; }
.maps { grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); }
.spots { stroke: currentColor; stroke-linecap: round; }
.legend.aside { font-size: 0.8rem; margin-top: 0.5rem; }
.legend .map { display: inline-block; width: 1.1rem; max-width: none; vertical-align: -0.2rem; background: var(--floor); }
.token { transition: transform 0.25s; }
.token .body { fill: currentColor; stroke: var(--paper); stroke-width: 0.04; }
.token > text:first-of-type { fill: var(--paper); font-size: 0.37px; }
.token.acting.up .body { stroke: var(--ink); stroke-width: 3px; vector-effect: non-scaling-stroke; }
.token.down .body, .token.dead .body { fill: var(--paper); stroke: currentColor; stroke-width: 0.07; stroke-dasharray: 0.14 0.08; }
.token.down > text:first-of-type, .token.dead > text:first-of-type { fill: var(--ink); }
.token.dead { opacity: 0.55; }
.token .cross { stroke: currentColor; stroke-width: 0.07; }
.token .lost { stroke: var(--paper); stroke-width: 0.17; }
.token .left { stroke: var(--ink); stroke-width: 0.1; }
.token > text.ridden { font-size: 0.28px; }
.token .level { font-size: calc(0.38px / var(--size)); stroke-width: calc(0.12px / var(--size)); }
.token .change { font-size: calc(0.48px / var(--size)); }
.map .trail { stroke: var(--ink); stroke-width: 0.08; stroke-dasharray: 0.01 0.2; stroke-linecap: round; }
.map .strike { stroke: var(--lethal); stroke-width: 0.12; }
.player > .map { margin: 1.3rem auto 1rem; }
.showings { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 0.4rem; }
.showings button { display: flex; flex-direction: column; text-align: left; border-color: var(--rule); line-height: 1.3; padding: 0.4rem 0.6rem; }
.showings small { display: block; font-size: 0.8rem; }
.showings [aria-pressed=true] { border-color: var(--s0); box-shadow: inset 0 -3px var(--s0); background: var(--card); }
.controls, .moments { display: flex; flex-wrap: wrap; gap: 0.4rem; align-items: center; }
.controls input { flex: 1 1 11rem; min-width: 0; height: 2.2rem; accent-color: var(--s0); }
.controls output { min-width: 6.5rem; font-weight: 700; text-align: right; }
.controls .play { min-width: 4.8rem; background: var(--s0); border-color: var(--s0); color: var(--paper); font-weight: 700; }
.controls [aria-disabled=true] { opacity: 0.45; }
.moments button { font-size: 0.8rem; padding: 0.2rem 0.6rem; margin-top: 0.2rem; border-color: var(--rule); border-radius: 1rem; }
.telling { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr)); gap: 0.5rem 1.5rem; margin-top: 0.6rem; font-size: 0.9rem; }
.beats { height: 100%; min-height: 11rem; contain: size; overflow-y: auto; }
.beat { padding: 0.35rem 0.7rem; color: var(--faint); border-bottom: 1px solid var(--rule); }
[aria-live] > .beat { background: var(--card); color: var(--ink); border: 0; border-radius: 0.4rem; }
.beat p { margin: 0.1rem 0; }
.roll { display: flex; flex-wrap: wrap; gap: 0.2rem; font-size: 0.8rem; margin: 0.15rem 0; }
.roll > span { border: 1px solid var(--rule); border-radius: 0.3rem; padding: 0 0.35rem; }
.roll > .total { border-color: transparent; }
.roster h4 { color: var(--faint); margin: 0.3rem 0 0.1rem; }
.member { display: grid; grid-template-columns: 1.9rem minmax(0, 1fr) 5.5rem; gap: 0.5rem; align-items: center; margin: 0.15rem 0; line-height: 1.25; }
.member small { font-size: 0.78rem; }
.member i { background: currentColor; border-radius: 0.25rem; font-style: normal; font-size: 0.72rem; text-align: center; line-height: 1.2rem; }
.member i.s0 { border-radius: 1rem; }
.member i b { color: var(--paper); }
.member:is(.dead, .fled) > :not(:nth-child(2)) { opacity: 0.45; }
.health { background: linear-gradient(90deg, currentColor var(--left), var(--rule) 0) bottom / 100% 4px no-repeat; padding-bottom: 3px; text-align: right; }
.health b { color: var(--ink); font-weight: 400; font-size: 0.8rem; font-variant-numeric: tabular-nums; }
@media (max-width: 40rem) { .moments { flex-wrap: nowrap; overflow-x: auto; white-space: nowrap; } }
@media (prefers-reduced-motion) { .token { transition: none; } }
@media print { .controls > :not(output) { display: none; } .map { max-height: 8cm; } }
`);
