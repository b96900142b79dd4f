"""Evaluating lines at P, and multiplying the Miller value by them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial, reduce
from operator import mul, or_, sub

from pairsmith.algebra.field import Field
from pairsmith.formulas.lines.shapes import Line, LineTerm, Shape
from pairsmith.formulas.lines.sparse import sparse_product, twin_product
from pairsmith.formulas.lines.toom import UNIT, ToomBasis
from pairsmith.ir.trace import Claim, Function, Unit, formula
from pairsmith.ir.types import FLAG, Record, Type
from pairsmith.ir.value import Value, constant, join, select

# The monomial 1, as (sign, power of x, power of y).
_ONE = (1, 0, 0)


def accumulator_type(shape: Shape) -> Field | Record:
    """What the loop multiplies its lines into."""
    fpk = shape.curve.fpk
    if shape.curve.twist.degree > 1:
        return fpk
    return Record("miller_fraction", (("numerator", fpk), ("denominator", fpk)))


def unpack(f: Value) -> Sequence[Value]:
    """The loop's value as one element, or as a numerator and a denominator."""
    return f.parts if isinstance(f.type, Record) else [f]


def pack(kind: Type, factors: Sequence[Value]) -> Value:
    """The inverse of `unpack`."""
    return join(kind, factors) if isinstance(kind, Record) else factors[0]


