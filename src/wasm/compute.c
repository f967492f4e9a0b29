/* The Compute port. A bot's search goes to another instance, and other steps run in this one. */
#include "service/tables/bots.h"
#include "wasm/exports.h"
#include "wasm/imports.h"
#include "wasm/ports.h"

enum { BOTS_BYTES = 68 << 20 };

static void run(void *context, Task *task) {
    (void)context;
    Text packed = {0};
    if (search_pack(task, &packed))
        host_search(task, packed.chars, packed.length, (int)(task->ends_at - task->started_at));
    else
        host_run(task);
    text_destroy(&packed);
}

/* This instance, and the one that searches. */
const Compute wasm_compute = {.run = run, .workers = 2};

void wasm_step(Task *task) {
    /* It may have waited behind another step, which must not use up its slice. */
    if (task->ends_at != NEVER) {
        int64_t waited = (int64_t)host_now() - task->started_at;
        task->started_at += waited;
        task->ends_at += waited;
    }
    task_step(task);
    service_step_done(wasm_service, task);
}

static bool has_passed(void *time) {
    return host_now() >= *(const double *)time;
}

void wasm_search(void *packed, int milliseconds) {
    static BotPool bots = {.capacity = BOTS_BYTES};
    double end = host_now() + milliseconds;
    search_run_packed(packed, &bots, (Deadline){has_passed, &end});
}

void wasm_end_search(Task *task, const void *packed) {
    search_unpack(task, packed);
    service_step_done(wasm_service, task);
}
