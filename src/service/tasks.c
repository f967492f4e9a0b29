#include "service/service.h"

#include <utlist.h>

enum { SEARCH_LEAST = 4, SEARCHES_A_WORKER = 16, REVIEWS_A_WORKER = 2 };

/* What a millisecond of each priority's work counts as. The lower, the greater its share. */
static const int prices[TASK_PRIORITIES] = {
    [TASK_BOT] = 1, [TASK_OPEN] = 1, [TASK_EVALUATE] = 2, [TASK_REVIEW] = 2, [TASK_PASSWORD] = 2};

static int64_t read_clock(const Service *service) {
    return service->ports.clock.read(service->ports.clock.context);
}

static bool step_is_due(void *context) {
    const Task *task = context;
    return atomic_load(&task->cancelled) ||
           (task->ends_at != NEVER && read_clock(task->service) >= task->ends_at);
}

void task_step(Task *task) {
    task->kind->step(task, (Deadline){step_is_due, task});
}

static int by_when_wanted(const Task *a, const Task *b) {
    return a->wanted_at > b->wanted_at ? 1 : -1;
}

void task_start(Task *task, const TaskKind *kind, Service *service) {
    Tasks *tasks = &service->tasks;
    TaskPriority priority = kind->priority;
    task->kind = kind;
    task->service = service;
    task->error.code = NULL;
    task->wanted_at = read_clock(service) + (priority == TASK_BOT ? task->patience : 0);
    task->running = false;
    atomic_init(&task->cancelled, false);
    /* A priority that had no work has saved up no time. */
    if (!tasks->counts[priority]++)
        tasks->spent[priority] = later_of(tasks->spent[priority], tasks->pace);
    if (priority == TASK_BOT)
        DL_INSERT_INORDER(tasks->queues[priority], task, by_when_wanted);
    else
        DL_APPEND(tasks->queues[priority], task);
}

static bool is_of(const Task *task, const Client *client) {
    return task->call && task->call->client == client;
}

static bool has_room(const Service *service, TaskPriority priority, const Client *client) {
    bool hint = priority == TASK_BOT;
    int all = 0;
    int own = 0;
    for (int each = 0; each < TASK_PRIORITIES; each++) {
        for (const Task *task = service->tasks.queues[each]; task; task = task->next) {
            all += task->call && each == (int)priority;
            own += is_of(task, client) && hint == (each == TASK_BOT);
        }
    }
    /* Each of these holds a search's table for as long as it lasts. */
    bool searches = hint || priority == TASK_EVALUATE;
    int most = priority == TASK_PASSWORD ? PASSWORDS_A_WORKER : TASKS_A_WORKER;
    return all < (searches ? SEARCHES_A_WORKER : most) * service->ports.compute.workers &&
           own < (hint ? 1 : TASKS_A_CLIENT);
}

static bool fail_cancelled(Error *error) {
    return FAIL(error, "cancelled", "it was cancelled");
}

bool task_submit(Task *task, const TaskKind *kind, Call *call) {
    bool gone = !call->client->link || call->service->stopping;
    if (gone || !has_room(call->service, kind->priority, call->client)) {
        task->service = call->service;
        kind->destroy(task);
        return gone ? fail_cancelled(&call->error) : FAIL_BUSY(&call->error);
    }
    task->call = call;
    call_step_aside(call);
    task_start(task, kind, call->service);
    return true;
}

static void dequeue(Task *task) {
    Tasks *tasks = &task->service->tasks;
    DL_DELETE(tasks->queues[task->kind->priority], task);
    tasks->counts[task->kind->priority]--;
}

static void refuse(Task *task, const Error *error, int line) {
    Call *call = task->call;
    task->call = NULL;
    if (call) {
        call->error = *error;
        call->error_line = line;
        call_refuse(call);
    }
}

void task_cancel(Task *task) {
    Error error;
    atomic_store(&task->cancelled, true);
    fail_cancelled(&error);
    refuse(task, &error, 0);
    if (!task->running) {
        dequeue(task);
        task->kind->destroy(task);
    }
}

/* Destroying one task may cancel others, so each search begins afresh. */
static Task *find_task(Service *service, const Client *client, const int64_t *id) {
    for (int priority = 0; priority < TASK_PRIORITIES; priority++)
        for (Task *task = service->tasks.queues[priority]; task; task = task->next)
            if (client ? is_of(task, client) && (!id || task->call->request.id == *id)
                       : !atomic_load(&task->cancelled))
                return task;
    return NULL;
}

