/* Answers `explore` from an index: a server's of its rated games, or a device's of a collection. */
#pragma once

#include "explorer/index.h"
#include "protocol/request.h"

typedef struct {
    Examples examples;
    char moves[EXAMPLES_MAX][MOVE_TEXT_MAX]; /* what each went on with, or empty */
} Lookup;

/* Adds the counts and the `moves` to an open object, and leaves the examples to the caller, who
 * knows the games. The request's `player` and `seat` are for the caller's filter. */
bool lookup_run(Lookup *lookup, const ExploreRequest *request, const PositionIndex *index,
                GameFilter filter, Json *json, Error *error);

/* Adds an example's `winners`, `ply` and `move` to an open object. */
void lookup_write_example(const Lookup *lookup, int example, Json *json);
