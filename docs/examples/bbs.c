/* The IRTF's "The BBS Signature Scheme": one signature on many messages, whose holder can prove
 * some of them and hide the rest. Features: pairing, hash, msm.
 *
 * On bls12-381 this is the suite BLS12-381-SHA-256. For BLS12-381-SHAKE-256, generate the curve with
 * `hash.expander: xof-shake256`, and define SUITE as "BLS12381G1_XOF:SHAKE-256_SSWU_RO_". */
#include "example.h"

#ifndef SUITE
#define SUITE LIB(G1_HASH_SUITE)
#endif
#define API_ID "BBS_" SUITE "H2G_HM2S_"

#define MOST_MESSAGES 16
#define POINT ((size_t)LIB(G1_COMPRESSED_BYTES))
#define SCALAR ((size_t)LIB(SCALAR_BYTES))
#define KEY_BYTES LIB(G2_COMPRESSED_BYTES)
#define SIGNATURE_BYTES (POINT + SCALAR)
#define PROOF_BYTES(hidden) (3 * POINT + (4 + (hidden)) * SCALAR)

typedef struct {
    const uint8_t *bytes;
    size_t len;
} text;

/* What is signed. A verifier of a proof leaves the hidden messages empty. */
typedef struct {
    const uint8_t *key;
    text header;
    size_t count;
    text messages[MOST_MESSAGES];
} statement;

/* The point B is the sum of weights[i] bases[i]: P1, the domain on Q1, and each message on its H. */
typedef struct {
    lib(g1) bases[2 + MOST_MESSAGES];
    lib(scalar) weights[2 + MOST_MESSAGES];
} terms;

enum { DOMAIN_TERM = 1, FIRST_MESSAGE };

/* ---- Hashing ---- */

static void take_count(lib(hash_state) *state, size_t count)
{
    for (int shift = 56; shift >= 0; shift -= 8) {
        const uint8_t byte = (uint8_t)((uint64_t)count >> shift);

        lib(hash_update)(state, &byte, 1);
    }
}

static void take_text(lib(hash_state) *state, text value)
{
    take_count(state, value.len);
    lib(hash_update)(state, value.bytes, value.len);
}

static void take_point(lib(hash_state) *state, const lib(g1) *point)
{
    uint8_t bytes[POINT];

    lib(g1_compress)(bytes, point);
    lib(hash_update)(state, bytes, sizeof bytes);
}

static void take_scalar(lib(hash_state) *state, const lib(scalar) *scalar)
{
    uint8_t bytes[SCALAR];

    lib(scalar_encode)(bytes, scalar);
    lib(hash_update)(state, bytes, sizeof bytes);
    lib(wipe)(bytes, sizeof bytes);
}

static void finish(lib(scalar) *out, lib(hash_state) *state)
{
    must(lib(scalar_hash_final)(out, state, TEXT(API_ID "H2S_")));
}

static void create_generators(lib(g1) *out, size_t count, const uint8_t *seed, size_t seed_len)
{
    lib(hash_state) state;
    uint8_t v[48];

    must(lib(expand_message)(v, sizeof v, seed, seed_len, TEXT(API_ID "SIG_GENERATOR_SEED_")));
    for (size_t i = 0; i < count; i++) {
        lib(hash_init)(&state);
        lib(hash_update)(&state, v, sizeof v);
        take_count(&state, i + 1);
        must(lib(expand_message_final)(v, sizeof v, &state, TEXT(API_ID "SIG_GENERATOR_SEED_")));
        must(lib(g1_hash)(&out[i], v, sizeof v, TEXT(API_ID "SIG_GENERATOR_DST_")));
    }
}

