import { HALT } from '../attacks/attack.js';
import { clausesAt, SUMMONED, summons } from '../clauses/clauses.js';
import { readFollowing } from '../clauses/effects.js';
import { CONDITIONS, guardOf } from '../clauses/guards.js';
import { A_ROUND } from '../clauses/visits.js';
import { addToEffects, isUnlimited, type Kit, plainKey } from '../kit.js';
import { NAME } from '../text/wording.js';
import { TO_ITS_RIDER } from '../triggers/triggers.js';
import type { Effect } from '../written.js';

// Sentences of a trait or an aura that always hold, and that change the creature in some other way than by one trait.

/** Returns false if it cannot be played. */
type Rule = (parts: readonly string[], name: string, kit: Kit) => boolean;

const AS_IF_RIDDEN = 'as_if_ridden';
/** The conditions that say what a creature is, and so need no duration. */
const INBORN = ['rooted', 'formless'];

const IT = '(?:@|it)';
const ITS = "(?:@'s|its)";
const ANY = '(?:(?:an?|any|each|every|all|the) )?';
const FOE = `${ANY}(?:targets?|creatures?|enemy|enemies)`;
const CANNOT = "(?:cannot|can't)";
const IF = '(?:if|when|whenever|while|as long as)';
const NEAR = 'within (\\d+) squares(?: of (?:@|it))?';
const STATE = `(?:${CONDITIONS}|petrified|knocked prone|surprised)`;
const RIDER = `(?:(?:${ITS}|the) rider|(?:an?|the) [\\w ]+ riding (?:@|an? [\\w ]+?))`;
const UNPROVOKING =
  "(?:(?:does not|doesn't|do not|don't|never) provokes?|provokes? no|is (?:not subject|immune) to) opportunity attacks";
/** Which square a creature turns up in is left to the engine. */
const SOMEWHERE = '(?:,?(?: \\w+ing)? (?:in|on) (?:an?|the|its) (?:\\w+ ){0,2}(?:space|square)\\b[\\w ()]*)?';

const has =
  (list: 'feats' | 'immune', word: string): Rule =>
  (_, __, kit) =>
    kit[list].push(word) > 0;

const isImmune: Rule = ([states], _, { immune }) =>
  immune.push(...states.replace('knocked ', '').split(/,? or |, /)) > 0;

/** Whatever the clause reader takes for an inborn condition. */
const isInborn: Rule = ([words], _, kit) => {
  const [condition, ...others] =
    clausesAt(words, 'self', kit)
      .find(({ rest }) => rest === '')
      ?.effects.map((effect) => effect.condition ?? '') ?? [];
  return others.length === 0 && INBORN.includes(condition) && kit.conditions.push(condition) > 0;
};

const neverProvokes: Rule = (_, __, { attacks }) => {
  for (const attack of Object.values(attacks)) if (attack.range !== undefined) attack.provokes = false;
  return true;
};

const spawns: Rule = (parts, name, kit) => {
  const effects = summons(parts, kit)?.map((one): Effect => ({ ...one, from_the_slain: true }));
  if (!effects) return false;
  kit.addTrait(name, { when: 'turn_start', effects });
  kit.assumed.add(`takes whoever it kills for a humanoid, and keeps up to ${SUMMONED} of the risen at once`);
  return true;
};

const declares: Rule = (_, __, kit) => {
  kit.declared = [];
  kit.assumed.add('are chosen at random, among those that could help');
  return true;
};

const shines: Rule = ([squares], _, kit) => {
  kit.light = Number(squares);
  return true;
};

/** The condition may be named before "that condition" stands for it. */
const shrugsOff: Rule = ([earlier, named, whom], name, kit) => {
  const { if_target, ...others } = guardOf(whom) ?? {};
  const condition = named ?? earlier;
  if (!if_target || Object.keys(others).length > 0 || condition === undefined) return false;
  const if_self = [condition];
  const free: Effect = { end: if_self, on: 'self' };
  kit.addTrait(name, { when: 'turn_start', if_self, effects: [{ all_of: [free], on: 'enemy', if_target }] });
  kit.addTrait(name, { when: 'hit', if_self, if_target, effects: [free] });
  kit.assumed.add('ends the condition');
  return true;
};

