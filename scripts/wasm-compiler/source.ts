import ts from 'typescript';

export type Callable = ts.FunctionDeclaration | ts.MethodDeclaration | ts.AccessorDeclaration;

/** Something that cannot be compiled, with where it is. */
export class Unsupported extends Error {}

/** Gives any error in some work the place of this node, unless it has one. */
export function at<Result>(node: ts.Node, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof Unsupported || !(cause instanceof Error)) throw cause;
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    throw new Unsupported(`${file.fileName}:${line + 1}: ${cause.message}`, { cause });
  }
}

export function unsupported(node: ts.Node): never {
  throw new Error(`${ts.SyntaxKind[node.kind]} cannot be compiled: ${node.getText().split('\n')[0]}`);
}

export function isAssignment({ operatorToken: { kind } }: ts.BinaryExpression): boolean {
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function isStep(node: ts.Node): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  return (
    (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) &&
    (node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken)
  );
}

export function isTagged(callable: Callable, tag: string): boolean {
  return ts.getJSDocTags(callable).some(({ tagName }) => tagName.text === tag);
}

export function descendants(node: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  const visit = (child: ts.Node): void => {
    found.push(child);
    ts.forEachChild(child, visit);
  };
  ts.forEachChild(node, visit);
  return found;
}

function remembered<Answer>(find: (node: ts.Node) => Answer): (node: ts.Node) => Answer {
  const answers = new Map<ts.Node, Answer>();
  return (node) => {
    if (!answers.has(node)) answers.set(node, find(node));
    return answers.get(node) as Answer;
  };
}

/** What the type checker knows of the source. A function is compiled anew wherever it is inlined, so answers are kept. */
export class Source {
  readonly checker: ts.TypeChecker;
  private readonly program: ts.Program;
  private readonly calls = new Map<ts.Node | undefined, number>();

  constructor(program: ts.Program) {
    this.program = program;
    this.checker = program.getTypeChecker();
    const files = program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile);
    for (const { expression } of files.flatMap(descendants).filter(ts.isCallExpression)) {
      const callee = this.declarationOf(expression);
      this.calls.set(callee, this.callsTo(callee) + 1);
    }
  }

  readonly declarationOf = remembered((name) => {
    const symbol = this.checker.getSymbolAtLocation(name);
    const isImported = symbol !== undefined && (symbol.flags & ts.SymbolFlags.Alias) !== 0;
    return (isImported ? this.checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  });

  /** The variables and parameters that some code assigns to. */
  readonly assignedIn = remembered((code) => {
    const targets = [code, ...descendants(code)].flatMap((node) => {
      if (ts.isBinaryExpression(node) && isAssignment(node)) return [node.left];
      return isStep(node) ? [node.operand] : [];
    });
    return new Set<ts.Node | undefined>(targets.filter(ts.isIdentifier).map(this.declarationOf));
  });

  readonly returnsIn = remembered((callable) => descendants(callable).filter(ts.isReturnStatement));

  /** How many places in the source call it by its own name. */
  callsTo(callable: ts.Node | undefined): number {
    return this.calls.get(callable) ?? 0;
  }

  classNamed(name: string): ts.Type {
    const found = this.program
      .getSourceFiles()
      .flatMap((file) => (file.isDeclarationFile ? [] : file.statements.filter(ts.isClassDeclaration)))
      .filter((declaration) => declaration.name?.text === name);
    if (found.length !== 1) throw new Error(`${found.length} classes are named ${name}`);
    return this.checker.getTypeAtLocation(found[0]);
  }
}
