/* Times our library and one peer turn about, in one process, on its CPU clock.
 *
 *   driver CURVE ROUNDS OURS PEER [OURS PEER ...] < scalars
 *
 * OURS and PEER name an operation on each side. Prints the peer's prime and our kernels, then for
 * each round and operation "OURS our_nanoseconds peer_nanoseconds". */

#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "contender.h"

/* Long enough to refill the caches, and short enough that both sides meet the same machine. */
#define TURN_NANOSECONDS 5e6
/* After its first rounds, an operation that has taken this long in all gets no more. */
#define BUDGET_NANOSECONDS 15e9
#define FIRST_ROUNDS 5
#define MOST_SCALAR_BYTES 256

typedef int runner(const char *operation, size_t first, size_t count);

/* Of one operation: the calls in a turn, and the time of all turns so far. */
typedef struct {
    size_t count;
    double spent;
} history;

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return 1e9 * (double)time.tv_sec + (double)time.tv_nsec;
}

static double turn(runner *run, const char *operation, size_t first, size_t count)
{
    double start = now();

    run(operation, first, count);
    return (now() - start) / (double)count;
}

/* One turn for each side. They take turns at going first. */
static void compare(const char *ours, const char *peer, size_t round, history *record)
{
    double our_time = 0, peer_time = 0;

    /* One call that fills a turn needs no warming up. */
    if (record->count != 1) {
        const double once = turn(peer_run, peer, round, record->count / 8 + 1);

        record->count = 1 + (size_t)(TURN_NANOSECONDS / once);
        ours_run(ours, round, 1);
    }
    for (size_t side = round; side < round + 2; side++) {
        if (side % 2) {
            peer_time = turn(peer_run, peer, round, record->count);
        } else {
            our_time = turn(ours_run, ours, round, record->count);
        }
    }
    record->spent += (our_time + peer_time) * (double)record->count;
    printf("%s %.2f %.2f\n", ours, our_time, peer_time);
}

int main(int argc, char **argv)
{
    static uint8_t scalars[INPUTS * MOST_SCALAR_BYTES];
    size_t length = fread(scalars, 1, sizeof scalars, stdin) / INPUTS;
    const char *prime = argc > 2 && length ? peer_setup(argv[1], scalars, length, INPUTS) : NULL;
    history *records = calloc((size_t)argc, sizeof *records);

    if (!prime) {
        fputs("the peer could not set up this curve\n", stderr);
        return 1;
    }
    printf("%s %s\n", prime, ours_kernels());
    ours_setup(scalars, length);
    for (size_t round = 0; round < strtoul(argv[2], NULL, 10); round++) {
        for (int i = 3; i + 1 < argc; i += 2) {
            const int is_due = round < FIRST_ROUNDS || records[i].spent < BUDGET_NANOSECONDS;

            if (is_due && ours_run(argv[i], 0, 0) && peer_run(argv[i + 1], 0, 0)) {
                compare(argv[i], argv[i + 1], round, &records[i]);
            }
        }
    }
    return 0;
}
