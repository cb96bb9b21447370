import { hasRoll, readAttack } from './attack.js';
import { HEDGE } from './effects.js';
import { isUnlimited, type Kit, type Outcome, played, unplayed } from './kit.js';
import { isOnItsTurn, type Power, useOf } from './power.js';
import { triggerOf } from './triggers.js';
import { brief } from './wording.js';

// Powers that hold their attacks inside something else: a stance, a list of choices, or a lead-in with no roll.

const LEAD_IN = /^(.+?)(?:,| and) (?:@ )?makes? a secondary attack( with combat advantage)?\.?$/;
const OWN_MOVE = /^@ (?:moves|burrows|shifts|flies|swims|jumps|teleports) [^.;]*$/;
const OPTION = /\. \d\. (\w[\w ]{0,30}): /;
const CHOOSES =
  /^(.+); @ chooses one(?: effect| of the following)?(\. (?:@|it) cannot choose one that it has used since the start of its last turn)?$/;

/** A stance in which it answers something with an attack. One that costs no use is taken up again each turn. */
export function readStance(power: Power, kit: Kit): Outcome {
  if (!hasRoll(power) || !isOnItsTurn(power.action)) return unplayed();
  const known = Object.keys(kit.traits);
  const outcome = attackOrNothing({ ...power, action: 'triggered', use: {}, rechargesWhenBloodied: false }, kit);
  if (!outcome.isPlayed) return unplayed();
  const stance = kit.freeKey(power.name, 'stance');
  for (const [key, trait] of Object.entries(kit.traits)) if (!known.includes(key)) trait.in_stance = stance;
  const until = isUnlimited(power.use) ? 'start_of_next_turn' : 'encounter';
  kit.powers[stance] = { ...useOf(power), effects: [{ stance, until }] };
  return played([...outcome.left, ...(power.rechargesWhenBloodied ? ['its recharge'] : [])]);
}

/** Numbered choices, each an attack of its own. If one cannot be played, none is. */
export function readChoices(power: Power, kit: Kit): Outcome | undefined {
  const [head, ...options] = power.sections.length === 1 ? power.sections[0].text.split(OPTION) : [];
  const [, terms, rests] = CHOOSES.exec(head ?? '') ?? [];
  if (terms === undefined || options.length === 0 || !isUnlimited(power.use) || !isOnItsTurn(power.action))
    return undefined;
  const known = Object.keys(kit.attacks);
  const left: string[] = [];
  for (let index = 0; index < options.length; index += 2) {
    const [name, text] = options.slice(index);
    const sections = [{ label: '', text: `${terms}; ${text}` }];
    const outcome = attackOrNothing(
      { ...power, name: `${power.name} ${name}`, use: rests ? { cooldown: 2 } : {}, sections },
      kit,
    );
    if (!outcome.isPlayed) {
      for (const key of Object.keys(kit.attacks)) if (!known.includes(key)) kit.removeAttack(key);
      return unplayed(`its choice of ${name}`);
    }
    left.push(...outcome.left.map((words) => `${name}: ${words}`));
  }
  return played(left);
}

/** Orcus calls the only roll of a power secondary, where a trigger or a move leads to it. */
export function readLedAttack(power: Power, kit: Kit): Outcome | undefined {
  const [first, second, ...rest] = power.sections;
  if (first?.label !== '' || second?.label !== 'secondary attack') return undefined;
  const [, lead = '', advantage] = LEAD_IN.exec(first.text) ?? [];
  const isTrigger = !isOnItsTurn(power.action) && triggerOf(lead) !== undefined;
  if (!isTrigger && (!OWN_MOVE.test(lead) || HEDGE.test(lead))) return undefined;
  const sections = [...(isTrigger ? [{ label: 'trigger', text: lead }] : []), { ...second, label: '' }, ...rest];
  const outcome = attackOrNothing({ ...power, sections }, kit);
  const left = [...(isTrigger ? [] : [brief(lead)]), ...(advantage ? ['its combat advantage'] : [])];
  return outcome.isPlayed ? played([...left, ...outcome.left]) : outcome;
}

function attackOrNothing(power: Power, kit: Kit): Outcome {
  return readAttack(power, kit) ?? unplayed();
}
