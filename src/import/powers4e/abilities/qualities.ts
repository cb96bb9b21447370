import { SUMMONED, summons } from '../clauses/clauses.js';
import { readFollowing } from '../clauses/effects.js';
import { CONDITIONS } from '../clauses/guards.js';
import { A_ROUND } from '../clauses/visits.js';
import { isUnlimited, type Kit, plainKey } from '../kit.js';
import { NAME } from '../text/wording.js';
import { TO_ITS_RIDER } from '../triggers/triggers.js';
import type { Effect } from '../written.js';

// Sentences that always hold, and that change the creature in some other way than by one trait.

/** Returns false if it cannot be played. */
type Rule = (parts: readonly string[], name: string, kit: Kit) => boolean;

export const AS_IF_RIDDEN = 'as_if_ridden';
const STATE = `(?:${CONDITIONS}|petrified|knocked prone|surprised)`;
const RIDER = "(?:(?:@'s|its|the) rider|an? [\\w ]+ riding (?:@|an? [\\w ]+?))";
const RIDERLESS =
  '(?:if|while) (?:@ has no rider|the \\w+ riding @ is ever incapacitated or leaves @), (?:@|it) (?:cannot take (?:any )?|can take no )actions(?: until an? \\w+ rides it again)?';

const has =
  (list: 'feats' | 'immune' | 'conditions', word: string): Rule =>
  (_, __, kit) =>
    kit[list].push(word) > 0;

const isImmune: Rule = ([states], _, { immune }) =>
  immune.push(...states.replace('knocked ', '').split(/,? or |, /)) > 0;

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

const shrugsOff: Rule = ([named, other, state], name, kit) => {
  const if_self = [named ?? other];
  const free: Effect = { end: if_self, on: 'self' };
  kit.addTrait(name, { when: 'turn_start', if_self, effects: [{ all_of: [free], on: 'enemy', if_target: [state] }] });
  kit.addTrait(name, { when: 'hit', if_self, if_target: [state], effects: [free] });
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

const RULES = (
  [
    [`@ (?:cannot|can't) be (${STATE}(?:(?:,? or |, )${STATE})*)`, isImmune],
    [
      "@ (?:cannot|can't) be flanked|enemies (?:cannot|can't) (?:flank|gain combat advantage by flanking) @",
      has('feats', 'unflankable'),
    ],
    ['@ ignores difficult terrain(?: when it (?:moves|walks))?', has('feats', 'sure_footed')],
    ["@'s speed (?:on a charge|when it charges) is doubled", has('feats', 'long_charge')],
    [
      "@ (?:is not subject to|does not provoke) opportunity attacks when moving into (?:an ally's space or into )?a square adjacent to an ally",
      has('feats', 'slips_to_allies'),
    ],
    [
      '@ can occupy the same space as (?:other creatures|another creature)(?:, and an enemy can enter its space)?',
      has('conditions', 'formless'),
    ],
    [
      "@ (?:cannot|can't) be (?:subject to (?:unwilling|forced) movement|(?:pushed|pulled|slid)(?:,? (?:or )?(?:pushed|pulled|slid)){2})",
      has('conditions', 'rooted'),
    ],
    [
      "(?:@ can make opportunity attacks against (?:all )?enemies within (?:its reach|\\d squares of it)|the range of @'s opportunity attacks is its reach)(?: \\([\\w ]+\\))?",
      has('feats', 'threatening_reach'),
    ],
    ['@ can walk (?:across|on) (?:the surface of )?water\\b[\\w ]*', has('feats', 'water_walk')],
    [
      '(?:as|@ has|@ can see (?:through the \\w+ )?with) (?:darkvision and )?truesight(?: \\d+)?',
      has('feats', 'truesight'),
    ],
    [
      '(?:while bloodied, )?@ counts as not being bloodied for the purposes? of (?:any )?negative effects[\\w ]*',
      has('immune', 'bloodied'),
    ],
    [
      "@ does not provoke opportunity attacks when (?:attacking|it makes a ranged attack)|@'s ranged attacks do not provoke opportunity attacks",
      neverProvokes,
    ],
    [
      "any humanoid killed by (?:@|an? [\\w ]+?) rises as an? (?:free-willed )?([\\w ]+?) at the start of (?:its creator's|@'s) next turn(?:, appearing in the space where it died(?: \\([^()]*\\))?)?",
      spawns,
    ],
    ['at the end of its turn, @ can choose one of the following:?', declares],
    ['@ (?:casts|sheds) bright light (?:out to|to|within) (\\d+) squares', shines],
    [
      `(?:if @ is (${CONDITIONS}), it ignores that condition|@ ignores (?:the )?(${CONDITIONS}) condition) while (?:it is )?adjacent to an? (${CONDITIONS}|prone|bloodied) enemy`,
      shrugsOff,
    ],
    [
      `(?:@'s|its) ${NAME} recharges on (?:a roll of |an? )([2-6])(?:(?:,| or|, or) [3-6])*(?: or (?:higher|more))?`,
      rechargesSooner,
    ],
    [
      `@ (?:has|gains) combat advantage against (?:any |an? )?(?:targets?|creatures?|enemy|enemies) marked by (?:any|its) ${NAME}`,
      preysOnTheMarked,
    ],
    [`${RIDER} ((?:gains|has|benefits from) .+)`, aidsItsRider],
    [RIDERLESS, needsARider],
  ] satisfies [string, Rule][]
).map(([words, read]) => [new RegExp(`^(?:${words})$`), read] as const);

/** Returns whether the sentence is one of these, and is played. */
export function takeQuality(name: string, sentence: string, kit: Kit): boolean {
  return RULES.some(([pattern, read]) => {
    const parts = pattern.exec(sentence)?.slice(1);
    return parts !== undefined && read(parts, name, kit);
  });
}
