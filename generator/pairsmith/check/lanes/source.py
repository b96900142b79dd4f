"""Run the C of a file of kernels on symbolic vectors.

Counters and indices are small known integers, so every loop unrolls and no branch or address can
depend on a lane. The operations on vectors are those of lanes.h, and are trusted to do what its
comment says. Any other C is refused.
"""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pycparser import CParser, c_ast, c_parser

from pairsmith.check.lanes.lane import Lane, Unknowns, total
from pairsmith.check.preprocessor import without_comments
from pairsmith.errors import CheckError
from pairsmith.ir.lanes.representation import FACTOR_BITS, FACTOR_LIMIT, LANES

Vector = tuple[Lane, ...]

# The directives may come only before and after all definitions.
_FILE = re.compile(
    r'(?:\s*#ifndef (\w+)\n#define \1\n)(?:\s*#include "lanes\.h"\n)?'
    r"\s*#if HAS_LANES\nLANES_BEGIN\n(?P<code>[^#]*)\nLANES_END\n#endif\n#endif\s*"
)
# The macros of lanes.h that a kernel may use, as far as they bear on its result.
_MACROS = {
    "LANES_INLINE": "static",
    "LANES_CALLED": "static",
    "UNROLLED": "",
    "DIGIT_BITS": str(FACTOR_BITS),
    "DIGIT_MASK": hex(FACTOR_LIMIT - 1),
}
# Any other name in capitals, or with a leading underscore, could be a macro too.
_NAME = re.compile(r"[a-z]\w*|[A-Z0-9]+_(?:VECTORS|PRIMES|HALF)")
_PRELUDE = "typedef int vec; typedef int size_t;"
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
}
_VECTOR = c_ast.TypeDecl(None, [], None, c_ast.IdentifierType(["vec"]))
# Below this, every type of C counts alike.
_SMALL = 1 << 15


@dataclass(frozen=True)
class Pointer:
    """To an entry of an array, a member of a struct, or a variable in its scope."""

    container: Any
    key: Any

    def moved(self, distance: int) -> "Pointer":
        if not distance:
            return self
        if not isinstance(self.container, list):
            raise CheckError("a pointer leaves its object")
        return Pointer(self.container, self.key + distance)

    def read(self) -> Any:
        """An array is read as a pointer to its first entry."""
        value = self._checked()
        if value is None:
            raise CheckError("a value is read before it is written")
        return Pointer(value, 0) if isinstance(value, list) else value

    def write(self, value: Vector) -> None:
        if not isinstance(self._checked(), tuple | None) or not isinstance(value, tuple):
            raise CheckError("something is assigned that is no vector")
        self.container[self.key] = value

    def _checked(self) -> Any:
        if isinstance(self.container, list) and not 0 <= self.key < len(self.container):
            raise CheckError("an index is out of bounds")
        return self.container[self.key]


