import * as z from 'zod';
import { QUANTITY_NAMES } from '../../engine/dice/formula.js';
import { ruleSetSchema } from '../../engine/rulebook/rule-set.js';
import { PACKS } from '../../packs/packs.js';
import { weaponNumbers } from '../compile/creature/outfit.js';
import { type Data, isMap, own, without } from '../data.js';
import { SHIPPED_RULES } from '../load/shipped-rules.js';
import { creatureSchema, mountSchema } from '../schema/creature.js';
import { anyStep } from '../schema/day.js';
import { HOUSE_SCHEMAS } from '../schema/house.js';
import { FORMAT, frameShape, SCENARIO_SCHEMAS } from '../schema/scenario.js';

const ref = (name: string): Data => ({ $ref: `#/$defs/${name}` });
const mapOf = (map: unknown): Data => (isMap(map) ? map : {});

function mapValues(map: unknown, change: (value: unknown, key: string) => unknown): Data {
  return Object.fromEntries(Object.entries(mapOf(map)).map(([key, value]) => [key, change(value, key)]));
}

/** The JSON Schema for editors. It knows keys and types; only `validate` knows what a whole scenario needs. */
export function scenarioJsonSchema(): Data {
  const kinds = Object.values(SCENARIO_SCHEMAS).map(({ shape }) => shape);
  const everything = z.object({
    keys: z.strictObject(Object.assign({}, frameShape, ...kinds, SCENARIO_SCHEMAS.recovery.shape)),
    creature: creatureSchema.omit({ mount: true }).extend({
      weapon: z.union([z.string(), creatureSchema.shape.weapon.unwrap().extend(weaponNumbers.shape)]),
    }),
    mount: mountSchema,
    step: anyStep,
    settings: ruleSetSchema,
    house: z.union(Object.values(HOUSE_SCHEMAS)),
  });
  const whole = z.toJSONSchema(everything, { io: 'input', unrepresentable: 'any' });
  const { keys, creature, mount, step, settings, house } = mapOf(whole.properties);
  const byName = (entry: Data): Data => ({ type: 'object', additionalProperties: entry });
  const piece = { type: 'object', properties: { levels: byName(ref('creature')) } };
  const layer = withKeys(layerOf(settings, 0), {
    house: { ...byName({ anyOf: [{ type: 'boolean' }, loosened(house)] }), patternProperties: { '[.]': {} } },
    abilities: byName(ref('creature')),
    classes: byName(piece),
  });
  const scenario = loosened(
    withKeys(keys, { rules: { anyOf: [ref('layer'), { type: 'array', items: ref('layer') }] } }),
  );
  return {
    $schema: whole.$schema,
    title: `Perilous scenario, format ${FORMAT}`,
    ...withKeys(scenario, { parts: { type: 'object', additionalProperties: ref('part') } }),
    $defs: {
      ...mapValues(whole.$defs, loosened),
      part: scenario,
      creature: loosened(withKeys(creature, { mount: ref('mount') })),
      mount: loosened(mount),
      step: loosened(step),
      layer: { anyOf: [{ enum: [...PACKS.keys(), ...SHIPPED_RULES.keys()] }, { type: 'string' }, layer] },
    },
  };
}

function withKeys(schema: unknown, keys: Data): Data {
  return { ...mapOf(schema), properties: { ...mapOf(own(schema, 'properties')), ...keys } };
}

/** Enough of a formula to tell it from a slip. */
const FORMULA = `[-+*/(]|^(${QUANTITY_NAMES.join('|')})$`;

/** Any key may be left to a stock creature or a part, or be removed by `null`, and one item stands for a list. */
function loosened(schema: unknown): Data {
  const loose = mapValues(
    without(mapOf(schema), 'required', 'oneOrMore', 'orCount', 'id', 'propertyNames'),
    (value, key) => {
      if (key === 'properties') return mapValues(value, orNull);
      if (key === 'additionalProperties' && isMap(value)) return orNull(value);
      if (key === 'anyOf' && Array.isArray(value)) return value.map(loosened);
      return key === 'items' && isMap(value) ? loosened(value) : value;
    },
  );
  if (loose.type === 'integer') return { ...loose, type: ['integer', 'string'], pattern: FORMULA };
  if (own(schema, 'orCount')) return { anyOf: [loose, { type: 'integer' }] };
  return own(schema, 'oneOrMore') ? { anyOf: [loose, loose.items] } : loose;
}

function orNull(schema: unknown): Data {
  const loose = loosened(schema);
  if (typeof loose.type === 'string' && !loose.enum && !loose.const && !loose.pattern)
    return { ...loose, type: [loose.type, 'null'] };
  if (Array.isArray(loose.anyOf)) return { ...loose, anyOf: [...loose.anyOf, { type: 'null' }] };
  if (Array.isArray(loose.type)) return { ...loose, type: [...loose.type, 'null'] };
  return Object.keys(loose).length === 0 ? loose : { anyOf: [loose, { type: 'null' }] };
}

/** Keys may be dotted, and `true` or `false` switches a rule. A default here would be wrong for most packs. */
function layerOf(schema: unknown, depth: number): Data {
  const plain = without(mapOf(schema), 'default', 'required');
  if (isMap(plain.additionalProperties)) return { type: 'object' };
  if (!plain.properties) return plain;
  const properties = mapValues(plain.properties, (inner) => layerOf(inner, depth + 1));
  const map = { ...plain, properties, patternProperties: { '[.]': {} } };
  return depth === 2
    ? { description: plain.description, anyOf: [{ type: 'boolean' }, without(map, 'description')] }
    : map;
}
