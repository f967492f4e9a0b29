/* What the library's worker may call. It runs no service, and keeps the games itself. Each text
 * that is given is JSON, good until the next call; or NULL when memory runs out. */
#pragma once

#include "explorer/index.h"
#include "records/file_cursor.h"
#include "wasm/exports.h"

/* Reads a file, whose bytes and encoding must last until it is closed. */
EXPORT("openGames")
FileCursor *wasm_open_games(const char *bytes, size_t size, const char *encoding);
EXPORT("closeGames") void wasm_close_games(FileCursor *cursor);

/* The next `games`, up to `most`, with the `fraction` that has been read and whether it has
 * `ended`. A game is an `error`; or its header, with `id`, `type`, `record` and any `trail` and
 * `warnings`. */
EXPORT("readGames") const char *wasm_read_games(FileCursor *cursor, int most);

EXPORT("createIndex") PositionIndex *wasm_create_index(void);
EXPORT("destroyIndex") void wasm_destroy_index(PositionIndex *index);

/* False if the trail is damaged, or memory runs out. */
EXPORT("indexGame")
bool wasm_index_game(PositionIndex *index, const char *keys, int winners, int date);

/* Answers an `explore` that the host has parsed, with each example's number as `game`; or gives an
 * `error`. `admitted` has a byte for each game, or is NULL for them all. */
EXPORT("lookUp")
const char *wasm_look_up(const PositionIndex *index, const void *value, const uint8_t *admitted);
