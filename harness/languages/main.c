/* For each line of input, prints the seconds that BATCH pairings take. */
#include <stdio.h>
#include <time.h>

#include "curve.h"

#define BATCH 50

int main(void)
{
    curve_g1 p;
    curve_g2 q;
    curve_gt e;
    struct timespec start, end;

    curve_g1_generator(&p);
    curve_g2_generator(&q);
    while (getchar() == '\n') {
        clock_gettime(CLOCK_MONOTONIC, &start);
        for (int i = 0; i < BATCH; i++) {
            curve_pairing(&e, &p, &q);
        }
        clock_gettime(CLOCK_MONOTONIC, &end);
        printf("%s %.9f\n", curve_kernels(),
               (double)(end.tv_sec - start.tv_sec) + 1e-9 * (double)(end.tv_nsec - start.tv_nsec));
        fflush(stdout);
    }
    return 0;
}
