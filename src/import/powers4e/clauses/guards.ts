import { countOf, GAP } from '../text/wording.js';
import type { Guard } from '../written.js';

/** Those of the 4e pack that a power can impose for a time. */
export const CONDITIONS =
  'blinded|dazed|dominated|grabbed|helpless|immobilised|marked|rattled|restrained|slowed|stunned|unconscious|weakened';

const STATE = `(?:${CONDITIONS}|prone|bloodied)`;
const STATES = `(${STATE}(?:(?:,? or |, )${STATE})*)`;
const SIZE = '(tiny|small|medium|large|huge)(?: size| sized)? or smaller';
const FOE = '(?:targets?|creatures?|enemy|enemies|foes?)';
const ANY = '(?:(?:an?|one|any|each|all|the) )?';
const IS = '(?:is|are|was|must be)';
const TARGET = "(?:(?:the |@'s |its )?target|it|they)";
/** The engine knows creatures by their tags, and these are the ones that do not live. */
const LIFELESS = ['undead', 'construct'];

type Rule = readonly [pattern: string, guard: (first: string) => Guard];

const statesIn = (states: string): string[] => states.split(/,? or |, /);
const anyOf = (states: string): Guard => ({ if_target: statesIn(states) });
const fact = (name: string) => (): Guard => ({ if: [name] });

const RULES: readonly (readonly [RegExp, Rule[1]])[] = (
  [
    [`(?:${TARGET} )?(?:${IS} )?already ${STATES}`, anyOf],
    [`${TARGET} ${IS} ${STATES}`, anyOf],
    [`${ANY}${STATES} ${FOE}`, anyOf],
    [`${ANY}${FOE} that ${IS} ${STATES}`, anyOf],
    [`(?:attacking|(?:@|it) attacks) ${ANY}${STATES} ${FOE}`, anyOf],

    [`${ANY}grabbed ${FOE} of ${SIZE}`, (size) => ({ if_target: ['grabbed'], up_to_size: size })],
    ['(melee|ranged|opportunity) attacks', (name) => ({ if: [name] })],
    ['(?:area and close|close and area|close or area|area or close) attacks', fact('area')],
    ['(?:in )?(?:dim light or darkness|darkness or dim light)', fact('dim_light')],
    [
      '(?:there is )?at least one ally (?:is )?adjacent to (?:@|it)|an ally is adjacent to (?:@|it)',
      fact('ally_adjacent'),
    ],
    ['no enemy is (?:in|within) (?:its )?reach', () => ({ unless: ['enemy_in_reach'] })],
    [
      '(?:@ is grabbing )?(two|three|four) or more (?:creatures|enemies)(?: are grabbed|(?<=grabbing.*))',
      (count) => ({ while: `held >= ${countOf(count)}` }),
    ],
    ['(?:with )?(?:a |its )?flyby attack', fact('in_passing')],
    [`(?:@|it) ${IS} grabbing (?:an?|one or more|at least one) ${FOE}`, () => ({ if_self: ['grabbing'] })],
    [`${ANY}${FOE} marked by (?:@|it)|${TARGET} ${IS} marked by (?:@|it)`, () => anyOf('marked_by_me')],
    ['(?:@ is )?(?:in|exposed to) bright light', () => ({ unless: ['dim_light'] })],
    [`@ ${IS} invisible`, () => ({ if_self: ['invisible'] })],
    ['directly (?:beneath|below) @', fact('overhead')],
    [
      `${ANY}${FOE} (?:that has (two|three) or more (?:of (?:its|@'s) |\\w+ )?allies adjacent to it)`,
      (count) => ({ while: `allies_at_target >= ${countOf(count)}` }),
    ],
    [`${TARGET} ${IS} (?:already )?under (\\w+)`, (tag) => ({ if_tagged: [tag] })],
    ['the creature (?:it was|they were) implanted in', () => ({ if_tagged: ['implanted'] })],
    ['attacks that target ac', fact('vs_ac')],
    [
      `${ANY}${FOE} (?:that ${IS} )?grabbed by an ally`,
      () => ({ if_target: ['grabbed'], unless_target: ['grabbed_by_me'] }),
    ],
    ['@ has temporary hit points', () => ({ while: 'temporary_hp > 0' })],
    [
      `(?:this|the) (?:power|attack) reduces (?:a|the) target to 0 hit points(?: or (?:below|fewer))?`,
      () => ({ while: 'target.hp <= 0' }),
    ],
    [
      `(?:${TARGET} ${IS} (?:already )?|${ANY}${FOE} (?:currently )?)taking ongoing damage`,
      () => ({ if_target: ['ongoing'] }),
    ],
    [`${TARGET} ${IS} ${SIZE}`, (size) => ({ up_to_size: size })],
    [`${ANY}${SIZE} ${FOE}`, (size) => ({ up_to_size: size })],
    [
      `(?:@ )?${IS} grabbing the target|${ANY}${FOE} (?:that )?(?:(?:@|it) (?:has grabbed|is grabbing)|grabbed by (?:@|it))`,
      () => ({ if_target: ['grabbed_by_me'] }),
    ],
    [
      `${ANY}${FOE} (?:that )?(?:grant(?:s|ing)? (?:@ |it )?combat advantage(?: to (?:@|it))?|(?:@|it) has combat advantage against)`,
      fact('advantage'),
    ],
    [
      '(?:(?:@|it) (?:has|must have)|requires|with) combat advantage(?: against (?:the|its) target)?',
      fact('advantage'),
    ],
    [`${TARGET} ${IS} flanked|${ANY}${FOE} (?:that ${IS} flanked|(?:@|it) (?:flanks|is flanking))`, fact('flanking')],
    [`(?:@ ${IS} |it is (?=flying|mounted))?(bloodied|flying|mounted)`, (name) => ({ if: [name] })],
    [`@ ${IS} ${STATES}`, (states) => ({ if_self: statesIn(states) })],
    [`(?:@ ${IS} )?(?:swimming|in (?:the )?water)`, () => ({ if_self: ['in_water'] })],
    [`${ANY}(?:${FOE} in (?:the )?water|swimming ${FOE})`, () => ({ if_target: ['in_water'] })],
    [
      `${ANY}${FOE} in (?:the )?water without a swim speed`,
      () => ({ if_target: ['in_water'], unless_target: ['swimmer'] }),
    ],
    [
      `${TARGET} (?:breathes|can breathe) water, it is (?:immune|unaffected)${GAP}`,
      () => ({ unless_target: ['water_breather'] }),
    ],
    [`(?:@|${TARGET}) (?:is not|must not be) in bright light`, fact('dim_light')],
    // Whatever carries a creature is its mount.
    [
      '@ (?:is not|must not be) (?:mounted|(?:in|on|riding) (?:an?|its) (?:\\w+ )?(?:chariot|vehicle|mount))',
      () => ({ unless: ['mounted'] }),
    ],
    ['(?:@ (?:is not|must not be) |not )bloodied', () => ({ unless: ['bloodied'] })],
    ['(?:@|it) charges|charging|on a charge', fact('charge')],
    [`(?:(?:@|it) ${IS} )?adjacent to (?:an|at least one) ally`, fact('ally_adjacent')],
    [
      `${ANY}${FOE} (?:that is )?adjacent to (?:one of |at least one of |one or more of )(?:its|@'s) allies`,
      fact('target_beset'),
    ],
    [`${ANY}${FOE} marked by (?:@|it|itself) or (?:one of )?its allies`, () => anyOf('marked')],
    [`${ANY}${FOE} without the (\\w+) (?:tag|keyword)`, (tag) => ({ unless_tagged: [tag] })],
    [`${ANY}non-?(undead|construct|demon|plant) ${FOE}`, (tag) => ({ unless_tagged: [tag] })],
    [`${ANY}living ${FOE}`, () => ({ unless_tagged: LIFELESS })],
    [`${ANY}undead(?: ${FOE})?|${TARGET} ${IS} undead`, () => ({ if_tagged: ['undead'] })],
  ] satisfies Rule[]
).map(([pattern, guard]) => [new RegExp(`^(?:${pattern})$`), guard]);

