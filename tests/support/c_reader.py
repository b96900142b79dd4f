"""A reader of a library's C: each function's linkage, its locals and the names in its body.

It knows nothing of what the templates declare, so tests can hold the one against the other. It
reads the layout that we print, and is no parser of C at large.
"""

import ast
import operator
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

_COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|"(?:[^"\\\n]|\\.)*"', re.DOTALL)
_MACRO = re.compile(r"^#define (\w+)(?:\((\w+)\))? (.+)$", re.MULTILINE)
_TYPEDEF = re.compile(r"^typedef (?:(struct|enum) \{(.*?)\}|(\w+)) (\w+);", re.M | re.DOTALL)
_FUNCTION = re.compile(r"^(\w[\w \n*]*?)(\w+)\([^;{}()]*\)\n\{\n(.*?)^\}", re.M | re.DOTALL)
_DECLARATION = re.compile(r"^ +(?:const |volatile )*(\w+) ([*\w][^;]*);", re.MULTILINE)
_LOCAL_ENUM = re.compile(r"^ +enum \{(.*)\};", re.MULTILINE)
_ENUMERATOR = re.compile(r"(\w+) = ([^,]+)")
_ADDRESS = re.compile(r"&\w[\w.>\[\]-]*")
_BRACKETED = re.compile(r"\([^(){}]*\)|\{[^(){}]*\}")
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.LShift: operator.lshift,
}
_POINTER = 8
_SCALARS = {
    **{f"{sign}int{bits}_t": bits // 8 for sign in ("", "u") for bits in (8, 16, 32, 64)},
    **{"bool": 1, "char": 1, "int": 4, "unsigned": 4, "size_t": _POINTER, "uintptr_t": _POINTER},
}


@dataclass(frozen=True)
class Function:
    path: str
    name: str
    # What stands before the name: its linkage and its result.
    specifiers: tuple[str, ...]
    # The bytes of its arrays and structures, and of its other variables.
    objects: int
    variables: int
    # How many objects it has, or how many addresses it takes more than once, if that is more.
    addresses: int
    mentions: frozenset[str]


def functions(files: Mapping[str, str]) -> dict[str, Function]:
    """Those that the C files and headers define, by name."""
    code = {path: _COMMENT_OR_STRING.sub("", text) for path, text in files.items()}
    sizes = _Sizes("\n".join(code.values()))
    found = {}
    for path, text in code.items():
        for specifiers, name, body in _FUNCTION.findall(text):
            declared = list(sizes.declared(body))
            objects = [size for size, is_object in declared if is_object]
            reused = [each for each, uses in Counter(_ADDRESS.findall(body)).items() if uses > 1]
            found[name] = Function(
                path,
                name,
                tuple(specifiers.split()),
                sum(objects),
                sum(size for size, is_object in declared if not is_object),
                max(len(objects), len(reused)),
                frozenset(re.findall(r"\w+", body)),
            )
    return found


class _Sizes:
    """Upper bounds in bytes, whatever the width of a pointer."""

    def __init__(self, code: str) -> None:
        self.macros = {name: (parameter, text) for name, parameter, text in _MACRO.findall(code)}
        self.typedefs = {name: rest for *rest, name in _TYPEDEF.findall(code)}

    def declared(self, block: str) -> Iterator[tuple[int, bool]]:
        """The size of each variable or member, and whether it is an array or a structure."""
        for listed in _LOCAL_ENUM.findall(block):
            self.macros |= {name: ("", f"({text})") for name, text in _ENUMERATOR.findall(listed)}
        for kind, declarators in _DECLARATION.findall(block):
            if kind not in _SCALARS and kind not in self.typedefs:
                continue
            size, is_object = self._of_type(kind)
            declarators = re.sub(r"\[([^]]+)\](?=[^=]*?(?:[=,]|$))", self._length, declarators)
            while _BRACKETED.search(declarators):
                declarators = _BRACKETED.sub("", declarators)
            for declarator in declarators.split(","):
                name = declarator.partition("=")[0]
                total, lengths = _POINTER if "*" in name else size, re.findall(r"\[(.*?)\]", name)
                for length in lengths:
                    total *= int(length)
                yield -(-total // 4) * 4, bool(lengths) or (is_object and "*" not in name)

    def _of_type(self, name: str) -> tuple[int, bool]:
        if name in _SCALARS:
            return _SCALARS[name], False
        keyword, members, alias = self.typedefs[name]
        if keyword == "struct":
            return sum(size for size, _ in self.declared(members)), True
        return self._of_type(alias or "int")

    def _length(self, brackets: re.Match[str]) -> str:
        """An index in an initialiser need not be constant, and is left as it is."""
        text = self._expanded(brackets[1])
        if re.search(r"[^\d\s()+*/<-]", text):
            return "[?]"
        return f"[{_value(ast.parse(text.strip(), mode='eval').body)}]"

    def _expanded(self, text: str) -> str:
        def replace(use: re.Match[str]) -> str:
            if use[1] not in self.macros:
                return use[0]
            parameter, body = self.macros[use[1]]
            return self._expanded(re.sub(rf"\b{parameter}\b", use[2], body) if parameter else body)

        text = re.sub(r"\(size_t\)|(?<=\d)u\b", "", text)
        return re.sub(r"\b([^\W\d]\w*)(?:\(([^()]*)\))?", replace, text)


def _value(node: ast.expr) -> int:
    if isinstance(node, ast.BinOp):
        return int(_OPERATORS[type(node.op)](_value(node.left), _value(node.right)))
    return int(ast.literal_eval(node))
