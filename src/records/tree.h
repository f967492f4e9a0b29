/* Edits a record's tree.
 *
 * A file may give one ply twice in one place, as it must to go on past the end of the main line:
 * `9. a (9. a 10. b)`. The edits want each position once, so they work on a *joined* record. There
 * the main line is only the first `plies` of the main replies, and any after those are its sequel.
 */
#pragma once

#include "records/record.h"

enum { NODE_ID_SIZE = 11 };

/* The nodes from the root to one of them, both included. Starts as all zeros. */
typedef struct {
    int *nodes;
    int plies, capacity;
    char id[NODE_ID_SIZE]; /* of the last */
} Path;

void path_destroy(Path *path);

static inline int path_end(const Path *path) {
    return path->nodes[path->plies];
}

/* Goes on to a reply to the last node. */
bool path_extend(Path *path, const Record *record, int node, Error *error);

/* Turns a node's id into that of the reply with this text. The root's is empty. Links hold these,
 * so they must never change. */
void node_id_advance(char id[NODE_ID_SIZE], const char *text);

/* Joins a record, and keeps every comment; or splits its sequel off again, as all else expects. */
bool tree_join(Record *record, Error *error);
bool tree_split_sequel(Record *record, Error *error);

/* `path->nodes` is left NULL if no node has that id. */
bool tree_find(const Record *record, const char *id, Path *path, Error *error);
bool tree_find_main_line(const Record *record, Path *path, Error *error);
bool tree_is_main(const Record *record, const Path *path);

/* The reply that has this text, or 0. */
int tree_find_reply(const Record *record, int parent, const char *text);

/* Sets a table up at the end of a path, with no declared result. Where the record plays on through
 * a repetition, so does the table. */
bool tree_to_table(const Record *record, const Path *path, Table *table, Error *error);

/* Puts each node of the path first among its alternatives. Here and in `tree_prune`, the comments
 * ahead of a new main reply join those after its parent. */
void tree_promote(Record *record, const Path *path);

/* Takes out the last node of a path, which is not the root, with all that follows it. */
void tree_prune(Record *record, const Path *path);

/* Replaces all the comments after a node; a blank text leaves none. */
bool tree_set_comment(Record *record, int node, const char *text, Error *error);

/* Appends comments as one text, each on a line of its own. */
void tree_join_comments(const Record *record, Comments comments, Text *out);
