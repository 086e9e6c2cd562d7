import type { AnyNode, Function as FunctionNode, Program } from "acorn";
import { recordingLimits } from "../tutor/steps/format";
import {
  blockBindings,
  children,
  isFunction,
  namesUsed,
  parametersOf,
  varBindings,
  type Binding,
} from "./scopes";

/** A place where the program reports to `programs/record.cjs`, and the variables that it passes. */
export interface Site {
  line: number;
  /** A `lazy` one is passed as a function that reads it. */
  variables: { name: string; kind: Binding["kind"] | "this"; lazy: boolean }[];
}

interface Place {
  /** Innermost first. The last is the file's own. */
  scopes: { bindings: Binding[]; mayBeSkipped?: boolean }[];
  /** How many of the scopes lie outside the function. */
  outerScopes: number;
  /** Absent where no steps are recorded. */
  frame: { variable: string; used: ReturnType<typeof namesUsed> } | undefined;
  /** Innermost first, with the labels that each has. */
  loops: { node: AnyNode; labels: string[] }[];
}

const topFrame = "__steps.top";
const hasNoStep =
  /^(?:Block|Empty|Try|While|DoWhile|Labeled)Statement|^(?:Function|Import|ExportAll)Declaration/;

/**
 * Adds calls to the recorder, and keeps each line where it was. With a `call`, that is made at the
 * end, and a statement of the top level that fails is passed over.
 */
export function addHooks(
  source: string,
  program: Program,
  call: string | undefined,
): { text: string; sites: Site[] } {
  const writer = new HookWriter();
  const ending = writer.program(program, call !== undefined);
  const making = call === undefined ? "" : `__steps.call(async () => (${call}\n));`;
  let text = "";
  let copied = 0;
  for (const { position, hook } of writer.inserts.toSorted((a, b) => a.position - b.position)) {
    // The marks let a function print as it was written. The space keeps a `/` before from joining.
    text += `${source.slice(copied, position)} /*<hook*/${hook}/*hook>*/`;
    copied = position;
  }
  return { text: `${text}${source.slice(copied)}\n;${ending};${making}\n`, sites: writer.sites };
}

class HookWriter {
  /** Those at one position keep their order. */
  readonly inserts: { position: number; hook: string }[] = [];
  readonly sites: Site[] = [];

  /** Returns the hook for the end of the file. */
  program(node: Program, isForgiving: boolean): string {
    const scopes = [{ bindings: [...varBindings(node), ...blockBindings(node.body)] }];
    const frame = { variable: topFrame, used: namesUsed(node) };
    const place = { scopes, outerScopes: 0, frame, loops: [] };
    for (const statement of node.body) {
      const visit = (): void => this.statement(statement, place);
      if (isForgiving && !statement.type.endsWith("Declaration") && !isDirective(statement)) {
        this.wrap(statement, "try{", "}catch{}", visit);
      } else visit();
    }
    return this.hook("note", 0, node.end, place);
  }

  private statement(node: AnyNode, place: Place): void {
    if (hasStep(node)) this.insert(node.start, `;${this.stepAt(node, place)};`);
    this.visit(node, place);
  }

  /** The body of an `if` or a loop, which may have no braces. */
  private branch(node: AnyNode, place: Place, before = "", after = ""): void {
    this.wrap(node, `{${before}`, `${after}}`, () => this.statement(node, place));
  }

