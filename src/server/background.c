#include "server/background.h"

#include "table/timer.h"

typedef struct {
    Timer timer;
    const Task *task;
} Slice;

static bool slice_is_due(void *context) {
    const Slice *slice = context;
    return atomic_load(&slice->task->cancelled) || timer_is_due(&slice->timer);
}

/* A faster server has shorter slices, down to one in which a search still sees something. */
static double slice_seconds(const Server *server) {
    enum { SPEED_MOST = 10 };
    return SLICE_SECONDS / min_int(server->config->speed, SPEED_MOST);
}

static void run_slice(uv_work_t *work) {
    Task *task = work->data;
    Slice slice = {timer_start(slice_seconds(task->server), &task->server->stopping), task};
    task->kind->work(task, (Deadline){slice_is_due, &slice});
}

static void enqueue(Task *task) {
    Task **end = &task->server->tasks;
    while (*end)
        end = &(*end)->next;
    task->next = NULL;
    *end = task;
}

static void dequeue(Task *task) {
    Task **at = &task->server->tasks;
    while (*at != task)
        at = &(*at)->next;
    *at = task->next;
}

static bool fail_cancelled(Error *error) {
    return FAIL(error, "cancelled", "it was cancelled");
}

static void cancel(Task *task) {
    Error error;
    if (!atomic_exchange(&task->cancelled, true) && !fail_cancelled(&error))
        reply_error(task->reply, &error, 0);
}

/* True once the task has been answered. */
static bool conclude(Task *task) {
    /* The slice may have been cut short, and the store may have closed. */
    if (task->server->stopping)
        cancel(task);
    if (atomic_load(&task->cancelled))
        return true;
    if (!task->error.code && task->kind->report(task))
        return true;
    if (task->error.code)
        reply_error(task->reply, &task->error, task->error_line);
    return task->error.code != NULL;
}

static void end_slice(uv_work_t *work, int status) {
    (void)status;
    Task *task = work->data;
    Server *server = task->server;
    task->running = false;
    dequeue(task);
    if (conclude(task))
        task->kind->destroy(task);
    else
        enqueue(task);
    background_dispatch(server);
}

void background_dispatch(Server *server) {
    int idle = server->config->workers - server->thought_count;
    for (const Task *task = server->tasks; task; task = task->next)
        idle -= task->running;
    for (Task *task = server->tasks; task && idle > 0 && !server->stopping; task = task->next) {
        if (task->running || client_is_behind(task->reply.client))
            continue;
        task->running = true;
        idle--;
        uv_queue_work(&server->loop, &task->work, run_slice, end_slice);
    }
}

static bool belongs_to(const Task *task, const Client *client) {
    return !atomic_load(&task->cancelled) && task->reply.client == client;
}

bool background_submit(Task *task, const TaskKind *kind, Reply reply, Error *error) {
    Server *server = reply.client->server;
    int all = 0;
    int own = 0;
    for (const Task *other = server->tasks; other; other = other->next) {
        all++;
        own += belongs_to(other, reply.client);
    }
    bool gone = !reply.client->link || server->stopping;
    if (gone || all >= TASKS_A_WORKER * server->config->workers || own >= TASKS_A_CLIENT) {
        kind->destroy(task);
        return gone ? fail_cancelled(error) : FAIL_BUSY(error);
    }
    task->kind = kind;
    task->reply = reply_later(reply);
    task->server = server;
    task->work.data = task;
    task->running = false;
    task->error.code = NULL;
    task->error_line = 0;
    atomic_init(&task->cancelled, false);
    enqueue(task);
    background_dispatch(server);
    return true;
}

void background_cancel(Client *client, const int64_t *id) {
    for (Task *task = client->server->tasks, *next; task; task = next) {
        next = task->next;
        if (!belongs_to(task, client) || (id && task->reply.id != *id))
            continue;
        cancel(task);
        if (!task->running) {
            dequeue(task);
            task->kind->destroy(task);
        }
    }
}
