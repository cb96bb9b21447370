import { parseDice } from '../../../engine/dice/expression.js';
import { guardOf } from '../clauses/guards.js';
import { brief, DICE, TYPES, typesIn } from '../text/wording.js';
import type { Guard } from '../written.js';

/** The damage that opens the text of a hit. */
export interface Damage {
  readonly dice?: string;
  readonly type: string[];
  /** What a critical hit adds to the most that the dice can roll. */
  critical?: string;
  /** What it deals in place of its dice where a guard holds. */
  other?: { readonly dice: string; readonly guard: Guard };
  readonly left: string[];
  /** The text that follows. */
  rest: string;
}

const AMOUNT = `(${DICE})(?: (?:(${TYPES}|\\[\\w+\\]) )?damage|(?=[,.]|$))`;
const CHOSEN =
  " of (?:an?|the) (?:chosen|random|specified|selected|same) type(?: \\([^()]*\\))?| of a type [\\w@' ]+?(?=[,.;]|$)";
const OPENING = new RegExp(`^(?:(?:the target )?takes )?${AMOUNT}(${CHOSEN})?(?=$|[,.;]| \\(| (?:and|or|plus) )`);
const CRITICAL = new RegExp(
  `^(?:crit(?:ical)?:? (${DICE})(?: damage)?|(?:or )?(${DICE})(?: damage)? (?:on a critical hit|if @ scores a critical hit))$`,
);
const OTHER = new RegExp(`^(or |\\+|plus )?(?:extra )?(${DICE})(?: (?:extra )?(?:(${TYPES}) )?damage)? (.+)$`);
const DEPENDS = /^(?:, (?:but )?(?:only )?(?:if|unless) [^,.]*(?:\.|$)| \((?:only|if|unless) )/;
const ASIDE = /^(?: \(([^()]*)\)|,? (or [^.;]*?)(?=$|[.;]|, and ))/;

export function readDamage(text: string): Damage {
  const opening = OPENING.exec(text);
  if (!opening || DEPENDS.test(text.slice(opening[0].length))) return { type: [], left: [], rest: text };
  const damage: Damage = { dice: opening[1], type: typesIn(opening[2]), left: [], rest: text.slice(opening[0].length) };
  if (opening[2]?.startsWith('[')) damage.left.push(`the type of its damage, ${opening[2]}`);
  if (opening[3]) damage.left.push('the type of its damage, which is not given');
  for (let aside = ASIDE.exec(damage.rest); aside; aside = ASIDE.exec(damage.rest)) {
    const words = aside[1] ?? aside[2];
    const isRead = takeCritical(damage, opening[1], words) || takeOther(damage, opening[1], words);
    // After an "or" that is not understood, the rest of the sentence may belong to the other choice.
    const whole = isRead || aside[1] !== undefined ? aside[0] : damage.rest.split(/\.(?: |$)/)[0];
    if (!isRead) damage.left.push(brief(aside[1] ?? whole));
    damage.rest = damage.rest.slice(whole.length);
  }
  damage.rest = damage.rest.replace(/^[.;,] ?(?:and )?|^ (?:and|plus) /, '');
  return damage;
}

/** A block prints the whole of a critical hit's damage. */
function takeCritical(damage: Damage, dice: string, words: string): boolean {
  const match = CRITICAL.exec(words);
  if (!match) return false;
  const { terms, flat } = parseDice(match[1] ?? match[2]);
  const extra = flat - parseDice(dice).max;
  if (extra < 0 || terms.some(({ sign }) => sign < 0)) return false;
  const parts = [...terms.map(({ count, sides }) => `${count}d${sides}`), ...(extra > 0 ? [extra] : [])];
  if (parts.length > 0) damage.critical = parts.join('+');
  return true;
}

function takeOther(damage: Damage, dice: string, words: string): boolean {
  const match = OTHER.exec(words);
  const guard = match && /^(?:if|while|when|against|vs|to|with|on) /.test(match[4]) ? guardOf(match[4]) : undefined;
  if (!match || !guard || damage.other) return false;
  if (match[3] !== undefined && typesIn(match[3]).join() !== damage.type.join()) return false;
  const adds = match[1] === '+' || match[1] === 'plus ' || /\bextra\b/.test(words);
  damage.other = { dice: adds ? `${dice}+${match[2]}` : match[2], guard };
  return true;
}
