import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { findScenarios, loadPlan } from '../../src/scenario/load/files.js';
import { folderWith, ROOT } from '../support/cli.js';

// Compiling on the main thread makes the moment of optimisation the same on every machine.
const FLAGS = [
  '--no-concurrent-recompilation',
  '--no-concurrent-osr',
  '--min-semi-space-size=256',
  '--max-semi-space-size=256',
];

const PROBE = `
  import { readFileSync } from 'node:fs';
  import { deserialize, getHeapSpaceStatistics } from 'node:v8';
  import { Player } from './src/trials/player.ts';
  const player = new Player(deserialize(readFileSync('job.bin')));
  const trials = Number(process.argv[2]);
  const used = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
  const passes = Array.from({ length: 8 }, () => {
    const before = used();
    player.play(0, trials);
    return used() - before;
  });
  console.log(Math.min(...passes.filter((bytes) => bytes >= 0)) / trials);
`;

test.each([
  ['skirmish', 4000],
  ['critical', 8000],
  ['skirmish-grid', 400],
  ['stock-party', 1500],
  ['cliff-riders', 1000],
])('once warm, a trial of %s allocates nothing', (name, trials) => {
  const [cell] = loadPlan(findScenarios(name, () => {})[0], []).cells;
  const folder = folderWith({ 'job.bin': serialize({ seed: [1, 2], arms: [cell.compile(0).arm], pairs: [] }) });
  const stdin = { contents: PROBE, resolveDir: ROOT };
  buildSync({ stdin, bundle: true, format: 'esm', platform: 'node', outfile: join(folder, 'probe.mjs') });
  const { stdout } = spawnSync(process.execPath, [...FLAGS, 'probe.mjs', `${trials}`], {
    cwd: folder,
    encoding: 'utf8',
  });
  // The smallest object is 16 bytes; what is left is the probe's own, spread over the trials.
  expect(Number.parseFloat(stdout)).toBeLessThan(16);
});
