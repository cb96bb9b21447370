import * as z from 'zod';
import { own } from '../scenario/data.js';
import { located, refuse } from '../scenario/problem.js';
import { parseWith } from '../scenario/schema/parse.js';
import { FORMAT } from '../scenario/schema/scenario.js';

/** In the first release, `xp_worth` was what is now `xp_worth_by_cost`. */
export function withWorthRenamed<Value>(metrics: Record<string, Value>): Record<string, Value> {
  if (!('xp_worth' in metrics) || 'xp_worth_by_cost' in metrics) return metrics;
  const { xp_worth, ...rest } = metrics;
  return { xp_worth_by_cost: xp_worth, ...rest };
}

const estimates = z
  .record(
    z.string(),
    z
      .object({ value: z.number(), low: z.number().nullable(), high: z.number().nullable(), n: z.int().min(1) })
      .nullable(),
  )
  .transform(withWorthRenamed);

/** Loose, and in the order that a run writes, so that a cell comes back with the same bytes. */
export const resultCellSchema = z.looseObject({
  part: z.string().optional(),
  params: z.record(z.string(), z.unknown()),
  variant: z.string(),
  runs: z.int().min(1),
  metrics: estimates,
  differences: estimates,
});

export const resultSchema = z.object({
  name: z.string(),
  seed: z.string(),
  cells: z.array(resultCellSchema),
  engine: z.string().optional(),
  fingerprint: z.string().optional(),
});

/** Checks a document that an earlier command wrote. `marker` is a key that only this sort of document has. */
export function parseStored<Output>(
  schema: z.ZodType<Output>,
  data: unknown,
  file: string,
  sort: { readonly name: string; readonly marker: string },
): Output {
  if (own(data, sort.marker) === undefined) refuse({ file }, `is not ${sort.name}`);
  const format = own(data, 'format');
  if (format !== FORMAT)
    refuse({ file }, `has format ${JSON.stringify(format)}, and this release reads format ${FORMAT}`);
  return located(
    () => ({ file }),
    '',
    () => parseWith(schema, data, []),
  );
}
