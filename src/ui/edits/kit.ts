import type { Pack } from '../../packs/pack.js';
import { RANKS } from '../../packs/pack.js';
import { type Data, isMap, merged, own, valueAt, without } from '../../scenario/data.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import type { StatBlock } from '../../scenario/schema/creature.js';
import { isSame } from '../file/read.js';
import { spoken } from './choices.js';
import { baseOf, layered, layersOf, stockEntryOf } from './layers.js';
import { type Edit, inTurn, mapAt, numberAt, type Path, withOption } from './paths.js';
import { pathOf, stockLevelOf, type TroopId } from './troops.js';

// What a creature can do: its attacks, powers, traits and auras, and the catalogue that more come from.

export const KIT = ['attacks', 'powers', 'traits', 'auras'] as const;
export type KitKey = (typeof KIT)[number];

/** A creature of a side, or its mount. */
export interface Bearer extends TroopId {
  readonly isMount?: boolean;
}

export function rootOf(bearer: Bearer): Path {
  return bearer.isMount ? [...pathOf(bearer), 'mount'] : pathOf(bearer);
}

export function setKey(bearer: Bearer, path: Path, value: unknown): Edit {
  return (scenario) => withOption(scenario, rootOf(bearer), path, value);
}

/** What its stock block and its abilities give it, beneath whatever is typed. */
export function givenTo(scenario: Data, bearer: Bearer, block: StatBlock | undefined): Data {
  const written = mapAt(scenario, rootOf(bearer));
  const rules = layered(layersOf(scenario));
  const stock = stockEntryOf(typeof rules === 'string' ? baseOf(scenario) : rules.base, written.use);
  const level = (bearer.isMount ? undefined : stockLevelOf(scenario, { ...bearer, written })) ?? block?.level ?? 1;
  const rank = RANKS.find((one) => one === written.rank) ?? 'standard';
  const abilities =
    typeof rules === 'string' ? [] : (block?.abilities ?? []).map((name) => mapAt(rules.catalogue.abilities, [name]));
  const made = stock && level >= 1 && level <= stock.topLevel ? stock.make(level, rank) : {};
  return [...abilities, made].reduce<Data>((under, over) => merged(under, over), {});
}

/** What must be laid over `under` to make `wanted`. Whatever is alike is left out, and so goes on following the level. */
function overlayOf(under: unknown, wanted: unknown): unknown {
  if (isSame(under, wanted)) return undefined;
  if (!isMap(under) || !isMap(wanted)) return wanted ?? null;
  const entries = [...new Set([...Object.keys(wanted), ...Object.keys(under)])]
    .map((key) => [key, overlayOf(own(under, key), own(wanted, key))])
    .filter(([, value]) => value !== undefined);
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

/** Makes one attack, power, trait or aura just this, or with undefined takes it away. */
export function setPart(bearer: Bearer, given: Data, path: Path, wanted: Data | undefined): Edit {
  return setKey(bearer, path, overlayOf(valueAt(given, path), wanted));
}

export function abilitiesIn(written: Data): string[] {
  return [written.abilities ?? []].flat().map(String);
}

export function setAbility(bearer: Bearer, name: string, isOn: boolean): Edit {
  return (scenario) => {
    const others = abilitiesIn(mapAt(scenario, rootOf(bearer))).filter((one) => one !== name);
    const names = isOn ? [...others, name] : others;
    return setKey(bearer, ['abilities'], names.length === 0 ? undefined : names)(scenario);
  };
}

export interface Listing {
  readonly title: string;
  /** Whose it is, and its numbers. */
  readonly hint: string;
  readonly add: Edit;
}

interface StockPart {
  readonly owner: string;
  readonly key: KitKey;
  readonly name: string;
  readonly part: Data;
  /** The creatures that it calls, by name. */
  readonly summons: readonly [string, unknown][];
}

function wordsIn(value: unknown): string[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [String(value)];
}

/** The attacks and powers of every stock creature at a level, but for those that lean on another of their owner's. */
function stockParts(base: Pack, level: number): StockPart[] {
  return Object.entries(base.stock ?? {}).flatMap(([owner, { make, topLevel }]) => {
    const block = make(Math.min(level, topLevel), 'standard');
    const attacks = Object.keys(mapAt(block, ['attacks']));
    return (['attacks', 'powers'] as const).flatMap((key) =>
      Object.keys(mapAt(block, [key]))
        .map((name) => {
          const part = mapAt(block, [key, name]);
          const summons = Object.entries(mapAt(block, ['summons'])).filter(([called]) =>
            wordsIn(part).includes(called),
          );
          return { owner, key, name, part, summons };
        })
        .filter(({ part }) => part.action !== 'follow_up' && part.routine === undefined)
        .filter(({ part }) => !wordsIn(without(part, 'group', 'type')).some((word) => attacks.includes(word))),
    );
  });
}

/** All that can be added to a creature. A spell that it has no slot for becomes a daily power. */
export function catalogueFor(rules: LayeredRules, bearer: Bearer, block: StatBlock): Listing[] {
  const adding = (key: KitKey, wanted: string, part: Data): Edit => {
    let name = wanted;
    for (let nth = 2; KIT.some((one) => own(block[one], name)); nth++) name = `${wanted}_${nth}`;
    return setKey(bearer, [key, name], part);
  };
  const bonus = Object.values(block.attacks).find((attack) => attack.bonus !== undefined)?.bonus ?? 0;
  const blanks = [
    { title: 'A melee attack', name: 'strike', part: { bonus, damage: '1d8' } },
    { title: 'A ranged attack', name: 'shot', part: { bonus, damage: '1d8', range: '60 ft' } },
  ].map(({ title, name, part }) => ({ title, hint: 'To fill in yourself', add: adding('attacks', name, part) }));
  const abilities = Object.keys(rules.catalogue.abilities)
    .filter((name) => !block.abilities.includes(name))
    .map((name) => ({ title: spoken(name), hint: 'An ability', add: setAbility(bearer, name, true) }));
  const parts = stockParts(rules.base, block.level ?? 1).filter(
    ({ summons }) => !bearer.isMount || summons.length === 0,
  );
  const borrowed = parts.map(({ owner, key, name, part, summons }) => {
    const slot = numberAt(part, ['slot']);
    const usable = slot === undefined || block.slots[slot - 1] > 0 ? part : { ...without(part, 'slot'), use: 'daily' };
    const facts = [spoken(owner), usable.damage, typeof usable.use === 'string' && usable.use.replace('_', ' ')];
    return {
      title: spoken(name),
      hint: facts.filter(Boolean).join(' · '),
      add: inTurn(
        adding(key, name, without(usable, 'basic')),
        ...summons.map(([called, written]) => setKey(bearer, ['summons', called], written)),
      ),
    };
  });
  return [...blanks, ...abilities, ...borrowed];
}
