import * as z from 'zod';
import { inputsSchema } from '../../scenario/load/inputs.js';
import { parseStored, resultCellSchema } from '../stored.js';
import { MOST_SHARDS } from './slot.js';

const count = z.int().min(1).max(MOST_SHARDS);

const shardSchema = z.object({
  format: z.literal(1),
  shard: count,
  of: count,
  engine: z.string(),
  /** The first release wrote none. */
  fingerprint: z.string().optional(),
  /** Names the reports, so it must not lead out of their folder. */
  stem: z.string().regex(/^[^/\\\0]+$/, 'must be a plain file name'),
  /** The reproducing command that the report shows. */
  command: z.string(),
  flags: z.object({ runs: z.number().optional(), seed: z.string().optional(), set: z.array(z.string()) }),
  inputs: inputsSchema,
  /** One for each cell of the plan. */
  shares: z.array(
    z.object({
      trials: z.int().min(0),
      /** By label, without the zeros. They are text because they outgrow a double. */
      sums: z.record(z.string(), z.string().regex(/^-?\d+$/, 'must be a whole number')).optional(),
      /** A cell that cannot be split, played whole. */
      whole: z.array(resultCellSchema).optional(),
    }),
  ),
});

export type Shard = z.output<typeof shardSchema>;
export type Share = Shard['shares'][number];

export function parseShard(data: unknown, file: string): Shard {
  return parseStored(shardSchema, data, file, { name: 'a shard from "perilous run --shard"', marker: 'shard' });
}
