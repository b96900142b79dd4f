"""Prices and budgets: all that planning and lowering know about a machine and a goal.

A target names one `Profile` for each value of --optimize, usually one of those below with a
few changes. No other module decides anything from the target's name, its word size or the goal.
A profile only chooses among programs that compute the same values, and each is checked alike.
"""

from dataclasses import dataclass, replace

# As a degree of a subfield: every level of the tower, whatever its height.
ANY_DEGREE = 1 << 10


@dataclass(frozen=True)
class ToomPrices:
    """What the extra sums of a Toom-Cook product cost, for each coefficient of the twist's field.

    Divided by the bits of p, each is a number of products in Fp.
    """

    square: int
    line: int


@dataclass(frozen=True, kw_only=True)
class LanePrices:
    """Times in vector products, of which AMD's Zen 5 does two in a cycle."""

    # A scalar product in Fp with its share of the sums: once, and for each product of two limbs.
    scalar_call: float = 70
    scalar_product: float = 3.5
    # What a kernel takes, for each of its vector products.
    kernel: float = 1.3
    # A sum in lanes, for each vector.
    sum: float = 5
    # In residues, the least time for any number of reductions together, over that for one of many.
    latency: float = 5.5
    # Moving a vector of a point between a bucket and its lane, in all for one addition.
    move: float = 60
    # The share of the scalar time above which an operation is not worth its code.
    worthwhile: float = 0.85


