import { GRAPPLE_CHECK } from '../../packs/3.5e/ability-kit.js';
import { type Data, own } from '../../scenario/data.js';
import { type Draft, type Reading, WHOLE, written } from './draft.js';
import { holdingAttack } from './holds.js';
import { energyIn, saveIn, together } from './phrases.js';
import { AMOUNT, diceOf, numberIn } from './text.js';
import { threatIn } from './threats.js';

// Swallowing and engulfing, and what happens inside.

const USUAL_GULLET = 25;
const ROUNDS_TO_CUT_OUT = '1d2 + 1';
const MOST_ROUNDS_INSIDE = 3;
const INSIDE = { if_target: 'swallowed' };

/**
 * The engine has room for one. Any other suffers the same where it stands, for as long as cutting out takes. An effect that does
 * nothing leads each step, since only its companions see what has happened so far.
 */
function withRoomForMore(draft: Draft, first: Data, inside: readonly Data[], check?: Data): Data[] {
  for (const [name, attack] of draft.attacks) draft.attacks.set(name, { unless_target: 'swallowed', ...attack });
  const held = [{ end: 'grappled' }, { condition: 'grappled' }];
  const other = {
    condition: 'swallowed',
    unless_target: 'swallowed',
    rounds: ROUNDS_TO_CUT_OUT,
    with: [...held, ...inside],
  };
  const then = { damage: 0, with: other };
  // A list takes the place of the catalogue's effect, where a map would be laid over it.
  return [written({ damage: 0, check, with: [first, then] })];
}

function eachRound(effects: readonly Data[], rounds = MOST_ROUNDS_INSIDE): Data[] {
  if (rounds === 0 || effects.length === 0) return [];
  return [
    { delay: 1, after: [...effects.map((effect) => ({ ...effect, ...INSIDE })), ...eachRound(effects, rounds - 1)] },
  ];
}

/** The damage of each round, and any save or drain that comes with it. */
function digestionIn(draft: Draft, text: string): Data[] {
  const damages = [...text.matchAll(new RegExp(`(${AMOUNT}) points of (\\w+) damage (?=plus|and|per|each)`, 'g'))].map(
    ([, amount, kind]) => ({ ongoing: diceOf(amount), type: energyIn(kind) ?? 'bludgeoning' }),
  );
  const threat = threatIn(text);
  const saved = threat ? together(threat.effects, { save: threat.save }) : [];
  const drain = draft.specials.find(({ name }) => /inside .* one negative level each round/.test(draft.describe(name)));
  const gain = drain && numberIn(draft.describe(drain.name), /gains (\d+) temporary/);
  const drained = written({ lose: { levels: 1 }, type: 'negative', with: gain && { temporary_hp: gain, on: 'self' } });
  for (const special of draft.specials)
    if (special === drain || (threat && special.name !== 'swallow whole' && draft.describe(special.name) === text))
      draft.settle(special, null);
  return [...damages, ...saved, ...eachRound(drain ? [drained] : /save is required each/.test(text) ? saved : [])];
}

export const addSwallowing: Reading = (draft, text) => {
  const [name, bite] = holdingAttack(draft) ?? [];
  if (!bite) return WHOLE;
  const smaller = /two sizes/.test(text) ? 'target.size <= size - 2' : undefined;
  const inside = digestionIn(draft, text);
  const first = written({ swallow: numberIn(text, /deal(?:ing)? (\d+) points of damage to/), with: inside });
  const isRoomy = (numberIn(text, /(\d+) Medium/) ?? 1) > 1;
  const hit = isRoomy ? withRoomForMore(draft, { swallow: USUAL_GULLET, ...first }, inside, GRAPPLE_CHECK) : first;
  draft.take('swallow_whole');
  draft.attacks.set('swallow_whole', {
    ...written({ reach: bite.reach, while: smaller }),
    ...(text !== '' && { hit }),
  });
  if (/Cleave feat to bite/.test(text))
    draft.traits.set('biting again', { when: 'hit', ...INSIDE, limit: 'round', effects: { attack: name, on: 'self' } });
  return null;
};

/** Those inside suffer what its first blow does besides bruising. */
export const addEngulfing: Reading = (draft, text) => {
  if (!/mow down|move over/.test(text)) return WHOLE;
  const riders = [[...draft.attacks.values()][0]?.hit ?? []].flat().filter((effect) => own(effect, 'condition'));
  const inside = [{ ongoing: '1d6', type: 'acid' }, ...(riders as Data[])];
  const hit = withRoomForMore(draft, { swallow: USUAL_GULLET, with: inside }, inside);
  const keys = written({ save_dc: saveIn(text)?.dc, blast: '10 ft', spares_allies: true, unless_target: 'swallowed' });
  draft.attacks.set('engulf', { ...keys, hit });
  return draft.take('engulf');
};
