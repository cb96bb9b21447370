import { expect, test } from 'vitest';
import { Source } from '../../src/scenario/load/source.js';
import { planOf } from '../support/scenario.js';
import { duel, refusalOf, sheetsOf } from './support.js';

const CLEAN = `name: "The pit: a test"
rules:
  - 4e
  - { attack.advantage.bonus: -1 }
map:
  grid: |
    A,v
    ..B
  legend:
    ",": { terrain: 'difficult' }
    v: { elevation: -30 ft }
sides:
  party:
    creatures:
      hero: { use: "fighter", speed: 30 ft, initiative: -2, conditions: [dazed] }
  foes:
    creatures:
      orc: { hp: 20, ac: 15, fort: 12, ref: 12, will: 12, attacks: { axe: { bonus: 5, damage: "1d12-1" } } }
sweep:
  sides.foes.creatures.orc.saves: -2..-1
`;

const curled = (text) => text.replace(/"([^"]*)"/g, '“$1”').replace(/'([^']*)'/g, '‘$1’');

test.each(
  Object.entries({
    'Windows line ends and a byte-order mark': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'curly quotes': curled(CLEAN),
    'German quotes': CLEAN.replace(/"([^"]*)"/g, '„$1“'),
    'JSON with curly quotes': curled(JSON.stringify(new Source('a', CLEAN).data)),
    'en dashes': CLEAN.replaceAll('-', '–'),
    'minus signs': CLEAN.replaceAll('-', '−'),
    bullets: CLEAN.replaceAll('  - ', '  • '),
    '30ft': CLEAN.replaceAll(' ft', 'ft'),
    '30 Feet': CLEAN.replaceAll(' ft', '\u00a0Feet'),
    'other letter case': CLEAN.replace(/4e|dazed|fighter|difficult/g, (word) => word.toUpperCase()),
  }),
)('%s change nothing', (_, text) => {
  const meaning = ({ name, notes, cells }) => {
    const { program } = cells[1].compile(0).arm;
    return [name, notes, cells.map(({ params }) => params), program.rules, program.terrain];
  };
  const [plan, clean] = [text, CLEAN].map((one) => planOf(one));
  expect([meaning(plan), sheetsOf(plan, 1)]).toEqual([meaning(clean), sheetsOf(clean, 1)]);
});

test.each([
  ['a: The orc’s “last” stand – part 2', 'The orc’s “last” stand – part 2'],
  ['a: “Run” she said', '“Run” she said'],
  ['a: "say: “x”, then"', 'say: “x”, then'],
  ['a: |\n  “x”\n  – 2\n', '“x”\n– 2\n'],
  ['a: ‘the orc’s axe’ # “so”', 'the orc’s axe'],
  ['a: –2 to hit', '–2 to hit'],
  ['a: 1–3', '1–3'],
])('punctuation inside text is kept: %j', (text, value) => {
  expect(new Source('a.yaml', text).data).toEqual({ a: value });
});

test.each([
  [{ hit_points: 3 }, 'hp'],
  [{ 'Armor Class': 3 }, 'ac'],
  [{ HP: 3 }, 'hp'],
  [{ sped: 3 }, 'speed'],
  [{ attacks: { axe: { to_hit: 3, damage: 1 } } }, 'bonus'],
])('the unknown key in %j gets its line and the key %s', (orc, key) => {
  expect(refusalOf(duel(orc))).toMatch(new RegExp(`^test.yaml:\\d\\d: .*unknown key; did you mean "${key}"`));
});
