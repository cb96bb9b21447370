import { COUNT, countOf, isNone, splitOutside } from '../text/text.js';

/** One weapon in an attack line, such as "2 claws +9 melee (1d6+6 plus poison)". */
export interface Strike {
  /** In the singular and in lower case, with any enchantment: "+1 flaming whip". */
  readonly weapon: string;
  /** One for each roll. A swarm has none. */
  readonly bonuses: readonly number[];
  readonly isRanged: boolean;
  readonly isTouch: boolean;
  /** What its brackets hold. */
  readonly effect: string;
  /** Where the number of blows is itself rolled, the dice. */
  readonly rolledCount?: string;
}

export interface AttackLine {
  /** The alternatives, each a list of what strikes together. */
  readonly routines: readonly (readonly Strike[])[];
  readonly unread: readonly string[];
}

const MODE = '(?:(?:melee|ranged|incorporeal|touch|attack|each) ?)*';
const STRIKE = new RegExp(
  String.raw`^(?:(?<count>\d+d\d+|${COUNT}) )?(?<weapon>.*?[a-z)]) ?(?<bonuses>[+-]\d+(?:/[+-]\d+)*) ?(?<mode>${MODE})` +
    String.raw`(?:\((?<effect>.*)\)(?<critical>/[x\d/-]+)?)? ?(?<late>${MODE})(?:\((?<aside>[^()]*)\))?$`,
  'i',
);
const SWARM = /^swarm ?\((.*)\)$/i;
const MOST_BLOWS = 100;

export function readAttackLine(written: string): AttackLine {
  const text = written
    .replace(/([+-]) (?=\d+(?:\/| ?melee| ?ranged))/g, '$1')
    .replace(/(melee|ranged), ?\(/g, '$1 (')
    .replace(/ ?\/ ?(?=[+-]\d)/g, '/')
    .replace(/[.;,]$|(?<=\)) \d$|(?<=^[^()]*\([^()]*\))\)$/, '')
    .replace(/\([^()]*$/, '$&)');
  const unread: string[] = [];
  const routines = (isNone(text) ? [] : splitOutside(text, /[;,]? or |; ?or /i)).map((routine) =>
    splitOutside(routine, /[;,]? (?:and|plus) |[;,] /i).flatMap((piece) => {
      const strikes = readStrike(piece);
      if (strikes.length === 0) unread.push(piece);
      return strikes;
    }),
  );
  return { routines: routines.filter((routine) => routine.length > 0), unread };
}

/** "Slams" with no number, where a single attack is one slam, are two. */
export function withPairs(full: AttackLine, single: AttackLine): AttackLine {
  const plurals = single.routines.flat().map(({ weapon }) => `${weapon}s`);
  const paired = (strike: Strike): Strike =>
    plurals.includes(strike.weapon) && strike.bonuses.length === 1
      ? { ...strike, weapon: strike.weapon.slice(0, -1), bonuses: [...strike.bonuses, ...strike.bonuses] }
      : strike;
  return { ...full, routines: full.routines.map((routine) => routine.map(paired)) };
}

function readStrike(piece: string): Strike[] {
  const swarm = SWARM.exec(piece);
  if (swarm) return [{ weapon: 'swarm', bonuses: [], isRanged: false, isTouch: false, effect: swarm[1] }];
  const groups = STRIKE.exec(piece)?.groups;
  if (!groups) return [];
  const { count = '1', effect = '', critical = '', aside } = groups;
  const mode = `${groups.mode} ${groups.late}`.toLowerCase();
  const rolled = /^(\d+)d(\d+)$/.exec(count);
  // With one die, the routine rolls for the blows after the first.
  const mean = rolled && Math.floor((Number(rolled[1]) * (Number(rolled[2]) + 1)) / 2);
  const blows = /^1d\d$/.test(count) ? 1 : (mean ?? countOf(count));
  if (blows < 1 || blows > MOST_BLOWS) return [];
  const name = groups.weapon
    .toLowerCase()
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/^primary /, '')
    .trim();
  const listed = groups.bonuses.split('/').map((bonus) => Number(bonus) + 0 || 0);
  const strike: Strike = {
    weapon: blows > 1 || rolled ? singular(name) : name,
    bonuses:
      blows === listed.length && new Set(listed).size === 1
        ? listed
        : Array.from({ length: blows }, () => listed).flat(),
    isRanged: mode.includes('ranged'),
    isTouch: mode.includes('touch') || /\btouch$/.test(name),
    effect: [effect + critical, ...(aside ? [aside] : [])].join(' plus '),
    rolledCount: rolled?.[0],
  };
  // "2 daggers (1d6+2, 1d6+1)": the first hand, and then the others.
  const hands = strike.effect.split(/, (?=\d+d\d+[^ ,]*$)/);
  if (hands.length !== 2 || strike.bonuses.length < 2) return [strike];
  return [
    { ...strike, bonuses: strike.bonuses.slice(0, 1), effect: hands[0] },
    { ...strike, bonuses: strike.bonuses.slice(1), effect: hands[1] },
  ];
}

export function singular(name: string): string {
  return name
    .replace(/hooves$/, 'hoof')
    .replace(/(ch|sh|ss)es$/, '$1')
    .replace(/(?<![su])s$/, '');
}
