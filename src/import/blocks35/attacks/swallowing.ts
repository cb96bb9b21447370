import { type Data, own } from '../../../scenario/data.js';
import { type Draft, type Reading, WHOLE, written } from '../draft.js';
import { energyIn, saveIn, together } from '../text/phrases.js';
import { AMOUNT, diceOf, numberIn } from '../text/text.js';
import { threatIn } from '../text/threats.js';
import { holdingAttack } from './holds.js';

// Swallowing and engulfing, and what happens inside.

/** Medium creatures, in a body that fills four squares. */
const USUAL_ROOM = 4;
const MOST_ROOM = 32;
const MOST_ROUNDS_INSIDE = 3;
const INSIDE = { if_target: 'swallowed' };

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
  const room = Math.min(MOST_ROOM, numberIn(text, /(\d+) Medium/) ?? 1);
  const swallow = numberIn(text, /deal(?:ing)? (\d+) points of damage to/);
  const hit = written({ swallow, room: room > 1 && room, with: digestionIn(draft, text) });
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
  const keys = written({ save_dc: saveIn(text)?.dc, blast: '10 ft', spares_allies: true, unless_target: 'swallowed' });
  draft.attacks.set('engulf', { ...keys, hit: engulfing(draft) });
  return draft.take('engulf');
};

function engulfing({ attacks }: Draft): Data {
  const riders = [[...attacks.values()][0]?.hit ?? []].flat().filter((effect) => own(effect, 'condition'));
  return { swallow: 25, room: USUAL_ROOM, with: [{ ongoing: '1d6', type: 'acid' }, ...(riders as Data[])] };
}

/** One enemy is in the lead, and walks into it unless it spots it, with half of its levels as ranks. */
export const addTransparency: Reading = (draft, text, { name }) => {
  const dc = numberIn(text, /DC (\d+) Spot check/);
  const outcome = /walk into it are automatically (engulfed|hit)/.exec(text)?.[1];
  const [{ damage, type, hit = [] } = {}] = draft.attacks.values();
  if (!dc || !outcome || !damage) return undefined;
  const all_of = outcome === 'hit' ? [written({ damage, type }), hit].flat() : engulfing(draft);
  const save = { dc: `${dc} - target.wis_mod - target.level / 2` };
  draft.traits.set(name, { when: 'fight_start', effects: { all_of, on: 'enemy', range: '60 ft', save } });
  return null;
};
