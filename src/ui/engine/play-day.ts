import { addChunk, type Totals } from '../../runner/runner.js';
import { DAY_RUNS } from '../edits/day.js';
import { SEARCHERS } from './page-worker.js';
import type { DayReading } from './trials.js';

const BATCH = 20;
const READING_MS = 400;

/** Plays the trials that the command would, and tells what they come to now and again. */
export async function playDay(text: string, signal: AbortSignal, tell: (reading: DayReading) => void): Promise<void> {
  const [subject, [worker]] = [{ text, pick: 0 }, SEARCHERS];
  const sums: Totals = [];
  for (let played = 0, due = 0; played < DAY_RUNS; ) {
    const count = Math.min(BATCH, DAY_RUNS - played);
    addChunk(sums, (await worker.ask(signal, 'playBatch', subject, played, count)).sums);
    played += count;
    if (played < DAY_RUNS && performance.now() < due) continue;
    tell(await worker.ask(signal, 'readDay', subject, sums, played));
    due = performance.now() + READING_MS;
  }
}
