#include "server/compute/workers.h"

#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORKERS_MAX = 256 };

/* One for each step under way. A free one has no `data`. */
static uv_work_t requests[WORKERS_MAX];

static void step(uv_work_t *request) {
    task_step(request->data);
}

static void finish_step(uv_work_t *request, int status) {
    (void)status;
    Task *task = request->data;
    request->data = NULL;
    service_step_done(task->service, task);
}

static void run(void *loop, Task *task) {
    uv_work_t *request = requests;
    while (request->data)
        request++;
    request->data = task;
    uv_queue_work(loop, request, step, finish_step);
}

Compute workers_port(uv_loop_t *loop, int workers) {
    char number[16];
    workers = clamp_int(workers, 1, WORKERS_MAX);
    snprintf(number, sizeof number, "%d", workers);
    setenv("UV_THREADPOOL_SIZE", number, 1);
    return (Compute){loop, run, workers};
}
