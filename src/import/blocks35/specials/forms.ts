import { own } from '../../../scenario/data.js';
import { type Draft, type Reading, WHOLE } from '../draft.js';
import type { Column } from '../layout/block.js';
import { hitDiceOf } from '../numbers.js';

// A lycanthrope would not fight in its weakest form. For most other creatures, another form is a disguise.

const WEAKEST = /,? ?\(?(human|humanoid|giant) form\)?$/i;

/** It spends its first standard action on becoming the hybrid, and keeps its wounds. Returns the hybrid's column. */
export function addChangeOfForm(draft: Draft): Column | undefined {
  const { name, fields } = draft.column;
  if (!WEAKEST.test(name) || !/alternate form/i.test(fields.specialQualities ?? '')) return undefined;
  const kind = name.replace(WEAKEST, '');
  const like = draft.entry.columns.find((other) => other.name.startsWith(kind) && /hybrid/i.test(other.name));
  if (!like) {
    draft.unmodelled.add('changing to its hybrid form, which has a block of its own');
    return undefined;
  }
  const change = { become: 'hybrid', hp: `max(1, hp + ${hitDiceOf(like.fields).hp} - max_hp)` };
  draft.summons.set('hybrid', { like });
  draft.traits.set('changing form', { when: 'turn_start', effects: [{ lose_action: 'standard' }, change] });
  return like;
}

/** "In humanoid form, it cannot fly, but it can use its weapons." */
export const addFormsApart: Reading = ({ attacks }, text) => {
  if (!/In \w+ form, it cannot fly[^.]* can use [^.]*weapons/.test(text)) return WHOLE;
  const isWeapon = (step: unknown): boolean => {
    const { bonus, group } = attacks.get(String(own(step, 'attack') ?? step)) ?? {};
    return bonus !== undefined && group !== 'natural';
  };
  for (const [name, attack] of attacks)
    if ([attack.routine ?? name].flat().some(isWeapon)) attacks.set(name, { ...attack, unless: 'flying' });
  return null;
};
