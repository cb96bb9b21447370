import { type Dice, fixed, lowestOf, NO_DICE } from '../../../engine/dice/expression.js';
import { Cause } from '../../../engine/program/condition.js';
import { type Counter, type House, Scope, type Table, type Track } from '../../../engine/program/house.js';
import type { Effect } from '../../../engine/program/power.js';
import { LIMITS } from '../../limits.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { fault, type KeyPath, located, type Origin, suggest } from '../../problem.js';
import { MOMENT_NAMES } from '../../schema/abilities.js';
import type { EffectSpec } from '../../schema/effects.js';
import { type HouseSpec, houseOf } from '../../schema/house.js';
import { RULE_LIMITS } from '../../schema/rule-limits.js';
import type { Context } from '../context.js';
import { Cascades } from './cascades.js';
import { compileEffects } from './effects.js';
import { compileSave } from './guards.js';

const SCOPES = { fight: Scope.Fight, side: Scope.Side, creature: Scope.Creature };

/** Blames a fault in a declaration on the rule file, and the line, that made it. */
export function inHouse<Result>(rules: LayeredRules, work: () => Result): Result {
  const { layers } = rules;
  const locate = (path: KeyPath): Origin => {
    for (let length = path.length; length > 1; length--) {
      const prefix = `${path.slice(1, length).join('.')}.`;
      const change = [...rules.changes, ...rules.catalogue.changes].findLast(({ setting }) =>
        `${setting}.`.startsWith(prefix),
      );
      if (change) return change.origin();
    }
    // A declaration of nothing but empty maps has changed no setting.
    const layer = layers.findLast(
      (one) => 'settings' in one && Object.keys(one.settings).some((key) => key.startsWith(String(path[1] ?? 'house'))),
    );
    return layer && 'settings' in layer ? layer.locate(path) : { file: 'rules' };
  };
  return located(locate, '', work);
}

