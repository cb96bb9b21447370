import { Condition } from '../../engine/program/condition.js';
import { Action, type Effect, Mode, Operation, type Power, Recipient } from '../../engine/program/power.js';
import type { Sheet } from '../../engine/program/program.js';
import { remade } from './creature/power.js';

/** The conditions that the rules set, with no effect to give them. */
const OF_THE_RULES = 2 * Condition.InWater - 1;

/**
 * Takes out of tactics' sight what this fight can have no use for: an attack on a tag that nobody has, and a cure for a
 * condition that nobody on that side can get. Each keeps its place, since effects and pools go by number.
 */
export function withIdlePowersShelved(sheets: readonly Sheet[], effects: readonly Effect[]): Sheet[] {
  const tags = new Set([...sheets.flatMap((sheet) => sheet.tags), ...effects.map(({ tag }) => tag)]);
  const lacksTarget = ({ guard }: Power): boolean =>
    guard !== null && guard.tagged.length > 0 && !guard.tagged.some((tag) => tags.has(tag));
  const perils: number[] = [];
  // Copies share their lists, and must go on doing so.
  const done = new Map<readonly Power[], readonly Power[]>();
  const shelve = (powers: readonly Power[], isIdle: (power: Power) => boolean): readonly Power[] => {
    const kept = done.get(powers) ?? powers.map((one) => (isIdle(one) ? remade(one, { action: Action.Never }) : one));
    done.set(powers, kept);
    return kept;
  };
  return sheets.map((sheet) => {
    const lacksPatient = (power: Power): boolean =>
      power.effects.every(({ operation, ends, companions }) => {
        if (operation !== Operation.End || ends?.statuses !== 0 || companions.length > 0) return false;
        perils[sheet.side] ??= conditionsFacedBy(sheet.side, sheets, effects);
        return (ends.conditions & perils[sheet.side]) === 0;
      });
    if (!sheet.attacks.some(lacksTarget) && !sheet.supports.some(lacksPatient)) return sheet;
    const attacks = shelve(sheet.attacks, (power) => power !== sheet.basic && lacksTarget(power));
    return { ...sheet, attacks, supports: shelve(sheet.supports, lacksPatient) };
  });
}

/** All but those that come only from the side's own blows at single enemies. */
function conditionsFacedBy(side: number, sheets: readonly Sheet[], effects: readonly Effect[]): number {
  const aimed = (isOwn: boolean): Effect[] =>
    sheets
      .filter((sheet) => (sheet.side === side) === isOwn)
      .flatMap(({ attacks }) => attacks.flatMap(({ mode, onHit }) => (mode === Mode.Area ? [] : onHit)));
  const harmless = new Set(aimed(true).filter(({ recipient }) => recipient === Recipient.Target));
  const given = [...effects.filter((effect) => !harmless.has(effect)), ...aimed(false)];
  return [...given.map(({ condition }) => condition), ...sheets.map(({ conditions }) => conditions)].reduce(
    (all, bits) => all | bits,
    OF_THE_RULES,
  );
}
