"""The numbers that the templates lay out, and the costs that follow from them."""

from dataclasses import dataclass
from itertools import count

from pairsmith.algebra.field import Element
from pairsmith.errors import InputError
from pairsmith.ir.cost import Cost
from pairsmith.profile import Profile
from pairsmith.spec.options import FEATURES, BuildOptions, default_prefix
from pairsmith.targets.registry import DEFAULT_TARGET, target_named
from pairsmith.targets.source import FIAT
from pairsmith.targets.target import Target
from pairsmith.ternary.curve import TernaryCurve

# Every library has them all.
OFFERED = tuple(feature for feature in FEATURES if feature != "msm")
# A scalar is read in balanced digits of three trits.
RADIX = 27
# So many words of a factor stay in registers, with their share of the product.
_MOST_SPAN = 3
# Adding a word times a coefficient takes about as long as this many products of words.
_STEP_PRODUCTS = 4


@dataclass(frozen=True)
class TernaryPlan:
    curve: TernaryCurve
    prefix: str
    target: Target
    optimize: str

    @property
    def profile(self) -> Profile:
        return self.target.profiles[self.optimize]

    @property
    def word(self) -> int:
        return self.target.word

    def words(self, trits: int) -> int:
        return -(-trits // self.word)

    @property
    def span(self) -> int:
        """How many words of a factor one pass of the product takes."""
        return max(n for n in range(1, _MOST_SPAN + 1) if self.words(self.curve.n) % n == 0)

    @property
    def folds(self) -> list[tuple[int, int]]:
        """t^n as a sum of sign * t^power."""
        return [(power, -c.signed[0]) for power, c in enumerate(self.curve.field.modulus) if c]

    @property
    def fold_passes(self) -> int:
        """A word folds back into itself, unless t^n drops by a whole word."""
        return -(-self.word // (self.curve.n - self.folds[-1][0]))

    @property
    def spreading(self) -> list[tuple[int, int]]:
        """The shifts and masks that move bit i of a word to bit 3i. The first only masks."""
        bits = range(-(-self.word // 3))
        runs = [1 << i for i in reversed(range(bits[-1].bit_length() + 1))]
        masks = (sum(1 << i // run * run * 3 + i % run for i in bits) for run in runs)
        return [(2 * run, mask) for run, mask in zip(runs, masks, strict=True)]

    @property
    def thirds(self) -> list[tuple[int, int]]:
        """For each of the three words that one spreads into: its first trit, and its place."""
        firsts = [-(-self.word * i // 3) for i in range(3)]
        return [(first, 3 * first - self.word * i) for i, first in enumerate(firsts)]

    @property
    def digits(self) -> int:
        """How many balanced digits hold every scalar, and r itself."""
        return next(n for n in count(1) if RADIX**n // 2 >= self.curve.r)

    def planes(self, element: Element) -> list[tuple[int, int]]:
        """For each word, the bits of the non-zero coefficients, and of those that are -1."""
        rows = (element.coeffs[i : i + self.word] for i in range(0, self.curve.n, self.word))
        return [(_bits(row, (1, 2)), _bits(row, (2,))) for row in rows]

    @property
    def word_products(self) -> int:
        """Roughly how many products of words take as long as one in the field."""
        return _STEP_PRODUCTS * self.curve.n * self.words(self.curve.n)

    def costs(self) -> dict[str, Cost]:
        """In products of F(3^n). Cubes are linear, and are not counted."""
        add, gt_mul, affine = Cost(12), Cost(18), Cost(2, inv=1)
        # Every third entry of a table is a triple or a cube.
        steps = RADIX // 2 - 1 - RADIX // 6 + self.digits
        cofactor, half = self.curve.cofactor, self.curve.n // 2
        clearing = (cofactor.bit_length() + cofactor.bit_count() - 2) * add
        root = Cost(half.bit_length() + half.bit_count() + 1)
        miller, final_exp = 2 * affine + Cost(13 * self.curve.n), 3 * gt_mul + Cost(13, inv=1)
        of_group = {
            "add": add,
            "mul": steps * add,
            "mul_generator": steps * add,
            "in_subgroup": steps * add if cofactor > 1 else Cost(),
            "hash": 2 * (root + Cost(4, inv=1)) + add + clearing,
        }
        return {
            **{f"{g}_{name}": cost for g in ("g1", "g2") for name, cost in of_group.items()},
            "miller_loop": miller,
            "final_exp": final_exp,
            "gt_exp": steps * gt_mul,
            "gt_in_subgroup": (steps + 1) * gt_mul,
            "pairing": miller + final_exp,
        }


def plan_ternary(curve: TernaryCurve, options: BuildOptions) -> TernaryPlan:
    """Raises InputError for an option that such a library cannot honour."""
    refused = {
        "fiat-crypto's arithmetic": options.field == FIAT,
        "the feature msm": "msm" in (options.features or ()),
        "bindings": options.bindings,
        "resistance to faults": options.resist_faults,
        f"{options.min_security} bits of security": options.min_security,
    }
    if wanted := [what for what, is_asked in refused.items() if is_asked]:
        raise InputError(
            f"{curve.name} cannot have {' or '.join(wanted)}.\n"
            "  It is in characteristic 3: broken, and for study only."
        )
    prefix, target = options.prefix or default_prefix(curve.name), options.target or DEFAULT_TARGET
    return TernaryPlan(curve, prefix, target_named(target), options.optimize or "speed")


def _bits(coefficients: tuple[int, ...], wanted: tuple[int, ...]) -> int:
    return sum(1 << i for i, c in enumerate(coefficients) if c in wanted)
