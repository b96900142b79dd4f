"""How large an input may be. Each limit is above real use and keeps a refusal quick."""

FILE_BYTES = 1 << 20
# Nesting of YAML collections, and of brackets in an expression.
NESTING = 40
# What a file may hold, counting each alias as a copy of what it names. Parsing YAML costs by the
# value, and reading expressions by the word, number or sign.
VALUES = 20_000
TOKENS = 150_000
LINES = 50_000
EXPRESSION_LENGTH = 20_000
# The operations of an expression, times the bits in its largest value.
EXPRESSION_WORK = 1 << 27
DEFINITIONS = 200
# Any number that an expression stands for, other than the value of a final exponent.
NUMBER_BITS = 16_384
FINAL_EXP_BITS = 1 << 17
# In compiling a final exponent: each factor, each product, and each bit of a long constant.
FINAL_EXP_STEPS = 10_000
# The additions and doublings of one chain in `chains`.
CHAIN_STEPS = 5_000
POLYNOMIAL_DEGREE = 512
PRIME_BITS = 4096
EMBEDDING_DEGREE = 128
# A curve is compiled up to this k, and this prime factor of k, which no tower can split.
TOWER_DEGREE = 64
PRIME_STEP = 23
# The sizes of the fields that hold GT and G2.
GT_BITS = 49_152
G2_BITS = 12_288
# The n of a curve over F(3^n).
TERNARY_DEGREE = 512
# The degree of a family's p, r and t.
FAMILY_DEGREE = 128
# All entries of a short vector together. One that clears a cofactor may be as long as that.
VECTOR_BITS = 8192
COFACTOR_VECTOR_BITS = 2 * G2_BITS
# The CM discriminant, and the degree of its class polynomial, up to which a and b are derived.
DISCRIMINANT = 10_000_000
CLASS_NUMBER = 400
ISOGENY_TERMS = 200
# Through `extends`.
ANCESTORS = 20
