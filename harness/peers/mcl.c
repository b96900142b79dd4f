/* mcl on Ethereum's BN254 and on BLS12-381, through its C API. It gets normalised points. */

#include <mcl/bn_c384_256.h>

#include "contender.h"

static mclBnFr k[INPUTS];
static mclBnG1 p[INPUTS];
static mclBnG2 q[INPUTS];
static mclBnGT f;

static mclBnFr factors[MOST_G1_TERMS];
static mclBnG1 G1_terms[MOST_G1_TERMS], base, keys[SIGNERS];
static mclBnG2 G2_terms[MOST_G2_TERMS], signatures[BATCH], joint_signature;

static void draw_scalar(mclBnFr *out, size_t len)
{
    uint8_t bytes[32];

    draw_bytes(bytes, len);
    EXPECT(mclBnFr_setBigEndianMod(out, bytes, len) == 0);
}

#define DRAW_TERMS(G, inputs)                                                              \
    static void draw_##G##_terms(size_t n)                                                 \
    {                                                                                      \
        static size_t drawn;                                                               \
                                                                                           \
        for (mclBn##G *term = &G##_terms[drawn]; drawn < n; drawn++, term++) {             \
            draw_scalar(&factors[drawn], 32);                                              \
            mclBn##G##_add(term, drawn > 0 ? term - 1 : inputs, &inputs[rand() % INPUTS]); \
            mclBn##G##_normalize(term, term);                                              \
        }                                                                                  \
    }

DRAW_TERMS(G1, p)
DRAW_TERMS(G2, q)

/* It has no signatures of its own, so these are put together from its hash, sums and pairing. */
static void hash(mclBnG2 *out, size_t message)
{
    EXPECT(mclBnG2_hashAndMapTo(out, MESSAGE(message)) == 0);
}

static void sign(mclBnG2 *out, const mclBnFr *secret, size_t message)
{
    hash(out, message);
    mclBnG2_mul(out, out, secret);
    mclBnG2_normalize(out, out);
}

static void sign_all(void)
{
    mclBnFr total, secret;

    base = p[0];
    mclBnFr_clear(&total);
    for (size_t i = 0; i < SIGNERS; i++) {
        draw_scalar(&secret, 32);
        mclBnFr_add(&total, &total, &secret);
        mclBnG1_mul(&keys[i], &base, &secret);
        mclBnG1_normalize(&keys[i], &keys[i]);
        if (i < BATCH) {
            sign(&signatures[i], &secret, i);
        }
    }
    sign(&joint_signature, &total, 0);
}

/* The last of right[0] to right[n] is the signature. */
static int pairs_agree(mclBnG1 *left, const mclBnG2 *right, size_t n)
{
    mclBnGT product;

    mclBnG1_neg(&left[n], &base);
    mclBn_millerLoopVec(&product, left, right, n + 1);
    mclBn_finalExp(&product, &product);
    return mclBnGT_isOne(&product);
}

static int verify_jointly(void)
{
    mclBnG1 left[2] = {keys[0]};
    mclBnG2 right[2] = {[1] = joint_signature};

    for (size_t i = 1; i < SIGNERS; i++) {
        mclBnG1_add(&left[0], &left[0], &keys[i]);
    }
    hash(&right[0], 0);
    return pairs_agree(left, right, 1);
}

static int verify_batch(void)
{
    mclBnFr weights[BATCH];
    mclBnG1 left[BATCH + 1];
    mclBnG2 right[BATCH + 1];

    for (size_t i = 0; i < BATCH; i++) {
        draw_scalar(&weights[i], 8);
        mclBnG1_mul(&left[i], &keys[i], &weights[i]);
        hash(&right[i], i);
    }
    mclBnG2_mulVec(&right[BATCH], signatures, weights, BATCH);
    return pairs_agree(left, right, BATCH);
}

const char *peer_setup(const char *curve, const uint8_t *scalars, size_t length, size_t count)
{
    static char prime[128];
    const int is_bn = strcmp(curve, "bn254") == 0;

    if (mclBn_init(is_bn ? MCL_BN_SNARK1 : MCL_BLS12_381, MCLBN_COMPILED_TIME_VAR) != 0
        || (!is_bn && mclBn_setMapToMode(MCL_MAP_TO_MODE_HASH_TO_CURVE) != 0)) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        /* Its interface has no generators. */
        if (mclBnFr_setBigEndianMod(&k[i], scalars + i * length, length)
            || mclBnG1_hashAndMapTo(&p[i], &i, sizeof i)
            || mclBnG2_hashAndMapTo(&q[i], &i, sizeof i)) {
            return NULL;
        }
        mclBnG1_normalize(&p[i], &p[i]);
        mclBnG2_normalize(&q[i], &q[i]);
    }
    sign_all();
    mclBn_millerLoop(&f, p, q);
    return mclBn_getFieldOrder(prime, sizeof prime) ? prime : NULL;
}

int peer_run(const char *operation, size_t first, size_t count)
{
    mclBnG1 g1;
    mclBnG2 g2;
    mclBnGT gt;
    mclBnFr element = k[0];
    const size_t n1 = terms_of(operation, "g1_msm_"), n2 = terms_of(operation, "g2_msm_");

    draw_G1_terms(n1);
    draw_G2_terms(n2);
    REPEAT_IF(n1, mclBnG1_mulVec(&g1, G1_terms, factors, n1))
    REPEAT_IF(n2, mclBnG2_mulVec(&g2, G2_terms, factors, n2))
    OPERATION("scalar_mul", mclBnFr_mul(&element, &element, &k[i]))
    OPERATION("scalar_inv", mclBnFr_inv(&element, &k[i]))
    OPERATION("batch_verify", EXPECT(verify_batch()))
    OPERATION("fast_aggregate_verify", EXPECT(verify_jointly()))
    OPERATION("pairing", mclBn_pairing(&gt, &p[i], &q[i]))
    OPERATION("miller_loop", mclBn_millerLoop(&gt, &p[i], &q[i]))
    OPERATION("final_exp", mclBn_finalExp(&gt, &f))
    OPERATION("g1_mul", mclBnG1_mul(&g1, &p[i], &k[NEXT(i)]))
    OPERATION("g2_mul", mclBnG2_mul(&g2, &q[i], &k[NEXT(i)]))
    return 0;
}
