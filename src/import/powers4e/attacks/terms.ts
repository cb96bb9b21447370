import { LIMITS } from '../../../scenario/limits.js';
import { bothGuards, guardOf } from '../clauses/guards.js';
import { isArea } from '../kit.js';
import { splitOutsideBrackets } from '../layout/lines.js';
import { type Action, isOnItsTurn, type Power, type Section } from '../text/power.js';
import { brief, countOf } from '../text/wording.js';
import { type Trigger, triggerOf } from '../triggers/triggers.js';
import type { Guard, Shape } from '../written.js';

const SIGHT = 20;
/** The commonest range that blocks print. */
const USUAL_RANGE = 10;
const USUAL_BLAST = 3;
const CROWD = '(?: (?:in|within) (?:the )?(?:burst|blast|area|range))?(?: (?:that )?(?:@|it) can see)?';
const ANYONE = new RegExp(
  `^(?:targets )?(?:(?:all|each|every) )?creatures?${CROWD}$|^(?:the )?(?:target|triggering (?:enemy|creature))$`,
);
const ENEMIES = new RegExp(`^(?:targets )?(?:(?:all|each|every) )?enem(?:y|ies)(?: only)?${CROWD}$`);
const ONE = new RegExp(`^(?:targets )?(?:one|1) (?:creature|enemy|target)${CROWD}$`);
const SEVERAL =
  /^(?:targets |@ attacks )?(?:one or two|one, two,? or three|(?:up to )?(?:two|three|four)) (?:adjacent )?(.*?(?:creatures|enemies|targets))$/;
const AT_A_DISTANCE = /^one (?:creature|enemy) ([1-9]\d?) (?:or|to) (\d+) squares away$/;
const ALLY = new RegExp(`^(?:(?:self|@) or )?one ally${CROWD}$`);
const ALLIES = new RegExp(`^(?:targets |all |each )?all(?:y|ies)(?: only)?${CROWD}$`);
/** The engine takes nobody's weapon away. */
const WEAPON =
  /^(?:requires (?:an? )?|@ must be (?:wielding|using|holding) an? )(?:\w+ )?(?:\w*(?:sword|axe|bow|spear|hammer|staff|shield|blade|club)|dagger|mace|flail|glaive|halberd|scimitar|rapier|falchion|maul|pick|scythe|javelin|trident|morningstar|whip|sling|chain|weapon)$/;
const CHARGE =
  /^@ (?:makes a charge attack(?: with its [\w ]+?)?|charges and makes the following attack)(?: (while .+))?$/;
const ANSWERS =
  /^@ (?:(?:uses its \w+ to )?attacks? the (?:target|enemy)(?: with its \w+)?|makes the following attack)$/;
const AMMUNITION = /^there must be a suitable (.+) within reach$/;

/** All that a power says before its roll or its effect: range, targets, requirements and trigger. */
export class Terms {
  shape: Shape = {};
  hasRange = false;
  friends: 'ally' | 'allies' | undefined;
  /** Its user is not among those friends. */
  sparesItself = false;
  /** How many different targets it attacks, one by one. */
  targets = 1;
  /** Its targets are two next to each other; or one, at random, of those within this many squares of its mark. */
  isPair = false;
  randomWithin = 0;
  guard: Guard = {};
  trigger: Trigger | undefined;
  readonly left: string[] = [];
  readonly assumed: string[] = [];
  /** Any of these may be a requirement, so a power that has one is not played. */
  readonly unknown: string[] = [];
  private readonly action: Action | undefined;

  constructor(action: Action | undefined) {
    this.action = action;
  }

  /** Takes every phrase, and keeps those that it does not understand. */
  takeAll(text: string): void {
    for (const phrase of splitOutsideBrackets(text, /[;:]|\.(?: |$)/))
      if (!this.take(phrase)) this.unknown.push(phrase);
  }

  /** Takes phrases from the start for as long as it understands them, and returns the rest. */
  takeLeading(text: string): string {
    for (const { index } of [...text.matchAll(/[;:,.] /g)].slice(0, 6)) {
      // Only a trigger ends at a comma.
      const phrase = text.slice(0, index);
      // Here "the target is dazed" is what happens, and no requirement.
      if (/^(?:the )?target is /.test(phrase) || (this.trigger && /^(?:it|@) is /.test(phrase))) break;
      if (text[index] === ',' ? triggerOf(phrase) && this.take(phrase) : this.take(phrase))
        return this.takeLeading(text.slice(index + 2));
      if (text[index] !== ',') break;
    }
    return text;
  }

  private take(phrase: string): boolean {
    const bracket = /^([^()]*?) ?\(([^()]*)\)$/.exec(phrase.replace(/\((within [\d/]+)\)/, '$1'));
    if (bracket) {
      if (bracket[1] !== '' && !this.take(bracket[1])) return false;
      this.takeAll(bracket[2]);
      return true;
    }
    const text = phrase.replace(/[()]/g, '');
    const [range, ...targets] = text.split(', ');
    if (!this.takeRange(range)) return this.takeTargets(text) || this.takeOther(text);
    if (targets.length > 0) this.takeAll(targets.join(', '));
    return true;
  }

