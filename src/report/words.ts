import { METRICS_BY_NAME } from '../trials/metrics.js';
import { fixed } from './numbers.js';

/** "a, b and c". */
export function listed(items: readonly (string | number)[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${fixed(count)} ${count === 1 ? noun : plural}`;
}

/** "level 3", or "levels 1 to 4, 6 and 7". They go from low to high. */
export function levelsNamed(levels: readonly number[]): string {
  const runs: number[][] = [];
  for (const level of levels) {
    if (runs.at(-1)?.at(-1) === level - 1) runs.at(-1)?.push(level);
    else runs.push([level]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? span(run) : run.map(String)));
  return `${levels.length === 1 ? 'level' : 'levels'} ${listed(parts)}`;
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

/** The same, for a sentence: "heal 6 with after 2", and "none" for an empty list or map. */
export function valueWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return value.map(valueWords).join(' + ') || 'none';
  const entries = Object.entries(value ?? {}).map(([key, inner]) => `${settingWords(key)} ${valueWords(inner)}`);
  return entries.join(' with ') || 'none';
}

/** "fall damage cap", for fall.damage.cap. A house rule goes by its own name. */
export function settingWords(setting: string): string {
  return setting.replace(/^house\.|\.enabled$/g, '').replace(/(?<=\p{L})[._]|[._](?=\p{L})/gu, ' ');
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
      ? settingWords(one.slice('rules.'.length))
      : one
          .replace(/^sides\.([^.]+\.creatures\.)?|^environment\.|(?<=\.)(attacks|tactics)\./g, '')
          .replace(/[._]/g, ' ');
  return all.some((other) => other !== path && short(other) === short(path)) ? path : short(path);
}

/** "a, b and 3 more". */
export function listedUpTo(most: number, items: readonly string[]): string {
  return listed(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

export function metricWords(metric: string): string {
  return METRICS_BY_NAME.get(metric)?.words ?? metric.replaceAll('_', ' ');
}