const rechargesSooner: Rule = ([attack, least], name, kit) => {
  const recharge = kit.attackNamed(attack);
  if (recharge === undefined || isUnlimited(kit.attacks[recharge])) return false;
  const chance = Math.round((100 * (7 - Number(least))) / 6);
  kit.addTrait(name, { when: 'turn_start', effects: [{ recharge, chance }] });
  return true;
};

/** The engine knows who marked a creature, but not with what. */
const preysOnTheMarked: Rule = ([attack], name, kit) => {
  const mark = kit.attacks[kit.attackNamed(attack) ?? '']?.hit?.find(({ condition }) => condition === 'marked');
  if (!mark) return false;
  const tag = `marked_by_${plainKey(attack)}`;
  mark.with = [...(mark.with ?? []), { tag }];
  kit.addTrait(name, { advantage: true, if_tagged: [tag] });
  return true;
};

const aidsItsRider: Rule = ([words], name, kit) => {
  const read = readFollowing(`the target ${words}${A_ROUND}`, kit);
  const isPlain = ({ on, until, if_target, if_self }: Effect): boolean =>
    until === 'start_of_target_turn' && (on ?? if_target ?? if_self) === undefined;
  if (read.left.length > 0 || !read.effects.every(isPlain)) return false;
  const keys = { if_target: ['my_partner'], if_self: ['ridden'], until: 'leaves_aura' };
  const effects = read.effects.map((effect) => ({ ...effect, ...keys }));
  kit.addAura(name, { radius: TO_ITS_RIDER, affects: 'allies', when: 'always', effects });
  return true;
};

const needsARider: Rule = (_, name, kit) => {
  const effects: Effect[] = [
    { lose_action: ['standard', 'move', 'minor'] },
    { condition: 'no_opportunities', until: 'start_of_next_turn' },
  ];
  kit.addTrait(name, { when: 'turn_start', unless_target: ['ridden'], unless_self_tagged: [AS_IF_RIDDEN], effects });
  kit.assumed.add("leaves it idle unless it is someone's mount");
  return true;
};

const drives: Rule = ([kind, squares], name, kit) => {
  const if_tagged = [kit.kindNamed(kind) ?? plainKey(kind.replace(/s$/, ''))];
  const effects = [{ tag: AS_IF_RIDDEN, until: 'leaves_aura', if_tagged }];
  kit.addAura(name, { radius: Number(squares), affects: 'allies', when: 'always', effects });
  return true;
};

/** Its aura that attacks grows, once an enemy beside it is in some state. */
const widens: Rule = ([squares, state], name, kit) => {
  const [key, narrow] =
    Object.entries(kit.auras).find(([, { effects }]) => effects.length === 1 && effects[0].attack) ?? [];
  if (!narrow || key === undefined) return false;
  const radius = Number(squares);
  const tag = `${plainKey(name)}_on`;
  const roused: Effect = { tag, on: 'self', until: 'encounter', if_target: [state] };
  const attack = kit.addFollowUp(`${key} wide`, { ...kit.attacks[narrow.effects[0].attack ?? ''], reach: radius });
  kit.addTrait(name, { when: 'hit', within: 1, unless_self_tagged: [tag], effects: [roused] });
  // The wide one comes first, so that nobody is attacked by both.
  delete kit.auras[key];
  kit.addAura(name, { ...narrow, radius, effects: [{ attack, if_self_tagged: [tag] }] });
  const effects = [narrow.effects[0], roused].map((effect) => ({ ...effect, unless_self_tagged: [tag] }));
  kit.auras[key] = { ...narrow, effects };
  return true;
};

