import type { Outcome } from '../kit.js';
import { isUnlimited, type Kit, plainKey, played } from '../kit.js';
import { useOf } from '../power.js';
import { ANY_TYPES, typesIn } from '../wording.js';
import type { Effect, Guard } from '../written.js';
import { trimmed } from '../written.js';
import type { Reading, Trick } from './trick.js';
import { IT, NAME, nextTurn, playedAs, SO_ON } from './trick.js';

// Changes of form, and the states that a creature declares or holds.

/** Adds a choice to those that it declares, and returns the tag that it has while that one stands. */
function declare(name: string, guard: Guard, { declared }: Kit): string[] | undefined {
  const tag = `${plainKey(name)}_declared`;
  declared?.push({ tag, until: 'encounter', ...guard });
  return declared && [tag];
}

function collapses({ parts: [resist, weakness], power: { name }, kit }: Reading): Outcome {
  const if_self_tagged = declare(name, { unless_self_tagged: ['swarm'] }, kit);
  const effects: Effect[] = [
    { tag: 'swarm', on: 'self', until: 'encounter', with: [{ condition: 'formless', on: 'self' }] },
  ];
  kit.addTrait(
    name,
    trimmed({
      when: 'would_be_hit',
      unless: ['area'],
      if_self_tagged,
      unless_self_tagged: ['swarm'],
      immediate: true,
      effects,
    }),
  );
  for (const [kind, change] of [
    ['melee', `- ${resist}`],
    ['ranged', `- ${resist}`],
    ['area', `+ ${weakness}`],
  ])
    kit.addTrait(`${name} ${kind}`, {
      when: 'would_take',
      if: [kind],
      if_self_tagged: ['swarm'],
      effects: [{ set_damage: `damage ${change}` }],
    });
  return playedAs(kit, 'lasts for the rest of the fight');
}

function mendsIfSpared({ parts: [types, heal], power: { name }, kit }: Reading): Outcome | undefined {
  const if_self_tagged = declare(name, { while: 'hp < max_hp' }, kit);
  if (!if_self_tagged) return undefined;
  kit.addTrait(`${name} spoilt`, {
    when: 'would_take',
    if_type: typesIn(types),
    effects: [{ untag: if_self_tagged[0], on: 'self' }],
  });
  kit.addTrait(name, { when: 'turn_start', if_self_tagged, effects: [{ heal, magical: false }] });
  return played();
}

function hardens({ parts: [resist, heal], power, kit }: Reading): Outcome {
  const after: Effect[] = [
    ...(heal ? [{ heal, magical: false as const }] : []),
    { lose_action: ['minor'] },
    { tag: `${plainKey(power.name)}_due`, until: 'encounter' },
  ];
  const still: Effect[] = [{ condition: 'no_opportunities' }, { lose_action: ['move', 'minor'] }];
  kit.addPower(power.name, {
    ...useOf(power),
    ...(isUnlimited(power.use) && { cooldown: 2 }),
    effects: [{ resist: Number(resist), until: 'start_of_next_turn', if: ['enemy_in_reach'], with: still, after }],
  });
  return playedAs(kit, 'is taken for one round in two, while an enemy is in reach');
}

function burstsOut({ parts: [form, squares], power, kit }: Reading): Outcome | undefined {
  const basic = kit.attacks[kit.attackNamed('basic') ?? ''];
  if (!basic || !kit.powers[plainKey(form)]) return undefined;
  const attack = kit.addFollowUp(power.name, { ...basic, reach: undefined, burst: 1, spares_allies: true });
  nextTurn(form, [{ attack }, ...(squares ? [{ shift: Number(squares) }] : [])], kit);
  return played();
}

function feedsUntilChanged({ parts: [most, name, gain], power, kit }: Reading): Outcome | undefined {
  const become = kit.addSummons(name, kit.kin.creatureNamed(name), 1);
  if (become === undefined) return undefined;
  const tag = `${plainKey(power.name)}_ahead`;
  kit.addTrait(`${power.name} start`, {
    when: 'fight_start',
    effects: [{ tag, by: Number(most) + 1, until: 'encounter', after: [{ become, hp: `hp + ${gain}` }] }],
  });
  kit.addTrait(power.name, { when: 'would_deal', effects: [{ untag: tag, by: 'damage', on: 'self' }] });
  return played();
}

