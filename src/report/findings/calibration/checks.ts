import type { Estimate } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import type { Outcome } from '../../../study/study.js';
import { distinct, groupsOf } from '../../collections.js';
import { type OutcomeOf, ofKind } from '../cases.js';
import { type Band, PROMISES, type PromisedFight } from './promises.js';

export type Fight = OutcomeOf<'encounter'>;
export type Standing = 'kept' | 'missed' | 'within noise';

/** One promise at one level, beside what was measured. */
export interface PromiseCheck {
  readonly promised: PromisedFight;
  readonly band: Band;
  readonly fight: Fight;
  readonly estimate: Estimate;
  /** Later cells of the same fight, which change something else about it. */
  readonly controls: readonly Fight[];
}

export function standingOf({ least = -Infinity, most = Infinity }: Band, estimate: Estimate): Standing {
  const [fromLeast, fromMost] = [sideOf(estimate, least), sideOf(estimate, most)];
  if (fromLeast < 0 || fromMost > 0) return 'missed';
  return fromLeast > 0 && fromMost < 0 ? 'kept' : 'within noise';
}

/** None, unless the part plays every fight that its base has promises for, at several levels, and no other. */
export function checksOf(part: readonly Outcome[]): PromiseCheck[] {
  const fights = ofKind(part, 'encounter').flatMap((fight) => {
    const promised = promisedFor(fight);
    return promised ? [{ fight, promised }] : [];
  });
  const bases = distinct(part.map(({ facts }) => facts.rules.base.name));
  const wanted = bases.length === 1 ? (PROMISES.get(bases[0]) ?? []) : [];
  const same = wanted.map((one) =>
    groupsOf(
      fights.filter(({ promised }) => promised === one).map(({ fight }) => fight),
      ({ facts }) => facts.partyLevel,
    ),
  );
  if (fights.length < part.length || same.some((levels) => levels.length < 2)) return [];
  return wanted.flatMap((promised, index) =>
    same[index].flatMap(([fight, ...controls]) =>
      promised.bands.flatMap((band) => {
        const { from = 1, to = Infinity } = band;
        const estimate = fight.cell.metrics[band.metric];
        const level = fight.facts.partyLevel;
        return estimate && level >= from && level <= to ? [{ promised, band, fight, estimate, controls }] : [];
      }),
    ),
  );
}

function promisedFor({ facts }: Fight): PromisedFight | undefined {
  const { base } = facts.rules;
  const monster = Object.values(base.stock ?? {}).find(({ kind }) => kind === 'monster');
  return PROMISES.get(base.name)?.find(({ heroes, monsters, levelsUp }) => {
    const level = facts.partyLevel + levelsUp;
    return (
      facts.partySize === heroes &&
      facts.names.length === heroes + monsters &&
      monster !== undefined &&
      level <= monster.topLevel &&
      facts.enemyXp === monsters * Number(monster.make(level, 'standard').xp)
    );
  });
}
