import { abilityModifier } from '../../../engine/rules/health/constitution.js';
import { signed } from '../../../packs/pack.js';
import { isNone, numberIn, splitOutside } from '../text/text.js';
import type { Block, Column } from './block.js';
import type { Line } from './lines.js';
import { titleAbove } from './tables.js';

const AGES =
  'wyrmling,very young,young,juvenile,young adult,adult,mature adult,old,very old,ancient,wyrm,great wyrm'.split(',');
const AGE = `(?<age>${AGES.toSorted((one, other) => other.length - one.length).join('|')})`;
const HEADER = /^Age Size Hit Dice/i;
const NUMBERS = new RegExp(
  String.raw`^${AGE} (?<size>[TSMLHGC])\w* (?<dice>\S+) \((?<hp>[\d,]+)\) (?<scores>(?:\d+ ){6})(?<base>\S+/\S+) (?<attack>\S+) ` +
    String.raw`(?<saves>\S+ \S+ \S+) (?<breath>\d+d\d+) ?\((?<dc>\d+)\) ?(?<fright>\d*)`,
  'i',
);
const ABILITIES = new RegExp(
  String.raw`^${AGE} (?<speed>\d+ ft.*?) (?<initiative>[+-]\d+) (?<ac>\d+.*?flat-? ?footed \d+)(?<gained>.*?)` +
    String.raw`(?: (?<caster>\d+)(?:st|nd|rd|th)| -)?(?: (?<resistance>\d+)| -)?$`,
  'i',
);
/** How far from a dragon's first table its other lines are looked for. */
const ENTRY_LINES = 150;

interface Build {
  readonly name: string;
  readonly space: string;
  /** The length of a line of breath. A cone is half as long. */
  readonly line: number;
  /** Bite, claw, wing and tail slap, as far as it has them. */
  readonly dice: readonly string[];
  readonly specials?: readonly string[];
}

/** What every true dragon of a size has. */
const BUILDS: readonly Build[] = [
  { name: 'Tiny', space: '2-1/2 ft./0 ft. (5 ft. with bite)', line: 30, dice: ['1d4', '1d3'] },
  { name: 'Small', space: '5 ft./5 ft.', line: 40, dice: ['1d6', '1d4'] },
  { name: 'Medium', space: '5 ft./5 ft.', line: 60, dice: ['1d8', '1d6', '1d4'] },
  { name: 'Large', space: '10 ft./5 ft. (10 ft. with bite)', line: 80, dice: ['2d6', '1d8', '1d6', '1d8'] },
  {
    name: 'Huge',
    space: '15 ft./10 ft. (15 ft. with bite)',
    line: 100,
    dice: ['2d8', '2d6', '1d8', '2d6'],
    specials: ['crush'],
  },
  {
    name: 'Gargantuan',
    space: '20 ft./15 ft. (20 ft. with bite)',
    line: 120,
    dice: ['4d6', '2d8', '2d6', '2d8'],
    specials: ['crush', 'tail sweep'],
  },
  {
    name: 'Colossal',
    space: '30 ft./20 ft. (30 ft. with bite)',
    line: 140,
    dice: ['4d8', '4d6', '2d8', '4d6'],
    specials: ['crush', 'tail sweep'],
  },
];

/** The tables leave a dragon's feats to be chosen. It takes one of these, and another for each 6 hit dice. */
const USUAL_FEATS = ['Power Attack', 'Cleave', 'Blind-Fight', 'Combat Casting', 'Hover'];

/** What each gas of a second breath does, at a dragon's age category. */
const GASES: readonly (readonly [RegExp, (age: number) => string])[] = [
  [/sleep/, (age) => `Will save or fall asleep for 1d6+${age} rounds`],
  [/paraly/, (age) => `Fortitude save or be paralyzed for 1d6+${age} rounds`],
  [/slow/, (age) => `Fortitude save or be slowed for 1d6+${age} rounds`],
  [/repulsion/, (age) => `Will save or be panicked for 1d6+${age} rounds`],
  [/weaken/, (age) => `Fortitude save or take ${age} points of Strength damage`],
];

const WEAPONS = [
  { name: 'bite', penalty: 0, strength: 1 },
  { name: '2 claws', penalty: 5, strength: 0.5 },
  { name: '2 wings', penalty: 5, strength: 0.5 },
  { name: 'tail slap', penalty: 5, strength: 1.5 },
];

type Groups = Readonly<Record<string, string>>;

/** What the text around the tables says of every age. */
interface Kind {
  readonly name: string;
  readonly subtypes: string;
  readonly ratings: string;
  readonly breath: string;
}

function startsDragons({ text }: Line): boolean {
  return HEADER.test(text);
}

/** A true dragon's two tables by age, written out as an ordinary block for each age. */
export function dragonsAt(lines: readonly Line[], at: number, floor: number): Block | undefined {
  if (!startsDragons(lines[at])) return undefined;
  const ahead = lines.slice(at + 1, at + ENTRY_LINES);
  const next = ahead.findIndex(startsDragons);
  const after = next < 0 ? ahead : ahead.slice(0, next);
  const kind = kindOf(lines.slice(Math.max(floor, at - ENTRY_LINES), at), after, titleAbove(lines, at));
  const rows = (pattern: RegExp): Groups[] =>
    after.map(({ text }) => pattern.exec(text)?.groups).filter((groups) => groups !== undefined);
  const [numbers, abilities] = [rows(NUMBERS), rows(ABILITIES)];
  const columns: Column[] = [];
  const skipped: Block['skipped'][number][] = [];
  for (const [index, age] of AGES.entries()) {
    const name = `${kind.name}, ${age}`;
    const isOfAge = (row: Groups): boolean => row.age.toLowerCase() === age;
    const [row, until] = [numbers.find(isOfAge), abilities.findIndex(isOfAge)];
    if (row && until >= 0) columns.push(columnOf(name, kind, index + 1, row, abilities.slice(0, until + 1)));
    else if (after.some(({ text }) => new RegExp(`^${age} ([TSMLHGC]|\\d+)\\b`, 'i').test(text)))
      skipped.push({
        name,
        reason: `its row in the table of ${row ? 'abilities' : 'numbers'} by age is missing or cannot be read`,
      });
  }
  const end = at + 2 + after.findLastIndex(({ text }) => ABILITIES.test(text) || NUMBERS.test(text));
  return { start: at, end, columns, skipped };
}

