import { signed } from '../../packs/pack.js';
import { IMPORT_LIMITS } from '../limits.js';
import type { Entry, Icon } from '../powers4e/layout/block.js';
import { type Card, joined, labelled } from './assemble.js';
import type { Node } from './document.js';

const ORDINALS = ['First ', 'Second ', 'Third '];
const ROLL_IN_WORDS = /[+-]\d+ vs\b/i;

export function nameOf(reference: Node): string {
  return reference.at('ReferencedObject/Name').text;
}

export function namesIn(list: Node): string {
  return joined(list.children.map(nameOf), ', ');
}

/** A power or trait of a `.monster` file, as its stat block would print it. */
export function cardsOf(power: Node, index: number): Card[] {
  const name = power.at('Name').text || `Power ${index + 1}`;
  const keywords = namesIn(power.at('Keywords'));
  if (power.tag !== 'MonsterPower') {
    const aura = power.at('Range').number(`The range of ${name}`, 'FinalValue') || undefined;
    return [{ entry: { name, usage: '', keywords, aura, text: power.at('Details').text } }];
  }
  const entry: Entry = { name, icon: iconOf(power), usage: usageOf(power), keywords, text: '' };
  const terms = [labelled('Requirement', power.at('Requirements').text), labelled('Trigger', power.at('Trigger').text)];
  const cardOf = (own: string, attacks: readonly Node[], missing: string[]): Card => {
    const wording = new Wording(power.at('Type').text, missing);
    for (const attack of attacks) wording.takeAttack(attack, false);
    return { entry: { ...entry, name: own, text: joined([...terms, ...wording.parts]) }, missing };
  };
  const attacks = power.all('Attacks/MonsterAttack');
  const choices = attacks.flatMap((attack) => attack.all('Effect/Attacks/MonsterAttack')).filter(isChoice);
  // Choices that became attacks of their own would each have the power's uses.
  const isSplit = /^at.?will$/i.test(power.at('Usage').text) && power.at('UsageDetails').text === '' && terms[1] === '';
  return [
    cardOf(name, attacks, []),
    ...(isSplit ? choices : []).map((choice) =>
      cardOf(
        choice.at('Name').text.replace(/^\d+\. | \(.*/g, ''),
        [choice],
        [`how ${name} picks it, and how many at once`],
      ),
    ),
  ];
}

function isChoice(attack: Node): boolean {
  return /^\d+\. /.test(attack.at('Name').text);
}

function iconOf(power: Node): Icon | undefined {
  const kind = (['melee', 'ranged', 'close', 'area'] as const).find((one) =>
    power.at('Type').text.toLowerCase().includes(one),
  );
  const isBasic = power.at('IsBasic').text === 'true' || /^basic/i.test(power.at('Type').text);
  return isBasic && (kind === 'melee' || kind === 'ranged') ? `basic ${kind}` : kind;
}

function usageOf(power: Node): string {
  const [usage, details] = [power.at('Usage').text, power.at('UsageDetails').text];
  const frequency = /^recharge/i.test(usage)
    ? [joined([usage, details.replace(/^recharges? /i, '')])]
    : [usage, details];
  return joined([power.at('Action').text, ...frequency], '; ');
}

/** The labelled lines of one power. */
class Wording {
  readonly parts: string[] = [];
  private readonly type: string;
  private readonly missing: string[];
  private rolls = 0;
  private attacks = 0;

  constructor(type: string, missing: string[]) {
    this.type = type;
    this.missing = missing;
  }

  takeAttack(attack: Node, followsHit: boolean): void {
    if (++this.attacks > IMPORT_LIMITS.xmlItems)
      attack.refuse(`is over the limit of ${IMPORT_LIMITS.xmlItems} attacks in one power`);
    const name = attack.at('Name').text;
    const [roll, ...others] = attack.all('AttackBonuses/MonsterPowerAttackNumber').map(rollOf);
    const isSecondary = followsHit || /^secondary/i.test(name);
    if (roll !== undefined && this.rolls++ > (isSecondary ? 1 : 0)) {
      this.missing.push(`its further attack at ${roll}`);
      return;
    }
    this.missing.push(...others.map((other) => `its other roll, ${other}`));
    const written = attack.at('Range').text;
    const targets = attack.at('Targets').text;
    const reach = joined([/^\d/.test(written) ? `${this.type} ${written}` : written, targets && `(${targets})`]);
    const remark = attack.at('Description').text.replace(/^[.;,] ?/, '');
    if (roll === undefined) this.parts.push(labelled('Target', reach), labelled('Effect', remark));
    else {
      const line = joined([reach, joined([roll, remark], remark.startsWith('(') ? ' ' : '; ')], '; ');
      this.parts.push(labelled(isSecondary && this.rolls > 1 ? 'Secondary Attack' : 'Attack', line));
    }
    // A secondary attack takes every line after it, so it comes last.
    const outcomes = ['Hit', 'Miss', 'Effect'].map((label) => [label, attack.at(label)] as const);
    for (const [label, outcome] of outcomes) this.takeOutcome(label, outcome, roll !== undefined);
    for (const [label, outcome] of outcomes)
      for (const inner of outcome.all('Attacks/MonsterAttack'))
        if (!isChoice(inner)) this.takeAttack(inner, label === 'Hit');
  }

  private takeOutcome(label: string, outcome: Node, isRolled: boolean): void {
    const words = wordsOf(outcome, isRolled && label === 'Hit');
    this.parts.push(!isRolled && ROLL_IN_WORDS.test(words) ? labelled('Attack', words) : labelled(label, words));
    const lines = (list: string, labelOf: (line: Node, index: number) => string): string[] =>
      outcome.at(list).children.map((line, index) => labelled(labelOf(line, index), wordsOf(line, false)));
    this.parts.push(
      ...lines('FailedSavingThrows', (line, index) =>
        /^each/i.test(line.at('Name').text)
          ? 'Each Failed Saving Throw'
          : `${ORDINALS[index] ?? ''}Failed Saving Throw`,
      ),
      ...lines('Aftereffects', () => 'Aftereffect'),
      ...lines('Sustains', (line) => joined(['Sustain', line.at('Action').text.split(' ')[0]])),
    );
  }
}

function rollOf(bonus: Node): string {
  const number = bonus.number('An attack bonus', 'FinalValue') ?? bonus.refuse('an attack bonus has no FinalValue');
  const defence = bonus.at('Defense/ReferencedObject');
  return `${signed(number)} vs ${(defence.at('DefenseName').text || defence.at('Name').text.replace(/^.* /, '')).toLowerCase()}`;
}

/** Only `Expression` is the damage. A power with no roll and no words keeps a default one, which means nothing. */
function wordsOf(outcome: Node, isHit: boolean): string {
  const dice = outcome.at('Damage/Expression').text;
  const words = outcome.at('Description').text;
  if (dice === '' || (words === '' && !isHit)) return words;
  if (
    /^(?:\w+,? ){0,5}damage\b/.test(words) &&
    !/^(?:and|plus|the)\b|^\d|\bongoing\b[^,]*$/i.test(words.split('damage')[0])
  )
    return `${dice} ${words}`;
  return joined([`${dice} damage`, words.replace(/^[.;,] ?/, '')], words.startsWith('(') ? ' ' : ', ');
}
