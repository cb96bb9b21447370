import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { compileToWasm } from '../../scripts/build-wasm.mjs';
import { Binary, Op } from '../../src/runner/wasm/binary.js';
import { recordOf } from '../../src/runner/wasm/forms.js';
import { Machine } from '../../src/runner/wasm/machine.js';
import { keyOf } from '../../src/runner/wasm/sites.js';
import { ROOT } from '../support/cli.js';
import { OnlyOne, Purses, Rows, Samples, Troubles } from './samples.js';

const SAMPLES = Array.from({ length: 45 }, (_, sample) => sample);

function compiled(owner) {
  const file = join(ROOT, 'test', 'wasm', 'samples.ts');
  return compileToWasm({ file, entry: { owner, method: 'run' }, classes: {}, absent: ['Diary'], foreign: [] });
}

const module = await compiled('Samples');
const [samples, troubles] = [Machine.of(module), Machine.of(await compiled('Troubles'))];

/** Null where the machine gives up. */
function resultOn(machine, owner, ...numbers) {
  // WebAssembly's whole numbers have no minus zero.
  return machine.call(owner, numbers, owner.result) ? owner.result[0] + 0 : null;
}

function plainResult(sample, a, b, scale = 3) {
  const owner = new Samples(scale);
  owner.run(sample, a, b);
  return owner.result[0] + 0;
}

describe.each(SAMPLES)('sample %i', (sample) => {
  test('is as in JavaScript for small numbers, specialised or not', () => {
    const [owner, other] = [new Samples(3), new Samples(3)];
    const specialised = Machine.of(module, { calls: 30, numbersOf: (nth) => [sample, nth % 7, 3] });
    specialised.specialiseFor(other);
    expect(specialised.isSpecialised).toBe(true);
    for (let a = -9; a <= 9; a++) {
      for (let b = -9; b <= 9; b++) {
        const results = [resultOn(samples, owner, sample, a, b), resultOn(specialised, other, sample, a, b)];
        expect(results, `${a} and ${b}`).toEqual([0, 1].map(() => plainResult(sample, a, b)));
      }
    }
  });

  test('is as in JavaScript for any 32 bits, or else is given up', () => {
    const edges = [-(2 ** 31), 1 - 2 ** 31, -(2 ** 30), -1, 0, 1, 46341, 65535, 2 ** 30, 2 ** 31 - 2, 2 ** 31 - 1];
    const examples = edges.flatMap((a) => edges.map((b) => [a, b]));
    const owner = new Samples(3);
    const agrees = (a, b) => {
      expect([plainResult(sample, a, b), null]).toContainEqual(resultOn(samples, owner, sample, a, b));
    };
    fc.assert(fc.property(fc.integer(), fc.integer(), agrees), { seed: sample, numRuns: 400, examples });
  });
});

describe('the machine gives up, and changes nothing,', () => {
  test.each([
    ['on a read past the end of an array', 0],
    ['on a write before its start', 1],
    ['on comparing a text that the code put together', 2],
    ['on infinity as a whole number', 3],
    ['on an error', 4],
  ])('%s', (_, sample) => {
    const owner = new Troubles();
    expect([resultOn(troubles, owner, sample), owner.result[0]]).toEqual([null, 0]);
    expect(resultOn(troubles, owner, 5)).toBe(1);
  });

  test('on a fraction where it holds a whole number', () => {
    expect(resultOn(samples, new Samples(1.5), 25, 4, 6)).toBeNull();
    expect(samples.lastFailure.message).toBe('the scale of a Samples is 1.5');
  });
});

describe('specialising', () => {
  test('takes the only object of a type for granted, but not where it may be null', async () => {
    const [machine, owner] = [Machine.of(await compiled('OnlyOne')), new OnlyOne()];
    machine.specialiseFor(owner);
    expect([resultOn(machine, owner, 1), resultOn(machine, owner, 0), machine.isSpecialised]).toEqual([14, 6, true]);
  });

  const scaled = (machine, scale) => resultOn(machine, new Samples(scale), 25, 4, 6);

  test('makes a constant of what is alike', () => {
    const [machine, owner] = [Machine.of(module), new Samples(5)];
    machine.specialiseFor(owner);
    const { offset } = machine.heap.manifest.shapes[0].members.find(({ name }) => name === 'scale');
    machine.heap.words[(machine.heap.admit(owner) + offset) >> 2] = 100;
    expect(resultOn(machine, owner, 25, 4, 6)).toBe(10);
  });

  test('ends with the first owner that differs', () => {
    const machine = Machine.of(module);
    machine.specialiseFor(new Samples(5));
    expect([scaled(machine, 7), machine.isSpecialised]).toEqual([14, false]);
  });

  test('begins by itself after many like owners', () => {
    const machine = Machine.of(module);
    const play = (count, scale) => new Set(Array.from({ length: count }, () => scaled(machine, scale)));
    expect([play(100, 5), machine.isSpecialised]).toEqual([new Set([10]), false]);
    expect([play(150, 5), machine.isSpecialised]).toEqual([new Set([10]), true]);
    expect([play(1, 6), machine.isSpecialised]).toEqual([new Set([12]), false]);
    expect([play(250, 7), machine.isSpecialised]).toEqual([new Set([14]), true]);
    expect([play(1, 8), machine.isSpecialised]).toEqual([new Set([16]), true]);
  });
});

