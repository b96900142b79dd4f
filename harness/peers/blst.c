/* blst. Its pairing takes affine points, which are made beforehand. */

#include <stdio.h>

#include "blst.h"
#include "contender.h"

#define SCALAR_BITS 255
#define FP_BYTES 48

static blst_scalar k[INPUTS];
static blst_p1 p[INPUTS];
static blst_p2 q[INPUTS];
static blst_p1_affine p_affine[INPUTS];
static blst_p2_affine q_affine[INPUTS];
static blst_p2_affine signatures[BATCH], joint_signature;
static blst_p1_affine keys[SIGNERS];
static blst_fr elements[INPUTS];
static blst_fp12 f, e;
static uint8_t p_bytes[INPUTS][FP_BYTES], q_bytes[INPUTS][2 * FP_BYTES];
static const blst_p1_affine *p_batch[BATCH];
static const blst_p2_affine *q_batch[BATCH];
static blst_pairing *context;

static blst_scalar factors[MOST_G1_TERMS];
static blst_p1_affine p1_terms[MOST_G1_TERMS];
static blst_p2_affine p2_terms[MOST_G2_TERMS];
static limb_t *p1_scratch, *p2_scratch;

/* An array, as blst takes it. */
#define LIST(type, array) ((const type *const[]){(const type *)(array), NULL})

static void draw_scalar(blst_scalar *out)
{
    uint8_t bytes[sizeof out->b];

    draw_bytes(bytes, sizeof bytes);
    blst_scalar_from_be_bytes(out, bytes, sizeof bytes);
}

#define DRAW_TERMS(g, inputs)                                                  \
    static void draw_##g##_terms(size_t n)                                     \
    {                                                                          \
        static size_t drawn;                                                   \
        static blst_##g term;                                                  \
                                                                               \
        for (; drawn < n; drawn++) {                                           \
            draw_scalar(&factors[drawn]);                                      \
            blst_##g##_add_or_double(&term, &term, &inputs[rand() % INPUTS]);  \
            blst_##g##_to_affine(&g##_terms[drawn], &term);                    \
        }                                                                      \
    }

DRAW_TERMS(p1, p)
DRAW_TERMS(p2, q)

static void sign(blst_p2_affine *out, const blst_scalar *secret, size_t message)
{
    blst_p2 hash;

    blst_hash_to_g2(&hash, MESSAGE(message), DOMAIN, NULL, 0);
    blst_sign_pk2_in_g1(NULL, out, &hash, secret);
}

static void sign_all(void)
{
    blst_scalar total = {{0}}, secret;

    for (size_t i = 0; i < BATCH; i++) {
        sign(&signatures[i], &k[i % INPUTS], i);
    }
    for (size_t i = 0; i < SIGNERS; i++) {
        draw_scalar(&secret);
        blst_sk_to_pk2_in_g1(NULL, &keys[i], &secret);
        EXPECT(blst_sk_add_n_check(&total, &total, &secret));
    }
    sign(&joint_signature, &total, 0);
}

static const char *prime(void)
{
    static char text[2 * FP_BYTES + 3] = "0x";
    const uint64_t one[FP_BYTES / 8] = {1};
    uint8_t bytes[FP_BYTES];
    blst_fp minus_one;

    blst_fp_from_uint64(&minus_one, one);
    blst_fp_cneg(&minus_one, &minus_one, true);
    blst_bendian_from_fp(bytes, &minus_one);
    bytes[FP_BYTES - 1] |= 1;
    for (size_t i = 0; i < FP_BYTES; i++) {
        snprintf(text + 2 + 2 * i, 3, "%02x", bytes[i]);
    }
    return text;
}

const char *peer_setup(const char *curve, const uint8_t *scalars, size_t length, size_t count)
{
    (void)curve;
    for (size_t i = 0; i < count; i++) {
        blst_scalar_from_be_bytes(&k[i], scalars + i * length, length);
        blst_p1_mult(&p[i], blst_p1_generator(), k[i].b, SCALAR_BITS);
        blst_p2_mult(&q[i], blst_p2_generator(), k[i].b, SCALAR_BITS);
        blst_p1_to_affine(&p_affine[i], &p[i]);
        blst_p2_to_affine(&q_affine[i], &q[i]);
        blst_p1_compress(p_bytes[i], &p[i]);
        blst_p2_compress(q_bytes[i], &q[i]);
        blst_fr_from_scalar(&elements[i], &k[i]);
    }
    sign_all();
    for (size_t i = 0; i < BATCH; i++) {
        p_batch[i] = &p_affine[i % count];
        q_batch[i] = &q_affine[i % count];
    }
    context = malloc(blst_pairing_sizeof());
    p1_scratch = malloc(blst_p1s_mult_pippenger_scratch_sizeof(MOST_G1_TERMS));
    p2_scratch = malloc(blst_p2s_mult_pippenger_scratch_sizeof(MOST_G2_TERMS));
    blst_miller_loop(&f, q_affine, p_affine);
    blst_final_exp(&e, &f);
    return prime();
}

