import type { Data } from '../../../scenario/data.js';
import type { Draft } from '../draft.js';

// Spells that last for minutes or hours, which a creature is taken to have cast on itself before the fight.

/** With the speed that each gives. */
const FLYING: Readonly<Record<string, string>> = {
  fly: '60 ft',
  overland_flight: '40 ft',
  air_walk: '30 ft',
  levitate: '20 ft',
};
const WARDS =
  /^(mage_armor|shield|shield_of_faith|barkskin|stoneskin|magic_vestment|false_life|heroism|cats_grace|bears_endurance|bulls_strength|resist_energy|protection_from_energy|spell_immunity)$/;

/** Whether it is one that needs no spell of the catalogue. */
export function isFreeing(name: string): boolean {
  return Object.hasOwn(FLYING, name) || name === 'freedom_of_movement';
}

export function castFreeing(draft: Draft, name: string): void {
  if (!Object.hasOwn(FLYING, name)) draft.take(name);
  else if (draft.keys.fly === undefined && !/\bfly\b/i.test(draft.column.fields.speed ?? '')) {
    Object.assign(draft.keys, { fly: FLYING[name], flight: { hover: true } });
    draft.notes.push(
      `It is taken to have cast ${name.replace('_', ' ')} before the fight, and flies at ${FLYING[name]}.`,
    );
  }
}

/** Only a ward that the block itself lists, with its uses or its slot. Returns whether it was one. */
export function castWard(draft: Draft, name: string, { effects, slot, use, uses }: Data): boolean {
  if (!WARDS.test(name) || (slot ?? use ?? uses) === undefined) return false;
  const { slots } = draft.keys;
  if (Array.isArray(slots)) draft.keys.slots = slots.map((count, index) => (index + 1 === slot ? count - 1 : count));
  draft.traits.set(`${name} cast beforehand`, { when: 'fight_start', effects });
  return true;
}
