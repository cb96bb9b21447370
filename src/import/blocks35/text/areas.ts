import { FEET_PER_SQUARE } from '../../../engine/grid/geometry/place.js';
import type { Data } from '../../../scenario/data.js';
import { LIMITS } from '../../../scenario/limits.js';
import { slight } from '../draft.js';
import { AMOUNT, COUNT, countOf, diceOf } from './text.js';

// Where an ability reaches, and how often it can be used, as its text says.

const FEET = String.raw`(\d+)[- ](?:foot|feet|ft\.?)`;
const RADIUS = new RegExp(`${FEET}[- ](?:radius|spread)|(?:within|with|[Rr]ange(?: of)?|,) ${FEET}`);
const SINGLE =
  /\b(single|one) (living )?(creature|opponent|target)|\ba creature within|Anyone the [\w ]+ targets|\brays?\b/;
const SPARING =
  /\b(except|other than|non[a-z]+ within)\b|Other \w+ are immune|^\w+ are immune|\. \w+ are immune to these/;

const WIDEST_LINE = 10;

/** What else a free action may be for. */
const OTHER_USE = /resume|suppress|end it|become|grapple|again|extrude/;

export interface Area {
  /** None for a touch. */
  readonly keys: Data;
  readonly gap?: string;
}

export function radiusIn(text: string): number | undefined {
  const match = RADIUS.exec(text);
  return match ? Number(match[1] ?? match[2]) : /all creatures adjacent/.test(text) ? FEET_PER_SQUARE : undefined;
}

function squares(feet: number): string {
  return `${FEET_PER_SQUARE * Math.min(LIMITS.areaSquares, Math.max(1, Math.round(feet / FEET_PER_SQUARE)))} ft`;
}

export function areaIn(text: string): Area | undefined {
  const [, feet, shape = 'cloud'] = new RegExp(`${FEET}[- ](cone|line|cube|square)`).exec(text) ?? [];
  const [, width, length = feet] = new RegExp(`${FEET} wide, and ${FEET} long`).exec(text) ?? [];
  const cone = Number(width) > WIDEST_LINE ? length : new RegExp(`cone up to ${FEET}`).exec(text)?.[1];
  if (cone) return { keys: { cone: `${cone} ft` } };
  const stream = new RegExp(`stream up to ${FEET}`).exec(text)?.[1];
  if (stream) return { keys: { range: `${stream} ft`, increments: 1 } };
  if (/by moving on top of/.test(text)) return { keys: { reach: '5 ft' } };
  if (shape === 'cube' || shape === 'square') return { keys: { blast: squares(Number(feet)) } };
  if (length !== undefined) return { keys: { [shape === 'cone' ? shape : 'line']: `${length} ft` } };
  const radius = radiusIn(text);
  if (radius === undefined) return /touch attack/.test(text) ? { keys: {} } : undefined;
  if (SINGLE.test(text)) return { keys: { range: `${radius} ft`, increments: 1 } };
  const burst = squares(radius);
  const gap = burst === `${radius} ft` ? undefined : slight(`its radius beyond ${burst}`);
  return { keys: { burst, spares_allies: SPARING.test(text) }, gap };
}

/** A free action comes once in a round, unless it has a longer wait. */
export function usageIn(text: string): Data | undefined {
  const limit = limitIn(text);
  const isFree = text.split('. ').some((sentence) => /free action/.test(sentence) && !OTHER_USE.test(sentence));
  if (isFree) return { ...(limit ?? { cooldown: 1 }), action: 'free' };
  const isAtWill = /once per round|at will|(as|take) a standard action|touch attack|can attack with/i.test(text);
  return limit ?? (isAtWill ? {} : undefined);
}

function limitIn(text: string): Data | undefined {
  const wait = new RegExp(`(?:every|again until) (${AMOUNT}|${COUNT}) rounds`, 'i').exec(text)?.[1];
  if (wait) return { cooldown: countOf(wait) || diceOf(wait) };
  const times = new RegExp(
    String.raw`\b(once|twice|${COUNT})(?: times)?(?: per |/| every \w+ )(?:day|hour|minute)`,
    'i',
  ).exec(text)?.[1];
  if (times) return { uses: countOf(times) };
  // Whoever saves is safe for a day, so a second use would find nobody.
  return /24 hours/.test(text) && /spread|radius|Those within/.test(text) ? { uses: 1 } : undefined;
}
