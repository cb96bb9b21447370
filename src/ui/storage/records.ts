import type * as z from 'zod';
import { allKept, type Kind } from './store.js';

/** Undefined for a text that is not JSON of this shape. */
export function readJson<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** All of one kind that are kept as JSON. One that cannot be read stays where it is, and is saved with the rest. */
export function recordsOf<Value extends object>(kind: Kind, schema: z.ZodType<Value>): (Value & { key: string })[] {
  return allKept(kind).flatMap(({ key, text }) => {
    const value = readJson(schema, text);
    return value ? [{ ...value, key }] : [];
  });
}
