import { snakeCase } from '../../../engine/rulebook/setting.js';
import { type Reading, written } from '../draft.js';
import { usageIn } from '../text/areas.js';
import { numberIn } from '../text/text.js';
import { hasTwoHander } from './feats.js';

// Rages, and what a creature has against the kinds that it hates.

/** A beast's comes on when it is hurt. A barbarian's is chosen, steadies its mind, runs out and leaves it tired. */
export const addRage: Reading = (draft, text, special) => {
  const isChosen = /\d\/day|barbarian/.test(`${special.text} ${text}`);
  const gain = /\+2 (to )?Strength/.test(text) ? 1 : 2;
  const stated = numberIn(text, /lasts? for (\d+) rounds/);
  const rounds = stated ?? (isChosen ? `max(1, ${3 + gain} + con_mod)` : undefined);
  const tires = stated === undefined ? isChosen : /\bfatigued\b/.test(text);
  const duration = rounds ? { rounds } : { until: 'encounter' };
  const damage = hasTwoHander(draft) ? Math.floor(1.5 * gain) : gain;
  const effects = [
    { modifier: written({ attack: gain, damage, ac: -2, will: isChosen && gain }), ...duration },
    written({ con_boost: 2 * gain, ...duration, after: tires && { condition: 'fatigued', until: 'encounter' } }),
  ];
  const isUsual = !isChosen && damage === 2 && !rounds;
  return draft.take('rage', 'traits', { when: isChosen && 'turn_start', effects: !isUsual && effects });
};

/** "Favored enemy elves (+4)". Whoever has no other race is taken to be human. */
export const addFavouredEnemy: Reading = (draft, _, { name, text }) => {
  const kind = snakeCase(name.replace('favored enemy ', '').replace(/ves$/, 'f').replace(/s$/, ''));
  const others = kind === 'human' ? ['elf', 'dwarf', 'gnome', 'halfling', 'orc', 'goblinoid', 'reptilian'] : undefined;
  const guard = written({ if_tagged: others ? 'humanoid' : kind, unless_tagged: others });
  draft.traits.set(name, { damage: numberIn(text, /\+(\d+)/) ?? 2, ...guard });
  return null;
};

/** Evil takes all who fight it to be good. */
export const addSmite: Reading = (draft, text, { name }) =>
  draft.take('smite', 'traits', {
    [name === 'smite good' ? 'unless_tagged' : 'if_tagged']: 'evil',
    attack: numberIn(text, /\+(\d+) (?:Charisma modifier|bonus)/),
    damage: numberIn(text, /(\d+) points of (?:extra )?damage/),
    uses: usageIn(text)?.uses,
  });

/** A ward that is always up. */
export const addWardAgainstEvil: Reading = (draft, _, { name }) => {
  if (name === 'protective aura') return draft.take('protective_aura') ?? 'its globe against lesser spells';
  return draft.take('constant_magic_circle');
};
