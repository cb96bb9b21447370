import { parseDice } from '../../../engine/dice/expression.js';
import { Chain } from '../../../engine/program/power.js';
import { LIMITS } from '../../../scenario/limits.js';
import { RULE_LIMITS } from '../../../scenario/schema/rule-limits.js';
import { readAttack } from '../attack.js';
import { sentencesIn } from '../effects.js';
import { harmless, isHarmlessSentence } from '../harmless.js';
import type { Outcome } from '../kit.js';
import { isArea, isUnlimited, type Kit, NO_USE, plainKey, played } from '../kit.js';
import type { Power } from '../power.js';
import { isOnItsTurn, useOf } from '../power.js';
import { choicesOf, spentTag } from '../rare-clauses.js';
import { readTrait } from '../traits.js';
import { readUnrolled } from '../unrolled.js';
import { countOf, DICE, FAR } from '../wording.js';
import type { Effect, Guard, Trait } from '../written.js';
import { trimmed } from '../written.js';
import type { Reading, Trick } from './trick.js';
import { addToHit, IT, limitOf, NAME, nextTurn, playedAs, SO_ON, withText } from './trick.js';

// Attacks, and traits, that hang on an earlier attack.

/** Each hit sets off the next attack, on whoever it does most to. */
function repeat(key: string, times: number, kit: Kit): Outcome | undefined {
  if (times < 2 || times > RULE_LIMITS.routineStrikes || isArea(kit.attacks[key]) || times > Chain.Depth)
    return undefined;
  const plain = { ...kit.attacks[key] };
  for (let nth = 2, last = key; nth <= times; nth++) {
    const attack = kit.addFollowUp(`${key} ${nth}`, plain);
    addToHit(kit.attacks[last], { attack, on: 'self' });
    last = attack;
  }
  return played();
}

/** The key of the attack in the first part of a power, if all of that is played. */
function firstPart({ power, kit }: Reading, text: string): string | undefined {
  const known = Object.keys(kit.attacks);
  const outcome = readAttack(withText(power, text), kit) ?? readUnrolled(withText(power, text), kit);
  return outcome.isPlayed && outcome.left.length === 0
    ? Object.keys(kit.attacks).find((key) => !known.includes(key))
    : undefined;
}

function repeats(reading: Reading): Outcome | undefined {
  const [text, times] = reading.parts;
  const key = firstPart(reading, text);
  return key === undefined ? undefined : repeat(key, countOf(times) ?? 0, reading.kit);
}

/** An attack for an action of its own, once another has hit in the same turn. */
function followsAHit({ parts: [hit, using, name, range], power, kit }: Reading): Outcome | undefined {
  const [first, second] = [using ?? hit, name].map((words) => kit.attacks[kit.attackNamed(words) ?? '']);
  if (!first || !second || first.routine || !isOnItsTurn(power.action)) return undefined;
  const tag = `${plainKey(power.name)}_open`;
  const near: Effect[] = range
    ? [{ tag: `${tag}_on`, on: 'enemies', from: 'target', range: Number(range), until: 'start_of_next_turn' }]
    : [];
  const own = { ...second, ...NO_USE, ...useOf(power), basic: undefined, hit: second.hit?.filter((one) => !one.tag) };
  kit.addAttack(
    power.name,
    trimmed({
      ...own,
      if_self_tagged: [tag],
      if_tagged: near.map(() => `${tag}_on`),
      effects: [{ untag: tag, on: 'self' }],
    }),
  );
  addToHit(first, { tag, on: 'self', until: 'start_of_next_turn' }, ...near);
  return played();
}

function lastsUntilAHit({ parts: [name, words], power, kit }: Reading): Outcome | undefined {
  const attack = kit.attacks[kit.attackNamed(name) ?? ''];
  const [first, ...others] = sentencesIn(words);
  const tag = spentTag(power.name);
  if (
    !attack ||
    !others.every(isHarmlessSentence) ||
    !readTrait(power.name, first, { unless_self_tagged: [tag] }, kit).isPlayed
  )
    return undefined;
  addToHit(attack, { tag, on: 'self', until: 'encounter' });
  return played(others.map(harmless));
}

