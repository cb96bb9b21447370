import type { Data } from '../../../scenario/data.js';
import { barOnceSpent, isArea, isUnlimited, type Kit, plainKey, spending, spentTag } from '../kit.js';
import { GAP, NAME, TYPES, typesIn } from '../text/wording.js';
import { type Effect, trimmed, type Zone } from '../written.js';
import type { ClauseRule } from './clauses.js';

// Clauses that take a tag, a trait or a stand-in to play.

const IS = '(?:(?:is|are) )?(?:also |then )?';
const STAYS = { until: 'encounter' };

function becomes(name: string, creature: Data | undefined, hp: string | undefined, kit: Kit): Effect[] | undefined {
  const become = kit.addSummons(name, creature, 1);
  return become === undefined ? undefined : [trimmed({ become, hp })];
}

/** A vulnerability takes away just what the resistance gave. */
function losesResistances(_: readonly string[], { body }: Kit): Effect[] {
  return Object.entries(body.resist).map(([type, amount]) =>
    trimmed({ vulnerable: Number(amount), type: type === 'all' ? [] : [type], ...STAYS }),
  );
}

/** Its move goes as a second standard action, which it can still trade down. */
function quickens(_: readonly string[], kit: Kit): Effect[] {
  kit.addOnce('quickened', {
    when: 'turn_start',
    if_self_tagged: ['quickened'],
    effects: [{ lose_action: ['move'] }, { extra_action: 'standard' }],
  });
  return [{ tag: 'quickened', ...STAYS }];
}

function disarms(_: readonly string[], kit: Kit): Effect[] {
  kit.assumed.add('costs the target its next move action, to get its weapon back');
  return [{ lose_action: ['move'] }, { condition: 'no_opportunities', until: 'start_of_target_turn' }];
}

/** The engine's resistances know types of damage, and not kinds of attack. */
function againstKinds([word, amount, words]: readonly string[], kit: Kit): Effect[] {
  const kinds =
    words === 'melee and ranged' ? ['melee', 'ranged'] : /^(?:melee|ranged)$/.test(words) ? [words] : ['area'];
  const tag = plainKey(`${word} ${amount} ${kinds.join(' ')}`);
  const effects = [{ set_damage: `damage ${word === 'resist' ? '-' : '+'} ${amount}` }];
  for (const kind of kinds)
    kit.addOnce(`${word} ${kind}`, { when: 'would_take', if: [kind], if_self_tagged: [tag], effects });
  return [{ tag }];
}

function strikesAllAround([name]: readonly string[], kit: Kit): Effect[] | undefined {
  const key = kit.attackNamed(name) ?? '';
  const attack = kit.attacks[key];
  if (!attack || attack.range !== undefined || attack.routine || isArea(attack)) return undefined;
  return [{ attack: kit.addFollowUp(`${key} around`, { ...attack, reach: undefined, burst: 1, spares_allies: true }) }];
}

/** The standard action that it has left goes on the charge. */
function shootsAndCharges([name]: readonly string[], kit: Kit): Effect[] | undefined {
  const attack = kit.attackNamed(name);
  if (attack === undefined || kit.attacks[attack].range === undefined) return undefined;
  kit.assumed.add('leaves it a standard action after the throw, for the charge');
  return [{ all_of: [{ attack }, { lose_action: ['move', 'minor'] }], unless: ['enemy_in_reach'] }];
}

/** Whoever starts a turn there is hampered for that turn. */
export const DIFFICULT_TERRAIN: Zone = {
  when: ['start_of_turn'],
  effects: [{ condition: 'hampered', until: 'start_of_target_turn' }],
};

function withdraws([name]: readonly string[], kit: Kit): Effect[] | undefined {
  const aura = kit.auras[plainKey(name)];
  for (const effect of aura?.effects ?? []) barOnceSpent(name, effect);
  return aura && [spending(name)];
}

/** The attacks that a power with numbered choices has become. */
export function choicesOf(name: string, { attacks }: Kit): string[] {
  return Object.keys(attacks).filter(
    (key) => key.startsWith(`${plainKey(name)}_`) && attacks[key].action !== 'follow_up',
  );
}

