import { sum } from 'simple-statistics';
import { oneLine, shellWord } from '../../../report/text.js';
import { Interruption } from '../../../runner/interruption.js';
import { INLINE_RUNNER } from '../../../runner/runner.js';
import { own } from '../../../scenario/data.js';
import type { Cell } from '../../../scenario/plan.js';
import { refuse } from '../../../scenario/problem.js';
import { fingerprintOf } from '../../../study/fingerprint.js';
import { MOST_WIDENING } from '../../../study/gate/baseline.js';
import type { Gate } from '../../../study/gate/check.js';
import { finishedCells, type Subject } from '../../../study/gate/subject.js';
import { runnerFor } from '../../../study/runners.js';
import { parseStored, resultSchema } from '../../../study/stored.js';
import { VERSION } from '../../../study/version.js';
import { requireRuns } from '../../../study/workbench/options.js';
import { interruptSignal } from '../../interrupt.js';
import { type Loaded, loadAll, type SharedOptions } from '../../options.js';
import { withProgress } from '../../output/progress.js';
import { reproducingCommand } from '../../output/reproduce.js';
import { readDocuments } from '../../stored-files.js';

export interface GateOptions extends SharedOptions {
  readonly workers?: number;
  readonly results?: string;
  readonly widen?: number;
}

export type LoadedSubject = Subject & Loaded;

export function requireWidening(widen: number | undefined): void {
  if (widen !== undefined && !(widen >= 1 && widen <= MOST_WIDENING))
    refuse({ file: '--widen' }, `must be from 1 to ${MOST_WIDENING}`);
}

export function loadSubjects(paths: readonly string[], options: GateOptions): LoadedSubject[] {
  const { runs, ...flags } = options;
  if (runs !== undefined) requireRuns(runs);
  // Here --runs is only a cap, and must not undo a sweep of `runs`.
  const subjects = loadAll(paths, flags).map((loaded) => ({ ...loaded, id: loaded.file.stem }));
  for (const subject of subjects) {
    const first = subjects.find(({ id }) => id === subject.id);
    if (first && first !== subject)
      refuse(
        { file: subject.file.path },
        `would share the name "${subject.id}" with ${first.file.reference}; rename it`,
      );
  }
  return options.results === undefined ? subjects : withResults(subjects, options.results);
}

/** A result is found by its scenario's name, and must then have that scenario's fingerprint. */
function withResults(subjects: readonly LoadedSubject[], file: string): LoadedSubject[] {
  const sort = { name: 'the result of a run', marker: 'cells' };
  const documents = readDocuments(file);
  if (documents.some((data) => own(data, 'partial') !== undefined))
    refuse({ file }, 'is partial, because its run was interrupted; only a whole run can be judged');
  const results = documents.map((data) => parseStored(resultSchema, data, file, sort));
  return subjects.map((subject) => {
    const { plan } = subject;
    const [result, another] = results.filter(({ name }) => name === plan.name);
    if (result === undefined) refuse({ file }, `has no result for "${plan.name}"`);
    if (another || subjects.some((other) => other !== subject && other.plan.name === plan.name))
      refuse({ file }, `cannot be matched, because "${plan.name}" is the name of more than one scenario or result`);
    const seed = result.seed === plan.seed ? undefined : result.seed;
    const finished = finishedCells(plan, result.cells, file);
    if (result.fingerprint === undefined || result.engine !== VERSION) {
      const doubt = `${file} is from another version of Perilous, and cannot be vouched for; play it again`;
      return { ...subject, seed, finished, doubt };
    }
    if (result.fingerprint !== fingerprintOf(plan))
      refuse(
        { file },
        `is stale: "${plan.name}" was played with another scenario, rule file, included file, --set or plugin; play it again`,
      );
    return { ...subject, seed, finished };
  });
}

/** Lends out a gate with its workers and its progress bar. */
export async function withGate<Output>(
  subjects: readonly LoadedSubject[],
  options: GateOptions,
  work: (gate: Gate) => Promise<Output>,
): Promise<Output> {
  const plans = subjects.map(({ plan }) => plan);
  // The gate chooses its own trials, so a scenario's `runs` says nothing about whether workers will pay.
  const runner =
    options.results === undefined ? runnerFor(plans, options.workers, Infinity, interruptSignal()) : INLINE_RUNNER;
  const cells = sum(plans.map((plan) => plan.cells.length));
  let done = 0;
  const judged: string[] = [];
  try {
    return await withProgress('check', (onProgress) =>
      work({
        runner,
        engine: VERSION,
        cap: options.runs,
        widen: options.widen,
        onCell: () => onProgress(++done / cells),
        onVerdict: ({ scenario, verdict }) => judged.push(`${scenario}: ${verdict}`),
        replayOf: ({ id }, cell, variant, trial) =>
          replayLine(subjects.filter((one) => one.id === id)[0], cell, variant, trial, options),
      }),
    );
  } catch (error) {
    if (error instanceof Interruption && judged.length > 0)
      console.error(oneLine(`This check is partial, and gives no verdict. It had judged ${judged.join(', ')}.`));
    throw error;
  } finally {
    await runner.close();
  }
}

function replayLine(
  { file, plan, seed }: LoadedSubject,
  cell: Cell,
  variant: string,
  trial: number,
  options: GateOptions,
): string {
  const index = plan.cells.filter(({ part }) => part === cell.part).indexOf(cell);
  const flags = { set: options.set, seed: seed ?? options.seed };
  const words = [
    ...['--trial', String(trial)],
    ...(cell.part === undefined ? [] : ['--part', cell.part]),
    ...(index === 0 ? [] : ['--cell', String(index)]),
    ...(variant === cell.variants[0] ? [] : ['--variant', variant]),
  ];
  return [reproducingCommand(file, flags, 'replay'), ...words.map(shellWord)].join(' ');
}
