import type { Change, LayeredRules } from '../scenario/load/rule-layers.js';
import { BASE_VARIANT } from '../scenario/plan.js';
import type { ResultCell } from '../study/result.js';
import type { Outcome } from '../study/study.js';
import { distinct, groupsOf } from './collections.js';
import { AS_WRITTEN, isBase } from './estimates.js';
import { settingWords, spaced, valueWords } from './words.js';

/** "3.5e + injury + Fumbles + fall damage cap 6". A rule file goes by its name, and so does a house rule typed in. */
export function rulesLabel({ packs, changes }: LayeredRules): string {
  return [...packs.map(({ name }) => name), ...distinct(changes.map(changeName))].join(' + ');
}

function changeName({ setting, value, title }: Change): string {
  if (title !== undefined) return title;
  if (setting.startsWith('house.')) return settingWords(setting.split('.')[1]);
  return `${settingWords(setting)} ${valueWords(value)}`;
}

function labelsOf(part: readonly Outcome[]): Map<string, string> {
  return new Map(
    groupsOf(part, ({ cell }) => cell.variant).map(([one]) => [one.cell.variant, rulesLabel(one.facts.rules)]),
  );
}

function differInRules(labels: ReadonlyMap<string, string>): boolean {
  return labels.size > 1 && new Set(labels.values()).size === labels.size;
}

/** In a comparison the variants are rule sets, and go by the names of their rules. */
export function namedByRules(outcomes: readonly Outcome[]): Outcome[] {
  const labels = labelsOf(outcomes);
  if (!differInRules(labels)) return [...outcomes];
  return outcomes.map((outcome) =>
    isBase(outcome.cell)
      ? outcome
      : { ...outcome, cell: { ...outcome.cell, variant: labels.get(outcome.cell.variant) ?? '' } },
  );
}

/** What a part's base is called beside its variants: by its rules, where those tell it from all of them. */
export function baseName(part: readonly Outcome[]): string {
  const labels = labelsOf(part);
  return (differInRules(labels) && labels.get(BASE_VARIANT)) || AS_WRITTEN;
}

export function variantName(cell: ResultCell, part: readonly Outcome[]): string {
  return isBase(cell) ? baseName(part) : spaced(cell.variant);
}

/** Says of a sentence about the base that it is, where the part has variants too. */
export function ofTheBase(part: readonly Outcome[]): (sentence: string) => string {
  if (part.every(({ cell }) => isBase(cell))) return (sentence) => sentence;
  const name = baseName(part);
  const opening = name === AS_WRITTEN ? 'As written' : `Under ${name}`;
  return (sentence) =>
    `${opening}: ${sentence.replace(/^(The|A|At|In|It|Of|Over|With|Someone|Nobody)\b/, (word) => word.toLowerCase())}`;
}
