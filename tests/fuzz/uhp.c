/* The engine's commands. Each search is stopped at once, and lines that rightly ask for much time
 * or memory are left out. */
#include "core/scan.h"
#include "support/fuzz.h"
#include "uhp/engine.h"
#include "uhp/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool asks_for(const char *line, const char *word, int low, int high) {
    int number;
    for (; *line; line++)
        if (starts_with(line, word) && is_int(line + strlen(word), low, high, &number))
            return true;
    return false;
}

static bool is_costly(const char *line) {
    return asks_for(line, "perft", 3, PERFT_DEPTH_MAX) || asks_for(line, "Hash", 3, 16384) ||
           asks_for(line, "Threads", 3, 64);
}

static Text write_script(char *input) {
    Text script = {0};
    text_add(&script, "options set Hash 1\n");
    for (const char *line; (line = fuzz_next_line(&input));)
        if (!is_costly(line))
            text_printf(&script, "%s\n%s", line, contains_text(line, "bestmove") ? "stop\n" : "");
    return script;
}

/* The State may differ, since it depends on the options. */
static void require_game_reads_back(const char *written) {
    static UhpGame game;
    Error error;
    text_clear(&game.written);
    REQUIRE(uhp_game_load(&game, written, (UhpRules){0}, &error), error.text);
    const char *moves = strchr(written, ']');
    REQUIRE(moves, written);
    require_same(moves + 1, text_string(&game.written));
}

static void check_replies(char *replies) {
    require_utf8(replies);
    const char *last = "";
    for (const char *line; (line = fuzz_next_line(&replies)) && replies; last = line) {
        REQUIRE(*line && !strchr(line, '\r'), line);
        if (starts_with(line, "Base"))
            require_game_reads_back(line);
    }
    require_same("ok", last);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = fuzz_string(data, size);
    Text script = write_script(input);
    char *replies;
    size_t length;
    FILE *in = fmemopen(script.chars, script.length, "r");
    FILE *out = open_memstream(&replies, &length);
    REQUIRE(uhp_serve(in, out, size % 2 ? hive_network() : NULL), script.chars);
    fclose(in);
    fclose(out);
    check_replies(replies);
    free(replies);
    text_destroy(&script);
    free(input);
    return 0;
}
