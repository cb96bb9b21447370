import { FEET_PER_SQUARE } from '../engine/grid/geometry/place.js';
import { dropHeights, Ground } from '../engine/grid/terrain.js';
import { Defence } from '../engine/program/power.js';
import type { Sheet } from '../engine/program/program.js';
import { Help, isPrincipal, type Program, partyOf } from '../engine/program/program.js';
import { type BookRating, bookRating, enemyXp, partyLevel } from '../scenario/compile/book.js';
import type { Setup } from '../scenario/compile/setup.js';
import type { LayeredRules } from '../scenario/load/rule-layers.js';
import { healsAnAlly } from '../trials/cures.js';
import type { Step } from '../trials/day/itinerary.js';
import { type Arm, programsOf, type Tending } from '../trials/job.js';
import type { Journey, Pace } from '../trials/travel/journey.js';
import { tacticsOf } from './detail/tactics.js';
import { safeFeetOf } from './fall/safe-fall.js';
import { type Drop, dropsOn } from './fall/severity.js';

/** The lone creature of a fall or a recovery. */
export interface Subject {
  /** Its stock name, or "the creature". */
  readonly name: string;
  readonly level: number;
  readonly hp: number;
  readonly startHp: number;
  readonly acrobatics: boolean;
  readonly hero: boolean;
  /** 0 for a creature with no Constitution score. */
  readonly con: number;
  readonly fort: number;
}

export interface FightFacts {
  readonly partyLevel: number;
  readonly partySize: number;
  /** The most that the party does for its fallen. */
  readonly help: 'none' | 'heal_check' | 'magic';
  /** The same for two fights between the same creatures. */
  readonly cast: string;
  readonly names: readonly string[];
  /** The names of those whose fate is told. */
  readonly party: readonly string[];
  readonly tactics: readonly string[];
  readonly hasMounts: boolean;
  /** The beginnings of the ids of the rules that only some fights call on. */
  readonly families: readonly string[];
  /** Its riders dismount, and let their mounts fight alone. */
  readonly sendsMountsIn: boolean;
  readonly hasMap: boolean;
  readonly indoors: boolean;
  readonly enemyXp: number;
  readonly book: BookRating | null;
  readonly drops: readonly Drop[];
}

export interface MountFacts {
  /** Null in a control with no mounts. */
  readonly mount: {
    readonly name: string;
    readonly level: number;
    readonly xp: number;
    readonly shared: boolean;
    /** It has its own usual level, whatever the party's. */
    readonly isUsual: boolean;
  } | null;
  /** Mounts and extra allies. */
  readonly helpers: number;
  /** The extra allies alone. */
  readonly allies: number;
  /** Whether each of those is a standard monster of the party's level, and so should be worth about one. */
  readonly isMonsterControl: boolean;
  /** The XP of a standard monster of the party's level, or else of the average enemy. */
  readonly standardXp: number;
}

interface Topical {
  /** The beginnings of the settings, and the stock creatures, that can come into play. */
  readonly topics: readonly string[];
}

export interface TravelFacts extends Topical {
  /** The traveller's, and then any pursuer's. */
  readonly travellers: readonly {
    readonly name: string;
    readonly feet: number;
    readonly pace: Pace;
    readonly pushes: boolean;
  }[];
  readonly days: number;
  /** On the road in each day. */
  readonly rounds: number;
  readonly headStartFeet: number;
}

type DayArm = Extract<Arm, { kind: 'day' }>;

export interface DayFacts extends Topical {
  readonly steps: readonly { readonly name: string; readonly type: Step['type'] }[];
  /** The same for two days with the same steps, rests and creatures. */
  readonly plan: string;
}

/** What one cell was about, whatever its file called things. Findings and charts are drawn from these. */
export type Facts = { readonly rules: LayeredRules } & (
  | ({ readonly topics?: undefined } & PlainFacts)
  | ({ readonly kind: 'travel' } & TravelFacts)
  | ({ readonly kind: 'day' } & DayFacts)
);

type PlainFacts =
  | { readonly kind: 'fall'; readonly subject: Subject; readonly feet: number; readonly safeFeet: number }
  | {
      readonly kind: 'recovery';
      readonly subject: Subject;
      /** Null where a fight decides it, and who is dropped. */
      readonly overflow: number | null;
      readonly tending: Tending;
      readonly bedRest: boolean;
    }
  | { readonly kind: 'disease'; readonly subject: Subject }
  | ({ readonly kind: 'encounter' } & FightFacts)
  | ({ readonly kind: 'mount' } & FightFacts & MountFacts);

