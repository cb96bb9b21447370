import { snakeCase } from '../../engine/rulebook/setting.js';
import { type Data, own } from '../../scenario/data.js';
import { type Draft, type Gap, type Special, slight, WHOLE, written } from './draft.js';
import { ratingOf } from './numbers.js';
import { abilityDamageIn, energyIn, saveIn } from './phrases.js';
import { addClassSpells, addLoneSpell, addSpellLike, isSpellName } from './spells.js';
import { AMOUNT, countOf, DICE, diceOf, numberIn } from './text.js';

// Abilities that many creatures share, and that the pack's catalogue has.

type Reading = (draft: Draft, text: string, special: Special) => Gap;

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

const gazing: Reading = (draft, text, { name }) => {
  const dc = saveIn(text)?.dc;
  return draft.take(snakeCase(name), 'auras', { effects: dc && { save: { dc } } });
};

/** What happens in each round inside. */
function digestionIn(text: string): Data[] {
  return [...text.matchAll(new RegExp(`(${AMOUNT}) points of (\\w+) damage (?=plus|and|per|each)`, 'g'))].map(
    ([, amount, kind]) => ({ ongoing: diceOf(amount), type: energyIn(kind) ?? 'bludgeoning' }),
  );
}

function holdingAttack({ attacks }: Draft): [string, Data] | undefined {
  return [...attacks].find(([, { hit }]) => [hit].flat().some((effect) => own(effect, 'grab')));
}

const swallowing: Reading = (draft, text) => {
  const [, bite] = holdingAttack(draft) ?? [];
  if (!bite) return WHOLE;
  const smaller = /two sizes/.test(text) ? 'target.size <= size - 2' : undefined;
  const hit = written({ swallow: numberIn(text, /deal(?:ing)? (\d+) points of damage to/), with: digestionIn(text) });
  draft.take('swallow_whole', 'attacks', { reach: bite.reach, while: smaller, hit });
  return (numberIn(text, /(\d+) Medium/) ?? 1) > 1 ? 'room for more than one' : null;
};

/** For each round that it holds on. */
const draining: Reading = (draft, text) => {
  const [name, attack] = holdingAttack(draft) ?? [];
  const [effect] = abilityDamageIn(text);
  if (!name || !attack || !effect) return WHOLE;
  draft.attacks.set(name, { ...attack, hit: [attack.hit, { ...effect, if_target: 'grabbed_by_me' }].flat() });
  return null;
};

/** It may call one of its own kind, which a stock brute of its rating stands for. */
const summoning: Reading = (draft, text, { name }) => {
  const percent = numberIn(text, /(\d+)% chance/) ?? 100;
  const level = Math.max(1, Math.min(30, Math.floor(ratingOf(draft.column.fields) ?? 1) - (percent === 100 ? 3 : 0)));
  const check = percent < 100 ? { bonus: 0, dc: 21 - Math.round(percent / 5) } : undefined;
  draft.keys.summons = { kin: { use: 'brute', level } };
  draft.powers.set(name, { uses: 1, effects: written({ summon: 'kin', range: '30 ft', until: 'encounter', check }) });
  draft.notes.push(`A stock brute of level ${level} stands for what it summons.`);
  return null;
};

const bursting: Reading = (draft, text, { name }) => {
  const save = saveIn(text);
  const damage = new RegExp(`(${AMOUNT}) points of`).exec(text)?.[1];
  const feet = numberIn(text, /(\d+)[- ]f(?:ee|oo)t/);
  if (!save || !damage || !feet) return WHOLE;
  const area = { burst: `${Math.min(75, feet)} ft`, action: 'follow_up' };
  draft.addAttack(name, { vs: save.vs, save_dc: save.dc, miss: 'half', damage: diceOf(damage), ...area });
  draft.traits.set(name, { when: 'dropped', effects: { attack: name } });
  return null;
};

const spinning: Reading = (draft, text) => {
  // The row of attacks may name it too.
  draft.unmodelled.delete('the attack web');
  return draft.take('web_net', 'attacks', { uses: countOf(/(\w+) times per day/.exec(text)?.[1] ?? '') || undefined });
};

