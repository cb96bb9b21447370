// Measures how good the default tactics are, on the close fights of tactics/suite.yaml. docs/model.md gives the method.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';
import { run } from '../dist/index.js';

const { values: options } = parseArgs({
  options: { only: { type: 'string', default: 'settings,boons,expert' }, runs: { type: 'string', default: '1000' } },
});
const RUNS = Number(options.runs);
const { parts: SUITE } = parse(readFileSync(new URL('tactics/suite.yaml', import.meta.url), 'utf8'));

const tactics = (key, values) => values.map((value) => [`${key}: ${value}`, { [`sides.party.tactics.${key}`]: value }]);
const SETTINGS = [
  ...tactics('target', ['first', 'nearest', 'weakest', 'spread', 'random']),
  ...tactics('style', ['careless', 'ruthless']),
  ...tactics('help', ['none', 'heal_check']),
  ...tactics('dailies', [0, 9]),
  ...tactics('hold', [true]),
  ...tactics('riding', ['send_in']),
];

const given = (side, creature) => ({ 'rules.house.extra': { for: { side }, creature } });
const bonus = (side, modifier) => given(side, { modifiers: { extra: modifier } });
/** Each should help the heroes, or do nothing. */
const BOONS = [
  ['a feeble cure', given('party', { powers: { touch: { target: 'ally', effects: { heal: 1 } } } })],
  [
    'a wand',
    given('party', { powers: { wand: { target: 'ally', use: 'daily', uses: 50, effects: { heal: '1d8+1' } } } }),
  ],
  [
    'a dart',
    given('party', { attacks: { dart: { bonus: 'level / 2', damage: '1d4', range: '25 ft', iterative: false } } }),
  ],
  [
    'a ward',
    given('party', { powers: { ward: { uses: 1, effects: { modifier: { saves: 1, damage: 1 }, rounds: 2 } } } }),
  ],
  ['a hireling', { 'sides.party.creatures.hireling': { use: 'soldier', rank: 'minion' } }],
  ['+1 to hit', bonus('party', { attack: 1 })],
  ['+1 to defences', bonus('party', { defences: 1 })],
  ['+5 ft of speed', bonus('party', { speed: '5 ft' })],
];
/** Each should hurt them, or do nothing. */
const BANES = [
  ['foes +1 Reflex', given('foes', { ref: 'ref + 1' })],
  ['foes +1 to hit', bonus('foes', { attack: 1 })],
  ['foes +5% hit points', given('foes', { hp: 'hp * 1.05' })],
];

/** Plays `[fight, name, changes]` cases, each against its fight as written. Returns the changes in wins, in points. */
async function play(cases, runs, seed) {
  const fights = [...new Set(cases.map(([fight]) => fight))];
  const variantsOf = (fight) => Object.fromEntries(cases.filter(([one]) => one === fight).map((one) => one.slice(1)));
  const parts = Object.fromEntries(fights.map((fight) => [fight, { ...SUITE[fight], variants: variantsOf(fight) }]));
  const folder = mkdtempSync(join(tmpdir(), 'tactics-'));
  writeFileSync(join(folder, 'suite.json'), JSON.stringify({ parts }));
  const { cells } = await run(join(folder, 'suite.json'), { runs, seed }).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  return cases.map((one) => {
    const { differences, metrics } = cells.find(({ part, variant }) => part === one[0] && variant === one[1]);
    const [value, low, high] = ['value', 'low', 'high'].map((key) => 100 * differences.win[key]);
    return { one, value, low, high, base: 100 * metrics.win.value - value };
  });
}

const everywhere = (changes) => Object.keys(SUITE).flatMap((fight) => changes.map((change) => [fight, ...change]));
const points = (value) => `${value > 0 ? '+' : ''}${value.toFixed(1)}`;
const lineOf = ({ one, value, low, high }) =>
  `  ${one[0]}, ${one[1]}: ${points(value)} (${points(low)} to ${points(high)})`;

/** The worst of many is flattered by luck, so whatever might be past the limit is played again, longer, on fresh dice. */
async function hold(title, changes, sign, limit) {
  const first = await play(everywhere(changes), RUNS, 'first');
  const suspects = first.filter(({ low, high }) => (sign > 0 ? high : -low) > limit).map(({ one }) => one);
  const again = suspects.length > 0 ? await play(suspects, 6 * RUNS, 'again') : [];
  const worst = (again.length > 0 ? again : first).toSorted((one, other) => sign * (other.value - one.value));
  const past = again.filter(({ value }) => sign * value > limit).length;
  console.log(`${title}: ${past} of ${first.length} past ${limit} points. The worst:`);
  console.log(worst.slice(0, Math.max(3, past)).map(lineOf).join('\n'));
  if (past > 0) process.exitCode = 1;
}

const wanted = options.only.split(',');
if (wanted.includes('settings')) await hold('Settings that raise wins', SETTINGS, 1, 5);
if (wanted.includes('boons')) {
  await hold('Options, allies and bonuses that lower wins', BOONS, -1, 1.5);
  await hold('Tougher foes that raise wins', BANES, 1, 1.5);
}
if (wanted.includes('expert')) {
  const gains = await play(everywhere(tactics('style', ['expert'])), Math.ceil(RUNS / 20), 'first');
  const mean = gains.reduce((sum, { value }) => sum + value, 0) / gains.length;
  const worse = gains.filter(({ high }) => high < 0).length;
  console.log(
    `The expert gains ${points(mean)} points on average, and is clearly worse in ${worse} of ${gains.length}:`,
  );
  console.log(gains.map(lineOf).join('\n'));
  if (worse > 0 || mean > 10) process.exitCode = 1;
}
