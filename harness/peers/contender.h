/* What each side of a comparison gives to driver.c: ours_* from ours.c, and peer_* from a peer. */

#ifndef CONTENDER_H
#define CONTENDER_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define INPUTS 16
#define BATCH 64 /* the inputs of an operation on many, which go round and round */
#define SIGNERS 512 /* of one message */
#define NEXT(i) (((i) + 1) % INPUTS)

/* The limits of the operations whose names end in their number of terms. */
#define MOST_G1_TERMS (1 << 20)
#define MOST_G2_TERMS 4096

/* Each is a pointer and a length. */
#define MESSAGE(i) (const uint8_t[32]){(uint8_t)(i)}, 32
#define DOMAIN (const uint8_t *)"PAIRSMITH-PEERS", 15

/* Each side draws the terms of its sums so: a random scalar, and a point that is the one before
 * plus a random input. The generator is the C library's, since nothing here is secret. */
static inline void draw_bytes(uint8_t *out, size_t len)
{
    while (len-- > 0) {
        out[len] = (uint8_t)(rand() >> 7);
    }
}

/* For an operation such as g1_msm_128 and the stem "g1_msm_": 128. Otherwise 0. */
static inline size_t terms_of(const char *operation, const char *stem)
{
    const size_t length = strlen(stem);

    return strncmp(operation, stem, length) == 0 ? strtoul(operation + length, NULL, 10) : 0;
}

/* A call that gave up early must not be timed. */
#define EXPECT(condition) ((condition) ? (void)0 : abort())

/* Make the inputs from `count` (that is, INPUTS) big-endian scalars of `length` bytes: point i of
 * each group is its generator times scalar i. Returns the field's prime, in decimal or with 0x,
 * or NULL if the peer lacks the curve. */
const char *peer_setup(const char *curve, const uint8_t *scalars, size_t length, size_t count);
void ours_setup(const uint8_t *scalars, size_t length);
const char *ours_kernels(void);

/* Do an operation `count` times, on input `first` and those after it. A multiplication takes
 * point i and the scalar after i. Returns 0 if the operation is not offered. A first call with a
 * count of 0 makes what inputs are still missing. */
int peer_run(const char *operation, size_t first, size_t count);
int ours_run(const char *operation, size_t first, size_t count);

/* The body of a run function, for one operation on input i. */
#define OPERATION(name, statement) REPEAT_IF(strcmp(operation, name) == 0, statement)

#define REPEAT_IF(condition, statement)           \
    if (condition) {                              \
        for (size_t n = 0; n < count; n++) {      \
            size_t i = (first + n) % INPUTS;      \
            (void)i;                              \
            statement;                            \
        }                                         \
        return 1;                                 \
    }

#endif
