/* A generated library with the prefix `pfx`, through its public API. */

#include "contender.h"
#include "pfx.h"

static pfx_scalar k[BATCH + 1];
static pfx_g1 p[BATCH], g1_results[BATCH];
static pfx_g2 q[BATCH], g2_results[BATCH];
static pfx_miller f;
static pfx_gt e, gt_results[BATCH];
static uint8_t p_bytes[BATCH][PFX_G1_COMPRESSED_BYTES], q_bytes[BATCH][PFX_G2_COMPRESSED_BYTES];
#ifdef WITH_BLS
static pfx_g2 signatures[INPUTS];
#endif

const char *ours_kernels(void)
{
    return pfx_kernels();
}

void ours_setup(const uint8_t *scalars, size_t length)
{
    for (size_t i = 0; i < BATCH; i++) {
        pfx_scalar_reduce(&k[i], scalars + i % INPUTS * length, length);
        pfx_g1_mul_generator(&p[i], &k[i]);
        pfx_g2_mul_generator(&q[i], &k[i]);
        pfx_g1_compress(p_bytes[i], &p[i]);
        pfx_g2_compress(q_bytes[i], &q[i]);
    }
    k[BATCH] = k[0];
#ifdef WITH_BLS
    for (size_t i = 0; i < INPUTS; i++) {
        EXPECT(pfx_bls_minpk_sign(&signatures[i], PFX_BLS_BASIC, &k[i], MESSAGE(i)) == PFX_OK);
    }
#endif
    pfx_miller_loop(&f, p, q, 1);
    pfx_final_exp(&e, &f);
}

int ours_run(const char *operation, size_t first, size_t count)
{
    pfx_g1 g1;
    pfx_g2 g2;
    pfx_gt gt;
    pfx_miller miller;

    OPERATION("pairing", pfx_pairing(&gt, &p[i], &q[i]))
    OPERATION("miller_loop", pfx_miller_loop(&miller, &p[i], &q[i], 1))
    OPERATION("final_exp", pfx_final_exp(&gt, &f))
    OPERATION("g1_mul", pfx_g1_mul(&g1, &p[i], &k[NEXT(i)]))
    OPERATION("g2_mul", pfx_g2_mul(&g2, &q[i], &k[NEXT(i)]))
    OPERATION("g1_mul_vartime", pfx_g1_mul_vartime(&g1, &p[i], &k[NEXT(i)]))
    OPERATION("g2_mul_vartime", pfx_g2_mul_vartime(&g2, &q[i], &k[NEXT(i)]))
    OPERATION("g1_in_subgroup", EXPECT(pfx_g1_in_subgroup(&p[i])))
    OPERATION("g2_in_subgroup", EXPECT(pfx_g2_in_subgroup(&q[i])))
    OPERATION("gt_in_subgroup", EXPECT(pfx_gt_in_subgroup(&e)))
    OPERATION("pairing_product", pfx_pairing_product(&gt, p, q, BATCH))
    OPERATION("pairing_each", pfx_pairing_each(gt_results, p, q, BATCH))
    OPERATION("g1_mul_each", pfx_g1_mul_each(g1_results, p, k + 1, BATCH))
    OPERATION("g2_mul_each", pfx_g2_mul_each(g2_results, q, k + 1, BATCH))
    OPERATION("g1_decode_each",
              EXPECT(pfx_g1_decode_each(g1_results, *p_bytes, sizeof *p_bytes, BATCH) == PFX_OK))
    OPERATION("g2_decode_each",
              EXPECT(pfx_g2_decode_each(g2_results, *q_bytes, sizeof *q_bytes, BATCH) == PFX_OK))
#ifdef WITH_BLS
    OPERATION("verify", EXPECT(pfx_bls_minpk_verify(PFX_BLS_BASIC, &p[i], MESSAGE(i),
                                                    &signatures[i]) == PFX_OK))
    OPERATION("g1_hash", EXPECT(pfx_g1_hash(&g1, MESSAGE(i), DOMAIN) == PFX_OK))
    OPERATION("g2_hash", EXPECT(pfx_g2_hash(&g2, MESSAGE(i), DOMAIN) == PFX_OK))
#endif
    return 0;
}
