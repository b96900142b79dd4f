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
static blst_p2_affine signatures[INPUTS];
static blst_fp12 f, e;
static uint8_t p_bytes[INPUTS][FP_BYTES], q_bytes[INPUTS][2 * FP_BYTES];
static const blst_p1_affine *p_batch[BATCH];
static const blst_p2_affine *q_batch[BATCH];
static blst_pairing *context;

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
    blst_p2 hash;

    (void)curve;
    for (size_t i = 0; i < count; i++) {
        blst_scalar_from_be_bytes(&k[i], scalars + i * length, length);
        blst_p1_mult(&p[i], blst_p1_generator(), k[i].b, SCALAR_BITS);
        blst_p2_mult(&q[i], blst_p2_generator(), k[i].b, SCALAR_BITS);
        blst_p1_to_affine(&p_affine[i], &p[i]);
        blst_p2_to_affine(&q_affine[i], &q[i]);
        blst_p1_compress(p_bytes[i], &p[i]);
        blst_p2_compress(q_bytes[i], &q[i]);
        blst_hash_to_g2(&hash, MESSAGE(i), DOMAIN, NULL, 0);
        blst_sign_pk2_in_g1(NULL, &signatures[i], &hash, &k[i]);
    }
    for (size_t i = 0; i < BATCH; i++) {
        p_batch[i] = &p_affine[i % count];
        q_batch[i] = &q_affine[i % count];
    }
    context = malloc(blst_pairing_sizeof());
    blst_miller_loop(&f, q_affine, p_affine);
    blst_final_exp(&e, &f);
    return prime();
}

/* With no test of the key's or the signature's subgroup, which ours made when it read them. */
static bool verify(size_t i)
{
    blst_pairing_init(context, true, DOMAIN);
    EXPECT(blst_pairing_aggregate_pk_in_g1(context, &p_affine[i], &signatures[i], MESSAGE(i), NULL,
                                           0) == BLST_SUCCESS);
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
    OPERATION("verify", EXPECT(verify(i)))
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
