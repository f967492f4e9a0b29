#include "server/store/rows.h"

#include <stdlib.h>

void events_add(Events *events, const Event *event) {
    Event *items = array_grow(events->items, events->count, &events->capacity, sizeof *items);
    events->failed |= !items;
    if (!items)
        return;
    events->items = items;
    items[events->count++] = *event;
}

void events_destroy(Events *events) {
    free(events->items);
    *events = (Events){0};
}
