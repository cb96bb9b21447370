import { hasRoll, readAttack } from '../attacks/attack.js';
import { isGuarded } from '../clauses/guards.js';
import { dueTag, isUnlimited, type Kit, type Outcome, played, unplayed } from '../kit.js';
import { isOnItsTurn, type Power, useOf, withText } from '../text/power.js';
import { gapped } from '../text/wording.js';
import { type Effect, type Guard, type Trait, trimmed } from '../written.js';
import { readStanding } from './standing.js';
import { readUnrolled } from './unrolled.js';

const NO_OPPORTUNITIES = /(?:^|(?<=\.) )(?:@|it) cannot make opportunity attacks\.?(?= |$)/;
const AS_IT_STARTS = gapped(
  /^(?:(?:if|when) @ starts ~ turn (?:still )?in this stance(?:,?(?: and ~)? wielding an? \w+)?|at the start of @'s next turn),/,
);
const STARTS_LAST = /^(.+) (at the start of) each of @'s turns(?=\.|$)/;
const IN_STANCE = /(?<=^|\. )while in this stance, | while in this stance(?=\.|$)/g;
const AS_A_STANDARD = /^(@ can make [^.]+) as a standard action\.?$/;
const ON_THE_MOVE = gapped(
  /^@ (?:may|can) make (an? [\w ]+ attack) against (?:each|every) enemy ~ (?:adjacent to|past|passes)(?: (?:during|as) ~)?\.?$/,
);
const HALVES = gapped(
  /^@ (?:can|may) halve ~ attack as an immediate (?:counter|interrupt)(?:\.|, which|, and) ~ (?:leaves|ends) (?:this|the) stance\.?$/,
);
const AS_AN_IMMEDIATE = /(?<=^|, )as an? (?:immediate )?(reaction|counter|interrupt),? /;

/** A stance in which a trait holds, or in which it answers something. One that costs no use is taken up again each turn. */
export function readStance(power: Power, kit: Kit): Outcome {
  // Only those that are taken up anew in each turn can take turns.
  const isPassing = isUnlimited(power.use) && power.action === 'minor';
  if (!isOnItsTurn(power.action) || (isPassing ? kit.hasLastingStance : kit.hasStance)) return unplayed();
  const attacks = Object.keys(kit.attacks);
  const known = Object.keys(kit.traits);
  const others = (): number =>
    kit.immune.length + kit.feats.length + kit.conditions.length + Object.keys({ ...kit.auras, ...kit.powers }).length;
  const before = others();
  const plain = power.sections.map(({ label, text }) => ({ label, text: text.replace(IN_STANCE, '') }));
  const price: Effect[] = plain.some(({ text }) => NO_OPPORTUNITIES.test(text))
    ? [{ condition: 'no_opportunities' }]
    : [];
  const sections = plain.map(({ label, text }) => ({
    label,
    text: text
      .replace(NO_OPPORTUNITIES, '')
      .trim()
      .replace(AS_IT_STARTS, 'when @ starts its turn,')
      .replace(STARTS_LAST, 'when @ starts its turn, $1'),
  }));
  const inner: Power = { ...power, action: undefined, use: {}, rechargesWhenBloodied: false, sections };
  const [, routine] = AS_A_STANDARD.exec(sections[0]?.text ?? '') ?? [];
  const [, sweep] = ON_THE_MOVE.exec(sections[0]?.text ?? '') ?? [];
  let outcome: Outcome | undefined;
  if (routine ?? sweep) {
    const text =
      routine ??
      `@ ${kit.body.fly > 0 ? 'flies' : 'moves'} up to its speed and makes ${sweep} against each enemy it passes`;
    outcome = readUnrolled({ ...withText(inner, text), action: routine ? 'standard' : 'move' }, kit);
  } else if (hasRoll(power)) outcome = readAttack({ ...inner, action: 'triggered' }, kit);
  else if (isUnlimited(power.use) && sections.length === 1 && HALVES.test(sections[0].text)) {
    const text = 'when @ is hit: @ takes half damage';
    outcome = readUnrolled({ ...withText(inner, text), action: 'interrupt' }, kit);
  } else {
    const trait = readStanding(inner, kit) ?? readUnrolled(withInlineAction(inner), kit);
    // What is not understood in a stance is often its price.
    outcome = trait.left.length === 0 ? trait : undefined;
  }
  const traits = Object.entries(kit.traits).filter(([key]) => !known.includes(key));
  // Such a stance is over as its next turn starts, so what it does then follows its end.
  const late = isUnlimited(power.use) ? traits.filter(([, { when }]) => when === 'turn_start') : [];
  const after = late.flatMap(([, { effects = [] }]) => effects);
  // It is in no stance as the fight starts.
  const isPlain =
    late.every(([, trait]) => !isGuarded(trait)) && traits.every(([, { when }]) => when !== 'fight_start');
  const granted = Object.entries(kit.attacks).filter(
    ([key, { action }]) => !attacks.includes(key) && action !== 'follow_up',
  );
  if (!outcome?.isPlayed || traits.length + granted.length === 0 || others() > before || !isPlain) return unplayed();
  const stance = kit.freeKey(power.name, 'stance');
  for (const [, one] of [...traits, ...granted]) one.in_stance = stance;
  for (const [key] of late) delete kit.traits[key];
  const until = isUnlimited(power.use) ? 'start_of_next_turn' : 'encounter';
  const helps = whenItHelps(traits.map(([, trait]) => trait));
  kit.powers[stance] = {
    ...useOf(power),
    effects: [trimmed({ stance, until, with: price, after: deferred(power.name, after, kit), ...helps })],
  };
  if (isPassing) kit.stances.push(stance);
  return played([...outcome.left, ...(power.rechargesWhenBloodied ? ['its recharge'] : [])]);
}

/** "When it is hit, as an immediate reaction it shifts." */
function withInlineAction(power: Power): Power {
  const text = power.sections.length === 1 ? power.sections[0].text : '';
  const action = AS_AN_IMMEDIATE.exec(text)?.[1];
  if (action === undefined) return power;
  return {
    ...withText(power, text.replace(AS_AN_IMMEDIATE, '')),
    action: action === 'reaction' ? action : 'interrupt',
  };
}

/** The end of an effect can set off no attack or change of form, so it leaves a tag, which a trait answers. */
function deferred(name: string, effects: Effect[], kit: Kit): Effect[] {
  if (!effects.some(({ attack, become, all_of }) => attack ?? become ?? all_of)) return effects;
  const tag = dueTag(name);
  kit.addTrait(`${name} due`, { when: 'turn_start', if_self_tagged: [tag], effects: [{ untag: tag }, ...effects] });
  return [{ tag, until: 'encounter' }];
}

/** A stance is not worth taking up where none of its traits could hold. */
function whenItHelps(traits: readonly Trait[]): Guard {
  if (traits.length === 0) return {};
  if (traits.every(({ when }) => when === 'bloodied')) return { unless: ['bloodied'] };
  if (traits.every(({ effects }) => effects?.every(({ unless }) => unless?.includes('enemy_in_reach'))))
    return { unless: ['enemy_in_reach'] };
  return traits.every((trait) => trait.if?.includes('flying')) ? { if: ['flying'] } : {};
}
