import { isMap } from '../scenario/data.js';
import { printable } from './text.js';

/** One rule of one rule set, with what set each of its settings. */
export interface RuleEntry {
  readonly id: string;
  readonly settings: readonly { readonly key: string; readonly value: unknown; readonly setBy: string }[];
}

export function rulesText(title: string, entries: readonly RuleEntry[]): string {
  const lines = entries.flatMap(({ id, settings: [enabled, ...rest] }) => [
    `  ${id}: ${enabled.value ? 'on' : 'off'}  [${enabled.setBy}]`,
    ...(enabled.value ? rest.map(({ key, value, setBy }) => `    ${key}: ${shown(value)}  [${setBy}]`) : []),
  ]);
  return printable([title, ...lines].join('\n'));
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return value.join(', ') || 'none';
  if (!isMap(value)) return String(value);
  const telling = Object.entries(value).filter(([, inner]) => inner && String(inner) !== '');
  return telling.map(([key, inner]) => (inner === true ? key : `${key} ${shown(inner)}`)).join('; ') || 'no effect';
}

export function coverageText(fired: ReadonlyMap<string, number>): string {
  const width = Math.max(...[...fired.keys()].map((id) => id.length));
  const silent = [...fired].flatMap(([id, count]) => (count === 0 ? [id] : []));
  return [
    ...[...fired].map(([id, count]) => `${id.padEnd(width)} ${String(count).padStart(8)}`),
    '',
    `${fired.size - silent.length} of ${fired.size} rules fired in the sampled trials.`,
    ...(silent.length > 0 ? [`Never fired: ${silent.join(', ')}`] : []),
  ].join('\n');
}
