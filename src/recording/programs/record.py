"""Runs the job in job.json and writes the events of recorder.ts. For Python 3.8 and newer.

It writes JSON by hand and imports only what Python has built in: importing json and ast
takes longer than most recordings, and the learner may have files of those names.
"""

from __future__ import annotations

import _ast
import builtins
import os
import sys
from _collections import deque  # type: ignore[import-not-found]
from _json import encode_basestring_ascii as quote
from _weakref import ref
from itertools import islice
from time import perf_counter as time_now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, Callable, Iterable, Tuple

    Entries = Iterable[Tuple[str, Any]]
    Reader = Callable[[Any], Tuple[int, Entries]]

with open(os.path.join(os.path.dirname(__file__), "job.json"), encoding="utf-8") as job_file:
    # JSON that holds only text and numbers is also Python.
    JOB: dict[str, Any] = eval(job_file.read())
FILE: str = JOB["file"]
LIMITS: dict[str, int] = JOB["limits"]
ENTRIES, TEXT_LENGTH = LIMITS["entries"], LIMITS["textLength"]
IN_NOTEBOOK = "prelude" in JOB
Module = type(sys)
# Flags of compiled code, as the modules inspect and __future__ have them.
OPTIMIZED, VARARGS, VARKEYWORDS, COROUTINE, FUTURES = 0x1, 0x4, 0x8, 0x80, 0x1FE0000

# Showing values. Nothing here may run the learner's code, which even isinstance() can do.

CODE_TYPES = (type, Module, type(lambda: 0), type(len), staticmethod, classmethod, property)
TRUSTED_REPRS = {"range", "date", "timedelta", "Decimal", "Fraction", "NoneType", "bool"}
FIELD_TYPES = ("member_descriptor", "getset_descriptor")


def of_class(cls: type, name: str) -> Any:
    return vars(type)[name].__get__(cls)


def clip(text: str, length: int = TEXT_LENGTH) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def show_int(value: int) -> str:
    bits = int.bit_length(value)
    return int.__repr__(value) if bits < 2000 else f"<int of about {bits * 0.30103:.0f} digits>"


def show_key(value: Any, depth: int = 0) -> str:
    kind = kind_of(value)
    if issubclass(type(value), tuple) and depth < 2:
        parts = [show_key(part, depth + 1) for part in islice(tuple.__iter__(value), 10)]
        more = ["…"] if tuple.__len__(value) > len(parts) else []
        return clip("(" + ", ".join(parts + more) + (",)" if len(parts) == 1 else ")"))
    return clip(kind.show(value))


def is_learners(cls: type) -> bool:
    name = of_class(cls, "__dict__").get("__module__")
    if type(name) is not str:
        return False
    path = getattr(sys.modules.get(name), "__dict__", {}).get("__file__") or ""
    return name == MAIN_NAME or (path.startswith(JOB["project"]) and "site-packages" not in path)


