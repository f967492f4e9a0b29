/* The JSON of records and analyses, as docs/study-protocol.md describes it. */
#pragma once

#include "records/tree.h"

/* Adds a game's header to an open object. In a `brief` one, long tags are cut or left out. */
void write_header(const Record *record, bool brief, Json *json);

/* Writes `nodes`: all of a joined record's. */
bool write_tree(const Record *record, Json *json, Error *error);

/* Writes a node as an object, and plays its ply. `id` is its parent's, and becomes its own. */
bool play_and_write_node(const Record *record, int node, Table *table, char id[NODE_ID_SIZE],
                         Json *json, Error *error);