export const RARE_CLAUSES: readonly ClauseRule[] = [
  [
    `${IS}(?:knocked |falls? )?prone(?= \\(save ends\\))`,
    () => [{ condition: 'floored', after: [{ condition: 'prone' }] }],
    'target',
  ],
  [`${IS}placed under (\\w+)`, ([tag]) => [{ tag }], 'target'],
  [
    `${IS}disarmed(?: of (?:one|a|its) weapon)?|drops? (?:what (?:it is|they are) holding|(?:its|their) weapon)`,
    disarms,
    'target',
  ],
  ['loses? (?:an?|its next) (standard|move|minor) action', ([action]) => [{ lose_action: [action] }]],
  ["(?:cannot|can't) fly(?:, levitate)?(?: or climb)?", () => [{ condition: 'grounded' }], 'target'],
  [
    `(?:cannot|can't) heal (?:${TYPES}|this|that) damage(?: from any source)?`,
    () => [{ unhealable: 'damage' }],
    'target',
  ],
  [
    "(?:makes?|uses?) ([\\w' -]+?)(?: as a free action)?, if (?:it is )?available",
    ([name], kit) => {
      const attack = kit.attackNamed(name);
      return attack === undefined || isUnlimited(kit.attacks[attack]) ? undefined : [{ attack, spend: true }];
    },
    'self',
    'target',
  ],
  [
    "(?:makes|uses) (?:an? )?([\\w' -]+), with the effect chosen (?:randomly|at random)",
    ([name], kit) =>
      choicesOf(name, kit).length > 1 ? [{ one_of: choicesOf(name, kit).map((attack) => ({ attack })) }] : undefined,
    'self',
    'target',
  ],
  [
    "([\\w' -]+?) recharges",
    ([name], { body }) => (body.spentUntilTold.includes(name) ? [{ untag: spentTag(name) }] : undefined),
    'self',
  ],
  [
    '(?:can |may )?makes? a saving throw or (?:makes? )?a basic attack',
    () => [{ one_of: [{ grant_save: 0 }, { ally_attacks: 'any' }] }],
    'friend',
  ],
  [
    '(?:swaps|switches|changes) (?:locations?|places|positions) with @ and (?:takes the hit|becomes the target(?: of the attack)?)',
    () => [{ swap: true }],
    'friend',
  ],
  [
    `is replaced (?:by|with) an? ${NAME}(?: as a reaction)?$`,
    ([name], kit) => becomes(name, kit.kin.creatureNamed(name), undefined, kit),
    'self',
  ],
  [
    '(?:regresses|reverts|returns) to its (\\w+ form)',
    ([name], kit) => becomes(name, kit.kin.otherForm(), 'hp', kit),
    'self',
  ],
  [
    'changes form(?: \\(from \\w+ to \\w+(?: or vice versa)?\\))?',
    (_, kit) => {
      kit.assumed.add('is used as soon as it can be, and it then keeps its second form');
      return becomes('other form', kit.kin.otherForm(), 'hp', kit);
    },
    'self',
  ],
  ['becomes a swarm|(?:gains )?the swarm (?:tag|keyword)', () => [{ tag: 'swarm' }], 'self'],
  [
    '(?:gains )?the compress \\w+ special movement mode|(?:a swarm )?can occupy the same space as (?:other creatures|another creature)',
    () => [{ condition: 'formless' }],
    'self',
  ],
  [
    '(?:gains? |has )?(resist|vulnerable)(?:ance)? (\\d+) (?:to damage from|against) (melee and ranged|melee|ranged|close and area|area and close) attacks',
    againstKinds,
    'self',
  ],
  [
    `(?:can |may )?(?:makes?|gains) ${NAME} against (?:all adjacent enemies|each adjacent enemy|each enemy adjacent to (?:@|it))`,
    strikesAllAround,
    'self',
    'target',
  ],
  [
    `(?:can |may )?makes? ${NAME}(?: with a thrown weapon)?(?:, switch weapons)? and (?:then )?charges?(?: the same (?:enemy|target)(?: it threw the \\w+ at)?)?`,
    shootsAndCharges,
    'self',
  ],
  [
    'creates? a (?:close burst (\\d+) zone of difficult terrain|zone of difficult terrain in a close burst (\\d+))',
    ([one, other], kit) => {
      kit.assumed.add('keeps only its latest zone');
      return [{ zone: { radius: Number(one ?? other), ...DIFFICULT_TERRAIN } }];
    },
    'self',
  ],
  [
    `(?:all |any )?(${TYPES}) zones within (\\d+) squares end`,
    ([types, squares]) => {
      const end: Effect = { end: ['zones'], type: typesIn(types) };
      const range = Number(squares);
      return [
        { ...end, on: 'self' },
        { ...end, on: 'allies', range },
        { ...end, on: 'enemies', range },
      ];
    },
    'self',
    'target',
  ],
  [
    'appears dead until it next acts',
    (_, kit) => {
      kit.assumed.add('keeps everyone from attacking it while it seems dead');
      return [{ condition: 'out_of_reach', until: 'start_of_next_turn' }];
    },
    'self',
  ],
  [`no longer grants ${NAME} to (?:its rider|the [\\w ]+ riding it)`, withdraws, 'self'],
  [
    "(?:@'s|its) (?:ground and fly )?speeds? increases? by (\\d+)(?=$|,)",
    ([speed]) => [{ modifier: { speed: Number(speed) }, ...STAYS }],
    'self',
  ],
  [
    'is healed to its maximum hit points?(?: total)?|regains all (?:of )?its hit points',
    () => [{ heal: 'max_hp' }],
    'self',
  ],
  [
    'splits (?:in|into) two(?: creatures)?, each with (?:hit points equal to )?(?:one-)?half (?:of )?its current hit points',
    (_, kit) => {
      kit.splits = true;
      return [{ split: true }];
    },
    'self',
  ],
  ['loses all (?:of )?(?:its )?resistances(?=$|,)', losesResistances, 'self'],
  ['(?:immediately )?stands up(?: \\(if prone\\)| if prone)?', () => [{ end: ['prone'] }], 'self'],
  [
    `(?:(?:any|all) (?:of )?)?(?:its|their) powers${GAP} standard actions? (?:now|instead)${GAP} move actions?`,
    quickens,
    'self',
  ],
  ["(?:@'s|its) ([\\w ]+) is re-?activated", ([name], kit) => kit.traits[plainKey(name)]?.effects, 'self'],
  [
    '(?:can )?ignores? difficult terrain(?= until the start)',
    (_, kit) => {
      kit.feats.push('sure_footed');
      kit.assumed.add('lets it ignore difficult terrain at all times');
      return [];
    },
    'self',
  ],
];