class Kind:
    """How the values of one class are shown: as text, or as an object with entries."""

    def __init__(self, cls: Any) -> None:
        self.cls = cls
        self.name: str = of_class(cls, "__name__")
        self.is_code = issubclass(cls, CODE_TYPES) or self.name == "_Feature"
        self.show: Callable[[Any], str] = lambda _: f"<{self.name}>"
        self.read: Reader | None = None
        self.is_weak = of_class(cls, "__weakrefoffset__") != 0
        shape = self.choose(cls)
        self.start = f'{{"type":{quote(clip(self.name))},"shape":"{shape}","entries":['

    def choose(self, cls: Any) -> str:
        plain: Any = (int, float, complex, str, bytes, bytearray)
        containers: Any = (list, tuple, deque, set, frozenset, dict)
        base = next((b for b in plain + containers if issubclass(cls, b)), None)
        enum = getattr(sys.modules.get("enum"), "Enum", None)
        if enum and issubclass(cls, enum):
            self.show = lambda value: f"{self.name}.{dict(self.fields(value)[1]).get('_name_')}"
        elif self.name in TRUSTED_REPRS and not is_learners(cls):
            self.show = repr
        elif base is int:
            self.show = show_int
        elif base in (float, complex):
            self.show = base.__repr__
        elif base in (str, bytes, bytearray):
            self.show = lambda value: repr(base.__getitem__(value, slice(TEXT_LENGTH)))
        elif base is dict:
            self.read = self.pairs
            return "mapping"
        elif base in (set, frozenset):
            self.read = lambda value: (base.__len__(value), zip(NO_NAMES, base.__iter__(value)))
            return "set"
        elif base:
            self.read = lambda value: (base.__len__(value), zip(INDEXES, base.__iter__(value)))
            return "sequence"
        elif cls is type(of_class):
            self.show = lambda value: f"<function {value.__name__}>"
        elif issubclass(cls, type):
            self.show = lambda value: f"<class {of_class(value, '__name__')}>"
        elif is_learners(cls) or cls is type(sys.implementation):
            self.read = self.fields
        return "record"

    def pairs(self, value: Any) -> tuple[int, Entries]:
        first = list(islice(dict.items(value), ENTRIES))
        return dict.__len__(value), [(show_key(key), item) for key, item in first]

    def fields(self, value: Any) -> tuple[int, Entries]:
        found: dict[str, Any] = {}
        left_out = 0
        for cls in of_class(self.cls, "__mro__"):
            for name, place in of_class(cls, "__dict__").items():
                if of_class(type(place), "__name__") not in FIELD_TYPES:
                    continue
                if name == "__dict__":
                    own = place.__get__(value)
                    first = list(islice(dict.items(own), ENTRIES))
                    found.update((clip(key), item) for key, item in first if type(key) is str)
                    left_out = dict.__len__(own) - len(first)
                elif not name.startswith("__"):
                    try:
                        found[name] = place.__get__(value)
                    except AttributeError:
                        continue
        return len(found) + left_out, islice(found.items(), ENTRIES)


INDEXES = [str(index) for index in range(ENTRIES)]
NO_NAMES = [""] * ENTRIES
kinds: dict[int, Kind] = {}


def kind_of(value: Any) -> Kind:
    key = id(type(value))
    return kinds.get(key) or kinds.setdefault(key, Kind(type(value)))


class Numbers:
    """Gives each object a number for life, without making that life longer."""

    def __init__(self) -> None:
        self.count = 0
        self.known: dict[int, tuple[int, Any]] = {}
        self.held: Any = deque()

    def of(self, value: Any, kind: Kind) -> int:
        entry = self.known.get(id(value))
        if entry and (entry[1] is value or entry[1]() is value):
            return entry[0]
        self.count += 1
        self.known[id(value)] = (self.count, ref(value) if kind.is_weak else value)
        if not kind.is_weak:
            self.held.append(id(value))
        return self.count

    def release(self) -> None:
        """A list is held, or another could take its address, until nobody else holds it."""
        for _ in range(min(len(self.held), 64)):
            address = self.held.popleft()
            if sys.getrefcount(self.known[address][1]) <= 2:
                del self.known[address]
            else:
                self.held.append(address)

    def forget(self) -> None:
        while self.held:
            del self.known[self.held.pop()]


class Snapshot:
    """The JSON of one moment's values, and of the objects that they reach."""

    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers
        self.refs: dict[int, str] = {}
        self.reached: list[tuple[int, Kind, Any]] = []

    def value(self, value: Any) -> str:
        kind = kind_of(value)
        if kind.read:
            if id(value) in self.refs:
                return self.refs[id(value)]
            if len(self.reached) < LIMITS["objects"]:
                number = self.numbers.of(value, kind)
                self.reached.append((number, kind, value))
                return self.refs.setdefault(id(value), f'{{"ref":{number}}}')
        return f'{{"text":{quote(clip(kind.show(value)))}}}'

    def entries(self, entries: Entries) -> str:
        return ",".join(
            [
                f'{{"name":{quote(name)},"value":{{"text":"{value}"}}}}'
                if type(value) is int and -(10**18) < value < 10**18
                else f'{{"name":{quote(name)},"value":{self.value(value)}}}'
                for name, value in entries
            ]
        )

    def objects(self) -> str:
        parts = []
        # The list grows as it is walked, so the nearest objects come first.
        for number, kind, value in self.reached:
            assert kind.read
            size, entries = kind.read(value)
            more = f',"more":{size - ENTRIES}' if size > ENTRIES else ""
            parts.append(f'"{number}":{kind.start}{self.entries(list(entries))}]{more}}}')
        return ",".join(parts)


