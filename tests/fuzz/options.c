/* Options. An input is a game's name, a number of seats and the options: `triominos 3 target=50`.
 */
#include "core/scan.h"
#include "games/registry.h"
#include "support/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void require_same_start(const Setup *setup, const State *state) {
    Setup again = {.game = setup->game, .seats = setup->seats};
    Text text = {0};
    Error error;
    setup_format(setup, &text);
    REQUIRE(setup_parse(&again, text_string(&text), &error), error.text);
    State *twin = game_start(&again, &error);
    REQUIRE(twin, error.text);
    REQUIRE(!memcmp(state, twin, setup->game->state_size), text_string(&text));
    free(twin);
    text_destroy(&text);
}

static void try_options(Setup *setup, const char *options, Random *random) {
    Error error = {0};
    State *state = setup_parse(setup, options, &error) ? game_start(setup, &error) : NULL;
    if (!state) {
        require_clear(&error);
        return;
    }
    require_same_start(setup, state);
    for (int ply = 0; ply < 40 && fuzz_play_at_random(setup->game, state, random); ply++)
        game_standings(setup->game, state);
    free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size);
    const char *at = text;
    char name[40] = "";
    Setup setup = {0};
    Error error;
    scan_token(&at, name, sizeof name);
    scan_int(&at, &setup.seats);
    setup.game = game_named(name, &error);
    if (setup.game)
        try_options(&setup, at, &(Random){size});
    else
        require_clear(&error);
    free(text);
    return 0;
}
