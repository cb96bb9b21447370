import type { Figures } from '../../study/rate/likeness.js';
import { gapOf, type RateResult } from '../../study/rate/rate.js';
import type { Rating } from '../../study/rate/rating.js';
import { columnsOf, csvTable, fieldsOf } from '../csv.js';
import { exact, fixed, inline, MISSING, signed } from '../numbers.js';
import type { Answer, Section, Table } from '../section.js';
import { capitalised, counted, listed, spaced } from '../words.js';
import { levelWritten, stockWords } from './words.js';

/** A printed level that is nearer than this is as good as right. */
const NEAR = 0.5;
const MOST_NAMED = 4;

export function rateAnswer(result: RateResult): Answer {
  const { name, runs, seed, ratings, rules, notes } = result;
  const section = result.level ? loneSection(ratings[0]) : bestiarySection(ratings);
  return {
    name,
    extent: `${listed(rules)}; ${counted(runs, 'run')}, seed ${seed}`,
    sections: [section],
    notes,
    outcomes: [],
  };
}

export function rateCsv({ ratings }: RateResult): string {
  const rows = ratings.map((one) => [
    ...[one.creature, one.printed, ...fieldsOf(one.level), one.beyond, String(one.at_least), one.role, one.rank],
  ]);
  return csvTable([['creature', 'printed', ...columnsOf('level'), 'beyond', 'at_least', 'role', 'rank'], ...rows]);
}

/** 1 where it is clearly more dangerous than it is printed, and -1 where it is clearly less. */
function leaningOf({ printed, level: { low, high } }: Rating): number {
  if (printed === null) return 0;
  return low !== null && low > printed + NEAR ? 1 : high !== null && high < printed - NEAR ? -1 : 0;
}

function loneSection(rating: Rating): Section {
  const { creature, printed, at_least: atLeast, fight, causes } = rating;
  const verdict = ['which overrates it', 'which is not clearly wrong', 'which underrates it'][leaningOf(rating) + 1];
  const findings = [
    `${capitalised(spaced(creature))} is ${atLeast ? 'at least ' : ''}as dangerous as a ${stockWords(rating)} of level ${inline(levelWritten(rating))}. ${printed === null ? 'It has no printed level.' : `Its printed level is ${printed}, ${atLeast && leaningOf(rating) < 0 ? 'which may allow for what was not played' : verdict}.`}`,
    ...(atLeast
      ? ['Warning: it has abilities that were not played, which the notes list. Its real level is likely higher.']
      : []),
    ...causeSentences(rating),
    `It was measured by the risk of a defeat or a lost hero, when ${fight.copies} of it met a fighter, a cleric, a rogue and a wizard of level ${fight.party_level}, with no map.`,
  ];
  const figures = causes ? [figuresTable(rating, causes.own, causes.stock)] : [];
  return { title: 'Its real level', findings, figures, isLead: true };
}

function causeSentences({ causes }: Rating): string[] {
  if (!causes?.levels) return [];
  const { hp, defences, rest } = causes.levels;
  const parts = Object.entries({ 'its hit points': hp, 'its defences': defences, 'its attacks and abilities': rest })
    .filter(([, levels]) => Math.abs(levels) >= NEAR / 2)
    .sort(([, one], [, other]) => Math.abs(other) - Math.abs(one))
    .map(([words, levels]) => `${words} ${signed(fixed(levels, 1))}`);
  return parts.length === 0 ? [] : [`What makes the difference, in levels: ${listed(parts)}.`];
}

function figuresTable(rating: Rating, own: Figures, stock: Figures): Table {
  const gap = (one: number | null, other: number | null): string =>
    one === null || other === null ? MISSING : signed(exact(one - other));
  const saves = [1, 2, 3].map((index) => gap(own.defences[index], stock.defences[index]));
  return {
    kind: 'table',
    title: `Beside a ${stockWords(rating)} of level ${rating.printed}`,
    isHeadline: true,
    head: ['hit points', 'AC', 'Fortitude', 'Reflex', 'Will', 'to hit', 'at-will damage'],
    rows: [
      [
        `${own.hp} for ${stock.hp}`,
        gap(own.defences[0], stock.defences[0]),
        ...saves,
        gap(own.attack, stock.attack),
        `${exact(own.damage)} for ${exact(stock.damage)}`,
      ],
    ],
    caption: 'A figure above 0 is better than the stock monster has.',
  };
}

function bestiarySection(ratings: readonly Rating[]): Section {
  const named = (some: readonly Rating[]): string =>
    listed(
      some
        .slice(0, MOST_NAMED)
        .map((one) => `${spaced(one.creature)} (${one.printed}, plays as ${levelWritten(one).value})`),
    );
  const under = ratings.filter((one) => leaningOf(one) > 0);
  // What was not played may be just what its printed level allows for.
  const over = ratings.filter((one) => leaningOf(one) < 0 && !one.at_least).reverse();
  const unsure = ratings.filter((one) => one.at_least).length;
  const findings = [
    `The printed level is clearly too low for ${under.length} of ${counted(ratings.length, 'monster')}, and too high for ${over.length}.`,
    ...(under.length > 0 ? [`The most underrated: ${named(under)}.`] : []),
    ...(over.length > 0 ? [`The most overrated: ${named(over)}.`] : []),
    ...(unsure > 0
      ? [
          `Warning: ${unsure} had abilities that were not played. Their levels are floors, and none counts as overrated.`,
        ]
      : []),
  ];
  const rows = ratings.map((one) => {
    const gap = gapOf(one);
    return [
      spaced(one.creature),
      String(one.printed ?? MISSING),
      levelWritten(one),
      gap === null ? MISSING : signed(fixed(gap, 1)),
      stockWords(one) + (one.at_least ? '; a floor' : ''),
    ];
  });
  const head = ['monster', 'printed', 'plays as', 'gap', 'measured by'];
  const table: Table = { kind: 'table', title: 'From the most underrated down', isHeadline: true, head, rows };
  return { title: 'Real levels', findings, figures: [table], isLead: true };
}
