/* The harness's main program: harness [MODE [NAME...]], where NAME picks suites or operations.
 *
 *   test      run the suites (the default)
 *   best      the same, under the best choice of kernels alone
 *   list      name the operations
 *   bench     time each operation, or count its instructions on an emulated board
 *   count     run each operation once, for an emulator that logs instructions
 *   stack     measure the stack that each operation uses
 *   secrets   under Valgrind, check each operation that claims constant time
 *   residue   compare the stack that each such operation leaves under two secrets
 *   trace     run each such operation on several secrets, for such an emulator
 *
 * The first mode and the last four run under each choice of kernels in turn. */
#include "runner.h"

enum { PASSED, FAILED, BAD_USAGE, COULD_NOT_CHECK };

#define TRACES 3 /* of each path: inputs made from zeros, and two sets of random ones */

/* The most bytes of dead stack that may depend on a secret: a compiler may pad a frame with a
 * register that it has no more use for. */
#define RESIDUE_ALLOWED 15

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

static bool exists(const char *name, bool is_suite)
{
    for (const suite *s = suites; s->name != NULL; s++) {
        if (is_suite && same_text(s->name, name)) {
            return true;
        }
        for (const operation *op = s->operations; !is_suite && op->name != NULL; op++) {
            if (same_text(op->name, name)) {
                return true;
            }
        }
    }
    print("nothing is called ");
    print(name);
    print("\n");
    return false;
}

static int conclude(uint32_t failures)
{
    print(failures == 0 ? "ok\n" : "FAILED\n");
    return failures == 0 ? PASSED : FAILED;
}

static uint32_t run_suites(selection wanted)
{
    uint32_t failures = 0;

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
        failures += checks_failed;
    }
    return failures;
}

static bool report_name(const operation *op)
{
    print_label("operation", op->name);
    print(op->timing == VARIABLE_TIME ? "variable time\n" : "constant time\n");
    return true;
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
    uint32_t leaks = 0;

    if (op->timing == VARIABLE_TIME) {
        return true;
    }
    secrets_marked = 0;
    do {
        leaks += count_leaks(op);
    } while (next_path());
    print_label("secrets", op->name);
    print_number(secrets_marked);
    print(" marked, ");
    print_number(leaks);
    print(" leaks\n");
    /* With nothing marked, the check could not have failed. */
    return secrets_marked > 0 && leaks == 0;
}

static bool report_residue(const operation *op)
{
    uint32_t most = 0;

    if (op->timing == VARIABLE_TIME) {
        return true;
    }
    do {
        const uint32_t bytes = measure_residue(op);

        most = bytes > most ? bytes : most;
    } while (next_path());
    print_label("residue", op->name);
    print_number(most);
    print(" bytes\n");
    if (most > RESIDUE_ALLOWED) {
        print("failed: ");
        print(op->name);
        print(" leaves secrets on the stack\n");
    }
    return most <= RESIDUE_ALLOWED;
}

/* The emulator's log names this function, so its calls show where each trace starts and ends. */
static void trace_boundary(void)
{
}

static void run_between_boundaries(const operation *op)
{
    void (*volatile boundary)(void) = trace_boundary;

    boundary();
    op->run();
    boundary();
}

static bool report_count(const operation *op)
{
    void (*volatile count)(const operation *) = run_between_boundaries;

    op->setup();
    count(op);
    print_label("counted", op->name);
    print("see the log\n");
    return true;
}

static bool report_traces(const operation *op)
{
    /* Out of line, or an unrolled loop would give each trace addresses of its own. */
    void (*volatile trace)(const operation *) = run_between_boundaries;

    if (op->timing == VARIABLE_TIME) {
        return true;
    }
    do {
        for (uint32_t seed = 0; seed < TRACES; seed++) {
            restart_random(seed == 0 ? ONLY_ZEROS : seed);
            op->setup();
            trace(op);
        }
        print_label("traces", op->name);
        print_number(TRACES);
        print("\n");
    } while (next_path());
    return true;
}

static uint32_t run_operations(selection wanted, bool (*report)(const operation *))
{
    uint32_t failures = 0;

    for (const suite *s = suites; s->name != NULL; s++) {
        for (const operation *op = s->operations; op->name != NULL; op++) {
            if (is_selected(wanted, op->name)) {
                restart_random(0);
                failures += report(op) ? 0u : 1u;
            }
        }
    }
    return failures;
}

/* With no `report`, it runs the suites. */
static int run(selection wanted, bool (*report)(const operation *), bool under_each_choice)
{
    uint32_t failures = 0;

    choose_best_kernels();
    if (under_each_choice && lanes_are_missed()) {
        print("lanes: not run here\n");
    }
    do {
        print("choice: ");
        print(library_kernels());
        print("\n");
        failures += report == NULL ? run_suites(wanted) : run_operations(wanted, report);
    } while (under_each_choice && choose_lesser_kernels());
    return conclude(failures);
}

int main(int argc, char **argv)
{
    const char *mode = argc > 1 ? argv[1] : "test";
    const bool runs_suites = same_text(mode, "test") || same_text(mode, "best");
    selection wanted = {NULL, 0};

    if (argc > 2) {
        wanted.names = argv + 2;
        wanted.count = argc - 2;
    }
    print("kernels: ");
    print(compiled_kernels);
    print("\n");

    for (int i = 0; i < wanted.count; i++) {
        if (!exists(wanted.names[i], runs_suites)) {
            return BAD_USAGE;
        }
    }
    if (runs_suites) {
        if (suites[0].test == NULL) {
            print("this build has no tests\n");
            return COULD_NOT_CHECK;
        }
        return run(wanted, NULL, same_text(mode, "test"));
    }
    if (same_text(mode, "list")) {
        return run(wanted, report_name, false);
    }
    if (same_text(mode, "bench")) {
        return run(wanted, report_cost, false);
    }
    if (same_text(mode, "count")) {
        return run(wanted, report_count, false);
    }
    if (same_text(mode, "stack")) {
        return run(wanted, report_stack, true);
    }
    if (same_text(mode, "secrets")) {
        if (!secrets_are_watched()) {
            print("build with -DPAIRSMITH_VALGRIND, and run under valgrind\n");
            return COULD_NOT_CHECK;
        }
        return run(wanted, report_leaks, true);
    }
    if (same_text(mode, "residue")) {
        return run(wanted, report_residue, true);
    }
    if (same_text(mode, "trace")) {
        return run(wanted, report_traces, true);
    }
    print("usage: harness [test|best|list|bench|count|stack|secrets|residue|trace [NAME...]]\n");
    return BAD_USAGE;
}
