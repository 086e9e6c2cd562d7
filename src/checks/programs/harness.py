"""Runs the job in job.json and reports the events of harness.ts. For Python 3.8 and newer."""

# Whatever the learner's code raises is a result to report, so the handlers are broad.
# ruff: noqa: BLE001, FA100, S110, PYI034, PYI036
# No __future__ import: compile() would pass it on to the learner's code.
import ast
import builtins
import contextlib
import io
import json
import linecache
import os
import re
import sys
import traceback
import types
from typing import Any, Dict, List, Optional, Set, Tuple, cast

with open(os.path.join(os.path.dirname(__file__), "job.json"), encoding="utf-8") as file:
    JOB = json.load(file)
EVENTS = os.dup(1)
FLAGS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if JOB["notebook"] else 0
MAGIC = re.compile(r"(\s*)(?:%time\s+(.*)|[%!?].*|[\w, ]+=\s*[%!].*|[\w.]+\?+\s*)$")
OUTERMOST = re.compile(r"[^\s#)\]}]")
OTTER_CHECK = re.compile(r"grader\.check\(")
ASSERT_HELPER = re.compile(r"(?:\w+\.)*assert\w+\(")
TESTS_WITHIN = re.compile(r"raise AssertionError|\b(?:assert\w+|pytest\.raises)\(")
OWN_FILE = sys._getframe().f_code.co_filename
sites: List[Dict[str, Optional[str]]] = []
reported: Set[Tuple[str, object]] = set()


def emit(event: str, **fields: object) -> None:
    # A loop may pass the same assertion a million times.
    if (event, fields.get("id")) not in reported:
        reported.add((event, fields.get("id")))
        line = JOB["mark"] + json.dumps(dict(fields, event=event))
        os.write(EVENTS, ("\n" + line + "\n").encode())


def show(value: object) -> str:
    try:
        return repr(value)[:1000]
    except Exception:
        return "<" + type(value).__name__ + ">"


def trace(error: BaseException) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != OWN_FILE]
    lines = traceback.format_list([] if isinstance(error, SyntaxError) else frames[-12:])
    lines += traceback.format_exception_only(type(error), error)
    return "Traceback (most recent call last):\n" + "".join(line[:500] for line in lines)


def parse(text: str, name: str, forgiving: bool = False) -> Tuple[ast.Module, str]:
    lines = text.split("\n")
    linecache.cache[name] = (len(text), None, [line + "\n" for line in lines], name)
    while True:
        try:
            source = "\n".join(lines)
            return compile(source, name, "exec", ast.PyCF_ONLY_AST | FLAGS), source
        except SyntaxError as error:
            at = min(max(error.lineno or 1, 1), len(lines)) - 1
            # Only a line that Python refuses can be a magic.
            magic = JOB["notebook"] and MAGIC.match(lines[at])
            if magic:
                lines[at] = magic[1] + (magic[2] or "pass")
            elif not (forgiving and drop_statement(lines, at)):
                raise


def drop_statement(lines: List[str], at: int) -> bool:
    start = next((i for i in range(at, -1, -1) if OUTERMOST.match(lines[i])), 0)
    end = next((i for i in range(at + 1, len(lines)) if OUTERMOST.match(lines[i])), len(lines))
    dropped = any(lines[start:end])
    lines[start:end] = [""] * (end - start)
    return dropped


def execute(statements: List[ast.stmt], name: str) -> None:
    code = compile(ast.Module(statements, []), name, "exec", FLAGS)
    waiting = eval(code, module.__dict__)
    if waiting is not None:
        import asyncio

        asyncio.run(waiting)


class Check:
    def __init__(self, site: int) -> None:
        self.id = str(site)
        self.seen: List[object] = []

    def __enter__(self) -> "Check":
        emit("start", id=self.id, **sites[int(self.id)])
        return self

    def saw(self, value: object) -> object:
        self.seen.append(value)
        return value

    def __exit__(
        self, kind: object, error: Optional[BaseException], trail: types.TracebackType
    ) -> bool:
        if error is None:
            emit("pass", id=self.id)
        elif isinstance(error, EOFError) or not isinstance(error, Exception):
            return False
        elif kind is AssertionError and (trail.tb_next is None or self.seen):
            emit("fail", id=self.id, **({"actual": show(self.seen[0])} if self.seen else {}))
        else:
            emit("fail", id=self.id, error=trace(error))
        return True


def has_call(node: ast.AST) -> bool:
    return any(isinstance(part, ast.Call) for part in ast.walk(node))


def new_site(node: ast.stmt) -> Tuple[ast.With, ast.Call]:
    template = f"with __check__({len(sites)}) as __site__: __site__.saw(0)"
    wrapper = cast(ast.With, ast.parse(template).body[0])
    for part in ast.walk(wrapper):
        ast.copy_location(part, node)
    return wrapper, cast(ast.Call, cast(ast.Expr, wrapper.body[0]).value)


