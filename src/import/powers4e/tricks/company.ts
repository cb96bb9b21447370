import type { Outcome } from '../kit.js';
import { plainKey, played } from '../kit.js';
import { useOf } from '../power.js';
import { FAR, TYPES, typesIn } from '../wording.js';
import type { Effect } from '../written.js';
import type { Reading, Trick } from './trick.js';
import { playedAs, SO_ON } from './trick.js';

// What a creature does for its allies, its rider or its mount.

/** A monster has one surge, which the engine does not count, so a tag stands for having spent it. */
function healsASurge(tag: string, keys: Effect): Effect {
  return {
    heal: 'each.max_hp / 4',
    on: 'ally',
    if_target: ['bloodied'],
    unless_tagged: [tag],
    with: [{ tag, until: 'encounter' }],
    ...keys,
  };
}

function relaysAnOrder({ power, kit }: Reading): Outcome {
  const tag = `${plainKey(power.name)}_given`;
  // The tags last only for the first ally's attack.
  const order: Effect = { ally_attacks: 'any', on: 'ally', range: FAR };
  const first: Effect[] = [
    { tag, until: 'start_of_next_turn', unless_target: ['dazed', 'stunned'] },
    { ally_attacks: 'any' },
    { untag: tag },
  ];
  kit.addPower(power.name, { ...useOf(power), effects: [{ all_of: first, on: 'ally', range: FAR }] });
  const second: Effect = { all_of: [{ ...order, unless_tagged: [tag] }], if_tagged: [tag] };
  kit.auras[kit.freeKey(`${power.name} again`)] = { radius: FAR, affects: 'allies', when: 'miss', effects: [second] };
  return played();
}

function shelters({ parts: [resist], power, kit }: Reading): Outcome {
  const guard = { if_target: ['my_partner'], if_self: ['ridden'], until: 'leaves_aura' };
  // With no map, a smaller aura would miss a rider who shoots.
  kit.auras[kit.freeKey(power.name)] = {
    radius: 3,
    affects: 'allies',
    when: 'always',
    effects: [
      { modifier: { defences: 2 }, ...guard },
      { resist: Number(resist), ...guard },
    ],
  };
  return played();
}

function crumbles({ parts: [resist, name], power, kit }: Reading): Outcome | undefined {
  const shelter = kit.auras[plainKey(name ?? '')];
  if (name && !shelter) return undefined;
  for (const effect of name ? shelter.effects : []) effect.unless = ['bloodied'];
  kit.addTrait(power.name, { when: 'bloodied', effects: [{ vulnerable: Number(resist), until: 'encounter' }] });
  return played();
}

export const AS_IF_RIDDEN = 'as_if_ridden';

export const COMPANY: readonly Trick[] = [
  [
    'one (standard )?(?:\\([^()]*\\) )?ally spends a surge and (?:heals|regains) hit points equal to (?:its|their) surge value',
    ({ parts: [isStandard], power, kit }) => {
      kit.addPower(power.name, {
        ...useOf(power),
        effects: [healsASurge('surge_spent', { range: FAR, ...(isStandard && { if_rank: ['standard'] }) })],
      });
      return playedAs(kit, 'heals each ally once');
    },
  ],
  [
    `an adjacent ally can spend a surge to either heal${SO_ON} surge value or make a saving throw${SO_ON}`,
    ({ power, kit }) => {
      const saves: Effect = { grant_save: 0, on: 'ally', range: 1 };
      kit.addPower(power.name, { ...useOf(power), effects: [healsASurge('surge_spent', { range: 1 })] });
      kit.addPower(`${power.name} save`, { ...useOf(power), cooldown: 1, effects: [saves] });
      return playedAs(kit, 'heals each ally once, and its saving throw costs no surge');
    },
  ],
  [
    'an adjacent creature not under (\\w+) heals equal to its surge value\\. it is then under \\1 until the end of the encounter',
    ({ parts: [tag], power, kit }) => {
      kit.addPower(power.name, { ...useOf(power), effects: [healsASurge(tag, { range: 1 })] });
      return playedAs(kit, 'is for its allies');
    },
  ],
  [
    'one ally (?:may|can) make a basic attack\\. if that ally does so and misses, another ally (?:may|can) make a basic attack',
    relaysAnOrder,
  ],
  [
    `${SO_ON}if an ally of @ is the target of an attack, @ (?:may|can) shift up to (\\d+) squares${SO_ON} switch places with (?:it|them)\\. @ becomes a target of the attack instead${SO_ON}`,
    ({ parts: [squares], power, kit }) => {
      kit.addTrait(power.name, {
        when: 'ally_would_be_hit',
        within: Number(squares) + 1,
        unless: ['area'],
        immediate: true,
        effects: [{ swap: true }],
      });
      return playedAs(kit, 'is kept for an attack that would hit');
    },
  ],
  [
    "if a creature (?:is killed|dies) within @'s aura, @ (?:heals|regains) hit points equal to its surge value",
    ({ power, kit }) => {
      const [aura] = Object.values(kit.auras);
      if (!aura) return undefined;
      kit.auras[kit.freeKey(power.name)] = {
        radius: aura.radius,
        affects: 'all',
        when: 'dies',
        effects: [{ heal: 'max_hp / 4', on: 'self' }],
      };
      return played();
    },
  ],
  [
    `(?:close burst (\\d+)); all non-magical fires are extinguished\\. creatures taking ongoing (${TYPES}) damage no longer do so\\. any ongoing powers with the \\2 (?:tag|keyword) end immediately`,
    ({ parts: [range, types], power, kit }) => {
      const douse: Effect = { end: ['ongoing', 'zones'], type: typesIn(types) };
      const others = (['allies', 'enemies'] as const).map((on) => ({ ...douse, on, range: Number(range) }));
      kit.addPower(power.name, { ...useOf(power), effects: [douse, ...others] });
      return played();
    },
  ],
  [
    `an? [\\w ]+ riding ${SO_ON} benefits from cover and @'s resistance to all damage (\\d+)(?:\\. it is affected by area${SO_ON})?(?:\\. @ acts on its rider's initiative count)?`,
    shelters,
  ],
  [
    `while @ is bloodied, it loses its resistance to all damage (\\d+)(?: and no longer grants (\\w+) to ${SO_ON} riding it)?`,
    crumbles,
  ],
  [
    `if the \\w+ riding @ is ever incapacitated or leaves @, @ cannot take any actions until ${SO_ON} rides it again`,
    ({ power, kit }) => {
      const effects: Effect[] = [
        { lose_action: ['standard', 'move', 'minor'] },
        { condition: 'no_opportunities', until: 'start_of_next_turn' },
      ];
      kit.addTrait(power.name, {
        when: 'turn_start',
        unless_target: ['ridden'],
        unless_self_tagged: [AS_IF_RIDDEN],
        effects,
      });
      return playedAs(kit, "leaves it idle unless it is someone's mount");
    },
  ],
  [
    "when @'s (?:\\w+ )?(?:mount|chariot|vehicle) (?:is destroyed|dies)[;:] (?:@ )?shifts? (\\d+)(?: squares)?",
    ({ parts: [squares], power, kit }) => {
      const all_of: Effect[] = [{ end: ['prone'] }, { shift: Number(squares), away: true }];
      kit.auras[kit.freeKey(power.name)] = {
        radius: 3,
        affects: 'allies',
        when: 'dies',
        effects: [{ all_of, on: 'self', if_target: ['my_partner'] }],
      };
      return playedAs(kit, 'lands it on its feet');
    },
  ],
];
