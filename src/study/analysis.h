/* An analysis: a record's tree, and what settles its result and its draws.
 *
 * Its tree is always as its PGN would read back, so nothing is kept that an export would lose. */
#pragma once

#include "play/secrets.h"
#include "records/source.h"
#include "records/tree.h"

enum { ANALYSIS_PLIES_MAX = 5000, ANALYSIS_BYTES_MAX = 1 << 20 };

/* The tags that hold its name and its group, so that an export has them. */
#define ANALYSIS_NAME_TAG "AnalysisName"
#define ANALYSIS_GROUP_TAG "AnalysisGroup"

/* Starts with its shuffle and shuffler set, and the rest zero. */
typedef struct {
    Record record; /* joined */
    Set declared;  /* the winners by resignation, time or agreement, whichever line is the main one
                    */
    char shuffle[SECRET_SIZE];
    Shuffler *shuffler;
} Analysis;

void analysis_destroy(Analysis *analysis);

/* `copy` can be destroyed even if this fails. */
bool analysis_copy(Analysis *copy, const Analysis *analysis, Error *error);

/* Reads its tree from PGN, in place of any that it had; or writes that, in place of the text. */
bool analysis_read(Analysis *analysis, const char *pgn, Error *error);
bool analysis_write(Analysis *analysis, Text *pgn, Error *error);

/* Writes it and reads that back, which also drops whatever edits have left unused. */
bool analysis_rewrite(Analysis *analysis, Text *pgn, Error *error);

typedef struct {
    int plies;    /* variations included */
    int longest;  /* the plies from the root to the furthest node */
    int nesting;  /* of the deepest variation in its PGN */
    size_t bytes; /* of its PGN, but for the plies' numbers and marks */
} AnalysisSize;

/* Takes one pass over the links, and writes nothing. */
AnalysisSize analysis_measure(const Analysis *analysis);
bool analysis_size_check(AnalysisSize size, Error *error);

/* The memory that it holds. */
size_t analysis_weight(const Analysis *analysis);

/* Appends a text that is the same for all analyses with this main line, and only for them. */
void analysis_describe_game(const Analysis *analysis, Text *out);

/* A node, and the game as it stands there. Starts as all zeros. */
typedef struct {
    Path path;
    Table table;
} Visit;

/* Both fail with `no-such-node`. */
bool analysis_find(const Analysis *analysis, const char *node, Path *path, Error *error);
bool analysis_visit(const Analysis *analysis, const char *node, Visit *visit, Error *error);
void visit_destroy(Visit *visit);

#define FAIL_DAMAGED_ANALYSIS(error, why) \
    FAIL(error, "damaged-analysis", "this analysis cannot be read: %s", why)
