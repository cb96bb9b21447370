import { z } from 'zod';
import { ruleSetSchema } from '../../engine/rulebook/rule-set.js';

/** The words that a key of a scenario takes, as its schema lists them. */
export function wordsOf(schema: z.core.$ZodType): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  if (schema instanceof z.ZodPipe) return wordsOf(schema.out);
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return wordsOf(schema.unwrap());
  return [];
}

/** "dense_fog" is "Dense fog". */
export function spoken(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replace(/[_-]/g, ' ');
}

export interface RuleEntry {
  readonly id: string;
  readonly summary: string;
}

function entriesOf(schema: z.core.$ZodType): [string, z.ZodType][] {
  if (schema instanceof z.ZodPrefault) return entriesOf(schema.unwrap());
  return schema instanceof z.ZodObject ? Object.entries(schema.shape) : [];
}

export const RULES: readonly RuleEntry[] = entriesOf(ruleSetSchema).flatMap(([family, rules]) =>
  entriesOf(rules).map(([name, rule]) => ({ id: `${family}.${name}`, summary: rule.description ?? '' })),
);
