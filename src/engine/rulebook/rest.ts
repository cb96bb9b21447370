import { family, flag, rule, whole } from './setting.js';

/** Every edition has rests, so these need no pack to switch them on. Only a day or a journey plays them. */
const enabled = flag.default(true);

export const rest = family({
  carry: rule('Wounds and spent resources last from one fight of a day to the next.', { enabled }),
  short: rule('Where there are healing surges, a few minutes restore encounter powers and let heroes spend surges.', {
    enabled,
    minutes: whole(1, 1440).default(5),
  }),
  extended: rule('A night of sleep, once a day, restores surges, daily powers and spell slots.', {
    enabled,
    hours: whole(1, 24).default(8),
  }),
  milestone: rule('Where heroes have action points, they gain one for every few fights between extended rests.', {
    enabled,
    fights: whole(1, 100).default(2),
  }),
});
