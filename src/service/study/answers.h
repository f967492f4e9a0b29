/* Ways to answer a call whose work is done away from the loop. */
#pragma once

#include "service/query.h"
#include "service/tasks.h"

/* Each sends fields that were written apart, without braces round them. The first is true. */
bool call_answer_with(Call *call, const Text *fields);
void progress_send_fields(const Call *call, const Text *fields);

/* The `done` of a query that a call owns, whose answer is written already. */
void answer_if_stored(Query *query);

/* As `task_submit`, for a task of one step that keeps its place among the client's requests, and so
 * has no limit for each client. If it is `small`, it is done at once, on the loop. */
bool task_await(Task *task, const TaskKind *kind, Call *call, bool small);
