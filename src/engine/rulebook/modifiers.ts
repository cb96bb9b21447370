import { family, flag, modifier, rule } from './setting.js';

export const modifiers = family({
  stacking: rule('Of one type, only the best bonus and the worst penalty count. The mindless get no morale bonus.', {
    worst_penalty_only: flag.default(true),
  }),
  circumstance: rule("The referee's modifier to a creature's attacks, defences, saves or checks.", {
    usual: modifier.default(2),
  }),
});
