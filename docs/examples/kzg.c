/* Kate, Zaverucha and Goldberg's polynomial commitments: a verifier that reads its inputs from
 * bytes and pairs them with prepared points, and a prover to feed it.
 *
 * The set-up here is made on the spot. Whoever knows its tau can forge, so a real one comes from
 * a ceremony. Features: pairing, msm. */
#include "example.h"

#define TERMS 16

/* The generator of G2, and tau times it. */
typedef struct {
    lib(g2_prepared) one, tau;
} verifier_key;

/* The claim that the committed polynomial takes `value` at `point`. */
typedef struct {
    uint8_t commitment[LIB(G1_COMPRESSED_BYTES)], proof[LIB(G1_COMPRESSED_BYTES)];
    uint8_t point[LIB(SCALAR_BYTES)], value[LIB(SCALAR_BYTES)];
} opening;

/* Is e(commitment - [value]G + [point]proof, H) = e(proof, [tau]H)? */
static bool verify(const verifier_key *key, const opening *claim)
{
    const lib(g2_prepared) *const q[2] = {&key->one, &key->tau};
    lib(g1) commitment, bases[2], p[2];
    lib(scalar) weights[2];
    lib(miller) product;

    if (lib(g1_decode)(&commitment, claim->commitment, sizeof claim->commitment) != LIB(OK) ||
        lib(g1_decode)(&bases[0], claim->proof, sizeof claim->proof) != LIB(OK) ||
        lib(scalar_decode)(&weights[0], claim->point, sizeof claim->point) != LIB(OK) ||
        lib(scalar_decode)(&weights[1], claim->value, sizeof claim->value) != LIB(OK)) {
        return false;
    }
    lib(g1_generator)(&bases[1]);
    lib(scalar_neg)(&weights[1], &weights[1]);
    lib(g1_msm_vartime)(&p[0], bases, weights, 2, NULL, 0);
    lib(g1_add)(&p[0], &p[0], &commitment);
    lib(g1_neg)(&p[1], &bases[0]);
    lib(miller_loop_prepared)(&product, p, q, 2);
    return lib(miller_check)(&product);
}

static void set_up(lib(g1) powers[TERMS], verifier_key *key)
{
    lib(scalar) tau;
    lib(g2) point;

    must(lib(scalar_random)(&tau, system_random, NULL));
    lib(g1_generator)(&powers[0]);
    for (size_t i = 1; i < TERMS; i++) {
        lib(g1_mul)(&powers[i], &powers[i - 1], &tau);
    }
    lib(g2_generator)(&point);
    lib(g2_prepare)(&key->one, &point);
    lib(g2_mul_generator)(&point, &tau);
    lib(g2_prepare)(&key->tau, &point);
    lib(wipe)(&tau, sizeof tau);
}

static void commit(uint8_t *out, const lib(g1) *powers, const lib(scalar) *coefficients, size_t n)
{
    lib(g1) sum;

    lib(g1_msm)(&sum, powers, coefficients, n);
    lib(g1_compress)(out, &sum);
}

/* Horner's rule gives the value, and on the way the quotient by x - point. */
static void prove(opening *out, const lib(g1) powers[TERMS], const lib(scalar) polynomial[TERMS],
                  const lib(scalar) *point)
{
    lib(scalar) quotient[TERMS - 1], value = polynomial[TERMS - 1];

    for (size_t i = TERMS - 1; i-- > 0;) {
        quotient[i] = value;
        lib(scalar_mul)(&value, &value, point);
        lib(scalar_add)(&value, &value, &polynomial[i]);
    }
    commit(out->commitment, powers, polynomial, TERMS);
    commit(out->proof, powers, quotient, TERMS - 1);
    lib(scalar_encode)(out->point, point);
    lib(scalar_encode)(out->value, &value);
}

int main(void)
{
    static verifier_key key;
    lib(g1) powers[TERMS];
    lib(scalar) polynomial[TERMS], two, value, expected;
    opening claim;

    set_up(powers, &key);
    for (size_t i = 0; i < TERMS; i++) {
        lib(scalar_from_u64)(&polynomial[i], 1);
    }
    lib(scalar_from_u64)(&two, 2);
    prove(&claim, powers, polynomial, &two);

    must(lib(scalar_decode)(&value, claim.value, sizeof claim.value));
    lib(scalar_from_u64)(&expected, 65535);
    expect(lib(scalar_equal)(&value, &expected), "1 + x + ... + x^15 is 65535 at x = 2");
    expect(verify(&key, &claim), "its proof is accepted");
    lib(scalar_encode)(claim.value, &two);
    expect(!verify(&key, &claim), "another value is refused");
    return 0;
}