describe('tuning', async () => {
  const bytes = await compiled('Purses');
  const rehearsal = { calls: 100, numbersOf: () => [1] };

  function specialisedBytes(machine, owner) {
    const made = vi.spyOn(WebAssembly, 'Module');
    machine.specialiseFor(owner);
    const last = made.mock.lastCall[0].slice();
    made.mockRestore();
    return last;
  }

  /** How many calls the entry makes once it is specialised, and whether the module has hints. */
  function specialisedAfter(...rehearsed) {
    const { Module } = WebAssembly;
    const last = specialisedBytes(Machine.of(bytes, ...rehearsed), new Purses(4));
    const binary = new Binary(last);
    let calls = 0;
    for (const reader = binary.read(binary.bodies[0]); reader.next(); ) if (reader.op === Op.Call) calls++;
    return { calls, hints: Module.customSections(new Module(last), 'metadata.code.branch_hint').length };
  }

  test('inlines a busy call and gives hints, by the rehearsal alone', () => {
    expect(specialisedAfter()).toEqual({ calls: 1, hints: 0 });
    expect(specialisedAfter(rehearsal)).toEqual({ calls: 0, hints: 1 });
  });

  test.each([
    [false, 1, 20304],
    [true, 0, 1020304],
  ])('leaves out the manifest, and a function only if it is ruled out: taxed, %s', (isTaxed, empty, result) => {
    const [machine, owner] = [Machine.of(bytes), new Purses(4, 64, isTaxed)];
    const last = specialisedBytes(machine, owner);
    const sections = (name) => WebAssembly.Module.customSections(new WebAssembly.Module(last), name).length;
    expect([sections('manifest'), sections('name')]).toEqual([0, 1]);
    expect(new Binary(last).bodies.filter(({ start }) => last[start] === Op.Unreachable)).toHaveLength(empty);
    expect([resultOn(machine, owner, 1), machine.isSpecialised]).toEqual([result, true]);
  });

  test.each([0, 1, 4, 5])('changes no result, on paths not rehearsed too, with records %i cells apart', (apart) => {
    const [machine, owner, plain] = [Machine.of(bytes, rehearsal), new Purses(apart), new Purses(apart)];
    machine.specialiseFor(owner);
    for (const coins of [3, 0, -1]) {
      plain.run(coins);
      expect([resultOn(machine, owner, coins), machine.isSpecialised]).toEqual([plain.result[0], true]);
    }
  });

  test('knows the distance to a record for as long as it is alike', () => {
    const machine = Machine.of(bytes);
    const key = keyOf(
      machine.heap.manifest.shapes.findIndex(({ name }) => name === 'Purse'),
      recordOf(machine.heap.manifest.shapes.find(({ name }) => name === 'Purse')).offset,
    );
    const after = (owner) => [resultOn(machine, owner, 1), machine.heap.census.distanceAt(key) !== null];
    expect([new Purses(4), new Purses(5, 90), new Purses(4, 5000)].map(after)).toEqual([
      [20304, true],
      [20304, true],
      [20304, false],
    ]);
  });
});

describe('loops in lanes', async () => {
  const machine = Machine.of(await compiled('Rows'));
  const bothWays = (...numbers) => {
    const [plain, quick] = [new Rows(), new Rows()];
    plain.run(...numbers);
    return [plain.result, machine.call(quick, numbers, quick.result) ? quick.result : null];
  };

  test('are as in JavaScript, however their rows overlap', () => {
    const within = fc.integer({ min: 1, max: 16 });
    const agrees = (from, into, first, count, places) => {
      const [plain, quick] = bothWays(from, into, first, first + count, places);
      expect(quick).toEqual(plain);
    };
    const [first, count] = [fc.nat(4), fc.integer({ min: -5, max: 17 })];
    fc.assert(fc.property(within, within, first, count, fc.integer(), agrees), { seed: 1, numRuns: 3000 });
  });

  test.each([
    ['before the start', 0, 20, 0, 8],
    ['by one past the end', 32, 1, 0, 8],
    ['past the end of the shorter array', 1, 30, 0, 8],
    ['by a sum that would wrap round', 8 - 2 ** 31, 20 - 2 ** 31, -(2 ** 31), 8 - 2 ** 31],
  ])('are given up if they stray %s', (_, ...numbers) => expect(bothWays(...numbers, 1)[1]).toBeNull());

  test('stop the build if their lanes would differ in anything but their cells', async () => {
    await expect(compiled('CountsInLanes')).rejects.toThrow(/samples\.ts:\d+: this cannot be done in lanes: row/);
  });
});

test('what cannot be compiled stops the build, with its file and line', async () => {
  await expect(compiled('Allocates')).rejects.toThrow(/samples\.ts:\d+: ArrayLiteralExpression cannot be compiled/);
});
