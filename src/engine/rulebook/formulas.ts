import jsep from 'jsep';
import {
  type Dice,
  DiceError,
  type DiceTerm,
  MAX_DICE,
  MAX_TEXT,
  MAX_TOTAL,
  NO_DICE,
  parseDice,
  textOf,
} from '../dice/expression.js';
import {
  calculate,
  type Formula,
  formula,
  partsOf,
  QUANTITY_NAMES,
  Quantity,
  roundDown,
  Step,
  Whose,
} from '../dice/formula.js';

/** What the formulas that are being read may name, besides the quantities of play. */
export interface Names {
  /** The numbers of the creature whose keys they are. */
  readonly numbers: Readonly<Record<string, number>>;
  /** In the order of the Program's counters. */
  readonly counters: readonly string[];
}

let names: Names = { numbers: {}, counters: [] };

/** A schema cannot be handed an argument, so the names hold for as long as one reads. */
export function withNames<Result>(more: Partial<Names>, read: () => Result): Result {
  const outer = names;
  names = { ...outer, ...more };
  try {
    return read();
  } finally {
    names = outer;
  }
}

/** Tells a formula from a slip, such as the +7/+2 of a stat block: it names something, or has spaces round its signs. */
export function isFormula(text: string): boolean {
  const words: string[] = text.toLowerCase().match(/\b[a-z_]\w*/g) ?? [];
  if (words.some((word) => QUANTITY_NAMES.includes(word) || Object.hasOwn(names.numbers, word))) return true;
  if (names.counters.some((name) => words.includes(spelled(name)))) return true;
  return /\w\(|\)\s*d\d|^\s*-[a-z]/i.test(text) || /^[^+].* [-+*/%] /.test(text.trim());
}

/** A formula for a number that play never changes. Like every result, it is rounded down. */
export function readNumber(text: string): number {
  const { formula: rest, terms, flat } = read(text, false);
  if (rest !== null || terms.length > 0) throw new DiceError(`"${text}" rolls dice, where a plain number is wanted`);
  return flat;
}

/** Dice, a number or a formula. Whatever is known already is worked out. `inPlay` lets it name what play decides. */
export function readAmount(written: string | number, inPlay: boolean): Dice {
  try {
    return parseDice(written);
  } catch (error) {
    if (typeof written === 'number' || !(isFormula(written) || (inPlay && /[<>=]/.test(written)))) throw error;
  }
  const dice = read(written, inPlay);
  if (!inPlay && dice.formula !== null)
    throw new DiceError(`"${written}" must come to a sum of dice and a number here`);
  return dice;
}

const TIMES_DICE = '@';
jsep.addBinaryOp(TIMES_DICE, 12);

