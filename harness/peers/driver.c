/* Times our library and one peer turn about, in one process, on the thread's CPU clock.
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
#define MOST_SCALAR_BYTES 256

typedef int runner(const char *operation, size_t first, size_t count);

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e9 * (double)time.tv_sec + (double)time.tv_nsec;
}

static double turn(runner *run, const char *operation, size_t first, size_t count)
{
    double start = now();

    run(operation, first, count);
    return (now() - start) / (double)count;
}

/* One turn for each side. They take turns at going first. */
static void compare(const char *ours, const char *peer, size_t round)
{
    size_t count = 1 + (size_t)(TURN_NANOSECONDS / turn(peer_run, peer, round, 1));
    double our_time = 0, peer_time = 0;

    ours_run(ours, round, 1);
    for (size_t side = round; side < round + 2; side++) {
        if (side % 2) {
            peer_time = turn(peer_run, peer, round, count);
        } else {
            our_time = turn(ours_run, ours, round, count);
        }
    }
    printf("%s %.1f %.1f\n", ours, our_time, peer_time);
}

int main(int argc, char **argv)
{
    static uint8_t scalars[INPUTS * MOST_SCALAR_BYTES];
    size_t length = fread(scalars, 1, sizeof scalars, stdin) / INPUTS;
    const char *prime = argc > 2 && length ? peer_setup(argv[1], scalars, length, INPUTS) : NULL;

    if (!prime) {
        fputs("the peer could not set up this curve\n", stderr);
        return 1;
    }
    printf("%s %s\n", prime, ours_kernels());
    ours_setup(scalars, length);
    for (size_t round = 0; round < strtoul(argv[2], NULL, 10); round++) {
        for (int i = 3; i + 1 < argc; i += 2) {
            if (ours_run(argv[i], 0, 0) && peer_run(argv[i + 1], 0, 0)) {
                compare(argv[i], argv[i + 1], round);
            }
        }
    }
    return 0;
}