@dataclass(frozen=True)
class Form:
    """How lines are held. A monic one is divided by its first term, which is then left out.

    A pair with the identity has all its monomials zero. That makes a monic line 1; the other
    form needs its constant terms replaced as well.
    """

    shape: Shape
    monic: bool
    # Whether prepared points hold their lines in this form, so that the header must show it.
    public: bool
    # The basis for products by evaluation and interpolation, if they are wanted.
    toom: ToomBasis | None

    @cached_property
    def terms(self) -> tuple[LineTerm, ...]:
        first, *rest = self.shape.terms
        return tuple(term.over(first) for term in rest) if self.monic else self.shape.terms

    @cached_property
    def line(self) -> Record:
        members = tuple((term.name, self.shape.curve.fq) for term in self.terms)
        if self.public:
            return Record("prepared_line", members, "One line of a prepared point.", public=True)
        return Record("miller_line", members, f"At (x, y): {self.shape.summary}.")

    @cached_property
    def _monomials(self) -> dict[tuple[int, int, int], str]:
        """Each monomial other than 1, named after the first coefficient that it multiplies."""
        names: dict[tuple[int, int, int], str] = {}
        for term in self.terms:
            if term.monomial != _ONE:
                names.setdefault(term.monomial, term.name)
        return names

    @cached_property
    def place(self) -> Record:
        members = tuple((name, self.shape.curve.fp) for name in self._monomials.values())
        summary = "A point of G1, as the factors by which it multiplies a line's coefficients."
        return Record(f"{self.line.name}_place", members, summary)

    def pivot(self, p: Value) -> Value:
        """The coordinate of a Jacobian point by which `locate` divides."""
        first = self.shape.terms[0]
        return p["z" if not self.monic else "y" if first.y_power else "x"]

    def locate(self, p: Value, inverse: Value) -> Value:
        """The monomials of p, given 1 / pivot. All are zero if that is."""

        def monomial(sign: int, i: int, j: int) -> Value:
            powers = sorted(zip((i, j, -2 * i - 3 * j), p.parts, strict=True), key=lambda e: e[0])
            factors = [c if n > 0 else inverse for n, c in powers for _ in range(abs(n))]
            return sign * reduce(mul, factors)

        return join(self.place, [monomial(*powers) for powers in self._monomials])

    def at_pole(self, p: Value) -> Value:
        """Whether a coordinate of p that some monomial divides by is zero."""
        powers = [(i, j, -2 * i - 3 * j) for _, i, j in self._monomials]
        columns = zip(p.parts, zip(*powers, strict=True), strict=True)
        return reduce(or_, (c.is_zero() for c, exponents in columns if min(exponents) < 0))

    def misplacement(self, p: Value, at: Value, skip: Value) -> list[Value]:
        """What vanishes if `at` holds the monomials of (p.x / p.z^2, p.y / p.z^3), or 0 to skip."""
        errors = []
        for (sign, i, j), name in self._monomials.items():
            left, right = at[name], constant(p["x"].field(sign))
            for c, n in zip(p.parts, (i, j, -2 * i - 3 * j), strict=True):
                left, right = reduce(mul, [c] * -n, left), reduce(mul, [c] * n, right)
            errors.append(select(skip, at[name], left - right))
        return errors

    def hold(self, line: Line) -> Value:
        """The record for a line's coefficients."""
        if not self.monic:
            return join(self.line, line)
        first, *rest = line
        scale = first if first.known == 1 else first.inv().named("scale")
        return join(self.line, [c * scale for c in rest])

    def coefficients(self, line: Value) -> Line:
        """The inverse of `hold`, up to the factor."""
        return [constant(self.shape.curve.fq.one), *line.parts] if self.monic else line.parts

    @cached_property
    def evaluate(self) -> Function:
        """What multiplies a line's coefficients by the monomials of a point of G1."""

        def claim(line: Value, at: Value, *rest: Value) -> Claim:
            *skip, out = rest
            one = constant(self.shape.curve.fq.one)
            wanted = [
                c * at[name]
                if (name := self._monomials.get(term.monomial))
                else select(skip[0], one, c)
                for term, c in zip(self.terms, line.parts, strict=True)
            ]
            return Claim([*map(sub, out.parts, wanted)])

        summary = "out = the terms of the line at a point, or of a neutral line for the identity"
        types = (self.line, self.place) if self.monic else (self.line, self.place, FLAG)

        @formula(self._unit, summary, *types, claim=claim)
        def evaluate(line: Value, at: Value, skip: Value | None = None) -> Value:
            def scaled(term: LineTerm, c: Value) -> Value:
                if term.monomial != _ONE:
                    return c * at[self._monomials[term.monomial]]
                assert skip is not None
                return select(skip, constant(c.field.one), c)

            return join(self.line, list(map(scaled, self.terms, line.parts)))

        return evaluate

    @property
    def _unit(self) -> Unit:
        return Unit(UNIT.stem, f"{self.line.name}_")

    def _factors(self, line: Value) -> Sequence[Value]:
        return self.shape.factors(self.coefficients(line))

    def _meaning(self, line: Value) -> Sequence[Value]:
        return self.shape.meaning(self.coefficients(line))

    @cached_property
    def expand(self) -> Function:
        """What stands in for the first product of the loop, where f is still 1."""

        def claim(line: Value, out: Value) -> Claim:
            return Claim([*map(sub, unpack(out), self._meaning(line))])

        @formula(self._unit, "out = an evaluated line, as a Miller value", self.line, claim=claim)
        def expand(line: Value) -> Value:
            return pack(accumulator_type(self.shape), self._factors(line))

        return expand

    @cached_property
    def multiply(self) -> Function:
        plain = self._product("mul", ["line"], "out = f * line, for an evaluated line")
        if self.toom is None:
            return plain
        return self.toom.faster(
            plain,
            plain.name,
            "f * line",
            {"f": self.shape.curve.fpk, "line": self.line},
            factors=lambda f, line: (f, self._factors(line)[0]),
            meaning=lambda f, line: f * self._meaning(line)[0],
        )

    @cached_property
    def multiply_two(self) -> Function:
        return self._product("mul_two", ["first", "second"], "out = f * (first * second)")

    def _product(self, name: str, names: Sequence[str], summary: str) -> Function:
        kind, fq = accumulator_type(self.shape), self.shape.curve.fq

        def body(f: Value, *lines: Value) -> Value:
            products = [
                sparse_product(dense, reduce(partial(twin_product, subfield=fq), sparse), fq)
                for *sparse, dense in zip(*map(self._factors, lines), unpack(f), strict=True)
            ]
            return pack(kind, products)

        def claim(f: Value, *rest: Value) -> Claim:
            rows = zip(unpack(rest[-1]), *map(self._meaning, rest[:-1]), unpack(f), strict=True)
            return Claim([out - reduce(mul, factors) for out, *factors in rows])

        types = kind, *[self.line] * len(names)
        source = "Karatsuba, without the products by known coefficients"
        traced = partial(formula, self._unit, summary, name=name, source=source, claim=claim)
        return traced(*types, parameters=("f", *names))(body)
