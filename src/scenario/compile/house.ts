import type { Dice } from '../../dice/expression.js';
import { Cause } from '../../model/condition.js';
import { type Counter, type House, Scope, type Table, type Track } from '../../model/house.js';
import type { Effect } from '../../model/power.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath, located, type Origin, suggest } from '../problem.js';
import type { LayeredRules } from '../rule-layers.js';
import { TRIGGER_NAMES } from '../schema/abilities.js';
import type { EffectSpec } from '../schema/effects.js';
import { type HouseSpec, houseOf } from '../schema/house.js';
import { RULE_LIMITS } from '../schema/rule-limits.js';
import { Cascades } from './cascades.js';
import type { Context } from './context.js';
import { compileEffects } from './effects.js';
import { compileSave } from './guards.js';

const SCOPES = { fight: Scope.Fight, side: Scope.Side, creature: Scope.Creature };

/** Blames a fault in a declaration on the rule file, and the line, that made it. */
export function inHouse<Result>({ changes, layers }: LayeredRules, work: () => Result): Result {
  const locate = (path: KeyPath): Origin => {
    for (let length = path.length; length > 1; length--) {
      const prefix = `${path.slice(1, length).join('.')}.`;
      const change = changes.findLast(({ setting }) => `${setting}.`.startsWith(prefix));
      if (change) return change.origin();
    }
    // A declaration of nothing but empty maps has changed no setting.
    const layer = layers.findLast(
      (one) => 'settings' in one && Object.keys(one.settings).some((key) => key.startsWith('house')),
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
    const { counters, tracks, tables, pluginNames, creatureSlots, fightSlots } = this;
    return { counters, tracks, tables, pluginNames, creatureSlots, fightSlots };
  }

  /** A track counts as a counter too, whose value is its state from 0. */
  counter(name: string, at: KeyPath): Counter {
    const isTrack = this.spec.track.has(name);
    return this.counters[isTrack ? this.stateCounterIndex(name) : this.counterIndex(name, at)];
  }

  counterIndex(name: string, at: KeyPath): number {
    const { enabled, counter } = this.declared(this.spec.counter, 'counter', name, at);
    const { of, start, min, max, per_round } = counter;
    if (start < min || start > max)
      fault(['rules', 'house', name, 'counter'], `starts at ${start}, outside its range of ${min} to ${max}`);
    return this.once(name, at, () =>
      this.addCounter(name, SCOPES[of], start, enabled ? min : start, enabled ? max : start, per_round),
    );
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
                trigger: TRIGGER_NAMES.indexOf(check.when),
                save: compileSave(check),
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
      this.addCounter(name, Scope.Creature, 0, 0, enabled ? Object.keys(track.states).length - 1 : 0, 0),
    );
  }

  private addCounter(name: string, scope: Scope, start: number, least: number, most: number, perRound: number): number {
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
  let next = dice.terms.reduce(
    (sum, { sign, count, sides, atLeast, rerollUpTo }) =>
      sum + sign * count * (sign > 0 ? Math.max(atLeast, rerollUpTo + 1) : sides),
    dice.flat,
  );
  for (const { key, from, upTo } of rows) {
    if (from !== next || upTo < from)
      fault([...at, key], `must begin at ${next} and run upwards, so that each total of ${dice.text} has one row`);
    next = upTo + 1;
  }
  if (next !== dice.max + 1) fault(at, `end at ${next - 1}, but ${dice.text} ends at ${dice.max}`);
  return rows;
}