def variables(scope: dict[str, Any], parameters: tuple[str, ...] = ()) -> Entries:
    shown = [(name, scope[name]) for name in parameters if name in scope and name != ".0"]
    shown += [
        (name, value)
        for name, value in list(scope.items())
        if type(name) is str
        and name[:2] != "__"
        and name not in parameters
        and (type(value) is int or not kind_of(value).is_code)
    ]
    return shown[: LIMITS["variables"]]


# Following the run.


get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit


def is_nearly_full() -> bool:
    """The last frames before the recursion limit belong to the program."""
    limit = get_limit()
    try:
        # Python refuses a limit below the present depth. A real overflow can be fatal in 3.8.
        set_limit(max(limit - 20, 1))
    except RecursionError:
        return True
    set_limit(limit)
    return False


class Call:
    """One call of a function in the learner's file, and the hook for its lines."""

    def __init__(self, number: int, code: CodeType) -> None:
        starred = bool(code.co_flags & VARARGS) + bool(code.co_flags & VARKEYWORDS)
        self.number = number
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
        self.start = f'{{"id":{number},"name":{quote(code.co_name if number else "")},"line":'

    def __call__(self, frame: FrameType, event: str, argument: Any) -> Any:
        try:
            if tracer.is_on:
                tracer.follow(self, frame, event, argument)
        except Exception:
            # A value that cannot be shown must not end the program.
            tracer.cut()
        return self if tracer.is_on else sys.settrace(None)


