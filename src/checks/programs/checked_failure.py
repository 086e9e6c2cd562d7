"""What a failed test called, got and wanted. Its source is read, and none of it is run again."""

from __future__ import annotations

import ast
import functools
import linecache
import os
import re
import traceback
from types import FrameType
from typing import Mapping, Sequence

from checked_notes import is_task_file, task_file

project = os.environ["CHECKED_PROJECT"]
longest_value = 4000
names_wanted = re.compile(r"expect|correct|want|model|solution", re.IGNORECASE)
unknown = object()


def explain(
    error: BaseException,
    compared: Sequence[object] = (),
    parameters: Mapping[str, str | None] | None = None,
) -> dict[str, object]:
    """`compared` holds both sides of a plain `assert`, and `parameters` the test's, as literals."""
    found: dict[str, object] = {}
    try:
        cause = in_task_file(error) or error
        lines = traceback.format_exception(type(cause), cause, cause.__traceback__, -50, False)
        found["trace"] = "".join(lines)
        if in_task_file(error) and not isinstance(cause, AssertionError):
            message = str(cause).split("\n")[0][:longest_value]
            found["actual"] = f"{type(cause).__name__}: {message}".rstrip(": ")
        frames = list(traceback.walk_tb(cause.__traceback__))
        for at in reversed(range(len(frames))):
            frame, line = frames[at]
            path = os.path.abspath(frame.f_code.co_filename)
            is_test = path.startswith(project) and "-packages" not in path
            if is_test and os.path.isfile(path) and not is_task_file(path):
                callee = frames[at + 1][0] if at + 1 < len(frames) else None
                statement = Statement(frame, line, parameters or {})
                found = {**statement.explain(callee, compared), **found}
    except Exception:
        # Any object's repr may fail, and the test's result must be reported all the same.
        pass
    return found


def in_task_file(error: BaseException | None) -> BaseException | None:
    """Tests often catch an error of the learner's code, and raise one of their own."""
    while error:
        frames = traceback.walk_tb(error.__traceback__)
        files = [frame.f_code.co_filename for frame, _ in frames]
        if any(map(is_task_file, [*files, getattr(error, "filename", None)])):
            return error
        error = error.__context__
    return None


def literal(value: object) -> str | None:
    """The value as source text, if it can be typed."""
    try:
        text = repr(value)
        return text if len(text) <= longest_value and ast.literal_eval(text) == value else None
    except Exception:
        return None


def parse(path: str) -> ast.Module:
    return ast.parse("".join(linecache.getlines(path)))


@functools.lru_cache(maxsize=None)
def statements_in(path: str) -> list[ast.stmt]:
    """Kept, since hundreds of tests in one file may fail."""
    nodes = ast.walk(parse(path))
    return sorted((it for it in nodes if isinstance(it, ast.stmt)), key=lambda it: it.lineno)


def task_functions() -> set[str]:
    try:
        return {node.name for node in parse(task_file).body if isinstance(node, ast.FunctionDef)}
    except SyntaxError:
        return set()


