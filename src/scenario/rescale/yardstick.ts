import { dice, modifier, snakeCase } from '../../engine/rulebook/setting.js';
import type { Pack } from '../../packs/pack.js';
import { type Data, isMap, Memo, own } from '../data.js';

/** The numbers of a base's stock monster, as that base writes them. Rescaling and converting keep a creature's distance from it. */
export interface Yardstick {
  readonly block: Data;
  readonly hp: number;
  readonly attack: number;
  readonly damagePerRound: number;
  /** Of an attack on some other defence: a save's DC, or 10 more than the bonus of a roll. */
  readonly dc: number;
  /** Whether the target rolls a save against such an attack. */
  readonly hasSaves: boolean;
}

const TYPICAL = 'skirmisher';
const CASTER = 'controller';
export const DC_OVER_BONUS = 10;

const yardsticks = new Memo<Yardstick>();

export function topLevelOf({ stock }: Pack): number {
  return stock?.[TYPICAL].topLevel ?? 0;
}

/** `role` counts only where it names a stock monster. */
export function yardstickOf({ name, stock = {} }: Pack, level: number, role: unknown): Yardstick {
  const words = typeof role === 'string' ? snakeCase(role).split('_') : [];
  const use = words.find((word) => Object.hasOwn(stock, word) && stock[word].kind === 'monster') ?? TYPICAL;
  return yardsticks.get(`${name} ${use} ${level}`, () => {
    const attacksOf = (monster: string): Data[] =>
      Object.values(stock[monster].make(level, 'standard').attacks ?? {}).filter(isMap);
    const [attacks, block] = [attacksOf(TYPICAL), stock[use].make(level, 'standard')];
    const hex = attacksOf(CASTER).find(({ vs }) => vs === 'will');
    const perRound = attacks.map(
      ({ damage, strikes = 1 }) => (Number(strikes) * dice.parse(damage).meanHundredths) / 100,
    );
    return {
      block,
      hp: Number(block.hp),
      attack: Number(attacks[0].bonus),
      damagePerRound: Math.max(...perRound),
      dc: numberIn(own(hex, 'save_dc')) ?? DC_OVER_BONUS + Number(own(hex, 'bonus')),
      hasSaves: own(hex, 'save_dc') !== undefined,
    };
  });
}

/** Undefined for what is no number, which is left for the schema to refuse. */
export function numberIn(written: unknown): number | undefined {
  return written === undefined ? undefined : modifier.safeParse(written).data;
}
