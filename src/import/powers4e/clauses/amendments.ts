import type { Kit } from '../kit.js';
import { countOf, DICE, FAR, gapped, LONGEST_HOLD, TYPES, typesIn } from '../text/wording.js';
import { type Effect, trimmed } from '../written.js';
import { readEffects, readFollowing } from './effects.js';

// Sentences that say more about an effect in the one before.

/** The words, the effect that they are about, and the keys that it gains; undefined if they cannot be played. */
type Rule = readonly [
  RegExp,
  (effect: Effect, parts: string[]) => unknown,
  (parts: string[], kit: Kit, effect: Effect) => Effect | undefined,
];

const THEY = '(?:the target|it|they)';
const OBSTACLE = 'an? (?:immovable object|obstacle|obstruction|wall)(?:, such as a wall)?';

const RULES: readonly Rule[] = [
  [
    new RegExp(
      `^if ${THEY} (?:is|are) already taking ongoing (?:(${TYPES}) )?damage, (?:the amount (?:it is|they are) taking|that (?:ongoing )?damage|it) increases by (\\d+)$`,
    ),
    ({ ongoing, type = [] }, [types]) => ongoing && type.join() === typesIn(types).join(),
    ([, grows]) => ({ grows: Number(grows) }),
  ],
  [
    new RegExp(
      `^if ${THEY} takes? (?:any )?damage, (?:(?:it is|they are) no longer (\\w+)|(?:it|they) wakes?(?: up)?)$`,
    ),
    ({ condition }, [named]) => condition === (named ?? 'unconscious'),
    () => ({ or_until: ['damaged'] }),
  ],
  [
    new RegExp(
      `^if ${THEY} (?:cannot be pushed(?: \\d+ squares)?|(?:is pushed (?:against|into)|hits) ${OBSTACLE}), (.+)$`,
    ),
    ({ push }) => push,
    ([words], kit) => {
      const { effects, left } = readEffects(words.replace(/(\d) additional /, '$1 '), kit);
      return left.length === 0 && effects.every(({ attack }) => attack === undefined)
        ? { if_stopped: effects }
        : undefined;
    },
  ],
  [
    /^@ can (?:only )?have (?:only )?(\w+) [\w ]+ (?:in the encounter )?at (?:a|one) time$/,
    ({ summon }) => summon,
    ([most], kit) => {
      const count = countOf(most) ?? 0;
      if (count < 1 || count > MOST_SUMMONED) return undefined;
      for (const creature of Object.values(kit.summons)) Object.assign(creature, { count });
      kit.limitsSummons = true;
      return {};
    },
  ],
  [
    /^this damage is cumulative with (?:successive|further|later) hits[\w ]*$/,
    ({ ongoing }) => ongoing,
    (_, __, { ongoing }) => ({ grows: Number(ongoing) }),
  ],
  [
    gapped(
      /^(?:for the same duration|for as long|meanwhile), ~ grants combat advantage to (?:all (?:of )?)?(?:@'s allies|allies of @)(?: (?:who|that) ~ language ~)?$/,
    ),
    ({ condition }) => condition === 'singled_out',
    () => ({ condition: 'exposed' }),
  ],
  [
    /^(?:if|whenever) a creature under (\w+) (?:(attacks @)|(?:heals|regains hit points)(?: or gains healing)?), (.+)$/,
    ({ tag }, [name]) => tag === name,
    ([tag, attacks, words], kit) => {
      const { effects, left } = readFollowing(words, kit);
      if (left.length > 0) return undefined;
      const if_tagged = [tag];
      if (attacks)
        for (const when of ['struck', 'missed']) kit.addTrait(`${tag} ${when}`, { when, if_tagged, effects });
      else kit.addAura(tag, { radius: FAR, affects: 'all', when: 'healed', effects: [{ all_of: effects, if_tagged }] });
      return {};
    },
  ],
  [
    /^it is then under (\w+) until the end of the encounter$/,
    ({ heal }) => heal,
    ([tag], _, effect) => ({ with: [...(effect.with ?? []), { tag, until: 'encounter' }] }),
  ],
  [
    /^if (?:that ally(?: does so and)?|the ally|(?:that|the) attack) misses, (.+)$/,
    ({ ally_attacks, on }) => ally_attacks && on === 'ally',
    ([words], kit, { ally_attacks }) => {
      const { effects, left } = readEffects(words, kit, 'self');
      if (left.length > 0 || !effects.every(({ on }) => on === 'ally')) return undefined;
      // The first ally has the tag only while it attacks.
      const tag = 'ordered';
      const all_of = effects.map((effect) => ({ ...effect, unless_tagged: [...(effect.unless_tagged ?? []), tag] }));
      kit.addAura('second order', {
        radius: FAR,
        affects: 'allies',
        when: 'miss',
        effects: [{ all_of, if_tagged: [tag] }],
      });
      const mark: Effect = { tag, until: 'start_of_next_turn', unless_target: ['dazed', 'stunned'] };
      return { ally_attacks: undefined, all_of: [mark, { ally_attacks }, { untag: tag }] };
    },
  ],
  [
    /^add (\d+) to (?:@'s|its) current hit points(?: to determine the [\w' ]+ hit points)?$/,
    ({ become }) => become,
    ([gain]) => ({ hp: `hp + ${gain}` }),
  ],
  [
    /^(?:it|@) can jump back(?: to (?:the|its) original square)?(?: at any time)? as a minor action(?:, provided [^.]* tether)?$/,
    ({ teleport, on }) => teleport && on === 'self',
    (_, kit, { teleport }) => {
      const effects: Effect[] = [{ shift: teleport, away: true, if: ['bloodied'] }];
      kit.addPower('jump back', { action: 'minor', cooldown: 2, effects });
      kit.assumed.add('takes it back out of reach after an attack, once it is bloodied');
      return {};
    },
  ],
  [
    /^while the target is (\w+), if it is knocked prone,? (it .+) instead of \1$/,
    ({ condition }, [name]) => condition === name,
    ([name, words], kit, effect) => {
      const { effects, left } = readFollowing(words, kit);
      const tag = `${name}_and_unsteady`;
      if (left.length > 0) return undefined;
      kit.addTrait(tag, { when: 'enemy_prone', if_tagged: [tag], effects: [{ end: [name] }, ...effects] });
      return { with: [...(effect.with ?? []), { tag }] };
    },
  ],
  // Whatever is summoned acts next.
  [
    gapped(
      /^an? [\w ]+ (?:placed|summoned) ~ (?:on|shares) @'s initiative(?: and ~ (?:immediately|at once)(?: after ~)?)?$/,
    ),
    ({ summon }) => summon,
    () => ({}),
  ],
  [
    /^@ can grab (?:up to (\w+)|any number of) (?:targets|creatures|enemies)(?: with [\w ]+| at a time| at once)?$/,
    ({ grab }) => grab,
    ([most]) => (most === undefined ? {} : (countOf(most) ?? 0) > 1 ? { grab: countOf(most) } : undefined),
  ],
  [
    new RegExp(
      `^@ deals (?:an automatic )?(${DICE}) (?:(${TYPES}) )?damage at the start of its turn each round it (?:maintains|sustains) the grab$`,
    ),
    ({ grab }) => grab,
    ([damage, types], kit) => {
      const squeeze = trimmed<Effect>({
        damage,
        type: typesIn(types),
        on: 'enemies',
        range: LONGEST_HOLD,
        if_target: ['grabbed_by_me'],
      });
      kit.addOnce('squeeze', { when: 'turn_start', effects: [squeeze] });
      return {};
    },
  ],
];

const MOST_SUMMONED = 12;

/** Changes the last of `effects` that the sentence is about. Returns whether it did. */
export function amends(sentence: string, effects: readonly Effect[], kit: Kit): boolean {
  for (const [pattern, isAbout, change] of RULES) {
    const parts = pattern.exec(sentence)?.slice(1);
    const effect = parts && effects.findLast((one) => isAbout(one, parts));
    const keys = parts && effect && change(parts, kit, effect);
    if (!effect || !keys) continue;
    Object.assign(effect, keys);
    return true;
  }
  return false;
}