class Statement:
    """The statement of a test that was running when it failed."""

    def __init__(self, frame: FrameType, line: int, parameters: Mapping[str, str | None]) -> None:
        self.frame = frame
        self.parameters = parameters
        self.functions = task_functions()
        statements = statements_in(frame.f_code.co_filename)
        around = [it for it in statements if it.lineno <= line <= (it.end_lineno or 0)]
        self.node = around[-1]
        self.assigned = {
            target.id: it.value
            for it in statements
            if isinstance(it, ast.Assign) and frame.f_code.co_firstlineno <= it.lineno < line
            for target in it.targets
            if isinstance(target, ast.Name)
        }

    def explain(self, callee: FrameType | None, compared: Sequence[object]) -> dict[str, object]:
        sides = self.sides()
        if not sides:
            return self.only_call()
        values = [self.value(side) for side in sides]
        if callee is None and len(compared) == 2:
            values = [getattr(it, "expected", it) if is_approx(it) else it for it in compared]
        elif callee and callee.f_code.co_name.startswith("assert") and self.passes_on(sides):
            values = [callee.f_locals.get(it, unknown) for it in callee.f_code.co_varnames[1:3]]
        ranks = [self.rank(side) for side in sides]
        if ranks[0] == ranks[1]:
            return {"hidden": [secret(it) for it in values if it is not unknown]}
        own = ranks.index(max(ranks))
        found: dict[str, object] = {}
        if values[1 - own] is not unknown:
            found["hidden"] = [secret(values[1 - own])]
        call = self.call_text(self.origin(sides[own]))
        if not call:
            return {**self.only_call(), **found}
        if values[own] is not unknown and isinstance(self.node, (ast.Assert, ast.Expr)):
            found["actual"] = repr(values[own])[:longest_value]
        return {**found, "call": call}

    def only_call(self) -> dict[str, object]:
        """With several calls in the statement, it is not known which one went wrong."""
        origins = [self.origin(it) for it in ast.walk(self.node) if isinstance(it, ast.expr)]
        calls = {self.call_text(it) for it in origins if self.called_name(it)}
        return {"call": calls.pop()} if len(calls) == 1 and None not in calls else {}

    def assertion(self) -> ast.Call | None:
        call = self.node.value if isinstance(self.node, ast.Expr) else None
        is_method = isinstance(call, ast.Call) and getattr(call.func, "attr", "").startswith(
            "assert"
        )
        return call if isinstance(call, ast.Call) and is_method else None

    def sides(self) -> list[ast.expr]:
        """The two things that were compared."""
        call = self.assertion()
        test = self.node.test if isinstance(self.node, ast.Assert) else None
        if call and call.args:
            if re.search(r"Equals?$|^assertI[sn]$", getattr(call.func, "attr", "")):
                return call.args[:2] if len(call.args) > 1 else []
            test = call.args[0]
        is_pair = isinstance(test, ast.Compare) and len(test.ops) == 1
        return [test.left, *test.comparators] if isinstance(test, ast.Compare) and is_pair else []

    def passes_on(self, sides: list[ast.expr]) -> bool:
        call = self.assertion()
        return call is not None and call.args[:2] == sides

    def rank(self, side: ast.expr) -> int:
        """The higher, the more surely this side comes from the learner's code."""
        if any(map(self.called_name, ast.walk(self.origin(side)))):
            return 2
        is_named = isinstance(side, ast.Name) and names_wanted.search(side.id)
        return 0 if is_named or source_value(side) is not unknown else 1

    def origin(self, node: ast.expr) -> ast.expr:
        return self.assigned.get(node.id, node) if isinstance(node, ast.Name) else node

    def value(self, node: ast.expr) -> object:
        if not isinstance(node, ast.Name):
            return source_value(node)
        if node.id in self.parameters:
            text = self.parameters[node.id]
            return ast.literal_eval(text) if text else unknown
        return self.frame.f_locals.get(node.id, self.frame.f_globals.get(node.id, unknown))

    def called_name(self, node: ast.AST) -> str | None:
        function = node.func if isinstance(node, ast.Call) else None
        name = getattr(function, "id", None) or getattr(function, "attr", None)
        return name if name in self.functions else None

    def argument(self, node: ast.expr) -> object:
        """A list that has changed since the test wrote it down is no longer what was passed."""
        value, written = self.value(node), source_value(self.origin(node))
        is_changed = isinstance(written, (list, dict, set)) and written != value
        return unknown if is_changed else value

    def call_text(self, node: ast.expr) -> str | None:
        name = self.called_name(node)
        if not name or not isinstance(node, ast.Call):
            return None
        texts: list[str | None] = []
        for it in node.args:
            values = self.argument(it.value) if isinstance(it, ast.Starred) else [self.argument(it)]
            texts += map(literal, values) if isinstance(values, (list, tuple)) else [None]
        for keyword in node.keywords:
            text = literal(self.argument(keyword.value))
            texts.append(f"{keyword.arg}={text}" if keyword.arg and text else None)
        return f"{name}({', '.join(filter(None, texts))})" if all(texts) else None


def source_value(node: ast.expr) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return unknown


def is_approx(value: object) -> bool:
    return type(value).__name__.startswith("Approx")


def secret(value: object) -> str:
    return (value if isinstance(value, str) else repr(value))[:longest_value]
