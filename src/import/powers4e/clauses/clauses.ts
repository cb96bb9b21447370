import type { Kit } from '../kit.js';
import { HARMLESS_CLAUSE, harmless } from '../text/harmless.js';
import { DICE, FAR, GAP, SQUARES, TYPES, typesIn } from '../text/wording.js';
import { type Effect, type Modifiers, trimmed } from '../written.js';
import { CONDITIONS } from './guards.js';
import { RARE_CLAUSES } from './rare-clauses.js';

export type Subject = 'target' | 'self';
/** A friend is a target too, and can be given more to do. */
export type Doer = Subject | 'friend';

/** One thing that a power does, found at the start of some words. */
export interface Clause {
  readonly effects: readonly Effect[];
  /** Whom it happens to. */
  readonly on: Subject;
  readonly rest: string;
  /** What of it is understood, but not played. */
  readonly left?: string;
}

type Make = (parts: readonly string[], kit: Kit, doer: Doer | undefined) => Effect[] | undefined;
/** Words, what they come to, whose doing they must be (either's, if undefined), and whom they happen to (the doer). */
export type ClauseRule = readonly [pattern: string, make: Make, doer?: Doer, on?: Subject];

const BE = '(?:(?:is|are|becomes?|falls?) )?(?:also |instead )*';
const TAKES = '(?:takes? )?';
const STAT = `(?:attacks?(?: rolls?)?|damage(?: rolls?)?|(?:all )?defences|ac|(?:fortitude|reflex|will)(?: defence)?|saving throws|speed|skill checks)`;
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
  [/speed/, 'speed'],
  [/skill/, 'checks'],
];

export function modifiersOf(amount: string, stats: string): Modifiers {
  return Object.fromEntries(STAT_KEYS.filter(([word]) => word.test(stats)).map(([, key]) => [key, Number(amount)]));
}

/** "Resist 5 fire", "resist 5 to all damage" and "resistance to all damage 5". */
export const RESISTANCE = `resist(?:ance)? (?:(\\d+) (?:to )?(all|${TYPES})(?: damage)?|to (all|${TYPES})(?: damage)? (\\d+))`;

export function resistanceOf([before, types, others, after]: readonly string[]): Effect {
  return trimmed({ resist: Number(before ?? after), type: typesIn(types ?? others) });
}

const THE_ATTACK = '(?:the|that|this|their|its) (?:triggering )?attack';
const STATE = `(?:${CONDITIONS}|dazing|stunning|dominating|slowing|immobili[sz]ing|weakening|blinding)`;
const STATES = `${STATE}(?:(?:,? (?:or|and) |, )${STATE})*`;
const SURGE_VALUE = '(?:heals?|regains?) (?:hit points )?(?:equal to |up to )?(?:its|their) surge value';
const SHIFTS = `(?:can |may )?shifts? ${SQUARES}`;
const SHOVED = '(?:pushed|pulled|slid)';
const FORCED = `(?:moved|${SHOVED}(?:,? (?:or )?${SHOVED}){2}|(?:subject to )?(?:unwilling|forced) movement)`;
/** Whoever has one of these cannot leap. */
export const HELD = ['grabbed', 'immobilised', 'restrained', 'slowed', 'prone'];
/** How many of one kind a power that can be used again keeps in the fight. */
export const SUMMONED = 3;

function ends([states]: readonly string[]): Effect[] {
  const names = states.match(new RegExp(STATE, 'g')) ?? [];
  const plain = names.map((name) => name.replace(/ing$/, 'ed').replace('ized', 'ised'));
  return [{ end: [...new Set(plain)] }];
}

export function summons([name]: readonly string[], kit: Kit): Effect[] | undefined {
  const summon = kit.addSummons(name, kit.kin.creatureNamed(name), SUMMONED);
  return summon === undefined ? undefined : [{ summon, until: 'encounter' }];
}

function singlesOut(_: readonly string[], kit: Kit): Effect[] {
  kit.addOnce('singled out', { advantage: true, if_target: ['singled_out_by_me'] });
  return [{ condition: 'singled_out' }];
}

function fades(_: readonly string[], kit: Kit): Effect[] {
  kit.addOnce('faded', { when: 'would_take', if_self: ['insubstantial'], effects: [{ set_damage: 'damage / 2' }] });
  return [{ condition: 'insubstantial' }];
}

