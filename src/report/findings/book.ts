import type { FightFacts } from '../../study/facts.js';
import type { Outcome } from '../../study/study.js';
import { awardText, partyText } from '../book-verdict.js';
import { distinct, groupsOf } from '../collections.js';
import { fixed } from '../numbers.js';
import type { Section } from '../section.js';
import { listed, span } from '../words.js';
import { ofKind } from './cases.js';

/** More different ratings than this are given as a range. */
const MOST_RATINGS = 6;

/** How the book would rate these fights, and what it would call their drops. `judged` have had their rating. */
export function bookSection(outcomes: readonly Outcome[], judged: ReadonlySet<Outcome>): Section[] {
  const encounters = ofKind(outcomes, 'encounter').map(({ facts }) => facts);
  // A mount study varies its own budget, so only its drops are named.
  const fights = [...encounters, ...ofKind(outcomes, 'mount').map(({ facts }) => facts)];
  const unrated = ofKind(outcomes, 'encounter').flatMap((outcome) => (judged.has(outcome) ? [] : [outcome.facts]));
  const findings = [...ratings(unrated), ...drops(fights)];
  return findings.length === 0 ? [] : [{ title: 'By the book', findings, figures: [] }];
}

function ratings(fights: readonly FightFacts[]): string[] {
  const sentences = distinct(fights.flatMap(rating));
  if (sentences.length <= MOST_RATINGS) return sentences;
  const books = fights.flatMap(({ book }) => book ?? []);
  const [xp, levels] = [
    span(
      books.map(({ enemyXp }) => enemyXp),
      fixed,
    ),
    span(books.map(({ level }) => level)),
  ];
  return [`The enemies come to ${xp} XP, which makes encounters of level ${levels}.`];
}

function rating(fight: FightFacts): string[] {
  if (fight.book === null) return [];
  return [`The enemies come to ${awardText(fight.book, fight)}.`];
}

/** Parties whose drops have the same names share a sentence. */
function drops(fights: readonly FightFacts[]): string[] {
  const names = ({ drops }: FightFacts): string =>
    listed(
      groupsOf(drops, ({ severity }) => severity).map(
        (same) =>
          `the ${listed(same.map(({ feet }) => feet))} ft ${same.length > 1 ? 'drops are' : 'drop is'} ${same[0].severity}`,
      ),
    );
  return groupsOf(
    fights.filter((fight) => fight.drops.length > 0),
    names,
  ).map((same) => {
    const parties = distinct(same.map(partyText));
    const who =
      parties.length === 1
        ? parties[0]
        : `parties of level ${listed(distinct(same.map(({ partyLevel }) => partyLevel)))}`;
    return `For ${who}, ${names(same[0])}.`;
  });
}