export const SHAPES: readonly Trick[] = [
  [
    'at the end of its turn, @ can choose one of the following:?',
    ({ kit }) => {
      kit.declared = [];
      return playedAs(kit, 'are chosen at random, among those that could help');
    },
  ],
  [
    `@ is the target of (?:an? )?melee or ranged attack[^.:]*: @ becomes a swarm\\.${SO_ON} resistance (\\d+) to damage from melee and ranged attacks\\.${SO_ON} (?:weakness|vulnerability) (\\d+) to damage from (?:near and far|close and area) attacks\\.(?:${SO_ON} same space as other creatures\\.)? @ can leave swarm form as a minor action`,
    collapses,
  ],
  [
    `@ does not take (${ANY_TYPES}) damage before the start of its next turn: @ (?:heals|regains) (\\d+)(?: hit points)?`,
    mendsIfSpared,
  ],
  [
    `@ (?:becomes [\\w ]+ and )?gains resist(?:ance)? (\\d+) to all damage(?:,? (?:and )?regeneration (\\d+))?(?:,? and tremorsense${SO_ON})?\\. (?:@ can leave [\\w ]+ as a minor action; otherwise it cannot act|${IT} ${SO_ON}can take no actions ${SO_ON}other than ${SO_ON}\\(as a minor action\\))`,
    hardens,
  ],
  [
    `when @ leaves ${NAME}, ${IT} (?:gains|makes) a basic melee attack against (?:all adjacent enemies|each adjacent enemy)(?: and shifts (\\d+) squares)?`,
    burstsOut,
  ],
  [
    `keep track of all damage @ does${SO_ON}\\. if damage done ever exceeds (\\d+), ${SO_ON} is replaced by an? ${NAME}(?: as a reaction)?\\. add (\\d+) to @'s current hit points${SO_ON}(?:\\.${SO_ON} xp${SO_ON})?`,
    feedsUntilChanged,
  ],
  [
    '@ starts (?:an|each|the) encounter with resist (\\d+) to all damage\\. if @ takes any damage, it loses [\\w ]+(?: \\([^()]*\\))?',
    ({ parts: [resist], power, kit }) => {
      kit.addTrait(power.name, {
        when: 'fight_start',
        effects: [{ resist: Number(resist), on: 'self', until: 'encounter', or_until: ['damaged'] }],
      });
      return played();
    },
  ],
];

function digsIn({ parts: [ac, ref], power, kit }: Reading): Outcome {
  const modifier = { ac: Number(ac) - kit.body.ac, ref: Number(ref) - kit.body.ref };
  const held: Effect[] = [{ modifier }, { condition: 'rooted' }, { condition: 'no_opportunities' }];
  kit.addPower(power.name, {
    ...useOf(power),
    effects: [{ stance: plainKey(power.name), until: 'start_of_next_turn', or_until: ['moves'], with: held }],
  });
  return playedAs(kit, 'is taken up after an attack, and left as its next turn starts');
}

function changesForm({ power, kit }: Reading): Outcome | undefined {
  const become = kit.addSummons('other form', kit.kin.otherForm(), 1);
  if (become === undefined) return undefined;
  const after = [nextTurn(power.name, [{ become, hp: 'hp' }], kit)];
  kit.addPower(power.name, {
    ...useOf(power),
    effects: [{ stance: plainKey(power.name), until: 'start_of_next_turn', after }],
  });
  return playedAs(kit, 'is used as soon as it can be, and it then keeps its second form');
}

export const SHAPE_STANCES: readonly Trick[] = [
  ['if @ starts its turn in this stance, it changes form \\(from .+', changesForm],
  [
    `@ cannot move or be moved until${SO_ON}\\. its ac increases to (\\d+) but its reflex defence decreases to (\\d+)(?:\\. @ cannot make [\\w ]+ attacks while in this stance)?`,
    digsIn,
  ],
];