/** A monster has one surge, which the engine does not count, so a tag stands for having spent it. */
function spendsASurge([extra]: readonly string[], kit: Kit, doer: Doer | undefined): Effect[] {
  if (doer !== 'friend' || kit.body.isHero) return [{ heal: extra ?? '0', surge: true }];
  kit.assumed.add('heals each ally once');
  const tag = 'surge_spent';
  return [{ ...surgeValue(extra), unless_tagged: [tag], with: [{ tag, until: 'encounter' }] }];
}

/** For a friend, once it is worth the whole of that. */
function surgeValue(extra?: string): Effect {
  return { heal: `each.max_hp / 4${extra ? ` + ${extra}` : ''}`, if_target: ['bloodied'] };
}

function defenceBecomes([defence, value]: readonly string[], { body }: Kit): Effect[] {
  const key = defence === 'ac' || defence === 'will' ? defence : defence === 'reflex' ? 'ref' : 'fort';
  return [{ modifier: { [key]: Number(value) - body.defences[key] } }];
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

const RULES: readonly (readonly [RegExp, Make, Doer?, Subject?])[] = (
  [
    ...RARE_CLAUSES,
    // These open with the words of a plainer clause.
    [
      `grabs the target and (?:jumps|leaps) ${SQUARES}`,
      ([squares], kit) => {
        kit.assumed.add('carries the target along');
        return [
          { grab: true, drags: true },
          { shift: Number(squares), away: true },
        ];
      },
      'self',
      'target',
    ],
    [
      `(?:${SHIFTS}(?: to be adjacent to the ally)?,? and (?:then )?)?(?:swaps?|switch(?:es)?|changes?) (?:places|positions) with (?:it|them|the (?:triggering )?ally),? and (?:(?:@ )?(?:becomes (?:a|the) target(?: of ${THE_ATTACK})?|takes the hit)|${THE_ATTACK} (?:hits|targets) (?:@|it))(?: instead(?: of the ally)?)?`,
      ([squares]) => [trimmed({ swap: true, range: squares === undefined ? undefined : Number(squares) + 1 })],
      'self',
      'target',
    ],
    [`${BE}(?:knocked )?prone`, prone],
    ['knocks? (?:the target|the enemy|it) prone', prone, 'self', 'target'],
    [`${BE}grabbed(?: \\((?:until escape|escape dc \\d+)\\))?`, () => [{ grab: true }], 'target'],
    ['grabs? the target(?: \\((?:until escape|escape dc \\d+)\\))?', () => [{ grab: true }], 'self', 'target'],
    [`${BE}(${CONDITIONS})`, ([condition]) => [{ condition }]],
    ['marks? the target', () => [{ condition: 'marked' }], 'self', 'target'],
    ['grants? (?:@ combat advantage|combat advantage to @)', singlesOut, 'target'],
    ["(?:cannot|can't) shift", () => [{ condition: 'cannot_shift' }]],
    ["(?:cannot|can't) (?:make|take) opportunity (?:attacks|actions)", () => [{ condition: 'no_opportunities' }]],
    [
      '(?:only )?regains? (?:only )?half (?:the )?(?:standard |normal |usual )?(?:amount of |number of )?hit points(?: from healing(?: effects)?)?',
      () => [{ condition: 'half_healing' }],
    ],
    [
      "(?:cannot|can't) use (?:encounter or daily|daily or encounter) (?:attack )?powers",
      () => [{ condition: 'at_will_only' }],
    ],
    ['(?:becomes?|is|gains?) insubstantial', fades, 'self'],
    ['(?:the )?grab ends|(?:(?:is|though) )?no longer grabbed', () => [{ end: ['grabbed'] }], undefined, 'target'],
    ['(?:is )?still grabbed', () => [], 'target'],
    [
      // Nobody walks between its turns, so this may last until the next.
      "(?:the speed of @|@'s speed) increases to (\\d+) until the end of (?:its|@'s|this) turn",
      ([speed], { body }) => [{ modifier: { speed: Number(speed) - body.speed }, until: 'start_of_next_turn' }],
      'self',
    ],
    ['grants? combat advantage', () => [{ condition: 'exposed' }]],
    [`${BE}(pushed|pulled|slid|slides) ${SQUARES}`, forced, 'target'],
    [`(?:can )?(push|pull|slide)(?:es|s)? (?:(?:the )?target |it )?${SQUARES}`, forced, 'self', 'target'],
    [`${BE}pulled (?:adjacent to @|(?:in)?to an adjacent square)`, () => [{ pull: FAR }], 'target'],
    [
      `${TAKES}ongoing (\\d+) (?:(${TYPES}) )?damage`,
      ([amount, types]) => [trimmed({ ongoing: Number(amount), type: typesIn(types) })],
    ],
    [`${TAKES}(?:extra )?(${DICE}) (?:extra )?(?:(${TYPES}) )?damage`, damage],
    [
      `(?:do|does|deals?) (${DICE}) (?:(${TYPES}) )?damage to (?:an|one) enemy (?:in|within) (?:its )?reach`,
      (parts, { reach }) => damage(parts).map((one) => ({ ...one, on: 'enemy', range: reach })),
      'self',
      'target',
    ],
    [`add \\+(${DICE}) to the damage`, damage, 'self', 'target'],
    [
      `(?:(?:the|this) attack )?(?:do|does|deals?) (?:extra )?(${DICE}) (?:extra )?(?:(${TYPES}) )?damage`,
      damage,
      'self',
      'target',
    ],
    [`(?:takes? |gains? |has )?${MODIFIER}`, ([amount, stats]) => [{ modifier: modifiersOf(amount, stats) }]],
    [
      "(?:(?:cannot|can't) (?:heal|regain)|(?:loses? )?the ability to heal)(?: hit points| damage)?",
      () => [{ condition: 'unhealing' }],
    ],
    // A monster's surge is worth what its block prints.
    [`spends a surge (?:and regains|to regain) (${DICE}) hit points`, ([heal]) => [{ heal }], 'self'],
    [
      `(?:can )?spends? a surge and regains? (?:extra (${DICE})|(${DICE}) (?:extra|additional)) hit points`,
      ([one, other], kit, doer) => spendsASurge([one ?? other], kit, doer),
    ],
    ['loses? (?:a|one|1) surge', () => [{ lose_surge: 1 }]],
    [`(?:heals?|regains?) (${DICE})(?: hit points?| damage| points of damage)?`, ([heal]) => [{ heal }]],
    [
      `(?:can )?spends? a surge to either ${SURGE_VALUE} or make a saving throw(?: against${GAP} (?:conditions?|effects?)(?: and \\w+)?${GAP} (?:saving throw|save can end))?`,
      (_, kit, doer) => {
        kit.assumed.add('costs no surge when it gives a saving throw');
        return [{ one_of: [...spendsASurge([], kit, doer), { grant_save: 0 }] }];
      },
      'friend',
    ],
    [
      `(?:can |may )?spends? a surge(?: (?:and|to) ${SURGE_VALUE})?(?: ?\\+(${DICE}))?(?! and (?:heal|regain))`,
      spendsASurge,
    ],
    [SURGE_VALUE, () => [{ heal: 'max_hp / 4' }], 'self'],
    [SURGE_VALUE, () => [surgeValue()], 'friend'],
    [`gains? (${DICE}) temporary hit points`, ([dice]) => [{ temporary_hp: dice }]],
    [
      `${SHIFTS}( away)?`,
      ([squares, away]) => [{ shift: Number(squares), ...(away && { away: true as const }) }],
      'self',
    ],
    [
      "(?:its|@'s) (ac|fortitude|reflex|will)(?: defence)? (?:increases to|decreases to|becomes) (\\d+)",
      defenceBecomes,
      'self',
    ],
    ['(?:has|gains?|benefits from) cover', () => [{ modifier: { defences: 2 } }]],
    [
      'can (?:occupy|share|enter) (?:the )?(?:same )?(?:space|square)s? (?:as|of|with) (?:an)?other creatures?',
      () => [{ condition: 'formless' }],
      'self',
    ],
    [
      `(?:(?:cannot|can't) (move or )?be|is immune to) ${FORCED}`,
      ([stays]) => [{ condition: 'rooted' }, ...(stays ? [{ condition: 'immobilised' }] : [])],
      'self',
    ],
    ['treats? it as difficult terrain', () => [{ condition: 'hampered' }], 'target'],
    [
      `stops? taking ongoing (?:(${TYPES}) )?damage`,
      ([types]) => [trimmed({ end: ['ongoing'], type: typesIn(types) })],
    ],
    [
      "(?:can |may )?(?:immediately )?(?:makes?|uses?) ([\\w@' &-]+?)(?: against (?:the target|the enemy|it|them))?(?: as an? (?:free action|immediate reaction))?(?=$|,| and )",
      setsOff,
      'self',
      'target',
    ],
    ["([\\w@' -]+?) recharges", recharges, 'self', 'target'],
    [
      `(?:makes|uses) ([\\w' -]+?) against (?:another|a different) (?:enemy|creature) within ${SQUARES} of the (?:original |first )?target`,
      ([name, range], kit) =>
        setsOff([name], kit)?.map((one) => ({ ...one, on: 'enemy', from: 'target', range: Number(range) })),
      'self',
      'target',
    ],
    [
      '(?:can |may )?(?:immediately )?makes? a basic( melee)? attack(?: as a free action)?',
      ([melee]) => [{ ally_attacks: melee ? true : 'any' }],
      'friend',
    ],
    [`${SHIFTS}(?: as a free action)?`, ([squares]) => [{ shift: Number(squares) }], 'friend'],
    [`(?:can |may )?teleports? ${SQUARES}`, ([squares]) => [{ teleport: Number(squares) }], 'self'],
    [`(?:can |may )?teleports? ${SQUARES}`, ([squares]) => [{ teleport: Number(squares) }], 'friend'],
    [
      `(?:can )?teleports? the target ${SQUARES}`,
      ([squares]) => [{ teleport: Number(squares), on: 'target' }],
      'self',
      'target',
    ],
    [`${BE}teleported ${SQUARES}`, ([squares]) => [{ teleport: Number(squares), on: 'target' }], 'target'],
    [
      `(?:jumps|leaps) ${SQUARES}(?:, or travels directly down \\1 squares)?,? without provoking (?:an )?opportunity attacks?`,
      ([squares]) => [{ teleport: Number(squares), unless_target: HELD }],
      'self',
    ],
    ['(?:becomes?|turns?|is) invisible', () => [{ condition: 'invisible' }]],
    ['(?:gains?|has) (?:partial )?concealment', () => [{ condition: 'concealed' }]],
    [`${BE}(?:petrified|turned to stone)`, () => [{ condition: 'petrified' }], 'target'],
    ['falls? (?:asleep|unconscious)', () => [{ condition: 'unconscious' }], 'target'],
    [`(?:gains? |has |@'s )?${RESISTANCE}`, (parts) => [resistanceOf(parts)]],
    [
      // A vulnerability takes away just what the resistance gave.
      `loses its ${RESISTANCE}(?=$|,| and )`,
      (parts) => {
        const { resist, type } = resistanceOf(parts);
        return [trimmed({ vulnerable: resist, type, until: 'encounter' })];
      },
      'self',
    ],
    [
      `(?:(?:gains? |has )?vulnerab(?:le|ility) (\\d+) (?:to )?(all|${TYPES})(?: damage)?|(?:is|becomes?) vulnerable to (all|${TYPES})(?: damage)? (\\d+))`,
      ([before, types, others, after]) => [
        trimmed({ vulnerable: Number(before ?? after), type: typesIn(types ?? others) }),
      ],
    ],
    ['(?:gains? )?regeneration (\\d+)', ([amount]) => [{ modifier: { regeneration: Number(amount) } }]],
    [
      '(?:can |may )?(?:immediately )?(?:makes?|rolls?) a saving throw(?: with a \\+(\\d+) bonus)?(?: against (?:one|an|the triggering) effect(?: that a save can end)?)?',
      ([bonus]) => [{ grant_save: Number(bonus ?? 0) }],
    ],
    [`(?:any|all) (${STATES}) (?:effects?|conditions?) on (?:it|@) ends?`, ends, 'self'],
    [`ends? (?:any|all) (${STATES}) (?:effects?|conditions?)(?: on (?:it|itself))?`, ends, 'self'],
    [`if @ is (${STATES}), (?:@|it) loses (?:these|those) conditions`, ends, 'self'],
    [
      `(?:takes?|gains?) an? (?:extra |additional )?(standard|move|minor) action`,
      ([extra_action]) => [{ extra_action }],
      'self',
    ],
    ['(?:all|any) ongoing (?:damage|effects) on it ends?', () => [{ end: ['ongoing'] }]],
    ['gains? (?:an|1|one) action point', () => [{ extra_action: 'standard' }], 'self'],
    ['(?:dies|is killed)(?: instantly)?', () => [{ die: true }], 'target'],
    ["[\\w' ]+, killing it(?: instantly)?", () => [{ die: true }], 'self', 'target'],
    [
      'forces the target to reroll the attack(?: roll)?(?: and (?:take|use) the (?:new|second) result)?',
      () => [{ reroll: true }],
      'self',
      'target',
    ],
    [
      'gains? a \\+(\\d+) bonus to its next attack roll(?! against)',
      ([bonus]) => [{ modifier: { attack: Number(bonus) }, until: 'next_attack' }],
      'self',
    ],
    [
      "(?:places?|summons?|conjures?) (?:an?|one) ([\\w' -]+?) in an (?:adjacent|unoccupied adjacent) (?:square|space)(?: \\([^()]*\\))?",
      summons,
      'self',
    ],
    [
      `(?:${THE_ATTACK} (?:misses|has no effect(?: on @(?: \\w+)?)?)|the target's attack (?:fails|misses))(?: instead)?`,
      () => [{ cancel: true }],
      undefined,
      'target',
    ],
    [
      `(?:must |can )?rerolls? (?:${THE_ATTACK}(?: roll)?|the (?:triggering )?(?:roll|saving throw))(?: and (?:must )?(?:uses?|takes?) the (?:second|new|lower) (?:result|roll)(?:, even if it is lower)?)?`,
      () => [{ reroll: true }],
      undefined,
      'target',
    ],
    [`${THE_ATTACK} (?:becomes|is) a critical hit`, () => [{ critical: true }], undefined, 'target'],
    ['takes? no damage(?: from (?:the|that) (?:triggering )?attack)?', () => [{ set_damage: '0' }], 'self', 'target'],
    [
      `takes? (?:only )?half (?:the )?damage(?: from ${THE_ATTACK})?`,
      () => [{ set_damage: 'damage / 2' }],
      'self',
      'target',
    ],
    [
      'reduces? the (?:triggering )?damage by (\\d+)',
      ([amount]) => [{ set_damage: `damage - ${amount}` }],
      'self',
      'target',
    ],
    [
      "(?:@'s (?:current )?hit point(?:s| total) (?:(?:is|are) set to|becomes?) 1|(?:instead )?(?:drops to|is reduced to) 1 hit point)",
      () => [{ set_damage: 'hp + temporary_hp - 1' }],
      'self',
      'target',
    ],
    [
      `gains? a \\+(\\d+) bonus to (?:all )?defences against ${THE_ATTACK}`,
      ([bonus]) => [{ add_to_roll: -Number(bonus) }],
      'self',
      'target',
    ],
    [
      'gains? a \\+(\\d+) bonus to the (?:triggering )?(?:attack roll|saving throw|roll)(?: or (?:the )?saving throw)?',
      ([bonus]) => [{ add_to_roll: Number(bonus) }],
      'self',
      'target',
    ],
  ] satisfies ClauseRule[]
).map(([pattern, ...rest]) => [new RegExp(`^${pattern}(?![\\w'])`), ...rest]);

/** Conditions and choices that the engine lacks, and as much of each as it has. */
const STAND_INS: readonly (readonly [RegExp, readonly Effect[], string])[] = [
  [
    new RegExp(`^${BE}(?:either )?(?:grabbed or pushed ${SQUARES}|pushed ${SQUARES} or grabbed)(?=$|,)`),
    [{ grab: true }],
    'a push in place of its grab',
  ],
  [/^(?:cannot|can't) spend (?:healing )?surges\b/, [{ condition: 'unhealing' }], 'no surges, played as no healing'],
];

const NO_MATTER = new RegExp(`^(?:${HARMLESS_CLAUSE})(?![\\w'])`);

/** Every reading of the first words. With no doer named, the words themselves may say who it is. */
export function clausesAt(words: string, doer: Doer | undefined, kit: Kit): Clause[] {
  const idle = doer === 'self' ? undefined : NO_MATTER.exec(words)?.[0];
  if (idle) return [{ effects: [], on: 'target', rest: words.slice(idle.length), left: harmless(idle) }];
  const subject = doer === 'friend' ? 'target' : doer;
  for (const [pattern, effects, left] of STAND_INS) {
    const match = doer === 'self' ? null : pattern.exec(words);
    if (match) return [{ effects, on: 'target', rest: words.slice(match[0].length), left }];
  }
  return RULES.flatMap(([pattern, make, needs, on]) => {
    const fits = needs === undefined || needs === doer || (needs !== 'friend' && (subject ?? needs) === needs);
    const match = fits ? pattern.exec(words) : null;
    const effects = match && make(match.slice(1), kit, doer);
    const bearer = on ?? subject ?? (needs === 'self' ? 'self' : 'target');
    return effects ? [{ effects, on: bearer, rest: words.slice(match[0].length) }] : [];
  });
}
