import type { Skipped } from '../../reader.js';
import type { Block, Entry, Found } from './block.js';
import { fieldsIn, isFieldLine } from './fields.js';
import type { Line } from './lines.js';

const CLASS_LINE = /^Class(?: and Kit)?:.*\bLevel (\d{1,3})\b/i;
const BASIC = /^Basic (melee|ranged) attack: (.{1,60}?) ([+-]\d+) \((\d+d\d+)( ?[+-] ?\d+)?(?:, ([^()]*))?\)$/i;
const USAGE = /^(?:At-Will|Encounter|Daily|\w+ per Encounter)\b[^.:]*$/i;
const CARD_LINES = 30;
const NAME = /^[^.:]{1,100}$/;
const CARD_LABEL = /^(?:Attack|Hit|Miss|Effect|Trigger|Requirements?|Special|Maintain|Sustain|Level \d+)\b[^:]{0,20}:/;
const COMPANION = /^([^.:]{1,60})\. (?:Tiny|Small|Medium|Large|Huge) .*\bHP \d/;
const NO_ABILITY = /^(?:Ancestry|Class(?: and Kit)?|Features|Key Ability|Disciplines|Equipment):/i;

/** A sheet does not give a weapon's range, so these are 4e's. The first that matches is taken. */
const WEAPON_RANGES: readonly (readonly [RegExp, string])[] = [
  [/hand crossbow|sling|javelin/i, '10/20'],
  [/crossbow|short ?bow/i, '15/30'],
  [/long ?bow/i, '20/40'],
  [/dagger|handaxe|throwing hammer/i, '5/10'],
];

interface Weapon {
  readonly entry: Entry;
  readonly count: number;
  /** What follows the count in its dice: "d10", or "d10r1" if it rerolls ones. */
  readonly die: string;
  /** As an attack line writes it. */
  readonly range: string;
  readonly remark: string;
}

export function holdsHeroes(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => CLASS_LINE.test(text)) && lines.some(({ text }) => /\bRecoveries:? \d/.test(text));
}

/** Orcus character sheets, and the numbers of the lines that they take up. */
export function findHeroes(lines: readonly Line[]): Found & { readonly taken: ReadonlySet<number> } {
  const blocks: Block[] = [];
  const skipped: Skipped[] = [];
  const taken = new Set<number>();
  const anchors = holdsHeroes(lines) ? lines.filter(({ text }) => CLASS_LINE.test(text)) : [];
  anchors.forEach((anchor, order) => {
    const above = lines.slice(anchors[order - 1]?.number ?? 0, anchor.number);
    const title =
      above.findLast(({ depth, isQuoted }) => depth > 0 && !isQuoted) ?? above.findLast(({ text }) => NAME.test(text));
    const below = lines.slice(anchor.number, (anchors[order + 1]?.number ?? lines.length + 1) - 1);
    const end = below.findIndex(
      ({ depth, isQuoted, text }) =>
        (depth > 0 && !isQuoted && depth <= (title?.depth ?? 0)) || /^Level \d+ .*\bXP\b/.test(text),
    );
    const own = (end < 0 ? below : below.slice(0, end)).filter(({ text }) => text !== '');
    for (const { number } of own) taken.add(number);
    const level = CLASS_LINE.exec(anchor.text)?.[1];
    const fields = fieldsIn(own.filter((line) => !line.isQuoted && isFieldLine(line.text)).map(({ text }) => text));
    const { text: name, number: line } = title ?? anchor;
    blocks.push({
      name,
      line,
      isHero: true,
      fields: { ...fields, level },
      entries: entriesOf(own, Number(level)),
      notes: own.flatMap(assumedRange),
    });
    for (const { text, number } of own) {
      const reason = `is a companion or summons of ${name}, and takes its actions and some of its numbers from them`;
      const companion = COMPANION.exec(text)?.[1];
      if (companion) skipped.push({ name: companion, line: number, reason });
    }
  });
  return { blocks, skipped, taken };
}

function rangeOf(weapon: string): string | undefined {
  return WEAPON_RANGES.find(([pattern]) => pattern.test(weapon))?.[1];
}

function assumedRange({ text }: Line): string[] {
  const [, mode = '', name] = BASIC.exec(text) ?? [];
  const bands = mode.toLowerCase() === 'ranged' ? rangeOf(name) : undefined;
  return bands ? [`The sheet gives no range for its ${name.toLowerCase()}, so it has 4e's ${bands} squares.`] : [];
}

function entriesOf(lines: readonly Line[], level: number): Entry[] {
  const weapons = new Map<string, Weapon>();
  const entries: Entry[] = [];
  const isMarkedUp = lines.some(({ isBold }) => isBold);
  for (let index = 0; index < lines.length; index++) {
    const { text, isBold } = lines[index];
    const basic = BASIC.exec(text);
    const feature = /^([^:]{1,60}): (.+)$/.exec(text);
    const card = cardAt(lines, index);
    if (basic) {
      const weapon = weaponOf(basic);
      weapons.set(basic[1].toLowerCase(), weapon);
      entries.push(weapon.entry);
    } else if (COMPANION.test(text)) {
      while (lines[index + 1]?.number === lines[index].number + 1 && !cardAt(lines, index + 1)) index++;
    } else if (card) {
      entries.push(powerOf(text, card, weapons, level));
      index += card.length;
    } else if (feature && (isBold || !isMarkedUp) && !isFieldLine(text) && !NO_ABILITY.test(text))
      entries.push({ name: feature[1], usage: '', keywords: '', text: feature[2] });
  }
  // A feature that only grants a power is that power.
  const granted = (text: string): string | undefined => /^You have the (.+) power\.$/.exec(text)?.[1];
  return entries.filter(({ text }) => !entries.some((one) => one.usage && one.name.toLowerCase() === granted(text)));
}

