/* Long work that a request asks for, such as a review. It is done on the bots' worker pool a slice
 * at a time, in turn with other such work, and only while no live game needs that worker. */
#pragma once

#include "bots/bot.h"
#include "server/client.h"

#include <stdatomic.h>

/* The longest that a bot can be kept waiting by a task. */
#define SLICE_SECONDS 0.2

typedef struct {
    /* On a worker thread, and over once the deadline is due. It must touch only the task. */
    void (*work)(Task *task, Deadline deadline);

    /* On the loop, after each slice unless it was cancelled. It may send progress. True once it has
     * answered, or seen to it that something will. */
    bool (*report)(Task *task);

    /* Frees the task and what holds it. */
    void (*destroy)(Task *task);
} TaskKind;

/* The first member of whatever holds a task's data. */
struct Task {
    const TaskKind *kind;
    Reply reply;
    Task *next;
    Server *server;
    uv_work_t work;
    bool running;
    atomic_bool cancelled;
    Error error; /* if `work` sets it, or a `report` that is false, it is the answer */
    int error_line;
};

/* Takes a task over, and lets the client's later requests go ahead of its answer. If there are too
 * many, it is destroyed, and the caller answers with the error. */
bool background_submit(Task *task, const TaskKind *kind, Reply reply, Error *error);

/* Answers `cancelled` to the client's task with that request's id; or with NULL, to all of them. */
void background_cancel(Client *client, const int64_t *id);

/* Starts slices on any idle workers, except for clients that are behind with their reading. */
void background_dispatch(Server *server);