/** The counters, tracks and tables of one Program. Tracks and tables are compiled when first named, so a loop is seen. */
export class HouseTables {
  readonly spec: HouseSpec;
  private readonly context: Context;
  private readonly counters: Counter[] = [];
  private readonly tracks: Track[] = [];
  private readonly tables: Table[] = [];
  private readonly pluginNames: string[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly open: string[] = [];
  private lastPool: Counter | null = null;
  private creatureSlots = 0;
  private fightSlots = 0;

  constructor(context: Context) {
    this.context = context;
    this.spec = inHouse(context.layered, () => houseOf(context.rules));
  }

  /** Compiles every declaration, used or not. Creatures' counters are then laid out alike in every fight under these rules. */
  declare(): void {
    const at = (name: string): KeyPath => ['rules', 'house', name];
    inHouse(this.context.layered, () => {
      for (const name of this.spec.counter.keys()) this.counterIndex(name, at(name));
      for (const name of this.spec.track.keys()) this.stateCounterIndex(name);
      const cascades = new Cascades(this.context.effects, { tables: this.tables, tracks: this.tracks }, () => true);
      const check = (name: string, entry: Table | Track): void => {
        if (cascades.of(entry) > LIMITS.effectsSetOff)
          fault(at(name), `could set off more than the limit of ${LIMITS.effectsSetOff} effects at once`);
      };
      for (const name of this.spec.track.keys()) check(name, this.tracks[this.trackIndex(name, at(name))]);
      for (const name of this.spec.table.keys()) check(name, this.tables[this.tableIndex(name, at(name))]);
    });
  }

  finished(): House {
    const { counters, tracks, tables, lastPool, pluginNames, creatureSlots, fightSlots } = this;
    return { counters, tracks, tables, lastPool, pluginNames, creatureSlots, fightSlots };
  }

  /** A track counts as a counter too, whose value is its state from 0. */
  valueIndex(name: string, at: KeyPath): number {
    return this.spec.track.has(name) ? this.stateCounterIndex(name) : this.counterIndex(name, at);
  }

  counter(name: string, at: KeyPath): Counter {
    return this.counters[this.valueIndex(name, at)];
  }

  counterIndex(name: string, at: KeyPath): number {
    const { enabled, counter } = this.declared(this.spec.counter, 'counter', name, at);
    const { of, start, min, max, per_round, behind_hp } = counter;
    const here = ['rules', 'house', name, 'counter'];
    if ([start, min, max].every(({ formula }) => formula === null) && (start.flat < min.flat || start.flat > max.flat))
      fault(here, `starts at ${start.flat}, outside its range of ${min.flat} to ${max.flat}`);
    for (const key of ['start', 'min', 'max', 'per_round'] as const)
      this.context.readable(counter[key], [], [...here, key]);
    return this.once(name, at, () => {
      const index = this.addCounter(name, SCOPES[of], start, enabled ? min : start, enabled ? max : start, per_round);
      if (behind_hp && (of !== 'creature' || this.lastPool !== null))
        fault([...here, 'behind_hp'], "is for one counter only, which must be each creature's own");
      if (behind_hp && enabled) this.lastPool = this.counters[index];
      return index;
    });
  }

  trackIndex(name: string, at: KeyPath): number {
    const { track } = this.declared(this.spec.track, 'track', name, at);
    const here = ['rules', 'house', name, 'track', 'states'];
    return this.once(name, at, () => {
      const written = Object.entries(track.states);
      if (written.length < 2) fault(here, 'needs at least two states, from the best to the worst');
      const states = written.map(([state, { conditions, effects }]) => ({
        name: state,
        conditions: conditions.reduce(
          (bits, one) => bits | this.context.conditions.bitOf(one, [...here, state, 'conditions']),
          0,
        ),
        onWorsening: this.effects(name, effects, [...here, state, 'effects']),
      }));
      if (states[0].onWorsening.length > 0)
        fault([...here, states[0].name, 'effects'], 'can never happen, since nothing worsens to the first state');
      const { check } = track;
      return (
        this.tracks.push({
          counter: this.counters[this.stateCounterIndex(name)],
          states,
          check: check
            ? {
                trigger: MOMENT_NAMES.indexOf(check.when),
                save: compileSave(this.context, check, ['rules', 'house', name, 'track', 'check']),
                worsenBy: check.worsen_by,
                improveBy: check.improve_by,
              }
            : null,
        }) - 1
      );
    });
  }

  tableIndex(name: string, at: KeyPath): number {
    const { enabled, table } = this.declared(this.spec.table, 'table', name, at);
    const here = ['rules', 'house', name, 'table', 'rows'];
    return this.once(name, at, () => {
      const rows = rowsOf(Object.keys(table.rows), table.roll, here).map(({ key, upTo }) => {
        const effects = this.effects(name, table.rows[key], [...here, key]);
        return { upTo, effects: enabled ? effects : [] };
      });
      return this.tables.push({ rule: `house.${name}`, dice: table.roll, rows }) - 1;
    });
  }

  pluginIndex(loaded: ReadonlyMap<string, unknown>, what: string, name: string, at: KeyPath): number {
    if (!loaded.has(name))
      fault(
        at,
        `no plugin that is loaded has the ${what} "${name}"; a plugin runs only when you name its file with --plugin`,
      );
    this.context.notes.add(`The ${what} "${name}" is a plugin's code, which these results depend on.`);
    return this.pluginNames.includes(name) ? this.pluginNames.indexOf(name) : this.pluginNames.push(name) - 1;
  }

  private stateCounterIndex(name: string): number {
    const { enabled, track } = this.declared(this.spec.track, 'track', name, []);
    return this.once(`${name}.state`, [], () =>
      this.addCounter(
        name,
        Scope.Creature,
        NO_DICE,
        NO_DICE,
        fixed(enabled ? Object.keys(track.states).length - 1 : 0),
        NO_DICE,
      ),
    );
  }

  private addCounter(name: string, scope: Scope, start: Dice, least: Dice, most: Dice, perRound: Dice): number {
    const offset = scope === Scope.Creature ? this.creatureSlots++ : this.fightSlots;
    if (scope !== Scope.Creature) this.fightSlots += scope === Scope.Side ? LIMITS.sides : 1;
    return this.counters.push({ rule: `house.${name}`, scope, offset, start, least, most, perRound }) - 1;
  }

  private effects(name: string, specs: readonly EffectSpec[], at: KeyPath): Effect[] {
    return compileEffects(
      this.context,
      { label: name, attacks: [], rule: `house.${name}`, cause: Cause.None },
      specs,
      at,
    );
  }

  private declared<Spec>(specs: ReadonlyMap<string, Spec>, what: string, name: string, at: KeyPath): Spec {
    return specs.get(name) ?? fault(at, `the rules declare no ${what} "${name}"${suggest(name, [...specs.keys()])}`);
  }

  private once(name: string, at: KeyPath, compile: () => number): number {
    const known = this.indexes.get(name);
    if (known !== undefined) return known;
    if (this.open.includes(name)) fault(at, `could set itself off for ever (${[...this.open, name].join(', then ')})`);
    this.open.push(name);
    const index = compile();
    this.open.pop();
    this.indexes.set(name, index);
    return index;
  }
}

/** From low to high. Between them they must hold every total of the dice, once. */
function rowsOf(keys: readonly string[], dice: Dice, at: KeyPath): { key: string; upTo: number }[] {
  if (keys.length > RULE_LIMITS.tableRows) fault(at, `is over the limit of ${RULE_LIMITS.tableRows} rows`);
  const rows = keys.map((key) => {
    const [, from, to = from] =
      /^(\d{1,6})(?:\s*[-\u2013]\s*(\d{1,6}))?$/.exec(key.trim()) ??
      fault([...at, key], 'must be a total, or a range such as 1-3');
    return { key, from: Number(from), upTo: Number(to) };
  });
  rows.sort((one, other) => one.from - other.from);
  let next = lowestOf(dice);
  for (const { key, from, upTo } of rows) {
    if (from !== next || upTo < from)
      fault([...at, key], `must begin at ${next} and run upwards, so that each total of ${dice.text} has one row`);
    next = upTo + 1;
  }
  if (next !== dice.max + 1) fault(at, `end at ${next - 1}, but ${dice.text} ends at ${dice.max}`);
  return rows;
}
