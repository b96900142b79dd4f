/* mcl on Ethereum's BN254, through its C API. The pairing gets normalised points. */

#include <mcl/bn_c384_256.h>

#include "contender.h"

static mclBnFr k[INPUTS];
static mclBnG1 p[INPUTS];
static mclBnG2 q[INPUTS];
static mclBnGT f;

const char *peer_setup(const char *curve, const uint8_t *scalars, size_t length, size_t count)
{
    static char prime[128];

    if (strcmp(curve, "bn254") != 0 || mclBn_init(MCL_BN_SNARK1, MCLBN_COMPILED_TIME_VAR) != 0) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        /* mcl has no generators for this curve. */
        if (mclBnFr_setBigEndianMod(&k[i], scalars + i * length, length)
            || mclBnG1_hashAndMapTo(&p[i], &i, sizeof i)
            || mclBnG2_hashAndMapTo(&q[i], &i, sizeof i)) {
            return NULL;
        }
        mclBnG1_normalize(&p[i], &p[i]);
        mclBnG2_normalize(&q[i], &q[i]);
    }
    mclBn_millerLoop(&f, p, q);
    return mclBn_getFieldOrder(prime, sizeof prime) ? prime : NULL;
}

int peer_run(const char *operation, size_t first, size_t count)
{
    mclBnG1 g1;
    mclBnG2 g2;
    mclBnGT gt;

    OPERATION("pairing", mclBn_pairing(&gt, &p[i], &q[i]))
    OPERATION("miller_loop", mclBn_millerLoop(&gt, &p[i], &q[i]))
    OPERATION("final_exp", mclBn_finalExp(&gt, &f))
    OPERATION("g1_mul", mclBnG1_mul(&g1, &p[i], &k[NEXT(i)]))
    OPERATION("g2_mul", mclBnG2_mul(&g2, &q[i], &k[NEXT(i)]))
    return 0;
}
