import type { Pack } from '../../packs/pack.js';
import { isMap } from '../../scenario/data.js';
import { groupsOf } from '../collections.js';
import { printable } from '../text.js';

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

/** Only the settings that something has laid over the base. */
export function changedRulesText(title: string, base: Pack, entries: readonly RuleEntry[]): string {
  const unchanged = ['default', base.name, ...(base.includes ?? []).map(({ name }) => name)];
  const lines = entries.flatMap(({ id, settings }) => {
    const changed = settings.filter(({ setBy }) => !unchanged.includes(setBy));
    return groupsOf(changed, ({ setBy }) => setBy).map((same) => {
      const words = same.map(({ key, value }) =>
        key === 'enabled' ? (value ? 'on' : 'off') : `${key} ${shown(value)}`,
      );
      return `  ${id}: ${words.join(', ')}  [${same[0].setBy}]`;
    });
  });
  return printable(
    [
      `${title}: ${lines.length === 0 ? `plain ${base.name}, with nothing changed` : `${base.name}, changed in these rules`}`,
      ...lines,
    ].join('\n'),
  );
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
