import { readFollowing, sentencesIn } from '../effects.js';
import { harmless, isHarmlessSentence } from '../harmless.js';
import type { Outcome } from '../kit.js';
import { type Kit, plainKey, played, unplayed } from '../kit.js';
import { brief } from '../wording.js';
import type { Aura, Effect } from '../written.js';
import { trimmed } from '../written.js';
import { AS_IF_RIDDEN } from './company.js';
import { playedAs } from './trick.js';

// Auras that do something other than act on those within at an edge of their turns.

type Read = (
  parts: readonly string[],
  aura: { readonly name: string; readonly radius: number },
  kit: Kit,
) => Outcome | undefined;

const INSIDE = '(?:in|within) (?:the |this )?aura';

function add(name: string, aura: Aura, kit: Kit): Outcome {
  kit.auras[kit.freeKey(name)] = aura;
  return played();
}

/** All that the words do to the target, if they are played whole. */
function whole(words: string, kit: Kit): Effect[] | undefined {
  const { effects, left } = readFollowing(`the target ${words}`, kit);
  return left.length === 0 && effects.length > 0 ? effects : undefined;
}

const hampers: Read = ([swimming, spared], { name, radius }, kit) => {
  const effect = trimmed<Effect>({
    condition: 'hampered',
    until: 'leaves_aura',
    if_target: swimming ? ['in_water'] : [],
    unless_tagged: spared ? [spared] : [],
  });
  return add(name, { radius, affects: swimming ? 'all' : 'enemies', when: 'always', effects: [effect] }, kit);
};

const widens: Read = (_, { name, radius }, kit) => {
  const [key, narrow] =
    Object.entries(kit.auras).find(([, { effects }]) => effects.length === 1 && effects[0].attack) ?? [];
  if (!narrow || key === undefined) return undefined;
  const tag = `${plainKey(name)}_on`;
  const roused: Effect = { tag, on: 'self', until: 'encounter', if_target: ['bloodied'] };
  const attack = kit.addFollowUp(`${key} wide`, { ...kit.attacks[narrow.effects[0].attack ?? ''], reach: radius });
  narrow.effects = [{ ...narrow.effects[0], unless_self_tagged: [tag] }];
  kit.addTrait(name, { when: 'hit', within: 1, unless_self_tagged: [tag], effects: [roused] });
  // The wide one comes first, so that nobody is attacked by both.
  delete kit.auras[key];
  add(name, { ...narrow, radius, effects: [{ attack, if_self_tagged: [tag] }] }, kit);
  kit.auras[key] = { ...narrow, effects: [...narrow.effects, { ...roused, unless_self_tagged: [tag] }] };
  return played();
};

