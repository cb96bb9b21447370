// Whatever is kept is a text under a key of its own. Starting or opening another never writes over one.
export const KINDS = ['scenario', 'party', 'bestiary', 'day'] as const;
export type Kind = (typeof KINDS)[number];

const LAST = 'perilous.last';

/** Marks an encounter that is still just what a file, a link or an example gave. */
const UNCHANGED = 'perilous.unchanged.';

export interface Kept {
  readonly key: string;
  readonly text: string;
}

const prefixOf = (kind: Kind): string => `perilous.${kind}.`;

export function kindOf(key: string): Kind | undefined {
  return KINDS.find((kind) => key.startsWith(prefixOf(kind)));
}

/** Keys sort by when they were made. */
export function newKey(kind: Kind = 'scenario'): string {
  return `${prefixOf(kind)}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

/** The newest first. A browser that forbids storage has none. */
export function allKept(kind: Kind = 'scenario'): Kept[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => kindOf(key) === kind);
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

/** Each is told when this tab stores or discards something. */
export const WATCHERS: Set<() => void> = new Set();

/** False if the browser's storage is full or forbidden. */
export function store({ key, text }: Kept): boolean {
  try {
    if (localStorage.getItem(key) !== text) localStorage.removeItem(UNCHANGED + key);
    localStorage.setItem(key, text);
    for (const watcher of WATCHERS) watcher();
    return true;
  } catch {
    return false;
  }
}

export const NO_ROOM = 'This browser has no room to keep that. Save everything, and then delete what you do not need.';

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores the encounter that is open. */
export function keep(kept: Kept, isCopy = false): boolean {
  try {
    if (!store(kept)) return false;
    if (isCopy) localStorage.setItem(UNCHANGED + kept.key, '');
    localStorage.setItem(LAST, kept.key);
    sessionStorage.setItem(LAST, kept.key);
    return true;
  } catch {
    return false;
  }
}

/** Where to keep a copy of something from outside. It is never the key of the user's own work, however alike they are. */
export function keyForCopy(text: string): string {
  return allKept().find((kept) => kept.text === text && stored(UNCHANGED + kept.key) !== null)?.key ?? newKey();
}

export function discard(key: string): void {
  localStorage.removeItem(UNCHANGED + key);
  localStorage.removeItem(key);
  for (const watcher of WATCHERS) watcher();
}

export function madeOn(key: string): Date | null {
  const time = Number.parseInt(key.slice(prefixOf('scenario').length), 10);
  return Number.isNaN(time) ? null : new Date(time);
}
