import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { usePlugins } from '../../src/runner/pool.js';
import { QuickPlayer, REHEARSAL } from '../../src/runner/quick-player.js';
import { Machine } from '../../src/runner/wasm/machine.js';
import { findScenarios, loadPlan } from '../../src/scenario/load/files.js';
import { Player } from '../../src/trials/player.js';
import { duel } from '../scenario/support.js';
import { perilous, ROOT } from '../support/cli.js';
import { seeded } from '../support/random.js';
import { battlefields } from '../support/random-battlefields.js';
import { randomCrowd } from '../support/random-crowds.js';
import { days } from '../support/random-days.js';
import { mixedFights } from '../support/random-editions.js';
import { brawls, scenarios } from '../support/random-encounters.js';
import { armOf } from '../support/scenario.js';

/** Set these for a longer or a different search. */
const RUNS = Number(process.env.PROPERTY_RUNS ?? 25);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

// Each specialised module plays a few trials, and V8 would go on optimising it long after them.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');

// One machine plays everything, as a worker's does. It rehearses only one trial.
const machine = Machine.of(readFileSync(join(ROOT, 'dist', 'engine.wasm')), { ...REHEARSAL, calls: 1 });

const jobOf = (arms) => ({ seed: [7, 8], arms, pairs: arms.slice(1).map((_, index) => [0, index + 1]) });

/** Returns why WebAssembly gave the job up, if it did. */
function playBothWays(job, trials, first = 0) {
  const plain = new Player(job).play(first, trials);
  const lend = vi.fn(() => machine);
  const player = new QuickPlayer(job, lend);
  expect(lend).toHaveBeenCalled();
  expect(player.play(first, trials)).toEqual(plain);
  if (machine.lastFailure !== null) return machine.lastFailure;
  player.specialise();
  expect(player.play(first, trials)).toEqual(plain);
  expect(machine.isSpecialised).toBe(true);
  return machine.lastFailure;
}

describe('WebAssembly plays to the end, and gives the sums that JavaScript does', () => {
  const plans = ['scenarios', 'scenarios/examples', 'scenarios/battlefields', 'bench/gate/scenarios']
    .flatMap((folder) => findScenarios(join(ROOT, folder), () => {}))
    .map((file) => loadPlan(file, [], (size) => [...new Set([0, size - 1])]));
  const jobs = [...new Map(plans.map((plan) => [plan.name, plan])).values()].flatMap(({ name, cells }) => {
    const fights = cells.filter(({ kind }) => kind === 'encounter' || kind === 'day');
    const ends = [...new Set([fights.at(0), fights.at(-1)])].filter(Boolean);
    return ends.map((cell) => [name, jobOf(cell.variants.map((_, variant) => cell.compile(variant).arm))]);
  });

  test('there are shipped encounters and days to try', () => {
    expect(jobs.length).toBeGreaterThan(25);
    expect(jobs.filter(([, { arms }]) => arms[0].kind === 'day').length).toBeGreaterThan(1);
  });

  test.each(jobs)('for %s', (_, job) => expect(playBothWays(job, 8)).toBeNull());

  test('for a day with ability damage, and a hero who is disabled for days', () => {
    const creatures = Object.fromEntries(['fighter', 'cleric', 'wizard'].map((use) => [use, { use }]));
    const fight = { sides: { foes: { creatures: { orc: { use: 'brute' } } } } };
    const steps = {
      sting: { poison: { bonus: 4, hit: [{ ability_damage: '1d6', ability: 'str' }] } },
      gas: { poison: { bonus: 4, hit: [{ condition: 'blinded', until: 'days' }] }, victims: 1 },
      one: fight,
      night: { rest: 'extended' },
      two: fight,
    };
    const day = { kind: 'day', rules: '3.5e', level: 3, sides: { party: { creatures } }, steps };
    expect(playBothWays(jobOf([armOf(day)]), 20)).toBeNull();
  });

  test('for a day with effects that outlast their steps', () => {
    const creatures = Object.fromEntries(['barbarian', 'cleric', 'wizard'].map((use) => [use, { use }]));
    const hit = [
      { condition: 'sickened', hours: '1d4', with: { modifier: { ac: -1 } } },
      { unhealable: 2, until: 'cured' },
      { ability_damage: 2, ability: 'dex' },
    ];
    const hag = { use: 'brute', attacks: { claw: { bonus: 20, damage: '6d6', hit } } };
    const fight = { sides: { foes: { creatures: { hag } } } };
    const steps = {
      gas: { poison: { bonus: 12, hit: [{ condition: 'paralysed', type: 'poison', hours: 1 }] }, victims: 1 },
      one: fight,
      nap: { rest: '2 hours' },
      two: fight,
      night: { rest: 'extended' },
      three: fight,
    };
    const day = { kind: 'day', rules: '3.5e', level: 11, sides: { party: { creatures } }, steps };
    expect(playBothWays(jobOf([armOf(day)]), 20)).toBeNull();
  });

  test.each([
    ['4e encounters', fc.oneof(scenarios(['4e']), brawls(['4e']))],
    ['3.5e encounters with injuries', fc.oneof(scenarios(['3.5e', 'injury']), brawls(['3.5e', 'injury']))],
    ['crowds', fc.integer({ min: 1, max: 1e9 }).map((seed) => randomCrowd(seeded(seed)))],
    ['4e battlefields', battlefields(['4e'])],
    ['3.5e battlefields', battlefields(['3.5e'])],
    ...['4e injury darkness unstable_ground', '3.5e dunya', '2e injury', 'hdd'].map((mix) => [
      `fights under ${mix}`,
      mixedFights(mix.split(' ')),
    ]),
    ...['4e', '3.5e', '4e injury', '3.5e dunya'].map((mix) => [`days under ${mix}`, days(mix.split(' '))]),
  ])('for random %s', (_, encounters) => {
    const agrees = (scenario) => expect(playBothWays(jobOf([armOf(scenario)]), 4)).toBeNull();
    fc.assert(
      fc.property(encounters, (scenario) => void agrees(scenario)),
      { seed: SEED, numRuns: RUNS, includeErrorInReport: true },
    );
  });
});

describe('JavaScript takes over', () => {
  test('for trials beyond the first two thousand million', () => {
    expect(playBothWays(jobOf([armOf(duel())]), 20, 2 ** 31 - 10)).toBeInstanceOf(WebAssembly.RuntimeError);
    expect(playBothWays(jobOf([armOf(duel())]), 20, 2 ** 31).message).toContain('2147483648');
  });

  test('where a plugin is called', async () => {
    await usePlugins([join(ROOT, 'plugins', 'example.mjs')]);
    const scenario = duel();
    scenario.sides.orcs.tactics = { plugin: 'strongest' };
    expect(playBothWays(jobOf([armOf(scenario)]), 20)).toBeInstanceOf(WebAssembly.RuntimeError);
  });

  test('where Node has no WebAssembly', () => {
    const args = ['run', 'skirmish-grid', '--runs', '40', '--workers', '1', '--json'];
    const flags = ['--no-expose-wasm', join(ROOT, 'dist', 'cli.js')];
    const { stdout } = spawnSync(process.execPath, [...flags, ...args], { encoding: 'utf8' });
    expect(JSON.parse(stdout)).toEqual(JSON.parse(perilous(args).stdout));
  });
});