function read(written: string, inPlay: boolean): Dice {
  if (written.length > MAX_TEXT) throw new DiceError(`a formula may take at most ${MAX_TEXT} characters`);
  const text = written
    .trim()
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\u00d7/g, '*');
  const wrong = (cause: string): never => {
    throw new DiceError(`"${written}" ${cause}`);
  };
  if (/['"@]/.test(text)) wrong('is not a formula');
  const source = text
    .replace(/\band\b/g, '&&')
    .replace(/\bor\b/g, '||')
    .replace(/(?<![<>=!])=(?!=)/g, '==')
    .replace(/(?<![\w.])\d*d(?:\d+|%)(?:min\d+|r\d+|!(?!=))*(?!\w)/g, "'$&'")
    .replace(/([\w)])\s*'d/g, `$1 ${TIMES_DICE} 'd`);
  const whole = new Reader(inPlay, wrong).part(treeOf(source, wrong));
  const sum = sumOf(whole, 1);
  if (sum !== null) {
    if (Math.abs(sum.flat) > MAX_TOTAL) wrong(`is over the limit of ${MAX_TOTAL}`);
    return parseDice(textOf(sum.terms, roundDown(sum.flat)));
  }
  const guess = (of: (dice: Dice) => number): number => Math.max(-MAX_TOTAL, Math.min(MAX_TOTAL, guessAt(whole, of)));
  const meanHundredths = Math.round(100 * guess((dice) => dice.meanHundredths / 100)) | 0;
  return {
    ...NO_DICE,
    text,
    meanHundredths,
    max: Math.max(1, Math.ceil(guess((dice) => dice.max))) | 0,
    formula: whole,
  };
}

function treeOf(source: string, wrong: (cause: string) => never): jsep.Expression {
  try {
    return jsep(source);
  } catch (error) {
    return wrong(`is not a formula: ${(error as Error).message.replace(/ at character \d+$/, '').toLowerCase()}`);
  }
}

const SIGNS: Readonly<Record<string, Step>> = {
  ...{ '+': Step.Add, '-': Step.Subtract, '*': Step.Multiply, '/': Step.Divide, '%': Step.Remainder },
  ...{ '<': Step.Less, '<=': Step.AtMost, '>': Step.Less, '>=': Step.AtMost, '==': Step.Equal, '!=': Step.Unequal },
  ...{ '&&': Step.And, '||': Step.Or },
};
const FUNCTIONS: Readonly<Record<string, Step>> = {
  min: Step.Min,
  max: Step.Max,
  floor: Step.Floor,
  ceil: Step.Ceil,
  round: Step.Round,
};
/** In the order of Whose. */
const PREFIXES = ['', 'target.', 'each.'];

/** Turns a syntax tree into a Formula, and refuses all that is not arithmetic. */
class Reader {
  private readonly inPlay: boolean;
  private readonly wrong: (cause: string) => never;

  constructor(inPlay: boolean, wrong: (cause: string) => never) {
    this.inPlay = inPlay;
    this.wrong = wrong;
  }

  part(tree: jsep.Expression): Formula {
    const node = tree as jsep.CoreExpression;
    if (node.type === 'Literal' && typeof node.value === 'number') return this.number(node.value);
    if (node.type === 'Literal' && typeof node.value === 'string') return rolls(whole(1), parseDice(node.value));
    if (node.type === 'Identifier') return this.named(node.name);
    if (node.type === 'MemberExpression' && !node.computed && node.object.type === 'Identifier')
      return this.named(`${node.object.name}.${node.property.name}`);
    if (node.type === 'UnaryExpression' && '+-'.includes(node.operator))
      return this.folded(SIGNS[node.operator], whole(0), this.part(node.argument));
    if (node.type === 'BinaryExpression') return this.binary(node);
    if (node.type === 'CallExpression') return this.call(node);
    return this.wrong('is not a formula: it needs one sign, such as + or *, between each two parts');
  }

  private binary({ operator, left, right }: jsep.BinaryExpression): Formula {
    const [one, other] = [this.part(left), this.part(right)];
    if (operator === TIMES_DICE && other.dice !== null) return rolls(one, other.dice);
    if (!Object.hasOwn(SIGNS, operator))
      this.wrong(`has the sign ${operator}; use one of ${Object.keys(SIGNS).slice(0, -2).join(' ')} and or`);
    return operator.startsWith('>')
      ? this.folded(SIGNS[operator], other, one)
      : this.folded(SIGNS[operator], one, other);
  }

  private call({ callee, arguments: given }: jsep.CallExpression): Formula {
    const name = callee.type === 'Identifier' ? String(callee.name) : '';
    if (!Object.hasOwn(FUNCTIONS, name))
      this.wrong(`calls no function that there is; they are ${Object.keys(FUNCTIONS).join(', ')}`);
    const step = FUNCTIONS[name];
    const parts = given.map((one) => this.part(one));
    const rounds = step >= Step.Floor;
    if (rounds ? parts.length !== 1 : parts.length < 2)
      this.wrong(`must give ${name} ${rounds ? 'one number' : 'two numbers or more'}`);
    return rounds ? this.folded(step, parts[0], null) : parts.reduce((one, other) => this.folded(step, one, other));
  }

  private named(written: string): Formula {
    const whose: Whose = PREFIXES.findLastIndex((prefix) => written.startsWith(prefix));
    const name = written.slice(PREFIXES[whose].length);
    const quantity: Quantity = QUANTITY_NAMES.indexOf(name);
    const isSettled = !this.inPlay || (quantity >= 0 && quantity < Quantity.Hp);
    if (isSettled && Object.hasOwn(names.numbers, written)) return whole(names.numbers[written]);
    const counters = names.counters.map(spelled);
    if (this.inPlay && quantity >= 0 && !(whose !== Whose.Owner && quantity >= Quantity.Round))
      return formula(Step.Quantity, { value: quantity, whose });
    if (this.inPlay && counters.includes(name)) return formula(Step.Counter, { value: counters.indexOf(name), whose });
    const known = this.inPlay ? [...QUANTITY_NAMES, ...counters] : Object.keys(names.numbers);
    if (known.length === 0) this.wrong(`names "${written}", but there is no creature here to read that from`);
    return this.wrong(
      `names "${written}"; here a formula may use ${known.join(', ')}${this.inPlay ? `, and a creature's after "target." or "each."` : ''}`,
    );
  }

  /** A fraction is kept as a division, so that every number in a Program is whole. */
  private number(value: number): Formula {
    if (value > MAX_TOTAL) this.wrong(`has a number over the limit of ${MAX_TOTAL}`);
    return Number.isInteger(value)
      ? whole(value)
      : formula(Step.Divide, { left: whole(Math.round(value * 1e4)), right: whole(1e4) });
  }

  private folded(step: Step, left: Formula, right: Formula | null): Formula {
    if ((step === Step.Divide || step === Step.Remainder) && constantOf(right) === 0) this.wrong('divides by 0');
    const part = formula(step, { left, right });
    const value = constantOf(part);
    return value !== null && Number.isInteger(value) ? whole(value) : part;
  }
}

function spelled(counter: string): string {
  return counter.toLowerCase().replace(/[\s-]+/g, '_');
}

function whole(value: number): Formula {
  return formula(Step.Number, { value });
}

function rolls(times: Formula, dice: Dice): Formula {
  return formula(Step.Roll, { left: times, dice });
}

function constantOf(part: Formula | null): number | null {
  return partsOf(part).every(({ step }) => step === Step.Number || step >= Step.Add) ? guessAt(part, () => 0) : null;
}

/** What the quantities that play decides are taken to be, where a guess is wanted beforehand. */
const USUAL: Readonly<Record<string, number>> = {
  hp: 30,
  max_hp: 30,
  surge_value: 7,
  damage: 10,
  natural: 10,
  feet: 20,
};

function guessAt(part: Formula | null, of: (dice: Dice) => number): number {
  if (part === null) return 0;
  if (part.step === Step.Number) return part.value;
  if (part.step === Step.Quantity) return USUAL[QUANTITY_NAMES[part.value]] ?? 1;
  if (part.step === Step.Counter) return 1;
  if (part.dice !== null) return Math.max(0, Math.min(MAX_DICE, roundDown(guessAt(part.left, of)))) * of(part.dice);
  return calculate(part.step, guessAt(part.left, of), guessAt(part.right, of));
}

/** The plain dice that a formula comes to, if it does. */
function sumOf(part: Formula | null, sign: number): { terms: DiceTerm[]; flat: number } | null {
  const value = constantOf(part);
  if (part === null || value !== null) return { terms: [], flat: sign * (value ?? 0) };
  const times = constantOf(part.left);
  if (part.dice !== null && times !== null) {
    const terms = part.dice.terms.map((term) => ({ ...term, sign, count: term.count * roundDown(times) }));
    return { terms: terms.filter(({ count }) => count > 0), flat: 0 };
  }
  if (part.step !== Step.Add && part.step !== Step.Subtract) return null;
  const [left, right] = [sumOf(part.left, sign), sumOf(part.right, part.step === Step.Add ? sign : -sign)];
  return left && right && { terms: [...left.terms, ...right.terms], flat: left.flat + right.flat };
}
