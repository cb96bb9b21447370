import { snakeCase } from '../../../engine/rulebook/setting.js';
import { addArmourRending, addContact } from '../attacks/contact.js';
import { addHold } from '../attacks/holds.js';
import { addEngulfing, addSwallowing, addTransparency } from '../attacks/swallowing.js';
import { type Draft, type Gap, type Reading, type Special, slight, WHOLE, written } from '../draft.js';
import { sizeIn } from '../numbers.js';
import { addLoneSpell, addSpellLike } from '../spells/spell-likes.js';
import { addClassSpells, takeSpells, usage } from '../spells/spells.js';
import { energyIn, isAftermath, saveIn } from '../text/phrases.js';
import { AMOUNT, countOf, DICE, diceOf, numberIn } from '../text/text.js';
import { addAction, addJointBlast } from './actions.js';
import { addAura } from './auras.js';
import { addFormsApart } from './forms.js';
import { addFavouredEnemy, addRage, addSmite, addWardAgainstEvil } from './rage-and-hatred.js';
import { addSaveBonus } from './saves.js';
import { addAnimatedTrees, addCompanion, addSpawn, addSummoning } from './summons.js';

// Abilities that many creatures share, and that the pack's catalogue has.

const diceIn = (text: string): string | number | undefined => {
  const dice = DICE.exec(text)?.[0];
  return dice === undefined ? undefined : diceOf(dice);
};

const plainly =
  (name: string): Reading =>
  (draft) =>
    draft.take(name);

/** An attack over the creature's own space. */
const overrunning =
  (name: string): Reading =>
  (draft, text, special) => {
    const feet = Math.max(5, Math.min(30, numberIn(draft.column.fields.space ?? '', /^(\d+) ?f/) ?? 15));
    const damage = diceIn(special.text) ?? diceIn(text);
    return draft.take(name, 'attacks', { save_dc: saveIn(text)?.dc, damage, blast: `${feet} ft` });
  };

const withItsSave =
  (kind: 'traits' | 'auras'): Reading =>
  (draft, text, { name }) => {
    const dc = saveIn(text)?.dc;
    return draft.take(snakeCase(name), kind, { effects: dc && { save: { dc } } });
  };

const gazing: Reading = (draft, text, special) => {
  const dc = saveIn(text)?.dc;
  draft.take(snakeCase(special.name), 'attacks', { hit: dc && { save: { dc } } });
  return withItsSave('auras')(draft, text, special);
};

/** A spell that it has at will, under another name. */
const atWill =
  (name: string, pattern: RegExp): Reading =>
  (draft, text) =>
    pattern.test(text)
      ? takeSpells(draft, [{ name, details: usage(undefined), casterLevel: numberIn(text, /caster level (\d+)/) }])
      : undefined;

const bursting: Reading = (draft, text, { name }) => {
  const save = saveIn(text);
  const parts = [...text.matchAll(new RegExp(`(${AMOUNT}) points of (\\w+)`, 'g'))];
  const [first, second] = parts.map(([, amount, kind]) => ({ damage: diceOf(amount), type: energyIn(kind) }));
  const feet = numberIn(text, /(\d+)[- ]f(?:ee|oo)t/);
  if (!save || !first || !feet) return WHOLE;
  const area = { burst: `${Math.min(75, feet)} ft`, action: 'follow_up' };
  const more = second && { hit: written(second), on_miss: written({ ...second, damage: `${second.damage} / 2` }) };
  draft.addAttack(name, written({ vs: save.vs, save_dc: save.dc, miss: 'half', ...first, ...more, ...area }));
  draft.traits.set(name, { when: 'dropped', effects: { attack: name } });
  return null;
};

const spinning: Reading = (draft, text) => {
  const uses = countOf(/(\w+) times per day/.exec(text)?.[1] ?? '') || undefined;
  const feet = numberIn(text, /maximum range of (\d+) feet, with a range increment of 10/);
  return draft.take('web_net', 'attacks', {
    uses,
    increments: feet && feet !== 50 ? feet / 10 : undefined,
    bonus: draft.claim('web'),
    up_to_size: sizeIn(/targets of up to (\w+) size/.exec(text)?.[1] ?? ''),
  });
};