void tasks_cancel(Client *client, const int64_t *id) {
    for (Task *task; client->owed && (task = find_task(client->service, client, id));)
        task_cancel(task);
}

void tasks_cancel_all(Service *service) {
    for (Task *task; (task = find_task(service, NULL, NULL));)
        task_cancel(task);
}

void task_finish_step(Task *task) {
    Tasks *tasks = &task->service->tasks;
    TaskPriority priority = task->kind->priority;
    int64_t now = read_clock(task->service);
    task->took = (int)(now - task->started_at);
    tasks->spent[priority] += (int64_t)(task->took + 1) * prices[priority];
    tasks->running--;
    bool over = atomic_load(&task->cancelled) || task->error.code;
    /* While it reports, it may pass its call on, and so must not count among the client's tasks. */
    Task *before = task == tasks->queues[priority] ? NULL : task->prev;
    dequeue(task);
    if (over || task->kind->report(task) || task->error.code) {
        if (task->error.code)
            refuse(task, &task->error, task->error_line);
        task->kind->destroy(task);
        return;
    }
    DL_APPEND_ELEM(tasks->queues[priority], before, task);
    tasks->counts[priority]++;
    task->running = false;
    task->wanted_at = now;
}

static bool is_behind(const Task *task) {
    return task->call && client_is_behind(task->call->client);
}

static bool follows_its_own(const Task *first, const Task *task) {
    for (; first != task && task->call; first = first->next)
        if (is_of(first, task->call->client))
            return true;
    return false;
}

/* A few reviews are under way, one a client, and the rest are told their places. */
static void place_reviews(Service *service) {
    Task *first = service->tasks.queues[TASK_REVIEW];
    int free_places = REVIEWS_A_WORKER * service->ports.compute.workers;
    int waiting = 0;
    for (Task *task = first; task; task = task->next) {
        bool under_way = free_places > 0 && !follows_its_own(first, task);
        int place = under_way ? 0 : ++waiting;
        free_places -= under_way && !is_behind(task);
        if (place && place != task->place && task->call && task->kind->queued && !task->running)
            task->kind->queued(task, place);
        task->place = place;
    }
}

static Task *next_of(Task *first) {
    Task *next = NULL;
    for (Task *task = first; task; task = task->next)
        if (!task->running && !task->place && !is_behind(task) &&
            (!next || task->wanted_at < next->wanted_at))
            next = task;
    return next;
}

/* As long as a search can take, if each that waits is to have the same and still be on time. */
static int fair_search(const Service *service, const Task *task, int64_t now) {
    int64_t slice = task->longest;
    int waiting = 0;
    for (const Task *each = service->tasks.queues[TASK_BOT]; each; each = each->next) {
        int rounds = waiting / service->ports.compute.workers + 1;
        waiting += !each->running;
        slice = each->running ? slice : sooner_of(slice, (each->wanted_at - now) / rounds);
    }
    return (int)later_of(slice, SEARCH_LEAST);
}

static void run(Service *service, Task *task) {
    int64_t now = read_clock(service);
    TaskPriority priority = task->kind->priority;
    int slice = priority == TASK_BOT ? fair_search(service, task, now) : task->kind->slice;
    if (priority == TASK_EVALUATE)
        slice /= service_analysis_speed(service);
    if (task->kind->prepare)
        task->kind->prepare(task);
    task->started_at = now;
    task->ends_at = slice ? now + slice : NEVER;
    task->running = true;
    service->tasks.running++;
    service->tasks.pace = service->tasks.spent[priority];
    service->ports.compute.run(service->ports.compute.context, task);
}

void tasks_dispatch(Service *service) {
    Tasks *tasks = &service->tasks;
    place_reviews(service);
    while (tasks->running < service->ports.compute.workers && !service->stopping) {
        Task *chosen = NULL;
        for (int priority = 0; priority < TASK_PRIORITIES; priority++) {
            Task *next = next_of(tasks->queues[priority]);
            if (next && (!chosen || tasks->spent[priority] < tasks->spent[chosen->kind->priority]))
                chosen = next;
        }
        if (!chosen)
            return;
        run(service, chosen);
    }
}
