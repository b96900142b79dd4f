/* Instruction counts under `qemu-system-arm -icount`, where each instruction advances the clock by
 * the same step. A loop of known length gives that step in SysTick's ticks. These are not cycles:
 * QEMU models no pipeline and no flash wait states. */
#include "mps2.h"
#include "runner.h"

#define SYSTICK_CONTROL (*(volatile uint32_t *)0xe000e010u)
#define SYSTICK_RELOAD (*(volatile uint32_t *)0xe000e014u)
#define SYSTICK_VALUE (*(volatile uint32_t *)0xe000e018u)
#define SYSTICK_PERIOD (1u << 24)
#define RUN_ON_CORE_CLOCK_WITH_INTERRUPT 7u

#define CALIBRATION_TURNS (1u << 20)
#define INSTRUCTIONS_PER_TURN 2u

static void do_nothing(void)
{
}

static void calibration_loop(void)
{
    uint32_t turns = CALIBRATION_TURNS;

    __asm__ volatile(".syntax unified\n1:\tsubs %0, #1\n\tbne 1b" : "+l"(turns) : : "cc");
}

__attribute__((noinline)) static uint64_t count_ticks(void (*volatile run)(void))
{
    uint32_t left;

    systick_wraps = 0;
    SYSTICK_RELOAD = SYSTICK_PERIOD - 1;
    SYSTICK_VALUE = 0;
    SYSTICK_CONTROL = RUN_ON_CORE_CLOCK_WITH_INTERRUPT;
    run();
    SYSTICK_CONTROL = RUN_ON_CORE_CLOCK_WITH_INTERRUPT & ~1u;
    left = SYSTICK_VALUE;
    return (uint64_t)systick_wraps * SYSTICK_PERIOD + (SYSTICK_PERIOD - left) % SYSTICK_PERIOD;
}

void print_cost(void (*run)(void))
{
    uint64_t overhead = count_ticks(do_nothing);
    uint64_t loop_ticks = count_ticks(calibration_loop) - overhead;
    uint64_t ticks = count_ticks(run) - overhead;

    print_number((ticks * CALIBRATION_TURNS * INSTRUCTIONS_PER_TURN + loop_ticks / 2) / loop_ticks);
    print(" instructions");
}
