/* Start-up for a Cortex-M board. The command line, the output and the exit status go through
 * semihosting, so it needs an emulator or a debugger. */
#include "mps2.h"

#include <stddef.h>

enum { SYS_WRITE0 = 0x04, SYS_GET_CMDLINE = 0x15, SYS_EXIT_EXTENDED = 0x20 };

#define APPLICATION_EXIT 0x20026u
#define CPACR (*(volatile uint32_t *)0xe000ed88u)
#define LINE_BYTES 8192

extern uint8_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];
void *memcpy(void *out, const void *in, size_t len);
void *memset(void *out, int byte, size_t len);

volatile uint32_t systick_wraps;

static uint32_t semihost(uint32_t request, const void *argument)
{
    register uint32_t r0 __asm__("r0") = request;
    register const void *r1 __asm__("r1") = argument;

    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

void print(const char *text)
{
    semihost(SYS_WRITE0, text);
}

static void stop(int status)
{
    const uint32_t reason[2] = {APPLICATION_EXIT, (uint32_t)status};

    for (;;) {
        semihost(SYS_EXIT_EXTENDED, reason);
    }
}

static int read_arguments(char **argv)
{
    static char line[LINE_BYTES];
    uintptr_t buffer[2] = {(uintptr_t)line, sizeof line};
    int argc = 0;

    if (semihost(SYS_GET_CMDLINE, buffer) != 0) {
        print("failed: the command line is too long\n");
        stop(1);
    }
    for (char *c = line; *c != '\0'; c++) {
        if (*c == ' ') {
            *c = '\0';
        } else if (c == line || c[-1] == '\0') {
            argv[argc++] = c;
        }
    }
    return argc;
}

void reset(void)
{
    static char *argv[LINE_BYTES / 2 + 1];

#ifdef __ARM_FP
    CPACR |= 0xfu << 20; /* a compiler that is told of an FPU may keep values in its registers */
    __asm__ volatile("dsb\n\tisb" ::: "memory");
#endif
    memcpy(data_start, data_image, (size_t)((uintptr_t)data_end - (uintptr_t)data_start));
    memset(bss_start, 0, (size_t)((uintptr_t)bss_end - (uintptr_t)bss_start));
    stop(main(read_arguments(argv), argv));
}

static void fault(void)
{
    print("failed: the processor took a fault\n");
    stop(1);
}

static void systick(void)
{
    systick_wraps++;
}

__attribute__((section(".vectors"), used)) static const struct {
    void *initial_stack;
    void (*reset)(void);
    void (*faults[13])(void);
    void (*systick)(void);
} vectors = {
    stack_top,
    reset,
    {fault, fault, fault, fault, fault, fault, fault, fault, fault, fault, fault, fault, fault},
    systick,
};
