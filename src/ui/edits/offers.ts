import FILES from '../../../house-rules?texts';
import { type Data, isMap, valueAt, without } from '../../scenario/data.js';
import { settingsOf } from '../../scenario/rule-settings.js';
import { readData } from '../file/read.js';
import { spoken } from './choices.js';
import { setSurrounding } from './ground.js';
import { hasLayer, type Layer, layered, layersOf, OVERLAYS, packOf, setLayer } from './layers.js';
import { type Edit, mapAt } from './paths.js';

/** An overlay, or a rule file that ships with Perilous, as it stands with one scenario. */
export interface Offer {
  readonly title: string;
  readonly hint: string;
  readonly isOn: boolean;
  /** Null where it cannot be changed, and the hint says why. */
  readonly toggle: Edit | null;
}

/** A rule file's settings are written into the scenario, which then stands alone. */
const HOUSE_RULES = Object.entries(FILES).map(([stem, text]) => {
  const data = readData(text) ?? {};
  return {
    title: typeof data.name === 'string' ? data.name : spoken(stem),
    summary: (/^(#.*\r?\n)+/.exec(text)?.[0] ?? '').replace(/^#/gm, '').replace(/\s+/g, ' ').trim(),
    layer: without(data, '$schema', 'format', 'name') as Layer,
  };
});

export const HOUSE_LAYERS: readonly Layer[] = HOUSE_RULES.map(({ layer }) => layer);

function settingsIn(value: unknown, path = ''): string[] {
  return isMap(value) ? Object.entries(value).flatMap(([key, item]) => settingsIn(item, `${path}.${key}`)) : [path];
}

/** Of two house rules that give one setting, only one could count, so each switches the other off. */
function switched(layer: Layer, isOn: boolean): Edit {
  const settings = typeof layer === 'string' ? [] : settingsIn(layer);
  const rivals = HOUSE_LAYERS.filter((other) => settingsIn(other).some((setting) => settings.includes(setting)));
  return (scenario) =>
    onFirmGroundUnlessPlayed(
      setLayer(layer, isOn)(rivals.reduce<Data>((data, rival) => setLayer(rival, false)(data), scenario)),
    );
}

export function offersFor(scenario: Data): Offer[] {
  const packs = layersOf(scenario).flatMap((layer) => packOf(layer) ?? []);
  const overlays = OVERLAYS.map(({ name, summary }) => ({ title: spoken(name), summary: `${summary}.`, layer: name }));
  return [...overlays, ...HOUSE_RULES].map(({ title, summary, layer }) => {
    const bringer = packs.find(({ includes = [] }) => includes.some(({ name }) => name === layer));
    if (bringer) return { title, hint: `It comes with ${bringer.name}.`, isOn: true, toggle: null };
    const isOn = hasLayer(scenario, layer);
    const toggle = switched(layer, !isOn);
    const fits = isOn || typeof layered(layersOf(toggle(scenario))) !== 'string';
    return fits
      ? { title, hint: summary, isOn, toggle }
      : { title, hint: 'It does not go with this edition and these rules.', isOn, toggle: null };
  });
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
