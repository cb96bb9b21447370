import { SIZES } from '../../engine/rulebook/bulk.js';
import { GRAPPLE_CHECK } from '../../packs/3.5e/ability-kit.js';
import { type Data, own } from '../../scenario/data.js';
import { type Draft, type Gap, type Rider, type Special, WHOLE, written } from './draft.js';
import { sizeIn } from './numbers.js';
import { abilityDamageIn, energyIn, saveIn, sentencesOf, together } from './phrases.js';
import { AMOUNT, COUNT, countOf, DICE, diceOf, numberIn } from './text.js';
import { FINER_DETAILS, threatIn } from './threats.js';

// Grabbing, and all that a creature does to those whom it holds.

const HELD = { if_target: 'grabbed_by_me' };
const OF_A_HOLD = /\b(held in|grabs|grabbed|grapple check|start a grapple|attached|Those bitten)\b/;
const POINTS = new RegExp(`(${AMOUNT}) points of (?:([a-z]+) )?damage`, 'g');

export function grab(draft: Draft, text: string, blow: string | number | undefined): Rider {
  const [opening] = text.split('. ');
  // Where it takes both blows, the first leaves it ready for the second.
  const in_stance = /\bboth\b/.test(opening) ? 'one_limb_in' : undefined;
  const hit: Data[] = [written({ grab: true, up_to_size: largestHeld(draft, opening), in_stance })];
  if (in_stance) hit.push({ stance: in_stance, on: 'self', until: 'start_of_next_turn' });
  const constrict = draft.special('constrict') ?? draft.special('impale');
  if (constrict) {
    const said = `${constrict.text} ${draft.describe(constrict.name)}`;
    const listed = constrict.text.includes(' or ') ? undefined : DICE.exec(said)?.[0];
    const dice = listed ?? (/automatic/.test(said) ? blow : undefined);
    const [, extra, energy] = new RegExp(`plus (${AMOUNT}) (\\w+)`).exec(constrict.text) ?? [];
    const squeeze = [
      { damage: dice && diceOf(String(dice)) },
      { damage: extra && diceOf(extra), type: energy && energyIn(energy) },
    ];
    for (const one of squeeze) if (one.damage) hit.push(written({ ...one, if_target: 'grabbed_by_me' }));
    draft.settle(constrict, dice ? null : WHOLE);
  }
  return { hit, gap: null };
}

/** Unless the text says otherwise, only a smaller creature can be held. */
function largestHeld({ size }: Draft, sentence: string): string | undefined {
  if (/any size/.test(sentence)) return undefined;
  const named = /(\w+)(?: size)? or smaller|up to (\w+) size\b(?! (?:larger|smaller|categor))/.exec(sentence);
  const [, steps, way] = /(\w+) sizes? (?:categor\w+ )?(larger|smaller)/.exec(sentence) ?? [];
  const shift = /own size|its size/.test(sentence) ? 0 : (countOf(steps ?? '') || 1) * (way === 'larger' ? 1 : -1);
  const index = Math.min(SIZES.length - 1, Math.max(0, SIZES.indexOf(size) + shift));
  return sizeIn(named?.[1] ?? named?.[2] ?? '') ?? SIZES[index];
}

function holdingAttack({ attacks }: Draft): [string, Data] | undefined {
  return [...attacks].find(([, { hit }]) => [hit].flat().some((effect) => own(effect, 'grab')));
}

function damagesIn(text: string): Data[] {
  return [...text.matchAll(POINTS)].map(([, amount, kind = '']) =>
    written({ damage: diceOf(amount), type: energyIn(kind) }),
  );
}

/** More attacks at whoever it holds, once in a round. */
function addFollowUp(draft: Draft, name: string, count: number): void {
  const effects = Array(count).fill({ attack: name });
  draft.traits.set(name, written({ when: 'attack', ...HELD, unless: 'charge', limit: 'round', effects }));
}

/** "It establishes a hold and stings", or "and automatically deals bite damage". */
export function addBlowInHold(draft: Draft): void {
  const [, sure, rolled] =
    /a hold and (?:automatically deals (\w+) damage|(?:makes a )?(bite(?= attack)|sting(?=s)))/.exec(
      draft.describe('improved grab'),
    ) ?? [];
  const [holder, attack] = holdingAttack(draft) ?? [];
  const { damage, bonus } = draft.attacks.get(sure ?? rolled) ?? {};
  if (!holder || !damage) return;
  if (sure) draft.attacks.set(holder, { ...attack, hit: [attack?.hit, { damage, ...HELD }].flat() });
  else {
    const best = numberIn(draft.describe('improved grab'), /full ([+-]\d+) attack bonus/) ?? bonus;
    const keys = { ...draft.attacks.get(rolled), bonus: best, action: 'follow_up' };
    addFollowUp(draft, draft.addAttack(`${rolled} in a hold`, keys), 1);
  }
}

