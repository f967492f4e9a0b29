/* Runs the database on a thread of its own. Whatever gathers while the disk is busy goes into one
 * commit, so that many moves share one wait. */
#pragma once

#include "server/store/database.h"

#include <uv.h>

/* Why a write has not `succeeded`. */
#define FAIL_UNSTORED(error) \
    FAIL(error, "disk-full", "the server's disk is full or failing, so that was not done")

typedef struct Job Job;

/* The first member of whatever holds a job's data. */
struct Job {
    bool writes;
    bool (*run)(Job *job, Database *database); /* on the store's thread */
    void (*done)(Job *job); /* on the loop; a write that has `succeeded` is on disk */
    bool succeeded;
    Job *next;
};

typedef struct Store Store;

Store *store_open(uv_loop_t *loop, const char *folder, Error *error);

/* Jobs are run, and are done, in the order that they come. */
void store_submit(Store *store, Job *job);

/* Finishes every job. The store is freed once the loop has run again. */
void store_close(Store *store);
