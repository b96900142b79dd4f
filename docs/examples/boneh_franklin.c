/* Boneh and Franklin's identity-based encryption (FullIdent) of a 32-byte message, such as a key.
 *
 * The master public key and ciphertexts are in G1, where they are short. Identities and their
 * private keys are in G2. A ciphertext has x alone, which leaves the pairing's value known only up
 * to an inverse, so the pad comes from its trace. It also runs in characteristic 3.
 * Features: pairing, hash. */
#include "example.h"

#define BLOCK 32

typedef struct {
    uint8_t u[LIB(G1_X_BYTES)], masked_seed[BLOCK], masked_message[BLOCK];
} ciphertext;

static void identity_point(lib(g2) *out, const char *identity)
{
    must(lib(g2_hash)(out, (const uint8_t *)identity, strlen(identity),
                      TEXT("EXAMPLE-IBE-V01-with-" LIB(G2_HASH_SUITE))));
}

/* out = in xor a pad made from `secret`. */
static void mask(uint8_t out[BLOCK], const uint8_t in[BLOCK], const uint8_t *secret,
                 size_t secret_len, const uint8_t *tag, size_t tag_len)
{
    must(lib(expand_message)(out, BLOCK, secret, secret_len, tag, tag_len));
    for (size_t i = 0; i < BLOCK; i++) {
        out[i] ^= in[i];
    }
}

static void mask_by_pairing(uint8_t out[BLOCK], const uint8_t in[BLOCK], const lib(g1) *p,
                            const lib(g2) *q)
{
    uint8_t bytes[LIB(GT_BYTES)];
    lib(gt) shared;

    lib(pairing)(&shared, p, q);
    lib(gt_trace)(bytes, &shared);
    mask(out, in, bytes, sizeof bytes, TEXT("EXAMPLE-IBE-V01-SEED"));
    lib(wipe)(bytes, sizeof bytes);
    lib(wipe)(&shared, sizeof shared);
}

/* The randomness is a hash of the seed and the message, so that decryption can check it. */
static void derive_randomness(lib(scalar) *out, const uint8_t seed[BLOCK],
                              const uint8_t message[BLOCK])
{
    lib(hash_state) state;

    lib(hash_init)(&state);
    lib(hash_update)(&state, seed, BLOCK);
    lib(hash_update)(&state, message, BLOCK);
    must(lib(scalar_hash_final)(out, &state, TEXT("EXAMPLE-IBE-V01-RANDOMNESS")));
}

static void extract(lib(g2) *private_key, const lib(scalar) *master_secret, const char *identity)
{
    identity_point(private_key, identity);
    lib(g2_mul)(private_key, private_key, master_secret);
}

static bool encrypt_to(ciphertext *out, const lib(g1) *master_key, const char *identity,
                       const uint8_t message[BLOCK])
{
    uint8_t seed[BLOCK];
    lib(scalar) r;
    lib(g1) point;
    lib(g2) recipient;

    /* Under either of these keys the pad would be known to everyone. */
    if (!lib(g1_is_valid)(master_key) || lib(g1_is_identity)(master_key) ||
        system_random(NULL, seed, sizeof seed) != 0) {
        return false;
    }
    derive_randomness(&r, seed, message);
    lib(g1_mul_generator)(&point, &r);
    lib(g1_to_x)(out->u, &point);

    /* Multiplying in G1 is cheaper than raising the pairing to the power r. */
    lib(g1_mul)(&point, master_key, &r);
    identity_point(&recipient, identity);
    mask_by_pairing(out->masked_seed, seed, &point, &recipient);
    mask(out->masked_message, message, seed, sizeof seed, TEXT("EXAMPLE-IBE-V01-MESSAGE"));

    lib(wipe)(seed, sizeof seed);
    lib(wipe)(&r, sizeof r);
    lib(wipe)(&point, sizeof point);
    return true;
}

static bool decrypt(uint8_t message[BLOCK], const lib(g2) *private_key, const ciphertext *in)
{
    uint8_t seed[BLOCK];
    lib(scalar) r;
    lib(g1) u, expected;
    bool genuine = lib(g1_from_x)(&u, in->u, sizeof in->u, false) == LIB(OK);

    if (genuine) {
        mask_by_pairing(seed, in->masked_seed, &u, private_key);
        mask(message, in->masked_message, seed, sizeof seed, TEXT("EXAMPLE-IBE-V01-MESSAGE"));
        derive_randomness(&r, seed, message);
        lib(g1_mul_generator)(&expected, &r);
        genuine = lib(g1_equal)(&u, &expected);
        lib(g1_neg)(&u, &u);
        genuine |= lib(g1_equal)(&u, &expected);
    }
    if (!genuine) {
        lib(wipe)(message, BLOCK);
    }
    lib(wipe)(seed, sizeof seed);
    lib(wipe)(&r, sizeof r);
    return genuine;
}

int main(void)
{
    const uint8_t message[BLOCK] = "a session key of 32 bytes";
    uint8_t received[BLOCK];
    lib(scalar) master_secret;
    lib(g1) master_key;
    lib(g2) alice, bob;
    ciphertext sent;

    must(lib(scalar_random)(&master_secret, system_random, NULL));
    lib(g1_mul_generator)(&master_key, &master_secret);
    expect(encrypt_to(&sent, &master_key, "alice@example.com", message),
           "a message is encrypted before Alice has a key");

    extract(&alice, &master_secret, "alice@example.com");
    extract(&bob, &master_secret, "bob@example.com");
    expect(decrypt(received, &alice, &sent) && memcmp(received, message, BLOCK) == 0,
           "Alice decrypts it");
    expect(!decrypt(received, &bob, &sent), "Bob cannot");
    sent.masked_message[0] ^= 1;
    expect(!decrypt(received, &alice, &sent), "a changed ciphertext is refused");
    return 0;
}
