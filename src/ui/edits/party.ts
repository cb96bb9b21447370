import { BASES } from '../../packs/packs.js';
import { type Data, isMap, own, without } from '../../scenario/data.js';
import { isSame } from '../file/read.js';
import { type Switch, switchEdition } from './edition.js';
import { baseOf } from './layers.js';
import { captiveOf, objectiveOf } from './objective.js';
import { mapAt, numberAt, withValue } from './paths.js';
import { withRoom } from './placing.js';
import { sidesOf, troopsIn } from './troops.js';

/** The first side of an encounter, without what belongs to one fight: its squares, its surprise, its objective and so on. */
export interface Party {
  readonly edition: string;
  readonly side: Data;
}

const OF_ONE_FIGHT = ['start', 'surprised', 'tactics', 'objective', 'flees', 'surrenders'];
const OF_ONE_ENTRANCE = ['at', 'arrives'];

function hasStock(side: Data): boolean {
  return Object.values(mapAt(side, ['creatures'])).some((written) => own(written, 'use') !== undefined);
}

export function partyOf(scenario: Data): Party {
  const [name] = sidesOf(scenario);
  const side = mapAt(scenario, ['sides', name]);
  const level = numberAt(side, ['level']) ?? numberAt(scenario, ['level']);
  const creatures = troopsIn(scenario, [name])
    .filter((troop) => troop.name !== captiveOf(scenario))
    .map((troop) => [troop.name, without(troop.written, ...OF_ONE_ENTRANCE)]);
  return {
    edition: baseOf(scenario)?.name ?? '',
    side: {
      ...(level !== undefined && hasStock(side) && { level }),
      ...without(side, 'level', 'creatures', ...OF_ONE_FIGHT),
      creatures: Object.fromEntries(creatures),
    },
  };
}

export function namesIn({ side }: Party): string[] {
  return Object.keys(mapAt(side, ['creatures']));
}

export function hasParty(scenario: Data, { edition, side }: Party): boolean {
  return sidesOf(scenario).length > 0 && isSame(partyOf(scenario), { edition, side });
}

/** The fight moves to the party's edition. Whoever has a namesake on the map takes that square, and a captive stays. */
export function bringParty(scenario: Data, party: Party): Switch {
  const [name] = sidesOf(scenario);
  const old = mapAt(scenario, ['sides', name]);
  const pack = BASES.find((one) => one.name === party.edition && one !== baseOf(scenario));
  const captive = captiveOf(scenario);
  const guests = Object.entries(mapAt(old, ['creatures'])).filter(
    ([member]) => member === captive && !namesIn(party).includes(member),
  );
  const emptied = withValue(scenario, ['sides', name, 'creatures'], Object.fromEntries(guests));
  const { edit, changes } = pack ? switchEdition(emptied, pack) : { edit: () => emptied, changes: [] };
  const creatures = Object.entries(mapAt(party.side, ['creatures'])).map(([member, written]) => [
    member,
    OF_ONE_ENTRANCE.reduce(
      (data, key) => withValue(data, [key], own(mapAt(old, ['creatures', member]), key)),
      isMap(written) ? written : {},
    ),
  ]);
  const { protect } = objectiveOf(scenario);
  const isWardGone = typeof protect === 'string' && captive === undefined && !namesIn(party).includes(protect);
  const kept = isWardGone ? without(old, 'objective') : old;
  const side = {
    ...without(party.side, 'creatures'),
    ...Object.fromEntries(Object.entries(kept).filter(([key]) => OF_ONE_FIGHT.includes(key))),
    // Or the scenario's level would reach a party that was kept without one.
    ...(party.side.level === undefined && scenario.level !== undefined && hasStock(party.side) && { level: 1 }),
    creatures: { ...Object.fromEntries(creatures), ...mapAt(edit(emptied), ['sides', name, 'creatures']) },
  };
  return {
    edit: () => withRoom(withValue(edit(emptied), ['sides', name], side)),
    changes: [
      ...(pack ? [`The fight is now in ${pack.name}, as the party is.`, ...changes] : []),
      ...(isWardGone ? [`With ${protect} gone, the objective is to beat every foe.`] : []),
    ],
  };
}