const followsItsAttacks: Rule = ([names, squares, words], _, kit) => {
  const attacks = names.split(/,? or |, /).map((one) => kit.attacks[kit.attackNamed(one) ?? '']);
  const { effects: all_of, left } = readFollowing(`the target ${words}`, kit);
  if (left.length > 0 || all_of.length === 0 || !attacks.every(Boolean)) return false;
  for (const attack of attacks)
    addToEffects(attack, { all_of: [{ all_of, on: 'enemies', range: Number(squares) }], on: 'self' });
  return true;
};

const barsTheWay: Rule = ([kind, squares, bonus, vs, hit], name, kit) => {
  if (!HALT.test(hit)) return false;
  const edge = Number(squares) + 1;
  const attack = kit.addFollowUp(name, { bonus: Number(bonus), vs, range: edge, hit: [{ halt: true }] });
  const whom = kind ? { if_tagged: [kind] } : {};
  kit.addTrait(name, { when: 'enemy_leaves', ...whom, while: `distance == ${edge}`, effects: [{ attack }] });
  kit.assumed.add(`attacks whoever ${kind ? `has the tag ${kind}, and ` : ''}moves at its edge`);
  return true;
};

const either = (...ways: string[]): string => `(?:${ways.join('|')})`;
/** One or more of these, joined by "or". */
const anyOf = (...ways: string[]): string => `${either(...ways)}(?:,? or ${either(...ways)})*`;

const BY_AN_ALLY = `(?:into |to |through )?${either("an ally's (?:space|square)", '(?:an?|any|1) (?:space|square) (?:adjacent|next) to an ally')}`;
const RIDERLESS = either(
  `${IT} (?:has no rider|is riderless|is not (?:being )?ridden)`,
  `${RIDER} ${anyOf('is (?:\\w+ )?(?:incapacitated|killed|unconscious)', `leaves ${IT}`, 'dismounts', 'dies')}`,
);
const IDLE = either(`${CANNOT} (?:act|take (?:any )?actions)`, '(?:can take|takes) no actions');
const CHARGING = either('on a charge', `(?:when|while) (?:charging|${IT} charges)`);

