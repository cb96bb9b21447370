import { mapOn, type Runner, runnerOf } from '../../runner/runner.js';
import type { Cell, Plan } from '../../scenario/plan.js';
import { Layout } from '../../trials/tally.js';
import { runCell } from '../study.js';
import type { Share } from './shard.js';
import type { Slot } from './slot.js';

/** Plays one shard's share of every cell. Mount cells choose their rungs as they go, so they are dealt out whole. */
export function playShares(
  plan: Plan,
  slot: Slot,
  runner: Runner,
  onProgress: (share: number) => void,
): Promise<Share[]> {
  const mountCells = plan.cells.filter(({ kind }) => kind === 'mount');
  const mine = new Set(mountCells.filter((_, index) => index % slot.of === slot.shard - 1));
  let done = 0;
  return mapOn(runner, plan.cells, async (cell) => {
    const share =
      cell.kind !== 'mount'
        ? await playSlice(cell, slot, runner)
        : mine.has(cell)
          ? await playWhole(cell, runner)
          : { trials: 0 };
    onProgress(++done / plan.cells.length);
    return share;
  });
}

async function playWhole(cell: Cell, runner: Runner): Promise<Share> {
  const outcomes = await runCell(cell, runner);
  return { trials: cell.runs, whole: outcomes.map((outcome) => ({ ...outcome.cell })) };
}

async function playSlice(cell: Cell, { shard, of }: Slot, runner: Runner): Promise<Share> {
  const [first, end] = [shard - 1, shard].map((edge) => Math.floor((cell.runs * edge) / of));
  if (first === end) return { trials: 0 };
  const sums: Record<string, string> = {};
  const recorder = runnerOf(async (job) => {
    const totals = await runner.run(job, end - first, undefined, first);
    for (const [index, label] of new Layout(job).labels().entries()) {
      if (label === undefined) throw new Error(`sum ${index} has no label`);
      if (totals[index] !== 0n) sums[label] = String(totals[index]);
    }
    return totals;
  });
  await runCell(cell, recorder);
  return { trials: end - first, sums };
}
