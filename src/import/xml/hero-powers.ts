import type { Icon } from '../powers4e/layout/block.js';
import { brief } from '../powers4e/text/wording.js';
import { type Card, joined, labelled, type Unplayed } from './assemble.js';
import { type Delivery, deliveriesOf } from './delivery.js';
import type { Node } from './document.js';
import { healingOf } from './healing.js';
import { type Line, linesOf, rangeAt, withDamage, withHealing, withNumbers } from './power-text.js';
import { type Sheet, specific } from './sheet.js';
import { strikesIn, type Wielding, wieldingsOf } from './weapons.js';

const NO_TEXT = 'the file does not say what it does';
const ONCE_A_ROUND = 'its limit of one use in a round';
/** The lines that the readers of stat blocks know. */
const READ = /^(?:Requirement|Trigger|Hit|Miss|Effect|Aftereffect|Sustain \w+|(?:\w+ )?Failed Saving Throw)$/;
/** Only weapons that meet it are stored with a power. */
const WEAPON_REQUIREMENT = /^You must be (?:wielding|using) [^.]*\.?$/;
/** The readers would play this, even where they cannot play what it buys. */
const PRICE = /\bloses? a healing surge\b|\b[Yy]ou take [^.]{0,40}damage\b/;
const CHARGE = /^You charge and make the following attack/;
const USES = /^You can use this power (?:twice|only once per round)/;

/** One of a character's powers. An at-will attack has a card for melee and one for each kind of missile. */
export class HeroPower {
  readonly name: string;
  readonly powers: (Card | Unplayed)[] = [];
  /** The totals behind its cards. */
  readonly wielded: Wielding[] = [];
  readonly notes: string[] = [];
  private readonly node: Node;
  private readonly sheet: Sheet;
  private readonly lines: Line[];
  private readonly missing: string[] = [];
  private readonly usage: string;

  /** `others` are the names of all its powers, and `melee` the totals of its melee basic attack. */
  constructor(node: Node, sheet: Sheet, others: readonly string[], melee: readonly Wielding[]) {
    this.node = node;
    this.sheet = sheet;
    this.name = node.attribute('name') || node.refuse('a power has no name');
    this.lines = this.playable(linesOf(node, sheet.level));
    const healing = this.lines.length === 0 ? healingOf(node, sheet) : undefined;
    this.usage = this.usageOf(healing?.uses);
    const wieldings = wieldingsOf(node, sheet);
    if (healing) {
      this.notes.push(`The file lacks the text of ${this.name}, so it heals as 4e's power of that name does.`);
      this.missing.push('all but the healing of its target', ONCE_A_ROUND);
      this.addSupport(healing.range, healing.lines);
    } else if (wieldings.length > 0) this.addAttacks(wieldings, others, melee);
    else if (this.line('Attack') !== '') this.leaveOut('attack', 'the file stores no totals for it');
    else if (this.lines.some(({ text }) => PRICE.test(text))) this.leaveOut('other', 'it has a price');
    else if (this.lines.length > 0) this.addSupport(this.range, this.lines);
    else this.leaveOut('other', NO_TEXT);
  }

  private get range(): string {
    return rangeAt(specific(this.node, 'Attack Type'), this.sheet.level);
  }

  private line(label: string): string {
    return this.lines.find((line) => line.label === label)?.text ?? '';
  }

  private leaveOut(kind: Unplayed['kind'], why: string): void {
    this.powers.push({ name: this.name, kind, why });
  }

  /** Totals are stored for a power's first attack alone, and without augments. */
  private playable(lines: readonly Line[]): Line[] {
    const end = lines.findIndex(
      ({ label }, index) =>
        /^(?:Secondary|Augment [1-9])/.test(label) ||
        (/^(?:Attack|Hit)$/.test(label) && lines.slice(0, index).some((line) => line.label === label)),
    );
    if (end >= 0) this.missing.push(lines[end].label.startsWith('Augment') ? 'its augments' : 'its secondary attack');
    return lines
      .slice(0, end < 0 ? undefined : end)
      .filter(({ label, text }) => label !== 'Requirement' || !WEAPON_REQUIREMENT.test(text));
  }

  private usageOf(assumed: number | undefined): string {
    const written = specific(this.node, 'Power Usage');
    const frequency = /^(?:at-will|encounter|daily)/i.exec(written)?.[0].toLowerCase();
    const uses = frequency === 'encounter' ? (this.sheet.usesOf(this.name) ?? assumed) : undefined;
    if (uses === undefined && /special/i.test(written) && frequency !== 'at-will')
      this.missing.push('any use after the first');
    // With no frequency, the reader finds a term that it does not know, and leaves the power out.
    return `${specific(this.node, 'Action Type') || 'no action given'}; ${uses && uses > 1 ? `${uses}/encounter` : (frequency ?? 'no use given')}`;
  }

  /** Lines in the readers' words. Any that they do not know are added to `missing`. */
  private worded(lines: readonly Line[], missing: string[]): string[] {
    return lines.map(({ label, text }) => {
      const limits =
        label === 'Special' && /\b(?:only|must)\b/.test(text) && !USES.test(text) && !/channel divinity/i.test(text);
      if (READ.test(label) || limits) return labelled(label, withNumbers(text, this.sheet));
      if (label === 'Special' && USES.test(text)) missing.push(ONCE_A_ROUND);
      else if (label !== 'Target' && label !== 'Attack') missing.push(label === 'Special' ? brief(text) : label);
      return '';
    });
  }

