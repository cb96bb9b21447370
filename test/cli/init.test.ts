import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { MAPS, outlineOf } from '../../src/cli/commands/init/plan.js';
import { askAll } from '../../src/cli/commands/init/questions.js';
import { STARTER_SCENARIO } from '../../src/cli/commands/init/starter.js';
import { scenarioText } from '../../src/cli/commands/init/text.js';
import { BASES } from '../../src/packs/packs.js';
import { messageOf, sheetsOf } from '../scenario/support.js';
import { folderWith, perilous, resultOf } from '../support/cli.js';
import { planOf } from '../support/scenario.js';

test.each(BASES.flatMap(({ name }) => MAPS.map((map) => [name, map])))(
  'under %s on the map %s, the scenario is valid with its comments taken off too',
  (edition, map) => {
    const text = scenarioText(outlineOf({ edition, map, level: '3' }));
    const plan = planOf(text);
    expect(sheetsOf(plan).filter(({ hero, level }) => hero && level === 3)).toHaveLength(4);
    expect(plan.cells[0].compile(0).arm.program.terrain === null).toBe(map === 'none');
    expect(plan.notes.filter((note) => /does nothing|nowhere/.test(note))).toEqual([]);
    const { cells } = planOf(text.replace(/^# (?=sweep:|variants:| )/gm, ''));
    expect([cells.length > 3, cells[0].variants]).toEqual([true, ['base', 'ambushed']]);
  },
);

test('flags choose the fight, and it runs', () => {
  const folder = folderWith();
  const flags = ['--edition', '3.5E,injury', '--party', 'Fighter, 2 rogues', '--opposition', 'brute x2, elite soldier'];
  expect(perilous(['init', ...flags, '--level', '4', '--map', 'Bridge', '--out', 'a.yaml'], folder).status).toBe(0);
  const names = sheetsOf(planOf(readFileSync(join(folder, 'a.yaml'), 'utf8'))).map(({ name }) => name);
  expect(names).toEqual(['fighter', 'rogue 1', 'rogue 2', 'brute 1', 'brute 2', 'elite_soldier']);
  expect(resultOf(['a.yaml', '--runs', '5', '--workers', '1'], folder).cells[0].runs).toBe(5);
}, 60_000);

test('with no flags and no terminal it writes the starter, and it writes no fight that cannot run', () => {
  const folder = folderWith();
  const crowd = perilous(['init', '--party', '500', '--map', 'corridor'], folder);
  expect([crowd.status, existsSync(join(folder, 'balance'))]).toEqual([2, false]);
  expect(crowd.stderr).toMatch(/no room on the map/);
  perilous(['init'], folder);
  expect(readFileSync(join(folder, 'balance/starter.yaml'), 'utf8')).toBe(STARTER_SCENARIO);
}, 60_000);

test.each([
  [{ edition: '5e' }, /^--edition: there is no pack "5e"/],
  [{ edition: 'injury' }, /^--edition: injury goes on top of a base/],
  [{ party: 'figter' }, /^--party: .*did you mean "fighter"/],
  [{ party: 'elite wizard' }, /only a monster can be elite/],
  [{ opposition: '0' }, /^--opposition: a count must be/],
  [{ level: '31' }, /^--level: must be from 1 to 30/],
  [{ map: 'forrest' }, /^--map: .*did you mean "forest"/],
])('%j is refused', (answers, cause) => {
  expect(messageOf(() => outlineOf(answers))).toMatch(cause);
});

test('a question is asked again after a bad answer, and Enter takes the usual one', async () => {
  const output = new PassThrough();
  const answers = await askAll(Readable.from(['3.5\nbard\n2\n5\n\ncliff\n']), output);
  expect(answers).toEqual({ edition: '3.5', party: '2', level: '5', opposition: 'brute', map: 'cliff' });
  expect(String(output.read())).toMatch(/no stock "bard".*\nParty/);
  await expect(askAll(Readable.from(['4e\n']), output)).rejects.toThrow(/nothing was written/);
});
