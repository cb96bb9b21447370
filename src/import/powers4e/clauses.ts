import { CONDITIONS } from './guards.js';
import type { Kit } from './kit.js';
import { DICE, SQUARES, TYPES, typesIn } from './wording.js';
import { type Effect, type Modifiers, trimmed } from './written.js';

export type Subject = 'target' | 'self';

/** One thing that a power does, found at the start of some words. */
export interface Clause {
  readonly effects: readonly Effect[];
  /** Whom it happens to. */
  readonly on: Subject;
  readonly rest: string;
  /** What of it is understood, but not played. */
  readonly left?: string;
}

type Make = (parts: readonly string[], kit: Kit) => Effect[] | undefined;
/** Words, what they come to, whose doing they must be (either's, if undefined), and whom they happen to (the doer). */
type Rule = readonly [pattern: string, make: Make, doer?: Subject, on?: Subject];

/** Farther than any map is wide, for "pulled adjacent". A pull ends next to its source. */
const ALL_THE_WAY = 40;
const BE = '(?:(?:is|are|becomes?|falls?) )?(?:also |instead )*';
const TAKES = '(?:takes? )?';
const STAT = `(?:attacks?(?: rolls?)?|damage(?: rolls?)?|(?:all )?defences|ac|(?:fortitude|reflex|will)(?: defence)?|saving throws)`;
const STATS = `${STAT}(?:(?:,? and |, )(?:on |to )?${STAT})*`;
export const MODIFIER = `(?:an? )?([+-]\\d+) (?:bonus|penalty) (?:to|on) (${STATS})`;

const STAT_KEYS: readonly (readonly [RegExp, keyof Modifiers])[] = [
  [/attack/, 'attack'],
  [/damage/, 'damage'],
  [/defences/, 'defences'],
  [/\bac\b/, 'ac'],
  [/fortitude/, 'fort'],
  [/reflex/, 'ref'],
  [/will/, 'will'],
  [/saving/, 'saves'],
];

export function modifiersOf(amount: string, stats: string): Modifiers {
  return Object.fromEntries(STAT_KEYS.filter(([word]) => word.test(stats)).map(([, key]) => [key, Number(amount)]));
}

const prone = (): Effect[] => [{ condition: 'prone' }];
const forced = ([verb, squares]: readonly string[]): Effect[] => [
  { [verb.startsWith('push') ? 'push' : verb.startsWith('pull') ? 'pull' : 'slide']: Number(squares) },
];
const damage = ([dice, types]: readonly string[]): Effect[] => [trimmed({ damage: dice, type: typesIn(types) })];

function setsOff([name]: readonly string[], kit: Kit): Effect[] | undefined {
  const key = kit.attackNamed(name);
  return key === undefined ? undefined : [{ attack: key }];
}

function recharges([name]: readonly string[], kit: Kit): Effect[] | undefined {
  const key = kit.attackNamed(name);
  return key !== undefined && (kit.attacks[key].use ?? kit.attacks[key].recharge) ? [{ recharge: key }] : undefined;
}

const RULES: readonly (readonly [RegExp, Make, Subject?, Subject?])[] = (
  [
    [`${BE}(?:knocked )?prone`, prone],
    ['knocks? (?:the target|the enemy|it) prone', prone, 'self', 'target'],
    [`${BE}grabbed(?: \\((?:until escape|escape dc \\d+)\\))?`, () => [{ grab: true }], 'target'],
    ['grabs? the target(?: \\((?:until escape|escape dc \\d+)\\))?', () => [{ grab: true }], 'self', 'target'],
    [`${BE}(${CONDITIONS})`, ([condition]) => [{ condition }]],
    ['marks? the target', () => [{ condition: 'marked' }], 'self', 'target'],
    ['grants? combat advantage', () => [{ condition: 'exposed' }]],
    [`${BE}(pushed|pulled|slid|slides) ${SQUARES}`, forced, 'target'],
    [`(?:can )?(push|pull|slide)(?:es|s)? (?:(?:the )?target |it )?${SQUARES}`, forced, 'self', 'target'],
    [`${BE}pulled (?:adjacent to @|(?:in)?to an adjacent square)`, () => [{ pull: ALL_THE_WAY }], 'target'],
    [
      `${TAKES}ongoing (\\d+) (?:(${TYPES}) )?damage`,
      ([amount, types]) => [trimmed({ ongoing: Number(amount), type: typesIn(types) })],
    ],
    [`${TAKES}(?:extra )?(${DICE}) (?:extra )?(?:(${TYPES}) )?damage`, damage],
    [`add \\+(${DICE}) to the damage`, damage, 'self', 'target'],
    [
      `(?:(?:the|this) attack )?(?:do|does|deals?) (?:extra )?(${DICE}) (?:extra )?(?:(${TYPES}) )?damage`,
      damage,
      'self',
      'target',
    ],
    [`(?:takes? |gains? |has )?${MODIFIER}`, ([amount, stats]) => [{ modifier: modifiersOf(amount, stats) }]],
    [
      "(?:(?:cannot|can't) (?:heal|regain)|(?:loses? )?the ability to heal)(?: hit points)?",
      () => [{ condition: 'unhealing' }],
    ],
    // A monster's surge is worth what its block prints.
    [`spends a surge (?:and regains|to regain) (${DICE}) hit points`, ([heal]) => [{ heal }], 'self'],
    [
      `(?:can )?spends? a surge and regains? (?:extra (${DICE})|(${DICE}) (?:extra|additional)) hit points`,
      ([one, other]) => [{ heal: one ?? other, surge: true }],
    ],
    ['loses? (?:a|one|1) surge', () => [{ lose_surge: 1 }]],
    [`(?:heals?|regains?) (${DICE})(?: hit points?| damage| points of damage)?`, ([heal]) => [{ heal }]],
    [
      `(?:can )?spends? a surge(?: and (?:heals?|regains?) (?:their|its) surge value)?(?: ?\\+(${DICE}))?(?! and (?:heal|regain))`,
      ([heal]) => [{ heal: heal ?? '0', surge: true }],
    ],
    [`gains? (${DICE}) temporary hit points`, ([dice]) => [{ temporary_hp: dice }]],
    [`(?:can |may )?shifts? ${SQUARES}`, ([squares]) => [{ shift: Number(squares) }], 'self'],
    [
      "(?:can |may )?(?:immediately )?(?:makes?|uses?) ([\\w@' &-]+?)(?: against (?:the target|it|them))?(?: as a free action)?(?=$|,| and )",
      setsOff,
      'self',
      'target',
    ],
    ["([\\w@' -]+?) recharges", recharges, 'self', 'target'],
  ] satisfies Rule[]
).map(([pattern, ...rest]) => [new RegExp(`^${pattern}(?![\\w'])`), ...rest]);

