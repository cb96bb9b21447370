import ts from 'typescript';
import {
  alignedTo,
  bytesOf,
  CELLS,
  type Cell,
  type Form,
  type Member,
  type Shape,
} from '../../src/runner/wasm/forms.js';
import type { Callable, Source } from './source.js';
import { FLAG, FRACTION, OPTIONAL, VOID, WHOLE } from './value.js';

/** What the types alone do not say. */
export interface Assumptions {
  /** The one class that stands behind each of these interfaces. */
  readonly classes: Readonly<Record<string, string>>;
  /** Values of these types are always null, so code that uses them is left out. */
  readonly absent: readonly string[];
}

/** What a name means on an object. */
export interface Property {
  readonly member?: Member;
  readonly declaration?: ts.Node;
  readonly method?: Callable;
  readonly getter?: Callable;
  readonly setter?: Callable;
}

const NULLISH = ts.TypeFlags.Null | ts.TypeFlags.Undefined | ts.TypeFlags.Void | ts.TypeFlags.Never;

/** Gives each type its form, and lays out each object with the properties that are used. */
export class Shapes {
  readonly all: Shape[] = [];
  private readonly types: ts.Type[] = [];
  private readonly properties: Map<string, Property>[] = [];
  private readonly indexes = new Map<ts.Type | ts.Symbol, number>();
  private readonly source: Source;
  private readonly assumptions: Assumptions;
  private readonly fractions: ReadonlySet<ts.Node>;

  /** `fractions` are the declarations of numbers that are not always whole. */
  constructor(source: Source, assumptions: Assumptions, fractions: ReadonlySet<ts.Node>) {
    this.source = source;
    this.assumptions = assumptions;
    this.fractions = fractions;
  }

  /** The form of a variable or a parameter, or of what a function returns. */
  declaredForm(declaration: ts.Node): Form {
    const { checker } = this.source;
    const signature = ts.isFunctionLike(declaration) ? checker.getSignatureFromDeclaration(declaration) : undefined;
    const form = this.formOf(signature?.getReturnType() ?? checker.getTypeAtLocation(declaration));
    return this.fractions.has(declaration) ? FRACTION : form;
  }

  formOf(whole: ts.Type): Form {
    const { checker } = this.source;
    const parts = whole.isUnion() ? whole.types : [whole];
    const real = parts.filter(({ flags }) => (flags & NULLISH) === 0);
    const are = (wanted: ts.TypeFlags): boolean => real.every(({ flags }) => (flags & wanted) !== 0);
    if (real.length === 0) return VOID;
    if (are(ts.TypeFlags.NumberLike)) return real.length < parts.length ? OPTIONAL : WHOLE;
    if (are(ts.TypeFlags.BooleanLike)) return real.length < parts.length ? OPTIONAL : FLAG;
    if (are(ts.TypeFlags.StringLike)) return { kind: are(ts.TypeFlags.StringLiteral) ? 'word' : 'text' };
    const type = real.length === 1 ? real[0] : checker.getNonNullableType(whole);
    const name = type.getSymbol()?.name ?? '';
    if (this.assumptions.absent.includes(name)) return VOID;
    if (name in CELLS) return { kind: 'cells', cell: name as Cell };
    const element = checker.isArrayLikeType(type) ? type.getNumberIndexType() : undefined;
    if (element) return { kind: 'list', of: this.formOf(element) };
    if (!are(ts.TypeFlags.Object | ts.TypeFlags.Intersection | ts.TypeFlags.TypeParameter))
      throw new Error(`the type ${checker.typeToString(whole)} cannot be compiled`);
    const standIn = this.assumptions.classes[name];
    return { kind: 'record', shape: this.indexOf(standIn ? this.source.classNamed(standIn) : type) };
  }

  property(shape: number, name: string): Property {
    const known = this.properties[shape].get(name) ?? this.findProperty(shape, name);
    this.properties[shape].set(name, known);
    return known;
  }

  /** A plain object may be copied once for each type that it is seen as, so only an instance of a class can change. */
  isClass(shape: number): boolean {
    return ((this.types[shape].getSymbol()?.flags ?? 0) & ts.SymbolFlags.Class) !== 0;
  }

  private indexOf(type: ts.Type): number {
    const symbol = type.getSymbol();
    // Inside a class, `this` has a type of its own.
    const key = symbol && (symbol.flags & ts.SymbolFlags.Class) !== 0 ? symbol : type;
    const known = this.indexes.get(key);
    if (known !== undefined) return known;
    if (type.isClass() && this.source.checker.getBaseTypes(type).length > 0)
      throw new Error('a class that extends another cannot be compiled');
    this.indexes.set(key, this.all.length);
    this.types.push(type);
    this.properties.push(new Map());
    const name = (type.aliasSymbol ?? symbol)?.name ?? '__';
    return this.all.push({ name: name.startsWith('__') ? 'object' : name, members: [], bytes: 0 }) - 1;
  }

  private findProperty(index: number, name: string): Property {
    const shape = this.all[index];
    const symbol = this.types[index].getProperty(name);
    if (symbol === undefined) throw new Error(`not every ${shape.name} has a ${name}`);
    const declarations = symbol.declarations ?? [];
    const method = declarations.find(ts.isMethodDeclaration);
    const [getter, setter] = [declarations.find(ts.isGetAccessor), declarations.find(ts.isSetAccessor)];
    if (method || getter) return { method, getter, setter };
    const [declaration] = declarations;
    const form = this.fractions.has(declaration) ? FRACTION : this.formOf(this.source.checker.getTypeOfSymbol(symbol));
    const member = { name, form, offset: alignedTo(bytesOf(form) || 1, shape.bytes), leastLength: 0, isChanged: false };
    shape.members.push(member);
    shape.bytes = member.offset + bytesOf(form);
    return { member, declaration };
  }
}