  private addSupport(range: string, lines: readonly Line[]): void {
    const bonus = /^regain an additional (\d+) hit points\.?$/i.exec(this.node.at('Weapon/Healing').text)?.[1];
    const healed = lines.map((line) => ({
      ...line,
      text: bonus ? withHealing(line.text, (old) => joined([old, bonus], '+')) : line.text,
    }));
    const target = lines.find(({ label }) => label === 'Target')?.text;
    const reach = labelled('Target', joined([/^personal$/i.test(range) ? '' : range, target], '; '));
    const text = joined([reach, ...this.worded(healed, this.missing)]);
    const keywords = specific(this.node, 'Keywords');
    this.powers.push({ entry: { name: this.name, usage: this.usage, keywords, text }, missing: this.missing });
  }

  private addAttacks(wieldings: readonly Wielding[], others: readonly string[], melee: readonly Wielding[]): void {
    const { roll, dice } = wieldings[0];
    const stated = joined([roll.replace(/\bac$/, 'AC'), dice], ', ');
    const doubt = this.lines.length === 0 && this.doubtWithoutText(dice, others);
    if (doubt || dice === undefined) {
      this.leaveOut('attack', `${stated}; ${doubt || 'the file stores no dice for its damage'}`);
      return;
    }
    const deliveries = deliveriesOf(this.name, this.range, wieldings, melee);
    if (deliveries.length === 0) this.notes.push(`It has no weapon for ${this.name}, which is left out.`);
    // Two cards would be two uses.
    (/at-will$/.test(this.usage) ? deliveries : deliveries.slice(0, 1)).forEach((delivery, index) => {
      this.addAttack(index === 0 ? this.name : `${this.name} with ${delivery.wielding.weapon}`, delivery);
    });
  }

  /** Why its totals alone do not make an attack, if they do not. */
  private doubtWithoutText(dice: string | undefined, others: readonly string[]): string | undefined {
    if (dice === '') return `it deals no damage, and ${NO_TEXT}`;
    const isOwnAction = /^standard|^(?:minor|move).*(?:encounter|daily)$/i.test(this.usage);
    const isPartOfAnother = others.some((other) => `${other} Attack` === this.name);
    return isOwnAction && !isPartOfAnother ? undefined : 'the file does not say when it can be used';
  }

  private addAttack(name: string, { wielding, range, isImplement, assumption }: Delivery): void {
    const missing = [...this.missing];
    const isBasic = /^(?:Melee|Ranged) Basic Attack$/.test(this.name);
    if (this.lines.length === 0 && !isBasic) missing.push('any area or effect, which the file does not give');
    const strikes = strikesIn(`${wielding.remark} ${this.line('Attack')}`);
    if (wielding.remark !== '' && !strikes) missing.push(wielding.remark);
    const written = this.line('Target') || (/\bundead\b/i.test(this.name) ? 'one undead creature' : '');
    const target = strikes ? written.replace(/^One(?: or two|, two, or three) creatures$/, 'one creature') : written;
    const start = Math.max(
      0,
      this.lines.findIndex(({ label }) => label === 'Attack'),
    );
    const before = this.lines.slice(0, start).filter(({ label }) => label !== 'Effect');
    const leads = this.lines.slice(0, start).flatMap(({ label, text }) => (label === 'Effect' ? [text] : []));
    const charge = leads.some((lead) => CHARGE.test(lead)) ? 'You make a charge attack' : '';
    missing.push(...leads.filter((lead) => !CHARGE.test(lead)).map(brief));
    const after = this.lines.slice(start).filter(({ label }) => label !== 'Hit');
    const at = this.lines.slice(start).findIndex(({ label }) => label === 'Hit');
    after.splice(Math.max(at, 0), 0, { label: 'Hit', text: this.hitOf(wielding, missing) });
    const text = joined([
      ...this.worded(before, missing),
      labelled('Attack', joined([joined([range, target && `(${target})`]), charge, wielding.roll], '; ')),
      ...this.worded(after, missing),
    ]);
    const icon: Icon | undefined = isBasic ? (range.startsWith('Melee') ? 'basic melee' : 'basic ranged') : undefined;
    const keywords = specific(this.node, 'Keywords') || (isImplement ? 'implement' : 'weapon');
    const group = isImplement ? 'implement' : /crossbow|spear/i.exec(wielding.weapon)?.[0].toLowerCase();
    const keys = {
      ...wielding.keys,
      ...(strikes && { strikes }),
      ...(group && { group }),
      ...(isImplement && { spell: true }),
    };
    this.powers.push({ entry: { name, icon, usage: this.usage, keywords, text }, missing, keys });
    this.wielded.push(wielding);
    if (assumption) this.notes.push(assumption);
  }

  private hitOf({ dice, type }: Wielding, missing: string[]): string {
    const hit = this.line('Hit');
    if (!dice) return hit;
    const whole = withDamage(hit, dice);
    if (whole === undefined && hit !== '') missing.push(brief(hit));
    return whole ?? `${joined([dice, type])} damage`;
  }
}
