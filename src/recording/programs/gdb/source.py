"""What the text of the learner's file says that its debug information does not."""

from __future__ import annotations

import re
from pathlib import Path

import gdb

NOT_CODE = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
PUNCTUATION = re.compile(r"[{}]\)?;?|(?!else\b)\w+[ *]+\w+\s*\([^();]*\)\s*\{")
#: C++ builds and destroys a list of objects in a loop of its own.
LIST_OF_OBJECTS = re.compile(r"\{[^;]*\}|\bnew\b.*\[|^\s*[\w:<>]+\s+\w+\[.*\];")
INDEX = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]"
PLACE = rf"((?:\(\*\w+\)|[^\W\d]\w*)(?:\s*{INDEX}|\.\w+|->\w+)*)"
#: Assigned, read into, or handed over by its address.
TARGETS = [
    re.compile(rf"(?<![\w.>]){PLACE}\s*=(?!=|\s*[{{\"])"),
    re.compile(r"(\*\s*(?:\w+|\([^()]*\)))\s*=(?!=)"),
    re.compile(rf"(?:[(,]\s*&|>>)\s*\(?{PLACE}"),
]
#: Calls and pointer sums that fill an unknown part of an array.
FILLED = re.compile(r"\b(?:mem(?:set|cpy|move)|strn?cpy|bzero|fread|fill|fill_n|iota)\s*\(\s*(\w+)")
SCANNED = re.compile(r",\s*\(?(\w+)\s*\+")


class Source:
    def __init__(self, path: str) -> None:
        text = Path(path).read_text(encoding="utf-8", errors="replace")
        code = NOT_CODE.sub(blank, text)
        self.lines = dict(enumerate(code.split("\n"), 1))
        self.known_targets: dict[int, list[str]] = {}
        self.return_lines: set[int] = set()
        for statement in re.finditer(r"\breturn\b[^;]*", code):
            first = code.count("\n", 0, statement.start()) + 1
            self.return_lines.update(range(first, first + statement[0].count("\n") + 1))

    def is_punctuation(self, line: int) -> bool:
        """A lone brace or a heading, where only the compiler has work to do."""
        return PUNCTUATION.fullmatch(self.lines.get(line, "").strip()) is not None

    def has_hidden_loop(self, line: int) -> bool:
        text = self.lines.get(line, "")
        return bool(LIST_OF_OBJECTS.search(text)) and not re.search(r"\b(for|while)\b", text)

    def lacks_initialiser(self, symbol: gdb.Symbol) -> bool:
        pattern = rf"\b{re.escape(symbol.name)}\b\s*(?:{INDEX}\s*)*(.?)"
        declared = re.search(pattern, self.lines.get(symbol.line, ""))
        return declared is not None and declared[1] in (",", ";")

    def writes(self, line: int, is_loop_body: bool) -> list[tuple[int, int]]:
        """Where the line may store a value. Stored bytes can equal the garbage that was there."""
        if line not in self.known_targets:
            text = self.lines.get(line, "")
            self.known_targets[line] = [name for rule in TARGETS for name in rule.findall(text)]
            whole = FILLED.findall(text) + (SCANNED.findall(text) if "scanf" in text else [])
            self.known_targets[line] += [f"{name}[?]" for name in whole]
        targets = self.known_targets[line]
        if not is_loop_body and self.lines.get(line, "").lstrip().startswith(("for(", "for ")):
            # The loop's index has no value yet.
            targets = [target for target in targets if "[" not in target]
        places = (place_of(target) for target in targets)
        return [place for place in places if place]


def blank(match: re.Match[str]) -> str:
    """What stands in for a comment, a string or a character."""
    return {'"': '""', "'": "0"}.get(match[0][0], "\n" * match[0].count("\n"))


def place_of(target: str) -> tuple[int, int] | None:
    target = re.sub(r"(?<=\w)(\+\+|--)", "", target)
    value = evaluate(target)
    if value is not None and value.address is not None:
        return int(value.address), value.type.sizeof
    # An element that cannot be worked out may be any of them.
    first = evaluate(target.partition("[")[0] + "[0]")
    if first is not None and first.address is not None:
        return int(first.address), 1 << 30
    return None


def evaluate(expression: str) -> gdb.Value | None:
    """Only what changes nothing. gdb itself is set to refuse calls."""
    if re.search(r"=|\+\+|--|\$", expression):
        return None
    try:
        return gdb.parse_and_eval(expression)
    except gdb.error:
        return None
