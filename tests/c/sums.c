/* Sums and batches of many shapes, on a library with the prefix `c`. Prints what is wrong.
 *
 * Every point is a known multiple of the generator, so a sum is checked by arithmetic on scalars.
 * G is the group, and the argument is the most terms. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "c.h"

#define JOIN(a, b) JOIN_NOW(a, b)
#define JOIN_NOW(a, b) a##_##b
#define point JOIN(c, G)
#define of(name) JOIN(point, name)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { MANY_POINTS, FEW_POINTS, ONE_POINT, OPPOSITES, POINT_SHAPES };
enum { RANDOM, EQUAL, SHORT, TINY, SCALAR_SHAPES };

static point *points;
static c_scalar *logarithms, *scalars;

static int draw(void *context, uint8_t *out, size_t len)
{
    (void)context;
    while (len-- > 0) {
        out[len] = (uint8_t)(rand() >> 7);
    }
    return 0;
}

static void draw_scalar(c_scalar *out, size_t len)
{
    uint8_t bytes[C_SCALAR_BYTES + 8];

    draw(NULL, bytes, sizeof bytes);
    c_scalar_reduce(out, bytes, len < sizeof bytes ? len : sizeof bytes);
}

/* The identity is among them, and half are affine. */
static void make_points(size_t n, int shape)
{
    const size_t kinds = shape == ONE_POINT || shape == OPPOSITES ? 1 : 5;
    uint8_t coords[JOIN(JOIN(C, CAPITALS), COORDS_BYTES)];
    c_scalar logarithm[5];
    point base[5];

    for (size_t i = 0; i < kinds; i++) {
        draw_scalar(&logarithm[i], i == 4 ? 0 : SIZE_MAX);
        of(mul_generator)(&base[i], &logarithm[i]);
    }
    for (size_t i = 0; i < n; i++) {
        const size_t kind = (size_t)rand() % kinds;

        points[i] = base[kind];
        logarithms[i] = logarithm[kind];
        if (shape == MANY_POINTS && i > 0) {
            of(add)(&points[i], &points[i], &points[i - 1]);
            c_scalar_add(&logarithms[i], &logarithms[i], &logarithms[i - 1]);
        } else if (shape == OPPOSITES && i % 2 == 1) {
            of(neg)(&points[i], &points[i]);
            c_scalar_neg(&logarithms[i], &logarithms[i]);
        }
        if (rand() % 2 == 0) {
            of(to_coords)(coords, &points[i]);
            if (of(from_coords_unchecked)(&points[i], coords, sizeof coords) != C_OK) {
                abort();
            }
        }
    }
}

static void make_scalars(size_t n, int shape)
{
    for (size_t i = 0; i < n; i++) {
        draw_scalar(&scalars[i], shape == SHORT ? (size_t)rand() % 9 : SIZE_MAX);
        if (shape == EQUAL) {
            scalars[i] = scalars[0];
        } else if (shape == TINY) {
            c_scalar_from_u64(&scalars[i], (uint64_t)rand() % 3);
        }
        if (shape != EQUAL && rand() % 4 == 0) {
            c_scalar_neg(&scalars[i], &scalars[i]);
        }
    }
}

static bool is_sum(const point *found, size_t n, bool is_weighted)
{
    c_scalar total, term;
    point expected;

    c_scalar_from_u64(&total, 0);
    for (size_t i = 0; i < n; i++) {
        c_scalar_mul(&term, &logarithms[i], &scalars[i]);
        c_scalar_add(&total, &total, is_weighted ? &term : &logarithms[i]);
    }
    of(mul_generator)(&expected, &total);
    return of(equal)(found, &expected);
}

/* The scratch space is allocated at its exact size, for a sanitizer to watch. */
static void check_sums(size_t n, int point_shape, int scalar_shape)
{
    const size_t best = of(msm_scratch_count)(n);
    const size_t rooms[] = {best, (size_t)rand() % (best + 1), (size_t)rand() % 40};
    point sum;

    make_points(n, point_shape);
    make_scalars(n, scalar_shape);
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        point *scratch = rooms[i] > 0 ? malloc(rooms[i] * sizeof *scratch) : NULL;

        of(msm_vartime)(&sum, points, scalars, n, scratch, rooms[i]);
        if (!is_sum(&sum, n, true)) {
            printf("msm_vartime of %zu, shapes %d %d, room %zu\n", n, point_shape, scalar_shape, rooms[i]);
        }
        free(scratch);
    }
    of(sum_vartime)(&sum, points, n);
    if (!is_sum(&sum, n, false)) {
        printf("sum_vartime of %zu, shape %d\n", n, point_shape);
    }
    n = n < 19 ? n : 19;
    of(msm)(&sum, points, scalars, n);
    if (!is_sum(&sum, n, true)) {
        printf("msm of %zu, shapes %d %d\n", n, point_shape, scalar_shape);
    }
}

#ifdef VARIANT
#define bls(name) JOIN(JOIN(c_bls, VARIANT), name)

/* G holds the signatures. Two errors that cancel in a plain sum go into each two places in turn. */
static void check_batch(size_t n, c_bls_scheme scheme)
{
    static const uint8_t text[64];
    JOIN(c, KEYS) *keys = malloc(n * sizeof *keys);
    c_bls_message *messages = malloc(n * sizeof *messages);
    point error, sum;

    for (size_t i = 0; i < n; i++) {
        /* Where the scheme allows it, messages repeat, in runs and apart. */
        messages[i] = (c_bls_message){text, scheme == C_BLS_BASIC ? i : i / 3 % 2};
        if (c_scalar_random(scalars, draw, NULL) || bls(public_key)(&keys[i], scalars) ||
            bls(sign)(&points[i], scheme, scalars, text, messages[i].len)) {
            abort();
        }
    }
    of(sum)(&sum, points, n);
    if (bls(aggregate_verify)(scheme, keys, messages, n, &sum) != C_OK ||
        bls(batch_verify)(scheme, keys, messages, points, n, draw, NULL) != C_OK) {
        printf("%zu right signatures of scheme %d are refused\n", n, (int)scheme);
    }
    of(generator)(&error);
    for (size_t i = (n + 4) % 5; i + 1 < n; i += 5) {
        of(add)(&points[i], &points[i], &error);
        of(sub)(&points[i + 1], &points[i + 1], &error);
        if (bls(batch_verify)(scheme, keys, messages, points, n, draw, NULL) != C_ERR_SIGNATURE) {
            printf("signature %zu of %zu is wrong, and passes\n", i, n);
        }
        of(sub)(&points[i], &points[i], &error);
        of(add)(&points[i + 1], &points[i + 1], &error);
    }
    free(keys);
    free(messages);
}
#endif

int main(int argc, char **argv)
{
    const size_t most = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;

    points = malloc((most + 64) * sizeof *points);
    logarithms = malloc((most + 64) * sizeof *logarithms);
    scalars = malloc((most + 64) * sizeof *scalars);
    for (int shape = 0; shape < POINT_SHAPES * SCALAR_SHAPES; shape++) {
        check_sums(2 + (size_t)rand() % 30, shape / SCALAR_SHAPES, shape % SCALAR_SHAPES);
        check_sums(most - (size_t)rand() % (most / 2), shape / SCALAR_SHAPES, shape % SCALAR_SHAPES);
    }
#ifdef VARIANT
    check_batch(1, C_BLS_BASIC);
    check_batch(16, C_BLS_POP);
    check_batch(19, C_BLS_AUG);
    check_batch(33, C_BLS_BASIC);
#endif
    free(points);
    free(logarithms);
    free(scalars);
    return 0;
}
