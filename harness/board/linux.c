/* Start-up without a C library for RISC-V and AArch64, to run the suites under QEMU's user-mode
 * emulation with a bare-metal compiler. Linux numbers its system calls alike on both. */
#include "runner.h"

enum { SYSTEM_WRITE = 64, SYSTEM_EXIT = 93, STANDARD_OUTPUT = 1 };

#if defined(__riscv)
#define NUMBER "a7"
#define ARGUMENT(i) "a" #i
#define TRAP "ecall"
__asm__(".text\n.globl _start\n_start:\n"
        ".option push\n.option norelax\n\tla gp, __global_pointer$\n.option pop\n"
        "\tmv a0, sp\n\tcall start");
#elif defined(__aarch64__)
#define NUMBER "x8"
#define ARGUMENT(i) "x" #i
#define TRAP "svc 0"
__asm__(".text\n.globl _start\n_start:\n\tmov x0, sp\n\tbl start");
#else
#error "there is no start-up code for this processor"
#endif

void start(uintptr_t *stack);

static void system_call(uintptr_t which, uintptr_t first, uintptr_t second, uintptr_t third)
{
    register uintptr_t number __asm__(NUMBER) = which;
    register uintptr_t a __asm__(ARGUMENT(0)) = first;
    register uintptr_t b __asm__(ARGUMENT(1)) = second;
    register uintptr_t c __asm__(ARGUMENT(2)) = third;

    __asm__ volatile(TRAP : "+r"(a) : "r"(number), "r"(b), "r"(c) : "memory");
}

void print(const char *text)
{
    for (; *text != '\0'; text++) {
        system_call(SYSTEM_WRITE, STANDARD_OUTPUT, (uintptr_t)text, 1);
    }
}

void print_cost(void (*run)(void))
{
    run();
    print("not measured");
}

/* The kernel leaves argc on top of the stack, and argv after it. */
__attribute__((used)) void start(uintptr_t *stack)
{
    system_call(SYSTEM_EXIT, (uintptr_t)main((int)stack[0], (char **)(stack + 1)), 0, 0);
}
