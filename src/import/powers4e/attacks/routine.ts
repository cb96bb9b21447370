import { RULE_LIMITS } from '../../../scenario/schema/rule-limits.js';
import { readEffects, readFollowing, sentencesIn } from '../clauses/effects.js';
import { bothGuards, isGuarded } from '../clauses/guards.js';
import { isArea, isUnlimited, type Kit, NO_USE, type Outcome, played, unplayed } from '../kit.js';
import { type Power, useOf } from '../text/power.js';
import { brief, countOf, gapped } from '../text/wording.js';
import { type Attack, type Effect, trimmed } from '../written.js';
import { DURING, MOVE, movingOf, refusesMove, TRAMPLES, UNPROVOKED, UNPROVOKING } from './moves.js';
import type { Terms } from './terms.js';

const ATTACKS = new RegExp(
  `^(?:@ |it )?(?:(?:${MOVE}|(charges)),? and (?:then )?)?(?:can )?(?:makes?|uses?) (.+?)(?: in (?:either|any) order| against (?:a single|the same|one|the) (?:target|creature|enemy))?(${DURING})?(${UNPROVOKING})?$`,
);
const AND_ITSELF = /,? and (?:then )?(?=(?:regains|heals|gains|spends|shifts|can shift) )/;
const TRAMPLE = new RegExp(`^${TRAMPLES}(an? [\\w ]+? attack)(?: against that (?:creature|enemy))?`);
const THEN_ITSELF = /^@ then (?:takes|gains|regains|heals|shifts|can shift) /;
const AT_ONE_POINT = /\. at (?:one|any) point during (?:the|that|this) move(?:ment)?, (?:they|it|@) can make ([^.]*)/;
const SAFE = new RegExp(`^${UNPROVOKED}$`);
/** The engine's routines do so already. */
const ANY_TARGETS = gapped(
  /\. (?:it|@) (?:can|may) ~ (?:one|a single) target or ~ (?:multiple|several|different) targets(?:,? and (?=does))?/,
);
const ON_A_HIT = /^(?:on a hit|if (?:the attack|it) hits), (.*)$/;
const ALL_HIT =
  /^(?:if (?:both|all)(?: three| four)?(?: \w+)? (?:attacks|claws) (?:hit|strike)(?: (?:the same|a single) (?:target|creature))?|if @ hits (?:the same|a single) (?:target|creature) with both(?: \w+)? (?:attacks|claws)), (.*)$|^a target hit by both attacks (.*)$/;
const SHIFTED =
  /(?<=^[^.]* (?:attacks?|twice)),? (?:each )?(?:with|at|taking) an? ([+-]\d+) (?:bonus|penalty)(?: (?:to|on) (?:each|the|both) attack(?: roll)?s?| each)?(?=\.|$)|(?<=^@ )gains a (\+\d+) bonus to attack and (?=makes)/;
const ALL_AROUND =
  /(?<=^[^.]* attack) against (?:each|all|every) (?:adjacent enem(?:y|ies)|enem(?:y|ies) (?:adjacent to (?:it|@)|(?:in|within) (?:its )?reach))(?=\.|$)/;
const EACH_PASSED = /(?<=^[^.]* attack) against each enemy it passes(?=\.|$)/;
const STEPS_BETWEEN = / @ (?:may|can) shift (\d+)(?: squares?)? (?:after|between) each attack\.?/;
const EACH_ANOTHER =
  /(?<= attacks)(?:,? each against a different (?:target|creature|enemy)| against (?:\w+ )?different (?:targets|creatures|enemies)|\. (?:they|the attacks) cannot target the same creature)(?=\.|$)/;
/** Short of those words, the engine spends a routine's strikes on one target until it falls. */
const SPREAD = /\b(?:different|separate|same) (?:target|creature|enem)|\beach (?:enemy|creature|target)/;

