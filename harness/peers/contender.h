/* What each side of a comparison gives to driver.c: ours_* from ours.c, and peer_* from a peer. */

#ifndef CONTENDER_H
#define CONTENDER_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define INPUTS 16
#define BATCH 64 /* the inputs of an operation on many, which go round and round */
#define NEXT(i) (((i) + 1) % INPUTS)

/* Each is a pointer and a length. */
#define MESSAGE(i) (const uint8_t[32]){(uint8_t)(i)}, 32
#define DOMAIN (const uint8_t *)"PAIRSMITH-PEERS", 15

/* A call that gave up early must not be timed. */
#define EXPECT(condition) ((condition) ? (void)0 : abort())

/* Make the inputs from `count` (that is, INPUTS) big-endian scalars of `length` bytes: point i of
 * each group is its generator times scalar i. Returns the field's prime, in decimal or with 0x,
 * or NULL if the peer lacks the curve. */
const char *peer_setup(const char *curve, const uint8_t *scalars, size_t length, size_t count);
void ours_setup(const uint8_t *scalars, size_t length);
const char *ours_kernels(void);

/* Do an operation `count` times, on input `first` and those after it. A multiplication takes
 * point i and the scalar after i. Returns 0 if the operation is not offered. */
int peer_run(const char *operation, size_t first, size_t count);
int ours_run(const char *operation, size_t first, size_t count);

/* The body of a run function, for one operation on input i. */
#define OPERATION(name, statement)                \
    if (strcmp(operation, name) == 0) {           \
        for (size_t n = 0; n < count; n++) {      \
            size_t i = (first + n) % INPUTS;      \
            (void)i;                              \
            statement;                            \
        }                                         \
        return 1;                                 \
    }

#endif
