import type { Data } from '../../../scenario/data.js';
import { singular } from '../attacks/attack-line.js';
import { allOf, type Draft, type Gap, type Reading, type Special, written } from '../draft.js';
import { areaIn, usageIn } from '../text/areas.js';
import {
  afflictionIn,
  durationIn,
  energyIn,
  isMechanical,
  ROUNDS_IN_A_MINUTE,
  saveIn,
  sentencesOf,
  together,
} from '../text/phrases.js';
import { AMOUNT, diceOf, numberIn, wordsOf } from '../text/text.js';
import { FINER_DETAILS, threatIn } from '../text/threats.js';

// Breath weapons, roars, rays and whatever else takes an action of its own, read from its text.

const USUAL_WAIT = '1d4';
/** For a breath whose shape is left to a table. */
const USUAL_CONE = '20 ft';
const DAMAGE = /(\d+d\d+(?:[+-]\d+)?) (?:points of )?(?:[a-z]+ )?(?:damage|(?=, Ref))/;

interface Choice {
  readonly name: string;
  readonly text: string;
}

interface Outcome {
  readonly keys: Data;
  readonly unread: readonly string[];
}

/** Undefined where none of it is understood. */
export function addAction(draft: Draft, { name }: Special, text = draft.describe(name)): Gap | undefined {
  const isBreath = name === 'breath weapon';
  const stated = usageIn(text) ?? usageIn(draft.entry.describeGenerally(name));
  const partner = /^breath of /.test(name) ? 'breath' : /counts as a use of the ([a-z ]+) attack/.exec(text)?.[1];
  const aimed = draft.attacks.get(partner ?? '');
  let usage: Data = aimed ? { shares_with: partner } : (stated ?? (isBreath ? { cooldown: USUAL_WAIT } : {}));
  const choices = choicesIn(draft, isBreath ? 'breath' : name, text);
  const gaps = isBreath && !stated ? [`no wait is given, so it has ${USUAL_WAIT} rounds`] : [];
  let played = 0;
  for (const choice of choices) {
    const area = areaIn(choice.text) ?? areaIn(text) ?? (isBreath ? { keys: { cone: USUAL_CONE } } : undefined);
    const outcome = damageIn(choice) ?? afflictionsIn(choice.text) ?? sureDamageIn(choice);
    // Damage that names no cost has some other price, such as friends who must join in.
    const isPriceless = outcome?.keys.damage && !stated && !aimed && !isBreath && choices.length === 1;
    if (!area || !outcome || isPriceless) {
      gaps.push(choice.name);
      continue;
    }
    const isTouch = Object.keys(area.keys).length === 0;
    const bonus = draft.claim(singular(name)) ?? (isTouch ? 'base_attack + str_mod' : undefined);
    const keys = bonus === undefined ? outcome.keys : afterATouch(outcome.keys, bonus);
    // Rays that each have their own wait come round in turn.
    const isInTurn = /A particular \w+ is usable only/.test(text);
    const own = choices.length > 1 && area.keys.burst && /24 hours/.test(text) ? { uses: 1 } : usage;
    const timing = isInTurn ? { ...usage, cooldown: 1, while: `round % ${choices.length} == ${played}` } : own;
    const attack = written({ ...keys, range: aimed?.range, ...area.keys, ...timing });
    // A look is neither a shot nor a spell, and draws no blows.
    const isLook = attack.range && bonus === undefined && /\b(gaze|look|glance|stare)\b/.test(choice.text);
    const key = draft.addAttack(choice.name, isLook ? { ...attack, provokes: false } : attack);
    if (!isInTurn && (usage.cooldown ?? usage.uses)) usage = { shares_with: key };
    const gap = outcome.unread.length > 0 ? FINER_DETAILS : area.gap;
    if (gap) gaps.push(gap);
    played++;
  }
  return played === 0 ? undefined : allOf(gaps);
}

