import { HEDGE, sentencesIn } from '../clauses/effects.js';
import { bothGuards } from '../clauses/guards.js';
import { INSIDE, type Visit, visitIn, WHO } from '../clauses/visits.js';
import { type Kit, type Outcome, played, unplayed } from '../kit.js';
import { harmless, isHarmlessSentence } from '../text/harmless.js';
import { traitNamed } from '../text/power.js';
import { mendedText } from '../text/rewordings.js';
import { brief } from '../text/wording.js';
import { IN_AN_AURA } from '../triggers/triggers.js';
import type { Aura, Effect } from '../written.js';
import { takeQuality } from './qualities.js';
import { stanceWhileWorking } from './suspension.js';
import { readTrait } from './traits.js';
import { readUnrolled } from './unrolled.js';

interface Ring {
  readonly name: string;
  readonly radius: number;
}

const SUSPENDED = /\b(?:negated|suppressed|deactivated|inactive|function|functions|active only|aura ends)\b/;
const AREA = `(?:the aura|(?:(?:all )?squares|the area) ${INSIDE})`;
const OBSCURES = new RegExp(`^(?:${AREA} (?:is|are) )?(lightly|heavily) obscured(?:\\. | and |\\.?$)`);
const SEES_THROUGH = / ?@(?: and its \w+)? (?:can see|sees?) through (?:it|(?:its|the|this) aura)\b\.?/;
const IN_IT = new RegExp(INSIDE);
const ITSELF = ', including @ itself,';

/** Other ways to say a visit, a trigger or a quality. */
const PLAIN_FORMS = (
  [
    [`^${AREA} (?:is|are) difficult terrain$`, 'creatures in the aura treat it as difficult terrain'],
    [`^${AREA} (?:is|are) difficult terrain (?:for|to) (.+)$`, '$1 in the aura treat it as difficult terrain'],
    [`^(.+) treats? ${AREA} as difficult terrain$`, '$1 in the aura treat it as difficult terrain'],
    [
      `^${WHO}(?: ${INSIDE})? (?:that|who) (${Object.values(IN_AN_AURA).join('|')}) `,
      'when a $1$2 in the aura $3, the target ',
    ],
    [`^((?:when|whenever|if|each time) ${WHO}) leaves the aura,`, '$1 in the aura leaves the aura,'],
    [`^${AREA} (?:is|are) brightly lit$`, '@ sheds bright light in the aura'],
    ['(?<=(?:casts|sheds|gives off) bright light)$', ' in the aura'],
    ['(?<= to )(?:move into|enter) the aura(?=,)', 'move in the aura'],
    [`^(enemies ${INSIDE}) (when @ uses .+? attacks?) (takes? .+)$`, '$2, $1 $3'],
  ] as const
).map(([words, plain]) => [new RegExp(words), plain] as const);

export function readAura(name: string, radius: number, printed: string, kit: Kit): Outcome {
  if (radius < 1) return unplayed();
  const ring = { name, radius };
  const sentences = sentencesIn(withoutObscuring(ring, mendedText(printed, kit), kit));
  if (sentences.length === 0) return printed === '' ? unplayed() : played();
  const in_stance = stanceWhileWorking(name, sentences.at(-1) ?? '', kit);
  const left: string[] = [];
  let isPlayed = false;
  let isInDoubt = false;
  for (const words of sentences.slice(0, in_stance ? -1 : undefined)) {
    // What follows a condition that was not understood may hang on it, and a later "while" may replace what came before.
    const isOpen: boolean = !isInDoubt && !(isPlayed && /\binstead\b|^while /.test(words));
    const outcome: Outcome = isOpen ? kit.attempt(() => readSentence(ring, words, in_stance, kit)) : unplayed();
    if (!outcome.isPlayed && SUSPENDED.test(words)) return unplayed();
    left.push(...(outcome.isPlayed ? outcome.left : [isHarmlessSentence(words) ? harmless(words) : brief(words)]));
    isInDoubt ||= !outcome.isPlayed && HEDGE.test(words);
    isPlayed ||= outcome.isPlayed;
  }
  return isPlayed ? played(left) : unplayed();
}

