/* A generated library with the prefix `pfx`, through its public API. */

#include "contender.h"
#include "pfx.h"

static pfx_scalar k[INPUTS];
static pfx_g1 p[INPUTS];
static pfx_g2 q[INPUTS];
static pfx_miller f;
static pfx_gt e;

void ours_setup(const uint8_t *scalars, size_t length)
{
    for (size_t i = 0; i < INPUTS; i++) {
        pfx_scalar_reduce(&k[i], scalars + i * length, length);
        pfx_g1_mul_generator(&p[i], &k[i]);
        pfx_g2_mul_generator(&q[i], &k[i]);
    }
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
#ifdef WITH_HASH
    OPERATION("g1_hash", EXPECT(pfx_g1_hash(&g1, MESSAGE(i), DOMAIN) == PFX_OK))
    OPERATION("g2_hash", EXPECT(pfx_g2_hash(&g2, MESSAGE(i), DOMAIN) == PFX_OK))
#endif
    return 0;
}