static void find_terms(terms *out, const statement *claim)
{
    lib(hash_state) state;

    create_generators(out->bases, 1, TEXT(API_ID "BP_MESSAGE_GENERATOR_SEED"));
    create_generators(out->bases + DOMAIN_TERM, 1 + claim->count, TEXT(API_ID "MESSAGE_GENERATOR_SEED"));
    lib(scalar_from_u64)(&out->weights[0], 1);

    lib(hash_init)(&state);
    lib(hash_update)(&state, claim->key, KEY_BYTES);
    take_count(&state, claim->count);
    for (size_t i = 0; i <= claim->count; i++) {
        take_point(&state, &out->bases[DOMAIN_TERM + i]);
    }
    lib(hash_update)(&state, TEXT(API_ID));
    take_text(&state, claim->header);
    finish(&out->weights[DOMAIN_TERM], &state);

    for (size_t i = 0; i < claim->count; i++) {
        must(lib(scalar_hash)(&out->weights[FIRST_MESSAGE + i], claim->messages[i].bytes,
                              claim->messages[i].len, TEXT(API_ID "MAP_MSG_TO_SCALAR_AS_HASH_")));
    }
}

/* ---- Signatures ---- */

static bool read_point(lib(g1) *out, const uint8_t *in)
{
    return lib(g1_decode)(out, in, POINT) == LIB(OK) && !lib(g1_is_identity)(out);
}

static bool read_scalar(lib(scalar) *out, const uint8_t *in)
{
    return lib(scalar_decode)(out, in, SCALAR) == LIB(OK) && !lib(scalar_is_zero)(out);
}

/* Is b the secret key times a? */
static bool is_multiple(const uint8_t *key, const lib(g1) *a, const lib(g1) *b)
{
    lib(g1) p[2] = {*a, *b};
    lib(g2) q[2];

    lib(g1_neg)(&p[1], &p[1]);
    lib(g2_generator)(&q[1]);
    return lib(g2_decode)(&q[0], key, KEY_BYTES) == LIB(OK) && !lib(g2_is_identity)(&q[0]) &&
           lib(pairing_check)(p, q, 2);
}

/* The material is at least 32 secret, uniform bytes, and `info` is shorter than 65,536. */
void bbs_keygen(lib(scalar) *secret, uint8_t *key, const text *material, const text *info)
{
    const uint8_t info_len[2] = {(uint8_t)(info->len >> 8), (uint8_t)info->len};
    lib(hash_state) state;
    lib(g2) point;

    lib(hash_init)(&state);
    lib(hash_update)(&state, material->bytes, material->len);
    lib(hash_update)(&state, info_len, sizeof info_len);
    lib(hash_update)(&state, info->bytes, info->len);
    must(lib(scalar_hash_final)(secret, &state, TEXT(API_ID "KEYGEN_DST_")));
    lib(g2_mul_generator)(&point, secret);
    lib(g2_compress)(key, &point);
}

/* The signature is A = B/(secret + e), and e. */
void bbs_sign(uint8_t *signature, const lib(scalar) *secret, const statement *claim)
{
    lib(hash_state) state;
    lib(scalar) e, factor;
    lib(g1) a;
    terms b;

    find_terms(&b, claim);
    lib(hash_init)(&state);
    take_scalar(&state, secret);
    for (size_t i = 0; i < claim->count; i++) {
        take_scalar(&state, &b.weights[FIRST_MESSAGE + i]);
    }
    take_scalar(&state, &b.weights[DOMAIN_TERM]);
    finish(&e, &state);

    lib(scalar_add)(&factor, secret, &e);
    lib(scalar_inv)(&factor, &factor);
    lib(g1_msm)(&a, b.bases, b.weights, FIRST_MESSAGE + claim->count);
    lib(g1_mul)(&a, &a, &factor);
    lib(wipe)(&factor, sizeof factor);
    lib(g1_compress)(signature, &a);
    lib(scalar_encode)(signature + POINT, &e);
}