class Tracer:
    def __init__(self) -> None:
        self.events = os.open(JOB["events"], os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self.process = os.getpid()
        self.output: Any = vars(sys)["stdout"]
        self.output.reconfigure(newline="\n")
        self.is_on = self.was_started = self.is_muted = False
        self.steps = self.bytes = self.calls = self.printed = 0
        self.numbers = Numbers()
        self.stack: list[tuple[Call, FrameType]] = []
        self.returned: list[tuple[int, Any]] = []
        self.outermost: list[tuple[Call, FrameType]] = []
        self.seconds = 0.0
        self.raw_output: Any = self.output.buffer.raw
        self.raw_output.write = self.write_output

    def write_output(self, data: bytes) -> int:
        if self.is_muted:
            return len(data)
        count = os.write(1, data)
        self.printed += count
        return count

    def flush(self) -> None:
        try:
            self.output.flush()
        except ValueError:
            return  # The program has closed or detached it.

    def mute(self, is_muted: bool) -> None:
        self.flush()
        self.is_muted = is_muted
        self.raw_output.write = self.write_output

    def write(self, event: str) -> None:
        if os.getpid() == self.process:
            self.bytes += os.write(self.events, f"{{{event}}}\n".encode())

    def start(self) -> None:
        self.is_on = self.was_started = True
        sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        if self.is_on and is_nearly_full():
            self.cut()
        return self.enter(frame) if self.is_on else sys.settrace(None)

    def enter(self, frame: FrameType) -> Call | None:
        code = frame.f_code
        is_class_body = not code.co_flags & OPTIMIZED and code.co_name != "<module>"
        if code.co_filename != FILE or is_class_body:
            return None
        # A generator that goes on is still the same call.
        call = frame.f_trace
        if not isinstance(call, Call):
            call = self.new_call(frame)
        self.stack.append((call, frame))
        return call

    def new_call(self, frame: FrameType) -> Call:
        if frame.f_code.co_name == "<module>" and frame.f_globals is main.__dict__:
            return Call(0, frame.f_code)
        self.calls += 1
        return Call(self.calls, frame.f_code)

    def follow(self, call: Call, frame: FrameType, event: str, argument: Any) -> None:
        if event == "line" and frame.f_lineno:
            self.step(frame.f_lineno)
        elif event == "return":
            if len(self.stack) == 1:
                self.outermost = self.stack[:]
            self.stack.pop()
            if call.number:
                self.returned.append((call.number, argument))
        elif event == "exception" and argument[2]:
            self.forget_raising_call(argument[2].tb_next)

    def forget_raising_call(self, trail: Any) -> None:
        """Python reports a call that an error ended as one that gave back None."""
        while trail and trail.tb_frame.f_code.co_filename != FILE:
            trail = trail.tb_next
        call = trail and trail.tb_frame.f_trace
        if isinstance(call, Call) and self.returned and self.returned[-1][0] == call.number:
            self.returned.pop()

    def step(self, line: int) -> None:
        is_full = self.steps >= LIMITS["steps"] or self.bytes >= LIMITS["bytes"]
        if is_full or self.seconds * 1000 > LIMITS["writingMs"]:
            return self.cut()
        start = time_now()
        self.steps += 1
        self.numbers.release()
        self.write(f'"event":"step","line":{line},{self.state(self.stack)}')
        self.seconds += time_now() - start

    def cut(self) -> None:
        """Lets go of all that is the program's, which then runs on by itself."""
        self.write('"event":"cut"')
        self.is_on = False
        self.numbers.forget()
        self.stack, self.returned, self.outermost = [], [], []
        vars(self.raw_output).pop("write", None)
        try:
            # What it prints from now on must outlast a kill.
            self.output.reconfigure(line_buffering=True)
        except (ValueError, RuntimeError):
            return  # The program has closed it, or is in the middle of a print.

    def state(self, stack: list[tuple[Call, FrameType]], lines: list[int] | None = None) -> str:
        self.flush()
        snapshot = Snapshot(self.numbers)
        has_top = bool(stack) and stack[0][0].number == 0
        first = max(has_top, len(stack) - LIMITS["frames"] + 1)
        # The innermost go first, so that their objects are the last to be left out.
        frames = []
        for index in range(len(stack) - 1, first - 1, -1):
            call, frame = stack[index]
            shown = snapshot.entries(variables(frame.f_locals, call.parameters))
            line = lines[index] if lines else frame.f_lineno
            frames.append(f'{call.start}{line or 0},"variables":[{shown}]}}')
        line = (lines[0] if lines else stack[0][1].f_lineno) if has_top else 0
        shown = snapshot.entries(variables(main.__dict__))
        frames.append(f'{{"id":0,"name":"","line":{line or 0},"variables":[{shown}]}}')
        text = f'"stack":[{",".join(reversed(frames))}],"printed":{self.printed}'
        if first > has_top:
            text += f',"hiddenFrames":{first - has_top}'
        if self.returned:
            results = [
                f'{{"frame":{number}'
                + ("}" if value is None else f',"value":{snapshot.value(value)}}}')
                for number, value in self.returned
            ]
            text += f',"returned":[{",".join(results)}]'
            self.returned = []
        return f'{text},"objects":{{{snapshot.objects()}}}'

    def end(self, outcome: str, error: BaseException | None = None, value: Any = ()) -> None:
        """`value` holds the call's result, when there is one."""
        if self.was_started and not self.is_on:
            self.write('"event":"cut"')
            # Nothing was counted since, and all the output has been printed by now.
            self.outermost, self.returned, self.printed = [], [], 2**31
        stack, lines = self.outermost, []
        if error is not None:
            stack, self.returned = [], []
            trail = error.__traceback__
            while trail:
                frame, call = trail.tb_frame, trail.tb_frame.f_trace
                if frame.f_code.co_filename == FILE:
                    stack.append((call if isinstance(call, Call) else self.new_call(frame), frame))
                    lines.append(trail.tb_lineno)
                trail = trail.tb_next
        event = f'"event":"end","outcome":"{outcome}"'
        if outcome != "build-failed":
            event += f',"state":{{{self.state(stack, lines)}}}'
        self.mute(True)
        for result in value:
            event += f',"value":{quote(clip(as_printed(repr, result), LIMITS["valueLength"]))}'
        if error is not None and outcome != "finished":
            if isinstance(error, SyntaxError) and error.filename == FILE and error.lineno:
                lines, message = [error.lineno], error.msg
            else:
                message = clip(as_printed(str, error), LIMITS["errorLength"])
            event += f',"error":{quote(kind_of(error).name + (message and ": " + message))}'
            event += f',"errorLine":{lines[-1]}' if lines and lines[-1] else ""
        self.flush()
        del self.raw_output.write
        self.write(event)


def as_printed(show: Callable[[Any], str], value: Any) -> str:
    try:
        return show(value)
    except Exception:
        return kind_of(value).show(value)


# Running the program.

MAGIC = r"(\s*)(?:%time\s+(.*)|[%!?].*|[\w, ]+=\s*[%!].*|[\w.]+\?+\s*)$"


def room() -> int:
    try:
        return room() + 1
    except RecursionError:
        return 1


def hide_own_frames() -> None:
    """Gives the program as many frames as it has in a plain run."""
    own = get_limit() - 1 - execute(compile("room()", "", "eval"), globals())
    set_limit(get_limit() + own)
    sys.getrecursionlimit = lambda: get_limit() - own
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + own, 2**31 - 1))


