import type { Data } from '../../../scenario/data.js';
import { splitOutsideBrackets } from '../layout/lines.js';
import { harmless } from '../text/harmless.js';
import { brief } from '../text/wording.js';
import { trimmed } from '../written.js';

const MODE = /^(?:(fly|swim|climb|burrow) )?(\d+)(?: squares)?(?: \((.*)\))?$/;

const STRIDES: readonly (readonly [RegExp, feat: string])[] = [
  [/^ice (?:walk|stride)$/, 'ice_walk'],
  [/^water (?:walk|stride)$/, 'water_walk'],
  [/^phasing$/, 'phasing'],
  [/^versatile (?:walk|stride)$/, 'sure_footed'],
];
/** No map has webs, undergrowth or overhangs, and a climb speed already takes any cliff with no check. */
const IDLE = /^(?:(?:forest|web) (?:walk|stride)|wall-climber|spider climb)$/;

/** No map has a gap that a Tiny creature can pass and a Medium one cannot. */
const COMPRESSES = /^compress(?: tiny| small)?$/;

/** "6 (forest walk), fly 8 (hover)". What is not played goes to `left`. */
export function readMovement(text: string | undefined, left: string[], isLarge: boolean, isSwarm: boolean): Data {
  const conditions: string[] = [];
  const speeds: Record<string, number> = {};
  const flight: Record<string, unknown> = {};
  const feats: string[] = [];
  const takeRemark = (remark: string): void => {
    const feat = STRIDES.find(([pattern]) => pattern.test(remark))?.[1];
    if (feat) feats.push(feat);
    else if (isLarge && isSwarm && COMPRESSES.test(remark)) conditions.push('formless');
    else left.push(IDLE.test(remark) || (!isLarge && COMPRESSES.test(remark)) ? harmless(remark) : brief(remark));
  };
  for (const part of splitOutsideBrackets(text?.toLowerCase().replace(/see also .*/, '') ?? '', /[;,]/)) {
    const [, mode = 'speed', squares, remarks = ''] = MODE.exec(part) ?? [];
    if (squares === undefined || mode in speeds) {
      takeRemark(part);
      continue;
    }
    speeds[mode] = Number(squares);
    for (const remark of splitOutsideBrackets(remarks, /[;,]/)) {
      const limit = /^(?:max(?:imum)? altitude|altitude limit) (\d+)$/.exec(remark)?.[1];
      if (mode === 'fly' && remark === 'hover') flight.hover = true;
      else if (mode === 'fly' && limit) flight.altitude_limit = Number(limit);
      else if (mode === 'fly' && /^clumsy(?: in air)?$/.test(remark)) flight.clumsy = 'flying';
      else if (mode !== 'burrow' || remark !== 'earth glide') takeRemark(remark);
    }
  }

  if (Object.keys(speeds).length === 0) left.push('its speed, played as 6');
  else speeds.speed ??= 0;
  const { speed, fly, swim, climb, burrow } = speeds;
  return trimmed({ speed, fly, flight, swim, climb, burrow, feats, conditions });
}
