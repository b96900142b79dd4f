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
static pfx_g2 signatures[BATCH], joint_signature;
static pfx_g1 keys[SIGNERS];
static pfx_bls_message messages[BATCH];
static uint8_t message_bytes[BATCH][32];

static pfx_scalar factors[MOST_G1_TERMS];
static pfx_g1 g1_terms[MOST_G1_TERMS], *g1_scratch;
static pfx_g2 g2_terms[MOST_G2_TERMS], *g2_scratch;

/* The terms are read from bytes, as a prover's are. */
#define DRAW_TERMS(g, G, inputs)                                                                \
    static void draw_##g##_terms(size_t n)                                                      \
    {                                                                                           \
        static size_t drawn;                                                                    \
        uint8_t bytes[PFX_##G##_UNCOMPRESSED_BYTES];                                            \
                                                                                                \
        for (pfx_##g *term = &g##_terms[drawn]; drawn < n; drawn++, term++) {                   \
            draw_bytes(bytes, PFX_SCALAR_BYTES);                                                \
            pfx_scalar_reduce(&factors[drawn], bytes, PFX_SCALAR_BYTES);                        \
            pfx_##g##_add(term, drawn > 0 ? term - 1 : inputs, &inputs[rand() % INPUTS]);       \
            pfx_##g##_encode(bytes, term);                                                      \
            EXPECT(pfx_##g##_decode_unchecked(term, bytes, sizeof bytes) == PFX_OK);            \
        }                                                                                       \
    }

DRAW_TERMS(g1, G1, p)
DRAW_TERMS(g2, G2, q)

static int draw(void *context, uint8_t *out, size_t len)
{
    (void)context;
    draw_bytes(out, len);
    return 0;
}

/* Keys and signatures are read from bytes, as a verifier's are. */
static void sign_all(void)
{
    pfx_scalar total;

    for (size_t i = 0; i < BATCH; i++) {
        uint8_t bytes[PFX_G2_COMPRESSED_BYTES];

        message_bytes[i][0] = (uint8_t)i;
        messages[i] = (pfx_bls_message){message_bytes[i], sizeof message_bytes[i]};
        EXPECT(pfx_bls_minpk_sign(&signatures[i], PFX_BLS_BASIC, &k[i], MESSAGE(i)) == PFX_OK);
        pfx_g2_compress(bytes, &signatures[i]);
        EXPECT(pfx_g2_decode(&signatures[i], bytes, sizeof bytes) == PFX_OK);
    }
    pfx_scalar_from_u64(&total, 0);
    for (size_t i = 0; i < SIGNERS; i++) {
        uint8_t bytes[PFX_G1_COMPRESSED_BYTES];
        pfx_scalar secret = k[i % BATCH];

        if (i >= BATCH) {
            EXPECT(pfx_scalar_random(&secret, draw, NULL) == PFX_OK);
        }
        pfx_scalar_add(&total, &total, &secret);
        pfx_g1_mul_generator(&keys[i], &secret);
        pfx_g1_compress(bytes, &keys[i]);
        EXPECT(pfx_g1_decode(&keys[i], bytes, sizeof bytes) == PFX_OK);
    }
    EXPECT(pfx_bls_minpk_sign(&joint_signature, PFX_BLS_POP, &total, MESSAGE(0)) == PFX_OK);
}

static int run_sums(const char *operation, size_t first, size_t count)
{
    const size_t n1 = terms_of(operation, "g1_msm_vartime_");
    const size_t n2 = terms_of(operation, "g2_msm_vartime_");
    pfx_g1 g1;
    pfx_g2 g2;

    draw_g1_terms(n1);
    draw_g2_terms(n2);
    REPEAT_IF(n1, pfx_g1_msm_vartime(&g1, g1_terms, factors, n1, g1_scratch,
                                     pfx_g1_msm_scratch_count(n1)))
    REPEAT_IF(n2, pfx_g2_msm_vartime(&g2, g2_terms, factors, n2, g2_scratch,
                                     pfx_g2_msm_scratch_count(n2)))
    return 0;
}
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
    sign_all();
    g1_scratch = calloc(pfx_g1_msm_scratch_count(MOST_G1_TERMS), sizeof *g1_scratch);
    g2_scratch = calloc(pfx_g2_msm_scratch_count(MOST_G2_TERMS), sizeof *g2_scratch);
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
    pfx_scalar scalar = k[0];

    OPERATION("scalar_mul", pfx_scalar_mul(&scalar, &scalar, &k[i]))
    OPERATION("scalar_inv", pfx_scalar_inv(&scalar, &k[i]))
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
    OPERATION("batch_verify", EXPECT(pfx_bls_minpk_batch_verify(PFX_BLS_BASIC, keys, messages,
                                         signatures, BATCH, draw, NULL) == PFX_OK))
    OPERATION("fast_aggregate_verify", EXPECT(pfx_bls_minpk_fast_aggregate_verify(keys, SIGNERS,
                                                  MESSAGE(0), &joint_signature) == PFX_OK))
    return run_sums(operation, first, count);
#else
    return 0;
#endif
}
