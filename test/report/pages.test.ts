import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { csvOf } from '../../src/report/csv.js';
import { DUEL, reportOf } from './support.js';

const BONUS = 'sides.party.creatures.knight.attacks.sword.bonus';
const fall = { kind: 'fall', rules: '4e', creature: { use: 'rogue', level: 3 }, feet: 40 };
const recovery = { kind: 'recovery', rules: '3.5e', creature: { use: 'wizard', level: 3 } };

describe.each([1, 2, 30])('with %i runs', (runs) => {
  test.each([
    ['one fight', DUEL],
    ['a swept fight with a variant', { ...DUEL, sweep: { [BONUS]: [-2, 4, 9] }, variants: { same: {} } }],
    ['swept seeds', { ...DUEL, sweep: { seed: ['a', 'b'] } }],
    ['one fall', fall],
    ['a fall of nothing', { ...fall, sweep: { feet: [0, 5] } }],
    ['a repeated height', { ...fall, sweep: { feet: [10, 10] } }],
    ['falls of one height', { ...fall, sweep: { 'creature.level': [1, 9] } }],
    ['falls only when hurt', { ...fall, sweep: { 'creature.start_hp': [3, 'bloodied'], feet: [10, 90] } }],
    ['more rule sets than fit', { ...fall, sweep: { 'rules.fall.damage.cap': '1..9', feet: [10, 90] } }],
    ['a recovery that nobody survives', { ...recovery, overflow: 500, variants: { x: { rules: ['3.5e', 'injury'] } } }],
    ['parts of two kinds', { parts: { x: fall, y: recovery } }],
  ])('%s has findings, and no broken number', async (_, scenario) => {
    const { findings, page, summary } = await reportOf(scenario, [`runs=${runs}`]);
    expect(findings).toMatch(/\d/);
    expect(page + summary).not.toMatch(/NaN|undefined|Infinity|\[object/);
  });
});

describe('hostile names', () => {
  const name = '</title><script>alert(1)</script>"\'&\u001b[31m\nNote: forged';
  const [part, variant] = ['=SUM(A1)<img src=x onerror=y>', '@x"><svg onload=y>'];
  const scenario = {
    ...DUEL,
    name,
    parts: { [part]: { sweep: { [BONUS]: [-2, 4] }, variants: { [variant]: { [BONUS]: -9 } } } },
  };

  test('stay text in a page', async () => {
    const { document } = await reportOf(scenario);
    expect(document.querySelectorAll('img, [onload], [onerror]').length).toBe(0);
    expect(document.querySelectorAll('script').length).toBe(2);
    expect(document.querySelector('h1').textContent).toContain('<script>alert(1)</script>"\'&');
    expect(document.querySelector('.legend').textContent).toContain(variant);
  });

  test('cannot drive a terminal, or start a line of their own', async () => {
    const { summary } = await reportOf(scenario);
    expect(summary).not.toContain('\u001b');
    expect(summary).not.toMatch(/^Note: forged/m);
  });

  test('are no formulas in a CSV, where negative numbers stay numbers', async () => {
    const { study } = await reportOf(scenario);
    const [, row] = parse(csvOf(study.result), { columns: true });
    expect(row).toMatchObject({ part: `'${part}`, variant: `'${variant}`, [BONUS]: '-2' });
    expect(Number(row.win_diff)).toBe(study.result.cells[1].differences.win.value);
    expect(Number(row.win_diff)).toBeLessThan(0);
  });
});

test('a page ends with the rulings that bear on it, at the values they had', async () => {
  const { document } = await reportOf({ ...fall, runs: 10 }, ['rules.fall.severity.might=0.1']);
  const basis = document.querySelector('main > section:last-child').textContent;
  expect(basis).toContain('fall.severity.might = 0.1');
  expect(basis).toContain('stock heroes');
  expect(basis).toContain('perilous run test.yaml');
  expect(basis).not.toMatch(/mount\.|injury\.|attack\.|massive/);
});

test("a summary gives the book's rating, and names the drops on a map", async () => {
  const { findings } = await reportOf({
    rules: '4e',
    runs: 5,
    level: 1,
    map: { grid: 'A..B\n....\nvvvv\n', legend: { v: { elevation: '-200 ft' } } },
    sides: { party: { creatures: { fighter: { use: 'fighter' } } }, foes: { creatures: { brute: { use: 'brute' } } } },
  });
  expect(findings).toContain('100 XP: a level 1 encounter for a level 1 party of 1');
  expect(findings).toContain('the 200 ft drop is deadly');
});