/** Returns the rakes that a pounce would have. */
export function addRake(draft: Draft): string[] {
  const rake = draft.special('rake');
  const text = draft.describe('rake');
  const claw = draft.attacks.get('claw') ?? {};
  const grabs = draft.special('improved grab') !== undefined;
  const swims = /while swimming/.test(text);
  const bonus =
    numberIn(text, /attack bonus ([+-]\d+)/i) ?? (grabs ? [...draft.attacks.values()][0]?.bonus : undefined);
  const damage = DICE.exec(`${rake?.text} ${text}`)?.[0];
  if (!rake || bonus === undefined || !damage || !(grabs || swims || draft.special('pounce'))) return [];
  const keys = { bonus, damage: diceOf(damage), type: ['piercing', 'slashing'], reach: claw.reach, group: 'natural' };
  const name = draft.addAttack('rake', written({ ...keys, counts_as: claw.counts_as, action: 'follow_up' }));
  const rakes: string[] = Array(countOf(new RegExp(`^(${COUNT}) claws`, 'i').exec(text)?.[1] ?? '2')).fill(name);
  const effects = rakes.map((attack) => ({ attack }));
  if (grabs) addFollowUp(draft, name, rakes.length);
  else if (swims) draft.traits.set(name, { when: 'attack', if: 'melee', if_self: 'in_water', limit: 'round', effects });
  draft.settle(rake, null);
  return rakes;
}

/** What it does in each round of a hold, such as draining blood. Undefined where the text is about no hold. */
export function addHold(draft: Draft, { name }: Special, text: string): Gap | undefined {
  if ((!OF_A_HOLD.test(text) && name !== 'blood drain') || /swallow/.test(text)) return undefined;
  const lure = /effect of a suggestion/.test(text) ? saveIn(text) : undefined;
  const threat = threatIn(text);
  const gain = numberIn(text, /gains (\d+) temporary/);
  const effects = [
    ...(threat ? together(threat.effects, { save: threat.save }) : abilityDamageIn(text).slice(0, 1)),
    ...(name === 'blood drain' ? [] : damagesIn(text)),
    ...(/bestows one negative level/.test(text) ? [{ lose: { levels: 1 }, type: 'negative' }] : []),
    ...(lure ? [{ condition: 'charmed', rounds: 1, save: lure }] : []),
    ...(gain ? [{ temporary_hp: gain, on: 'self' }] : []),
  ];
  const [holder, attack] = holdingAttack(draft) ?? [];
  const bonus = numberIn(text, /\(([+-]\d+) attack bonus/);
  if (effects.length === 0 || (!holder && !/grapple/.test(text))) return undefined;
  if (holder && bonus !== undefined) {
    const [first, ...hit] = effects;
    addFollowUp(draft, draft.addAttack(name, written({ bonus, ...first, hit, action: 'follow_up' })), 1);
  } else if (holder) {
    const held = effects.map((effect) => ({ ...effect, ...HELD }));
    draft.attacks.set(holder, { ...attack, hit: [attack?.hit, held].flat() });
  } else {
    if (!draft.taken.has('adhesive')) draft.take('grapple');
    draft.addAttack(name, written({ automatic: true, ...HELD, hit: together(effects, { check: GRAPPLE_CHECK }) }));
  }
  const saves = threat?.unread ?? sentencesOf(text).filter((sentence) => /\bsave\b/.test(sentence));
  return saves.some((sentence) => !/points of damage|negative level|the suggestion/.test(sentence))
    ? FINER_DETAILS
    : null;
}

/** What happens in each round inside. */
function digestionIn(text: string): Data[] {
  return [...text.matchAll(new RegExp(`(${AMOUNT}) points of (\\w+) damage (?=plus|and|per|each)`, 'g'))].map(
    ([, amount, kind]) => ({ ongoing: diceOf(amount), type: energyIn(kind) ?? 'bludgeoning' }),
  );
}

export function addSwallowing(draft: Draft, text: string): Gap {
  const [, bite] = holdingAttack(draft) ?? [];
  if (!bite) return WHOLE;
  const smaller = /two sizes/.test(text) ? 'target.size <= size - 2' : undefined;
  const hit = written({ swallow: numberIn(text, /deal(?:ing)? (\d+) points of damage to/), with: digestionIn(text) });
  draft.take('swallow_whole', 'attacks', { reach: bite.reach, while: smaller, hit });
  return (numberIn(text, /(\d+) Medium/) ?? 1) > 1 ? 'room for more than one' : null;
}