class Program:
    """A file's definitions. With a `width` of 1 its lanes must be alike, and one stands for all."""

    def __init__(self, text: str, width: int) -> None:
        self.width = width
        self.restart()
        self._functions: dict[str, Any] = {}
        self._structs: dict[str, Any] = {}
        self._globals: dict[str, Any] = {}
        for node in _parse(text):
            self._define(node)

    def restart(self) -> None:
        """Begin a new proof."""
        self.unknowns = Unknowns()
        # The lanes that were copied to all others, and the factors of a constant, in order.
        self.broadcast: list[Lane] = []
        self.scaled: list[Lane] = []

    def new(self, struct: str) -> Pointer:
        """An object of this type, with no value yet."""
        if struct not in self._structs:
            raise CheckError(f"{struct} is not defined")
        members = self._structs[struct].decls
        return Pointer([{each.name: self._blank(each.type, {}) for each in members}], 0)

    def call(self, name: str, *arguments: Any) -> Any:
        if (function := self._functions.get(name)) is None:
            return self._operation(name, arguments)
        parameters = function.decl.type.args.params
        if len(parameters) != len(arguments):
            raise CheckError(f"{name} does not take {len(arguments)} arguments")
        scope: dict[str, Any] = {}
        for parameter, argument in zip(parameters, arguments, strict=True):
            self._require_type(parameter.type, argument)
            self._bind(scope, parameter.name, argument)
        *statements, last = function.body.block_items
        returned = _type_name(function.decl.type.type)
        if returned != ("vec" if isinstance(last, c_ast.Return) else "void"):
            raise CheckError(f"{name} does not return what it declares")
        if returned == "vec" and any(isinstance(each, Pointer) for each in arguments):
            # It could write through one, within an expression whose order C leaves open.
            raise CheckError(f"{name} returns a vector, and takes a pointer")
        for statement in statements if returned == "vec" else [*statements, last]:
            self._run(statement, scope)
        return self._value(last.expr, scope) if returned == "vec" else None

    def _define(self, node: Any) -> None:
        if isinstance(node, c_ast.FuncDef):
            self._bind(self._functions, node.decl.name, node)
        elif isinstance(node, c_ast.Typedef) and isinstance(node.type.type, c_ast.Struct):
            self._bind(self._structs, node.name, node.type.type)
        elif isinstance(node.type, c_ast.Enum):
            for each in node.type.values.enumerators:
                self._bind(self._globals, each.name, self._value(each.value, {}))
        elif isinstance(node, c_ast.Decl) and (node.storage, node.quals) == (["static"], ["const"]):
            self._bind(self._globals, node.name, self._table(node.type, node.init))
        else:
            raise CheckError(f"the definition of {node.name} is not understood")

    def _bind(self, scope: dict[str, Any], name: str, value: Any) -> None:
        """No name may hide another."""
        known = scope, self._globals, self._functions, self._structs
        if any(name in each for each in known) or name.startswith("vec_"):
            raise CheckError(f"{name} is defined twice")
        if not _NAME.fullmatch(name):
            raise CheckError(f"the name {name} may be a macro")
        scope[name] = value

    def _table(self, kind: Any, initialiser: Any) -> Any:
        if not isinstance(kind, c_ast.ArrayDecl):
            self._require_type(kind, value := self._value(initialiser, {}))
            return value
        if len(initialiser.exprs) != self._value(kind.dim, {}):
            raise CheckError("a table does not have the length that it declares")
        return [self._table(kind.type, entry) for entry in initialiser.exprs]

    def _blank(self, kind: Any, scope: dict[str, Any]) -> Any:
        if isinstance(kind, c_ast.ArrayDecl):
            return [self._blank(kind.type, scope) for _ in range(self._value(kind.dim, scope))]
        self._require_type(kind, ())
        return None

    def _require_type(self, kind: Any, value: Any) -> None:
        """C must not convert the value, nor step through an array by another size."""
        if isinstance(kind, c_ast.PtrDecl) and isinstance(value, Pointer):
            target = value.container[value.key]
            if isinstance(kind.type, c_ast.ArrayDecl):
                fits = isinstance(target, list) and len(target) == self._value(kind.type.dim, {})
            elif (name := _type_name(kind.type)) in self._structs:
                fits = isinstance(target, dict) and _shape(target) == _shape(self.new(name).read())
            else:
                fits = name == "vec" and isinstance(target, tuple | None)
        elif isinstance(value, int):
            fits = abs(value) < _SMALL and _type_name(kind) in ("int", "size_t")[: 1 + (value >= 0)]
        else:
            fits = isinstance(value, tuple) and _type_name(kind) == "vec"
        if not fits:
            raise CheckError("a value does not have the type that is declared for it")

    def _run(self, node: Any, scope: dict[str, Any]) -> None:
        match node:
            case c_ast.Compound():
                inner = dict(scope)
                for statement in node.block_items or ():
                    self._run(statement, inner)
                scope.update({name: inner[name] for name in scope})
            case c_ast.For(init=c_ast.DeclList(decls=[counter]), next=c_ast.UnaryOp(op="p++")):
                if getattr(node.next.expr, "name", None) != counter.name:
                    raise CheckError("a loop does not step its own counter")
                self._run(counter, scope)
                while self._value(node.cond, scope):
                    self._run(node.stmt, scope)
                    scope[counter.name] = _small(scope[counter.name] + 1)
                del scope[counter.name]
            case c_ast.If():
                if branch := node.iftrue if _small(self._value(node.cond, scope)) else node.iffalse:
                    self._run(branch, scope)
            case c_ast.Decl(storage=[], init=None):
                self._bind(scope, node.name, self._blank(node.type, scope))
            case c_ast.Decl(storage=[], type=c_ast.ArrayDecl()):
                self._bind(scope, node.name, self._table(node.type, node.init))
            case c_ast.Decl(storage=[]):
                self._require_type(node.type, value := self._value(node.init, scope))
                self._bind(scope, node.name, value)
            case c_ast.Assignment(op="="):
                self._place(node.lvalue, scope).write(self._value(node.rvalue, scope))
            case c_ast.FuncCall():
                self._value(node, scope)
            case _:
                raise CheckError(f"a statement of the kind {type(node).__name__} is not modelled")

    def _place(self, node: Any, scope: dict[str, Any]) -> Pointer:
        match node:
            case c_ast.ID(name=name) if name in scope or name in self._globals:
                return Pointer(scope if name in scope else self._globals, name)
            case c_ast.ArrayRef():
                array: Pointer = self._value(node.name, scope)
                return array.moved(_small(self._value(node.subscript, scope)))
            case c_ast.StructRef(type="->"):
                return Pointer(self._value(node.name, scope).read(), node.field.name)
        raise CheckError(f"{getattr(node, 'name', 'an expression')} is not understood")

    def _value(self, node: Any, scope: dict[str, Any]) -> Any:
        match node:
            case c_ast.Constant() if re.fullmatch(r"0|[1-9]\d{0,4}|0x[0-9a-f]{1,16}", node.value):
                return int(node.value, 0)
            case c_ast.BinaryOp() if node.op in _OPERATORS:
                left, right = (_small(self._value(side, scope)) for side in (node.left, node.right))
                return _small(int(_OPERATORS[node.op](left, right)))
            case c_ast.TernaryOp():
                chosen = node.iftrue if _small(self._value(node.cond, scope)) else node.iffalse
                self._require_type(_VECTOR, value := self._value(chosen, scope))
                return value
            case c_ast.UnaryOp(op="&") if not isinstance(node.expr, c_ast.ID):
                return self._place(node.expr, scope)
            case c_ast.FuncCall():
                return self.call(node.name.name, *(self._value(x, scope) for x in node.args.exprs))
        return self._place(node, scope).read()

    def _operation(self, name: str, arguments: Sequence[Any]) -> Vector:
        unknowns = self.unknowns
        match name, *arguments:
            case "vec_of" | "VEC_OF", int(value):
                return (Lane.of(value),) * self.width
            case "VEC", *values if len(values) == self.width == LANES:
                return tuple(Lane.of(int(value)) for value in values)
            case "vec_lane", Pointer() as source, int(lane) if self.width == LANES > lane:
                if (copied := source.read()[lane]) not in self.broadcast:
                    self.broadcast.append(copied)
                return (copied,) * LANES
            case "vec_add" | "vec_sub", tuple(a), tuple(b):
                return self._operation("vec_add_times", [a, 1 if name == "vec_add" else -1, b])
            case "vec_add_times", tuple(a), int(factor), tuple(b) if abs(factor) < _SMALL:
                return tuple(total([(1, x), (factor, y)]) for x, y in zip(a, b, strict=True))
            case "vec_shift", tuple(a), int(bits):
                return tuple(unknowns.shift(x, bits) for x in a)
            case "vec_and", tuple(a), tuple(masks):
                return tuple(map(unknowns.low_bits, a, map(_mask_bits, masks)))
            case "vec_add_low" | "vec_add_high", tuple(sums), tuple(a), tuple(b):
                if b[0].constant is not None and a[0] not in self.scaled[-1:]:
                    self.scaled.append(a[0])
                half = unknowns.low_bits if name == "vec_add_low" else unknowns.quotient
                halves = (half(product, FACTOR_BITS) for product in map(unknowns.product, a, b))
                return tuple(total([(1, s), (1, x)]) for s, x in zip(sums, halves, strict=True))
        raise CheckError(f"this call of {name} is not modelled")


def _parse(text: str) -> list[Any]:
    parts = _FILE.fullmatch(without_comments(text))
    if not parts or not parts["code"].isascii():
        raise CheckError("the file has a directive or a character that is not understood")
    code = re.sub(r"\w+", lambda word: _MACROS.get(word[0], word[0]), parts["code"])
    try:
        return list(CParser().parse(_PRELUDE + code).ext[_PRELUDE.count(";") :])
    except c_parser.ParseError as error:
        raise CheckError(f"the file is not C: {error}") from None


def _type_name(kind: Any) -> str | None:
    names = getattr(getattr(kind, "type", None), "names", None)
    return " ".join(names) if isinstance(kind, c_ast.TypeDecl) and names else None


def _shape(struct: dict[str, Any]) -> list[tuple[str, int]]:
    return [(name, len(member or ())) for name, member in struct.items()]


def _small(value: Any) -> int:
    if not (isinstance(value, int) and 0 <= value < _SMALL):
        raise CheckError("a counter or an index is not a small known number")
    return value


def _mask_bits(mask: Lane) -> int:
    if not mask.constant or mask.constant & (mask.constant + 1):
        raise CheckError("a mask does not keep the low bits")
    return mask.constant.bit_length()
