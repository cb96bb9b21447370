import type { Program } from '../engine/program/program.js';
import type { Job } from '../trials/job.js';
import type { PluginFile } from './plugins.js';

/** What a worker starts with. */
export interface WorkerSetup {
  readonly plugins: readonly PluginFile[];
  /** Where the rules are, compiled to WebAssembly. */
  readonly engineUrl: string;
}

export interface Request {
  /** Left out when it is the job of the last request. */
  readonly parcel?: Parcel;
  readonly first: number;
  readonly count: number;
  /** Whether enough of the job is left to repay compiling the rules again for it alone. */
  readonly isLong: boolean;
}

export interface Reply {
  readonly sums: Float64Array;
  readonly milliseconds: number;
  /** Why an encounter or a day was played in JavaScript, if it was. */
  readonly fallback: string | null;
}

/** The cells of a sweep mostly share these, and to copy them is most of the cost of sending a job. */
const SHARED = ['rules', 'conditions'] as const;

/** A job without the tables that the worker has from its last. */
export interface Parcel {
  readonly job: Job;
  readonly omitted: readonly { readonly arm: number; readonly key: (typeof SHARED)[number]; readonly from: number }[];
}

export function pack(job: Job, last: Job | undefined): Parcel {
  const omitted = job.arms.flatMap(({ program }, arm) =>
    SHARED.flatMap((key) => {
      const from = last?.arms.findIndex((old) => old.program[key] === program[key]) ?? -1;
      return from < 0 ? [] : [{ arm, key, from }];
    }),
  );
  const arms = job.arms.map((arm) => ({ ...arm, program: { ...arm.program } }));
  for (const { arm, key } of omitted) put(arms[arm].program, key, null);
  return { job: { ...job, arms }, omitted };
}

export function unpack({ job, omitted }: Parcel, last: Job | undefined): Job {
  for (const { arm, key, from } of omitted) put(job.arms[arm].program, key, last?.arms[from].program[key]);
  return job;
}

function put(program: Program, key: keyof Program, table: unknown): void {
  (program as Record<keyof Program, unknown>)[key] = table;
}
