import { Chain } from '../../../engine/program/power.js';
import { RULE_LIMITS } from '../../../scenario/schema/rule-limits.js';
import { readUnrolled } from '../abilities/unrolled.js';
import { addToEffects, addToHit, isArea, type Kit, type Outcome, plainKey, unplayed } from '../kit.js';
import { isOnItsTurn, type Power, type Section } from '../text/power.js';
import { countOf, NAME, reworded } from '../text/wording.js';
import type { Attack, Effect } from '../written.js';
import { readAttack } from './attack.js';

// Attacks that hang on an earlier hit. The words that say so are taken out, and the rest is read as any power is.

const IT = '(?:@|it|they)';
const AGAIN = `(?:,? and |\\. (?:if (?:it|the attack|this attack) hits|on a hit), )${IT} (?:can |may )?(?:makes? another(?: ${NAME} attack)?|repeats? (?:the|this) attack)`;
const UNTIL = `(?:\\. (?:${IT} can repeat this|this continues))? until ${IT} miss(?:es)?,? or (?:${IT} )?ha(?:s|ve) (?:hit|made) (?:a total of )?`;
const REPEATS = new RegExp(`${AGAIN}(?:${UNTIL}|,? up to a (?:total|maximum) of )(\\w+) (?:times|[\\w ]*attacks)\\.?$`);

const AFTER_A_HIT = new RegExp(
  `^(?:when |if )?@ (?:hits?|has hit|must have hit) (?:an enemy |a creature )?with (?:its|an?) ${NAME}(?: using ${NAME})?(?: (?:during )?this turn)?(?:[:;,] |\\.?$)`,
);
const WHOM =
  / against (?:another enemy within (\d+) squares of the (?:original |first )?target|the same (?:target|enemy))(?=\.|$)/;

/** The attack that the power comes to. */
function readOne(power: Power, kit: Kit): { outcome: Outcome; key?: string } {
  const known = Object.keys(kit.attacks);
  const outcome = readAttack(power, kit) ?? readUnrolled(power, kit);
  const added = Object.keys(kit.attacks).filter((key) => !known.includes(key));
  return { outcome, key: outcome.isPlayed ? added.find((key) => kit.attacks[key].action !== 'follow_up') : undefined };
}

const reworked = (power: Power, change: (text: string) => string): Section[] =>
  power.sections.map(({ label, text }) => ({ label, text: change(text) })).filter(({ text }) => text !== '');

/** Each hit sets off the next attack, on whoever it does most to. */
export function readRepeated(power: Power, kit: Kit): Outcome | undefined {
  const last = power.sections.at(-1)?.text ?? '';
  const [, name, count = ''] = REPEATS.exec(last) ?? [];
  const times = countOf(count) ?? 0;
  const isSame = !name || name === reworded(power.name.toLowerCase()) || last.replace(REPEATS, '').includes(name);
  if (times < 2 || times > Math.min(RULE_LIMITS.routineStrikes, Chain.Depth) || !isSame) return undefined;
  const { outcome, key } = readOne({ ...power, sections: reworked(power, (text) => text.replace(REPEATS, '')) }, kit);
  if (key === undefined || isArea(kit.attacks[key]) || kit.attacks[key].routine) return unplayed();
  const plain = { ...kit.attacks[key] };
  for (let nth = 2, before = key; nth <= times; nth++) {
    const attack = kit.addFollowUp(`${key} ${nth}`, plain);
    addToHit(kit.attacks[before], { attack, on: 'self' });
    before = attack;
  }
  return outcome;
}

/** An attack for an action of its own, once another has hit in the same turn. */
export function readSequel(power: Power, kit: Kit): Outcome | undefined {
  const texts = [...power.terms, ...power.sections.map(({ text }) => text)];
  const [, hit, using] = texts.map((text) => AFTER_A_HIT.exec(text)).find(Boolean) ?? [];
  const first: Attack | undefined = kit.attacks[kit.attackNamed(using ?? hit ?? '') ?? ''];
  if (!first || first.routine || !isOnItsTurn(power.action)) return undefined;
  const [whom, range] = texts.map((text) => WHOM.exec(text)).find(Boolean) ?? [];
  const sections = reworked(power, (text) =>
    text.replace(AFTER_A_HIT, '').replace(WHOM, '').replace('@ makes another ', '@ makes a '),
  );
  const { outcome, key } = readOne(
    { ...power, terms: power.terms.filter((one) => !AFTER_A_HIT.test(one)), sections },
    kit,
  );
  const sequel = kit.attacks[key ?? ''];
  if (!sequel || sequel.if_self_tagged || (whom && sequel.if_tagged)) return unplayed(...outcome.left);
  const tag = `${plainKey(power.name)}_open`;
  const until = 'start_of_next_turn';
  const near: Effect = range ? { on: 'enemies', from: 'target', range: Number(range) } : {};
  // A copy of the first attack opens the way to nothing.
  sequel.hit = sequel.hit?.filter((one) => !/_open(?:_on)?$/.test(one.tag ?? ''));
  if (!sequel.hit?.length) delete sequel.hit;
  Object.assign(sequel, { if_self_tagged: [tag] }, whom && { if_tagged: [`${tag}_on`] });
  addToEffects(sequel, { untag: tag, on: 'self' });
  addToHit(first, { tag, on: 'self', until }, ...(whom ? [{ tag: `${tag}_on`, ...near, until }] : []));
  return outcome;
}