/** It is used just before an attack. */
function beforeItsAttack(power: Power, effects: readonly Effect[], kit: Kit): Guard {
  const tag = `${plainKey(power.name)}_on`;
  const all_of = [{ tag, until: 'start_of_next_turn' }, ...effects];
  kit.addPower(power.name, { ...useOf(power), effects: [{ all_of, if: ['enemy_in_reach', 'standard_left'] }] });
  return { if_self_tagged: [tag], if_self: ['acting'] };
}

function forbids(reading: Reading): Outcome | undefined {
  const {
    parts: [roll, damage],
    power,
    kit,
  } = reading;
  const tag = plainKey(power.name);
  if (firstPart(reading, `${roll}the target is placed under ${tag} (save ends)`) === undefined) return undefined;
  for (const when of ['struck', 'missed'])
    kit.addTrait(`${power.name} ${when}`, { when, if_tagged: [tag], effects: [{ damage }] });
  return playedAs(kit, 'forbids the target to attack it');
}

function implants(reading: Reading): Outcome | undefined {
  const {
    parts: [blow, eggs, name],
    power,
    kit,
  } = reading;
  const key = firstPart(reading, blow);
  const summon = kit.addSummons(name, kit.kin.creatureNamed(name), Math.min(parseDice(eggs).max, LIMITS.summons));
  if (key === undefined || summon === undefined) return undefined;
  addToHit(kit.attacks[key], { tag: 'eggs', by: eggs, until: 'encounter' }, { tag: 'implanted', until: 'encounter' });
  const hatches: Effect = {
    all_of: [{ summon, from: 'target', until: 'encounter' }],
    save: { dc: 10 },
    if_tagged: ['eggs'],
  };
  kit.auras[kit.freeKey(`${power.name} hatching`)] = {
    radius: FAR,
    affects: 'enemies',
    when: 'end_of_turn',
    effects: [hatches, { untag: 'eggs', by: 1 }],
  };
  return playedAs(kit, 'has eggs that hatch only while their parent lives');
}

/** The second use is a standard action of its own. */
function usesTwice({ parts: [name], power, kit }: Reading): Outcome | undefined {
  const { burst, blast } = kit.attacks[choicesOf(name, kit)[0]] ?? {};
  if ((burst ?? blast) === undefined || power.use.use !== 'encounter') return undefined;
  const halves: Guard[] = power.rechargesWhenBloodied ? [{ unless: ['bloodied'] }, { if: ['bloodied'] }] : [{}];
  for (const half of halves)
    kit.addPower(power.name, {
      action: 'free',
      use: 'encounter',
      effects: [{ all_of: [{ extra_action: 'standard', on: 'self' }], on: 'enemy', range: burst ?? blast, ...half }],
    });
  return played();
}

function seizesAndLeaps({ parts: [squares, fails], power, kit }: Reading): Outcome {
  const tag = spentTag(power.name);
  const isSpent = kit.body.spentUntilTold.includes(power.name.toLowerCase());
  const effects: Effect[] = [
    { grab: true, drags: true, on: 'attacker' },
    { shift: Number(squares), away: true, on: 'self' },
    ...(isSpent ? [{ tag, on: 'self' as const, until: 'encounter' }] : []),
    ...(fails ? [{ cancel: true as const }] : []),
  ];
  const limit: Trait = isSpent ? { immediate: true, unless_self_tagged: [tag] } : limitOf(power);
  for (const when of [fails ? 'would_be_hit' : 'struck', 'missed'])
    kit.addTrait(power.name, {
      when,
      if: ['melee'],
      ...limit,
      effects: effects.filter(({ cancel }) => !cancel || when !== 'missed'),
    });
  return playedAs(kit, 'carries the attacker along');
}

