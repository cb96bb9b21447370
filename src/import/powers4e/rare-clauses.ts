import type { Data } from '../../scenario/data.js';
import type { ClauseRule } from './clauses.js';
import { isUnlimited, type Kit, plainKey } from './kit.js';
import { TYPES } from './wording.js';
import type { Effect } from './written.js';
import { trimmed } from './written.js';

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

export function spentTag(name: string): string {
  return `${plainKey(name)}_spent`;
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
    "is replaced (?:by|with) an? ([\\w' -]+)",
    ([name], kit) => becomes(name, kit.kin.creatureNamed(name), undefined, kit),
    'self',
  ],
  [
    '(?:regresses|reverts|returns) to its (\\w+ form)',
    ([name], kit) => becomes(name, kit.kin.otherForm(), 'hp', kit),
    'self',
  ],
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
    '(?:any|all) of (?:its|their) powers that (?:originally )?required? a standard action now require a move action',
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
