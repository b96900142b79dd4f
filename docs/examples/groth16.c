/* Verifies a Groth16 proof from the three files that snarkjs writes. groth16/ has a set for bn254,
 * from snarkjs 0.7.6:
 *
 *   groth16 verification_key.json proof.json public.json
 *
 * Every number in them is a decimal string, so this looks for a key and reads the strings after it.
 * Features: pairing. */
#include "example.h"

#define MOST_FILE_BYTES (1 << 20)

static const char *read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    char *text = calloc(MOST_FILE_BYTES + 1, 1);

    if (file == NULL || text == NULL || fread(text, 1, MOST_FILE_BYTES, file) == MOST_FILE_BYTES) {
        fprintf(stderr, "cannot read %s, or it is too long\n", path);
        exit(2);
    }
    fclose(file);
    return text;
}

/* The text after a key. If there is no such key, it is empty. */
static const char *after(const char *text, const char *quoted_key)
{
    const char *found = strstr(text, quoted_key);

    return found != NULL ? found + strlen(quoted_key) : "";
}

/* Reads the next string as a big-endian integer. Fails if it is no number, or does not fit. */
static bool read_number(uint8_t *out, size_t len, const char **text)
{
    const char *const start = strchr(*text, '"'), *digit;
    unsigned carry = 0;

    if (start == NULL) {
        return false;
    }
    memset(out, 0, len);
    for (digit = start + 1; *digit >= '0' && *digit <= '9' && carry == 0; digit++) {
        carry = (unsigned)(*digit - '0');
        for (size_t i = len; i-- > 0; carry >>= 8) {
            carry += 10u * out[i];
            out[i] = (uint8_t)carry;
        }
    }
    *text = digit + (*digit == '"');
    return carry == 0 && digit > start + 1 && *digit == '"';
}

/* snarkjs gives x, y and z, where z is 1, or 0 for the identity. */
static bool read_coordinates(uint8_t *xy, size_t len, const char **text)
{
    uint8_t z = 0, higher = 0;
    bool ok = true;

    for (size_t at = 0; at < len; at += LIB(FP_BYTES)) {
        ok = ok && read_number(xy + at, LIB(FP_BYTES), text);
    }
    ok = ok && read_number(&z, 1, text) && z <= 1;
    for (size_t at = LIB(FP_BYTES); at < len / 2; at += LIB(FP_BYTES)) {
        ok = ok && read_number(&higher, 1, text) && higher == 0;
    }
    if (z == 0) {
        memset(xy, 0, len);
    }
    return ok;
}

static bool read_g1(lib(g1) *out, const char **text)
{
    uint8_t xy[LIB(G1_COORDS_BYTES)];

    return read_coordinates(xy, sizeof xy, text) && lib(g1_from_coords)(out, xy, sizeof xy) == LIB(OK);
}

static bool find_g1(lib(g1) *out, const char *text, const char *quoted_key)
{
    text = after(text, quoted_key);
    return read_g1(out, &text);
}

static bool find_g2(lib(g2) *out, const char *text, const char *quoted_key)
{
    uint8_t xy[LIB(G2_COORDS_BYTES)];

    text = after(text, quoted_key);
    return read_coordinates(xy, sizeof xy, &text) && lib(g2_from_coords)(out, xy, sizeof xy) == LIB(OK);
}

/* An input of r or more is refused: it would let one proof pass for two statements. */
static bool read_input(lib(scalar) *out, const char **text)
{
    static const uint8_t order[LIB(SCALAR_BYTES)] = LIB(SCALAR_MODULUS);
    uint8_t bytes[sizeof order];

    if (!read_number(bytes, sizeof bytes, text) || memcmp(bytes, order, sizeof order) >= 0) {
        return false;
    }
    lib(scalar_reduce)(out, bytes, sizeof bytes);
    return true;
}

/* IC[0] + the sum of [input i]IC[i]. There must be as many inputs as the key says. */
static bool combine_inputs(lib(g1) *sum, const char *key, const char *inputs)
{
    const char *bases = after(key, "\"IC\"");
    unsigned count;
    lib(scalar) input;
    lib(g1) term;

    if (sscanf(after(key, "\"nPublic\""), " : %u", &count) != 1 || !read_g1(sum, &bases)) {
        return false;
    }
    while (count-- > 0) {
        if (!read_g1(&term, &bases) || !read_input(&input, &inputs)) {
            return false;
        }
        lib(g1_mul_vartime)(&term, &term, &input);
        lib(g1_add)(sum, sum, &term);
    }
    return strchr(inputs, '"') == NULL;
}

/* Is e(A, B) = e(alpha, beta) e(inputs, gamma) e(C, delta)? */
static bool verify(const char *key, const char *proof, const char *inputs)
{
    lib(g1) p[4];
    lib(g2) q[4];

    if (!(find_g1(&p[0], proof, "\"pi_a\"") && find_g2(&q[0], proof, "\"pi_b\"") &&
          find_g1(&p[1], key, "\"vk_alpha_1\"") && find_g2(&q[1], key, "\"vk_beta_2\"") &&
          combine_inputs(&p[2], key, inputs) && find_g2(&q[2], key, "\"vk_gamma_2\"") &&
          find_g1(&p[3], proof, "\"pi_c\"") && find_g2(&q[3], key, "\"vk_delta_2\""))) {
        return false;
    }
    lib(g1_neg)(&p[0], &p[0]);
    return lib(pairing_check)(p, q, 4);
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fprintf(stderr, "usage: groth16 verification_key.json proof.json public.json\n");
        return 2;
    }
    expect(verify(read_file(argv[1]), read_file(argv[2]), read_file(argv[3])), "the proof verifies");
    return 0;
}
