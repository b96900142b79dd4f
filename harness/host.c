/* Output and timing where there is an operating system. On bare metal, board/ takes its place. */
#include "runner.h"

#if __STDC_HOSTED__
#include <stdio.h>
#include <time.h>

#define BATCH_SECONDS 0.004
#define BATCHES 15

void print(const char *text)
{
    fputs(text, stdout);
    fflush(stdout);
}

static double time_batch(void (*run)(void), uint32_t calls)
{
    clock_t start = clock();

    for (uint32_t i = 0; i < calls; i++) {
        run();
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* Processor time of the fastest batch: other work on the machine can only slow one down. */
void print_cost(void (*run)(void))
{
    uint32_t calls = 1;
    double best;

    while ((best = time_batch(run, calls)) < BATCH_SECONDS) {
        calls *= 2;
    }
    for (int i = 1; i < BATCHES; i++) {
        double seconds = time_batch(run, calls);

        best = seconds < best ? seconds : best;
    }
    printf("%.1f ns", 1e9 * best / calls);
}
#endif
