/* A task's own copy of an analysis, so that edits need not wait for it, and any stored review. */
#pragma once

#include "service/study/analyses.h"
#include "study/review.h"

typedef struct Snapshot Snapshot;

/* Takes the snapshot over, as a handler does a call. */
typedef bool SnapshotHandler(Snapshot *snapshot, Call *call);

struct Snapshot {
    Task task;
    Analysis analysis;
    Text out; /* the task's work */

    char game_hash[HASH_SIZE];
    Text review, notes;             /* the review is JSON, or empty if there is none */
    char engine[REVIEW_ENGINE_MAX]; /* what would review it now */
    bool outdated;                  /* another did */

    Call *waiting;
    SnapshotHandler *then;
};

/* Copies the call's analysis, into the start of a new struct of `size` that is otherwise zero. NULL
 * with the call's error set. */
void *snapshot_take(Call *call, size_t size);

/* Frees it, as a TaskKind's `destroy`. */
void snapshot_destroy(Task *task);

/* Takes a snapshot over, reads the review of its main line, and then runs `then`. */
bool snapshot_find_review(Snapshot *snapshot, Call *call, SnapshotHandler *then);
