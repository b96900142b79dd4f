/* The harness's main program: harness [MODE [NAME...]], where NAME picks suites or operations.
 *
 *   test      run the suites (the default)
 *   bench     time each operation, or count its instructions on an emulated board
 *   stack     measure the stack that each operation uses
 *   secrets   under Valgrind, check each operation that claims constant time */
#include "runner.h"

enum { PASSED, FAILED, BAD_USAGE, COULD_NOT_CHECK };

typedef struct {
    char **names;
    int count;
} selection;

static bool same_text(const char *a, const char *b)
{
    while (*a != '\0' && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

static bool is_selected(selection wanted, const char *name)
{
    for (int i = 0; i < wanted.count; i++) {
        if (same_text(wanted.names[i], name)) {
            return true;
        }
    }
    return wanted.count == 0;
}

static void print_label(const char *kind, const char *name)
{
    print(kind);
    print(" ");
    print(name);
    print(": ");
}

static int conclude(uint32_t attempts, uint32_t failures)
{
    if (attempts == 0) {
        print("nothing has that name\n");
        return BAD_USAGE;
    }
    print(failures == 0 ? "ok\n" : "FAILED\n");
    return failures == 0 ? PASSED : FAILED;
}

static int run_suites(selection wanted)
{
    uint32_t attempts = 0, failures = 0;

    for (const suite *s = suites; s->name != NULL; s++) {
        if (!is_selected(wanted, s->name)) {
            continue;
        }
        checks_made = checks_failed = 0;
        restart_random(0);
        s->test();
        print_label("suite", s->name);
        print_number(checks_made);
        print(" checks, ");
        print_number(checks_failed);
        print(" failed\n");
        attempts++;
        failures += checks_failed;
    }
    return conclude(attempts, failures);
}

static bool report_cost(const operation *op)
{
    op->setup();
    print_label("cost", op->name);
    print_cost(op->run);
    print("\n");
    return true;
}

static bool report_stack(const operation *op)
{
    op->setup();
    print_label("stack", op->name);
    print_number(measure_stack(op->run));
    print(" bytes\n");
    return true;
}

static bool report_leaks(const operation *op)
{
    uint32_t leaks;

    if (op->timing != CONSTANT_TIME) {
        return true;
    }
    secrets_marked = 0;
    leaks = count_leaks(op);
    print_label("secrets", op->name);
    print_number(secrets_marked);
    print(" marked, ");
    print_number(leaks);
    print(" leaks\n");
    /* With nothing marked, the check could not have failed. */
    return secrets_marked > 0 && leaks == 0;
}

static int run_operations(selection wanted, bool (*report)(const operation *))
{
    uint32_t attempts = 0, failures = 0;

    for (const suite *s = suites; s->name != NULL; s++) {
        for (const operation *op = s->operations; op->name != NULL; op++) {
            if (is_selected(wanted, op->name)) {
                restart_random(0);
                attempts++;
                failures += report(op) ? 0 : 1;
            }
        }
    }
    return conclude(attempts, failures);
}

int main(int argc, char **argv)
{
    const char *mode = argc > 1 ? argv[1] : "test";
    selection wanted = {NULL, 0};

    if (argc > 2) {
        wanted.names = argv + 2;
        wanted.count = argc - 2;
    }
    print("kernels: ");
    print(compiled_kernels);
    print("\n");

    if (same_text(mode, "test")) {
        return run_suites(wanted);
    }
    if (same_text(mode, "bench")) {
        return run_operations(wanted, report_cost);
    }
    if (same_text(mode, "stack")) {
        return run_operations(wanted, report_stack);
    }
    if (same_text(mode, "secrets")) {
        if (!secrets_are_watched()) {
            print("build with -DPAIRSMITH_VALGRIND, and run under valgrind\n");
            return COULD_NOT_CHECK;
        }
        return run_operations(wanted, report_leaks);
    }
    print("usage: harness [test|bench|stack|secrets [NAME...]]\n");
    return BAD_USAGE;
}
