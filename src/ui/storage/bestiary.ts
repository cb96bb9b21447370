import * as z from 'zod';
import { counted } from '../../report/words.js';
import { refuse } from '../../scenario/problem.js';
import { numberAt } from '../edits/paths.js';
import { recordsOf } from './records.js';
import { allKept, NO_ROOM, newKey, store } from './store.js';

/** A browser keeps about five million characters for a page, and the encounters must always have room. */
const MOST_CHARACTERS = 3_500_000;

const entrySchema = z.object({
  name: z.string(),
  key: z.string(),
  creature: z.record(z.string(), z.unknown()),
  /** The names of the abilities that are played. */
  played: z.array(z.string()),
  notes: z.array(z.string()),
});
const bestiarySchema = z.object({ name: z.string(), creatures: z.array(entrySchema) });

export type BestiaryEntry = z.output<typeof entrySchema>;
export type Bestiary = z.output<typeof bestiarySchema>;

export function keptBestiaries(): (Bestiary & { key: string })[] {
  return recordsOf('bestiary', bestiarySchema);
}

/** Joins the one of the same name, where a creature takes the place of its namesake. */
export function keepBestiary({ name, creatures }: Bestiary): void {
  const old = keptBestiaries().find((one) => one.name === name);
  const joined = new Map([...(old?.creatures ?? []), ...creatures].map((one) => [one.key, one]));
  const kept = { key: old?.key ?? newKey('bestiary'), text: JSON.stringify({ name, creatures: [...joined.values()] }) };
  const size = allKept('bestiary').reduce((sum, { key, text }) => sum + (key === kept.key ? 0 : text.length), 0);
  if (size + kept.text.length > MOST_CHARACTERS)
    refuse(
      { file: name },
      `is not kept: its ${counted(creatures.length, 'creature')} would take the bestiary over its limit of ${MOST_CHARACTERS} characters`,
    );
  if (!store(kept)) refuse({ file: name }, NO_ROOM);
}

export interface Query {
  readonly words: string;
  readonly lowest?: number;
  readonly highest?: number;
}

const loosely = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Every word must be in the name, in any order: "black bear" finds "Bear, Black". */
export function findEntries(entries: readonly BestiaryEntry[], { words, lowest, highest }: Query): BestiaryEntry[] {
  const wanted = loosely(words).match(/[\p{L}\p{N}]+/gu) ?? [];
  return entries.filter(({ name, creature }) => {
    const level = numberAt(creature, ['level']);
    const isInRange =
      level === undefined
        ? lowest === undefined && highest === undefined
        : level >= (lowest ?? level) && level <= (highest ?? level);
    return isInRange && wanted.every((word) => loosely(name).includes(word));
  });
}
