import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { addChunk, type Totals } from '../../runner/runner.js';
import type { Problem } from '../../scenario/problem.js';
import { MAX_CHUNK } from '../../trials/player.js';
import { problemsOf } from '../problems.js';
import { type PageWorker, PLAYERS } from './page-worker.js';
import type { Stage } from './stage.js';
import type { Subject } from './subject.js';
import type { Reading } from './trials.js';

/** A change waits for at most one batch. */
const BATCH_MS = 30;
const FIRST_READING_MS = 120;
/** A first reading waits for this many fights, but in a huge fight no longer than this. */
const FEWEST_FIGHTS = 10;
const LONGEST_WAIT_MS = 2000;
const READING_MS = 400;

/** What is known of the fight so far. While a change is worked out, `stage` and `reading` are those from before it. */
export interface Forecast {
  readonly stage: Stage | null;
  readonly reading: Reading | null;
  /** The sums behind the reading. */
  readonly totals: Totals;
  readonly problems: readonly Problem[];
  readonly state: 'stale' | 'rough' | 'done' | 'refused';
  /** Aborts when the fight changes, for other work on it. */
  readonly signal: AbortSignal;
}

interface Known extends Omit<Forecast, 'state' | 'signal'> {
  /** What the reading or the problems are about. */
  readonly subject: Subject | null;
}

export function useForecast(subject: Subject): Forecast {
  const [known, setKnown] = useState<Known>({ subject: null, stage: null, reading: null, totals: [], problems: [] });
  const control = useMemo(() => new AbortController(), [subject]);
  useLayoutEffect(() => {
    const tell = (news: Partial<Known>): void => setKnown((old) => ({ ...old, ...news }));
    playOut(subject, control.signal, tell).catch((error) => {
      if (control.signal.aborted) return;
      control.abort();
      tell({ subject, reading: null, problems: problemsOf(error) });
    });
    return () => control.abort();
  }, [subject]);
  const isDone = known.reading?.cell.runs === known.stage?.runs;
  const state = known.subject !== subject ? 'stale' : known.problems.length > 0 ? 'refused' : isDone ? 'done' : 'rough';
  return { ...known, state, signal: control.signal };
}

/** Plays all of the fight's trials in small batches, with a reading early and then now and again. */
async function playOut(subject: Subject, signal: AbortSignal, tell: (news: Partial<Known>) => void): Promise<void> {
  let nextReading = performance.now() + FIRST_READING_MS;
  const stage = await PLAYERS[0].ask(signal, 'stageOf', subject);
  tell({ stage, problems: [] });
  const sums: Totals = [];
  let claimed = 0;
  let played = 0;
  let shown = 0;

  const read = async (worker: PageWorker): Promise<void> => {
    const [totals, runs] = [[...sums], played];
    nextReading = performance.now() + READING_MS;
    const reading = await worker.ask(signal, 'readTotals', subject, totals, runs);
    if (runs > shown) tell({ subject, reading, totals });
    shown = Math.max(shown, runs);
  };
  const play = async (worker: PageWorker): Promise<void> => {
    for (let size = 2; claimed < stage.runs; ) {
      const [first, count] = [claimed, Math.min(size, stage.runs - claimed)];
      claimed += count;
      const batch = await worker.ask(signal, 'playBatch', subject, first, count);
      addChunk(sums, batch.sums);
      if (batch.fallback !== null && first === 0) console.info(`Playing in JavaScript: ${batch.fallback}`);
      played += count;
      size = Math.max(1, Math.min(MAX_CHUNK, count * 8, Math.floor((count * BATCH_MS) / batch.milliseconds)));
      const due = nextReading + (played < FEWEST_FIGHTS ? LONGEST_WAIT_MS : 0);
      if (played === stage.runs || performance.now() >= due) await read(worker);
    }
  };
  await Promise.all(PLAYERS.map(play));
}