/** Its text has its numbers, or else a table by size. */
const whirling: Reading = (draft, text, { name }) => {
  const { entry, column } = draft;
  const dc = saveIn(text)?.dc ?? (Number(entry.lookUp(column, /Save DC$/)) || undefined);
  const damage = diceIn(/or take \d.*/.exec(text)?.[0] ?? entry.lookUp(column, /Damage$/) ?? '');
  const later = diceIn(/automatically taking \d.*/.exec(text)?.[0] ?? '');
  return draft.take('whirlwind', 'attacks', {
    save_dc: dc,
    damage,
    damage_if: later && { damage: later, if_target: 'webbed' },
    hit: dc && { save: { dc } },
    uses: numberIn(text, /form for up to (\d+) rounds\./),
    if_self: name === 'vortex' && 'in_water',
  });
};

const guarding: Reading = (draft, _, { name }) => {
  draft.notes.push(`Its ${name} is for a friend that has the tag "master".`);
  return draft.take(snakeCase(name));
};

/** What no single weapon carries, all of its blows do. */
const touching: Reading = (draft, text, { name }) => {
  const { hit = [], gap } = addContact(draft, name, text) ?? {};
  if (hit.length > 0) draft.traits.set(`${name} on a hit`, written({ when: 'hit', if: 'melee', effects: hit }));
  return gap;
};

/** What an animated object can do depends on what it is. */
const beingAnObject: Reading = (draft) => {
  if (draft.describe('hardness') === '') return undefined;
  if (!draft.taken.has('hardness'))
    draft.notes.push('It is taken to be a rigid wooden object, of hardness 5 and no more.');
  return draft.take('hardness');
};

