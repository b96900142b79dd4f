/* Threads that race to make the choice of kernels, and objects that outlive one. */
#include <pthread.h>
#include <stdio.h>

#include "field.h"

#define THREADS 4

static bls12_381_g1 p;
static bls12_381_g2 q;
static bls12_381_gt results[THREADS];

static void *pair(void *out)
{
    bls12_381_pairing(out, &p, &q);
    return NULL;
}

/* Each half of a pairing under a choice of its own, with a point that a third has prepared. */
static bool mixes(unsigned preparing, unsigned looping, unsigned finishing)
{
    static bls12_381_g2_prepared prepared;
    const bls12_381_g2_prepared *const pointer = &prepared;
    bls12_381_miller value;
    bls12_381_gt result;

    kernel_choice = (unsigned char)preparing;
    bls12_381_g2_prepare(&prepared, &q);
    kernel_choice = (unsigned char)looping;
    bls12_381_miller_loop_prepared(&value, &p, &pointer, 1);
    kernel_choice = (unsigned char)finishing;
    bls12_381_final_exp(&result, &value);
    return bls12_381_gt_equal(&result, &results[0]);
}

int main(void)
{
    const unsigned best = chosen_kernels();
    const unsigned choices[3] = {best, best & ~(unsigned)CHOICE_LANES, CHOICE_MADE};
    pthread_t threads[THREADS];
    int agreed = 0;

    bls12_381_g1_generator(&p);
    bls12_381_g2_generator(&q);
    /* As if the constructor had not run yet. */
    kernel_choice = 0;
    for (int i = 0; i < THREADS; i++) {
        pthread_create(&threads[i], NULL, pair, &results[i]);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    for (int i = 0; i < THREADS; i++) {
        agreed += bls12_381_gt_equal(&results[i], &results[0]);
    }
    agreed += kernel_choice == best;
    for (int i = 0; i < 27; i++) {
        agreed += mixes(choices[i % 3], choices[i / 3 % 3], choices[i / 9]);
    }
    printf("%d\n", agreed);
    return 0;
}
