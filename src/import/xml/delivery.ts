import type { Wielding } from './weapons.js';

/** The shortest range that implement attacks commonly have. */
const IMPLEMENT_RANGE = 5;
const OWN_RANGE =
  /^(?:Melee (?:\d+|touch)|Ranged (?:\d+|sight)|Close (?:burst|blast) \d+|Area \w+ \d+ within \d+(?: squares)?)$/i;
const WEAPON_AREA = /^(Area \w+ \d+ within) weapon range$/i;

/** One way to make a power's attack. */
export interface Delivery {
  readonly wielding: Wielding;
  /** As an attack line writes it. */
  readonly range: string;
  readonly isImplement: boolean;
  readonly assumption?: string;
}

/** The best first. `written` is the power's range, if the file has it, and `melee` the totals of the melee basic attack. */
export function deliveriesOf(
  name: string,
  written: string,
  all: readonly Wielding[],
  melee: readonly Wielding[],
): Delivery[] {
  const wieldings = all.filter(({ dice }) => dice !== undefined);
  const range = /^(Melee|Ranged) Basic Attack$/.exec(name)?.[1].concat(' weapon') ?? written;
  const isImplement =
    !/weapon/i.test(range) && !all.some(({ isProficient, roll }) => isProficient || roll.endsWith(' ac'));
  if (OWN_RANGE.test(range)) return [{ wielding: wieldings[0], range, isImplement }];
  if (isImplement) {
    const assumption = `An attack with no weapon, and no range that can be read, is made on one enemy within ${IMPLEMENT_RANGE} squares.`;
    return [{ wielding: wieldings[0], range: `Ranged ${IMPLEMENT_RANGE}`, isImplement, assumption }];
  }
  const area = WEAPON_AREA.exec(range)?.[1];
  const isStated = area !== undefined || /^(?:Melee|Ranged|Melee or Ranged) weapon$/i.test(range);
  // A power is stored with every weapon that it allows: with a bow and without the sword, it is only ever ranged.
  const isHandOnly = ({ range, isShot, isUnarmed }: Wielding): boolean => range === undefined && !isShot && !isUnarmed;
  const shoots = wieldings.some(({ isShot }) => isShot);
  const inMelee = isStated ? /^Melee/i.test(range) : !(shoots && melee.some(isHandOnly) && !wieldings.some(isHandOnly));
  const atRange = isStated ? area !== undefined || /Ranged/i.test(range) : shoots;
  const blow = inMelee ? wieldings.find(({ isShot, isUnarmed }) => !isShot && !(isUnarmed && shoots)) : undefined;
  const shot = atRange ? wieldings.find(({ isShot }) => isShot) : undefined;
  const thrown = atRange && !blow ? wieldings.find(({ isShot, range }) => !isShot && range !== undefined) : undefined;
  return wieldings.flatMap((wielding): Delivery[] => {
    const { weapon, reach, range: bands = String(IMPLEMENT_RANGE), isRangeAssumed } = wielding;
    if (wielding === blow) {
      const assumption = isStated
        ? undefined
        : 'A weapon attack with no range that can be read is made on one enemy, as its weapon allows.';
      return [{ wielding, range: `Melee ${reach}`, isImplement, assumption }];
    }
    if (wielding !== shot && wielding !== thrown) return [];
    const assumption = isRangeAssumed
      ? `The file gives no range for its ${weapon}, so it has ${bands} squares.`
      : undefined;
    return [{ wielding, range: `${area ?? 'Ranged'} ${bands}`, isImplement, assumption }];
  });
}