const READINGS: readonly (readonly [RegExp, Reading])[] = [
  [/^(spell-like abilities|psionics)$/, (draft, text, special) => addSpellLike(draft, text || special.text, special)],
  [/^spells$/, addClassSpells],
  [
    /^sneak attack$/,
    (draft, text, special) => {
      draft.keys.sneak = diceIn(`${special.text} ${text}`);
      return draft.keys.sneak ? null : WHOLE;
    },
  ],
  [/^trample$/, overrunning('trample')],
  [/^crush$/, (draft, text, special) => addHold(draft, special, text)],
  [/^crush$/, overrunning('crush')],
  [/^tail sweep$/, plainly('tail_sweep')],
  [/^(whirlwind|vortex)$/, whirling],
  [/^swallow whole$/, addSwallowing],
  [/^engulf$/, addEngulfing],
  [/^create spawn$/, addSpawn],
  [/^summon familiar$/, () => slight('its block gives it none')],
  [/^web$/, spinning],
  [/^summon (demon|devil|mephit|undead|tanar|baatezu|slaad)/, addSummoning],
  [/^animate trees$/, addAnimatedTrees],
  [/^dominated creature$/, addCompanion],
  [/^death throes$/, bursting],
  [/^aura of menace$/, withItsSave('auras')],
  [/^(petrifying|death) gaze$/, gazing],
  [/^frightful presence$/, frightening],
  [/^(rage|blood frenzy|battle frenzy)$/, addRage],
  [/^favored enemy \w/, addFavouredEnemy],
  [/^(also )?see text$/, beingAnObject],
  [/^(command|rebuke) undead$/, plainly('turn_undead')],
  [/^berserk$/, () => slight('it changes only whom a mindless creature strikes, and seldom')],
  [/^(ferocity|diehard)$/, plainly('diehard')],
  [/^smite (good|evil)$/, addSmite],
  [/^(protective aura|magic circle against evil)$/, addWardAgainstEvil],
  [/^natural invisibility$/, atWill('invisibility', /invisible as the spell/)],
  [/^push$/, plainly('improved_bull_rush')],
  [/^(air|earth|water) mastery$/, (draft, _, { name }) => draft.take(snakeCase(name))],
  [
    /^(natural invisibility|turn undead|desecrating aura|luck bonus|aura of despair|flaming body|adhesive|fists of thunder and lightning)$/,
    (draft, _, { name }) => draft.take(snakeCase(name)),
  ],
  [/^aura of (evil|good|law|chaos)$/, () => slight('it can only be detected')],
  [/^(corporeal instability|magic drain)$/, withItsSave('traits')],
  [/^crush item$/, (draft, text) => draft.take('crush_item', 'attacks', { save_dc: saveIn(text)?.dc })],
  [/^(guard|shield other)$/, guarding],
  [/^spell storing$/, () => slight('it holds a spell only if it is given one')],
  [/^single actions only$/, plainly('single_actions')],
  [/^alternate form$/, atWill('polymorph', /assume any form/)],
  [/^alternate form$/, addFormsApart],
  [
    /^ethereal jaunt$/,
    (draft, text) =>
      /free action/.test(text) ? (draft.take('natural_invisibility') ?? 'being unseen stands for it') : undefined,
  ],
  [/^transparent$/, addTransparency],
  [/^(greater invisibility|invisible in light|shadow blend)$/, plainly('natural_invisibility')],
  [/^(freedom of movement|quickness)$/, (draft, _, { name }) => draft.take(snakeCase(name))],
  [
    /^lay on hands$/,
    (draft, text) =>
      draft.take('lay_on_hands', 'powers', { effects: /full normal hit/.test(text) && { heal: 'max_hp' } }),
  ],
  [/^change size$/, (draft, text) => addLoneSpell(draft, 'enlarge person', text)],
  [
    /^smoke$/,
    (draft, text, special) => {
      if (/has concealment/.test(text)) draft.take('smoke_screen');
      return addAction(draft, special);
    },
  ],
  // The block's numbers already hold these.
  [
    /^(flight|superior two-? ?weapon.*|oversized? weapon|unearthly grace|resilient|augmented critical|strands|dark blessing|vorpal sword|snatch)$/,
    () => null,
  ],
];

function frightening(draft: Draft, text: string): Gap {
  const feet = numberIn(text, /within (\d+) feet/);
  const dc = saveIn(text)?.dc;
  return draft.take('frightful_presence', 'auras', { radius: feet && `${feet} ft`, effects: dc && { save: { dc } } });
}

/** Plays any special that no weapon carries: by its name if that is a standard one, or else by its text. */
export function addSpecial(draft: Draft, special: Special): Gap {
  const { name } = special;
  const text = draft.describe(name) || (/^summon /.test(name) ? draft.entry.describeGenerally(name) : '');
  const readings = [...READINGS.flatMap(([pattern, reading]) => (pattern.test(name) ? [reading] : [])), ...BY_TEXT];
  for (const reading of readings) {
    const gap = reading(draft, text, special);
    if (gap !== undefined) return gap;
  }
  return WHOLE;
}

/** Whether it is known by its name, and so is no rider to be read from its text. */
export function isStandard({ name }: Special): boolean {
  return READINGS.some(([pattern]) => pattern.test(name));
}

const BY_TEXT: readonly Reading[] = [
  (_, text) => (/^[^.]*acid does not harm[^.]*\.$/.test(text) ? null : undefined),
  (_, text) => (isAftermath(text) ? slight('it does nothing within a fight') : undefined),
  (_, text) => (/DC unknown/.test(text) ? WHOLE : undefined),
  addSaveBonus,
  touching,
  addArmourRending,
  addJointBlast,
  (draft, text, { name }) => addLoneSpell(draft, name, text || draft.entry.describeGenerally(name)),
  (draft, _, special) => addAura(draft, special),
  (draft, text, special) => addHold(draft, special, text),
  (draft, _, special) => addAction(draft, special),
];
