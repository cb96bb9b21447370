import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../scenario/problem.js';
import { problemsOf } from '../problems.js';

export interface Answered<Value> {
  readonly value?: Value;
  readonly problems?: readonly Problem[];
}

/** Asks again whenever one of `inputs` changes, and holds the last answer meanwhile. `ask` may decline with null. */
export function useAnswer<Value>(
  ask: (signal: AbortSignal) => Promise<Value> | null,
  inputs: readonly unknown[],
): Answered<Value> {
  const [answered, setAnswered] = useState<Answered<Value>>({});
  useEffect(() => {
    const control = new AbortController();
    setAnswered(({ value }) => ({ value }));
    ask(control.signal)?.then(
      (value) => control.signal.aborted || setAnswered({ value }),
      (error) => control.signal.aborted || setAnswered({ problems: problemsOf(error) }),
    );
    return () => control.abort();
  }, inputs);
  return answered;
}
