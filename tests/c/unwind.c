/* Steps through a library one instruction at a time, and unwinds to main from each. */
#define _GNU_SOURCE
#include <stdio.h>

#include "toy.h"

#define TRAP_FLAG 0x100

static volatile long steps, lost, stepping;
static void *caller_of_main;

#ifdef _WIN32
#include <windows.h>

static bool reaches_main(CONTEXT frame)
{
    for (int depth = 0; depth < 32 && frame.Rip != (DWORD64)caller_of_main; depth++) {
        DWORD64 base, establisher;
        void *data;
        RUNTIME_FUNCTION *function = RtlLookupFunctionEntry(frame.Rip, &base, NULL);

        if (function) {
            RtlVirtualUnwind(0, base, frame.Rip, function, &frame, &data, &establisher, NULL);
        } else {
            frame.Rip = *(DWORD64 *)frame.Rsp;
            frame.Rsp += 8;
        }
    }
    return frame.Rip == (DWORD64)caller_of_main;
}

static LONG WINAPI step(EXCEPTION_POINTERS *exception)
{
    if (exception->ExceptionRecord->ExceptionCode != EXCEPTION_SINGLE_STEP) {
        ExitProcess(1);
    }
    if (stepping) {
        steps++;
        lost += !reaches_main(*exception->ContextRecord);
        exception->ContextRecord->EFlags |= TRAP_FLAG;
    }
    return EXCEPTION_CONTINUE_EXECUTION;
}

static void start(void)
{
    AddVectoredExceptionHandler(1, step);
}
#else
#include <execinfo.h>
#include <signal.h>
#include <ucontext.h>

static void step(int signal, siginfo_t *info, void *context)
{
    void *frames[32];
    int count = backtrace(frames, 32);

    (void)signal, (void)info;
    while (count > 0 && frames[count - 1] != caller_of_main) {
        count--;
    }
    steps++;
    lost += count == 0;
    if (!stepping) {
        ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] &= ~TRAP_FLAG;
    }
}

static void start(void)
{
    void *frame;

    backtrace(&frame, 1); /* The first call loads the unwinder. */
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = step, .sa_flags = SA_SIGINFO}, NULL);
}
#endif

int main(void)
{
    toy_g2 q;

    caller_of_main = __builtin_return_address(0);
    toy_g2_generator(&q);
    start();
    stepping = 1;
    __asm__ volatile("pushfq; orq %0, (%%rsp); popfq" ::"i"(TRAP_FLAG) : "memory");
    toy_g2_double(&q, &q);
    stepping = 0;
    printf("%s %ld %ld\n", toy_kernels(), steps, lost);
    return 0;
}
