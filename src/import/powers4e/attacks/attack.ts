import { isHarmless } from '../../../scenario/unplayed.js';
import { HEDGE } from '../clauses/effects.js';
import { bothGuards, isGuarded } from '../clauses/guards.js';
import { makesZone } from '../clauses/places.js';
import { isArea, isUnlimited, type Kit, needsGrab, type Outcome, played, unplayed } from '../kit.js';
import { immunityTag, KEYWORD_IMMUNITIES } from '../statistics/resistances.js';
import { isOnItsTurn, type Power, type Section, useOf } from '../text/power.js';
import { brief, gapped } from '../text/wording.js';
import { addTriggered } from '../triggers/answers.js';
import { type Trigger, WATCHED } from '../triggers/triggers.js';
import { type Attack, type Effect, trimmed } from '../written.js';
import { asidesIn } from './asides.js';
import { refusesMove, withoutMove } from './moves.js';
import { Strike } from './strike.js';
import { isTerm, Terms, termsOf } from './terms.js';

const ROLL = /(?<![\w+-])([+-]\d+) vs (ac|fort|ref|will)(?:itude|lex)?\b/;
const ONLY_HELD = /^an? (?:creature|target) (?:@ has grabbed|grabbed by @|@ is grabbing) (?=takes )/;

/** The others follow from the type of its damage, or mean nothing in 4e. */
const PRINTED_KEYWORDS = ['arcane', ...KEYWORD_IMMUNITIES];
/** These are laid on an enemy with no roll. */
const MARKS = /^the target is marked\b[^.\d]*\.?$/;

