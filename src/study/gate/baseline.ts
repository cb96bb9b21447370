import * as z from 'zod';
import { isMap } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { parseStored } from '../stored.js';

const settings = z.record(z.string(), z.unknown());

const recorded = z.object({
  value: z.number(),
  n: z.int().min(1),
  error: z.number().min(0).optional(),
  /** The tolerance in force, where the cap on trials kept the default out of reach. */
  widened: z.number().positive().optional(),
});

const baselineSchema = z.object({
  format: z.literal(1),
  engine: z.string(),
  scenarios: z.record(
    z.string(),
    z.object({
      cells: z.record(
        z.string(),
        z.object({
          runs: z.int().min(1).max(LIMITS.runs),
          metrics: z.record(z.string(), recorded.nullable()),
          /** Only where they differ from the scenario's; null for one that this cell lacks. */
          settings,
        }),
      ),
      settings,
    }),
  ),
});

export type Baseline = z.output<typeof baselineSchema>;
export type BaselineScenario = Baseline['scenarios'][string];
export type BaselineCell = BaselineScenario['cells'][string];
export type Recorded = z.output<typeof recorded>;

export function parseBaseline(data: unknown, file: string): Baseline {
  return parseStored(baselineSchema, data, file, {
    name: 'a baseline from "perilous check --update"',
    marker: 'scenarios',
  });
}

/** An entry by a name that a user chose, which may be that of something every object has. */
export function entryOf<Value>(map: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return map !== undefined && Object.hasOwn(map, key) ? map[key] : undefined;
}

/** The depth of a metric. */
const ONE_LINE_DEPTH = 6;

/** Sorted, with a line for each metric and each setting, so that a diff shows just what moved. */
export function baselineText(baseline: Baseline): string {
  const write = (value: unknown, depth: number): string => {
    if (!isMap(value) || depth === ONE_LINE_DEPTH || Object.keys(value).length === 0) return JSON.stringify(value);
    const indent = '  '.repeat(depth);
    const lines = Object.keys(value)
      .sort()
      .map((key) => `${indent}  ${JSON.stringify(key)}: ${write(value[key], depth + 1)}`);
    return `{\n${lines.join(',\n')}\n${indent}}`;
  };
  return `${write(baseline, 0)}\n`;
}
