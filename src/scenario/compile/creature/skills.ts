import { snakeCase } from '../../../engine/rulebook/setting.js';
import { abilityModifier } from '../../../engine/rules/health/constitution.js';
import type { StatBlock } from '../../schema/creature.js';
import type { Context } from '../context.js';
import { circumstanceOn } from './standing.js';

/** The names that each edition gives to what the engine calls Athletics. */
const ATHLETICS = ['athletics', 'climb', 'swim'];

export function playedSkills({ rules }: Context): string[] {
  return [
    'heal',
    'endurance',
    'balance',
    ...ATHLETICS,
    ...rules.fall.acrobatics.skills,
    ...(rules.attack.opportunity.concentration ? ['concentration'] : []),
  ];
}

/** The best bonus among these skills, or null if it is trained in none. */
export function trainedBonus(context: Context, block: StatBlock, names: readonly string[], ability = 0): number | null {
  const { enabled, trained_bonus, trained_per_two_levels } = context.rules.check.skills;
  const trained = ability + (enabled ? trained_bonus + (((block.level ?? 1) * trained_per_two_levels) >> 1) : 0);
  const bonuses = Object.entries(block.skills)
    .filter(([name, bonus]) => names.includes(snakeCase(name)) && bonus !== 'untrained')
    .map(([, bonus]) => (typeof bonus === 'number' ? bonus : trained));
  return bonuses.length === 0 ? null : Math.max(...bonuses);
}

export function untrainedBonus({ rules }: Context, block: StatBlock): number {
  const { enabled, untrained_per_two_levels } = rules.check.skills;
  return enabled ? ((block.level ?? 1) * untrained_per_two_levels) >> 1 : 0;
}

/** Its bonus for each Skill. */
export function checksOf(context: Context, block: StatBlock): number[] {
  const [str, dex, con] = [block.str, block.dex, typeof block.con === 'number' ? block.con : 10].map(abilityModifier);
  const bonus = (names: readonly string[], ability: number): number =>
    trainedBonus(context, block, names, ability) ?? untrainedBonus(context, block) + ability;
  return [
    bonus(['acrobatics', 'balance'], dex),
    bonus(ATHLETICS, str),
    bonus(['endurance'], con),
    bonus([], str),
    bonus([], dex),
  ].map((total) => total + circumstanceOn(context, block, 'checks'));
}
