import { fixed } from './numbers.js';

/** "a, b and c". */
export function listed(items: readonly (string | number)[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${fixed(count)} ${count === 1 ? noun : plural}`;
}

/** "level 3", or "levels 1, 3 and 6". */
export function levelsNamed(levels: readonly number[]): string {
  return `${levels.length === 1 ? 'level' : 'levels'} ${listed(levels)}`;
}

/** "1 to 30", or the one number that there is. */
export function span(values: readonly number[], write: (value: number) => string = String): string {
  const sorted = values.toSorted((one, other) => one - other);
  const [least, most] = [write(sorted[0]), write(sorted[sorted.length - 1])];
  return least === most ? least : `${least} to ${most}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A swept value or a setting, as a file might write it. */
export function valueText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** "the wizard", but "Mira" and "orc 2". */
export function called(name: string): string {
  return /^\p{Ll}/u.test(name) && !/^the | \d+($|'s )/.test(name) ? `the ${name}` : name;
}

/** "storm of arrows", for storm_of_arrows. */
export function spaced(name: string): string {
  return name.replace(/(?<=\p{L})_(?=\p{L})/gu, ' ');
}

/** "orc count", for sides.orcs.creatures.orc.count; the whole path where another of `all` would read the same. */
export function pathName(path: string, all: readonly string[]): string {
  const short = (one: string): string =>
    one.startsWith('rules.')
      ? one.slice('rules.'.length)
      : one
          .replace(/^sides\.([^.]+\.creatures\.)?|^environment\.|(?<=\.)(attacks|tactics)\./g, '')
          .replace(/[._]/g, ' ');
  return all.some((other) => other !== path && short(other) === short(path)) ? path : short(path);
}