  private takeRange(text: string): boolean {
    const melee = /^(?:melee|reach|melee reach)(?: (\d+)| touch| weapon)?$/.exec(text);
    const ranged = /^ranged?(?: (\d+)(?:\/(\d+))?)?$/.exec(text);
    const [, near, far] = /^(.* within )(\d+) and (\d+)$/.exec(text)?.slice(1) ?? [];
    if (far !== undefined)
      return this.takeRange(text.replace(`${near} and `, '')) && this.takeOther(`minimum range ${near}`);
    const area = /^(close|area) (burst|blast|wall|arc) (\d+)(?: within (?:\d+\/)?(\d+)(?: squares)?)?$/.exec(text);
    if (melee) this.shape = Number(melee[1]) > 1 ? { reach: Number(melee[1]) } : {};
    else if (ranged?.[1])
      this.shape = { range: ranged[2] ? [Number(ranged[1]), Number(ranged[2])] : Number(ranged[1]) };
    else if (area) this.takeArea(area[1], area[2], Number(area[3]), area[4]);
    else if (ranged) this.assumeRange();
    else if (text === 'ranged sight') {
      this.left.push(`its range beyond ${SIGHT} squares`);
      return this.takeRange(`ranged ${SIGHT}`);
    }
    this.hasRange ||= Boolean(melee ?? ranged ?? area);
    return Boolean(melee ?? ranged ?? area) || /^(?:self|personal|special)$/.test(text);
  }

  private takeArea(origin: string, form: string, size: number, within: string | undefined): void {
    const range = within === undefined ? {} : { range: Number(within) };
    if (origin === 'area' && within === undefined) this.lacksRange();
    else if (form === 'wall') this.shape = { wall: size, range: Number(within ?? 1) };
    else {
      this.shape = { [form === 'burst' ? 'burst' : 'blast']: Math.min(size, LIMITS.areaSquares), ...range };
      if (size > LIMITS.areaSquares) this.left.push(`its ${form} beyond ${LIMITS.areaSquares} squares`);
    }
  }

  assumeRange(): void {
    this.shape = { ...this.shape, range: USUAL_RANGE };
    this.assumed.push(`gives no range, so it has ${USUAL_RANGE} squares`);
  }

  assumeBlast(): void {
    this.shape = { ...this.shape, blast: USUAL_BLAST };
    this.assumed.push(`gives no size, so it is a close blast ${USUAL_BLAST}`);
  }

  /** The least that it can be is the next square. */
  lacksRange(): void {
    this.left.push('its range, which is not given, so it is made against one adjacent enemy');
  }

  private takeTargets(text: string): boolean {
    const { burst, blast, range } = this.shape;
    const several = SEVERAL.exec(text);
    const [, near, far] = AT_A_DISTANCE.exec(text) ?? [];
    if (typeof range === 'number' && range === Number(far) && Number(near) <= range && !burst)
      this.shape.min_range = Number(near);
    else if (ENEMIES.test(text)) {
      if (burst ?? blast) this.shape.spares_allies = true;
    } else if (ALLY.test(text) || ALLIES.test(text)) {
      this.friends = ALLY.test(text) ? 'ally' : 'allies';
      this.sparesItself = !/^(?:self|@) or/.test(text);
    } else if (ONE.test(text) || text === 'one random target in range') {
      if (burst ?? blast) {
        this.shape = { range: range ?? burst ?? blast };
        if (text.includes('random') && range && burst) this.randomWithin = burst;
        else if (text.includes('random')) this.left.push('its random choice of target');
        else if (range || isOnItsTurn(this.action)) this.left.push('its area, played as a range');
      }
    } else if (several) {
      if (/ /.test(several[1]) && !this.takeOther(several[1])) return false;
      if (burst ?? blast) this.shape = { range: range ?? burst ?? blast };
      if (/\btwo adjacent\b/.test(text) && range && isOnItsTurn(this.action)) this.isPair = true;
      else if (/\badjacent\b/.test(text)) this.left.push('all targets but one');
      else this.targets = countOf(text.match(/two|three|four/g)?.at(-1) ?? '') ?? 1;
    } else return ANYONE.test(text);
    return true;
  }

  private takeOther(text: string): boolean {
    // In a trait, "if it is bloodied" is a state. In a reaction it is the event.
    const isState = this.action === undefined && text.startsWith('if ') && guardOf(text) !== undefined;
    if (this.trigger && ANSWERS.test(text)) return true;
    const trigger =
      isOnItsTurn(this.action) || this.trigger || isState
        ? undefined
        : triggerOf(text.replace(/, (?:@ )?makes? (?:an|the following) attack$/, ''));
    const guard = guardOf(text);
    const both = guard && bothGuards(this.guard, guard);
    const charge = CHARGE.exec(text);
    const charging = charge?.[1] === undefined ? {} : guardOf(charge[1]);
    const onCharge = charge && charging && bothGuards(this.guard, charging);
    const ammunition = AMMUNITION.exec(text);
    const [, least, barred] = /^minimum ranged? (\d+)$|^cannot target creatures within (\d+) squares$/.exec(text) ?? [];
    if (trigger) this.trigger = trigger;
    else if (/^see (?:text|below)$/.test(text)) return true;
    else if ((least ?? barred) && this.shape.range) this.shape.min_range = least ? Number(least) : Number(barred) + 1;
    else if (both) {
      this.guard = both;
      if (isArea(this.shape) && /\benem(?:y|ies)\b/.test(text)) this.shape.spares_allies = true;
    } else if (onCharge) {
      this.shape.charge = true;
      this.guard = onCharge;
    } else if (ammunition) this.assumed.push(`always has a ${brief(ammunition[1])} at hand`);
    else
      return (
        WEAPON.test(text) || (this.trigger?.when === 'dropped' && /^@ (?:explodes|bursts)(?: in [\w ]+)?$/.test(text))
      );
    return true;
  }
}

/** The terms in a power's use and in its Trigger, Requirement and Target lines. */
export function termsOf(power: Power): Terms {
  const terms = new Terms(power.action);
  for (const term of power.terms) terms.takeAll(term);
  for (const section of power.sections) if (isTerm(section)) terms.takeAll(section.text);
  return terms;
}

export function isTerm({ label, text }: Section): boolean {
  return label === 'trigger' || label === 'requirement' || (label === 'special' && /\b(?:only|must)\b/.test(text));
}
