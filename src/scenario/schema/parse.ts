import * as z from 'zod';
import { isMap } from '../data.js';
import { type Fault, KeyFaults, type KeyPath, suggest } from '../problem.js';

const MOST_FAULTS = 10;
const BY_SHAPE = 'must be text or a map';

/** Text or a map. The one that was written says what is wrong with it. */
export function textOrMap<Text, Keys>(text: z.ZodType<Text>, map: z.ZodType<Keys>): z.ZodType<Text | Keys> {
  return z.union([text, map], BY_SHAPE);
}

const KINDS: Record<string, string> = {
  object: 'a map of keys and values',
  record: 'a map of keys and values',
  array: 'a list',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

/** Validates data, or throws faults in plain words, at paths that begin with `at`. */
export function parseWith<Output>(schema: z.ZodType<Output>, data: unknown, at: KeyPath): Output {
  const result = schema.safeParse(data, { error: explain, reportInput: true });
  if (result.success) return result.data;
  throw new KeyFaults(
    unknownKeysFirst(result.error.issues)
      .slice(0, MOST_FAULTS)
      .flatMap((issue) => faultsOf(issue, at)),
  );
}

/** A misspelt key is usually the reason that another is missing. */
function unknownKeysFirst(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  return issues.toSorted(
    (one, other) => Number(other.code === 'unrecognized_keys') - Number(one.code === 'unrecognized_keys'),
  );
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') {
    // The message carries the known keys to faultsOf, which has no way back to the schema.
    return Object.keys(issue.inst instanceof z.ZodObject ? issue.inst.shape : {}).join(' ');
  }
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code === 'too_big' && issue.origin === 'array') return `is over the limit of ${issue.maximum} entries`;
  if (issue.code === 'too_big' && issue.origin === 'string') return `is over the limit of ${issue.maximum} characters`;
  if (issue.code === 'too_small' && issue.origin === 'array') return `needs at least ${issue.minimum}`;
  if (issue.code !== 'invalid_value') return undefined;
  return `${shown(issue.input)} is not allowed here${suggest(String(issue.input), issue.values.map(String))}`;
}

function faultsOf(issue: z.core.$ZodIssue, at: KeyPath): Fault[] {
  const path = [...at, ...issue.path.map((key) => (typeof key === 'number' ? key : String(key)))];
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(' ');
    return issue.keys
      .slice(0, MOST_FAULTS)
      .map((key) => ({ path: [...path, key], cause: `unknown key${suggest(key, known)}` }));
  }
  if (issue.code === 'invalid_union' && issue.message === BY_SHAPE)
    return unknownKeysFirst(issue.errors[isMap(issue.input) ? 1 : 0]).flatMap((inner) => faultsOf(inner, path));
  if (issue.code === 'invalid_key') return [{ path, cause: issue.issues[0].message }];
  const isPlain = issue.input !== undefined && (typeof issue.input !== 'object' || issue.input === null);
  return [
    {
      path,
      cause: issue.message + (issue.message.startsWith('must ') && isPlain ? `, not ${shown(issue.input)}` : ''),
    },
  ];
}

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 60)}...` : text;
}
