import { sum } from 'simple-statistics';
import { runnerOf } from '../../runner/runner.js';
import { reopen } from '../../scenario/load/inputs.js';
import { assignments } from '../../scenario/load/overrides.js';
import { type Cell, planScenario } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import { Layout } from '../../trials/tally.js';
import { factsOf } from '../facts.js';
import { type Outcome, runCell, type Study, studyOf } from '../study.js';
import type { Shard, Share } from './shard.js';

export interface ShardFile {
  readonly file: string;
  readonly shard: Shard;
}

/** What the shards of one run have in common. */
const TRAITS: Readonly<Record<string, (shard: Shard) => unknown>> = {
  'engine version': ({ engine }) => engine,
  'number of shards': ({ of }) => of,
  seed: ({ flags }) => flags.seed,
  'number of runs': ({ flags }) => flags.runs,
  'list of --set flags': ({ flags }) => flags.set,
  'scenario or rule file': ({ inputs }) => inputs,
  plugin: ({ fingerprint }) => fingerprint,
};

/** Refuses a foreign, repeated or missing shard. */
export function requireOneRun(files: readonly ShardFile[]): void {
  const [first] = files;
  const seen = new Map<number, string>();
  for (const { file, shard } of files) {
    for (const [trait, read] of Object.entries(TRAITS)) {
      if (JSON.stringify(read(shard)) !== JSON.stringify(read(first.shard)))
        refuse({ file }, `is from another run than ${first.file}: it has a different ${trait}`);
    }
    if (shard.shard > shard.of) refuse({ file }, `calls itself shard ${shard.shard} of only ${shard.of}`);
    if (seen.has(shard.shard)) refuse({ file }, `repeats shard ${shard.shard}, which ${seen.get(shard.shard)} holds`);
    seen.set(shard.shard, file);
  }
  const missing = Array.from({ length: first.shard.of }, (_, index) => index + 1).filter((shard) => !seen.has(shard));
  if (missing.length > 0)
    refuse({ file: first.file }, `its run is missing shard ${missing.slice(0, 20).join(', ')} of ${first.shard.of}`);
}

/** The study that a single run would have given. */
export async function joinShards(files: readonly ShardFile[]): Promise<Study> {
  const [{ file, shard }] = files;
  const { source, open } = reopen(shard.inputs, file);
  const plan = planScenario(source, shard.stem, assignments(shard.flags), open);
  for (const one of files) {
    if (one.shard.shares.length !== plan.cells.length)
      refuse({ file: one.file }, `holds ${one.shard.shares.length} cells, and its scenario has ${plan.cells.length}`);
  }
  const outcomes: Outcome[] = [];
  for (const [index, cell] of plan.cells.entries()) {
    const shares = files.map((one) => one.shard.shares[index]);
    if (!isComplete(cell, shares)) refuse({ file }, `the shards of its run lack some of the trials of cell ${index}`);
    outcomes.push(...(await joinCell(cell, shares)));
  }
  const study = studyOf(plan, outcomes);
  const { engine, fingerprint } = shard;
  return fingerprint === undefined ? study : { ...study, result: { ...study.result, engine, fingerprint } };
}

function isComplete(cell: Cell, shares: readonly Share[]): boolean {
  const filled = shares.filter(({ sums, whole }) =>
    cell.kind === 'mount' ? whole?.length === cell.variants.length : Object.keys(sums ?? {}).length > 0,
  );
  return sum(filled.map(({ trials }) => trials)) === cell.runs;
}

async function joinCell(cell: Cell, shares: readonly Share[]): Promise<Outcome[]> {
  const whole = shares.find((share) => share.whole)?.whole;
  if (whole) return whole.map((played, variant) => ({ cell: played, facts: factsOf(cell.compile(variant)) }));
  // A sum that an older engine never kept is 0, which leaves its metric null.
  const total = (label: string): bigint => shares.reduce((sum, { sums }) => sum + BigInt(sums?.[label] ?? 0), 0n);
  const stored = runnerOf(async (job) => new Layout(job).labels().map(total));
  return runCell(cell, stored);
}
