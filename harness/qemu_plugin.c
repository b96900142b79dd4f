/* A plugin for QEMU that logs the basic blocks which run between two calls of the harness's
 * trace_boundary. QEMU's own log also has every set-up, and takes a system call for each line.
 * The compiler's flags define INTERFACE_VERSION. QEMU's header is seldom installed, so the few
 * functions that are needed are declared here. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct block block;
typedef struct instruction instruction;

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*translated)(uint64_t, block *));
void qemu_plugin_register_vcpu_tb_exec_cb(block *code, void (*runs)(unsigned, void *), int flags,
                                          void *data);
uint64_t qemu_plugin_tb_vaddr(const block *code);
instruction *qemu_plugin_tb_get_insn(const block *code, size_t index);
const char *qemu_plugin_insn_symbol(const instruction *which);

int qemu_plugin_version = INTERFACE_VERSION;

typedef struct {
    char text[64];
    size_t len;
    bool is_boundary;
} line;

static char waiting[1 << 16];
static size_t waiting_len;
static bool is_logging, was_boundary;

static void runs(unsigned processor, void *data)
{
    const line *logged = data;
    /* The boundary itself may take several blocks, so the one after it shows where it ends. */
    const bool is_edge = logged->is_boundary || was_boundary;

    (void)processor;
    is_logging ^= logged->is_boundary && !was_boundary;
    was_boundary = logged->is_boundary;
    if (is_logging || is_edge) {
        memcpy(waiting + waiting_len, logged->text, sizeof logged->text);
        waiting_len += logged->len;
    }
    if (is_edge || waiting_len + sizeof logged->text > sizeof waiting) {
        fwrite(waiting, 1, waiting_len, stderr);
        waiting_len = 0;
    }
}

/* A line has the form of QEMU's own, with a name only where the reader looks for one. */
static void translated(uint64_t id, block *code)
{
    const char *name = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(code, 0));
    line *logged = malloc(sizeof *logged);

    (void)id;
    if (logged == NULL) {
        abort();
    }
    logged->is_boundary = name != NULL && strcmp(name, "trace_boundary") == 0;
    if (!logged->is_boundary && (name == NULL || strcmp(name, "run_between_boundaries") != 0)) {
        name = "";
    }
    logged->len = (size_t)snprintf(logged->text, sizeof logged->text, "Trace [/%" PRIx64 "] %s\n",
                                   qemu_plugin_tb_vaddr(code), name);
    qemu_plugin_register_vcpu_tb_exec_cb(code, runs, 0, logged);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    (void)info, (void)argc, (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    return 0;
}
