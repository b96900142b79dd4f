/* What the harness's main program needs from the list of suites and from the machine. */
#ifndef PAIRSMITH_RUNNER_H
#define PAIRSMITH_RUNNER_H

#include "harness.h"

typedef struct {
    const char *name;
    void (*test)(void);
    const operation *operations;
} suite;

/* suites.c. The list ends with a null name. */
extern const suite suites[];
extern const char compiled_kernels[];
extern void (*const library_wipe_stack)(void);
extern const char *(*const library_kernels)(void);
/* Whether the library has lanes that this machine cannot run. */
bool lanes_are_missed(void);
/* These force each choice of kernels that this machine can run in turn. False after the last. */
void choose_best_kernels(void);
bool choose_lesser_kernels(void);

/* support.c */
extern uint32_t checks_made, checks_failed, secrets_marked;
#define ONLY_ZEROS UINT32_MAX /* a seed after which every random byte is 0 */
void restart_random(uint32_t seed);
/* Moves on to the next path of the set-up that ran last. After the last, false and back to 0. */
bool next_path(void);
void print_number(uint64_t number);

/* stack.c: the bytes of stack that one call writes to, and those that two secrets leave unlike. */
size_t measure_stack(void (*run)(void));
uint32_t measure_residue(const operation *op);

/* secrets.c: whether Valgrind is watching, and how many of its reports one operation draws. */
bool secrets_are_watched(void);
uint32_t count_leaks(const operation *op);

/* host.c, or a file of board/ */
void print(const char *text);
void print_cost(void (*run)(void));

int main(int argc, char **argv);

#endif