const RULES = (
  [
    [`@ ${CANNOT} be (${STATE}(?:(?:,? or |, )${STATE})*)`, isImmune],
    [
      `@ ${CANNOT} be flanked|enemies ${CANNOT} (?:flank|gain combat advantage by flanking) @`,
      has('feats', 'unflankable'),
    ],
    // That others can share its space follows from its sharing theirs.
    [
      `@ ((?:can (?:occupy|share|enter)|${CANNOT} be|is immune to) .+?)(?:,? and ${FOE} can (?:enter|share) its space)?`,
      isInborn,
    ],
    ['@ ignores difficult terrain(?: when it (?:moves|walks))?', has('feats', 'sure_footed')],
    [
      `(?=.*charg)(?:${CHARGING}, )?${either(`${ITS} speed(?: ${CHARGING})? (?:is doubled|doubles)`, `${IT} (?:doubles|moves (?:at )?(?:double|twice)) its speed`)}(?: ${CHARGING})?`,
      has('feats', 'long_charge'),
    ],
    [
      `@ ${UNPROVOKING} (?:when|while|by|for) (?:moving|it moves) ${anyOf(BY_AN_ALLY)}`,
      has('feats', 'slips_to_allies'),
    ],
    [
      either(
        `@ ${UNPROVOKING} (?:when|while|by|for) (?:attacking|shooting|(?:it makes|making) (?:a ranged attack|ranged attacks))`,
        `${ITS} ranged attacks ${UNPROVOKING}`,
      ),
      neverProvokes,
    ],
    [
      `${either(`@ (?:can make|makes) opportunity attacks against ${FOE} (?:in|within)`, `(?:the (?:range|reach) of )?${ITS} opportunity attacks (?:is|equals|extend to|use)`)} (?:its (?:full )?reach|\\d squares of it)(?: \\([\\w ]+\\))?`,
      has('feats', 'threatening_reach'),
    ],
    [
      '@ can (?:walk|run|move) (?:across|on|over) (?:the \\w+ of )?(?:water|liquids?)\\b[\\w ]*',
      has('feats', 'water_walk'),
    ],
    [
      '(?:as|@ has|@ (?:can see|sees) (?:through [\\w ]+ )?with) (?:\\w+ and )?truesight(?: \\d+)?',
      has('feats', 'truesight'),
    ],
    [
      `(?:${IF} bloodied, )?@ ${either('(?:counts|is treated) as not', "(?:does not|doesn't) count as")} (?:being )?bloodied (?:for|against) [\\w ]*\\b(?:negative|harmful) effects[\\w ]*`,
      has('immune', 'bloodied'),
    ],
    [
      `${ANY}(?:humanoid|creature|enemy)s? (?:killed|slain) by (?:@|an? [\\w ]+?) (?:rises?|returns?) as an? (?:free-willed |independent )?([\\w ]+?)${SOMEWHERE} (?:at the start of|on) (?:its \\w+'s|@'s) next turn${SOMEWHERE}`,
      spawns,
    ],
    [
      `(?:at the end of (?:each of )?${ITS} turns?|as ${ITS} turn ends), ${IT} (?:can |may )?(?:choose|pick|declare)s? one(?: of [\\w ]+)?:?`,
      declares,
    ],
    [`${IT} (?:casts|sheds|gives off) bright light (?:out to|to|within) (\\d+) squares`, shines],
    [
      `(?:${IF} @ is (${CONDITIONS}), )?${IT} ignores (?:that condition|(?:the |being )?(${CONDITIONS})(?: condition)?) ${IF} (?:it is )?(?:adjacent|next) to (.+)`,
      shrugsOff,
    ],
    [
      `${ITS} ${NAME} recharges on (?:a roll of |an? )([2-6])(?:(?:,| or|, or) [3-6])*(?: or (?:higher|more))?`,
      rechargesSooner,
    ],
    [`@ (?:has|gains) combat advantage against ${FOE} marked (?:by|with) (?:an?|any|its) ${NAME}`, preysOnTheMarked],
    [`${RIDER} ((?:gains|has|benefits from) .+)`, aidsItsRider],
    [`${IF} ${RIDERLESS}, ${IT} ${IDLE}(?: until [\\w ]*\\b(?:rides?|ridden|mounts?|rider)\\b[\\w ]*)?`, needsARider],
    [
      `([\\w ]+) ${NEAR} (?:can )?acts? (?:on [\\w@']+ initiative )?as (?:if|though) (?:[\\w ]+ )?ridden(?:, [\\w ]+ actions)?`,
      drives,
    ],
    [
      `${ITS} (?:[\\w ]+ )?aura (?:increases|grows|widens|expands) to (\\d+)(?: squares)? (?:${IF}|once|after|the first time) an (?:adjacent enemy|enemy adjacent to ${IT}) (?:is|becomes) (?:first )?(bloodied|prone|${CONDITIONS})`,
      widens,
    ],
    [`${IF} @ uses (?:its |their )?([\\w ,]+?), (?:enemies|each enemy) ${NEAR} (.+)`, followsItsAttacks],
    [
      `${IF} an? (?:(\\w+)(?: or \\w+ \\1)? creature|enemy) (?:attempts|tries) to (?:move|come) ${NEAR}, (?:@ )?(?:makes? an attack|attacks(?: it)?)[:;,] \\+(\\d+) vs (ac|fort|ref|will)\\w*[;,] (?:on a hit,|hit:) (.+)`,
      barsTheWay,
    ],
  ] satisfies [string, Rule][]
).map(([words, read]) => [new RegExp(`^(?:${words})$`), read] as const);

/** Returns whether the sentence is one of these, and is played. */
export function takeQuality(name: string, sentence: string, kit: Kit): boolean {
  return RULES.some(([pattern, read]) => {
    const parts = pattern.exec(sentence)?.slice(1);
    return parts !== undefined && read(parts, name, kit);
  });
}
