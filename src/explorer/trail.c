#include "explorer/trail.h"

#include "records/cursor.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_DIGITS = 16 };

void trail_destroy(Trail *trail) {
    free(trail->keys);
    *trail = (Trail){0};
}

static bool add_key(Trail *trail, uint64_t key, Error *error) {
    uint64_t *keys = array_grow(trail->keys, trail->count, &trail->capacity, sizeof *keys);
    if (!keys)
        return FAIL_NO_MEMORY(error);
    trail->keys = keys;
    keys[trail->count++] = key;
    return true;
}

bool trail_of_record(Trail *trail, const Record *record, Error *error) {
    const Game *game = record->setup.game;
    State *state = record_first_state(record, error);
    trail->count = 0;
    bool whole = state && add_key(trail, game->position_key(state), error);
    for (int node = record->nodes[RECORD_ROOT].next; whole && node;
         node = record->nodes[node].next) {
        game->apply(state, record->nodes[node].ply, NULL);
        whole = add_key(trail, game->position_key(state), error);
    }
    free(state);
    return whole;
}

bool trail_of_table(Trail *trail, const Table *table, Error *error) {
    const Game *game = table->game;
    State *state = game_clone(game, table->first_state);
    trail->count = 0;
    bool whole = state ? add_key(trail, game->position_key(state), error) : FAIL_NO_MEMORY(error);
    for (int ply = 0; whole && ply < table->plies; ply++) {
        game->apply(state, table->log[ply], NULL);
        whole = add_key(trail, game->position_key(state), error);
    }
    free(state);
    return whole;
}

void trail_write(const Trail *trail, Text *out) {
    for (int i = 0; i < trail->count; i++) {
        char digits[KEY_DIGITS];
        for (int at = 0; at < KEY_DIGITS; at++)
            digits[at] = "0123456789abcdef"[trail->keys[i] >> (60 - 4 * at) & 15];
        text_add_bytes(out, digits, KEY_DIGITS);
    }
}

bool trail_read(Trail *trail, const char *text, Error *error) {
    size_t length = strlen(text);
    trail->count = 0;
    if (!length || length % KEY_DIGITS || length / KEY_DIGITS > PLIES_MAX + 1 ||
        strspn(text, "0123456789abcdef") != length)
        return FAIL(error, "store-damaged", "a game's stored positions are damaged");
    while (*text) {
        uint64_t key = 0;
        /* In ASCII, a letter has bit 6 set, and its low bits count from 1. */
        for (const char *end = text + KEY_DIGITS; text < end; text++)
            key = key << 4 | (uint64_t)((*text & 15) + 9 * (*text >> 6));
        if (!add_key(trail, key, error))
            return false;
    }
    return true;
}

int trail_find(const Trail *trail, uint64_t key) {
    for (int ply = 0; ply < trail->count; ply++)
        if (trail->keys[ply] == key)
            return ply;
    return -1;
}
