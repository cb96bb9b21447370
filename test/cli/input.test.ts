import { expect, test } from 'vitest';
import { folderWith, perilousProcess } from '../support/cli.js';

const FALL = 'kind: fall\nrules: 4e\nfeet: 30\ncreature: { hero: true, hp: 31 }\n';
const STUDY = `${FALL}parts:\n  low: {}\n  high: { sweep: { feet: [50, 80] }, variants: { tough: { creature.hp: 60 } } }`;

test('validate takes a folder, and says what it skips', () => {
  const folder = folderWith({ 'a.yaml': STUDY, 'b.yml': `${FALL}level: 3`, 'house.yaml': 'fall.damage.cap: 3' });
  const { status, stdout, stderr } = perilousProcess(['validate', '.', '--json'], folder);
  expect([status, stderr]).toEqual([0, 'house.yaml: skipped, because it is not a scenario\n']);
  expect(stdout.trim().split('\n').map(JSON.parse)).toEqual([
    { name: 'a', cells: 5, notes: [] },
    { name: 'b', cells: 1, notes: [expect.stringContaining('level does nothing')] },
  ]);
});

test('run reports the faults of all its files, and runs none', () => {
  const folder = folderWith({ 'a.yaml': `${FALL}runz: 3`, 'b.yaml': FALL, 'c.yaml': new Uint8Array([1, 2, 0]) });
  const { status, stdout, stderr } = perilousProcess(['run', 'a.yaml', 'b.yaml', 'c.yaml', 'dule', '--json'], folder);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trim().split('\n').sort()).toEqual([
    'a.yaml:5: runz: unknown key; did you mean "runs"?',
    'c.yaml: is not a text file',
    'dule: is not a file, a folder or a shipped scenario; did you mean "duel"?',
  ]);
});

test('a rule file that a flag names is found from the working folder', () => {
  const folder = folderWith({ 'deep/a.yaml': FALL, 'house.yaml': 'rules: 4e\nfall.damage.dice: 2' });
  const { stdout } = perilousProcess(
    ['run', 'deep/a.yaml', '--set', 'rules=house.yaml', '--runs', '1,000', '--json'],
    folder,
  );
  expect(JSON.parse(stdout).cells[0].metrics.damage).toMatchObject({ value: 6, n: 1000 });
});

test('replay plays the trial that a run does, in the chosen part, cell and variant', () => {
  const folder = folderWith({ 'a.yaml': STUDY });
  const json = (...args) => JSON.parse(perilousProcess([...args, 'a.yaml', '--seed', 'x', '--json'], folder).stdout);
  const replay = json('replay', '--trial', '0', '--part', 'high', '--cell', '1', '--variant', 'tough');
  expect(replay).toMatchObject({ part: 'high', params: { feet: 80 }, variant: 'tough' });
  expect(replay.metrics.damage).toBe(json('run', '--runs', '1').cells[4].metrics.damage.value);
});

test.each([
  ['replay a.yaml --trial 0 --part hihg', /^--part: .*did you mean "high"/],
  ['replay a.yaml --trial 0 --cell 3', /^--cell: .*the last is 2/],
  ['replay a.yaml --trial 0 --variant tough', /^--variant: there is no variant/],
  ['run a.yaml --runs many', /must be a whole number/],
  ['run a.yaml --runs 0', /^--runs: /],
])('%s exits with 2', (command, cause) => {
  const { status, stderr } = perilousProcess(command.split(' '), folderWith({ 'a.yaml': STUDY }));
  expect(status).toBe(2);
  expect(stderr).toMatch(cause);
});