/** A power that makes the creature's other attacks. Undefined if it is not one. */
export function readRoutine(power: Power, terms: Terms, printed: string, kit: Kit): Outcome | undefined {
  const trample = TRAMPLE.exec(printed);
  const words = printed
    .replace(TRAMPLE, '@ $1 $2 and makes $4')
    .replace(ANY_TARGETS, (all) => (all.endsWith(' ') ? '. @ ' : ''));
  const around = ALL_AROUND.exec(words);
  const shifted = SHIFTED.exec(words);
  const shift = Number(shifted?.[1] ?? shifted?.[2] ?? 0);
  const step = Number(STEPS_BETWEEN.exec(words)?.[1] ?? 0);
  const text = words.replace(ALL_AROUND, '').replace(SHIFTED, '').replace(EACH_PASSED, '').replace(STEPS_BETWEEN, '');
  const spread = EACH_ANOTHER.test(text) || undefined;
  const [first = '', ...others] = sentencesIn(
    (spread ? text.replace(EACH_ANOTHER, '').replace(/(?<=makes? )up to /, '') : text).replace(
      AT_ONE_POINT,
      ' and makes $1 at any point during the move',
    ),
  );
  const match = ATTACKS.exec(first);
  const [names, ...more] = match?.[4].split(AND_ITSELF) ?? [];
  const keys = match ? attacksIn(names, kit) : undefined;
  if (!match || !keys) return undefined;
  const [, verb, distance, charges, , isDuring, isUnprovoked] = match;
  if (isDuring && /^fl/.test(verb) && keys.length === 1 && isFlyby(power, terms, kit, keys[0], distance)) {
    if (others.length === (isUnprovoked ? 0 : 1) && others.every((sentence) => SAFE.test(sentence))) {
      kit.flyby = true;
      return played();
    }
  }
  if (power.action === undefined && !verb && !spread) return unplayed();
  if (power.action === undefined) kit.assumed.add('gives no action, so it takes a standard one');
  const manner = {
    isDuring: Boolean(isDuring),
    isUnprovoked: Boolean(isUnprovoked) || others.some((one) => SAFE.test(one)),
    over: trample?.[3],
    sweeps: EACH_PASSED.test(words),
  };
  const moving = verb ? movingOf(verb, distance, manner, kit) : { keys: {}, left: [] };
  const canMove = !around && !refusesMove(moving.keys, kit.attacks[keys[0]]);
  const left = canMove ? [...moving.left] : verb ? [`its move (${verb} ${distance})`] : [];
  const after = others.filter((sentence) => THEN_ITSELF.test(sentence));
  const own = readEffects([...more.map((words) => `@ ${words}`), ...after].join('. '), kit);
  if (own.effects.some(({ on, shift }) => (on ?? shift) === undefined)) return unplayed();
  left.push(...own.left);
  const hit: Effect[] = [];
  const allHit: Effect[] = [];
  for (const sentence of others.filter((one) => !after.includes(one))) {
    const one = keys.length === 1 ? ON_A_HIT.exec(sentence)?.[1] : undefined;
    const [, both, described] = ALL_HIT.exec(sentence) ?? [];
    const words = one ?? both ?? (described && `the target ${described}`);
    if (words === undefined && SPREAD.test(sentence) && keys.length > 1) return unplayed(brief(sentence));
    const read =
      words === undefined ? undefined : readFollowing(words.replace(/^it (?=do|deal|make|knock)/, '@ '), kit);
    (one === undefined ? allHit : hit).push(...(read?.effects ?? []));
    if (!SAFE.test(sentence)) left.push(...(read?.left ?? [brief(sentence)]));
  }
  const attack: Attack =
    keys.length === 1
      ? copyOf(kit.attacks[keys[0]], hit, shift)
      : {
          routine: stepping(keys, step, kit).map((key) =>
            shift ? { attack: key, bonus: (kit.attacks[key].bonus ?? 0) + shift } : key,
          ),
          action: 'standard',
          spread,
          all_hit: allHit,
        };
  if (
    (spread && allHit.length > 0) ||
    (step > 0 && keys.length === 1) ||
    (manner.sweeps && (!canMove || !verb || keys.length > 1)) ||
    (shift && keys.some((key) => kit.attacks[key].bonus === undefined))
  )
    return unplayed();
  if (keys.length > 1 && (charges || !canJoin(keys.map((key) => kit.attacks[key])))) return unplayed();
  if (around) {
    if (keys.length > 1 || charges || attack.range !== undefined || attack.routine || isArea(attack)) return unplayed();
    const burst = around[0].includes('reach') ? (attack.reach ?? 1) : 1;
    Object.assign(attack, { burst, reach: undefined, spares_allies: true });
  }
  const needs = bothGuards(terms.guard, canMove ? moving.keys : {});
  const guard = needs && bothGuards(attack, needs);
  if (!guard) return unplayed();
  const written = trimmed<Attack>({
    ...guard,
    ...(charges && { charge: true }),
    ...useOf(power),
    effects: [...(attack.effects ?? []), ...own.effects],
  });
  if (kit.refusesCharge(written)) return unplayed('a charge with no plain melee attack beside it');
  kit.rechargeWhenBloodied(power, kit.addAttack(power.name, written));
  return played(left);
}