def execute(code: CodeType, scope: dict[str, Any], is_traced: bool = False) -> Any:
    awaits = code.co_flags & COROUTINE
    if awaits:
        import asyncio
    if is_traced:
        tracer.start()
    try:
        result = eval(code, scope)
        return asyncio.run(result) if awaits else result
    finally:
        # A debugger of the program's own may have taken over.
        tracer.is_on = tracer.is_on and sys.gettrace() == tracer.on_call
        sys.settrace(None)


def build(source: Any, name: str, flags: int = 0) -> Any:
    awaiting = _ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if IN_NOTEBOOK else 0
    return compile(source, name, "exec", flags | awaiting, dont_inherit=True)


def parse(source: str, name: str) -> Any:
    """Leaves out a notebook's magics, and the statements above the cell that are unfinished."""
    lines = source.split("\n")
    while True:
        try:
            return build("\n".join(lines), name, _ast.PyCF_ONLY_AST)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            magic = IN_NOTEBOOK and __import__("re").match(MAGIC, lines[at])
            if magic:
                lines[at] = magic[1] + (magic[2] or "pass")
                continue
            if name == FILE:
                raise
            starts = [i for i, line in enumerate(lines) if line[:1] not in " \t#)]}"]
            start = max((i for i in starts if i <= at), default=0)
            end = min((i for i in starts if i > at), default=len(lines))
            if not any(lines[start:end]):
                raise
            lines[start:end] = [""] * (end - start)


def load(tree: Any, name: str) -> dict[str, BaseException]:
    """Runs the statements unseen, past those that fail. Returns each failure by the names in it."""
    failures: dict[str, BaseException] = {}
    futures = 0
    tracer.mute(True)
    for statement in tree.body:
        names = ()
        try:
            code = build(_ast.Module([statement], []), name, futures)
            futures, names = code.co_flags & FUTURES, code.co_names
            if not isinstance(statement, _ast.Assert):
                execute(code, main.__dict__)
        except (Exception, SystemExit) as error:
            failures = {**dict.fromkeys(names, error), **failures}
    tracer.mute(False)
    return failures


def run() -> None:
    try:
        call = compile(JOB["call"].strip(), "<call>", "eval") if "call" in JOB else None
    except (SyntaxError, ValueError):
        problem = "The call is not a Python expression. Write it like this: total([1, 2])"
        return tracer.write(f'"event":"wrong-use","problem":{quote(problem)}')
    try:
        tree = parse(JOB["source"], FILE) if call or IN_NOTEBOOK else None
        code = build(tree or JOB["source"], FILE)
    except (SyntaxError, ValueError) as error:
        return tracer.end("build-failed", error)
    failures = {}
    try:
        if IN_NOTEBOOK:
            failures = load(parse(JOB["prelude"], "<cells above>"), "<cells above>")
        if call:
            failures.update(load(tree, FILE))
        result = execute(call or code, main.__dict__, is_traced=True)
    except SystemExit as error:
        tracer.end("raised" if isinstance(error.code, str) else "finished", error)
    except NameError as error:
        # The name may be missing only because its line failed.
        missing = str(error).partition("'")[2].partition("'")[0]
        tracer.end("raised", failures.get(missing, error))
    except BaseException as error:
        tracer.end("raised", error)
    else:
        tracer.end("finished", value=[result] if call else [])


MAIN_NAME = os.path.splitext(os.path.basename(FILE))[0] if "call" in JOB else "__main__"
main = Module(MAIN_NAME)
main.__file__ = FILE
recorder, sys.modules["__main__"] = sys.modules["__main__"], main
sys.modules.setdefault(MAIN_NAME, main)
sys.argv, sys.path[0] = [os.path.basename(FILE)], os.getcwd()
if IN_NOTEBOOK:
    builtins.__dict__["display"] = print
tracer = Tracer()
hide_own_frames()
run()
