/* The library starts no thread, and its functions share nothing. So a sum or a batch is split among
 * your own threads by giving each a slice of the inputs.
 *
 *   threads [TERMS [SIGNATURES]]
 *
 * Features: bls. Link with -pthread. */
#define _DEFAULT_SOURCE

#include <pthread.h>
#include <time.h>

#include "example.h"

#define THREADS 2
#define STACK_BYTES (1 << 20) /* the default of some systems is too small */

static lib(g1) *points, *keys;
static lib(g2) *signatures;
static lib(scalar) *scalars;
static lib(bls_message) *messages;

typedef struct {
    size_t first, count;
    lib(g1) sum;
    lib(status) status;
} slice;

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);

    if (memory == NULL) {
        abort();
    }
    return memory;
}

/* Each thread has scratch space of its own. */
static void *sum_slice(void *argument)
{
    slice *own = argument;
    const size_t room = lib(g1_msm_scratch_count)(own->count);
    lib(g1) *scratch = allocate(room, sizeof *scratch);

    lib(g1_msm_vartime)(&own->sum, points + own->first, scalars + own->first, own->count, scratch,
                        room);
    free(scratch);
    return NULL;
}

/* A batch is right if each slice is. The random source must be safe to call from any thread. */
static void *verify_slice(void *argument)
{
    slice *own = argument;

    own->status = lib(bls_minpk_batch_verify)(LIB(BLS_BASIC), keys + own->first,
                                              messages + own->first, signatures + own->first,
                                              own->count, system_random, NULL);
    return NULL;
}

/* Returns the milliseconds that it took. */
static double share_out(void *work(void *), slice *slices, size_t threads, size_t n)
{
    struct timespec start, end;
    pthread_attr_t attributes;
    pthread_t ids[THREADS];

    clock_gettime(CLOCK_MONOTONIC, &start);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (size_t i = 0; i < threads; i++) {
        slices[i].first = n * i / threads;
        slices[i].count = n * (i + 1) / threads - slices[i].first;
        if (pthread_create(&ids[i], &attributes, work, &slices[i]) != 0) {
            abort();
        }
    }
    for (size_t i = 0; i < threads; i++) {
        pthread_join(ids[i], NULL);
    }
    pthread_attr_destroy(&attributes);
    clock_gettime(CLOCK_MONOTONIC, &end);
    return (double)(end.tv_sec - start.tv_sec) * 1e3 + (double)(end.tv_nsec - start.tv_nsec) / 1e6;
}

static void show_sum(size_t n)
{
    slice whole, slices[THREADS];
    lib(g1) sum;
    double alone, together;

    points = allocate(n, sizeof *points);
    scalars = allocate(n, sizeof *scalars);
    for (size_t i = 0; i < n; i++) {
        must(lib(scalar_random)(&scalars[i], system_random, NULL));
        lib(g1_mul_generator)(&points[i], &scalars[i]);
    }
    alone = share_out(sum_slice, &whole, 1, n);
    together = share_out(sum_slice, slices, THREADS, n);
    lib(g1_identity)(&sum);
    for (size_t i = 0; i < THREADS; i++) {
        lib(g1_add)(&sum, &sum, &slices[i].sum);
    }
    expect(lib(g1_equal)(&sum, &whole.sum), "the sums of the slices add up to the whole");
    printf("%zu terms: %.1f ms in one thread, and %.1f in %d\n", n, alone, together, THREADS);
}

static bool all_pass(const slice *slices, size_t threads)
{
    while (threads > 0 && slices[threads - 1].status == LIB(OK)) {
        threads--;
    }
    return threads == 0;
}

static void show_batch(size_t n)
{
    slice whole, slices[THREADS];
    lib(scalar) secret;
    double alone, together;

    keys = allocate(n, sizeof *keys);
    signatures = allocate(n, sizeof *signatures);
    messages = allocate(n, sizeof *messages);
    for (size_t i = 0; i < n; i++) {
        messages[i] = (lib(bls_message)){TEXT("block 7")};
        must(lib(scalar_random)(&secret, system_random, NULL));
        must(lib(bls_minpk_public_key)(&keys[i], &secret));
        must(lib(bls_minpk_sign)(&signatures[i], LIB(BLS_BASIC), &secret, TEXT("block 7")));
    }
    alone = share_out(verify_slice, &whole, 1, n);
    together = share_out(verify_slice, slices, THREADS, n);
    expect(all_pass(&whole, 1) && all_pass(slices, THREADS), "every slice of a right batch passes");
    printf("%zu signatures: %.1f ms in one thread, and %.1f in %d\n", n, alone, together, THREADS);

    signatures[n - 1] = signatures[0];
    share_out(verify_slice, slices, THREADS, n);
    expect(!all_pass(slices, THREADS), "a wrong signature fails its slice");
}

int main(int argc, char **argv)
{
    const size_t batch = argc > 2 ? strtoul(argv[2], NULL, 10) : 64;

    show_sum(argc > 1 ? strtoul(argv[1], NULL, 10) : 2048);
    show_batch(batch < THREADS ? THREADS : batch);
    return 0;
}
