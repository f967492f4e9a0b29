/* The JSON of records and analyses. Unless it says otherwise, each adds fields to an open object.
 */
#pragma once

#include "records/reader.h"
#include "records/tree.h"

/* In a `brief` header, long tags are cut or left out. */
void write_header(const Record *record, bool brief, Json *json);

/* A whole object, as `analyses` lists it. */
void write_analysis_summary(const char *id, int64_t updated, const Record *record, Json *json);

/* Why a game of a file was refused. `game` may be NULL. */
void write_read_error(const ReadError *error, const Game *game, Json *json);

/* The `warnings` from reading a record, if there are any. */
void write_warnings(const Record *record, Json *json);

/* All the `nodes` of a joined record. */
bool write_tree(const Record *record, Json *json, Error *error);

/* The answer to `branch`. The table stands at the path's node `parent`, and is played to its end.
 */
bool write_branch(const Record *record, const Path *path, const char *parent, Table *table,
                  Json *json, Error *error);

void write_comment(const Record *record, int node, Json *json);

/* An analysis's `name` and `group`, if it has them. */
void write_naming(const Record *record, Json *json);
