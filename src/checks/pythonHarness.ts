/** Runs the job in `job.json` and reports the events of `harness.ts`. For Python 3.8 and newer. */
export const PYTHON_HARNESS = String.raw`
import ast, builtins, contextlib, io, json, linecache, os, re, sys, traceback, types

with open(os.path.join(os.path.dirname(__file__), "job.json"), encoding="utf-8") as file:
    JOB = json.load(file)
EVENTS = os.dup(1)
FLAGS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if JOB["notebook"] else 0
MAGIC = re.compile(r"(\s*)(?:%time\s+(.*)|[%!?].*|[\w, ]+=\s*[%!].*|[\w.]+\?+\s*)$")
OWN_FILE = sys._getframe().f_code.co_filename
sites, reported = [], set()


def emit(event, **fields):
    # A loop may pass the same assertion a million times.
    if (event, fields.get("id")) not in reported:
        reported.add((event, fields.get("id")))
        os.write(EVENTS, ("\n" + JOB["mark"] + json.dumps(dict(fields, event=event)) + "\n").encode())


def show(value):
    try:
        return repr(value)[:1000]
    except Exception:
        return "<" + type(value).__name__ + ">"


def trace(error):
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != OWN_FILE]
    lines = traceback.format_list([] if isinstance(error, SyntaxError) else frames[-12:])
    lines += traceback.format_exception_only(type(error), error)
    return "Traceback (most recent call last):\n" + "".join(line[:500] for line in lines)


def parse(text, name, forgiving=False):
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


def drop_statement(lines, at):
    outermost = lambda line: re.match(r"[^\s#)\]}]", line)
    start = next((i for i in range(at, -1, -1) if outermost(lines[i])), 0)
    end = next((i for i in range(at + 1, len(lines)) if outermost(lines[i])), len(lines))
    dropped = any(lines[start:end])
    lines[start:end] = [""] * (end - start)
    return dropped


def execute(statements, name):
    code = compile(ast.Module(statements, []), name, "exec", FLAGS)
    waiting = eval(code, module.__dict__)
    if waiting is not None:
        import asyncio
        asyncio.run(waiting)


class Check:
    def __init__(self, site):
        self.id, self.seen = str(site), []

    def __enter__(self):
        emit("start", id=self.id, **sites[int(self.id)])
        return self

    def saw(self, value):
        self.seen.append(value)
        return value

    def __exit__(self, kind, error, trail):
        if error is None:
            emit("pass", id=self.id)
        elif isinstance(error, EOFError) or not isinstance(error, Exception):
            return False
        elif kind is AssertionError and trail.tb_next is None:
            emit("fail", id=self.id, **({"actual": show(self.seen[0])} if self.seen else {}))
        else:
            emit("fail", id=self.id, error=trace(error))
        return True


class Watch(ast.NodeTransformer):
    def __init__(self, source, start):
        self.source, self.start = source, start

    def text(self, node):
        return ast.get_source_segment(self.source, node)

    def visit_Assert(self, node):
        if node.lineno < self.start:
            return node
        test, expected = node.test, None
        calls = lambda side: any(isinstance(part, ast.Call) for part in ast.walk(side))
        wrapper = ast.parse("with __check__(%d) as __site__: __site__.saw(0)" % len(sites)).body[0]
        saw = wrapper.body[0].value
        for part in ast.walk(wrapper):
            ast.copy_location(part, node)
        if isinstance(test, ast.Compare) and len(test.ops) == 1:
            left, right = test.left, test.comparators[0]
            if calls(right) and not calls(left):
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
        sites.append({"input": self.text(tested)})
        if expected is not None:
            sites[-1]["expected"] = self.text(expected)
        return wrapper


def plain(value):
    if isinstance(value, (set, frozenset)):
        try:
            return sorted(value)
        except TypeError:
            return sorted(value, key=repr)
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def call(id, text):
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


def run_cells_above(text):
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
sys.argv, sys.path[0], builtins.__check__ = [JOB["parts"][0]["name"]], os.getcwd(), Check
if JOB["notebook"]:
    builtins.display = print
try:
    trees = []
    for part in JOB["parts"]:
        tree, source = parse(part["text"], part["name"])
        trees.append((Watch(source, part["from"] or float("inf")).visit(tree), part["name"]))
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
`;
