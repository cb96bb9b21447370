// Each encounter is its scenario file, under a key of its own. Starting or opening another never writes over one.
const PREFIX = 'perilous.scenario.';
const LAST = 'perilous.last';

export interface Kept {
  readonly key: string;
  readonly text: string;
}

/** Keys sort by when they were made. */
export function newKey(): string {
  return `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;
}

/** The newest first. A browser that forbids storage has none. */
export function allKept(): Kept[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys
      .sort()
      .reverse()
      .map((key) => ({ key, text: localStorage.getItem(key) ?? '' }));
  } catch {
    return [];
  }
}

/** What this tab had open, or else any tab. */
export function lastKept(): Kept | undefined {
  const all = allKept();
  if (all.length === 0) return undefined;
  const last = sessionStorage.getItem(LAST) ?? localStorage.getItem(LAST);
  return all.find(({ key }) => key === last) ?? all[0];
}

/** False if the browser's storage is full or forbidden. */
export function keep({ key, text }: Kept): boolean {
  try {
    localStorage.setItem(key, text);
    localStorage.setItem(LAST, key);
    sessionStorage.setItem(LAST, key);
    return true;
  } catch {
    return false;
  }
}

export function discard(key: string): void {
  localStorage.removeItem(key);
}

export function madeOn(key: string): Date | null {
  const time = Number.parseInt(key.slice(PREFIX.length), 10);
  return Number.isNaN(time) ? null : new Date(time);
}
