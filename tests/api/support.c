#include "api/support.h"

WaggleError error;
WaggleMove moves[WAGGLE_MOVES_MAX];

uint32_t next_random(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 32);
}

WaggleGame *start(const char *name, int seats, const char *options) {
    WaggleGame *game = waggle_start(name, seats, options, &error);
    assert_works(game);
    return game;
}

/* Short games, so that their ends are reached. */
static const char *short_options(const char *name) {
    WaggleOptionInfo option;
    for (int index = 0; waggle_option_info(name, index, &option); index++) {
        if (strcmp(option.key, "target") == 0)
            return "target=100";
        if (strcmp(option.key, "rounds") == 0)
            return "rounds=2";
    }
    return NULL;
}

void for_every_game(void (*check)(WaggleGame *game, uint64_t seed)) {
    WaggleGameInfo info;
    uint64_t seed = 0;
    for (int index = 0; waggle_game_info(index, &info); index++) {
        for (int seats = info.min_seats; seats <= info.max_seats; seats++) {
            WaggleGame *game = start(info.name, seats, short_options(info.name));
            check(game, ++seed);
            waggle_free(game);
        }
    }
    assert_true(seed >= 17);
}

WaggleMove random_ply(const WaggleGame *game, uint64_t *seed, int *actor) {
    unsigned actors = waggle_must(game) | waggle_may(game);
    assert_true(actors);
    for (;;) {
        *actor = (int)(next_random(seed) % ACTORS);
        if (!(actors >> *actor & 1) || (*actor == WAGGLE_CLOCK && next_random(seed) % 10))
            continue;
        int count = waggle_moves(game, *actor, moves, WAGGLE_MOVES_MAX, &error);
        assert_true(count > 0 || (count == 0 && !(waggle_must(game) >> *actor & 1)));
        /* The last move listed is the one that can end things, such as `done`. */
        if (count > 0)
            return moves[next_random(seed) % 12 ? (int)(next_random(seed) >> 1) % count
                                                : count - 1];
    }
}

bool play_at_random(WaggleGame *game, int plies, uint64_t *seed) {
    for (; plies > 0 && waggle_turn(game) != WAGGLE_NOBODY; plies--) {
        int actor;
        WaggleMove move = random_ply(game, seed, &actor);
        assert_works(waggle_play(game, actor, move, &error));
    }
    return waggle_turn(game) != WAGGLE_NOBODY;
}

typedef int Show(const WaggleGame *, int, char *, size_t, WaggleError *);

static void assert_shown_alike(Show *show, const WaggleGame *a, const WaggleGame *b, int seat) {
    static char first[TEXT_MAX];
    static char second[TEXT_MAX];
    assert_in_range(show(a, seat, first, sizeof first, &error), 2, TEXT_MAX - 1);
    assert_in_range(show(b, seat, second, sizeof second, &error), 2, TEXT_MAX - 1);
    assert_string_equal(first, second);
}

void assert_looks_alike(const WaggleGame *a, const WaggleGame *b, int seat) {
    static WaggleMove others[WAGGLE_MOVES_MAX];
    assert_shown_alike(waggle_json, a, b, seat);
    assert_shown_alike(waggle_picture, a, b, seat);
    assert_int_equal(waggle_must(a), waggle_must(b));
    assert_int_equal(waggle_may(a), waggle_may(b));
    assert_int_equal(waggle_plies(a), waggle_plies(b));
    assert_int_equal(waggle_winners(a), waggle_winners(b));
    for (int each = 0; each < waggle_seats(a); each++)
        assert_int_equal(waggle_score(a, each), waggle_score(b, each));
    if (seat == WAGGLE_NOBODY)
        return;
    int count = waggle_moves(a, seat, moves, WAGGLE_MOVES_MAX, &error);
    assert_in_range(count, 0, WAGGLE_MOVES_MAX);
    assert_int_equal(waggle_moves(b, seat, others, WAGGLE_MOVES_MAX, &error), count);
    assert_memory_equal(moves, others, (size_t)count * sizeof *moves);
}

void assert_same_game(const WaggleGame *a, const WaggleGame *b) {
    assert_string_equal(waggle_name(a), waggle_name(b));
    assert_int_equal(waggle_seats(a), waggle_seats(b));
    for (int seat = 0; seat < waggle_seats(a); seat++)
        assert_looks_alike(a, b, seat);
    for (int index = 0; index < waggle_plies(a); index++) {
        int actors[2];
        assert_works(waggle_ply(a, index, &actors[0], &moves[0], &error));
        assert_works(waggle_ply(b, index, &actors[1], &moves[1], &error));
        assert_true(actors[0] == actors[1] && moves[0] == moves[1]);
    }
}

WaggleGame *read_one(const char *text) {
    WaggleReader *reader = waggle_reader_new(text, strlen(text), &error);
    WaggleGame *game;
    assert_works(waggle_read(reader, &game, &error) == 1);
    waggle_reader_free(reader);
    return game;
}
