/* Lets the examples build against any generated library: lib(g1_add) is PREFIX_g1_add, and
 * LIB(OK) the same in capitals. Your own code can simply write the names out. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include LIBRARY_HEADER

#define JOIN(prefix, name) prefix##_##name
#define EXPAND_AND_JOIN(prefix, name) JOIN(prefix, name)
#define lib(name) EXPAND_AND_JOIN(LIBRARY_PREFIX, name)
#define LIB(name) EXPAND_AND_JOIN(LIBRARY_CAPITALS, name)

/* A string literal as the pointer and length that the library takes. */
#define TEXT(literal) (const uint8_t *)literal, sizeof literal - 1

/* The library opens no device: it calls a function like this one. */
static inline int system_random(void *context, uint8_t *out, size_t len)
{
    (void)context;
    for (size_t piece; len > 0; out += piece, len -= piece) {
        piece = len < 256 ? len : 256;
        if (getentropy(out, piece) != 0) {
            return 1;
        }
    }
    return 0;
}

/* For calls that fail only if the system has no randomness, or the program is wrong. */
static inline void must(lib(status) status)
{
    if (status != LIB(OK)) {
        fprintf(stderr, "failed with status %d\n", (int)status);
        exit(EXIT_FAILURE);
    }
}

static inline void expect(bool holds, const char *what)
{
    printf("%s: %s\n", holds ? "ok" : "FAILED", what);
    if (!holds) {
        exit(EXIT_FAILURE);
    }
}

#endif
