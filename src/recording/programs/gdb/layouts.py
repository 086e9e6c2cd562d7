"""How a C or C++ type lies in memory. Asking gdb once for each type keeps a step fast."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

import gdb

KINDS = {
    gdb.TYPE_CODE_INT: "integer",
    gdb.TYPE_CODE_CHAR: "integer",
    gdb.TYPE_CODE_BOOL: "bool",
    gdb.TYPE_CODE_FLT: "float",
    gdb.TYPE_CODE_ENUM: "enum",
    gdb.TYPE_CODE_PTR: "pointer",
    gdb.TYPE_CODE_REF: "reference",
    gdb.TYPE_CODE_RVALUE_REF: "reference",
    gdb.TYPE_CODE_ARRAY: "array",
    gdb.TYPE_CODE_STRUCT: "struct",
    gdb.TYPE_CODE_UNION: "struct",
    gdb.TYPE_CODE_FUNC: "function",
}
SCALARS = {"integer", "char", "bool", "float", "enum", "pointer"}
CONTAINERS = {"string", "vector", "bits", "map", "set"}
LIBRARY_KINDS = {
    "basic_string": "string",
    "vector": "vector",
    "map": "map",
    "multimap": "map",
    "set": "set",
    "multiset": "set",
    "pair": "struct",
}


@dataclass
class Field:
    name: str
    layout: Layout
    offset: int
    #: For a bit field, its first bit and its width.
    bits: tuple[int, int] | None = None


@dataclass(eq=False)
class Layout:
    kind: str
    name: str
    size: int
    type: gdb.Type
    signed: bool = False
    count: int = 0
    fields: list[Field] = field(default_factory=list)
    known_element: Layout | None = None

    @property
    def element(self) -> Layout:
        """What it holds or points to. Found late, since a type may point to itself."""
        if self.known_element is None:
            self.known_element = layout_of(element_type(self))
        return self.known_element

    def array(self, count: int) -> Layout:
        base, bracket, inner = self.name.partition("[")
        name = f"{base}[{count}]{bracket}{inner}"
        return Layout("array", name, self.size * count, self.type, count=count, known_element=self)

    def is_plain(self) -> bool:
        """No constructor can have given it a value."""
        return self.element.is_plain() if self.kind == "array" else self.kind in SCALARS


layouts: dict[tuple[str, int], Layout] = {}


def layout_of(declared: gdb.Type) -> Layout:
    real = declared.strip_typedefs().unqualified()
    if real.code == gdb.TYPE_CODE_ARRAY:
        element = layout_of(real.target())
        return element.array(real.sizeof // element.size if element.size else 0)
    # Structs with no name of their own all print alike.
    key = (str(declared if "{...}" in str(real) else real), real.sizeof)
    if key not in layouts:
        layouts[key] = describe(real, key[0])
    return layouts[key]


def describe(real: gdb.Type, name: str) -> Layout:
    kind = KINDS.get(real.code, "opaque")
    tag = real.tag or ""
    if name == "char":
        kind = "char"
    elif kind == "struct" and tag.startswith(("std::", "_")):
        template = tag.partition("<")[0].rpartition("::")[2]
        kind = LIBRARY_KINDS.get(template, "opaque")
        if template == "array":
            return layout_of(real.fields()[0].type or real)
        if "vector<bool," in tag.partition(" ")[0]:
            kind = "bits"
        # Only the GNU library's containers are known, and only its strings of `char`.
        if tag.startswith("std::__1") or (kind == "string" and "<char," not in tag):
            kind = "opaque"
    layout = Layout(kind, short_name(name), real.sizeof, real)
    if kind in ("integer", "enum"):
        layout.signed = int(gdb.Value(-1).cast(real)) < 0
    if kind == "struct":
        layout.fields = fields_of(real, 0)
    return layout


def fields_of(struct: gdb.Type, start: int) -> list[Field]:
    fields = []
    for member in struct.fields():
        # A static member has no place in the object.
        position = getattr(member, "bitpos", None)
        if position is None or member.artificial or member.type is None:
            continue
        offset = start + position // 8
        if member.is_base_class or not member.name:
            fields += fields_of(member.type.strip_typedefs(), offset)
        else:
            bits = (position % 8, member.bitsize) if member.bitsize else None
            name = re.sub(r"^__(?=[a-zA-Z])", "", member.name)
            fields.append(Field(name, layout_of(member.type), offset, bits))
    return fields


def element_type(layout: Layout) -> gdb.Type:
    if layout.kind in ("pointer", "reference"):
        return layout.type.target()
    if layout.kind == "map":
        tree = next(member.type for member in layout.type.fields() if member.name == "_M_t")
        return (tree or layout.type).strip_typedefs().template_argument(1)
    return layout.type.template_argument(0)


def short_name(name: str) -> str:
    """A type as a learner writes it, without the arguments that the library fills in."""
    name = re.sub(r"\bstd::(__cxx11::)?|\bconst ", "", name)
    while default := re.search(r", (allocator|char_traits|less|hash|equal_to|deque)<", name):
        end, depth = default.end(), 1
        while depth and end < len(name):
            depth += {"<": 1, ">": -1}.get(name[end], 0)
            end += 1
        name = name[: default.start()] + name[end:].lstrip()
    return name.replace("basic_string<char>", "string").replace(" >", ">")
