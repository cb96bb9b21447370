import { own } from '../../scenario/data.js';
import { type Entry, isRoster, readRoster } from '../../scenario/roster/roster.js';
import type { Ability, Reader } from '../reader.js';

/** The reading is done below the scenario's layer, since a scenario may include a roster as it is. */
export const ROSTER_READER: Reader = {
  format: 'a CSV or TSV roster',
  recognises: isRoster,
  read(text, file) {
    const { entries, skipped, notes } = readRoster(text, file);
    const creatures = entries.map((entry) => {
      const { name, line, creature } = entry;
      return { name, line, creature, notes: entry.notes, abilities: abilitiesOf(entry) };
    });
    return { creatures, skipped, notes };
  },
};

function abilitiesOf({ creature, armoury: { attacks, partial } }: Entry): Ability[] {
  const unmodelled = own(creature, 'unmodelled');
  return [
    ...Object.keys(attacks).map(
      (name): Ability => ({ name, kind: 'attack', played: partial.has(name) ? 'in_part' : 'in_full' }),
    ),
    ...(Array.isArray(unmodelled) ? unmodelled : []).map(
      (name: string): Ability => ({ name, kind: 'other', played: 'unmodelled' }),
    ),
  ];
}