class Watch(ast.NodeTransformer):
    def __init__(self, source: str, start: float) -> None:
        self.source, self.start = source, start

    def watch_test_cell(self, tree: ast.Module) -> ast.Module:
        """Courses also test with helpers such as assert_equal, with `raise`, and through Otter."""
        tree.body = [self.watch_statement(statement) for statement in tree.body]
        return tree

    def watch_statement(self, node: ast.stmt) -> ast.stmt:
        text = ast.get_source_segment(self.source, node) or ""
        call = node.value if isinstance(node, ast.Expr) else None
        wrapper, saw = new_site(node)
        wrapper.body = [node]
        tested: ast.AST = node
        if isinstance(call, ast.Call) and OTTER_CHECK.match(text):
            # Otter reports a failed question without raising.
            wrapper.body = [ast.Assert(ast.Attribute(call, "passed_all", ast.Load()), None)]
        elif isinstance(call, ast.Call) and ASSERT_HELPER.match(text):
            at = next((i for i, part in enumerate(call.args) if has_call(part)), None)
            if at is not None and not isinstance(call.args[at], ast.Starred):
                tested, saw.args, call.args[at] = call.args[at], [call.args[at]], saw
        elif isinstance(node, (ast.Try, ast.With, ast.If, ast.For)) and TESTS_WITHIN.search(text):
            tested = node.body[0] if isinstance(node, ast.Try) else node
        else:
            return cast(ast.stmt, self.visit(node))
        sites.append({"input": ast.get_source_segment(self.source, tested)})
        return ast.fix_missing_locations(wrapper)

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        if node.lineno < self.start:
            return node
        test, expected = node.test, None
        wrapper, saw = new_site(node)
        if isinstance(test, ast.Compare) and len(test.ops) == 1:
            left, right = test.left, test.comparators[0]
            if has_call(right) and not has_call(left):
                tested, expected, test.comparators = right, left, [saw]
            else:
                tested, expected, test.left = left, right, saw
            if not isinstance(test.ops[0], (ast.Eq, ast.Is)):
                expected = None
        elif isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            tested, test.operand = test.operand, saw
        elif isinstance(test, ast.Tuple) and test.elts:
            # assert(condition, "message") would hold whatever the condition is.
            node.test = test.elts[0]
            return self.visit_Assert(node)
        else:
            tested, node.test = test, saw
        saw.args, wrapper.body = [tested], [node]
        sites.append({"input": ast.get_source_segment(self.source, tested)})
        if expected is not None:
            sites[-1]["expected"] = ast.get_source_segment(self.source, expected)
        return wrapper


def plain(value: Any) -> object:
    if isinstance(value, (set, frozenset)):
        try:
            return sorted(value)
        except TypeError:
            return sorted(value, key=repr)
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def call(id: str, text: str) -> None:
    emit("start", id=id, input=text)
    printed = io.StringIO()
    try:
        with contextlib.redirect_stdout(printed):
            value = eval(compile(text, OWN_FILE, "eval"), module.__dict__)
    except EOFError:
        raise
    except Exception as error:
        return emit("fail", id=id, error=trace(error))
    try:
        encoded = json.dumps(value, default=plain, allow_nan=False)
    except (TypeError, ValueError):
        encoded = json.dumps(show(value))
    emit("value", id=id, json=encoded, actual=show(value), printed=printed.getvalue())


def run_cells_above(text: str) -> None:
    # Earlier exercises may be unfinished, and their faults are not this task's.
    emit("above")
    with open(os.devnull, "w") as void, contextlib.redirect_stdout(void):
        for statement in parse(text, "<cells above>", forgiving=True)[0].body:
            try:
                if not isinstance(statement, ast.Assert):
                    execute([statement], "<cells above>")
            except ModuleNotFoundError as error:
                emit("missing", input=str(error.name))
            except (Exception, SystemExit):
                pass


module = types.ModuleType(JOB["module"])
module.__file__ = os.path.abspath(JOB["parts"][0]["name"])
sys.modules[JOB["module"]], harness = module, sys.modules["__main__"]
sys.argv, sys.path[0] = [JOB["parts"][0]["name"]], os.getcwd()
vars(builtins)["__check__"] = Check
if JOB["notebook"]:
    vars(builtins)["display"] = print
try:
    trees = []
    for part in JOB["parts"]:
        tree, source = parse(part["text"], part["name"])
        watch = Watch(source, part["from"] or float("inf"))
        is_test_cell = part is not JOB["parts"][0] and part["from"] == 1
        watched = watch.watch_test_cell(tree) if is_test_cell else watch.visit(tree)
        trees.append((watched, part["name"]))
    emit("plan", total=len(sites))
    if JOB["notebook"]:
        run_cells_above(JOB["prelude"])
    emit("task")
    for tree, name in trees:
        execute(tree.body, name)
    for item in JOB["calls"]:
        call(item["id"], item["input"])
    emit("done")
except Exception as error:
    sys.stderr.write(trace(error))
    sys.exit(1)
