import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bleedsOut } from '../exact/fall.js';
import { exactInjury } from '../exact/injury.js';
import { folderWith } from '../support/cli.js';
import { answerTo, ask, DROPPED, FORD, isNear, MOUNT_STUDY, unwrapped } from './support.js';

const FIGHTER = 'sides.party.creatures.fighter';
const withVariant = (name, changes, runs) =>
  answerTo(['run', name, '--runs', String(runs), '--set', `variants=${JSON.stringify({ changed: changes })}`]).cells;
const expectNoDifference = ({ differences }) => {
  const existing = Object.values(differences).filter((difference) => difference !== null);
  expect(existing.length).toBeGreaterThan(4);
  for (const difference of existing) expect(difference).toMatchObject({ value: 0, low: 0, high: 0 });
};

describe('variants', () => {
  test.each([
    ['duel', {}],
    ['duel', { [`${FIGHTER}.hp`]: 30, 'rules.attack.critical': true }],
    ['skirmish-grid', { 'rules.attack.advantage.bonus': 2 }],
    ['critical', { 'rules.injury.critical.base_dc': 10 }],
  ])('one that equals its base differs by exactly 0: %s %o', (name, changes) => {
    expectNoDifference(withVariant(name, changes, 40)[1]);
  });

  test('so does the worth of a mount', () => {
    const files = { 'study.yaml': { ...MOUNT_STUDY, variants: { same: { level: MOUNT_STUDY.level } } } };
    const [, same] = answerTo('run study.yaml --runs 100', files).cells;
    expect(same.differences.xp_worth).not.toBeNull();
    expectNoDifference(same);
  });

  test('one that differs is not sure of 0, though no trial differed', () => {
    const [, { differences }] = withVariant('duel', { [`${FIGHTER}.will`]: 30 }, 1000);
    expect(differences.win).toMatchObject({
      value: 0,
      low: expect.closeTo(-0.00383, 5),
      high: expect.closeTo(0.00383, 5),
    });
    for (const { value, low, high } of Object.values(differences))
      expect([value, low < 0, high > 0]).toEqual([0, true, true]);
  });

  test('pairing cuts the variance of +1 to hit in the skirmish at least threefold', () => {
    const [base, keen] = withVariant('skirmish', { [`${FIGHTER}.attacks.longsword.bonus`]: 7 }, 40_000);
    const variance = ({ low, high }) => (high - low) ** 2;
    const cut = (variance(base.metrics.win) + variance(keen.metrics.win)) / variance(keen.differences.win);
    expect(cut).toBeGreaterThanOrEqual(3);
  });
});

describe('compare', () => {
  test('finds the exact difference between two rule sets, with the first as the base', () => {
    const { cells, notes } = answerTo('compare critical --rules 3.5e --rules 3.5e,injury --runs 20000');
    expect(cells.map(({ variant }) => variant)).toEqual(['base', '3.5e,injury']);
    expect(isNear(cells[1].differences.dead, exactInjury(DROPPED).dead - bleedsOut(-6))).toBe(true);
    expect(notes).toEqual(['The base is 3.5e.', "The rule sets take the place of the file's own variants."]);
  });

  test('gives what the same change gives as a variant, in every cell of a sweep, with --set in both', () => {
    const flags = ['--runs', '500', '--set', 'rules.fall.damage.cap=6'];
    const files = { 'soft.yaml': { 'fall.damage.dice': '1d6' } };
    const compared = answerTo(['compare', 'fall', '--rules', '4e', '--rules', '4e,soft.yaml', ...flags], files);
    const varied = answerTo(['run', 'fall', '--set', 'variants={x: {rules.fall.damage.dice: 1d6}}', ...flags]);
    const numbers = ({ cells }) => cells.map(({ variant, ...rest }) => rest);
    expect(numbers(compared)).toEqual(numbers(varied));
    expect(compared.cells).toHaveLength(4);
  });

  test('one rule set against itself differs by exactly 0, and each rival has a name of its own', () => {
    const { cells } = answerTo('compare duel --rules 4e --rules 4e --rules 4e --runs 200');
    expect(cells.map(({ variant }) => variant)).toEqual(['base', '4e', '4e (3)']);
    expectNoDifference(cells[1]);
  });

  test('holds no path of this machine, and has the same bytes on any number of workers', () => {
    const folder = folderWith({ 'house.yaml': { 'attack.critical': false } });
    const words = [
      'compare',
      'duel',
      '--rules',
      '4e',
      '--rules',
      `4e,${join(folder, 'house.yaml')}`,
      '--precision',
      '0.03',
      '--json',
    ];
    const [one, two] = ['1', '2'].map((workers) => ask([...words, '--workers', workers]).stdout);
    expect(two).toBe(one);
    expect(JSON.parse(one).cells[1].variant).toBe('4e,house.yaml');
    expect(one).not.toContain(folder);
  });

  test('says plainly what changed and what is within noise, and writes each report', () => {
    const files = { 'tame.yaml': { 'attack.critical': false } };
    const { stdout, folder } = ask(
      'compare duel --rules 4e --rules 4e,tame.yaml --rules 4e --runs 20000 --verbose',
      files,
    );
    expect(unwrapped(stdout)).toMatch(
      /"4e,tame.yaml" raises the chance to win from 6\d.\d% to 6\d.\d%\..* Within noise: the chance of a draw\./,
    );
    expect(unwrapped(stdout)).toContain('"4e" is the same as the file as written in every way');
    const read = (extension) => readFileSync(join(folder, `reports/duel.${extension}`), 'utf8');
    expect(read('csv').trim().split('\n')).toHaveLength(4);
    expect(JSON.parse(read('json')).cells).toHaveLength(3);
    expect(read('html')).toContain('Each change, with its interval');
    expect(read('html')).toContain('perilous compare duel --runs 20000 --rules 4e --rules 4e,tame.yaml --rules 4e');
  });

  test('the page says what every rule set rests on', () => {
    const { folder } = ask('compare critical --rules 3.5e --rules 3.5e,injury --runs 100');
    expect(readFileSync(join(folder, 'reports/critical.html'), 'utf8')).toContain('3.5e; 3.5e + injury');
  });

  test('across bases, stock creatures compare', () => {
    const { cells } = answerTo('compare ford.yaml --rules 3.5e --rules 4e --runs 200', { 'ford.yaml': FORD });
    const alone = answerTo('run ford.yaml --set rules=4e --runs 200', { 'ford.yaml': FORD });
    expect(cells[1].metrics).toEqual(alone.cells[0].metrics);
  });

  test.each([
    ['duel --rules 4e --rules 3.5e', /4e and 3.5e are different bases.*only stock creatures.*fighter is typed in/],
    ['fall --rules 4e --rules 3.5e', /only stock creatures.*creature is typed in/],
    [`ford.yaml --rules 3.5e --rules 4e --set ${FIGHTER}.ac=20`, /creatures.fighter has its own ac/],
    [
      `ford.yaml --rules 3.5e --rules 4e --set ${FIGHTER}.mount={use:\twarhorse,hp:\t9}`,
      /fighter.mount has its own hp/,
    ],
    ['duel --rules 4e', /at least twice/],
    ['duel --rules 4e --rules 4e,', /must name packs or rule files/],
    ['duel --rules 4e --rules 4e,lost.yaml', /"lost.yaml" is neither a pack nor a file/],
    ['duel --rules 4e --rules injury', /needs a base/],
    ['duel --rules 4e --rules 4e --set rules=3.5e', /cannot replace the rules/],
  ])('refuses %s', (words, cause) => {
    expect(ask(`compare ${words}`, { 'ford.yaml': FORD })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  });
});
