import * as z from 'zod';
import { bringParty, hasParty, type Party } from '../edits/party.js';
import { readData } from '../file/read.js';
import { rewrite } from '../file/rewrite.js';
import { recordsOf } from './records.js';
import { allKept, type Kept, store } from './store.js';

export interface KeptParty extends Party {
  readonly key: string;
  readonly name: string;
}

const partySchema = z.object({ name: z.string(), edition: z.string(), side: z.record(z.string(), z.unknown()) });

export function keptParties(): KeptParty[] {
  return recordsOf('party', partySchema);
}

export function keepParty({ key, name, edition, side }: KeptParty): boolean {
  return store({ key, text: JSON.stringify({ name, edition, side }) });
}

/** The encounters whose party is just this one. Each holds its own copy, so that its file stands alone. */
export function usersOf(party: Party): Kept[] {
  return allKept().filter(({ text }) => hasParty(readData(text) ?? {}, party));
}

/** The encounters that had the old party get the new one. One in which it was changed is left alone. */
export function updateParty(old: KeptParty, party: Party): boolean {
  const updated = usersOf(old).map(({ key, text }) => {
    const before = readData(text) ?? {};
    return { key, text: rewrite(text, before, bringParty(before, party).edit(before)) };
  });
  return updated.every(store) && keepParty({ ...old, ...party });
}
