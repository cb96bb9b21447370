import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Data } from '../../scenario/data.js';
import type { Edit } from '../edits/paths.js';
import { readData } from '../file/read.js';
import { rewrite } from '../file/rewrite.js';
import { type Kept, keep, keyForCopy } from './store.js';

const MOST_UNDONE = 200;

interface History extends Kept {
  readonly past: readonly string[];
  readonly future: readonly string[];
  /** Null until there is something worth keeping. */
  readonly isKept: boolean | null;
}

/** The encounter that is open. Its text is all the state that there is. */
export interface Work extends Kept {
  /** Null while the text cannot be read, when only the text itself can be changed. */
  readonly data: Data | null;
  readonly isKept: boolean | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  edit(change: Edit): void;
  write(text: string): void;
  undo(): void;
  redo(): void;
  /** Turns to another encounter, and leaves this one on the shelf. With no key, it is opened as a copy. */
  open(text: string, key?: string): void;
}

export function useWork(first: () => Kept & { readonly isKept: boolean | null }): Work {
  const [history, setHistory] = useState<History>(() => ({ ...first(), past: [], future: [] }));
  // Two edits can come before the next render, as when a field loses the focus to a button.
  const latest = useRef(history);
  const show = (next: History): void => {
    latest.current = next;
    setHistory(next);
  };
  const settle = (next: Omit<History, 'isKept'>): void => show({ ...next, isKept: keep(next) });
  const after = (text: string): History => {
    const now = latest.current;
    return { ...now, text, past: [...now.past.slice(1 - MOST_UNDONE), now.text], future: [] };
  };
  const write = (text: string): void => {
    if (text !== latest.current.text) settle(after(text));
  };

  useEffect(() => {
    const followOtherTab = ({ key, newValue }: StorageEvent): void => {
      if (key === latest.current.key && newValue !== null) show(after(newValue));
    };
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  }, []);

  const data = useMemo(() => readData(history.text), [history.text]);
  return {
    key: history.key,
    text: history.text,
    data,
    isKept: history.isKept,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    write,
    edit(change) {
      const { text } = latest.current;
      const before = text === history.text ? data : readData(text);
      if (before !== null) write(rewrite(text, before, change(before)));
    },
    undo() {
      const { key, text, past, future } = latest.current;
      if (past.length > 0)
        settle({ key, text: past[past.length - 1], past: past.slice(0, -1), future: [text, ...future] });
    },
    redo() {
      const { key, text, past, future } = latest.current;
      if (future.length > 0) settle({ key, text: future[0], past: [...past, text], future: future.slice(1) });
    },
    open(text, key) {
      const next = { key: key ?? keyForCopy(text), text, past: [], future: [] };
      show({ ...next, isKept: keep(next, key === undefined) });
    },
  };
}
