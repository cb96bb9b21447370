import { sum } from 'simple-statistics';
import { chancesOfDice } from '../../engine/dice/chances.js';
import { type Dice, fixed, lowestOf, parseDice } from '../../engine/dice/expression.js';
import { MAX_ELEVATION } from '../../engine/grid/geometry/place.js';
import { Duration, Operation } from '../../engine/program/power.js';
import type { D20, Personal, Program, Sheet } from '../../engine/program/program.js';
import { Chance, Cue, comesLater, hasExpert, withUsualTargets } from '../../engine/program/program.js';
import type { RuleSet } from '../../engine/rulebook/rule-set.js';
import { LIMITS } from '../limits.js';
import { fault } from '../problem.js';
import { type Context, typeBits } from './context.js';
import { withIdlePowersShelved } from './idle-powers.js';
import { visibilityOf } from './surroundings.js';

type Surroundings = Pick<Program, 'sides' | 'terrain' | 'indoors' | 'distance' | 'bedRest'> &
  Partial<Pick<Program, 'field' | 'ceiling' | 'tremor' | 'objective'>>;

export function assemble(context: Context, sheets: readonly Sheet[], surroundings: Surroundings): Program {
  const lasting = context.effects.filter((effect) => effect.duration !== Duration.Instant);
  const conditions = context.conditions.rows();
  if (hasExpert({ sheets }) && sheets.length > LIMITS.creaturesWithExpert)
    fault(
      ['sides'],
      `has ${sheets.length} creatures, over the limit of ${LIMITS.creaturesWithExpert} for a fight with an expert`,
    );
  // An effect never stacks with itself, so a slot for each is always enough.
  const effectSlots = Math.min(lasting.length, Math.floor(LIMITS.effectSlots / sheets.length));
  if (effectSlots < lasting.length)
    context.notes.add(
      `With ${sheets.length} creatures, each has a limit of ${effectSlots} lasting effects at once; any more do not take hold.`,
    );
  return {
    rules: context.rules,
    attackDie: d20For(context.rules, 'attacks'),
    saveDie: d20For(context.rules, 'saves'),
    checkDie: d20For(context.rules, 'checks'),
    personal: personalOf(context.rules),
    fallDice: context.asDamage(context.rules.fall.damage.dice),
    readsRolls: context.readsRolls,
    readsBlows: context.readsBlows,
    hasLosses: context.effects.some(({ operation }) => operation === Operation.Lose),
    holding: context.effects.find(({ operation }) => operation === Operation.Grab)?.condition ?? 0,
    helpless: conditions.reduce((bits, { name }, bit) => (name === 'helpless' ? 1 << bit : bits), 0),
    hasWards: context.effects.some(({ perBlow }) => perBlow > 0),
    hasRegrowth: sheets.some(({ regrowth }) => regrowth !== null),
    sheets: withIdlePowersShelved(withUsualTargets(sheets), context.effects),
    conditions,
    effects: context.effects,
    carried: [],
    effectSlots,
    exposureTypes: typeBits(context.rules.injury.nonlethal.exposure_types),
    roundCap: roundCap(sheets, surroundings) + Math.max(0, ...sheets.map(({ arrives }) => arrives)),
    ...surroundings,
    objective: surroundings.objective ?? null,
    isSetPiece:
      Boolean(surroundings.objective) ||
      sheets.some(comesLater) ||
      surroundings.sides.some(({ givesUp }) => givesUp !== Cue.Never),
    field: surroundings.field ?? null,
    ceiling: surroundings.ceiling ?? MAX_ELEVATION,
    diseases: context.diseases,
    house: context.house.finished(),
    underwater: context.underwater,
    tremor: surroundings.tremor ?? null,
    ...visibilityOf(context, conditions),
  };
}

/** Time to cross the field, and for the feeblest attacker to wear everyone down twice over on natural 20s alone. */
function roundCap(sheets: readonly Sheet[], { terrain, distance }: Surroundings): number {
  const hp = sum(sheets.map((sheet) => sheet.hp));
  const blows = sheets.map((sheet) => Math.max(0, ...sheet.attacks.map((power) => power.damage.meanHundredths / 100)));
  const feeblest = Math.max(1, Math.min(hp, ...blows.filter((blow) => blow > 0)));
  const crossing = terrain ? terrain.width * terrain.height : distance;
  return Math.min(LIMITS.rounds, 100 + crossing + Math.ceil((40 * hp) / feeblest)) | 0;
}

const PLAIN_D20 = parseDice('1d20');
const d20s = new WeakMap<Dice, D20>();

function d20For({ check }: RuleSet, use: 'attacks' | 'saves' | 'checks'): D20 {
  const dice = check.d20.enabled && check.d20.for.includes(use) ? check.d20.dice : PLAIN_D20;
  const die = d20s.get(dice) ?? tabled(dice);
  d20s.set(dice, die);
  return die;
}

function tabled(dice: Dice): D20 {
  const chances = [...chancesOfDice(dice, 1)];
  const lowest = lowestOf(dice);
  const atLeast = (total: number): number =>
    Math.round(Chance.Sure * sum(chances.map(([one, chance]) => (one >= total ? chance : 0)))) | 0;
  const highestSeen = Math.max(
    dice.max,
    ...chances.map(([total, chance]) => (chance * Chance.Sure >= 1 ? total : lowest)),
  );
  const isPlain = dice.plainCount === 1 && dice.plainSides === 20 && dice.flat === 0;
  return {
    dice,
    isPlain,
    lowest,
    highest: dice.max,
    atLeast: Array.from({ length: highestSeen - lowest + 1 }, (_, nth) => atLeast(lowest + nth)),
  };
}

export function personalOf({ damage: { massive }, dying: { countdown, death_saves }, heal }: RuleSet): Personal {
  const amount = (setting: number | Dice): Dice => (typeof setting === 'number' ? fixed(setting) : setting);
  return {
    massiveThreshold: amount(massive.threshold),
    massiveDc: amount(massive.dc),
    deadAt: amount(countdown.dead_at),
    stabilisePercent: amount(countdown.stabilise_percent),
    deathSaveDc: amount(death_saves.dc),
    deathFailures: amount(death_saves.failures),
    hpPerDay: amount(heal.natural.hp_per_day),
  };
}