function readSentence(ring: Ring, printed: string, in_stance: string | undefined, kit: Kit): Outcome {
  const sentence = PLAIN_FORMS.reduce((words, [pattern, plain]) => words.replace(pattern, plain), printed);
  const visit = visitIn(sentence, kit);
  if (visit) return addVisit(ring, visit, in_stance, kit);
  if (in_stance) return unplayed();
  const near = sentence.replace(IN_IT, `within ${ring.radius} squares`);
  if (takeQuality(ring.name, near, kit)) return played();
  if (near === sentence) return unplayed();
  if (near.startsWith('@ ')) return readTrait(ring.name, near, {}, kit);
  // No aura reaches its own bearer.
  const own = near.includes(ITSELF) ? [near.replace(/^.+?, including @ itself,/, 'when @')] : [];
  if (own.some((words) => !/^[^,]*, @ /.test(words))) return unplayed();
  const outcomes = [near.replace(ITSELF, ''), ...own].map((words) => readUnrolled(traitNamed(ring.name, words), kit));
  return outcomes.find(({ isPlayed }) => !isPlayed) ?? outcomes[0];
}

function addVisit({ name, radius }: Ring, visit: Visit, in_stance: string | undefined, kit: Kit): Outcome {
  if (visit.isAdjacent && radius > 1) return unplayed();
  const { affects } = visit;
  const clings = visit.isStanding && visit.effects.every((one) => one.until === 'start_of_target_turn' && !one.on);
  const when = clings && visit.onEntering ? 'always' : visit.when;
  const effects = visit.effects.map((effect) => ({
    ...withReach(effect, radius, kit),
    ...(in_stance && { in_stance }),
    ...(clings && { until: 'leaves_aura' }),
  }));
  kit.addAura(name, { radius, affects, when, effects });
  const isLaid =
    visit.onEntering && !visit.isStanding && when === 'start_of_turn' && !effects.some(({ attack }) => attack);
  if (isLaid) layAround(name, { radius, affects, effects }, kit);
  return played([
    ...visit.left,
    ...(visit.onEntering && !isLaid && !visit.isStanding ? ['its effect on those who enter it'] : []),
    ...(visit.isStanding && !clings ? ['entering and leaving it between the starts of turns'] : []),
  ]);
}

/** Only a zone answers those who enter it. Others move between its bearer's turns, so one lies round it then. */
function layAround(name: string, { radius, affects, effects }: Omit<Aura, 'when'>, kit: Kit): void {
  const onOthers = effects.map((effect) => bothGuards(effect, { while: 'distance > 0' }) ?? effect);
  const zone = { radius, affects, when: ['enter'], effects: onOthers };
  for (const [when, word] of [
    ['fight_start', 'first'],
    ['turn_end', 'edge'],
  ])
    kit.addTrait(`${name} ${word}`, { when, effects: [{ zone, until: 'start_of_next_turn' }] });
}

/** The attack of an aura reaches all who are in it. */
function withReach(effect: Effect, radius: number, kit: Kit): Effect {
  const attack = kit.attacks[effect.attack ?? ''];
  if (!attack || attack.range !== undefined || (attack.reach ?? 1) >= radius) return effect;
  return { ...effect, attack: kit.addFollowUp(`${effect.attack} wide`, { ...attack, reach: radius }) };
}

/** Plays an opening that obscures the aura, and returns the rest of the text. Its bearer sees through it. */
function withoutObscuring({ name, radius }: Ring, text: string, kit: Kit): string {
  const [opening, level] = OBSCURES.exec(text) ?? [];
  if (opening === undefined) return text;
  kit.conditions.push('concealed');
  const effects = [{ condition: 'concealed', until: 'leaves_aura' }];
  kit.addAura(`${name} haze`, { radius, affects: 'all', when: 'always', effects });
  kit.addTrait(`${name} sight`, { attack: 2, unless: ['area'], if_target: ['concealed_by_me'] });
  // From beyond the next square, the concealment is total.
  if (level === 'heavily') kit.addTrait(`${name} depth`, { defences: 3, unless: ['area'], while: 'distance > 1' });
  return text.slice(opening.length).replace(SEES_THROUGH, '');
}
