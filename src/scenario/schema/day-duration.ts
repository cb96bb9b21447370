import * as z from 'zod';
import type { PaceRule } from '../../engine/rules/movement/travel.js';
import { Time } from '../../trials/time.js';

const UNITS = {
  round: /^rounds?$/,
  minute: /^(min\.?|mins|minutes?)$/,
  hour: /^(h|hrs?\.?|hours?)$/,
  day: /^(days?|g[uü]ns?)$/,
  dakika: /^dakikas?$/,
  saat: /^saats?$/,
};

/** A length of time as written. The dakika and the saat are settings, so their rounds are settled later. */
export interface Duration {
  readonly amount: number;
  readonly unit: keyof typeof UNITS;
}

function readDuration(written: string | number, bare: Duration['unit']): Duration | null {
  const match = /^(\d{1,9}(?:\.\d{1,6})?)\s*(\D*)$/.exec(String(written).normalize().trim().toLowerCase());
  if (!match) return null;
  const units = Object.keys(UNITS) as Duration['unit'][];
  const unit = match[2] === '' ? bare : units.find((name) => UNITS[name].test(match[2]));
  return unit ? { amount: Number(match[1]), unit } : null;
}

/** A time, where a bare number has the unit `bare`; or else one of some words. */
export function duration<const Word extends string = never>(
  bare: Duration['unit'],
  wanted: string,
  words: readonly Word[] = [],
): z.ZodType<Duration | Word> {
  const message = `must be ${wanted}`;
  return z
    .union([z.number(), z.string()], { error: (issue) => (issue.input === undefined ? 'is missing' : message) })
    .transform((written, context) => {
      const read = words.find((one) => one === String(written).trim().toLowerCase()) ?? readDuration(written, bare);
      if (read === null) context.addIssue({ code: 'custom', message, input: written });
      return read ?? z.NEVER;
    });
}

/** To the nearest round. */
export function roundsOf({ amount, unit }: Duration, rule: PaceRule): number {
  const rounds = {
    round: 1,
    minute: Time.Minute,
    hour: Time.Hour,
    day: Time.Day,
    dakika: rule.rounds_per_dakika,
    saat: rule.rounds_per_dakika * rule.dakika_per_saat,
  };
  return Math.round(amount * rounds[unit]);
}
