/* A request about an analysis, which is served on the store's thread.
 *
 * No analysis stays in memory. Each errand reads it, and an edit writes it back within the same
 * transaction, so edits cannot overtake one another and a failed write has nothing to undo. */
#pragma once

#include "server/requests/requests.h"
#include "server/study/study.h"

typedef struct Errand Errand;

/* False refuses the request, with the errand's `error`. */
typedef bool ErrandStep(Errand *errand);

typedef struct {
    bool writes;

    /* On the store's thread, so it must touch only the errand. It adds its answer to `json`. */
    ErrandStep *run;

    /* Afterwards, on the loop; it answers, or sees to it that something will. NULL sends `json`. */
    ErrandStep *then;
} ErrandKind;

struct Errand {
    Job job;
    const ErrandKind *kind;
    Reply reply;
    json_t *fields;
    Database *database;
    bool unstored;
    Error error;
    Text answer;
    Json json;

    Study study;
    Path path;
    Table table;
    char game_hash[HASH_SIZE];
    Text review;
    MoveList moves; /* scratch */
};

/* `fields` may be NULL. Gives NULL when memory runs out. */
Errand *errand_create(Reply reply, const json_t *fields, Error *error);
void errand_destroy(Errand *errand);
void errand_submit(Errand *errand, const ErrandKind *kind);

/* Creates and submits one, as a handler. */
bool errand_send(Request *request, const ErrandKind *kind);

/* Sends `json`. */
bool errand_answer(Errand *errand);

/* Hands its table over. */
Table errand_take_table(Errand *errand);

/* The rest are for `run`. This one loads the `analysis` that some fields name. */
bool errand_load(Errand *errand, const json_t *fields);

/* Finds the path to their `node` as well, and sets the table up there. */
bool errand_visit(Errand *errand, const json_t *fields);

/* Whether the request's `token` is the analysis's. */
bool errand_check_token(const Errand *errand, Error *error);

/* Fills in `game_hash`, and `review` if the main line has one. */
bool errand_load_review(Errand *errand);

/* Rewrites the study, which renumbers its nodes, and stores it. */
bool errand_store(Errand *errand);

/* Passes on whether a write to the database was made. */
bool errand_wrote(Errand *errand, bool made);
