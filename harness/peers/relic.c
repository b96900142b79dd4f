/* RELIC, as the user built it for one curve. Multiplications are its regular ones, `_sec`. */

#include "contender.h"
#include "relic.h"

static bn_t k[INPUTS];
static g1_t p[INPUTS], g1;
static g2_t q[INPUTS], g2;
static gt_t f, gt;

const char *peer_setup(const char *curve, const uint8_t *scalars, size_t length, size_t count)
{
    static char prime[2 * RLC_FP_BYTES + 8] = "0x";
    bn_t modulus;

    (void)curve;
    if (core_init() != RLC_OK || pc_param_set_any() != RLC_OK) {
        return NULL;
    }
    g1_new(g1);
    g2_new(g2);
    gt_new(f);
    gt_new(gt);
    for (size_t i = 0; i < count; i++) {
        bn_new(k[i]);
        g1_new(p[i]);
        g2_new(q[i]);
        bn_read_bin(k[i], scalars + i * length, length);
        g1_mul_gen(p[i], k[i]);
        g2_mul_gen(q[i], k[i]);
    }
    gt_rand(f);
    bn_new(modulus);
    bn_read_raw(modulus, fp_prime_get(), RLC_FP_DIGS);
    bn_write_str(prime + 2, sizeof prime - 2, modulus, 16);
    return prime;
}

int peer_run(const char *operation, size_t first, size_t count)
{
    OPERATION("pairing", pc_map(gt, p[i], q[i]))
    OPERATION("final_exp", pc_exp(gt, f))
    OPERATION("g1_mul", g1_mul_sec(g1, p[i], k[NEXT(i)]))
    OPERATION("g2_mul", g2_mul_sec(g2, q[i], k[NEXT(i)]))
    return 0;
}
