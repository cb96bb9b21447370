import { MAX_SIDES, MAX_TOTAL } from '../../dice/expression.js';
import { Purpose } from '../../dice/keyed.js';
import type { Effect } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Blow, dealDamage } from '../health/damage.js';
import { heal } from '../health/healing.js';

/** A creature as a plugin sees it, at the moment of the call. */
export interface CreatureView {
  readonly name: string;
  readonly side: string;
  readonly hero: boolean;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly conditions: readonly string[];
}

/** What a plugin may read. Its only source of chance must be `roll`, or results will differ between runs. */
export interface PluginView {
  readonly round: number;
  readonly self: CreatureView;
  roll(sides: number): number;
}

export interface EffectContext extends PluginView {
  readonly target: CreatureView;
  /** The effect's `by`, or 1. */
  readonly amount: number;
  damage(points: number): void;
  heal(points: number): void;
}

export interface TacticContext extends PluginView {
  /** Those still in the fight, in file order. */
  readonly enemies: readonly CreatureView[];
}

/** The default export of a plugin module. */
export interface Plugin {
  readonly effects?: Readonly<Record<string, (context: EffectContext) => void>>;
  /** Each names the enemy to attack, or returns undefined to leave that to the usual weighing. */
  readonly tactics?: Readonly<Record<string, (context: TacticContext) => CreatureView | undefined>>;
}

/** What this thread has loaded. A Program holds only names, so that no file can bring code with it. */
export const PLUGIN_EFFECTS = new Map<string, (context: EffectContext) => void>();
export const PLUGIN_TACTICS = new Map<string, (context: TacticContext) => CreatureView | undefined>();

function viewOf({ program }: Fight, { sheet, hp, maxHp, conditions }: Creature): CreatureView {
  const names = program.conditions.filter((_, bit) => (conditions & (1 << bit)) !== 0).map(({ name }) => name);
  return {
    name: sheet.name,
    side: program.sides[sheet.side].name,
    hero: sheet.hero,
    level: sheet.level,
    hp,
    maxHp,
    conditions: names,
  };
}

function checked(name: string, what: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new Error(`the plugin's ${name} gave ${what} ${value}; it must be a whole number from ${least} to ${most}`);
  return value;
}

function pluginView(fight: Fight, name: string, creature: Creature, purpose: Purpose): PluginView {
  return {
    round: fight.round,
    self: viewOf(fight, creature),
    roll: (sides) => fight.die(creature, purpose, checked(name, 'roll', sides, 1, MAX_SIDES)),
  };
}

function loaded<Handler>(handlers: ReadonlyMap<string, Handler>, name: string): Handler {
  const handler = handlers.get(name);
  if (handler === undefined) throw new Error(`no plugin that is loaded has "${name}"`);
  return handler;
}

export function applyPluginEffect(
  fight: Fight,
  source: Creature,
  target: Creature,
  effect: Effect,
  amount: number,
): void {
  const name = fight.program.house.pluginNames[effect.plugin];
  fight.log?.note(effect.rule, source, `sets off ${name} (${effect.label})`);
  loaded(
    PLUGIN_EFFECTS,
    name,
  )({
    ...pluginView(fight, name, source, Purpose.ExtraDamage),
    target: viewOf(fight, target),
    amount,
    damage: (points) => {
      fight.log?.blame(source, effect.label, target);
      const dealt = dealDamage(
        fight,
        target,
        checked(name, 'damage', points, 0, MAX_TOTAL),
        0,
        Blow.Plain,
        effect.cause,
        source,
      );
      if (dealt > 0) fight.lastHarmRound = fight.round;
    },
    heal: (points) => heal(fight, target, checked(name, 'heal', points, 0, MAX_TOTAL), false, 'turn.actions'),
  });
}

export function pluginTarget(fight: Fight, actor: Creature): Creature | null {
  const name = fight.program.house.pluginNames[actor.sheet.pluginTactic];
  const standing = actor.enemies.filter((enemy) => enemy.isUp);
  const enemies = standing.map((enemy) => viewOf(fight, enemy));
  const chosen = loaded(
    PLUGIN_TACTICS,
    name,
  )({ ...pluginView(fight, name, actor, Purpose.Tactics), enemies: [...enemies] });
  if (chosen !== undefined && !enemies.includes(chosen))
    throw new Error(`the plugin's ${name} chose something that is not one of its enemies`);
  return chosen === undefined ? null : standing[enemies.indexOf(chosen)];
}