export const SEQUELS: readonly Trick[] = [
  [
    `(.+), and @ can make another [^.]+ attack\\. @ can repeat this until ${IT} miss(?:es)?, or ${IT} ha(?:s|ve) hit a total of (\\w+) times`,
    repeats,
  ],
  [
    `(@ makes an? [^.]+ attack)\\. if it hits, @ makes another${SO_ON}\\. this continues until @ misses or has made (\\w+) ${SO_ON}`,
    repeats,
  ],
  [
    `(?:when )?@ hits? with (?:its|an?) ${NAME}(?: using ${NAME})?(?: this turn)?[:;] @ makes (?:another|one|an?) ${NAME}(?: against another enemy within (\\d+) squares of the original target)?`,
    followsAHit,
  ],
  [`until @ hits with ${NAME}, (.+)`, lastsUntilAHit],
  [
    `@ has combat advantage against any (?:target|creature) marked by any ${NAME}`,
    ({ parts: [name], power, kit }) => {
      const mark = kit.attacks[kit.attackNamed(name) ?? '']?.hit?.find(({ condition }) => condition === 'marked');
      const tag = `marked_by_${plainKey(name)}`;
      if (!mark) return undefined;
      mark.with = [...(mark.with ?? []), { tag }];
      kit.addTrait(power.name, { advantage: true, if_tagged: [tag] });
      return played();
    },
  ],
  [
    'for the rest of (?:this|its) turn, ([^.]+)',
    ({ parts: [sentence], power, kit }) =>
      isUnlimited(power.use) || power.terms.length > 0
        ? undefined
        : readTrait(power.name, sentence, beforeItsAttack(power, [], kit), kit),
  ],
  [
    `choose one enemy adjacent to @\\. @ moves to any unoccupied square${SO_ON} to that enemy\\. all enemies adjacent to @'s new square grant @ combat advantage until the end of @'s current turn`,
    ({ power, kit }) => {
      kit.addTrait(power.name, { advantage: true, within: 1, ...beforeItsAttack(power, [{ shift: 2 }], kit) });
      return played();
    },
  ],
  [
    `(?:ranged [^;]*; )?@ ignores cover${SO_ON} until the end of @'s next turn`,
    ({ power, kit }) => {
      const tag = `${plainKey(power.name)}_on`;
      const sequels = Object.values(kit.attacks).flatMap(({ if_self_tagged = [] }) => if_self_tagged);
      kit.addPower(power.name, {
        ...useOf(power),
        effects: [trimmed({ tag, until: 'end_of_next_turn', unless: ['standard_left'], unless_self_tagged: sequels })],
      });
      kit.addTrait(power.name, {
        when: 'would_miss',
        if: ['sheltered'],
        if_self_tagged: [tag],
        while: 'margin >= -2',
        effects: [{ add_to_roll: 2 }],
      });
      return playedAs(kit, 'takes an action that it has to spare, and makes up for ordinary cover from any source');
    },
  ],
  [
    `([^.]*; )@ announces something the target must not do\\.${SO_ON}\\(save ends\\)\\. if the target does that${SO_ON}, the target takes (${DICE}) damage`,
    forbids,
  ],
  [
    `([^.]+) and the target has (${DICE}) [\\w@ ]*eggs implanted in (?:it|them)\\. at the end of each of the target's turns, ${SO_ON}saving throw\\. on a success, ${SO_ON} is expelled\\. on a failure, ${SO_ON} hatches\\. place an? ${NAME} in an adjacent${SO_ON}(?:\\.${SO_ON} initiative count${SO_ON})?`,
    implants,
  ],
  [`(?:@ )?uses? ${NAME} twice \\([^()]*chooses the effect each time\\)`, usesTwice],
  [
    "(?:triggered )?when @ is the target of a melee attack; @ grabs the target and jumps (\\d+) squares\\. (?:(the target's attack fails)|the target can then make (?:its|their) attack if able to do so)",
    seizesAndLeaps,
  ],
];

function throwsAndCharges({ power, kit }: Reading): Outcome | undefined {
  const attack = kit.attackNamed('basic ranged');
  if (attack === undefined) return undefined;
  const unless = ['enemy_in_reach'];
  const after = [nextTurn(power.name, [{ all_of: [{ attack }, { lose_action: ['move', 'minor'] }], unless }], kit)];
  kit.stances.push(
    kit.addPower(power.name, {
      ...useOf(power),
      effects: [{ stance: plainKey(power.name), until: 'start_of_next_turn', unless, after }],
    }),
  );
  return playedAs(kit, 'leaves it a standard action after the throw, for the charge');
}

export const SEQUEL_STANCES: readonly Trick[] = [
  [
    `if @ starts its turn in this stance, it can make a basic ranged attack${SO_ON} and charge the same enemy${SO_ON}\\. if so, it then leaves this stance and its turn ends`,
    throwsAndCharges,
  ],
];
