import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, run } from '../../dist/index.js';
import { folderWith } from '../support/cli.js';
import { answerTo, ask } from './support.js';

const SWORD = 'sides.party.creatures.fighter.attacks.longsword';
const SMITE = `${SWORD}.hit=[{plugin: smite}]`;
const files = { 'smite.mjs': 'export default { effects: { smite: ({ damage }) => damage(3) } };' };

test('a plugin plays in workers as it does here, through the flag and the library alike', async () => {
  const flags = ['run', 'duel', '--runs', '500', '--set', SMITE, '--plugin', 'smite.mjs', '--plugin', './smite.mjs'];
  const pooled = answerTo([...flags, '--workers', '2'], files);
  const plugins = [join(folderWith(files), 'smite.mjs')];
  const { cells } = await run('duel', { runs: 500 });
  expect(pooled.cells[0].metrics.win.low).toBeGreaterThan(cells[0].metrics.win.high);
  await expect(run('duel', { runs: 500, set: [SMITE] })).rejects.toBeInstanceOf(InputError);
  expect(await run('duel', { runs: 500, set: [SMITE], plugins })).toEqual(pooled);
});

test('a module beside the scenario is not run without the flag', () => {
  const loud = { 'smite.mjs': "import { writeFileSync } from 'node:fs'; writeFileSync('ran', '');" };
  const { status, folder } = ask(['run', 'duel', '--set', SMITE], loud);
  expect([status, existsSync(join(folder, 'ran'))]).toEqual([2, false]);
});

test.each([
  [undefined, /there is no such file/],
  ['export default {', /cannot be loaded as a plugin/],
  ['export const effects = {};', /must have a default export/],
  ['export default { efects: {} };', /did you mean "effects"/],
  ['export default { tactics: { sly: 3 } };', /tactics.sly: must be a function/],
  ['export default { effects: { smite() {} } };', /effects.smite: another plugin has that name/],
])('refuses the module %s', (text, cause) => {
  const { status, stderr } = ask('validate duel --plugin smite.mjs --plugin bad.mjs', {
    ...files,
    ...(text && { 'bad.mjs': text }),
  });
  expect([status, stderr.startsWith('bad.mjs: '), stderr]).toEqual([2, true, expect.stringMatching(cause)]);
});
