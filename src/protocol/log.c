#include "protocol/log.h"

#include "protocol/position.h"

#include <stdlib.h>

void log_destroy(Log *log) {
    text_destroy(&log->text);
    free(log->entries);
    *log = (Log){0};
}

static bool apply_logged(Log *log, Play *play, const Event *event, Ply ply, Error *error) {
    LogEntry *entries = array_grow(log->entries, log->count, &log->capacity, sizeof *entries);
    if (!entries)
        return FAIL_NO_MEMORY(error);
    log->entries = entries;
    Json json = {.text = &log->text};
    Report report;
    json_open(&json, NULL);
    write_move(play->table.game, play->table.state, ply, &json);
    if (!play_apply(play, event, &report, error))
        return false;
    write_outcome(ply, play->table.plies, &report, &json);
    json_close(&json);
    entries[log->count++] = (LogEntry){play->table.plies, log->text.length};
    return !log->text.failed || FAIL_NO_MEMORY(error);
}

bool log_apply(Log *log, Play *play, const Event *event, Error *error) {
    const Table *table = &play->table;
    Ply ply;
    if (event->kind == EVENT_PLY &&
        game_read_ply(table->game, table->state, NO_SEAT, event->ply.text, &ply, NULL) &&
        ply.actor != ACTOR_BAG)
        return apply_logged(log, play, event, ply, error);
    if (!play_apply(play, event, NULL, error))
        return false;
    while (log->count && log->entries[log->count - 1].ply > table->plies)
        log->count--;
    log->text.length = log->count ? log->entries[log->count - 1].end : 0;
    return true;
}

void write_log(const Log *log, int from, Json *json) {
    json_open(json, "log");
    json_put_int(json, "from", from);
    json_open_list(json, "plies");
    for (int i = from; i < log->count; i++) {
        size_t start = i ? log->entries[i - 1].end : 0;
        json_put_raw(json, NULL, log->text.chars + start, log->entries[i].end - start);
    }
    json_close_list(json);
    json_close(json);
}
