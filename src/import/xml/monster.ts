import { signed } from '../../packs/pack.js';
import type { Fields } from '../powers4e/layout/block.js';
import type { ReadCreature } from '../reader.js';
import { assemble, type Card, joined, refuseManyPowers } from './assemble.js';
import type { Node } from './document.js';
import { cardsOf, nameOf, namesIn } from './monster-powers.js';

/** Actions that a power's text only ever gives to its own monster. */
const OWN_ACTION =
  /\b((?:[Tt]he(?: [a-z]+){1,2}|[A-Z][a-z]+)) (?:makes a secondary attack|deals an extra \d|spends a healing surge and regains \d)/g;
const SOMEONE_ELSE = /\b(?:target|ally|enemy|creature|attacker|attack|rider|mount|monster|and|then|also|it|he|she)\b/i;

/** An Adventure Tools `.monster` file. */
export function monsterOf(root: Node): ReadCreature {
  const name = root.at('Name').text || root.refuse('gives the monster no Name');
  const written = root.at('Powers').children;
  refuseManyPowers(written, root.at('Powers'));
  const cards = written.flatMap(cardsOf);
  const aliases = aliasesIn(cards, name);
  const reworded = (text: string): string =>
    aliases.reduce(
      (words, alias) => words.replace(new RegExp(`\\b${alias}\\b`, alias.includes(' ') ? 'gi' : 'g'), 'the monster'),
      text.replace(/(?<!\bor )\b(?:s?he|(his|her)(?= next turn| attacks?))\b(?! or )/gi, (_, whose?: string) =>
        whose ? 'its' : 'it',
      ),
    );
  const saves = root.all('SavingThrows/MonsterSavingThrow').filter((save) => save.at('Details').text !== '');
  return assemble(root, {
    name,
    isHero: false,
    fields: fieldsOf(root),
    powers: cards.map((card) => ({ ...card, entry: { ...card.entry, text: reworded(card.entry.text) } })),
    missing: [
      ...saves.map(
        (save) => `saving throws ${signed(finalValue(save, 'A saving throw') ?? 0)} ${save.at('Details').text}`,
      ),
      ...(root.at('Phasing').text === 'true' ? ['phasing'] : []),
    ],
    notes: aliases.map((alias) => `Its powers speak of "${alias}", which is taken to be the monster itself.`),
  });
}

/** Renaming a monster leaves its old name in its powers. */
function aliasesIn(cards: readonly Card[], name: string): string[] {
  const doers = cards.flatMap(({ entry }) =>
    [...entry.text.matchAll(OWN_ACTION)].map(([, doer]) => doer.replace(/^The /, 'the ')),
  );
  const isKnown = (doer: string): boolean =>
    doer.startsWith('the ') ? name.toLowerCase().includes(doer.slice('the '.length)) : name.endsWith(doer);
  return [...new Set(doers)].filter((doer) => !SOMEONE_ELSE.test(doer) && !isKnown(doer)).slice(0, 3);
}

function finalValue(node: Node | undefined, what: string): number | undefined {
  return node?.number(what, 'FinalValue');
}

function fieldsOf(root: Node): Fields {
  const value = (path: string): string | undefined => finalValue(root.at(path), path)?.toString();
  const listed = (list: string, name: string): number | undefined =>
    finalValue(
      root.at(`${list}/Values`).children.find((one) => one.at('Name').text === name),
      name,
    );
  const skills = ['Acrobatics', 'Athletics', 'Endurance', 'Heal'].map((skill) => {
    const bonus = listed('Skills', skill);
    return bonus === undefined ? '' : `${skill} ${signed(bonus)}`;
  });
  const amounts = (list: string): string | undefined =>
    root
      .all(`${list}/CreatureSusceptibility`)
      .map((one) => detailed(one, finalValue(one.at('Amount'), list) || undefined, nameOf(one)))
      .join(', ') || undefined;
  const speed = (one: Node, mode: string): string => detailed(one, mode, finalValue(one.at('Speed'), 'Speed'));
  const regeneration = finalValue(root.at('Regeneration'), 'Regeneration');
  const save = root.all('SavingThrows/MonsterSavingThrow').find((one) => one.at('Details').text === '');
  const senses = root
    .all('Senses/SenseReference')
    .map((one) => joined([nameOf(one), one.at('Range').text.replace(/^0$/, '')]));
  return {
    level: root.at('Level').number('Level')?.toString(),
    role: `${nameOf(root.at('GroupRole'))} ${nameOf(root.at('Role'))}`,
    kind: `${nameOf(root.at('Size'))} (${namesIn(root.at('Keywords'))})`,
    xp: value('Experience'),
    initiative: value('Initiative'),
    hp: value('HitPoints'),
    ac: listed('Defenses', 'AC')?.toString(),
    fort: listed('Defenses', 'Fortitude')?.toString(),
    ref: listed('Defenses', 'Reflex')?.toString(),
    will: listed('Defenses', 'Will')?.toString(),
    str: listed('AbilityScores', 'Strength')?.toString(),
    con: listed('AbilityScores', 'Constitution')?.toString(),
    dex: listed('AbilityScores', 'Dexterity')?.toString(),
    action_points: finalValue(root.at('ActionPoints'), 'ActionPoints') ? value('ActionPoints') : undefined,
    saves: (finalValue(save, 'A saving throw') || undefined)?.toString(),
    regeneration: regeneration ? detailed(root.at('Regeneration'), regeneration) : undefined,
    speed: joined(
      [speed(root.at('LandSpeed'), ''), ...root.all('Speeds/CreatureSpeed').map((one) => speed(one, nameOf(one)))],
      ', ',
    ),
    immune: namesIn(root.at('Immunities')),
    resist: amounts('Resistances'),
    vulnerable: amounts('Weaknesses'),
    senses: senses.join(', '),
    skills: joined(skills, ', '),
  };
}

/** Some words, then the node's details in brackets, as a stat block prints them. */
function detailed(node: Node, ...words: (string | number | undefined)[]): string {
  const details = node.at('Details').text.replace(/^\((.*)\)$/, '$1');
  return joined([...words.map((word) => word?.toString()), details && `(${details})`]);
}
