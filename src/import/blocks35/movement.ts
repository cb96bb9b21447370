import type { Data } from '../../scenario/data.js';
import { type Draft, entryOf, slight, written } from './draft.js';
import { numberIn } from './text/text.js';

/** Its speeds in the armour that it wears. */
export function movementOf(draft: Draft, hasFeat: (name: string) => boolean): Data {
  const [text] = (draft.column.fields.speed ?? '').toLowerCase().split(/[;,] ?(?=base )|; (?=\d)/);
  const mode = (name: string): number | undefined => numberIn(text, new RegExp(String.raw`\b${name}(?: speed)? (\d+)`));
  const feet = (value: number | undefined): string | undefined => (value === undefined ? undefined : `${value} ft`);
  const [land, fly, swim, burrow] = [numberIn(text, /^(\d+)/), mode('fly'), mode('swim'), mode('burrow')];
  const speed = land ?? fly ?? swim ?? burrow;
  const skill = /\b(perfect|good|average|poor|clumsy)\b/.exec(text)?.[1] ?? 'average';
  const hover = skill === 'perfect' || skill === 'good' || hasFeat('hover');
  if (speed === undefined) draft.unmodelled.add('speed (none could be read, so it has the usual one)');
  else if (land === undefined && fly === undefined)
    draft.unmodelled.add(entryOf('its lack of a land speed', slight('it moves as if it were in water')));
  if (burrow !== undefined) draft.unmodelled.add(`burrow ${burrow} ft`);
  if (fly !== undefined && !hover) draft.unmodelled.add(`${skill} maneuverability`);
  return {
    speed: feet(speed),
    fly: feet(fly),
    flight: fly === undefined ? undefined : written({ hover, flyby: hasFeat('flyby attack') }),
    swim: feet(swim),
    climb: feet(mode('climb')),
  };
}
