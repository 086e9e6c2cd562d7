import type { AnyNode, Function as FunctionNode, Pattern } from "acorn";

// Which names a piece of JavaScript declares and uses.

export interface Binding {
  name: string;
  kind: "parameter" | "var" | "let";
  /** Where in the text it has been given its first value. */
  readyAt: number;
  /** It holds a function, a class or a module, and so is not shown. */
  isCode: boolean;
}

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return /^(?:Arrow)?Function/.test(node.type);
}

export function children(node: AnyNode): AnyNode[] {
  const parts: unknown[] = Object.values(node).flat();
  return parts.filter(
    (part): part is AnyNode => typeof part === "object" && part !== null && "type" in part,
  );
}

export function parametersOf(patterns: readonly Pattern[]): Binding[] {
  return patterns
    .flatMap(namesIn)
    .map((name) => ({ name, kind: "parameter", readyAt: 0, isCode: false }));
}

/** What these statements declare for their own block: all but `var`. */
export function blockBindings(statements: readonly (AnyNode | null | undefined)[]): Binding[] {
  return statements
    .flatMap((node) => (node ? declared(node) : []))
    .filter(({ kind }) => kind !== "var");
}

/** Each `var` below a node, apart from those of inner functions. */
export function varBindings(node: AnyNode): Binding[] {
  if (isFunction(node) || node.type === "StaticBlock") return [];
  if (node.type === "VariableDeclaration") return node.kind === "var" ? declared(node) : [];
  return children(node).flatMap(varBindings);
}

/** The names below a node, with `this`: all of them, and those in inner functions. */
export function namesUsed(top: AnyNode): { all: Set<string>; inner: Set<string> } {
  const used = { all: new Set<string>(), inner: new Set<string>() };
  const visit = (node: AnyNode, isInner: boolean): void => {
    if (node.type === "Identifier" || node.type === "ThisExpression") {
      const name = node.type === "Identifier" ? node.name : "this";
      used.all.add(name);
      if (isInner) used.inner.add(name);
    }
    const isField = node.type === "MemberExpression" && !node.computed;
    for (const child of isField ? [node.object] : children(node)) {
      visit(child, isInner || isFunction(child));
    }
  };
  visit(top, false);
  return used;
}

function declared(node: AnyNode): Binding[] {
  switch (node.type) {
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init, end }) =>
        namesIn(id).map((name) => ({
          name,
          kind: node.kind === "var" ? "var" : "let",
          readyAt: end,
          isCode: isRequired(init),
        })),
      );
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return node.id ? [{ name: node.id.name, kind: "let", readyAt: 0, isCode: true }] : [];
    case "ExportNamedDeclaration":
      return node.declaration ? declared(node.declaration) : [];
    default:
      return [];
  }
}

function isRequired(node: AnyNode | null | undefined): boolean {
  if (node?.type === "MemberExpression") return isRequired(node.object);
  if (node?.type !== "CallExpression") return false;
  return node.callee.type === "Identifier" && node.callee.name === "require";
}

function namesIn(pattern: AnyNode | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap(namesIn);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "Property":
      return namesIn(pattern.value);
    case "RestElement":
      return namesIn(pattern.argument);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    default:
      return [];
  }
}