bool bbs_verify(const uint8_t *signature, const statement *claim)
{
    lib(g1) a, b, product;
    lib(scalar) e;
    terms of_b;

    if (!read_point(&a, signature) || !read_scalar(&e, signature + POINT)) {
        return false;
    }
    find_terms(&of_b, claim);
    lib(g1_msm)(&b, of_b.bases, of_b.weights, FIRST_MESSAGE + claim->count);
    lib(g1_mul)(&product, &a, &e);
    lib(g1_sub)(&b, &b, &product);
    return is_multiple(claim->key, &a, &b);
}

/* ---- Proofs. Bit i of `shown` says that message i is disclosed. ---- */

/* A proof has the first three points. The verifier finds the other two again. */
enum { A_BAR, B_BAR, D, T1, T2, POINTS };

static size_t count_shown(unsigned shown, size_t count)
{
    size_t total = 0;

    for (size_t i = 0; i < count; i++) {
        total += shown >> i & 1;
    }
    return total;
}

static void find_challenge(lib(scalar) *out, const lib(g1) points[POINTS], const terms *b,
                           size_t count, unsigned shown, const text *nonce)
{
    lib(hash_state) state;

    lib(hash_init)(&state);
    take_count(&state, count_shown(shown, count));
    for (size_t i = 0; i < count; i++) {
        if (shown >> i & 1) {
            take_count(&state, i);
            take_scalar(&state, &b->weights[FIRST_MESSAGE + i]);
        }
    }
    for (size_t i = 0; i < POINTS; i++) {
        take_point(&state, &points[i]);
    }
    take_scalar(&state, &b->weights[DOMAIN_TERM]);
    take_text(&state, *nonce);
    finish(out, &state);
}

/* Writes PROOF_BYTES for the hidden messages. `nonce` is the draft's presentation header. */
bool bbs_prove(uint8_t *proof, const uint8_t *signature, const statement *claim, unsigned shown,
               const text *nonce, lib(random_source) *source, void *context)
{
    /* The proof is of knowledge of e, -r1, -1/r2 and the hidden messages, each under a mask. */
    struct {
        lib(scalar) r1, r2, known[3 + MOST_MESSAGES], masks[3 + MOST_MESSAGES];
        lib(g1) a, term, bases[3 + MOST_MESSAGES];
        terms b;
    } own;
    lib(g1) points[POINTS];
    lib(scalar) challenge;
    size_t n = 3;

    if (!read_point(&own.a, signature) || !read_scalar(&own.known[0], signature + POINT)) {
        return false;
    }
    find_terms(&own.b, claim);
    must(lib(scalar_random)(&own.r1, source, context));
    must(lib(scalar_random)(&own.r2, source, context));
    lib(scalar_neg)(&own.known[1], &own.r1);
    lib(scalar_inv)(&own.known[2], &own.r2);
    lib(scalar_neg)(&own.known[2], &own.known[2]);

    lib(g1_msm)(&points[D], own.b.bases, own.b.weights, FIRST_MESSAGE + claim->count);
    lib(g1_mul)(&points[D], &points[D], &own.r2);
    lib(g1_mul)(&own.a, &own.a, &own.r1);
    lib(g1_mul)(&points[A_BAR], &own.a, &own.r2);
    lib(g1_mul)(&points[B_BAR], &points[D], &own.r1);
    lib(g1_mul)(&own.term, &points[A_BAR], &own.known[0]);
    lib(g1_sub)(&points[B_BAR], &points[B_BAR], &own.term);

    own.bases[0] = points[A_BAR];
    own.bases[1] = own.bases[2] = points[D];
    for (size_t i = 0; i < claim->count; i++) {
        if (!(shown >> i & 1)) {
            own.bases[n] = own.b.bases[FIRST_MESSAGE + i];
            own.known[n++] = own.b.weights[FIRST_MESSAGE + i];
        }
    }
    for (size_t i = 0; i < n; i++) {
        must(lib(scalar_random)(&own.masks[i], source, context));
    }
    lib(g1_msm)(&points[T1], own.bases, own.masks, 2);
    lib(g1_msm)(&points[T2], own.bases + 2, own.masks + 2, n - 2);
    find_challenge(&challenge, points, &own.b, claim->count, shown, nonce);

    lib(g1_compress_each)(proof, points, T1);
    for (size_t i = 0; i < n; i++) {
        lib(scalar_mul)(&own.known[i], &own.known[i], &challenge);
        lib(scalar_add)(&own.known[i], &own.known[i], &own.masks[i]);
        lib(scalar_encode)(proof + T1 * POINT + i * SCALAR, &own.known[i]);
    }
    lib(scalar_encode)(proof + T1 * POINT + n * SCALAR, &challenge);
    lib(wipe)(&own, sizeof own);
    return true;
}

