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
static blst_fp12 f, e;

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
    }
    blst_miller_loop(&f, q_affine, p_affine);
    blst_final_exp(&e, &f);
    return prime();
}

int peer_run(const char *operation, size_t first, size_t count)
{
    blst_p1 g1;
    blst_p2 g2;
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
    return 0;
}
