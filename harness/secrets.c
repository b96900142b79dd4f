/* The constant-time check. Secrets are shown to Valgrind's Memcheck as uninitialised memory, so it
 * reports each branch and each address that depends on them. */
#include "runner.h"

#ifdef PAIRSMITH_VALGRIND
#include <valgrind/memcheck.h>
#else
#define RUNNING_ON_VALGRIND 0
#define VALGRIND_COUNT_ERRORS 0u
#define VALGRIND_DISABLE_ERROR_REPORTING (void)0
#define VALGRIND_ENABLE_ERROR_REPORTING (void)0
#define VALGRIND_MAKE_MEM_DEFINED(memory, len) ((void)(memory), (len))
#define VALGRIND_MAKE_MEM_UNDEFINED(memory, len) ((void)(memory), (len))
#endif

uint32_t secrets_marked;

void mark_secret(void *memory, size_t len)
{
    secrets_marked++;
    (void)VALGRIND_MAKE_MEM_UNDEFINED(memory, len);
}

void mark_public(void *memory, size_t len)
{
    (void)VALGRIND_MAKE_MEM_DEFINED(memory, len);
}

bool secrets_are_watched(void)
{
    return RUNNING_ON_VALGRIND != 0;
}

uint32_t count_leaks(const operation *op)
{
    uint32_t before;

    /* A set-up may branch on objects that an earlier operation left marked. */
    VALGRIND_DISABLE_ERROR_REPORTING;
    op->setup();
    VALGRIND_ENABLE_ERROR_REPORTING;

    before = VALGRIND_COUNT_ERRORS;
    op->run();
    return VALGRIND_COUNT_ERRORS - before;
}
