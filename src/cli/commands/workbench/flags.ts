import { InvalidArgumentError } from 'commander';
import type { TuneOptions } from '../../../study/workbench/options.js';
import type { Range } from '../../../study/workbench/value-range.js';
import { fraction, NUMBER } from '../../options.js';

export type Target = Pick<TuneOptions, 'metric' | 'target'>;

const END = String.raw`(${NUMBER})\s*(ft|feet|yd|squares?)?`;
const RANGE = new RegExp(String.raw`^([^=]+)=\s*${END}\s*\.\.\s*${END}(?:\s+by\s+${END})?\s*$`, 'i');
const BY_RULES = 'rules:';

export function rangeOption(text: string, earlier: Range | undefined): Range {
  if (earlier) throw new InvalidArgumentError('One path is tuned at a time.');
  const match = RANGE.exec(text);
  if (!match)
    throw new InvalidArgumentError('It must be PATH=LOW..HIGH, such as feet=10..200 or "feet=10..200 by 10".');
  const [unit, otherUnit] = new Set([match[3], match[5], match[7]].filter(Boolean).map((one) => one.toLowerCase()));
  if (otherUnit) throw new InvalidArgumentError('The range must keep to one unit.');
  const step = match[6] === undefined ? undefined : Number(match[6]);
  return { path: match[1].trim(), low: Number(match[2]), high: Number(match[4]), step, unit };
}

export function rangeText({ path, low, high, step, unit }: Range): string {
  return `${path}=${low}..${high}${step === undefined ? '' : ` by ${step}`}${unit === undefined ? '' : ` ${unit}`}`;
}

export function targetOption(text: string, earlier: Target | undefined): Target {
  if (earlier) throw new InvalidArgumentError('One target is met at a time.');
  const [, metric, value] = /^\s*(\w+)\s*=\s*(.+)$/.exec(text) ?? [];
  try {
    if (value?.startsWith(BY_RULES)) return { metric, target: { rules: value.slice(BY_RULES.length) } };
    return { metric, target: fraction(value ?? '') };
  } catch {
    throw new InvalidArgumentError('It must be METRIC=VALUE, such as win=0.75, any_death=10% or dead=rules:3.5e.');
  }
}
