import { spellSlots } from '../spells.js';
import { SPELLS } from './abilities.js';

/** What each class most often prepares for a fight. */
const LISTS = {
  sorcerer: [
    ...['magic_missile', 'burning_hands', 'shield', 'scorching_ray', 'glitterdust', 'fireball', 'haste', 'enervation'],
    ...['cone_of_cold', 'hold_monster', 'disintegrate', 'finger_of_death', 'horrid_wilting', 'meteor_swarm'],
  ],
  cleric: [
    ...['cure_light_wounds', 'bless', 'cure_moderate_wounds', 'hold_person', 'cure_serious_wounds', 'searing_light'],
    ...['cure_critical_wounds', 'divine_power', 'flame_strike', 'slay_living', 'heal', 'blade_barrier', 'destruction'],
    ...['fire_storm', 'mass_heal'],
  ],
  druid: [
    ...['cure_light_wounds', 'produce_flame', 'flaming_sphere', 'summon_natures_ally_iii', 'call_lightning'],
    ...[
      'cure_serious_wounds',
      'ice_storm',
      'flame_strike',
      'summon_natures_ally_vi',
      'heal',
      'fire_storm',
      'finger_of_death',
    ],
  ],
};

export type Caster = keyof typeof LISTS;

export function spellsOfCaster(caster: Caster, level: number): { slots: number[]; spells: string[] } {
  // A sorcerer comes to each level of spell one level later, and casts more of them.
  const slots = caster === 'sorcerer' ? spellSlots(Math.max(1, level - 1), 3, 9) : spellSlots(level, 1, 9);
  return { slots, spells: LISTS[caster].filter((name) => SPELLS[name].level <= slots.length) };
}
