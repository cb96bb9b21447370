import { Purpose } from '../../dice/keyed.js';
import { type Counter, Scope, type Table } from '../../program/house.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountOf, numberOf } from '../amounts.js';
import { applyEffects } from './effects.js';

function cellsOf(fight: Fight, creature: Creature, counter: Counter): Int32Array {
  return counter.scope === Scope.Creature ? creature.counters : fight.counters;
}

function cellOf(creature: Creature, counter: Counter): number {
  return counter.offset + (counter.scope === Scope.Side ? creature.sheet.side : 0);
}

/** The value of a counter, as it stands for this creature: its own, its side's or the fight's. */
export function countOf(fight: Fight, creature: Creature, counter: Counter): number {
  return cellsOf(fight, creature, counter)[cellOf(creature, counter)];
}

/** Keeps the counter within its bounds. */
export function setCount(fight: Fight, creature: Creature, counter: Counter, value: number): void {
  const most = numberOf(fight, creature, creature, counter.most);
  cellsOf(fight, creature, counter)[cellOf(creature, counter)] = Math.max(
    numberOf(fight, creature, creature, counter.least),
    Math.min(most, value),
  );
}

export function addToCount(fight: Fight, creature: Creature, counter: Counter, amount: number): void {
  const before = countOf(fight, creature, counter);
  setCount(fight, creature, counter, before + amount);
  const now = countOf(fight, creature, counter);
  if (now !== before) fight.log?.note(counter.rule, creature, `brings ${counter.rule} to ${now}`);
}

export function rollOnTable(fight: Fight, source: Creature, target: Creature, table: Table): void {
  const total = amountOf(fight, target, target, Purpose.Hazard, table.dice);
  let row = 0;
  while (row < table.rows.length - 1 && total > table.rows[row].upTo) row++;
  fight.log?.note(table.rule, target, `rolls ${total} on ${table.rule}`);
  applyEffects(fight, source, target, table.rows[row].effects);
}

/** At the end of a round. Each counter is counted by the first creature that it belongs to. */
export function countTheRound(fight: Fight): void {
  for (const counter of fight.program.house.counters) {
    if (counter.perRound.max === 0) continue;
    for (const creature of fight.creatures) {
      const first =
        counter.scope === Scope.Fight
          ? fight.creatures[0]
          : counter.scope === Scope.Side
            ? creature.allies[0]
            : creature;
      if (creature === first)
        addToCount(fight, creature, counter, amountOf(fight, creature, creature, Purpose.Hazard, counter.perRound));
    }
  }
}

/** What is left of the pool behind a creature's hit points, if the rules have one. */
export function lastPoolOf(fight: Fight, creature: Creature): number {
  const { lastPool } = fight.program.house;
  return lastPool === null ? 0 : countOf(fight, creature, lastPool);
}
