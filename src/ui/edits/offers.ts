import { type Data, valueAt } from '../../scenario/data.js';
import { settingsOf } from '../../scenario/load/rule-settings.js';
import { spoken } from './choices.js';
import { setSurrounding } from './ground.js';
import type { Dial } from './house-rules.js';
import { dialsOf, HOUSE_RULES, hasHouseRule, setHouseRule } from './house-rules.js';
import { hasLayer, layered, layersOf, OVERLAYS, packOf, setLayer } from './layers.js';
import { type Edit, inTurn, mapAt } from './paths.js';

/** An overlay, or a rule file that ships with Perilous, as it stands with one scenario. */
export interface Offer {
  readonly title: string;
  readonly hint: string;
  readonly isOn: boolean;
  /** Null where it cannot be changed, and the hint says why. */
  readonly toggle: Edit | null;
  readonly dials: readonly Dial[];
}

export function offersFor(scenario: Data): Offer[] {
  const packs = layersOf(scenario).flatMap((layer) => packOf(layer) ?? []);
  const offer = (title: string, hint: string, isOn: boolean, change: Edit, dials: readonly Dial[] = []): Offer => {
    const toggle = inTurn(change, onFirmGroundUnlessPlayed);
    return isOn || typeof layered(layersOf(toggle(scenario))) !== 'string'
      ? { title, hint, isOn, toggle, dials }
      : { title, hint: 'It does not go with this edition and these rules.', isOn, toggle: null, dials };
  };
  const overlays = OVERLAYS.map(({ name, summary }): Offer => {
    const bringer = packs.find(({ includes = [] }) => includes.some((one) => one.name === name));
    const [title, isOn] = [spoken(name), hasLayer(scenario, name)];
    return bringer
      ? { title, hint: `It comes with ${bringer.name}.`, isOn: true, toggle: null, dials: [] }
      : offer(title, `${summary}.`, isOn, setLayer(name, !isOn));
  });
  const houseRules = HOUSE_RULES.flatMap((rule) => {
    const [isOn, dials] = [hasHouseRule(scenario, rule), dialsOf(scenario, rule)];
    const isSuited = isOn || rule.base === undefined || packs.some(({ name }) => name === rule.base);
    const hint = dials.some(({ value, usual }) => value !== usual)
      ? `With your numbers. As it comes: ${rule.summary}`
      : rule.summary;
    return isSuited ? [offer(rule.title, hint, isOn, setHouseRule(rule, !isOn), dials)] : [];
  });
  return [...overlays, ...houseRules];
}

const GROUND_RULE = ['ground', 'unstable'];
const GROUND_TABLE = [...GROUND_RULE, 'table'];
const GROUND_PACK = OVERLAYS.find((pack) => valueAt(settingsOf(pack), GROUND_TABLE));

function groundsPlayed(scenario: Data): string[] | null {
  const rules = layered(layersOf(scenario));
  if (typeof rules === 'string') return null;
  return valueAt(rules.settings, [...GROUND_RULE, 'enabled']) ? Object.keys(mapAt(rules.settings, GROUND_TABLE)) : [];
}

export function groundsFor(scenario: Data): string[] {
  const played = groundsPlayed(scenario) ?? [];
  return played.length > 0 ? played : Object.keys(mapAt(GROUND_PACK && settingsOf(GROUND_PACK), GROUND_TABLE));
}

/** Unstable ground brings its overlay with it. */
export function setGround(ground: string | undefined): Edit {
  return (scenario) => {
    const isLacking = ground !== undefined && groundsPlayed(scenario)?.length === 0;
    return setSurrounding(
      'ground',
      ground,
    )(isLacking && GROUND_PACK ? setLayer(GROUND_PACK.name, true)(scenario) : scenario);
  };
}

export function onFirmGroundUnlessPlayed(scenario: Data): Data {
  const isStranded =
    valueAt(scenario, ['environment', 'ground']) !== undefined && groundsPlayed(scenario)?.length === 0;
  return isStranded ? setSurrounding('ground', undefined)(scenario) : scenario;
}
