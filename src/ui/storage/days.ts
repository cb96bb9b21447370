import * as z from 'zod';
import { RESTS } from '../edits/day.js';
import { recordsOf } from './records.js';
import { store } from './store.js';

/** A day holds only the keys of its encounters, so it follows their changes. */
const daySchema = z.object({
  name: z.string(),
  legs: z.array(z.object({ encounter: z.string(), rest: z.enum(RESTS) })),
});

export type KeptDay = z.output<typeof daySchema> & { readonly key: string };

export function keptDays(): KeptDay[] {
  return recordsOf('day', daySchema);
}

export function keepDay({ key, name, legs }: KeptDay): boolean {
  return store({ key, text: JSON.stringify({ name, legs }) });
}
