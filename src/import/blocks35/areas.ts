import { FEET_PER_SQUARE } from '../../grid/place.js';
import type { Data } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { type Draft, type Special, written } from './draft.js';
import {
  afflictionIn,
  durationIn,
  energyIn,
  FINER_DETAILS,
  saveIn,
  sentencesOf,
  threatIn,
  together,
} from './phrases.js';
import { AMOUNT, COUNT, countOf, diceOf } from './text.js';

const FEET = String.raw`(\d+)[- ](?:foot|feet|ft\.?)`;
const RADIUS = new RegExp(`${FEET}[- ](?:radius|spread)|(?:within|with|[Rr]ange|,) ${FEET}`);
const AURA = /aura$|stench|presence|despair|gaze$|appearance|beauty/;
/** "At the sight of" has no distance, and this is a usual one. */
const SIGHT = 60;
const USUAL_WAIT = '1d4';

function radiusIn(text: string): number | undefined {
  const match = RADIUS.exec(text);
  return match ? Number(match[1] ?? match[2]) : undefined;
}

/** What works by itself on whoever is near: stenches, gazes and frightful presences. */
export function auraOf(draft: Draft, special: Special): Data | undefined {
  const text = draft.describe(special.name);
  const threat = AURA.test(special.name) && !/per day/.test(text) ? threatIn(text) : undefined;
  const radius =
    radiusIn(text) ?? radiusIn(special.text.replace('(', ', ')) ?? (/sight of/.test(text) ? SIGHT : undefined);
  if (!threat || radius === undefined) return undefined;
  const isGaze = special.name.endsWith('gaze');
  const isOnce = /24 hours/.test(text.replace(/transformed.*/, '')) || special.name.endsWith('presence');
  const gap = /\bHD\b/.test(text) ? 'its limits by hit dice' : threat.hasMore ? FINER_DETAILS : null;
  draft.settle(special, isGaze ? 'averting the eyes' : gap);
  const type = special.name === 'stench' ? 'poison' : undefined;
  return written({
    radius: `${radius} ft`,
    once: isOnce,
    effects: together(threat.effects, { type, save: threat.save }),
  });
}

/** Adds a breath weapon, or any other special whose text gives an area, a save and how often it can be used. */
export function addArea(draft: Draft, special: Special): void {
  const text = draft.describe(special.name);
  const isBreath = special.name === 'breath weapon';
  const area = areaIn(text);
  const stated = usageIn(text) ?? usageIn(draft.entry.describeGenerally(special.name));
  const usage = stated ?? (isBreath ? { cooldown: USUAL_WAIT } : undefined);
  const outcome = damageIn(text, special.name) ?? afflictionsIn(text);
  if (!area || !usage || !outcome || /^(spell|psionic)/.test(special.name)) return;
  const isFree = /free action/.test(sentencesOf(text)[0]) && (usage.cooldown !== undefined || usage.uses !== undefined);
  const attack = { ...outcome.keys, ...area.keys, ...usage, action: isFree ? 'free' : undefined };
  draft.addAttack(isBreath ? 'breath' : special.name, written(attack));
  const gaps = [
    area.gap,
    !stated && `no wait is given, so it has ${USUAL_WAIT} rounds`,
    outcome.hasMore && FINER_DETAILS,
  ].filter(Boolean);
  draft.settle(special, gaps.length > 0 ? gaps.join('; ') : null);
}

function squares(feet: number): string {
  return `${FEET_PER_SQUARE * Math.min(LIMITS.areaSquares, Math.max(1, Math.round(feet / FEET_PER_SQUARE)))} ft`;
}

/** The engine has squares and bursts, so a cone or a line is the square of its area. */
export function shapeOf(shape: string, length: number, width: number = FEET_PER_SQUARE): { blast: string } {
  return { blast: squares(Math.sqrt(length * (shape === 'cone' ? (Math.PI * length) / 4 : width))) };
}

function areaIn(text: string): { keys: Data; gap?: string } | undefined {
  const [, feet, shape = 'cloud'] = new RegExp(`${FEET}[- ](cone|line|cube)`).exec(text) ?? [];
  const [, width, length = feet] = new RegExp(`${FEET} wide, and ${FEET} long`).exec(text) ?? [];
  if (shape === 'cube') return { keys: { blast: squares(Number(feet)) } };
  if (length !== undefined) {
    const keys = shapeOf(shape, Number(length), Number(width ?? FEET_PER_SQUARE));
    return { keys, gap: `its ${length} ft ${shape}; played as a ${keys.blast} square` };
  }
  const radius = radiusIn(text);
  if (radius === undefined) return undefined;
  if (/\b(single|one) (creature|opponent|target)/.test(text)) return { keys: { range: `${radius} ft`, increments: 1 } };
  const burst = squares(radius);
  const gap = burst === `${radius} ft` ? undefined : `its radius beyond ${burst}`;
  return { keys: { burst, spares_allies: /\b(except|other than)\b/.test(text) }, gap };
}

function usageIn(text: string): Data | undefined {
  const wait = new RegExp(`(?:every|again until) (${AMOUNT}|${COUNT}) rounds`, 'i').exec(text)?.[1];
  if (wait) return { cooldown: countOf(wait) || diceOf(wait) };
  const times = new RegExp(
    String.raw`\b(once|twice|${COUNT})(?: times)?(?: per |/| every \w+ )(?:day|hour|minute)`,
    'i',
  ).exec(text)?.[1];
  if (times) return { uses: countOf(times) };
  return /once per round|at will/i.test(text) ? {} : undefined;
}

interface Outcome {
  readonly keys: Data;
  readonly hasMore: boolean;
}

function damageIn(text: string, name: string): Outcome | undefined {
  const save = saveIn(text);
  const [first = '', ...others] = sentencesOf(text);
  const stated = /\bdamage (\d+d\d+(?:[+-]\d+)?)(?! ?(?:\d|Str|Dex|Con|Int|Wis|Cha))/.exec(first);
  const match = stated ?? /(\d+d\d+(?:[+-]\d+)?) (?:points of )?(?:[a-z]+ )?(?:damage|(?=, Ref))/.exec(text);
  if (!save || !match || !/\bhal(f|ves)\b/.test(text)) return undefined;
  const after = text.slice(match.index).split(/[,;.]/)[0];
  const penalty = /(-\d) penalty to AC and a (-\d) penalty on attack rolls/.exec(text);
  const lasts = penalty && durationIn(text);
  const keys = {
    save_dc: save.dc,
    vs: save.vs,
    damage: match[1],
    type: energyIn(after) ?? energyIn(first) ?? energyIn(name),
    nonlethal: after.includes('nonlethal'),
    miss: 'half',
    hit: lasts ? { modifier: { attack: Number(penalty[2]), ac: Number(penalty[1]) }, ...lasts } : undefined,
  };
  return { keys, hasMore: others.length > 0 && !lasts };
}

function afflictionsIn(text: string): Outcome | undefined {
  const threat = threatIn(text);
  const [, initial, secondary] = /initial damage ([^,;]+), secondary damage ([^,;]+)/.exec(text) ?? [];
  if (!threat) return undefined;
  const { save } = threat;
  const keys = { save_dc: save.dc, vs: save.vs };
  if (initial === undefined) return { keys: { ...keys, hit: threat.effects }, hasMore: threat.hasMore };
  const type = 'poison';
  const later = together(afflictionIn(secondary), { type, save }).map((after) => ({ delay: 10, type, after }));
  return { keys: { ...keys, hit: together(afflictionIn(initial), { type }), effects: later }, hasMore: false };
}
