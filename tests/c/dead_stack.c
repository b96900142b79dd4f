/* Prints the dead stack after each call that handles a key, and once more after pfx_wipe_stack.
 * It shares nothing with the harness's own check but the board's start-up code. */
#include "runner.h"

#include "bls12_381.h"

#define WORDS 4096

static uint8_t seed[32], bytes[32];
static bls12_381_scalar key;
static bls12_381_g1 signature;
static volatile bls12_381_status status;
static volatile uint32_t *painted;
static uint32_t copy[WORDS];
static volatile unsigned which_key, step;

static void keygen(void) { status = bls12_381_bls_keygen(&key, seed, sizeof seed, NULL, 0); }
static void encode(void) { bls12_381_scalar_encode(bytes, &key); }
static void decode(void) { status = bls12_381_scalar_decode(&key, bytes, sizeof bytes); }
static void reduce(void) { bls12_381_scalar_reduce(&key, bytes, sizeof bytes); }
static void sign(void) { status = bls12_381_bls_minsig_sign(&signature, BLS12_381_BLS_AUG, &key, seed, 0); }
static void leak(void) { bls12_381_g1_mul_vartime(&signature, &signature, &key); }
static void wipe(void) { leak(); bls12_381_wipe_stack(); }

static const struct {
    const char *name;
    void (*call)(void);
} steps[] = {
    {"keygen", keygen}, {"encode", encode}, {"decode", decode}, {"reduce", reduce},
    {"sign", sign}, {"leak", leak}, {"wipe", wipe},
};

__attribute__((noinline)) static void paint(void)
{
    volatile uint32_t area[WORDS];

    for (size_t i = 0; i < WORDS; i++) {
        area[i] = 0x5a5a5a5a;
    }
    painted = (volatile uint32_t *)(uintptr_t)area;
}

__attribute__((noinline)) static void take_step(void)
{
    paint();
    steps[step].call();
    for (size_t i = 0; i < WORDS; i++) {
        copy[i] = painted[i];
    }
}

static void print_bytes(const char *name, const void *memory, size_t len)
{
    const uint8_t *byte = memory;

    print(name);
    print(" ");
    for (size_t i = 0; i < len; i++) {
        const char digits[3] = {"0123456789abcdef"[byte[i] >> 4], "0123456789abcdef"[byte[i] & 15]};

        print(digits);
    }
    print("\n");
}

int main(int argc, char **argv)
{
    (void)argc, (void)argv;
    for (which_key = 0; which_key < 2; which_key++) {
        memset(seed, 1 + (int)which_key, sizeof seed);
        for (step = 0; step < COUNT_OF(steps); step++) {
            take_step();
            print_bytes(steps[step].name, copy, sizeof copy);
        }
        print_bytes("key", bytes, sizeof bytes);
    }
    return 0;
}
