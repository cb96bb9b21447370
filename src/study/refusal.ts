import { InputError, KeyFaults } from '../scenario/problem.js';

/** For trying what may not be allowed. Undefined where it is not. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof KeyFaults || error instanceof InputError) return undefined;
    throw error;
  }
}
