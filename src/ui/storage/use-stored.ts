import { useLayoutEffect, useState } from 'preact/hooks';
import { WATCHERS } from './store.js';

/** Reads what is kept, and again whenever any tab changes it. */
export function useStored<Value>(read: () => Value): Value {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const again = (): void => setValue(read);
    WATCHERS.add(again);
    addEventListener('storage', again);
    return () => {
      WATCHERS.delete(again);
      removeEventListener('storage', again);
    };
  }, []);
  return value;
}
