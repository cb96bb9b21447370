import type { Outcome } from '../../../study/study.js';
import { distinct, groupsOf } from '../../collections.js';
import { isBase, paramsText } from '../../estimates.js';
import type { Section } from '../../section.js';
import { awardText, partyText } from '../../verdict/book.js';
import { listed } from '../../words.js';
import { type OutcomeOf, ofKind } from '../cases.js';

type Fight = OutcomeOf<'encounter'> | OutcomeOf<'mount'>;

/** A study with more fights than this is about something else than their budgets. */
const MOST_RATINGS = 3;

/** How the book would rate these fights, and what it would call their drops. `judged` have had their rating. */
export function bookSection(outcomes: readonly Outcome[], judged: ReadonlySet<Outcome>): Section[] {
  const bases = outcomes.filter(({ cell }) => isBase(cell));
  const encounters = ofKind(bases, 'encounter');
  const unrated = encounters.filter((outcome) => !judged.has(outcome));
  const findings = [
    ...(unrated.length <= MOST_RATINGS ? unrated.flatMap(rating) : []),
    // A mount study varies its own budget, so only its drops are named.
    ...groupsOf([...encounters, ...ofKind(bases, 'mount')], ({ cell }) => cell.part).flatMap(drops),
  ];
  return findings.length === 0 ? [] : [{ title: 'By the book', findings, figures: [] }];
}

function rating({ cell, facts }: Fight): string[] {
  if (facts.book === null) return [];
  const enemies = listed(distinct(facts.names.filter((name) => !facts.party.includes(name))));
  const where =
    [cell.part && `"${cell.part}"`, paramsText(cell)].filter(Boolean).join(', ') || `the fight against ${enemies}`;
  return [`In ${where}, the enemies come to ${awardText(facts.book, facts)}.`];
}

/** Within one part, parties whose drops have the same names share a sentence. */
function drops(fights: readonly Fight[]): string[] {
  const names = ({ facts }: Fight): string =>
    listed(
      groupsOf(facts.drops, ({ severity }) => severity).map(
        (same) =>
          `the ${listed(same.map(({ feet }) => feet))} ft ${same.length > 1 ? 'drops are' : 'drop is'} ${same[0].severity}`,
      ),
    );
  const { part } = fights[0].cell;
  return groupsOf(
    fights.filter(({ facts }) => facts.drops.length > 0),
    names,
  ).map((same) => {
    const parties = distinct(same.map(({ facts }) => partyText(facts)));
    const levels = distinct(same.map(({ facts }) => facts.partyLevel));
    const who = parties.length === 1 ? parties[0] : `parties of level ${listed(levels)}`;
    return `For ${who} on ${part === undefined ? 'this map' : `the map of "${part}"`}, ${names(same[0])}.`;
  });
}