/** What the engine tests for a condition in words, such as "the target is slowed or prone"; undefined if it cannot. */
export function guardOf(words: string): Guard | undefined {
  const text = words
    .replace(
      /^(?:(?:can|usable) only be used |(?:only )?usable |@ can attack with its \w+ )?(?:only )?(?:(?:if|while|when|as long as|against|vs|on(?! a charge)|to|(?:targets|affects)(?= (?:an?|one|creatures|enemies) )) )?/,
      '',
    )
    .replace(/ only$/, '');
  for (const [pattern, guard] of RULES) {
    const match = pattern.exec(text);
    if (match) return guard(match[1]);
  }
  return undefined;
}

/** A guard that holds where both do; undefined if one guard cannot say that. */
export function bothGuards<One extends Guard, Other extends Guard>(one: One, other: Other): (One & Other) | undefined {
  if (ANY_OF_KEYS.some((key) => one[key] && other[key])) return undefined;
  const both: Guard = {};
  for (const key of ALL_OF_KEYS) if (one[key] && other[key]) both[key] = [...new Set([...one[key], ...other[key]])];
  if (one.while && other.while) both.while = `${one.while} and ${other.while}`;
  return { ...one, ...other, ...both };
}

const ANY_OF_KEYS = [
  'if_target',
  'if_self',
  'if_tagged',
  'if_self_tagged',
  'up_to_size',
  'within',
  'in_stance',
  'if_type',
  'if_cause',
] as const;
const ALL_OF_KEYS = ['if', 'unless', 'unless_target', 'unless_tagged', 'unless_self_tagged', 'unless_type'] as const;

export function isGuarded(guard: Guard): boolean {
  return [...ANY_OF_KEYS, ...ALL_OF_KEYS, 'while' as const].some((key) => guard[key] !== undefined);
}

/** Splits "if ..., rest" at the comma that ends a condition which the engine can test. */
export function leadingGuard(text: string): { readonly guard: Guard; readonly rest: string } | undefined {
  if (!/^(?:if|when|while|against|as long as|in) /.test(text)) return undefined;
  for (const { index } of [...text.matchAll(/, /g)].slice(0, 8).reverse()) {
    const guard = guardOf(text.slice(0, index));
    if (guard) return { guard, rest: text.slice(index + 2) };
  }
  return undefined;
}
