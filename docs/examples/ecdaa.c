/* Anonymous attestation in the style of ECDAA. A signature shows that some certified device made
 * it. Two signatures can be linked just when they are for the same basename.
 *
 * This shows the arithmetic, and follows no standard's bytes. A real join also has the device
 * prove that it knows its key, and the issuer that the credential is well formed.
 * Features: g1, hash for `sign`; pairing as well for the rest. */
#include "example.h"

typedef struct {
    lib(scalar) x, y;
} issuer_secret;

typedef struct {
    lib(g2) x, y;
} issuer_key;

/* A Camenisch-Lysyanskaya signature on the device's secret f: b = [y]a, d = [f]b, c = [x](a + d). */
enum { A, B, C, D, PARTS };

typedef struct {
    lib(g1) parts[PARTS];
} credential;

typedef struct {
    credential blinded;
    lib(g1) pseudonym;
    lib(scalar) challenge, response;
} signature;

static void issue(credential *out, const issuer_secret *issuer, const lib(g1) *device_key)
{
    lib(scalar) t;

    must(lib(scalar_random)(&t, system_random, NULL));
    lib(g1_mul_generator)(&out->parts[A], &t);
    lib(scalar_mul)(&t, &t, &issuer->y);
    lib(g1_mul_generator)(&out->parts[B], &t);
    lib(g1_mul)(&out->parts[D], device_key, &t);
    lib(g1_add)(&out->parts[C], &out->parts[A], &out->parts[D]);
    lib(g1_mul)(&out->parts[C], &out->parts[C], &issuer->x);
    lib(wipe)(&t, sizeof t);
}

static void basename_point(lib(g1) *out, const char *basename)
{
    must(lib(g1_hash)(out, (const uint8_t *)basename, strlen(basename),
                      TEXT("EXAMPLE-DAA-V01-with-" LIB(G1_HASH_SUITE))));
}

static void absorb(lib(hash_state) *state, const lib(g1) *points, size_t n)
{
    uint8_t bytes[LIB(G1_COMPRESSED_BYTES)];

    for (size_t i = 0; i < n; i++) {
        lib(g1_compress)(bytes, &points[i]);
        lib(hash_update)(state, bytes, sizeof bytes);
    }
}

static void challenge(lib(scalar) *out, const signature *s, const lib(g1) *base,
                      const lib(g1) commitments[2], const char *message)
{
    lib(hash_state) state;

    lib(hash_init)(&state);
    absorb(&state, s->blinded.parts, PARTS);
    absorb(&state, base, 1);
    absorb(&state, &s->pseudonym, 1);
    absorb(&state, commitments, 2);
    lib(hash_update)(&state, (const uint8_t *)message, strlen(message));
    must(lib(scalar_hash_final)(out, &state, TEXT("EXAMPLE-DAA-V01-CHALLENGE")));
}

/* Blind the credential, and prove that one secret f gives both d = [f]b and the pseudonym. */
static void sign(signature *out, const lib(scalar) *f, const credential *own, const char *basename,
                 const char *message)
{
    lib(scalar) blind, nonce;
    lib(g1) base, commitments[2];

    must(lib(scalar_random)(&blind, system_random, NULL));
    must(lib(scalar_random)(&nonce, system_random, NULL));
    for (size_t i = 0; i < PARTS; i++) {
        lib(g1_mul)(&out->blinded.parts[i], &own->parts[i], &blind);
    }
    basename_point(&base, basename);
    lib(g1_mul)(&out->pseudonym, &base, f);
    lib(g1_mul)(&commitments[0], &out->blinded.parts[B], &nonce);
    lib(g1_mul)(&commitments[1], &base, &nonce);

    challenge(&out->challenge, out, &base, commitments, message);
    lib(scalar_mul)(&out->response, &out->challenge, f);
    lib(scalar_add)(&out->response, &out->response, &nonce);
    lib(wipe)(&blind, sizeof blind);
    lib(wipe)(&nonce, sizeof nonce);
}

/* Is e(left, key) = e(right, the generator)? */
static bool pairs_alike(const lib(g1) *left, const lib(g2) *key, const lib(g1) *right)
{
    lib(g1) p[2] = {*left, *right};
    lib(g2) q[2] = {*key, *key};

    lib(g1_neg)(&p[1], &p[1]);
    lib(g2_generator)(&q[1]);
    return lib(pairing_check)(p, q, 2);
}

/* out = [response]base - [challenge]image. All are public, so the faster multiplication will do. */
static void recommit(lib(g1) *out, const signature *s, const lib(g1) *base, const lib(g1) *image)
{
    lib(g1) term;

    lib(g1_mul_vartime)(out, base, &s->response);
    lib(g1_mul_vartime)(&term, image, &s->challenge);
    lib(g1_sub)(out, out, &term);
}

static bool verify(const signature *s, const issuer_key *issuer, const char *basename,
                   const char *message)
{
    const lib(g1) *parts = s->blinded.parts;
    lib(g1) base, commitments[2], sum;
    lib(scalar) expected;

    basename_point(&base, basename);
    recommit(&commitments[0], s, &parts[B], &parts[D]);
    recommit(&commitments[1], s, &base, &s->pseudonym);
    challenge(&expected, s, &base, commitments, message);
    lib(g1_add)(&sum, &parts[A], &parts[D]);

    /* A credential of four identities would satisfy both equations. */
    return lib(g1_is_valid)(&s->pseudonym) && lib(scalar_equal)(&expected, &s->challenge) &&
           !lib(g1_is_identity)(&parts[A]) && pairs_alike(&parts[A], &issuer->y, &parts[B]) &&
           pairs_alike(&sum, &issuer->x, &parts[C]);
}

int main(void)
{
    issuer_secret secret;
    issuer_key issuer;
    lib(scalar) f, stranger;
    lib(g1) device_key;
    credential own;
    signature first, second;

    must(lib(scalar_random)(&secret.x, system_random, NULL));
    must(lib(scalar_random)(&secret.y, system_random, NULL));
    lib(g2_mul_generator)(&issuer.x, &secret.x);
    lib(g2_mul_generator)(&issuer.y, &secret.y);
    must(lib(scalar_random)(&f, system_random, NULL));
    lib(g1_mul_generator)(&device_key, &f);
    issue(&own, &secret, &device_key);

    sign(&first, &f, &own, "shop", "firmware 1.2");
    expect(verify(&first, &issuer, "shop", "firmware 1.2"), "a certified device is accepted");
    expect(!verify(&first, &issuer, "shop", "firmware 1.3"), "another message is refused");

    sign(&second, &f, &own, "shop", "firmware 1.3");
    expect(lib(g1_equal)(&first.pseudonym, &second.pseudonym), "one basename links signatures");
    sign(&second, &f, &own, "bank", "firmware 1.3");
    expect(!lib(g1_equal)(&first.pseudonym, &second.pseudonym), "two basenames do not");

    must(lib(scalar_random)(&stranger, system_random, NULL));
    sign(&second, &stranger, &own, "shop", "firmware 1.2");
    expect(!verify(&second, &issuer, "shop", "firmware 1.2"), "a copied credential is refused");
    for (size_t i = 0; i < PARTS; i++) {
        lib(g1_identity)(&own.parts[i]);
    }
    sign(&second, &stranger, &own, "shop", "firmware 1.2");
    expect(!verify(&second, &issuer, "shop", "firmware 1.2"), "so is a credential of identities");
    return 0;
}
