import { readEffects, readFollowing } from './effects.js';
import type { Kit } from './kit.js';
import { countOf, DICE, FAR, TYPES, typesIn } from './wording.js';
import { type Effect, trimmed } from './written.js';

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
    /^for the same duration, the target also grants combat advantage to all (?:of )?(?:@'s allies|allies of @)(?: who share a language with @)?$/,
    ({ condition }) => condition === 'singled_out',
    () => ({ condition: 'exposed' }),
  ],
  [
    /^if a creature under (\w+) (?:heals|regains hit points)(?: or gains healing)?, (.+)$/,
    ({ tag }, [name]) => tag === name,
    ([tag, words], kit) => {
      const { effects, left } = readFollowing(words, kit);
      if (left.length > 0) return undefined;
      kit.auras[kit.freeKey(tag)] = {
        radius: FAR,
        affects: 'all',
        when: 'healed',
        effects: [{ all_of: effects, if_tagged: [tag] }],
      };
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
    /^an? [\w ]+ (?:placed|summoned) this way acts on @'s initiative and can act immediately after being placed$/,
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
/** No grab is kept up from farther off. */
export const LONGEST_HOLD = 10;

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