@dataclass(frozen=True, kw_only=True)
class Profile:
    """The defaults suit a 64-bit processor that is asked for speed."""

    # ---- Prices, in products of Fp unless they say otherwise

    # A constant-time inversion in Fp. Reports use the papers' figure instead.
    inversion_price: int = 120
    # What a coefficient of the result adds to a product or a square in Fp^k. In scalar code a
    # reduction is part of each product's price.
    reduction_price: float = 0
    # A pass over an element of Fp^k that multiplies nothing, such as a conjugation.
    memory_pass_price: float = 0.5
    # Masking one element of Fp in a scan of a table, times the limbs of p.
    table_scan_price: float = 0.35
    # Fitted to timings on x86-64 at 381 and 766 bits. None rules the method out.
    toom_prices: ToomPrices | None = ToomPrices(square=2400, line=1200)
    # In the final exponentiation, and in products of Fp^k: the stack of one more live value, and
    # the code of one more routine.
    live_value_price: float = 0.25
    routine_price: float = 0.5
    # A square in the chain of a square root, in products of the same field.
    chain_square_price: float = 0.8
    # In membership tests and cofactor clearing, and in complete additions: a doubling, a negation,
    # an endomorphism, the stack of one more live point, and the code of one more routine.
    point_doubling_price: float = 0.4
    point_negation_price: float = 0.02
    point_map_price: float = 0.1
    point_live_value_price: float = 0.5
    point_routine_price: float = 1
    # A sum of two Jacobian points, in sums with an affine one.
    jacobian_addition_price: float = 1.45
    # The same of two affine points, in a batch that shares an inversion. None rules that out.
    affine_addition_price: float | None = 0.68
    # What a sum costs besides its terms, in passes over a coefficient: a call and a store, and
    # for a reduced sum mostly a correction as well.
    wide_sum_overhead: int = 2
    reduced_sum_overhead: int = 5

    # ---- Budgets of stack and of constant data

    # The table of a scalar multiplication, or of a power in GT.
    scalar_table_bytes: int = 32768
    # The tables of the terms that share their doublings, or the batch of a plain sum of points.
    sum_table_bytes: int = 48 << 10
    # The table of powers of a square root.
    root_table_bytes: int = 4096
    # The pairs that share one pass of Miller's loop.
    miller_batch_bytes: int = 24 << 10
    # Hashed messages that wait to share a Miller loop when signatures are verified.
    signature_batch: int = 16
    # Stored multiples of a fixed base.
    comb_entries: int = 16
    # In the final exponentiation: the widest digit of a joint power, in bits, and the most
    # entries in the table of a single power.
    exponent_window: int = 4
    exponent_table_entries: int = 7

    # ---- Faster methods that take more code or stack

    # The first line of Miller's loop becomes f with no product, and two lines may be multiplied
    # together before they meet f. Otherwise f is multiplied by every line in the same way.
    special_line_products: bool = True
    # Karabina's squarings, which keep several compressed powers and decompress them together.
    compressed_squares: bool = True
    # Each power of an endomorphism or of the Frobenius map is a function with its own constants.
    # Otherwise the first power is repeated.
    direct_map_powers: bool = True
    # The division steps of an inversion are unrolled.
    unroll_divsteps: bool = True
    # One inversion serves the pairs of a pass of Miller's loop, or the lines of a prepared point.
    shared_inversions: bool = True
    # Whole operations may run in vectors of eight lanes, at these prices.
    lanes: LanePrices | None = None

    # ---- Lowering

    # Values may lie above p between operations. Otherwise the only kernels are the canonical
    # product, sum, difference and negative.
    lazy_reduction: bool = True
    # Products stay unreduced in subfields up to this degree.
    lazy_degree: int = ANY_DEGREE
    # How many terms one sum may gather.
    sum_terms: int = 4
    # The same where the only kernels are the canonical ones.
    canonical_sum_terms: int = 3
    # How many multiples of the storage bound a sum may reach uncorrected. Greater magnitudes would
    # only multiply the variants of each routine.
    sum_magnitude: int = 32
    # The same of an operand of a product.
    operand_magnitude: int = 8
    # A reduced product is one kernel, and not a wide product followed by a reduction.
    montgomery_kernels: bool = True
    # Some ranges of input have reductions of their own, each a little faster than a general one.
    special_reductions: bool = True
    # Squares have kernels of their own.
    square_kernels: bool = False
    # A routine of at most `fused_steps` steps may become one kernel, if p has at most
    # `fused_limbs` limbs.
    fused_steps: int = 0
    fused_limbs: int = 0
    # The share of an operation's time that one more instruction of kernel code must save. At 0,
    # every sum and every variant of a product has a kernel of its own.
    code_price: float = 0
    # What a call takes: its arguments, the jump and return, and the registers that are saved.
    call_instructions: int = 10

    # ---- Kernels

    # A sum in C is a loop if it has more words than this.
    unrolled_sum_words: int = 25
    # A product in assembly is a loop if p has more limbs than this, where the back end has loops.
    unrolled_product_limbs: int = 20
    # What the C compiler is asked for.
    optimization_flag: str = "-O2"


FAST = Profile()

# The same where kernels are straight-line assembly, and each has to pay for its code.
UNROLLED = Profile(square_kernels=True, fused_steps=10, fused_limbs=8, code_price=2e-5)

# Speed where flash and stack are scarce: few kernels, and few wide values at once.
EMBEDDED = Profile(
    toom_prices=None,
    live_value_price=3,
    routine_price=2,
    affine_addition_price=None,
    scalar_table_bytes=2400,
    sum_table_bytes=4096,
    signature_batch=4,
    miller_batch_bytes=2 << 10,
    exponent_window=3,
    exponent_table_entries=2,
    special_line_products=False,
    compressed_squares=False,
    unroll_divsteps=False,
    shared_inversions=False,
    lazy_degree=6,
    sum_terms=3,
    montgomery_kernels=False,
)

# The least flash and stack, on any machine.
SMALLEST = replace(
    EMBEDDED,
    live_value_price=8,
    routine_price=20,
    scalar_table_bytes=1200,
    sum_table_bytes=0,
    root_table_bytes=256,
    signature_batch=1,
    comb_entries=4,
    exponent_window=1,
    exponent_table_entries=0,
    direct_map_powers=False,
    lazy_reduction=False,
    sum_terms=2,
    canonical_sum_terms=2,
    unrolled_sum_words=2,
    unrolled_product_limbs=7,
    optimization_flag="-Os",
)
