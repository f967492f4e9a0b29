/* Long work, done a step at a time on the workers. Each priority has its share of their time, so
 * none starves; within one, tasks take turns, except that bots go by when they are wanted. */
#pragma once

#include "bots/bot.h"
#include "service/call.h"

#include <stdatomic.h>

typedef enum {
    TASK_BOT,      /* a move of a live game, or a hint */
    TASK_OPEN,     /* reading or writing a file or an analysis */
    TASK_EVALUATE, /* the engine on one position */
    TASK_REVIEW,   /* only the first few in the queue are given steps */
    TASK_PASSWORD, /* hashing one */
    TASK_PRIORITIES
} TaskPriority;

typedef struct {
    TaskPriority priority;

    /* When a step's deadline falls due, in milliseconds. With 0 that is only once the task is
     * cancelled, and the step must keep to a budget in nodes. */
    int slice;

    /* On a worker, so it touches nothing but the task. It may set the task's `error`. */
    void (*step)(Task *task, Deadline deadline);

    /* On the loop, after each step that neither failed nor was cancelled. It may send progress, or
     * set `error`. True once it has answered, or passed the call on. */
    bool (*report)(Task *task);

    /* Frees the task and what holds it. */
    void (*destroy)(Task *task);

    /* May be NULL. Tells a review that waits of its new place in the queue, from 1. */
    void (*queued)(Task *task, int place);

    /* May be NULL. On the loop, just before each step. */
    void (*prepare)(Task *task);
} TaskKind;

/* The first member of whatever holds a task's data. */
struct Task {
    const TaskKind *kind;
    Service *service;
    Call *call;  /* NULL for the service's own work */
    Error error; /* once set, it ends the task and refuses the call */
    int error_line;
    int patience; /* for a bot: how many milliseconds its move may take, waiting included */
    int longest;  /* and how many its search may, which is at most its kind's slice */

    Task *prev, *next;
    int64_t wanted_at, started_at, ends_at;
    int took; /* the milliseconds of its last step */
    int place;
    bool running;
    atomic_bool cancelled;
};

typedef struct {
    Task *queues[TASK_PRIORITIES];
    int counts[TASK_PRIORITIES];
    int64_t spent[TASK_PRIORITIES]; /* milliseconds of steps, over each one's share */
    int64_t pace;                   /* that of the priority which was last given a step */
    int running;
} Tasks;

/* Takes over a task that answers a call, and lets the client's later requests go ahead of it. If
 * there are too many, it is destroyed, and this fails with the call's error set. */
bool task_submit(Task *task, const TaskKind *kind, Call *call);

/* Takes over a task that answers nobody. It has no limit, and only `task_cancel` ends it early. */
void task_start(Task *task, const TaskKind *kind, Service *service);

/* Refuses its call, and destroys it: at once, or when its step is over. */
void task_cancel(Task *task);

/* Cancels the client's task with that request's id; or with NULL, all of them. */
void tasks_cancel(Client *client, const int64_t *id);
void tasks_cancel_all(Service *service);

/* Starts steps on idle workers, except for clients that are behind with their reading. */
void tasks_dispatch(Service *service);

/* For the Compute port: on a worker. */
void task_step(Task *task);
void task_finish_step(Task *task);
