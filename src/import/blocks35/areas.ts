import { FEET_PER_SQUARE } from '../../engine/grid/geometry/place.js';
import type { Data } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { type Draft, type Special, slight, written } from './draft.js';
import {
  afflictionIn,
  durationIn,
  energyIn,
  FINER_DETAILS,
  isMechanical,
  saveIn,
  sentencesOf,
  threatIn,
  together,
} from './phrases.js';
import { AMOUNT, COUNT, countOf, diceOf } from './text.js';

const FEET = String.raw`(\d+)[- ](?:foot|feet|ft\.?)`;
const RADIUS = new RegExp(`${FEET}[- ](?:radius|spread)|(?:within|with|[Rr]ange(?: of)?|,) ${FEET}`);
const AURA = /aura$|stench|presence|despair|gaze$|appearance|beauty|babble|gibbering|song$|^bay$/;
/** "At the sight of" has no distance, and this is a usual one. */
const SIGHT = 60;
const USUAL_WAIT = '1d4';
/** For a breath whose shape is left to a table. */
const USUAL_CONE = '20 ft';

function radiusIn(text: string): number | undefined {
  const match = RADIUS.exec(text);
  return match ? Number(match[1] ?? match[2]) : undefined;
}

/** What works by itself on whoever is near: stenches, gazes and frightful presences. */
export function addAura(draft: Draft, special: Special): boolean {
  const text = draft.describe(special.name);
  const threat = AURA.test(special.name) && !/per day/.test(text) ? threatIn(text) : undefined;
  const radius =
    radiusIn(text) ?? radiusIn(special.text.replace('(', ', ')) ?? (/sight of/.test(text) ? SIGHT : undefined);
  if (!threat || radius === undefined) return false;
  const isGaze = special.name.endsWith('gaze');
  const isOnce = /24 hours/.test(text.replace(/transformed.*/, '')) || special.name.endsWith('presence');
  const gap = /\bHD\b/.test(text) ? 'its limits by hit dice' : threat.hasMore ? FINER_DETAILS : null;
  draft.settle(special, gap);
  // Those who meet a gaze look away: half of its looks miss them, and they see it poorly.
  if (isGaze) draft.keys.concealed = 'partial';
  const type = special.name === 'stench' ? 'poison' : undefined;
  const effects = together(threat.effects, {
    type,
    save: threat.save,
    check: isGaze ? { bonus: 0, dc: 11 } : undefined,
  });
  draft.auras.set(special.name, written({ radius: `${radius} ft`, once: isOnce, effects }));
  return true;
}

/** Adds a breath weapon, or any other special whose text gives an area, a save and how often it can be used. */
export function addArea(draft: Draft, special: Special): void {
  const text = draft.describe(special.name);
  const isBreath = special.name === 'breath weapon';
  const area = areaIn(text) ?? (isBreath && text !== '' ? { keys: { cone: USUAL_CONE } } : undefined);
  const stated = usageIn(text) ?? usageIn(draft.entry.describeGenerally(special.name));
  const isSecond = /^breath of /.test(special.name) && draft.attacks.has('breath');
  const usage = isSecond ? { shares_with: 'breath' } : (stated ?? (isBreath ? { cooldown: USUAL_WAIT } : undefined));
  const outcome = damageIn(text, special.name) ?? afflictionsIn(text);
  if (!area || !usage || !outcome) return;
  const isFree = /free action/.test(sentencesOf(text)[0]) && (usage.cooldown !== undefined || usage.uses !== undefined);
  const attack = { ...outcome.keys, ...area.keys, ...usage, action: isFree ? 'free' : undefined };
  draft.addAttack(isBreath ? 'breath' : special.name, written(attack));
  const gaps = [
    !stated && !isSecond && `no wait is given, so it has ${USUAL_WAIT} rounds`,
    outcome.hasMore && FINER_DETAILS,
  ].filter(Boolean);
  draft.settle(special, gaps.length > 0 ? gaps.join('; ') : (area.gap ?? null));
}

function squares(feet: number): string {
  return `${FEET_PER_SQUARE * Math.min(LIMITS.areaSquares, Math.max(1, Math.round(feet / FEET_PER_SQUARE)))} ft`;
}

function areaIn(text: string): { keys: Data; gap?: string } | undefined {
  const [, feet, shape = 'cloud'] = new RegExp(`${FEET}[- ](cone|line|cube)`).exec(text) ?? [];
  const [, , length = feet] = new RegExp(`${FEET} wide, and ${FEET} long`).exec(text) ?? [];
  if (shape === 'cube') return { keys: { blast: squares(Number(feet)) } };
  if (length !== undefined) return { keys: { [shape === 'cone' ? shape : 'line']: `${length} ft` } };
  const radius = radiusIn(text);
  if (radius === undefined) return /touch attack/.test(text) ? { keys: {} } : undefined;
  if (/\b(single|one) (creature|opponent|target)|\ba creature within|Anyone the \w+ targets/.test(text))
    return { keys: { range: `${radius} ft`, increments: 1 } };
  const burst = squares(radius);
  const gap = burst === `${radius} ft` ? undefined : `its radius beyond ${burst}`;
  if (gap) return { keys: { burst, spares_allies: /\b(except|other than)\b/.test(text) }, gap: slight(gap) };
  return { keys: { burst, spares_allies: /\b(except|other than)\b/.test(text) } };
}

function usageIn(text: string): Data | undefined {
  const wait = new RegExp(`(?:every|again until) (${AMOUNT}|${COUNT}) rounds`, 'i').exec(text)?.[1];
  if (wait) return { cooldown: countOf(wait) || diceOf(wait) };
  const times = new RegExp(
    String.raw`\b(once|twice|${COUNT})(?: times)?(?: per |/| every \w+ )(?:day|hour|minute)`,
    'i',
  ).exec(text)?.[1];
  if (times) return { uses: countOf(times) };
  if (/24 hours/.test(text) && /spread|radius/.test(text)) return { uses: 1 };
  return /once per round|at will|(as|take) a standard action|touch attack|can attack with|When (it|the \w+) plays/i.test(
    text,
  )
    ? {}
    : undefined;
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
  return { keys, hasMore: others.some((one) => isMechanical(one) && !one.includes(match[1])) && !lasts };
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
