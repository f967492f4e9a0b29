#include "service/study/answers.h"

#include "service/service.h"

static void put_fields(Json *json, const Text *fields) {
    if (fields->length)
        json_put_raw(json, NULL, fields->chars, fields->length);
    json->text->failed |= fields->failed;
}

bool call_answer_with(Call *call, const Text *fields) {
    put_fields(call_json(call), fields);
    return call_answer(call);
}

void progress_send_fields(const Call *call, const Text *fields) {
    Text text = {0};
    Json json = progress_begin(call, &text);
    put_fields(&json, fields);
    progress_send(call, &json);
}

void answer_if_stored(Query *query) {
    Call *call = query->owner;
    if (query_succeeded(query, &call->error))
        call_answer(call);
    else
        call_refuse(call);
}

bool task_await(Task *task, const TaskKind *kind, Call *call, bool small) {
    Service *service = call->service;
    int most = TASKS_A_WORKER * service->ports.compute.workers;
    bool room = service->tasks.counts[kind->priority] < most && !service->stopping;
    if (room && !small) {
        task_start(task, kind, service);
        task->call = call;
        return true;
    }
    task->service = service;
    task->call = call;
    if (small)
        kind->step(task, (Deadline){0});
    else
        (void)FAIL_BUSY(&task->error);
    bool answered = !task->error.code && kind->report(task);
    if (!answered)
        call->error = task->error;
    kind->destroy(task);
    return answered;
}