/** The same attacks, each with a shift after it. */
function stepping(keys: readonly string[], shift: number, kit: Kit): readonly string[] {
  if (shift === 0) return keys;
  const copy = (key: string): string => {
    const { hit = [], on_miss = [] } = kit.attacks[key];
    return kit.addFollowUp(`${key} and shift`, {
      ...kit.attacks[key],
      hit: [...hit, { shift }],
      on_miss: [...on_miss, { shift }],
    });
  };
  const copies = new Map([...new Set(keys)].map((key) => [key, copy(key)]));
  return keys.map((key) => copies.get(key) ?? key);
}

/** The engine's routines are of single attacks at will, all melee or all ranged. */
function canJoin(attacks: readonly Attack[]): boolean {
  const isRanged = attacks[0].range !== undefined;
  return attacks.every(
    (one) => isUnlimited(one) && !isArea(one) && !one.routine && !one.charge && (one.range !== undefined) === isRanged,
  );
}

/** The keys for "two claw attacks and a bite attack", or for "claw twice". */
function attacksIn(words: string, kit: Kit): string[] | undefined {
  const whole = countedAttack(words, kit);
  if (whole) return whole;
  const parts = words.split(/,? and (?:then )?(?:makes |uses )?|, /).map((part) => countedAttack(part, kit));
  const keys = parts.flatMap((part) => part ?? []);
  return parts.includes(undefined) || keys.length > RULE_LIMITS.routineStrikes ? undefined : keys;
}

function countedAttack(words: string, kit: Kit): string[] | undefined {
  const [name, after] = words.replace(/ once$/, '').split(/ (twice|\w+ times)$/);
  const [number, ...rest] = name.split(' ');
  const leading = countOf(number);
  const key = kit.attackNamed(leading === undefined ? name : rest.join(' '));
  const count = after === undefined ? (leading ?? 1) : after === 'twice' ? 2 : countOf(after.split(' ')[0]);
  return key === undefined || !count || count > RULE_LIMITS.routineStrikes ? undefined : Array(count).fill(key);
}

/** The engine's flyby is at will, at full speed, with the basic attack. It keeps its user too far off for a close area. */
function isFlyby({ action, use }: Power, terms: Terms, kit: Kit, key: string, distance: string): boolean {
  const isFullSpeed = /^its (?:fly )?speed$/.test(distance) || Number.parseInt(distance, 10) === kit.body.fly;
  const isFree = (action ?? 'standard') === 'standard' && Object.keys(use).length === 0 && !isGuarded(terms.guard);
  const hasClose = Object.values(kit.attacks).some((one) => isArea(one) && one.range === undefined && !one.action);
  return kit.body.fly > 0 && !hasClose && isFullSpeed && isFree && key === kit.attackNamed('basic');
}

/** An attack under another power's action and use, with more that follows a hit. */
function copyOf(attack: Attack, hit: readonly Effect[], shift: number): Attack {
  const isExtraDamage = (effect: Effect): boolean =>
    Object.keys(effect).join() === 'damage' && attack.damage !== undefined;
  const extra = hit.filter(isExtraDamage).map(({ damage }) => `+${damage}`);
  return {
    ...attack,
    ...NO_USE,
    basic: undefined,
    move: undefined,
    bonus: attack.bonus === undefined ? undefined : attack.bonus + shift,
    damage: attack.damage && attack.damage + extra.join(''),
    damage_if: attack.damage_if && { ...attack.damage_if, damage: attack.damage_if.damage + extra.join('') },
    hit: [...(attack.hit ?? []), ...hit.filter((effect) => !isExtraDamage(effect))],
  };
}
