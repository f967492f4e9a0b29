/* The cache of analyses.
 *
 * An analysis is stored as a log. Its *base* is a row with the whole PGN, and each row after that
 * is an edit. Now and then the edits are folded into a new base, which is appended like any of
 * them. */
#pragma once

#include "service/handlers.h"
#include "service/service.h"
#include "service/study/answers.h"
#include "study/edit.h"

enum { ANALYSIS_ROW_BYTES = 1000 }; /* about what one costs besides its PGN */

typedef struct {
    Entry entry;
    Analysis analysis;
    char token_hash[HASH_SIZE];
    char user[SECRET_SIZE]; /* whose it is, or empty */
    int base;               /* its `seq` */
    size_t base_bytes;      /* as `analysis_measure` has them */
    size_t edit_bytes;      /* since then */
    bool wants_fold;
} LiveAnalysis;

/* Runs a handler once the analysis is in memory, where `live_analysis` finds it. */
static inline bool serve_analysis(Call *call, const char *id, Handler *handler) {
    return cache_serve(&call->service->analyses, id, call, handler);
}

static inline LiveAnalysis *live_analysis(const Call *call) {
    return (LiveAnalysis *)call->entry;
}

/* By its user, or with its token. `token` may be NULL. */
bool analysis_is_editable(const Call *call, const char *token);

/* The same, but it fails with the call's error set. */
bool check_editable(Call *call, const char *token);

#define FAIL_NO_SUCH_ANALYSIS(error) FAIL(error, "no-such-analysis", "there is no such analysis")

/* Whether all of it can be read or written on the loop, in a millisecond or so. */
bool analysis_is_small(const Analysis *analysis);

/* Adds the statements that store a new analysis, under the query's key; or a revision of one. */
void query_add_analysis(Query *query, const char *token_hash, const Analysis *analysis,
                        const char *pgn, int64_t now);
void query_add_revision(Query *query, const LiveAnalysis *live, const Revision *revision);

/* What a revision adds to the store; and takes note that it is there. */
size_t revision_bytes(const Revision *revision);
void analysis_note_stored(LiveAnalysis *live, const Revision *revision);
