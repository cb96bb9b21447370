import { SPELLS } from '../../../packs/3.5e/abilities.js';
import type { Data } from '../../../scenario/data.js';
import type { Draft } from '../draft.js';
import { EMPOWERING_LEVELS, empowered, spellKey } from './spells.js';

// Feats that quicken or strengthen a spell.

/** What its feats let it do to a spell-like ability in a day. */
const ALTERED_USES = 3;

/** All the keys of an attack spell that it has, or else undefined. */
function spellOf({ taken, attacks }: Draft, name: string): Data | undefined {
  const isAttack = taken.has(name) && Object.hasOwn(SPELLS, name) && SPELLS[name].kind === 'attacks';
  return isAttack ? { spell: true, ...SPELLS[name].keys, ...attacks.get(name) } : undefined;
}

/** "Quicken Spell-Like Ability (fireball)", or Empower. Returns whether it is played. */
export function addAlteredSpell(draft: Draft, feat: string): boolean {
  const [, how, named = ''] = /^(quicken|empower)\w* spell-like ability \((.*)\)/.exec(feat) ?? [];
  const name = spellKey(named);
  const spell = spellOf(draft, name);
  if (!spell) return false;
  const { use, uses = ALTERED_USES, ...keys } = spell;
  // A count of uses would not keep it to one in a round, so it has the first rounds of the fight.
  const when = [`round <= ${uses}`, keys.while].filter(Boolean).join(' and ');
  const change =
    how === 'quicken' ? { action: 'free', cooldown: 1, while: when, provokes: false } : { uses, ...empowered(keys) };
  // Unless it has the spell at will, these are its only uses.
  draft.attacks.set(use === 'at_will' ? `${how}ed_${name}` : name, { ...keys, ...change });
  return true;
}

/** For one who casts from slots. One who prepares its spells lists those that it has empowered. */
export function addEmpoweredSpells(draft: Draft): void {
  const highest = [draft.keys.slots ?? []].flat().length;
  for (const name of draft.taken) {
    const spell = spellOf(draft, name);
    const slot = Number(spell?.slot) + EMPOWERING_LEVELS;
    if (spell?.damage && slot <= highest) draft.attacks.set(`empowered_${name}`, { ...empowered(spell), slot });
  }
}