/** The lines under a power's name: to the end of its quotation, or else to the first that cannot be a card's. */
function cardAt(lines: readonly Line[], index: number): string[] | undefined {
  const opens = (at: number): boolean =>
    NAME.test(lines[at].text) &&
    lines
      .slice(at + 1, at + 3)
      .some(({ text }, next) => USAGE.test(text) && (next === 0 || lines[at + 1].text.endsWith('.')));
  const { isQuoted, depth } = lines[index];
  if (!(isQuoted ? depth > 0 : opens(index))) return undefined;
  const rest = lines.slice(index + 1, index + CARD_LINES);
  const end = rest.findIndex((line, order) => {
    if (isQuoted) return !line.isQuoted || line.depth > 0;
    if (COMPANION.test(line.text)) return true;
    return (
      order > 2 &&
      (opens(index + 1 + order) ||
        (/^[^:]{1,60}: |^[^.]*$/.test(line.text) && !CARD_LABEL.test(line.text) && order > 3))
    );
  });
  return (end < 0 ? rest : rest.slice(0, end)).map(({ text }) => text);
}

function weaponOf([, mode, name, bonus, dice, plus = '', property = '']: RegExpExecArray): Weapon {
  const isMelee = mode.toLowerCase() === 'melee';
  const rerolled = /^(?:execution|brutal) (\d)\b[^,]*$/i.exec(property)?.[1];
  const [count, sides] = dice.split('d');
  const die = `d${sides}${rerolled ? `r${rerolled}` : ''}`;
  const bands = isMelee ? undefined : rangeOf(name);
  const range = isMelee ? 'Melee 1' : bands ? `Ranged ${bands}` : 'Ranged';
  const remark = rerolled || property === '' ? '' : ` Special: ${property}.`;
  const text = `${range}; ${bonus} vs AC; ${count}${die}${plus} damage.${remark}`;
  const entry: Entry = {
    name,
    icon: isMelee ? 'basic melee' : 'basic ranged',
    usage: 'standard',
    keywords: 'weapon',
    text,
  };
  return { entry, count: Number(count), die, range, remark };
}

/** A power card, reworded as a monster's power. Its lines are flavour, use, kind, range and then labelled ones. */
function powerOf(name: string, card: readonly string[], weapons: ReadonlyMap<string, Weapon>, level: number): Entry {
  const start = card.findIndex((text) => USAGE.test(text));
  if (start < 0) return { name, usage: '', keywords: '', text: card.join(' ') };
  const [usage, kind = '', ...rest] = card.slice(start);
  const written = /^\w+:/.test(rest[0] ?? 'none:') ? '' : (rest.shift() ?? '');
  const weapon = weapons.get(/^Ranged/i.test(written) ? 'ranged' : 'melee');
  const usesWeapon = /^(?:Melee|Ranged|Melee or Ranged) weapon/i;
  const range = weapon ? written.replace(usesWeapon, weapon.range) : written;
  const remarks = [
    usesWeapon.test(written) ? (weapon?.remark ?? '') : '',
    /^Melee or Ranged/i.test(written) ? 'Special: its use at range.' : '',
  ];
  const body = [...atLevel(rest, level), ...remarks]
    .join(' ')
    .replace(/\b(\d)(?:dW|\[W\])/g, (all, times: string) => (weapon ? Number(times) * weapon.count + weapon.die : all));
  const text = /\bAttack: /.test(body) ? body.replace('Attack: ', () => `Attack: ${range}; `) : `${range}; ${body}`;
  return { name, usage, keywords: kind.split('●')[1] ?? '', text: text.replace(/^; /, '').trim() };
}

/** A line such as "Level 21: 2dW + 4 damage" does nothing below its level, and from there replaces the damage. */
function atLevel(lines: readonly string[], level: number): string[] {
  const damage = /^(Hit: )?(\d\S*(?: ?\+ ?\d+)?)(?= |\.)/;
  const kept: string[] = [];
  for (const text of lines) {
    const [, from, change] = /^Level (\d+): (.*)$/.exec(text) ?? [];
    if (from !== undefined && level < Number(from)) continue;
    const raised = change !== undefined && /^\S+(?: ?\+ ?\d+)?(?: \w+)? damage\.$/.test(change) && damage.exec(change);
    const last = kept.at(-1) ?? '';
    if (raised && damage.test(last)) kept[kept.length - 1] = last.replace(damage, `$1${raised[2]}`);
    else kept.push(text);
  }
  return kept;
}
