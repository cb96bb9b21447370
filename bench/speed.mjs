// The speed benchmark; docs/performance.md gives its method.
// Usage: node bench/speed.mjs [CASE...] [--passes N] [--check | --update] [--baseline FILE]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { CASES } from './speed/cases.mjs';
import { Pass } from './speed/pass.mjs';
import { regressions, rounded, summarise, tableOf } from './speed/verdict.mjs';

const PASSES = 3;
const OPTIONS = {
  passes: { type: 'string' },
  check: { type: 'boolean' },
  update: { type: 'boolean' },
  baseline: { type: 'string' },
};

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values: flags, positionals: names } = readArguments();
const ids = CASES.map(({ id }) => id);
for (const name of names) if (!ids.includes(name)) refuse(`There is no case "${name}". There are ${ids.join(', ')}.`);
if (flags.passes !== undefined && !/^[1-9]\d*$/.test(flags.passes)) refuse('--passes must be a whole number from 1.');
if (flags.check && flags.update) refuse('--check cannot go with --update.');
const file = flags.baseline ?? new URL('baseline.json', import.meta.url);
if (flags.check && !existsSync(file)) refuse('There is no baseline; write one with --update.');
const baseline = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { figures: {} };

const machine = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`;
const load = loadavg()[0];
const chosen = CASES.filter(({ id }) => names.length === 0 || names.includes(id));
const samples = new Map(chosen.map((one) => [one, []]));
const passes = Number(flags.passes ?? PASSES);
for (let number = 1; number <= passes; number++) {
  const pass = new Pass();
  for (const one of chosen.filter(({ isLong }) => number === 1 || !isLong || flags.passes)) {
    const sample = await one.measure(pass);
    samples.get(one).push(sample);
    console.error(`Pass ${number} of ${passes}, ${one.id}: ${rounded(sample.figure)} (${sample.detail})`);
  }
}

const results = chosen.map((one) => summarise(one, samples.get(one)));
console.log(`On ${machine}, with a load of ${load.toFixed(1)} at the start.\n\n${tableOf(results)}`);
if (flags.update) {
  const measured = Object.fromEntries(results.map(({ id, figure }) => [id, rounded(figure)]));
  writeFileSync(file, `${JSON.stringify({ machine, figures: { ...baseline.figures, ...measured } }, null, 2)}\n`);
  console.log('\nWrote the baseline.');
}
if (flags.check) {
  const failures = regressions(results, baseline.figures);
  console.log(`\nAgainst the baseline from ${baseline.machine}:\n${failures.join('\n') || 'Nothing is worse.'}`);
  process.exitCode = failures.length > 0 ? 1 : 0;
}