function kindOf(before: readonly Line[], after: readonly Line[], title: string): Kind {
  const joined = (lines: readonly Line[]): string => lines.map(({ text }) => text).join(' ');
  return {
    name: title.replace(/^Table: /, '').replace(/s? by age$/i, ''),
    subtypes: before.map(({ text }) => /^(?:Type: )?Dragon (\(.*\))$/.exec(text)?.[1]).findLast(Boolean) ?? '',
    ratings: /.*Challenge Ratings?: (.*?)(?:Treasure|$)/.exec(joined(before))?.[1] ?? '',
    breath: /Breath Weapon \(Su\).*/i.exec(joined(after))?.[0] ?? '',
  };
}

/** `grown` has the rows of abilities up to its own, since a dragon keeps what it has gained. */
function columnOf(name: string, kind: Kind, category: number, row: Groups, grown: readonly Groups[]): Column {
  const own = grown[grown.length - 1];
  const build = BUILDS.find((one) => one.name.startsWith(row.size.toUpperCase())) ?? BUILDS[0];
  const scores = row.scores.trim().split(' ');
  const [fort, ref, will] = row.saves.split(' ');
  const gained = grown.flatMap((one) => splitOutside(one.gained, /,/)).filter((item) => !isNone(item));
  const reduction = gained.findLast((item) => /^DR /.test(item));
  const breaths = breathsOf(kind.breath, build, row, category);
  const fright = `Creatures within ${30 * category} feet make a DC ${row.fright} Will save.`;
  const specials = [
    ...breaths.keys(),
    ...(build.specials ?? []),
    row.fright && 'frightful presence',
    own.caster && 'spells',
  ];
  const qualities = [
    reduction,
    own.resistance && `spell resistance ${own.resistance}`,
    ...gained.filter((item) => !/^DR /.test(item)),
  ];
  return {
    name,
    fields: {
      type: `${build.name} Dragon ${kind.subtypes}`,
      hitDice: `${row.dice} (${row.hp} hp)`,
      initiative: own.initiative,
      speed: own.speed,
      ac: own.ac,
      baseAttack: row.base,
      fullAttack: routineOf(build, Number(row.attack), abilityModifier(Number(scores[0]))),
      space: build.space,
      specialAttacks: specials.filter(Boolean).join(', '),
      specialQualities: ['blindsense 60 ft.', 'darkvision 120 ft.', ...qualities].filter(Boolean).join(', '),
      saves: `Fort ${fort}, Ref ${ref}, Will ${will}`,
      abilities: `Str ${scores[0]}, Dex ${scores[1]}, Con ${scores[2]}, Int ${scores[3]}, Wis ${scores[4]}, Cha ${scores[5]}`,
      skills: `Concentration +${Number.parseInt(row.dice, 10) + 3 + abilityModifier(Number(scores[2]))}`,
      feats: USUAL_FEATS.slice(0, 1 + Math.floor(Number.parseInt(row.dice, 10) / 6)).join(', '),
      rating: numberIn(kind.ratings, new RegExp(`(?:^|[;,] )${row.age} (\\d+)`, 'i'))?.toString(),
    },
    remarks: [],
    implied: new Map([
      ...breaths,
      ['frightful presence', fright],
      ['spells', `It casts as a ${own.caster}th-level sorcerer.`],
    ]),
  };
}

function routineOf({ dice }: Build, bonus: number, strength: number): string {
  const strikes = dice.map((roll, index) => {
    const weapon = WEAPONS[index];
    const extra = strength < 0 ? strength : Math.floor(strength * weapon.strength);
    return `${weapon.name} ${signed(bonus - weapon.penalty)} melee (${roll}${extra === 0 ? '' : signed(extra)})`;
  });
  return strikes.join(' and ');
}

/** The first breath that the text names deals the table's damage. A second is a gas, and shares its wait. */
function breathsOf(text: string, { line }: Build, { breath, dc }: Groups, age: number): Map<string, string> {
  const [first, second] = text.split('. ')[0].matchAll(/\b(line|cone) of (.*?)(?= and a |\.|$)/g);
  const area = first && `${first[1] === 'line' ? line : line / 2}-foot ${first[1]} of ${first[2]}`;
  const breaths = new Map([
    ['breath weapon', area ? `${area}, once every 1d4 rounds, damage ${breath}, Reflex DC ${dc} half.` : ''],
  ]);
  if (!second) return breaths;
  const outcome = GASES.find(([pattern]) => pattern.test(second[2]))?.[1](age);
  const gas = `A ${line / 2}-foot cone. Those within must succeed on a DC ${dc} ${outcome}.`;
  return breaths.set(`breath of ${second[2]}`, outcome ? gas : '');
}
