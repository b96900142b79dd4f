/* Prints which kernels run, and the nanoseconds of one pairing. Under Bochs these are instructions. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <time.h>

#include "bls12_381.h"

static long now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000L + time.tv_nsec;
}

int main(void)
{
    bls12_381_g1 p;
    bls12_381_g2 q;
    bls12_381_gt e;
    long start;

    bls12_381_g1_generator(&p);
    bls12_381_g2_generator(&q);
    start = now();
    bls12_381_pairing(&e, &p, &q);
    printf("%s %ld\n", bls12_381_kernels(), now() - start);
    return 0;
}
