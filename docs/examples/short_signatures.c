/* BLS signatures in their shortest form, in which a key and a signature are each an x alone.
 *
 * Signatures are in G1 and keys in G2. It also runs in characteristic 3. Features: bls. */
#include "example.h"

typedef struct {
    uint8_t x[LIB(G2_X_BYTES)];
} short_key;

typedef struct {
    uint8_t x[LIB(G1_X_BYTES)];
} short_signature;

static void make_keys(lib(scalar) *secret, short_key *key)
{
    lib(g2) point;

    must(lib(scalar_random)(secret, system_random, NULL));
    must(lib(bls_minsig_public_key)(&point, secret));
    lib(g2_to_x)(key->x, &point);
}

static void sign(short_signature *out, const lib(scalar) *secret, const uint8_t *message, size_t len)
{
    lib(g1) point;

    must(lib(bls_minsig_sign)(&point, LIB(BLS_BASIC), secret, message, len));
    lib(g1_to_x)(out->x, &point);
}

static bool verify(const short_key *key, const uint8_t *message, size_t len,
                   const short_signature *signature)
{
    return lib(bls_minsig_verify_x)(key->x, sizeof key->x, message, len, signature->x,
                                    sizeof signature->x) == LIB(OK);
}

int main(void)
{
    lib(scalar) secret, other_secret;
    short_key key, other_key;
    short_signature signature;

    make_keys(&secret, &key);
    make_keys(&other_secret, &other_key);
    sign(&signature, &secret, TEXT("pay 10"));
    printf("The signature has %zu bytes, and the key %zu.\n", sizeof signature, sizeof key);

    expect(verify(&key, TEXT("pay 10"), &signature), "the signature verifies");
    expect(!verify(&key, TEXT("pay 99"), &signature), "not for another message");
    expect(!verify(&other_key, TEXT("pay 10"), &signature), "nor under another key");
    lib(wipe)(&secret, sizeof secret);
    lib(wipe)(&other_secret, sizeof other_secret);
    return 0;
}
