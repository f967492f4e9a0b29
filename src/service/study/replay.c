#include "service/study/replay.h"

#include <stdlib.h>

/* Hive replays so many in about a millisecond. */
enum { SHORT_LINE_PLIES = 1000 };

/* The task has no call of its own, since it must not be cancelled with the analysis half changed.
 */
typedef struct {
    Task task;
    Call *call;
    const ReplayKind *kind;
    void *data;
    bool done;
} ReplayTask;

static void work(Task *task, Deadline deadline) {
    (void)deadline;
    ReplayTask *replay = (ReplayTask *)task;
    replay->kind->work(replay->data, &task->error);
}

static bool note_done(Task *task) {
    return ((ReplayTask *)task)->done = true;
}

static void end_replay(Task *task) {
    const ReplayTask *replay = (ReplayTask *)task;
    Call *call = replay->call;
    entry_resume(call->entry, NULL);
    if (!replay->done) {
        replay->kind->abandon(replay->data);
        call->error = task->error;
        if (!call->error.code)
            (void)FAIL_BUSY(&call->error);
    }
    if (!replay->done || !replay->kind->finish(call, replay->data))
        call_refuse(call);
    free(task);
}

static bool start_task(Call *call, const ReplayKind *kind, void *data) {
    static const TaskKind task_kind = {
        .priority = TASK_OPEN, .step = work, .report = note_done, .destroy = end_replay};
    if (call->service->stopping)
        return FAIL_BUSY(&call->error);
    ReplayTask *replay = calloc(1, sizeof *replay);
    if (!replay)
        return FAIL_NO_MEMORY(&call->error);
    replay->call = call;
    replay->kind = kind;
    replay->data = data;
    entry_pause(call->entry);
    task_start(&replay->task, &task_kind, call->service);
    return true;
}

bool replay_for(Call *call, const ReplayKind *kind, void *data) {
    const Analysis *analysis = &live_analysis(call)->analysis;
    if (analysis->record.node_count <= SHORT_LINE_PLIES ||
        analysis_measure(analysis).longest <= SHORT_LINE_PLIES) {
        if (kind->work(data, &call->error))
            return kind->finish(call, data);
    } else if (start_task(call, kind, data)) {
        return true;
    }
    kind->abandon(data);
    return false;
}

typedef struct {
    const Analysis *analysis;
    const char *node;
    VisitHandler *then;
    Visit visit;
} NodeReplay;

static bool go_to_node(void *data, Error *error) {
    NodeReplay *replay = data;
    return analysis_visit(replay->analysis, replay->node, &replay->visit, error);
}

static void leave_node(void *data) {
    visit_destroy(&((NodeReplay *)data)->visit);
    free(data);
}

static bool handle_at_node(Call *call, void *data) {
    NodeReplay *replay = data;
    bool handled = replay->then(call, &replay->visit);
    leave_node(replay);
    return handled;
}

bool replay_to_node(Call *call, const char *node, VisitHandler *then) {
    static const ReplayKind kind = {go_to_node, handle_at_node, leave_node};
    NodeReplay *replay = malloc(sizeof *replay);
    if (!replay)
        return FAIL_NO_MEMORY(&call->error);
    *replay = (NodeReplay){&live_analysis(call)->analysis, node, .then = then};
    return replay_for(call, &kind, replay);
}
