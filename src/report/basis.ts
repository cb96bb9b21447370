import { RULINGS } from '../packs/rulings.js';
import { isRuleOn, settingAt } from '../scenario/load/rule-layers.js';
import { BASE_VARIANT } from '../scenario/plan.js';
import type { Facts } from '../study/facts.js';
import type { Outcome } from '../study/study.js';
import { distinct, groupsOf } from './collections.js';
import { listed, valueText } from './words.js';

/** What an answer rests on. A setting lists every value that it had in the study. */
export interface Basis {
  readonly packs: readonly string[];
  readonly changes: readonly {
    readonly setting: string;
    readonly values: readonly string[];
    readonly isEverywhere: boolean;
  }[];
  readonly rulings: readonly {
    readonly setting: string;
    readonly values: readonly string[];
    readonly meaning: string;
  }[];
  readonly assumed: readonly { readonly pack: string; readonly subject: string; readonly text: string }[];
  readonly tactics: readonly string[];
  /** Says so when every fight was finished. A result's notes count those that were not. */
  readonly unfinished: readonly string[];
}

const MOST_TACTICS = 12;

export function basisOf(outcomes: readonly Outcome[]): Basis {
  const samples = groupsOf(outcomes, ({ facts }) => `${facts.rules.id} ${topicsOf(facts)}`).map(([{ facts }]) => facts);
  const changes = groupsOf(
    samples.flatMap(({ rules }) => rules.changes),
    ({ setting }) => setting,
  );
  const fights = outcomes.flatMap(({ cell, facts }) => ('tactics' in facts ? [{ cell, facts }] : []));
  const tactics = distinct(fights.flatMap(({ facts }) => facts.tactics));
  const isFinished = fights.every(
    ({ cell: { metrics } }) => metrics.stalemate?.value === 0 && !metrics.round_cap?.value,
  );
  const whereText = (line: string): string => {
    const [within, without] = [true, false].map((holds) =>
      distinct(fights.filter(({ facts }) => facts.tactics.includes(line) === holds).map(({ cell }) => cell.variant)),
    );
    if (without.length === 0) return '';
    if (within.some((variant) => without.includes(variant))) return ' (in some cells)';
    return within.includes(BASE_VARIANT) ? ` (but not in ${listed(without, 'or')})` : ` (only in ${listed(within)})`;
  };
  return {
    tactics: [
      ...tactics.slice(0, MOST_TACTICS).map((line) => line + whereText(line)),
      ...(tactics.length > MOST_TACTICS ? [`And ${tactics.length - MOST_TACTICS} more.`] : []),
    ],
    unfinished: fights.length > 0 && isFinished ? ['No fight ended in a stalemate, or at the round cap.'] : [],
    packs: distinct(samples.map(({ rules }) => rules.packs.map(({ name }) => name).join(' + '))),
    changes: changes.map((same) => ({
      setting: same[0].setting,
      values: distinct(same.map(({ value }) => valueText(value))),
      isEverywhere: same.length === samples.length,
    })),
    rulings: Object.entries(RULINGS).flatMap(([setting, meaning]) => {
      const relevant = samples.filter((facts) => bearsOn(facts, setting));
      const values = distinct(relevant.map(({ rules }) => valueText(settingAt(rules.settings, setting))));
      return values.length === 0 ? [] : [{ setting, values, meaning }];
    }),
    assumed: groupsOf(samples.flatMap(assumedIn), ({ pack, subject }) => `${pack} ${subject}`).map(([first]) => first),
  };
}

function assumedIn(facts: Facts): Basis['assumed'] {
  return facts.rules.packs.flatMap(({ name, assumed }) =>
    Object.entries(assumed).flatMap(([subject, text]) =>
      bearsOn(facts, subject) ? [{ pack: name, subject, text }] : [],
    ),
  );
}

/** The beginnings of the settings, and the stock creatures, that can come into play in a cell. */
function topicsOf(facts: Facts): string[] {
  const healing = facts.rules.settings.injury.entry.enabled ? ['injury.', 'heal.natural.'] : [];
  if (facts.topics) return [...healing, ...facts.topics];
  const falling = ['fall.', 'damage.massive.falls'];
  if (facts.kind === 'disease') return ['disease.'];
  if (facts.kind === 'fall' || facts.kind === 'recovery') {
    const stock = facts.subject.hero ? 'stock heroes' : 'stock monsters';
    return [...healing, 'dying.', stock, ...(facts.kind === 'fall' ? falling : [])];
  }
  return [
    ...healing,
    ...['attack.', 'condition.', 'cover.', 'dying.', 'heal.surge.', 'turn.', 'move.', 'stock heroes', 'stock monsters'],
    ...(facts.drops.length > 0 ? [...falling, 'forced.'] : []),
    ...facts.families,
    ...(facts.hasMounts ? ['mount.', 'stock mounts'] : []),
  ];
}

function bearsOn(facts: Facts, subject: string): boolean {
  const { settings } = facts.rules;
  if (!topicsOf(facts).some((topic) => subject.startsWith(topic))) return false;
  if (subject.startsWith('attack.critical.multiply') && settings.attack.critical.mode === 'maximise') return false;
  if (subject === 'injury.saves.defence_less' && !settings.check.defences.enabled) return false;
  return subject.startsWith('stock ') || isRuleOn(settings, subject);
}