const READINGS: readonly (readonly [RegExp, Reading])[] = [
  [/^(spell-like abilities|psionics)$/, (draft, text, { text: own }) => addSpellLike(draft, text || own)],
  [/^spells$/, addClassSpells],
  [/^trample$/, overrunning('trample')],
  [/^crush$/, overrunning('crush')],
  [/^tail sweep$/, plainly('tail_sweep')],
  [
    /^(whirlwind|vortex)$/,
    (draft, _, { name }) => (name === 'vortex' ? slight('it needs deep water') : draft.take(name)),
  ],
  [/^(petrifying|death) gaze$/, gazing],
  [/^swallow whole$/, swallowing],
  [
    /^engulf$/,
    (draft, text) => (/Reflex/.test(text) ? draft.take('engulf', 'attacks', { save_dc: saveIn(text)?.dc }) : WHOLE),
  ],
  [/^blood drain$/, draining],
  [/^web$/, spinning],
  [/^summon (demon|devil|mephit|undead|tanar|baatezu|slaad)/, summoning],
  [/^death throes$/, bursting],
  [
    /^aura of menace$/,
    (draft, text) => draft.take('aura_of_menace', 'auras', { effects: saveIn(text) && { save: saveIn(text) } }),
  ],
  [/^frightful presence$/, frightening],
  [/^(rage|blood frenzy|battle frenzy)$/, plainly('rage')],
  [/^(ferocity|diehard)$/, plainly('diehard')],
  [/^smite (good|evil)$/, plainly('smite')],
  [/^push$/, plainly('improved_bull_rush')],
  [/^(air|earth|water) mastery$/, (draft, _, { name }) => draft.take(snakeCase(name))],
  [/^(natural invisibility|protective aura|turn undead)$/, (draft, _, { name }) => draft.take(snakeCase(name))],
  [/^single actions only$/, plainly('single_actions')],
  [/^alternate form$/, changingForm],
  [/^(greater invisibility|invisible in light|shadow blend|ethereal jaunt)$/, plainly('natural_invisibility')],
  [/^(freedom of movement|quickness)$/, (draft, _, { name }) => draft.take(snakeCase(name))],
  [
    /^lay on hands$/,
    (draft, text) =>
      draft.take('lay_on_hands', 'powers', { effects: /full normal hit/.test(text) && { heal: 'max_hp' } }),
  ],
  [/^change size$/, (draft, text) => addLoneSpell(draft, 'enlarge person', text)],
  [/^magic circle against/, (draft, text, { name }) => addLoneSpell(draft, name, text)],
  // The block's numbers already hold these.
  [
    /^(flight|superior two-? ?weapon.*|oversized? weapon|unearthly grace|resilient|desecrating aura|augmented critical|strands)$/,
    () => null,
  ],
];

/** "Any creature striking it with handheld weapons takes 1d8+6 points of damage". */
function addThorns(draft: Draft, { name }: Special, text: string): boolean {
  const [, dice, kind = ''] =
    /creature(?:s| that)? (?:striking|attacking|strikes|hits) [^.]*(?:handheld|melee) [^.]*takes? (\d+d\d+(?:\+\d+)?) points of (\w+)/.exec(
      text,
    ) ?? [];
  if (dice)
    draft.traits.set(name, { when: 'struck', if: 'melee', effects: written({ damage: dice, type: energyIn(kind) }) });
  return dice !== undefined;
}

/** A lycanthrope in its weakest form would not stay in it. For any other, another form is a disguise. */
function changingForm(draft: Draft): Gap {
  if (/(human|giant) form/i.test(draft.column.name))
    draft.unmodelled.add('changing to its hybrid form, which has a block of its own');
  return WHOLE;
}

function frightening(draft: Draft, text: string): Gap {
  const feet = numberIn(text, /within (\d+) feet/);
  const dc = saveIn(text)?.dc;
  return draft.take('frightful_presence', 'auras', { radius: feet && `${feet} ft`, effects: dc && { save: { dc } } });
}

/** Undefined where it is none of these. */
export function addCatalogued(draft: Draft, special: Special): Gap | undefined {
  const text =
    draft.describe(special.name) || (/^summon /.test(special.name) ? draft.entry.describeGenerally(special.name) : '');
  const reading = READINGS.find(([pattern]) => pattern.test(special.name))?.[1];
  if (reading) return reading(draft, text, special);
  if (addThorns(draft, special, text)) return null;
  const isSpell = isSpellName(special.name) && (text === '' || /\b(spell|caster level)\b/i.test(text));
  return isSpell && !/^(poison|fear|slow|haste)$/.test(special.name)
    ? addLoneSpell(draft, special.name, text)
    : undefined;
}
