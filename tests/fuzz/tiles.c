/* Files of Honeycombs tiles. */
#include "games/registry.h"
#include "records/tile_file.h"
#include "server/csv.h"
#include "support/fuzz.h"

#include <stdlib.h>

static void require_playable(const char *tiles, uint64_t seed) {
    Random random = {seed};
    Setup setup = {.game = game_named("honeycombs-turns", NULL), .seats = 2};
    Error error;
    REQUIRE(setup_set(&setup, "tiles", tiles, &error), error.text);
    State *state = game_start(&setup, &error);
    REQUIRE(state, error.text);
    for (int ply = 0; ply < 36; ply++)
        fuzz_play_at_random(setup.game, state, &random);
    free(state);
}

static void require_reads_back(const Text *tiles) {
    Bytes bytes = {tiles->chars, tiles->length};
    Text again = {0};
    ReadError error;
    REQUIRE(tile_file_read(input_from_bytes(&bytes), csv_split, &again, &error), error.why.text);
    require_same(tiles->chars, again.chars);
    text_destroy(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes bytes = {(const char *)data, size};
    Text tiles = {0};
    ReadError error;
    if (tile_file_read(input_from_bytes(&bytes), csv_split, &tiles, &error)) {
        require_reads_back(&tiles);
        require_playable(tiles.chars, size);
    } else {
        REQUIRE(error.line > 0, error.why.text);
        require_clear(&error.why);
    }
    text_destroy(&tiles);
    return 0;
}
