import * as z from 'zod';
import type { Data } from '../../scenario/data.js';
import { isMap, own } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { parseStored, withWorthRenamed } from '../stored.js';

export const MOST_WIDENING = 100;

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
  /** Every tolerance is this many times what it would be. */
  widen: z.number().min(1).max(MOST_WIDENING).optional(),
  scenarios: z.record(
    z.string(),
    z.object({
      cells: z.record(
        z.string(),
        z.object({
          runs: z.int().min(1).max(LIMITS.runs),
          metrics: z.record(z.string(), recorded.nullable()).transform(withWorthRenamed),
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

/** All the settings that are on record for one cell. */
export function recordedSettings(scenario: BaselineScenario | undefined, cell: BaselineCell): Data {
  const all = Object.entries({ ...scenario?.settings, ...cell.settings });
  return Object.fromEntries(all.filter(([, value]) => value !== null));
}

/** The depth of a metric. */
const ONE_LINE_DEPTH = 6;

/** Entries with the same answer share a line: what never happened, or the settings of one creature or rule. */
function lineOf(key: string, value: unknown, within: string): string {
  if (within === 'metrics') return value === null || own(value, 'value') === 0 ? '' : key;
  if (within !== 'settings') return key;
  return /^(steps\.[^.]+\.)?sides\.[^.]+|^rules\.[^.]+\.[^.]+|^map\b/.exec(key)?.[0] ?? '';
}

/** Sorted, with a line for each metric, so that a diff shows just what moved. */
export function baselineText(baseline: Baseline): string {
  const write = (value: unknown, depth: number, name: string): string => {
    if (!isMap(value) || depth === ONE_LINE_DEPTH || Object.keys(value).length === 0) return JSON.stringify(value);
    const indent = '  '.repeat(depth);
    const within = depth === 3 || depth === 5 ? name : '';
    const lines = new Map<string, string[]>();
    for (const key of Object.keys(value).sort()) {
      const line = lineOf(key, value[key], within);
      const text = write(value[key], within === 'settings' ? ONE_LINE_DEPTH : depth + 1, key);
      lines.set(line, [...(lines.get(line) ?? []), `${JSON.stringify(key)}: ${text}`]);
    }
    return `{\n${[...lines.values()].map((line) => `${indent}  ${line.join(', ')}`).join(',\n')}\n${indent}}`;
  };
  return `${write(baseline, 0, '')}\n`;
}
