/* A bot's search as bytes, for a Compute port whose workers share no memory with the loop. The
 * bytes point to constants, so only another instance of the same WebAssembly module can run them.
 */
#pragma once

#include "service/ports.h"
#include "service/tables/bot_pool.h"
#include "service/tasks.h"

/* False if the task is no search, or memory is short: `task_step` must then run it. */
bool search_pack(const Task *task, Text *out);

/* Does as `task_step` does, and leaves the outcome in the bytes, which are aligned as by malloc. */
void search_run_packed(void *packed, BotPool *pool, Deadline deadline);

/* Gives the task that outcome. */
void search_unpack(Task *task, const void *packed);