export function factsOf({ arm, rules, ladder }: Setup): Facts {
  const { program } = arm;
  if (arm.kind === 'fall')
    return { kind: 'fall', rules, subject: subjectOf(program), feet: arm.feet, safeFeet: safeFeetOf(program) };
  if (arm.kind === 'disease') return { kind: 'disease', rules, subject: subjectOf(program) };
  if (arm.kind === 'recovery') {
    return {
      kind: 'recovery',
      rules,
      subject: arm.overflow === null ? firstToDrop(program) : subjectOf(program),
      overflow: arm.overflow,
      tending: arm.tending,
      bedRest: program.bedRest,
    };
  }
  if (arm.kind === 'travel') return { kind: 'travel', rules, ...travelFactsOf(program, arm.journey) };
  if (arm.kind === 'day') return { kind: 'day', rules, ...dayFactsOf(arm) };
  const party = partyOf(ladder?.onFoot ?? program);
  const help = Math.max(
    ...party.map((sheet) => Math.min(sheet.help, sheet.supports.some(healsAnAlly) ? Help.Magic : Help.HealCheck)),
  );
  const fight: FightFacts = {
    partyLevel: partyLevel(ladder?.onFoot ?? program),
    partySize: party.length,
    help: help === Help.Magic ? 'magic' : help === Help.HealCheck ? 'heal_check' : 'none',
    cast: castOf(program),
    names: program.sheets.map(({ name }) => name),
    party: partyOf(program).map(({ name }) => name),
    tactics: tacticsOf(program),
    hasMounts: program.sheets.some((sheet) => sheet.isMount),
    families: familiesInPlay(program),
    sendsMountsIn: program.sheets.some((sheet) => sheet.side === 0 && sheet.sendsMountIn && sheet.partner >= 0),
    hasMap: program.terrain !== null,
    indoors: program.indoors,
    enemyXp: enemyXp(program),
    book: bookRating(rules.base, program),
    drops: dropsOn(program),
  };
  if (ladder === null) return { kind: 'encounter', rules, ...fight };
  const walkers = ({ sheets }: Program): Sheet[] => sheets.filter((sheet) => sheet.side === 0 && isPrincipal(sheet));
  const allies = walkers(program).slice(walkers(ladder.onFoot).length);
  const standardXp = rules.base.standardXp?.(fight.partyLevel) ?? fight.enemyXp / ladder.standard;
  const mount = program.sheets.find((sheet) => sheet.side === 0 && sheet.isMount);
  return {
    kind: 'mount',
    rules,
    ...fight,
    mount: mount
      ? {
          name: ladder.mountName ?? 'mount',
          level: mount.level,
          xp: mount.xp,
          shared: mount.sharesActions,
          isUsual: ladder.keepsMountLevel,
        }
      : null,
    helpers: ladder.helpers,
    allies: allies.length,
    isMonsterControl: allies.length > 0 && allies.every(({ hero, xp }) => !hero && xp === standardXp),
    standardXp,
  };
}

function castOf({ sheets }: Program): string {
  return JSON.stringify(sheets.map(({ side, name, level, hp, defences }) => [side, name, level, hp, defences]));
}

function travelFactsOf({ sheets }: Program, { gaits, days, rounds, headStartFeet }: Journey): TravelFacts {
  const travellers = gaits.map(({ pace, pushes }, index) => {
    return { name: sheets[index].name, feet: sheets[index].speed * FEET_PER_SQUARE, pace, pushes };
  });
  return { topics: ['travel.'], travellers, days, rounds, headStartFeet };
}

function dayFactsOf(arm: DayArm): DayFacts {
  const { steps } = arm.itinerary;
  const camp = arm.program;
  return {
    topics: topicsOfDay(arm),
    steps: steps.map(({ name, type }) => ({ name, type })),
    plan: JSON.stringify([
      castOf(camp),
      steps.map((step) =>
        step.type === 'fight' ? [castOf(step.program), step.restRounds] : { ...step, hazard: null },
      ),
    ]),
  };
}

function topicsOfDay(arm: DayArm): string[] {
  const programs = programsOf(arm);
  const falls = arm.itinerary.steps.some((step) => step.type === 'peril' && step.feet > 0);
  const hasDrops = programs.some(({ terrain }) => terrain !== null && dropHeights(terrain).length > 0);
  return [
    ...['rest.', 'heal.', 'reserve.', 'dying.', 'stock heroes'],
    ...(programs.length > 1 ? ['attack.', 'condition.', 'cover.', 'turn.', 'move.', 'stock monsters'] : []),
    ...(falls || hasDrops ? ['fall.', 'damage.massive.falls'] : []),
    ...(hasDrops ? ['forced.'] : []),
    ...(arm.program.diseases.length > 0 ? ['disease.'] : []),
    ...(programs.some(({ sheets }) => sheets.some((sheet) => sheet.isMount)) ? ['mount.', 'stock mounts'] : []),
    ...new Set(programs.flatMap(familiesInPlay)),
  ];
}

function familiesInPlay({ sheets, terrain, field, underwater, gloom, tremor, effects }: Program): string[] {
  const families = {
    'flight.': terrain !== null && sheets.some((sheet) => sheet.flight),
    'water.': underwater || terrain?.ground.includes(Ground.Water),
    'vehicle.': field?.drift,
    'improvise.': field?.stunts.length || sheets.some((sheet) => sheet.flight),
    'concealment.': field?.shelters,
    'vision.': gloom,
    'ground.': tremor !== null,
    'sunder.': sheets.some((sheet) => sheet.weapon),
    'modifier.': effects.some((effect) => effect.bonusType > 0),
  };
  const inPlay = Object.entries(families).flatMap(([family, isInPlay]) => (isInPlay ? [family] : []));
  return [...inPlay, 'size.', 'damage.armour', 'stock budgets'];
}

function firstToDrop(program: Program): Subject {
  return { ...subjectOf(program), name: 'the first hero to drop', level: partyLevel(program) };
}

function subjectOf({ sheets: [{ name, level, hp, startHp, acrobatics, hero, con, defences }] }: Program): Subject {
  return { name, level, hp, startHp, acrobatics: acrobatics !== null, hero, con, fort: defences[Defence.Fortitude] };
}
