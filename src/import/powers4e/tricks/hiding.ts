import { HELD } from '../clauses.js';
import { LETHAL } from '../interrupts.js';
import type { Outcome } from '../kit.js';
import { type Kit, plainKey, played } from '../kit.js';
import { useOf } from '../power.js';
import type { Effect, Use } from '../written.js';
import type { Reading, Trick } from './trick.js';
import { IT, limitOf, playedAs, SO_ON } from './trick.js';
// Ways of being out of reach or unseen for a time.

/** It goes under with the move that follows its attack, and comes up with the next. */
export function addBurrowing(name: string, use: Use, kit: Kit): void {
  const under: Effect = {
    condition: 'out_of_reach',
    until: 'start_of_next_turn',
    if: ['bloodied'],
    unless_target: [...HELD, 'airborne', 'in_water'],
    after: [{ lose_action: ['move'] }],
  };
  kit.addPower(name, { ...use, action: 'move', provokes: true, effects: [under] });
}

/** The engine's dead stay dead, so the last blow leaves it 1 hit point, where nothing can reach it. */
function reforms({ power: { name }, kit }: Reading): Outcome {
  const tag = `${plainKey(name)}_lying`;
  const states: Effect[] = [{ condition: 'stunned' }, { condition: 'prone' }, { tag }];
  const after: Effect[] = [
    { die: true, if: ['enemy_in_reach'] },
    { die: true, save: { dc: 10 } },
  ];
  const down: Effect = {
    condition: 'out_of_reach',
    on: 'self',
    rounds: 1,
    with: states.map((one) => ({ ...one, on: 'self' })),
    after,
  };
  kit.addTrait(tag, { when: 'would_take', if_self_tagged: [tag], effects: [{ cancel: true }] });
  kit.addTrait(name, {
    when: 'would_take',
    unless: ['enemy_in_reach'],
    while: `${LETHAL.while} and damage < hp + temporary_hp + floor(max_hp / 2)`,
    effects: [{ set_damage: 'hp + temporary_hp - 1' }, down],
  });
  return playedAs(kit, 'fails if an enemy is next to it as it falls or would rise, since that one scatters it');
}

function playsDead({ power, kit }: Reading): Outcome {
  const check = { bonus: kit.body.bluff, dc: '10 + target.level / 2 + target.wis_mod' };
  kit.addTrait(power.name, {
    when: 'struck',
    immediate: true,
    effects: [{ condition: 'out_of_reach', on: 'self', until: 'start_of_next_turn', check }],
  });
  return playedAs(kit, "is rolled against its attacker's untrained Perception, and then nobody attacks it");
}

function fades({ power, kit }: Reading): Outcome {
  const effects: Effect[] = [{ end: ['invisible'], on: 'self' }];
  kit.addPower(power.name, {
    ...useOf(power),
    effects: [{ condition: 'invisible', until: 'end_of_next_turn', with: [{ lose_action: ['move'] }] }],
  });
  for (const when of ['moved', 'struck'])
    kit.addTrait(`${power.name} ${when}`, { when, if_self: ['invisible'], effects });
  kit.addTrait(`${power.name} attack`, { when: 'attack', if_self: ['invisible'], unless: ['in_passing'], effects });
  return played();
}

function leapsOnALine({ parts: [squares], power, kit }: Reading): Outcome {
  const far = Number(squares);
  kit.addPower(power.name, { ...useOf(power), effects: [{ teleport: far, unless_target: HELD }] });
  kit.addPower(`${power.name} back`, {
    action: 'minor',
    cooldown: 2,
    effects: [{ shift: far, away: true, if: ['bloodied'] }],
  });
  return playedAs(kit, 'takes it back out of reach after an attack, once it is bloodied');
}

export const HIDING: readonly Trick[] = [
  [
    `@ is unconscious${SO_ON} when reduced to 0 hit points, but is not destroyed unless reduced to negative hit points equal to its bloodied value or its \\w+ are disturbed\\.${SO_ON} by an adjacent creature${SO_ON}\\. one round after being reduced to 0 hit points, @ makes a saving throw\\. on a success, @ is restored to 1 hit points?\\. on a failure, it is destroyed`,
    reforms,
  ],
  [
    `(?:if|when) @ is hit${SO_ON} makes a bluff check against ${SO_ON}passive (?:perception|insight)\\. on a success(?:ful check)?, ${IT} appears dead until it next acts`,
    playsDead,
  ],

  [
    `@ (?:becomes|turns) invisible\\. after it completes a move or attack, or after it is hit${SO_ON}, it becomes visible`,
    fades,
  ],
  [
    `@ jumps (\\d+) squares${SO_ON}\\. @ leaves a tether${SO_ON}\\. it can jump back${SO_ON} as a minor action${SO_ON}\\.${SO_ON} never provokes opportunity attacks`,
    leapsOnALine,
  ],
  [
    '(?:@ )?shifts? (\\d+)(?: squares)?',
    ({ parts: [squares], power, kit }) => {
      if (power.action !== 'interrupt' || power.terms.length > 0 || Number(squares) < 2) return undefined;
      const effects: Effect[] = [{ cancel: true }, { shift: Number(squares), away: true, on: 'self' }];
      kit.addTrait(power.name, { when: 'would_be_hit', if: ['melee'], ...limitOf(power), effects });

      return playedAs(kit, 'gives no trigger, so it takes it away from a melee attack that would hit');
    },
  ],
];

/** Those that are stances, and say for themselves how they are entered. */
export const HIDING_STANCES: readonly Trick[] = [
  [
    `while in this stance, @ gains burrow \\d+(?: \\(earth glide\\))?\\. this stance ends when @ next emerges${SO_ON}`,
    ({ power, kit }) => {
      addBurrowing(power.name, power.use, kit);
      return played();
    },
  ],
];
