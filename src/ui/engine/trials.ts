import { seedKey } from '../../engine/dice/seed.js';
import { partyOf } from '../../engine/program/program.js';
import type { VerdictCard } from '../../report/verdict/card.js';
import { verdictOf } from '../../report/verdict/card.js';
import { deathsOf, totalOf } from '../../report/verdict/deaths.js';
import { QuickPlayer } from '../../runner/quick-player.js';
import type { Totals } from '../../runner/runner.js';
import type { Cell } from '../../scenario/plan.js';
import type { Estimate, ResultCell } from '../../study/result.js';
import { unusedNotes } from '../../study/rules/unused.js';
import { wilson } from '../../study/statistics/intervals.js';
import { notesOn, type Outcome, outcomesFrom } from '../../study/study.js';
import { openScenario, type Subject, soleCellOf } from './subject.js';

export interface Batch {
  readonly sums: Float64Array;
  readonly milliseconds: number;
  /** Why it was played in JavaScript, if it was. */
  readonly fallback: string | null;
}

export interface HeroRisk {
  readonly name: string;
  readonly dies: Estimate;
}

/** What the fights so far come to. */
export interface Reading {
  readonly cell: ResultCell;
  readonly verdict: VerdictCard;
  readonly heroes: readonly HeroRisk[];
  /** On fights that never ended, and once all are played, on whatever was never used. */
  readonly notes: readonly string[];
}

interface Ready extends Subject {
  readonly cell: Cell;
  readonly player: QuickPlayer;
  /** Spent on its fights so far, by this worker. */
  milliseconds: number;
}

/** Specialising holds a worker up for a second, so it waits until the user has stopped changing things. */
const SETTLED_MILLISECONDS = 2000;

let ready: Ready | undefined;

function readyFor(subject: Subject): Ready {
  if (ready?.text === subject.text && ready.pick === subject.pick) return ready;
  const cell = soleCellOf(subject);
  ready = {
    ...subject,
    cell,
    player: new QuickPlayer({ seed: seedKey(cell.seed), arms: [cell.compile(0).arm], pairs: [] }),
    milliseconds: 0,
  };
  return ready;
}

/** These are the trials that the command plays, so all of them together give its numbers. */
export function playBatch(subject: Subject, first: number, count: number): Batch {
  const current = readyFor(subject);
  const { player, cell } = current;
  if (current.milliseconds > SETTLED_MILLISECONDS && 2 * first < cell.runs) player.specialise();
  const start = performance.now();
  const sums = player.play(first, count);
  const milliseconds = performance.now() - start;
  current.milliseconds += milliseconds;
  return { sums, milliseconds, fallback: player.fallback };
}

export async function outcomeOf(subject: Subject, totals: Totals, runs: number): Promise<Outcome> {
  const [outcome] = await outcomesFrom({ ...readyFor(subject).cell, runs }, totals);
  return outcome;
}

export interface DayReading {
  readonly cell: ResultCell;
  readonly notes: readonly string[];
}

export async function readDay(subject: Subject, totals: Totals, runs: number): Promise<DayReading> {
  const { cell } = await outcomeOf(subject, totals, runs);
  return { cell, notes: [...openScenario(subject.text).plan.notes, ...notesOn([cell])] };
}

export async function readTotals(subject: Subject, totals: Totals, runs: number): Promise<Reading> {
  const outcome = await outcomeOf(subject, totals, runs);
  const { cell } = outcome;
  const planned = readyFor(subject).cell;
  const heroes = partyOf(planned.compile(0).arm.program).map(({ name }) => ({
    name,
    dies: wilson(totalOf(deathsOf(cell, [name])), runs),
  }));
  const notes = [...(runs === planned.runs ? unusedNotes([planned]) : []), ...notesOn([cell])];
  return { cell, verdict: verdictOf(outcome), heroes, notes };
}
