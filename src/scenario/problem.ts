export { suggest } from './suggestions.js';

export type KeyPath = readonly (string | number)[];

/** Where a user wrote something: a file and line, or a command-line flag. */
export interface Origin {
  readonly file: string;
  readonly line?: number;
}

export interface Problem extends Origin {
  readonly cause: string;
}

/** Bad input. Its message has one line for each problem. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(
      problems.map(({ file, line, cause }) => `${file}${line === undefined ? '' : `:${line}`}: ${cause}`).join('\n'),
    );
    this.problems = problems;
  }
}

export function refuse(origin: Origin, cause: string): never {
  throw new InputError([{ ...origin, cause }]);
}

export interface Fault {
  readonly path: KeyPath;
  readonly cause: string;
  /** For a block of text, which of its lines, from 0. */
  readonly row?: number;
}

/** Something wrong at a key, raised by code that does not know which file the key came from. */
export class KeyFaults extends Error {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(faults.map(describeFault).join('\n'));
    this.faults = faults;
  }
}

export function fault(path: KeyPath, cause: string, row?: number): never {
  throw new KeyFaults([{ path, cause, row }]);
}

export function describeFault({ path, cause }: Fault): string {
  return path.length === 0 ? cause : `${path.join('.')}: ${cause}`;
}

export type Locator = (path: KeyPath, row?: number) => Origin;

/** Runs some work, and turns its faults into problems with a file and a line. */
export function located<Result>(locate: Locator, context: string | (() => string), work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KeyFaults)) throw error;
    const suffix = typeof context === 'string' ? context : context();
    throw new InputError(
      error.faults.map((one) => ({ ...locate(one.path, one.row), cause: describeFault(one) + suffix })),
    );
  }
}
