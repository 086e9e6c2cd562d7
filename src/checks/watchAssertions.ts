import { parse, type CallExpression, type Expression, type Node, type Program } from "acorn";
import { base, recursive } from "acorn-walk";

const assertion = /^(?:console\.assert|assert(?:\.strict)?(?:\.(\w+))?)$/;
const equality = /^(?:equal|strictEqual|deepEqual|deepStrictEqual)$/;

interface Sides {
  tested?: Node;
  expected?: Node;
}

/** Rewrites JavaScript's assertions below `fromLine` to report themselves. Lines keep their numbers. */
export function watchAssertions(source: string, fromLine: number): { text: string; total: number } {
  const textOf = ({ start, end }: Node): string => source.slice(start, end);
  const nameOf = (call: CallExpression): RegExpExecArray | null =>
    assertion.exec(textOf(call.callee).replace(/\s/g, ""));
  const from = source.split("\n", fromLine).join("\n").length;
  const program = parseProgram(source);
  // Node words a syntax error itself.
  if (!program) return { text: source, total: 0 };

  let text = "";
  let copied = 0;
  let total = 0;
  recursive(program, false, {
    TryStatement(node, isCaught, walk) {
      walk(node.block, isCaught || Boolean(node.handler));
      if (node.handler) walk(node.handler, isCaught);
      if (node.finalizer) walk(node.finalizer, isCaught);
    },
    CallExpression(call, isCaught, walk) {
      const name = call.start >= Math.max(from, copied) ? nameOf(call) : null;
      if (!name) return base.CallExpression?.(call, isCaught, walk);
      const inside = typesIn(call);
      // A yield cannot move into another function. Unwatched, a failure still ends the program.
      if (inside.has("YieldExpression")) return;
      const { tested, expected } = sidesOf(call, name[1]);
      const id = String(total++);
      const site = { id, input: textOf(tested ?? call), expected: expected && textOf(expected) };
      const body = tested
        ? `${source.slice(call.start, tested.start)}__check.saw("${id}", (${textOf(tested)}))${source.slice(tested.end, call.end)}`
        : textOf(call);
      const rethrow = isCaught && name[0] !== "console.assert";
      const [awaited, async] = inside.has("AwaitExpression") ? ["await ", "async "] : ["", ""];
      text += source.slice(copied, call.start);
      text += `${awaited}__check.watch(${JSON.stringify(site)}, ${rethrow}, ${async}() => ${body})`;
      copied = call.end;
    },
  });
  return { text: text + source.slice(copied), total };
}

/** As Node does, takes a file for a module when it is no CommonJS script. */
function parseProgram(source: string): Program | undefined {
  for (const sourceType of ["commonjs", "module"] as const) {
    try {
      return parse(source, { ecmaVersion: "latest", sourceType });
    } catch {
      continue;
    }
  }
  return undefined;
}

/** The kinds of expression that it holds, outside the functions in it. */
function typesIn(expression: Node): Set<string> {
  const types = new Set([expression.type]);
  recursive(expression, undefined, {
    Function: () => undefined,
    Expression(node, state, walk) {
      types.add(node.type);
      base.Expression?.(node, state, walk);
    },
  });
  return types;
}

/** What an assertion tests and, if it is an equality, what it expects. */
function sidesOf(call: CallExpression, method = "ok"): Sides {
  if (call.arguments.some(({ type }) => type === "SpreadElement")) return {};
  const [first, second] = call.arguments as Expression[];
  if (first && second && equality.test(method)) return inOrder(first, second);
  const isEquality = first?.type === "BinaryExpression" && /^===?$/.test(first.operator);
  return method === "ok" && isEquality ? inOrder(first.left, first.right) : { tested: first };
}

function inOrder(left: Node, right: Node): Sides {
  const calls = (side: Node): boolean => typesIn(side).has("CallExpression");
  return calls(right) && !calls(left)
    ? { tested: right, expected: left }
    : { tested: left, expected: right };
}
