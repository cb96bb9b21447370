import { place, xOf, yOf, zOf } from '../../src/engine/grid/geometry/place.js';
import { Path, VERTICAL } from '../../src/engine/grid/paths/path.js';
import { Action } from '../../src/engine/program/power.js';
import { makeAttack } from '../../src/engine/rules/attack/attack.js';
import { perform } from '../../src/engine/rules/turn/perform.js';
import { beginTurn, endTurn } from '../../src/engine/rules/turn/turn.js';
import { ActionKind, Intent } from '../../src/engine/state/intent.js';
import { table } from './table.js';

export const SWORD = { bonus: 5, damage: '1d8+2' };
export const BOW = { ...SWORD, range: '100 ft' };
export const OPEN = Array(8).fill('.'.repeat(24));
const DIRECTIONS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];
/** A sword hits AC 15 exactly, for 6. */
const USUAL_DICE = { Attack: 10, Damage: 4, ExtraDamage: 3 };

/** Two sides of plain creatures: 100 hit points, AC 15 and a sword, unless they say otherwise. */
export function scenarioOf(rules, ours, theirs, { grid, legend, vehicle, ...rest } = {}) {
  const other = [rules].flat()[0] === '4e' ? 15 : 0;
  const filled = ({ mount, ...block }) => ({
    ...(!block.use && { hp: 100, ac: 15, fort: other, ref: other, will: other, attacks: { sword: SWORD } }),
    ...block,
    ...(mount && { mount: filled(mount) }),
  });
  const side = (blocks) => ({
    creatures: Object.fromEntries(Object.entries(blocks).map(([name, block]) => [name, filled(block)])),
  });
  const map = grid && { map: { grid: grid.join('\n'), legend: legend ?? {}, vehicle } };
  return { rules, sides: { ours: side(ours), theirs: side(theirs) }, ...map, ...rest };
}

export function squareOf(creature) {
  return [xOf(creature.place), yOf(creature.place)];
}

/** A table whose creatures a test moves by hand. Creatures are given by name, or as themselves. */
export function arena(rules, ours, theirs, surroundings) {
  const { fight, who, dice, events } = table(scenarioOf(rules, ours, theirs, surroundings), USUAL_DICE);
  const get = (one) => (typeof one === 'string' ? who[one] : one);
  const powerOf = (actor, name) => {
    const { attacks, supports } = get(actor).sheet;
    return name === undefined ? attacks[0] : [...attacks, ...supports].find((power) => power.name === name);
  };
  const act = (actor, kind, parts = {}, steps = []) => {
    const intent = Object.assign(new Intent(get(actor), 64), { kind }, parts);
    for (const step of steps) intent.path.add(DIRECTIONS.indexOf(step));
    perform(fight, intent);
  };
  const rolls = () => events.filter((event) => event.rule === 'attack.roll' && event.roll).map((event) => event.roll);
  const attack = (actor, target, name) => makeAttack(fight, get(actor), powerOf(actor, name), get(target), 0);
  const begin = (actor) => beginTurn(fight, get(actor), Action.All);
  const end = (actor) => endTurn(fight, get(actor));
  return {
    fight,
    who,
    events,
    act,
    attack,
    begin,
    end,
    rolls,
    script: (script) => dice.load(script),
    turn: (actor) => {
      begin(actor);
      end(actor);
    },
    use: (actor, name, target = actor) =>
      act(actor, ActionKind.UsePower, { power: powerOf(actor, name), target: get(target) }),
    area: (actor, name, target, [x, y, span = 1] = [0, 0]) =>
      act(actor, ActionKind.UsePower, { power: powerOf(actor, name), target: get(target), area: place(x, y, 0, span) }),
    charge: (actor, target) => act(actor, ActionKind.Charge, { power: get(actor).sheet.basic, target: get(target) }),
    walk: (actor, steps) => act(actor, ActionKind.Move, {}, steps.split(' ')),
    /** Steps through air or water: "e" is level, "e+" rises, and "+" or "-" goes straight up or down. */
    fly: (actor, steps) => {
      const path = new Path(64);
      for (const step of steps.split(' ')) {
        const direction = DIRECTIONS.indexOf(step.replace(/[+-]/, ''));
        path.rises[path.length] = step.endsWith('+') ? 1 : step.endsWith('-') ? -1 : 0;
        path.add(direction < 0 ? VERTICAL : direction);
      }
      act(actor, ActionKind.Fly, { path });
    },
    spot: (one) => [...squareOf(get(one)), zOf(get(one).place)],
    step: (actor, direction) => act(actor, ActionKind.Step, { amount: DIRECTIONS.indexOf(direction) }),
    /** Attacks, and returns what was added to the attack's own bonus; null if no attack was possible. */
    edge: (actor, target, name) => {
      const before = rolls().length;
      attack(actor, target, name);
      const roll = rolls()[before];
      return roll ? roll.total - roll.natural - powerOf(actor, name).bonus : null;
    },
    /** Attacks, and returns the hit points that the target lost. */
    wound: (actor, target, name) => {
      const before = get(target).hp;
      attack(actor, target, name);
      return before - get(target).hp;
    },
    conditions: (one) =>
      fight.program.conditions.filter((_, bit) => get(one).conditions & (1 << bit)).map((row) => row.name),
  };
}