/** What several make together. Each deals its own share, at the DC of them all. */
export const addJointBlast: Reading = (draft, text, { name }) => {
  const [share, damage] = /(\d+d\d+) points of \w+ damage for each \w+ contributing/.exec(text) ?? [];
  const [, save, base] = /(Fort|Ref|Will)\w* save \(DC (\d+) \+ number of/.exec(text) ?? [];
  const feet = numberIn(text, /radius of (\d+) feet/);
  if (!share || !save || !feet) return undefined;
  const half = written({ damage: `${damage} / 2`, type: energyIn(share) });
  const hit = { ...half, save: { vs: save.toLowerCase(), dc: `${base} + 1 + allies_up` } };
  draft.addAttack(name, { automatic: true, burst: `${feet} ft`, while: 'allies_up > 0', ...half, hit });
  return null;
};

/** Each way of using it. One sentence may give the DC of them all, or the DC for each age or size. */
function choicesIn(draft: Draft, name: string, text: string): Choice[] {
  const byKind = [...text.matchAll(/(\d+) against an? (\w+)/g)];
  const dc =
    numberIn(text, /DC for all \w+ is (\d+)/) ??
    byKind.find(([, , kind]) => wordsOf(draft.column.name).includes(kind.toLowerCase()))?.[1];
  const withDc = (words: string): string => (dc ? words.replace(/Reflex|Fortitude|Will/, `DC ${dc} $&`) : words);
  const listed = draft.entry.choicesOf(name).map((one) => ({ name: `${name}: ${one.name}`, text: withDc(one.text) }));
  if (listed.length > 0) return listed;
  const [first, second] = text.split(/(?<=\.) (?=[\w ]+ can also [^.]*\d+d\d+)/);
  if (second === undefined) return [{ name, text: withDc(text) }];
  return [
    { name, text: `${first} ${/In either case.*/.exec(second)?.[0] ?? ''}` },
    { name, text: second },
  ];
}

/** The save comes only once a touch has landed. */
function afterATouch({ save_dc: dc, vs, damage, type, miss, hit }: Data, bonus: string | number): Data {
  const half = miss ? `${damage} / 2` : damage;
  const failed = miss ? [written({ damage: half, type })] : [hit ?? []].flat();
  const save = dc === undefined ? undefined : { vs, dc };
  return { bonus, touch: true, damage: half, type, hit: together(failed as Data[], { save }) };
}

function unreadBesides(text: string, ...read: RegExp[]): string[] {
  return sentencesOf(text).filter((one) => isMechanical(one) && !read.some((pattern) => pattern.test(one)));
}

/** Damage that a save halves. */
function damageIn({ name, text }: Choice): Outcome | undefined {
  const save = saveIn(text);
  const [first = ''] = sentencesOf(text);
  const stated = /\bdamage (\d+d\d+(?:[+-]\d+)?)(?! ?(?:\d|Str|Dex|Con|Int|Wis|Cha))/.exec(first);
  const match = stated ?? DAMAGE.exec(text);
  if (!save || !match || !/\bhal(f|ves)\b/.test(text)) return undefined;
  const after = text.slice(match.index).split(/[,;.]/)[0];
  const penalty = /(-\d) penalty to AC and a (-\d) penalty on attack rolls/.exec(text);
  const lasts = penalty && durationIn(text);
  const keys = {
    save_dc: save.dc,
    vs: save.vs,
    damage: match[1],
    type: energyIn(after) ?? energyIn(first) ?? energyIn(name),
    nonlethal: after.includes('nonlethal'),
    miss: 'half',
    hit: lasts ? { modifier: { attack: Number(penalty[2]), ac: Number(penalty[1]) }, ...lasts } : undefined,
  };
  const read = [new RegExp(match[1].replace('+', '\\+')), /\bhal(f|ves)\b|again until|once every/];
  return { keys, unread: unreadBesides(text, ...read, ...(lasts ? [/penalty|fail their saves/] : [])) };
}

/** What a save avoids, after any damage that allows none. */
function afflictionsIn(text: string): Outcome | undefined {
  const threat = threatIn(text);
  if (!threat) return undefined;
  const { save, unread } = threat;
  const keys = { save_dc: save.dc, vs: save.vs };
  const [, initial, secondary] = /initial damage ([^,;]+), secondary damage ([^,;]+)/.exec(text) ?? [];
  if (initial !== undefined) {
    const type = 'poison';
    const later = together(afflictionIn(secondary), { type, save }).map((after) => ({
      delay: ROUNDS_IN_A_MINUTE,
      type,
      after,
    }));
    return { keys: { ...keys, hit: together(afflictionIn(initial), { type }), effects: later }, unread: [] };
  }
  const opening = text.slice(0, text.search(/DC \d/));
  const sure = DAMAGE.exec(opening)?.[1];
  const hit = /One round later/.test(opening) ? [{ delay: 1, after: threat.effects }] : threat.effects;
  return { keys: { ...keys, hit, effects: sure && written({ damage: sure, type: energyIn(opening) }) }, unread };
}

/** Damage with no save, which may go on. */
function sureDamageIn({ text }: Choice): Outcome | undefined {
  const [, damage] = DAMAGE.exec(text) ?? [];
  if (damage === undefined || /DC|\bsave\b/.test(text)) return undefined;
  const lasting = new RegExp(`(${AMOUNT}) points of damage each round for (\\d+) rounds`).exec(text);
  const hit = lasting ? { ongoing: diceOf(lasting[1]), rounds: Number(lasting[2]) } : undefined;
  const [sentence] = sentencesOf(text).filter((one) => DAMAGE.test(one));
  const read = [new RegExp(damage.replace('+', '\\+')), /each round for|^\(|harmless/];
  return {
    keys: { automatic: true, damage, type: energyIn(sentence ?? ''), hit },
    unread: unreadBesides(text, ...read),
  };
}