bool bbs_verify_proof(const text *proof, const statement *claim, unsigned shown, const text *nonce)
{
    const size_t count = claim->count, hidden = count - count_shown(shown, count);
    lib(scalar) responses[4 + MOST_MESSAGES], challenge, again;
    lib(g1) points[POINTS], term;
    bool ok = proof->len == PROOF_BYTES(hidden);
    terms b, sum;

    for (size_t i = 0; i < T1; i++) {
        ok = ok && read_point(&points[i], proof->bytes + i * POINT);
    }
    for (size_t i = 0; i < 4 + hidden; i++) {
        ok = ok && read_scalar(&responses[i], proof->bytes + T1 * POINT + i * SCALAR);
    }
    if (!ok) {
        return false;
    }
    challenge = responses[3 + hidden];
    find_terms(&b, claim);

    lib(g1_msm_vartime)(&points[T1], points, (lib(scalar)[]){responses[0], challenge, responses[1]}, T1, NULL, 0);
    sum = b;
    for (size_t i = 0, next = 3; i < FIRST_MESSAGE + count; i++) {
        if (i < FIRST_MESSAGE || shown >> (i - FIRST_MESSAGE) & 1) {
            lib(scalar_mul)(&sum.weights[i], &b.weights[i], &challenge);
        } else {
            sum.weights[i] = responses[next++];
        }
    }
    lib(g1_msm_vartime)(&points[T2], sum.bases, sum.weights, FIRST_MESSAGE + count, NULL, 0);
    lib(g1_mul_vartime)(&term, &points[D], &responses[2]);
    lib(g1_add)(&points[T2], &points[T2], &term);

    find_challenge(&again, points, &b, count, shown, nonce);
    return lib(scalar_equal)(&again, &challenge) && is_multiple(claim->key, &points[A_BAR], &points[B_BAR]);
}

int main(void)
{
    uint8_t seed[32], key[KEY_BYTES], signature[SIGNATURE_BYTES], bytes[PROOF_BYTES(2)];
    const text material = {seed, sizeof seed}, none = {NULL, 0}, nonce = {TEXT("at the door")};
    const text proof = {bytes, sizeof bytes};
    const statement card = {key, {TEXT("library card")}, 3, {{TEXT("name")}, {TEXT("adult")}, {TEXT("address")}}};
    statement seen = {key, card.header, 3, {none, card.messages[1], none}};
    lib(scalar) secret;

    must(system_random(NULL, seed, sizeof seed) == 0 ? LIB(OK) : LIB(ERR_RANDOM));
    bbs_keygen(&secret, key, &material, &none);
    bbs_sign(signature, &secret, &card);
    lib(wipe)(seed, sizeof seed);
    lib(wipe)(&secret, sizeof secret);
    expect(bbs_verify(signature, &card), "the holder accepts a signature on three messages");

    expect(bbs_prove(bytes, signature, &card, 1u << 1, &nonce, system_random, NULL) &&
               bbs_verify_proof(&proof, &seen, 1u << 1, &nonce),
           "a proof of the second alone is accepted");
    seen.messages[1] = card.messages[0];
    expect(!bbs_verify_proof(&proof, &seen, 1u << 1, &nonce), "it proves no other message");
    return 0;
}
