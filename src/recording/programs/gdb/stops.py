"""Finds the places to stop at. Breakpoints there cost far less than gdb's own stepping."""

from __future__ import annotations

import itertools
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import gdb
from source import Source

BRANCH_TARGET = re.compile(r"^(?!call|bl\s)[jbct]\S*\s.*?\b0x([0-9a-f]+) <")
#: The last two are `new` and `delete`, as the linker spells them.
HEAP_CALL = re.compile(
    r"^(?:call\w*|bl)\s.*<"
    r"(malloc|calloc|realloc|strdup|free|_Zn(?=[aw][my]\b)|_Zd)(?:[awl]\w+)?[@>]"
)


@dataclass
class Stop:
    function: str = ""
    #: The line that runs from here. 0 where the stop is only for a return or the heap.
    line: int = 0
    #: The function is about to return.
    returns: bool = False
    #: The heap's function that is about to be called, and whether one has just returned.
    heap_call: str = ""
    heap_result: bool = False


def learner_symbols(path: str) -> list[gdb.Symbol]:
    """The file's functions and global variables. It is compiled together with `main`."""
    main = gdb.lookup_global_symbol("main")
    if main is None:
        raise gdb.GdbError("The program has no main function that gdb can see.")
    symbols = [*main.symtab.global_block(), *main.symtab.static_block()]
    own = [
        symbol
        for symbol in symbols
        if (symbol.is_function or symbol.is_variable) and is_file(symbol.symtab, path)
    ]
    return sorted(own, key=lambda symbol: (symbol.line, symbol.name))


def call_arrays() -> Iterator[tuple[str, gdb.Symbol]]:
    """The arrays that were written in a call, which its entry has given names."""
    for number in itertools.count(1):
        symbol = gdb.lookup_global_symbol(f"socraticArgument{number}")
        if symbol is None:
            return
        yield f"argument{number}", symbol


def is_file(symtab: gdb.Symtab | None, path: str) -> bool:
    return symtab is not None and os.path.normpath(symtab.filename) == os.path.normpath(path)


def function_block(pc: int) -> gdb.Block | None:
    block = gdb.block_for_pc(pc)
    while block and not block.function:
        block = block.superblock
    return block


def plain_name(name: str) -> str:
    """`Stack::push` for `Stack<int>::push(int) const`."""
    if name.startswith("operator()") or "<lambda" in name:
        return "lambda"
    return re.sub(r"(?<!operator)(\(.*|\[abi:\w+\]|<[^<>()]+>)", "", name)


def find_stops(symtab: gdb.Symtab, source: Source) -> dict[int, Stop]:
    entries: dict[int, dict[int, int]] = defaultdict(dict)
    for entry in symtab.linetable():
        block = function_block(entry.pc) if entry.line else None
        if block:
            entries[block.start][entry.pc] = entry.line
    stops: dict[int, Stop] = {}
    for start, lines in entries.items():
        block = function_block(start)
        if block and block.function and not is_generated(block.function, source):
            stops.update(stops_in(block, plain_name(block.function.name), lines))
    return stops


def is_generated(function: gdb.Symbol, source: Source) -> bool:
    """The compiler's own functions, such as a copy constructor, carry a line of the file too."""
    if function.name.startswith(("_GLOBAL__", "__static_init", "__tcf")):
        return True
    owner, _, method = plain_name(function.name).rpartition("::")
    is_special = method.lstrip("~") in (owner.rpartition("::")[2], "operator=")
    return is_special and f"{method}(" not in source.lines.get(function.line, "").replace(" ", "")


def stops_in(block: gdb.Block, name: str, lines: dict[int, int]) -> dict[int, Stop]:
    stops: dict[int, Stop] = defaultdict(lambda: Stop(name))
    # Before the second entry, the parameters are not yet in their places.
    for line, pcs in itertools.groupby(sorted(lines)[1:], lines.__getitem__):
        stops[next(pcs)].line = line
    code = gdb.selected_inferior().architecture().disassemble(block.start, block.end - 1)
    for index, instruction in enumerate(code):
        pc, text = int(instruction["addr"]), str(instruction["asm"])
        if text.startswith("ret"):
            # One instruction early, while the variables can still be found.
            stops[int(code[index - 1]["addr"])].returns = True
        elif call := HEAP_CALL.match(text):
            stops[pc].heap_call = call[1]
            stops[pc + int(instruction["length"])].heap_result = True
        elif branch := BRANCH_TARGET.match(text):
            # A loop on one line has no entry of its own for each pass.
            target = int(branch[1], 16)
            if block.start < target < block.end:
                stops[target].line = gdb.find_pc_line(target).line
    return stops
