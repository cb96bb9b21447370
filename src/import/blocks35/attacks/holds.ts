import { SIZES } from '../../../engine/rulebook/bulk.js';
import { GRAPPLE_CHECK } from '../../../packs/3.5e/ability-kit.js';
import { type Data, own } from '../../../scenario/data.js';
import { type Draft, type Gap, type Rider, type Special, WHOLE, written } from '../draft.js';
import { grappleOf, sizeIn } from '../numbers.js';
import { abilityDamageIn, energyIn, saveIn, sentencesOf, together } from '../text/phrases.js';
import { AMOUNT, COUNT, countOf, DICE, diceOf, numberIn } from '../text/text.js';
import { FINER_DETAILS, threatIn } from '../text/threats.js';

// Grabbing, and all that a creature does to those whom it holds.

const HELD = { if_target: 'grabbed_by_me' };
/** Where it takes both blows, the first leaves it ready for the second. */
export const FIRST_OF_BOTH = { tag: 'one_limb_in', on: 'self', until: 'start_of_next_turn' };
export const SECOND_OF_BOTH = { if_self_tagged: FIRST_OF_BOTH.tag };
/** What latches on needs no check. This much on its checks makes them nearly sure. */
const LATCHING = 10;
const OF_A_HOLD = /\b(held in|grabs|grabbed|grapple check|start a grapple|attached|Those bitten)\b/;
const POINTS = new RegExp(`(${AMOUNT}) points of (?:([a-z]+) )?damage`, 'g');

export function grab(draft: Draft, text: string, blow: string | number | undefined): Rider {
  const [opening] = text.split('. ');
  // Another of its specials may say whom it can hold.
  const others = draft.specials.map(({ name }) => draft.describe(name)).join(' ');
  const implied = /size|smaller/.test(opening) ? undefined : /\w+ or smaller \w+ (grabbed|held)/.exec(others)?.[0];
  const hold = written({ grab: true, up_to_size: largestHeld(draft, implied ?? opening) });
  const edge = numberIn(text, /\+(\d+) bonus on the grapple check for each/);
  if (edge) draft.keys.grapple = (grappleOf(draft.column.fields) ?? 0) + edge;
  const hit: Data[] = /\bboth\b/.test(opening) ? [{ ...hold, ...SECOND_OF_BOTH }, FIRST_OF_BOTH] : [hold];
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
    const threat = threatIn(draft.describe(constrict.name));
    if (threat) hit.push(...together(threat.effects, { save: threat.save, ...HELD }));
    draft.settle(constrict, !dice ? WHOLE : saveIn(said) && !threat ? FINER_DETAILS : null);
  }
  return { hit, gap: null };
}

/** It clings to prey of any size. */
export function attach(draft: Draft): Rider {
  draft.keys.grapple = Math.max(grappleOf(draft.column.fields) ?? 0, 0) + LATCHING;
  return { hit: [{ grab: true }], gap: null };
}

/** Unless the text says otherwise, only a smaller creature can be held. */
export function largestHeld({ size }: Draft, sentence: string): string | undefined {
  if (/any size/.test(sentence)) return undefined;
  const named = /(\w+)(?: size)? or smaller|up to (\w+) size\b(?! (?:larger|smaller|categor))/.exec(sentence);
  const [, steps, way] = /(\w+) sizes? (?:categor\w+ )?(larger|smaller)/.exec(sentence) ?? [];
  const shift = /own size|its size/.test(sentence) ? 0 : (countOf(steps ?? '') || 1) * (way === 'larger' ? 1 : -1);
  const index = Math.min(SIZES.length - 1, Math.max(0, SIZES.indexOf(size) + shift));
  return sizeIn(named?.[1] ?? named?.[2] ?? '') ?? SIZES[index];
}

export function holdingAttack({ attacks }: Draft): [string, Data] | undefined {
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
  const [holder] = holdingAttack(draft) ?? [];
  const [, feeder, mouth] =
    /ability on an? (\w+) attack\..* automatically dealing (\w+) damage/.exec(draft.describe('improved grab')) ?? [];
  const fed = draft.attacks.get(mouth)?.damage;
  if (fed) draft.addToHit(feeder, { grab: true, up_to_size: largestHeld(draft, '') }, { damage: fed, ...HELD });
  const { damage, bonus } = draft.attacks.get(sure ?? rolled) ?? {};
  if (!holder || !damage) return;
  if (sure) draft.addToHit(holder, { damage, ...HELD });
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
  const [holder] = holdingAttack(draft) ?? [];
  const bonus = numberIn(text, /\(([+-]\d+) attack bonus/);
  if (effects.length === 0 || (!holder && !/grapple/.test(text))) return undefined;
  if (holder && bonus !== undefined) {
    const [first, ...hit] = effects;
    addFollowUp(draft, draft.addAttack(name, written({ bonus, ...first, hit, action: 'follow_up' })), 1);
  } else if (holder) {
    const held = effects.map((effect) => ({ ...effect, ...HELD }));
    const waits = /\bnext (turn|round)/.test(draft.describe('improved grab'));
    draft.addToHit(holder, ...(waits ? [{ delay: 1, after: held }] : held));
  } else if (draft.taken.has('adhesive')) {
    const [first] = draft.attacks.keys();
    draft.addToHit(first, ...together(effects, { check: GRAPPLE_CHECK, if_target: 'grappled' }));
  } else {
    draft.take('grapple');
    draft.addAttack(name, written({ automatic: true, ...HELD, hit: together(effects, { check: GRAPPLE_CHECK }) }));
  }
  const saves = threat?.unread ?? sentencesOf(text).filter((sentence) => /\bsave\b/.test(sentence));
  return saves.some((sentence) => !/points of damage|negative level|the suggestion/.test(sentence))
    ? FINER_DETAILS
    : null;
}