export const HALT = gapped(
  /^(?:the )?target(?: (?:ends|stops) its move(?:ment)?|'s move(?:ment)?(?: action)? (?:ends|stops)| (?:is unable to|cannot) (?:move from|leave) (?:the|its) square)(?:, losing ~ action| without ~)?(?: \((?:al)?though [^()]*\baction\b[^()]*\))?\.?$/,
);

/** One roll, with its terms and what follows from it. */
interface Stage {
  readonly terms: Terms;
  readonly strike: Strike;
  roll?: Attack;
}

export function hasRoll({ sections }: Power): boolean {
  return sections.some(({ text }) => ROLL.test(text));
}

/** A power with a roll of its own, or one that needs none as its target is already held. Undefined if it is neither. */
export function readAttack(printed: Power, kit: Kit): Outcome | undefined {
  const moved =
    hasRoll(printed) && isOnItsTurn(printed.action ?? 'standard') ? withoutMove(printed.sections, kit) : undefined;
  const asides = asidesIn(printed.name, moved?.sections ?? printed.sections, kit);
  const power = { ...printed, sections: asides.sections };
  const second = power.sections.findIndex(({ label }) => label.startsWith('secondary'));
  const first = stageOf(
    power.sections.filter((section, index) => (second < 0 || index < second) && !isTerm(section)),
    termsOf(power),
    kit,
  );
  const { terms, strike } = first;
  if (first.roll === undefined) return hasRoll(power) ? unplayed('its first part has no attack roll') : undefined;
  if (terms.unknown.length > 0) return unplayed(brief(terms.unknown[0]));
  if (needsGrab(terms.guard) && !kit.canGrab) return unplayed('it needs a grab, which is not played');
  if (!terms.trigger && !isOnItsTurn(power.action ?? 'standard') && !(power.action === 'free' && power.use.use))
    return unplayed('it has no trigger');
  if (!terms.hasRange && power.icon?.endsWith('ranged')) terms.assumeRange();
  else if (!terms.hasRange && power.icon === 'close') terms.assumeBlast();
  else if (!terms.hasRange && power.icon !== undefined && !power.icon.endsWith('melee')) terms.lacksRange();
  for (const words of terms.assumed) kit.assumed.add(words);

  const left = [...terms.left, ...strike.left, ...(moved?.moving.left ?? [])];
  const { move, ...needs } = moved?.moving.keys ?? {};
  const guard = bothGuards(terms.guard, needs);
  const canMove = guard && !refusesMove({ move }, terms.shape) && terms.targets === 1;
  if (canMove) terms.guard = guard;
  else if (move) left.push('its move');
  const followUp = second < 0 ? undefined : followUpOf(power.sections.slice(second), first, kit, left);
  const key = followUp && kit.freeKey(`${power.name} secondary`);
  // Orcus often gives a secondary attack with no word of it in the hit, which is then what sets it off.
  const isCalled = strike.link(key);
  if (key && !isCalled) strike.hit.push({ attack: key });
  if (isCalled && second < 0) left.push('a secondary attack, which is not given');
  const written = strike.written();
  if (written === undefined) return unplayed(...strike.left);
  const all = [...(written.hit ?? []), ...(written.on_miss ?? []), ...(written.effects ?? [])];
  // An area has its effects once for each creature in it.
  if (isArea(terms.shape) && all.some(({ on, from }) => on?.startsWith('enem') && !from))
    return unplayed('it harms others beside its area');
  for (const { zone } of all) if (zone && terms.shape.burst) zone.radius = terms.shape.burst;
  if (terms.shape.wall && all.some(({ zone }) => zone)) return unplayed('a wall that lasts');
  if (terms.trigger && terms.targets > 1) left.push('all targets but one');
  if (strike.isReliable && (terms.trigger || isArea(terms.shape) || terms.targets > 1))
    left.push('keeping its use on a miss');

  const group = groupOf(power);
  const attack: Attack = {
    ...first.roll,
    ...sparingTheImmune(written, power),
    ...terms.shape,
    ...group,
    ...trimmed({ keywords: PRINTED_KEYWORDS.filter((word) => power.keywords.includes(word)) }),
    ...(canMove && move && { move }),
  };
  left.push(...asides.applyTo(attack));
  const outcome = terms.trigger
    ? addReaction(power, attack, terms, terms.trigger, kit)
    : addAction(power, attack, terms, strike.isReliable, kit);
  if (key && followUp && outcome.isPlayed) kit.attacks[key] = { ...sparingTheImmune(followUp, power), ...group };
  return outcome.isPlayed ? played([...left, ...outcome.left]) : outcome;
}

/** Whoever is immune to a keyword such as Fear takes the power's damage, and nothing else of it. */
function sparingTheImmune(attack: Attack, { keywords }: Power): Attack {
  const unless_tagged = KEYWORD_IMMUNITIES.filter((word) => keywords.includes(word)).map(immunityTag);
  const spare = (effects: readonly Effect[] = []): Effect[] =>
    effects.map((one) =>
      (one.damage ?? one.ongoing ?? one.on ?? one.attack ?? one.shift ?? one.zone ?? one.recharge) === undefined
        ? (bothGuards(one, { unless_tagged }) ?? one)
        : one,
    );
  if (unless_tagged.length === 0) return attack;
  return trimmed({ ...attack, hit: spare(attack.hit), on_miss: spare(attack.on_miss), effects: spare(attack.effects) });
}

/** Water hinders only weapons, and of those not spears or crossbows. */
function groupOf({ name, keywords }: Power): Attack {
  if (!/\bweapon\b/.test(keywords)) return { group: 'natural' };
  if (/spear|javelin|trident|lance|pike/i.test(name)) return { group: 'spear' };
  return /crossbow/i.test(name) ? { group: 'crossbow' } : {};
}

function stageOf(sections: readonly Section[], terms: Terms, kit: Kit): Stage {
  const stage: Stage = { terms, strike: new Strike(kit) };
  const isRolled = sections.some(({ text }) => ROLL.test(text));
  for (const section of sections) {
    const { label, text } = section;
    const opens = /^(?:(?:secondary )?attack)?$/.test(label) || (label === 'effect' && !isRolled);
    if (label.endsWith('target')) terms.takeAll(text);
    else if (opens && stage.roll === undefined && ROLL.test(text))
      takeRoll(
        stage,
        text,
        sections.some((one) => one.label === 'hit'),
      );
    else if (opens && stage.roll === undefined && !isRolled) takeAutomatic(stage, section);
    else if (stage.roll === undefined && (label === '' || (label === 'effect' && HEDGE.test(text))))
      terms.takeAll(text);
    else takeOutcome(stage, section);
  }
  return stage;
}

function takeRoll(stage: Stage, text: string, hasHitLine: boolean): void {
  const [before, bonus, defence] = text.split(ROLL, 3);
  const after = text.slice(before.length).replace(ROLL, '');
  const [lead, rider = ''] = /^(?: ?(\([^()]*\)))? ?[;,:.]? ?/.exec(after) ?? [''];
  const hit = after.slice(lead.length);
  stage.roll = trimmed({ bonus: Number(bonus), vs: defence === 'ac' ? undefined : defence });
  stage.terms.takeAll(before);
  // "+7 vs AC (+9 against a prone target)" is a bonus that is left out, and no requirement.
  if (/^\((?:[+-]\d|automatically hits)/.test(rider)) stage.strike.left.push(brief(rider.slice(1, -1)));
  else stage.terms.takeAll(rider);
  if (!/[;,:.]/.test(lead.slice(-2)) && hit !== '' && !/^\d/.test(hit)) stage.terms.unknown.push(hit);
  // A requirement may also close the text.
  const requirement = /(?:^|[;.] )((?:(?:@|the target) )?must [^.;]*|[^.;]* only (?:be used|usable)[^.;]*)\.?$/.exec(
    hit,
  );
  if (requirement) stage.terms.takeAll(requirement[1]);
  if (hit !== '') takeOutcome(stage, { label: hasHitLine ? 'special' : 'hit', text: hit.slice(0, requirement?.index) });
}

/** Only an answer to a move can end one. */
function takeOutcome({ terms, strike }: Stage, section: Section): void {
  if (section.label === 'hit' && terms.trigger?.when === 'enemy_leaves' && HALT.test(section.text))
    strike.hit.push({ halt: true });
  else if (terms.trigger?.when !== 'dropped' || !/^@ is destroyed\.?$/.test(section.text)) strike.take(section);
}

/** With no roll, an attack is only known to be automatic if it asks something of its target, or is an Effect line. */
function takeAutomatic(stage: Stage, { label, text }: Section): void {
  const { terms } = stage;
  const rest = terms.takeLeading(text.replace(ONLY_HELD, 'must be grabbing the target; the target '));
  const isZone = makesZone(rest) && !/^\d/.test(rest);
  const bursts = terms.trigger?.when === 'dropped' && isArea(terms.shape) && /^\d/.test(rest);
  if (bursts) terms.assumed.push('gives no attack roll, so it hits all in its area');
  const isMeant =
    terms.guard.if_target !== undefined ||
    bursts ||
    MARKS.test(rest) ||
    ((label === 'effect' || isZone) && terms.hasRange);
  if (!isMeant || terms.friends || /\bmakes?\b.*\battacks?\b|^(?:one|each|all) [\w -]+ in the burst /.test(rest))
    return;
  stage.roll = { automatic: true };
  stage.strike.take({
    label: isZone ? 'effect' : 'hit',
    text: bursts ? rest.replace(/,? and @ is destroyed\.?$/, '') : rest,
  });
}

function followUpOf(sections: readonly Section[], first: Stage, kit: Kit, left: string[]): Attack | undefined {
  const { roll, terms, strike } = stageOf(sections, new Terms('standard'), kit);
  const written = strike.link(undefined) ? undefined : strike.written();
  const isMentioned = first.strike.left.some((words) => /\bsecondary\b|…/.test(words) || HEDGE.test(words));
  // The engine aims a follow-up at the first target.
  const isPlain = terms.unknown.length === 0 && !isArea(terms.shape) && terms.targets === 1;
  if (roll?.bonus === undefined || !written || isMentioned || !isPlain) {
    if (!written && strike.left.length > 0 && strike.left.every(isHarmless)) {
      left.push(...strike.left);
      return undefined;
    }
    left.push(`its secondary attack${strike.left.length > 0 ? ` (${strike.left[0]})` : ''}`);
    return undefined;
  }
  left.push(...terms.left, ...strike.left, ...(strike.isReliable ? ['keeping its use on a miss'] : []));
  // The damage that will not heal is that of the first blow.
  for (const effect of written.hit ?? [])
    if (effect.unhealable) effect.unhealable = first.strike.damage?.dice ?? effect.unhealable;
  const { reach, range, burst = 0, blast = 0 } = first.terms.shape;
  const shape = burst + blast > 0 ? { range: Number(range ?? 0) + burst + blast } : { reach, range };
  return trimmed({ ...roll, ...written, ...shape, ...terms.guard, action: 'follow_up' });
}

function addReaction(power: Power, attack: Attack, terms: Terms, trigger: Trigger, kit: Kit): Outcome {
  // Before it has stood up, it still grants combat advantage.
  const isOnTheProne =
    trigger.when === 'enemy_stands' && power.action === 'interrupt' && !attack.range && !isArea(attack);
  const key = kit.addAttack(power.name, { ...attack, ...(isOnTheProne && { advantage: true }), action: 'follow_up' });
  const { range, reach = 1, burst = 0, blast = 0 } = attack;
  const farthest = Math.max(reach, Math.max(0, ...[range ?? []].flat()) + burst + blast);
  const guard = WATCHED.includes(trigger.when) ? { within: farthest, ...trigger.guard } : trigger.guard;
  return addTriggered(power, { ...trigger, guard }, terms.guard, [{ attack: key }], kit);
}

/** An attack whose second target, or whose only one, is found near its mark. */
function withScatter(name: string, attack: Attack, { isPair, randomWithin }: Terms, kit: Kit): Attack {
  if (!isPair && randomWithin === 0) return attack;
  const farther = [attack.range ?? 0].flat().map((band) => band + Math.max(1, randomWithin));
  const each = kit.addFollowUp(`${name} each`, { ...attack, range: farther });
  const effects: Effect[] = [
    { attack: each, on: isPair ? 'enemy' : 'anyone', from: 'target', range: Math.max(1, randomWithin) },
  ];
  return isPair
    ? { ...attack, effects: [...(attack.effects ?? []), ...effects] }
    : { automatic: true, range: attack.range, effects };
}

function addAction(power: Power, aimed: Attack, terms: Terms, isReliable: boolean, kit: Kit): Outcome {
  const plain = withScatter(power.name, aimed, terms, kit);
  if (terms.targets > 1 && !plain.charge) {
    const each = kit.freeKey(`${power.name} each`);
    kit.attacks[each] = { ...plain, ...terms.guard, action: 'follow_up' };
    const routine = { routine: Array<string>(terms.targets).fill(each), spread: true as const, action: 'standard' };
    kit.rechargeWhenBloodied(power, kit.addAttack(power.name, { ...routine, ...useOf(power), ...terms.guard }));
    return played(isGuarded(terms.guard) ? ['its limit on targets after the first'] : []);
  }
  const attack = trimmed({ ...plain, ...useOf(power), ...(bothGuards(plain, terms.guard) ?? terms.guard) });
  if (kit.refusesCharge(attack)) return unplayed('a charge with no plain melee attack beside it');
  const isLimited = !isUnlimited(attack);
  const isBasic =
    power.icon === 'basic melee' &&
    !attack.move &&
    !attack.charge &&
    !isLimited &&
    !isGuarded(attack) &&
    attack.bonus !== undefined;
  const isFirstBasic =
    isBasic && attack.range === undefined && !isArea(attack) && !Object.values(kit.attacks).some(({ basic }) => basic);
  const key = kit.addAttack(power.name, isFirstBasic ? { ...attack, basic: true } : attack);
  kit.rechargeWhenBloodied(power, key);
  if (isReliable && isLimited && !isArea(attack)) kit.attacks[key].on_miss = [{ recharge: key }];
  return played();
}
