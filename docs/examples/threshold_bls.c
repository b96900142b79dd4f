/* Threshold BLS signatures, after Boldyreva: any three of five signers make the one signature that
 * the group's key would, and fewer learn nothing of that key.
 *
 * A trusted dealer makes the shares here. Features: bls. */
#include "example.h"

#define SIGNERS 5
#define THRESHOLD 3
#define MESSAGE TEXT("pay 5 to Carol")

typedef struct {
    uint64_t signer; /* from 1 to SIGNERS */
    lib(g2) point;
} partial_signature;

/* The key is a random polynomial's value at 0, and signer i gets its value at i. */
static void deal(lib(g1) *group_key, lib(g1) share_keys[SIGNERS], lib(scalar) shares[SIGNERS])
{
    lib(scalar) polynomial[THRESHOLD], index;

    for (size_t i = 0; i < THRESHOLD; i++) {
        must(lib(scalar_random)(&polynomial[i], system_random, NULL));
    }
    must(lib(bls_minpk_public_key)(group_key, &polynomial[0]));
    for (size_t i = 0; i < SIGNERS; i++) {
        lib(scalar_from_u64)(&index, i + 1);
        lib(scalar_evaluate_polynomial)(&shares[i], polynomial, THRESHOLD, &index);
        must(lib(bls_minpk_public_key)(&share_keys[i], &shares[i]));
    }
    lib(wipe)(polynomial, sizeof polynomial);
}

static partial_signature sign(const lib(scalar) shares[SIGNERS], uint64_t signer)
{
    partial_signature part = {.signer = signer};

    must(lib(bls_minpk_sign)(&part.point, LIB(BLS_BASIC), &shares[signer - 1], MESSAGE));
    return part;
}

/* Checks each part, so that a signer who cheats is caught, and interpolates them at 0. */
static lib(status) combine(lib(g2) *out, const lib(g1) share_keys[SIGNERS],
                           const partial_signature *parts, size_t n)
{
    lib(scalar) indices[SIGNERS], weights[SIGNERS], zero;
    lib(g2) points[SIGNERS];
    lib(status) status = n <= SIGNERS ? LIB(OK) : LIB(ERR_LENGTH);

    for (size_t i = 0; i < n && status == LIB(OK); i++) {
        const uint64_t signer = parts[i].signer;

        if (signer < 1 || signer > SIGNERS) {
            return LIB(ERR_RANGE);
        }
        lib(scalar_from_u64)(&indices[i], signer);
        points[i] = parts[i].point;
        status = lib(bls_minpk_verify)(LIB(BLS_BASIC), &share_keys[signer - 1], MESSAGE, &points[i]);
    }
    lib(scalar_from_u64)(&zero, 0);
    if (status == LIB(OK) && (status = lib(scalar_lagrange)(weights, indices, n, &zero)) == LIB(OK)) {
        lib(g2_msm_vartime)(out, points, weights, n, NULL, 0);
    }
    return status;
}

int main(void)
{
    lib(g1) group_key, share_keys[SIGNERS];
    lib(scalar) shares[SIGNERS];
    lib(g2) signature, again;
    partial_signature parts[SIGNERS];

    deal(&group_key, share_keys, shares);
    for (size_t i = 0; i < SIGNERS; i++) {
        parts[i] = sign(shares, i + 1);
    }
    lib(wipe)(shares, sizeof shares);

    must(combine(&signature, share_keys, parts, THRESHOLD));
    expect(lib(bls_minpk_verify)(LIB(BLS_BASIC), &group_key, MESSAGE, &signature) == LIB(OK),
           "signers 1, 2 and 3 sign for the group");
    must(combine(&again, share_keys, parts + 2, THRESHOLD));
    expect(lib(g2_equal)(&signature, &again), "signers 3, 4 and 5 make the same signature");
    must(combine(&again, share_keys, parts, THRESHOLD - 1));
    expect(!lib(g2_equal)(&signature, &again), "two signers do not");
    parts[1] = parts[0];
    expect(combine(&again, share_keys, parts, THRESHOLD) == LIB(ERR_REPEATED),
           "one signer does not count twice");
    return 0;
}