  private visit(node: AnyNode, place: Place, name = "", labels: string[] = []): void {
    if (isFunction(node)) return this.function(node, place, node.id?.name ?? name);
    const frame = place.frame?.variable;
    switch (node.type) {
      case "BlockStatement":
      case "StaticBlock": {
        const inner = within(place, blockBindings(node.body));
        if (node.type === "StaticBlock") inner.frame = undefined;
        return node.body.forEach((statement) => this.statement(statement, inner));
      }
      case "IfStatement":
        this.visit(node.test, place);
        this.branch(node.consequent, place);
        return node.alternate ? this.branch(node.alternate, place) : undefined;
      case "SwitchStatement": {
        this.visit(node.discriminant, place);
        const bindings = blockBindings(node.cases.flatMap(({ consequent }) => consequent));
        const inner = { ...place, scopes: [{ bindings, mayBeSkipped: true }, ...place.scopes] };
        for (const { test, consequent } of node.cases) {
          if (test) this.visit(test, inner);
          for (const statement of consequent) this.statement(statement, inner);
        }
        return undefined;
      }
      case "CatchClause":
        return this.visit(node.body, within(place, parametersOf(node.param ? [node.param] : [])));
      case "LabeledStatement":
        return this.visit(node.body, place, "", [...labels, node.label.name]);
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
        return this.loop(node, { ...place, loops: [{ node, labels }, ...place.loops] });
      case "ContinueStatement": {
        const label = node.label?.name;
        const loop = place.loops.find((one) => !label || one.labels.includes(label))?.node;
        if (loop?.type !== "ForInStatement" && loop?.type !== "ForOfStatement") return undefined;
        return this.insert(node.start, `${this.hook("step", lineOf(loop), node.start, place)};`);
      }
      case "ReturnStatement":
      case "AwaitExpression":
      case "YieldExpression":
        if (frame && frame !== topFrame) return this.leaving(node, frame, place);
    }
    for (const child of children(node)) this.visit(child, place, nameGiven(node, name));
    return undefined;
  }

  /** Each pass comes back to the loop's own line. */
  private loop(
    node: Extract<AnyNode, { type: `${"For" | "While" | "DoWhile"}${string}` }>,
    outer: Place,
  ): void {
    if (node.type === "ForInStatement" || node.type === "ForOfStatement") {
      const place = within(outer, blockBindings([node.left]));
      const again = `;${this.hook("step", lineOf(node), node.body.end, place)}`;
      const frame = "await" in node && node.await ? outer.frame?.variable : undefined;
      const visitRight = (): void => this.visit(node.right, outer);
      this.visit(node.left, place);
      if (frame) {
        this.wrap(node.right, `__steps.pause(${frame},`, ")", visitRight);
        this.branch(node.body, place, "try{", `${again}}finally{__steps.pause(${frame})}`);
      } else {
        visitRight();
        this.branch(node.body, place, "", again);
      }
      return;
    }
    const { init, update } = node.type === "ForStatement" ? node : { init: null, update: null };
    const place = within(outer, blockBindings([init]));
    for (const part of [init, node.test, update]) {
      if (!part) continue;
      if (part === (update ?? node.test)) this.insert(part.start, `${this.stepAt(part, place)},`);
      this.visit(part, place);
    }
    this.branch(node.body, place);
  }

  private leaving(
    node: Extract<AnyNode, { type: "ReturnStatement" | "AwaitExpression" | "YieldExpression" }>,
    frame: string,
    place: Place,
  ): void {
    const { argument } = node;
    const pass = (hook: string, value: AnyNode): void =>
      this.wrap(value, ` __steps.${hook}(${frame},(`, "))", () => this.visit(value, place));
    if (node.type === "ReturnStatement") {
      if (argument) pass("give", argument);
      else this.insert(node.start, `__steps.give(${frame});`);
    } else if (argument) {
      this.wrap(node, ` __steps.resume(${frame},`, ")", () => pass("pause", argument));
    } else this.insert(node.end, ` __steps.pause(${frame})`);
  }

  private function(node: AnyNode & FunctionNode, outer: Place, name: string): void {
    const { body, params } = node;
    const statements = body.type === "BlockStatement" ? body.body : [];
    const [hoisted, own] = [varBindings(body), blockBindings(statements)];
    const place: Place = {
      scopes: [{ bindings: [...parametersOf(params), ...hoisted, ...own] }, ...outer.scopes],
      outerScopes: outer.scopes.length,
      frame: { variable: "__frame", used: namesUsed(node) },
      loops: [],
    };
    for (const parameter of params) this.visit(parameter, { ...outer, frame: undefined });
    const start = `;const __frame=__steps.enter(${JSON.stringify(name || "(anonymous)")});try{`;
    const finish = "}finally{__steps.leave(__frame)}";
    if (body.type !== "BlockStatement") {
      const before = `{${start}${this.stepAt(body, place)};return __steps.give(__frame,`;
      this.wrap(body, before, `)${finish}}`, () => this.visit(body, place));
      return;
    }
    // A function that is declared twice is allowed in a function's body, but not in a `try`.
    const names = [...hoisted, ...own].map((binding) => binding.name);
    if (own.some((one) => names.indexOf(one.name) !== names.lastIndexOf(one.name))) {
      for (const statement of statements) this.statement(statement, { ...place, frame: undefined });
      return;
    }
    this.insert(statements.findLast(isDirective)?.end ?? body.start + 1, start);
    for (const statement of statements) this.statement(statement, place);
    const last = this.hook("note", lineOf(statements.at(-1) ?? node), body.end, place);
    this.insert(body.end - 1, `;${last};__steps.give(__frame)${finish}`);
  }