const AURA_TRICKS: readonly (readonly [RegExp, Read])[] = (
  [
    [
      `(?:(water) in the area[^.]* is difficult terrain for swimming creatures(?: that don't have the (\\w+) tag)?|enemies treat (?:all squares|the area) ${INSIDE} as difficult terrain)`,
      hampers,
    ],
    ["@'s [\\w ]+ aura increases to \\d+ squares the first time an adjacent enemy becomes bloodied", widens],
    [
      '@ (?:casts|sheds) bright light',
      (_, { radius }, kit) => {
        kit.light = radius;
        return played();
      },
    ],
    [
      '(?:an?|any) (creature|enemy) that leaves the aura (.+)',
      ([who, words], { name, radius }, kit) => {
        const all_of = whole(words, kit);
        const after = [{ all_of, if_target: ['acting'], while: 'hp > 0' }];
        return (
          all_of &&
          add(
            name,
            {
              radius,
              affects: who === 'enemy' ? 'enemies' : 'all',
              when: 'always',
              effects: [{ tag: `in_${plainKey(name)}`, until: 'leaves_aura', after }],
            },
            kit,
          )
        );
      },
    ],
    [
      `enemies ${INSIDE} when @ uses (?:its|their) ([\\w ]+?) attacks? (takes? .+)`,
      ([names, words], { radius }, kit) => {
        const attacks = names.split(/,? or |, /).map((one) => kit.attacks[kit.attackNamed(one) ?? '']);
        const all_of = whole(words, kit);
        if (!all_of || !attacks.every(Boolean)) return undefined;
        for (const attack of attacks)
          attack.effects = [
            ...(attack.effects ?? []),
            { all_of: [{ all_of, on: 'enemies', range: radius }], on: 'self' },
          ];
        return played();
      },
    ],
    [
      `each time an ally ${INSIDE} takes damage that causes (?:it|them) to become bloodied or be reduced to 0 hit points(?: or below)?, the ally (?:may|can) immediately make a basic attack(?:\\.[^.]* after making the attack)?`,
      (_, { name, radius }, kit) => {
        const left = 'target.hp + target.temporary_hp - damage';
        const turns = `damage > 0 and (${left} <= 0 or 2 * target.hp > target.max_hp and 2 * (${left}) <= target.max_hp)`;
        kit.addTrait(name, {
          when: 'ally_would_take',
          within: radius,
          while: turns,
          effects: [{ ally_attacks: 'any' }],
        });
        return played();
      },
    ],
    [
      `([\\w ]+) ${INSIDE} act [^.]* as if they were being ridden[^.]*`,
      ([kind], { name, radius }, kit) => {
        const effect = {
          tag: AS_IF_RIDDEN,
          until: 'leaves_aura',
          if_tagged: [kit.kindNamed(kind) ?? plainKey(kind.replace(/s$/, ''))],
        };
        return add(name, { radius, affects: 'allies', when: 'always', effects: [effect] }, kit);
      },
    ],
    [
      `@ has a \\+(\\d+) bonus to all defences against attacks from enemies ${INSIDE}(?:\\. (.+?))?`,
      ([bonus, rest], { name, radius }, kit) => {
        kit.addTrait(name, { defences: Number(bonus), within: radius });
        return played(sentencesIn(rest ?? '').map((one) => (isHarmlessSentence(one) ? harmless(one) : brief(one))));
      },
    ],
    [
      "if an? (\\w+)(?: or [\\w ]+?)? creature attempts to move into the aura, make an attack: \\+(\\d+) vs (fort|ref|will)\\w*; on a hit, the target's move ends[^.]*",
      ([kind, bonus, vs], { name, radius }, kit) => {
        const attack = kit.addFollowUp(name, { bonus: Number(bonus), vs, range: radius + 1, hit: [{ halt: true }] });
        kit.addTrait(name, {
          when: 'enemy_leaves',
          if_tagged: [kind],
          while: `distance == ${radius + 1}`,
          effects: [{ attack }],
        });
        return playedAs(kit, `attacks whoever has the tag ${kind}, and moves at its edge`);
      },
    ],
  ] satisfies [string, Read][]
).map(([pattern, read]) => [new RegExp(`^(?:${pattern})\\.?$`), read]);

export function readAuraTrick(name: string, radius: number, text: string, kit: Kit): Outcome | undefined {
  for (const [pattern, read] of AURA_TRICKS) {
    const parts = radius > 0 ? pattern.exec(text)?.slice(1) : undefined;
    const outcome = parts && kit.attempt(() => read(parts, { name, radius }, kit) ?? unplayed());
    if (outcome?.isPlayed) return outcome;
  }
  return undefined;
}

const OBSCURES = new RegExp(`^(?:squares ${INSIDE} are |the aura is )?(lightly|heavily) obscured(?:\\. | and |\\.?$)`);
const SEES_THROUGH = / ?@(?: and its rider)? can see through (?:its|the) aura\.?/;

/** Plays an opening that obscures the aura, and returns the rest of the text. Its bearer sees through it. */
export function withoutObscuring(name: string, radius: number, text: string, kit: Kit): string {
  const [opening, level] = OBSCURES.exec(text) ?? [];
  if (opening === undefined || radius < 1) return text;
  kit.conditions.push('concealed');
  add(
    `${name} haze`,
    { radius, affects: 'all', when: 'always', effects: [{ condition: 'concealed', until: 'leaves_aura' }] },
    kit,
  );
  kit.addTrait(`${name} sight`, { attack: 2, unless: ['area'], if_target: ['concealed_by_me'] });
  // From beyond the next square, the concealment is total.
  if (level === 'heavily') kit.addTrait(`${name} depth`, { defences: 3, unless: ['area'], while: 'distance > 1' });
  return text.slice(opening.length).replace(SEES_THROUGH, '');
}
