#include "fuzz.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* libFuzzer takes SIGUSR1 as the word to finish, and to print its totals. */
static void finish(int signal_number) {
    (void)signal_number;
    raise(SIGUSR1);
}

/* A run lasts until its soft limit on CPU time, which a busy machine does not shorten. */
// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer sets the signature.
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    return sigaction(SIGXCPU, &(struct sigaction){.sa_handler = finish, .sa_flags = SA_RESTART},
                     NULL);
}

void fuzz_fail(const char *file, int line, const char *property, const char *detail) {
    fprintf(stderr, "%s:%d: not so: %s\n%s\n", file, line, property, detail);
    abort();
}

void require_same(const char *first, const char *second) {
    if (strcmp(first, second) == 0)
        return;
    fprintf(stderr, "first:\n%s\n", first);
    fuzz_fail(__FILE__, __LINE__, "the second is the same", second);
}

void require_utf8(const char *text) {
    for (size_t at = 0, size = strlen(text); at < size;) {
        size_t length = utf8_length(text + at, size - at);
        REQUIRE(length, text);
        at += length;
    }
}

void require_clear(const Error *error) {
    REQUIRE(error->code && *error->code && *error->text, error->text);
    require_utf8(error->text);
    for (const char *at = error->text; *at; at++)
        REQUIRE((unsigned char)*at >= ' ', error->text);
    for (int i = 0; i < error->particular_count; i++)
        require_utf8(error->particulars[i]);
}

char *fuzz_string(const uint8_t *data, size_t size) {
    char *text = strndup(size ? (const char *)data : "", size);
    REQUIRE(text, "out of memory");
    return text;
}

char *fuzz_next_line(char **text) {
    char *line = *text;
    *text = line ? strchr(line, '\n') : NULL;
    if (*text)
        *(*text)++ = '\0';
    return line;
}

void require_ply_reads_back(const Game *game, const State *state, Ply ply) {
    char text[PLY_TEXT_MAX];
    Ply again;
    Error error;
    game_format_ply(game, state, ply, text);
    REQUIRE(game_read_ply(game, state, NO_SEAT, text, &again, &error), error.text);
    REQUIRE(again.actor == ply.actor && again.move == ply.move, text);
}

bool fuzz_play_at_random(const Game *game, State *state, Random *random) {
    static MoveList list;
    Turn turn = game->turn(state);
    Set actors = turn.must ? turn.must : turn.may;
    if (!actors)
        return false;
    for (int skipped = random_below(random, set_size(actors)); skipped; skipped--)
        set_take(&actors);
    Ply ply = {.actor = set_first(actors)};
    if (ply.actor == ACTOR_BAG) {
        ply.move = game->draw(state, random);
    } else {
        game_list_moves(game, state, ply.actor, &list);
        if (!list.count)
            return true;
        ply.move = list.moves[random_below(random, list.count)];
    }
    require_ply_reads_back(game, state, ply);
    game->apply(state, ply, NULL);
    return true;
}