  private stepAt(node: AnyNode, place: Place): string {
    return this.hook("step", lineOf(node), node.start, place);
  }

  private hook(name: "step" | "note", line: number, position: number, place: Place): string {
    if (!place.frame) return "0";
    const variables = variablesAt(position, place, place.frame.used);
    const values = variables.map((one) => (one.lazy ? `()=>${one.name}` : one.name));
    const site = this.sites.push({ line, variables }) - 1;
    return `__steps.isOn&&__steps.${name}(${place.frame.variable},${site},[${values.join()}])`;
  }

  private wrap(node: AnyNode, before: string, after: string, inside: () => void): void {
    this.insert(node.start, before);
    inside();
    this.insert(node.end, after);
  }

  private insert(position: number, hook: string): void {
    this.inserts.push({ position, hook });
  }
}

/**
 * Most are passed by value, since a function that reads a variable slows each use of it. Only one
 * that another function uses can change between two steps of its own frame.
 */
function variablesAt(
  position: number,
  { scopes, outerScopes }: Place,
  used: ReturnType<typeof namesUsed>,
): Site["variables"] {
  const seen = new Set<string>();
  const groups = scopes.map(({ bindings, mayBeSkipped }, index) => {
    const isOuter = index >= scopes.length - outerScopes;
    return bindings.flatMap(({ name, kind, readyAt, isCode }): Site["variables"] => {
      if (seen.has(name)) return [];
      seen.add(name);
      if (isCode) return [];
      if (isOuter) {
        const isShown = used.all.has(name) && index < scopes.length - 1;
        return isShown ? [{ name, kind: "let", lazy: true }] : [];
      }
      const lazy = used.inner.has(name) || mayBeSkipped === true;
      return lazy || kind !== "let" || readyAt <= position ? [{ name, kind, lazy }] : [];
    });
  });
  const ownCount = scopes.length - outerScopes;
  const variables = [...groups.slice(0, ownCount).toReversed(), ...groups.slice(ownCount)].flat();
  if (outerScopes > 0 && used.all.has("this")) {
    variables.unshift({ name: "this", kind: "this", lazy: true });
  }
  return variables.slice(0, recordingLimits.variables);
}

function within(place: Place, bindings: Binding[]): Place {
  return { ...place, scopes: [{ bindings }, ...place.scopes] };
}

function hasStep(node: AnyNode): boolean {
  if (node.type === "LabeledStatement") return hasStep(node.body);
  if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
    return node.declaration ? hasStep(node.declaration) : false;
  }
  return !hasNoStep.test(node.type) && !isDirective(node);
}

function isDirective(node: AnyNode): boolean {
  return node.type === "ExpressionStatement" && node.directive !== undefined;
}

function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 0;
}

/** The name that a function gets from the node that holds it. */
function nameGiven(node: AnyNode, inherited: string): string {
  switch (node.type) {
    case "Identifier":
    case "PrivateIdentifier":
      return node.name;
    case "ParenthesizedExpression":
      return inherited;
    case "VariableDeclarator":
      return node.id.type === "Identifier" ? node.id.name : "";
    case "AssignmentExpression":
      return nameGiven(node.left.type === "MemberExpression" ? node.left.property : node.left, "");
    case "Property":
    case "PropertyDefinition":
    case "MethodDefinition":
      return node.computed ? "" : nameGiven(node.key, "");
    default:
      return "";
  }
}
