import type { Data } from '../../scenario/data.js';
import type { ReadCreature } from '../reader.js';
import type { Column } from './block.js';
import type { Found } from './find.js';
import { armourOf } from './numbers.js';

// A lycanthrope would not fight in its weakest form. For any other creature, another form is a disguise.

const WEAKEST = /,? ?\(?(human|humanoid|giant) form\)?$/i;

export function isWeakestForm({ name, fields }: Column): boolean {
  return WEAKEST.test(name) && /alternate form/i.test(fields.specialQualities ?? '');
}

export function hybridOf({ column, entry }: Found): Column | undefined {
  const kind = column.name.replace(WEAKEST, '');
  return entry.columns.find(({ name }) => name.startsWith(kind) && /hybrid/i.test(name));
}

/** The hybrid, which until its first turn is over does nothing, and is as easy to hit as its weakest form. */
export function changingInto(hybrid: ReadCreature, { name, fields }: Column): ReadCreature {
  const { ac, traits } = hybrid.creature;
  const exposed = { modifier: { ac: armourOf(fields).ac - Number(ac) } };
  const change = { when: 'fight_start', effects: { condition: 'dazed', until: 'end_of_next_turn', with: exposed } };
  const note = 'It spends its first turn changing, and has the numbers and any damage reduction of its hybrid form.';
  return {
    ...hybrid,
    name,
    creature: { ...hybrid.creature, traits: { ...(traits as Data), 'changing form': change } },
    notes: [...(hybrid.notes ?? []), note],
  };
}
