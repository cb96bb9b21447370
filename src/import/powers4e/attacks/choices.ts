import { HEDGE } from '../clauses/effects.js';
import { CONDITIONS } from '../clauses/guards.js';
import { choicesOf } from '../clauses/rare-clauses.js';
import { isUnlimited, type Kit, type Outcome, played, unplayed } from '../kit.js';
import { isOnItsTurn, type Power } from '../text/power.js';
import { brief, DICE, gapped, NAME } from '../text/wording.js';
import { triggerOf } from '../triggers/triggers.js';
import type { Guard } from '../written.js';
import { hasRoll, readAttack } from './attack.js';

// Powers that hold their attacks inside something else: a choice, or a lead-in with no roll.

const LEAD_IN = /^(.+?)(?:,| and) (?:@ )?makes? a secondary attack( with combat advantage)?\.?$/;
const OWN_MOVE = /^@ (?:moves|burrows|shifts|flies|swims|jumps|teleports) [^.;]*$/;
const DONE = `(?:${CONDITIONS}|knocked prone|(?:pushed|pulled|slid) \\d+(?: squares?)?)`;
const ALTERNATIVES: readonly (readonly [RegExp, string, string])[] = [
  [
    new RegExp(
      `(?<=(?:[,;.]|and) the target is |^the target is )(?:either )?(${DONE}) or (${DONE})(?=\\.|$| \\(save ends\\))`,
    ),
    '$1',
    '$2',
  ],
  [new RegExp(`(${DICE} damage) or (${DICE} damage, and the target is ${DONE})(?=\\.?$)`), '$1', '$2'],
  [
    gapped(/(\d[^.;]*)\. @ (?:can|may) ~ knock ~ prone (?:instead of|in place of|rather than) ~ damage/),
    '$1',
    'the target is knocked prone',
  ],
];
const OPTION = /\. \d\. (\w[\w ]{0,30}): /;
const CHOOSES = gapped(
  /^(.+); @ chooses one(?: effect| of the following)?(\. (?:@|it) cannot (?:choose|repeat) ~ since ~ last turn)?$/,
);
const TWICE = new RegExp(`^(?:@ )?uses? ${NAME} twice(?: \\([^()]*chooses the effect each time\\))?\\.?$`);

/** An attack at will that does one thing or another is two attacks, for tactics to choose between. */
export function readAlternatives(power: Power, kit: Kit): Outcome | undefined {
  const at = power.sections.findIndex(({ text }) => ALTERNATIVES.some(([pattern]) => pattern.test(text)));
  const form = at < 0 ? undefined : ALTERNATIVES.find(([pattern]) => pattern.test(power.sections[at].text));
  if (!form || !hasRoll(power) || !isUnlimited(power.use) || !isOnItsTurn(power.action)) return undefined;
  const [pattern, ...choices] = form;
  const outcome = kit.attempt(() => {
    const [first, second] = choices.map((choice, index) => {
      const sections = power.sections.map((one, place) =>
        place === at ? { ...one, text: withoutIdleWall(one.text.replace(pattern, choice)) } : one,
      );
      return attackOrNothing({ ...power, sections, ...(index > 0 && { name: `${power.name} other` }) }, kit);
    });
    return first.isPlayed && second.isPlayed ? played([...first.left, ...second.left]) : unplayed();
  });
  return outcome.isPlayed ? outcome : undefined;
}

/** What a push into a wall does is no part of the choice that has no push. */
function withoutIdleWall(text: string): string {
  return /\bis pushed\b/.test(text)
    ? text
    : text.replace(/ if the target hits an (?:obstacle|obstruction)[^.]*\.?/, '');
}

/** Numbered choices, each an attack of its own. If one cannot be played, none is. */
export function readChoices(power: Power, kit: Kit): Outcome | undefined {
  const [head, ...options] = power.sections.length === 1 ? power.sections[0].text.split(OPTION) : [];
  const [, terms, rests] = CHOOSES.exec(head ?? '') ?? [];
  if (terms === undefined || options.length === 0 || !isUnlimited(power.use) || !isOnItsTurn(power.action))
    return undefined;
  const left: string[] = [];
  for (let index = 0; index < options.length; index += 2) {
    const [name, text] = options.slice(index);
    const sections = [{ label: '', text: `${terms}; ${text}` }];
    const outcome = attackOrNothing(
      { ...power, name: `${power.name} ${name}`, use: rests ? { cooldown: 2 } : {}, sections },
      kit,
    );
    if (!outcome.isPlayed) return unplayed(`its choice of ${name}`);
    left.push(...outcome.left.map((words) => `${name}: ${words}`));
  }
  return played(left);
}

/** Two uses of a power with numbered choices. The second is a standard action of its own. */
export function readTwoChoices(
  { name, use, terms, sections, rechargesWhenBloodied }: Power,
  kit: Kit,
): Outcome | undefined {
  const chosen = sections.length === 1 && terms.length === 0 ? TWICE.exec(sections[0].text)?.[1] : undefined;
  const choices = chosen === undefined ? [] : choicesOf(chosen, kit);
  const { burst, blast } = kit.attacks[choices[0]] ?? {};
  const range = burst ?? blast;
  if (choices.length < 2 || range === undefined || use.use !== 'encounter') return undefined;
  const halves: Guard[] = rechargesWhenBloodied ? [{ unless: ['bloodied'] }, { if: ['bloodied'] }] : [{}];
  for (const half of halves)
    kit.addPower(name, {
      ...use,
      action: 'free',
      effects: [{ all_of: [{ extra_action: 'standard', on: 'self' }], on: 'enemy', range, ...half }],
    });
  return played();
}

/** Orcus calls the only roll of a power secondary, where a trigger or a move leads to it. */
export function readLedAttack(power: Power, kit: Kit): Outcome | undefined {
  const [first, second, ...rest] = power.sections;
  if (first?.label !== '' || second?.label !== 'secondary attack') return undefined;
  const [, lead = '', advantage] = LEAD_IN.exec(first.text) ?? [];
  const isTrigger = !isOnItsTurn(power.action) && triggerOf(lead) !== undefined;
  if (!isTrigger && (!OWN_MOVE.test(lead) || HEDGE.test(lead))) return undefined;
  // Nothing can strike at one who comes from under the ground.
  const burrows =
    /^@ (?:burrows|moves below the surface) up to its (?:burrow )?speed\b/.test(lead) && kit.body.burrow > 0;
  const text = burrows
    ? `@ shifts ${kit.body.burrow} squares and makes the following attack: ${second.text}`
    : second.text;
  const sections = [...(isTrigger ? [{ label: 'trigger', text: lead }] : []), { label: '', text }, ...rest];
  const outcome = attackOrNothing({ ...power, sections }, kit);
  if (!outcome.isPlayed) return outcome;
  if (advantage)
    kit.attacks[kit.attackNamed(power.name.toLowerCase()) ?? Object.keys(kit.attacks).at(-1) ?? ''].advantage = true;
  return played([...(isTrigger || burrows ? [] : [brief(lead)]), ...outcome.left]);
}

function attackOrNothing(power: Power, kit: Kit): Outcome {
  return readAttack(power, kit) ?? unplayed();
}