/** Conditions and choices that the engine lacks, and as much of each as it has. */
const STAND_INS: readonly (readonly [RegExp, readonly Effect[], string])[] = [
  [new RegExp(`^${BE}dominated\\b`), [{ condition: 'dazed' }], 'dominated, played as only dazed'],
  [new RegExp(`^${BE}petrified\\b`), [{ condition: 'stunned' }], 'petrified, played as stunned'],
  [
    new RegExp(`^${BE}(?:either )?(?:grabbed or pushed ${SQUARES}|pushed ${SQUARES} or grabbed)(?=$|,)`),
    [{ grab: true }],
    'a push in place of its grab',
  ],
  [new RegExp(`^${BE}deafened\\b`), [], 'deafened'],
];

/** Every reading of the first words. With no doer named, the words themselves may say who it is. */
export function clausesAt(words: string, doer: Subject | undefined, kit: Kit): Clause[] {
  for (const [pattern, effects, left] of STAND_INS) {
    const match = doer === 'self' ? null : pattern.exec(words);
    if (match) return [{ effects, on: 'target', rest: words.slice(match[0].length), left }];
  }
  return RULES.flatMap(([pattern, make, needs, on]) => {
    const match = doer === undefined || needs === undefined || needs === doer ? pattern.exec(words) : null;
    const effects = match && make(match.slice(1), kit);
    return effects ? [{ effects, on: on ?? doer ?? needs ?? 'target', rest: words.slice(match[0].length) }] : [];
  });
}

/** Whether it means nothing without a duration. */
export function lasts({ condition, ongoing, modifier }: Effect): boolean {
  return (condition !== undefined && condition !== 'prone') || (ongoing ?? modifier) !== undefined;
}

export interface Duration {
  readonly until: string;
  /** Each effect has a save of its own. */
  readonly isEach: boolean;
  readonly rest: string;
}

const DURATION =
  /^,? ?(?:\((?:a )?save ends(?: (both|all|each))?\)|until the (start|end) of (@'s|its|their|his|her|the target's) next turn|(until the end of the encounter)(?: or until the target is reduced to 0 hit points or below)?|\(?until (?:it |they |the target )?escapes?(?: the grab)?\)?|until the grab ends)/;

const EFFORT =
  /^ until (?:it|they|the target) (?:spends?|uses?|takes?) a move action (?:escaping|to escape)(?: from)?(?: the \w+)?/;

/** The duration that some words start with. "Its next turn" is that of whoever bears the effect. */
export function durationAt(words: string, bearer: Subject): Duration | undefined {
  const effort = bearer === 'target' ? EFFORT.exec(words)?.[0] : undefined;
  if (effort) return { until: 'move_action', isEach: false, rest: words.slice(effort.length) };
  const match = DURATION.exec(words);
  if (!match) return undefined;
  const [all, saves, edge, whose, encounter] = match;
  const isOwn = whose === "@'s" || (bearer === 'self' && whose !== "the target's");
  if (edge && bearer === 'self' && !isOwn) return undefined;
  const timed = edge && `${edge}_of_${isOwn ? 'next' : 'target'}_turn`;
  const until = timed ?? (encounter ? 'encounter' : all.includes('save') ? 'save_ends' : 'escape');
  return { until, isEach: saves === 'each', rest: words.slice(all.length) };
}