/* With no test of the key's or the signature's subgroup, which ours made when it read them. */
static bool verify(const blst_p1_affine *key, const blst_p2_affine *signature, size_t i)
{
    blst_pairing_init(context, true, DOMAIN);
    EXPECT(blst_pairing_aggregate_pk_in_g1(context, key, signature, MESSAGE(i), NULL, 0) ==
           BLST_SUCCESS);
    blst_pairing_commit(context);
    return blst_pairing_finalverify(context, NULL);
}

static bool verify_jointly(void)
{
    blst_p1 sum;
    blst_p1_affine key;

    blst_p1s_add(&sum, LIST(blst_p1_affine, keys), SIGNERS);
    blst_p1_to_affine(&key, &sum);
    return verify(&key, &joint_signature, 0);
}

/* With weights of 64 bits, as consensus clients choose them. */
static bool verify_batch(void)
{
    uint8_t weight[8];

    blst_pairing_init(context, true, DOMAIN);
    for (size_t i = 0; i < BATCH; i++) {
        draw_bytes(weight, sizeof weight);
        EXPECT(blst_pairing_mul_n_aggregate_pk_in_g1(context, p_batch[i], &signatures[i], weight,
                   8 * sizeof weight, MESSAGE(i), NULL, 0) == BLST_SUCCESS);
    }
    blst_pairing_commit(context);
    return blst_pairing_finalverify(context, NULL);
}

/* It has no functions on many inputs but the product, so these are loops. */
#define EACH(name, statement) \
    OPERATION(name, for (size_t j = 0; j < BATCH; j++) { i = j % INPUTS; statement; })

int peer_run(const char *operation, size_t first, size_t count)
{
    blst_p1 g1;
    blst_p2 g2;
    blst_p1_affine g1_affine;
    blst_p2_affine g2_affine;
    blst_fp12 gt;
    blst_fr element = elements[0];
    const size_t n1 = terms_of(operation, "g1_msm_"), n2 = terms_of(operation, "g2_msm_");

    draw_p1_terms(n1);
    draw_p2_terms(n2);
    REPEAT_IF(n1, blst_p1s_mult_pippenger(&g1, LIST(blst_p1_affine, p1_terms), n1,
                                          LIST(byte, factors), SCALAR_BITS, p1_scratch))
    REPEAT_IF(n2, blst_p2s_mult_pippenger(&g2, LIST(blst_p2_affine, p2_terms), n2,
                                          LIST(byte, factors), SCALAR_BITS, p2_scratch))
    OPERATION("scalar_mul", blst_fr_mul(&element, &element, &elements[i]))
    OPERATION("scalar_inv", blst_fr_inverse(&element, &elements[i]))
    OPERATION("pairing", {
        blst_miller_loop(&gt, &q_affine[i], &p_affine[i]);
        blst_final_exp(&gt, &gt);
    })
    OPERATION("miller_loop", blst_miller_loop(&gt, &q_affine[i], &p_affine[i]))
    OPERATION("final_exp", blst_final_exp(&gt, &f))
    OPERATION("g1_mul", blst_p1_mult(&g1, &p[i], k[NEXT(i)].b, SCALAR_BITS))
    OPERATION("g2_mul", blst_p2_mult(&g2, &q[i], k[NEXT(i)].b, SCALAR_BITS))
    OPERATION("g1_hash", blst_hash_to_g1(&g1, MESSAGE(i), DOMAIN, NULL, 0))
    OPERATION("g2_hash", blst_hash_to_g2(&g2, MESSAGE(i), DOMAIN, NULL, 0))
    OPERATION("g1_in_subgroup", EXPECT(blst_p1_in_g1(&p[i])))
    OPERATION("g2_in_subgroup", EXPECT(blst_p2_in_g2(&q[i])))
    OPERATION("gt_in_subgroup", EXPECT(blst_fp12_in_group(&e)))
    OPERATION("verify", EXPECT(verify(&p_affine[i], &signatures[i], i)))
    OPERATION("batch_verify", EXPECT(verify_batch()))
    OPERATION("fast_aggregate_verify", EXPECT(verify_jointly()))
    OPERATION("pairing_product", {
        blst_miller_loop_n(&gt, q_batch, p_batch, BATCH);
        blst_final_exp(&gt, &gt);
    })
    EACH("pairing_each", {
        blst_miller_loop(&gt, &q_affine[i], &p_affine[i]);
        blst_final_exp(&gt, &gt);
    })
    EACH("g1_mul_each", blst_p1_mult(&g1, &p[i], k[NEXT(i)].b, SCALAR_BITS))
    EACH("g2_mul_each", blst_p2_mult(&g2, &q[i], k[NEXT(i)].b, SCALAR_BITS))
    EACH("g1_decode_each", EXPECT(blst_p1_uncompress(&g1_affine, p_bytes[i]) == BLST_SUCCESS
                                  && blst_p1_affine_in_g1(&g1_affine)))
    EACH("g2_decode_each", EXPECT(blst_p2_uncompress(&g2_affine, q_bytes[i]) == BLST_SUCCESS
                                  && blst_p2_affine_in_g2(&g2_affine)))
    return 0;
}
