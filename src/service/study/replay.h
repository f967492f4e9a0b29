/* Work that replays a line of an analysis. It is done at once, unless the analysis has so long a
 * line that the loop would be held up: it is then done on a worker, while the analysis's other
 * calls wait.
 */
#pragma once

#include "service/study/analyses.h"

typedef struct {
    /* Perhaps on a worker, where it may touch its data and the analysis, and read the request. */
    bool (*work)(void *data, Error *error);

    /* One of these then takes the data over, on the loop. The first is as a handler. */
    bool (*finish)(Call *call, void *data);
    void (*abandon)(void *data);
} ReplayKind;

/* For a handler that is served on an analysis to return. */
bool replay_for(Call *call, const ReplayKind *kind, void *data);

/* As a handler. It may take the visit over, by leaving all zeros. */
typedef bool VisitHandler(Call *call, Visit *visit);

/* Sets the game up at one of the analysis's nodes, and then runs `then`. */
bool replay_to_node(Call *call, const char *node, VisitHandler *then);
