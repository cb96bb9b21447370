import { family, rule } from './setting.js';

export const travel = family({
  pace: rule('Walking, hustling and running, by the minute, the hour and the day.', {}),
});
