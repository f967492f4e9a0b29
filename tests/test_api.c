/* Playing, copying, viewing and bots through the public header, over every game. */
#include "api/support.h"

#include <pthread.h>

enum { PLIES = SANITIZED ? 150 : 400 };

TEST(every_game_starts_with_the_options_that_it_lists) {
    static char setting[2048];
    WaggleGameInfo info;
    WaggleOptionInfo option;
    int games = 0;
    for (; waggle_game_info(games, &info); games++) {
        assert_true(*info.title && *info.summary && *info.notation);
        assert_true(waggle_option_info(info.name, 0, &option));
        for (int index = 0; waggle_option_info(info.name, index, &option); index++) {
            snprintf(setting, sizeof setting, "%s=%s", option.key, option.default_value);
            WaggleGame *game = start(info.name, info.max_seats, setting);
            assert_string_equal(waggle_name(game), info.name);
            assert_int_equal(waggle_seats(game), info.max_seats);
            assert_true(*waggle_option(game, option.key) && *option.values && *option.help);
            waggle_free(game);
        }
    }
    assert_int_equal(games, 6);
    assert_string_equal(waggle_version(), WAGGLE_VERSION);
}

static void check_text_and_numbers(WaggleGame *game, uint64_t seed) {
    WaggleGame *typed = waggle_clone(game, &error);
    while (waggle_turn(game) != WAGGLE_NOBODY && waggle_plies(game) < PLIES) {
        char text[WAGGLE_MOVE_TEXT_MAX];
        int actor;
        WaggleMove parsed;
        WaggleMove move = random_ply(game, &seed, &actor);
        assert_int_equal(waggle_winners(game), 0);
        assert_works(waggle_format_move(game, actor, move, text, sizeof text, &error) > 0);
        assert_works(waggle_parse_move(game, actor, text, &parsed, &error));
        assert_int_equal(parsed, move);
        assert_works(waggle_play(game, actor, move, &error));
        assert_works(waggle_play_text(typed, actor, text, &error));
    }
    assert_int_equal(waggle_winners(game) != 0, waggle_turn(game) == WAGGLE_NOBODY);
    assert_same_game(game, typed);
    waggle_free(typed);
}

TEST(text_and_numbers_play_the_same_game) {
    for_every_game(check_text_and_numbers);
}

static uint64_t count_paths(WaggleGame *const *stack, int depth) {
    WaggleMove own[256];
    int seat = waggle_turn(stack[0]);
    int count = waggle_moves(stack[0], seat, own, 256, NULL);
    uint64_t paths = depth == 1 ? (uint64_t)count : 0;
    for (int i = 0; i < count && depth > 1; i++) {
        assert_true(waggle_copy(stack[1], stack[0], NULL));
        assert_true(waggle_play(stack[1], seat, own[i], NULL));
        paths += count_paths(stack + 1, depth - 1);
    }
    return paths;
}

TEST(a_search_by_copying_counts_hives_move_paths) {
    WaggleGame *stack[4];
    for (int i = 0; i < 4; i++)
        stack[i] = start("hive", 2, "type=Base+MLP opening=tournament");
    assert_int_equal(count_paths(stack, 4), 151686);
    for (int i = 0; i < 4; i++)
        waggle_free(stack[i]);
}

static WaggleGame *reused;

static void check_copies(WaggleGame *game, uint64_t seed) {
    for (int leg = 0; leg < 4 && play_at_random(game, 25, &seed); leg++) {
        WaggleGame *before = waggle_clone(game, &error);
        assert_works(waggle_copy(reused, game, &error));
        assert_works(waggle_copy(reused, reused, &error));
        uint64_t same_seed = seed;
        play_at_random(reused, 20, &same_seed);
        assert_same_game(game, before);
        play_at_random(game, 20, &seed);
        assert_same_game(game, reused);
        play_at_random(reused, 30, &same_seed);
        assert_works(waggle_rewind(reused, waggle_plies(before), &error));
        assert_same_game(reused, before);
        waggle_free(before);
    }
}

TEST(a_copy_plays_apart_and_rewinds_whatever_its_handle_held) {
    reused = start("hive", 2, "type=Base+P");
    for_every_game(check_copies);
    waggle_free(reused);
}

TEST(a_copy_remembers_repetitions) {
    WaggleGame *game = read_one("Base;InProgress;Black[6];wQ;bQ wQ-;wA1 -wQ;bA1 bQ-;wA1 \\wQ;"
                                "bA1 bQ/;wA1 -wQ;bA1 bQ-;wA1 \\wQ;bA1 bQ/;wA1 -wQ");
    WaggleGame *copy = start("hive", 2, NULL);
    assert_works(waggle_copy(copy, game, &error));
    assert_int_equal(waggle_winners(copy), 0);
    assert_works(waggle_play_text(copy, WAGGLE_NOBODY, "bA1 bQ-", &error));
    assert_int_equal(waggle_winners(copy), 3);
    waggle_free(copy);
    waggle_free(game);
}

TEST(draws_follow_the_seed_or_are_typed_in) {
    static char texts[3][TEXT_MAX];
    for (int i = 0; i < 3; i++) {
        WaggleGame *game = start("triominos", 2, NULL);
        assert_int_equal(waggle_turn(game), WAGGLE_BAG);
        assert_int_equal(waggle_moves(game, WAGGLE_BAG, NULL, 0, &error), 56);
        assert_works(waggle_play_text(game, WAGGLE_NOBODY, "bag p1 555", &error));
        assert_int_equal(waggle_draw(game, i == 2, &error), 17);
        assert_int_equal(waggle_draw(game, 0, &error), 0);
        assert_works(waggle_play_text(game, WAGGLE_NOBODY, "555@0,0", &error));
        assert_int_equal(waggle_score(game, 0), 25);
        assert_works(waggle_write(game, "pgn", NULL, texts[i], TEXT_MAX, &error) > 0);
        waggle_free(game);
    }
    assert_string_equal(texts[0], texts[1]);
    assert_string_not_equal(texts[0], texts[2]);
}

static void assert_keeps_its_secrets(WaggleGame *view, int seat) {
    int actor;
    char text[8];
    for (actor = 0; actor < ACTORS; actor++) {
        if (actor == seat || (actor >= waggle_seats(view) && actor < WAGGLE_BAG))
            continue;
        assert_fails(waggle_moves(view, actor, moves, 1, &error), -1, "concealed");
        if (actor >= WAGGLE_BAG)
            continue;
        assert_fails(waggle_json(view, actor, text, sizeof text, &error), -1, "concealed");
        assert_fails(waggle_view(view, view, actor, &error), false, "concealed");
    }
    assert_fails(waggle_ply(view, 0, &actor, moves, &error), false, "no-history");
    assert_fails(waggle_rewind(view, 0, &error), false, "no-history");
    assert_fails(waggle_write(view, "pgn", NULL, text, sizeof text, &error), -1, "no-history");
    assert_fails(waggle_draw(view, 0, &error), -1, "concealed");
}

static int differing_deals;

static bool others_see_a_difference(const WaggleGame *a, const WaggleGame *b) {
    static char texts[2][TEXT_MAX];
    bool differs = false;
    for (int seat = 0; seat < waggle_seats(a); seat++) {
        waggle_json(a, seat, texts[0], TEXT_MAX, NULL);
        waggle_json(b, seat, texts[1], TEXT_MAX, NULL);
        differs |= strcmp(texts[0], texts[1]) != 0;
    }
    return differs;
}

/* Two games that differ only in hidden tiles must give views that nothing tells apart: not even
 * the samples of them, with the draws that follow. */
static void check_view(const WaggleGame *game, int seat, uint64_t seed) {
    WaggleGame *view = waggle_clone(game, &error);
    WaggleGame *twin = waggle_clone(game, &error);
    assert_works(waggle_view(view, game, seat, &error));
    assert_looks_alike(view, game, seat);
    assert_keeps_its_secrets(view, seat);
    assert_works(waggle_sample(twin, view, seed, &error));
    assert_looks_alike(twin, game, seat);
    differing_deals += others_see_a_difference(twin, game);
    assert_works(waggle_view(twin, twin, seat, &error));

    assert_works(waggle_sample(view, view, seed + 1, &error));
    assert_works(waggle_sample(twin, twin, seed + 1, &error));
    assert_int_equal(waggle_draw(view, 5, &error), waggle_draw(twin, 5, &error));
    for (int each = 0; each < waggle_seats(game); each++)
        assert_looks_alike(view, twin, each);
    assert_fails(waggle_rewind(twin, 0, &error), false, "no-history");
    play_at_random(twin, 20, &seed);
    waggle_free(view);
    waggle_free(twin);
}

static void check_views(WaggleGame *game, uint64_t seed) {
    bool going = true;
    while (going && waggle_plies(game) < PLIES) {
        going = play_at_random(game, 11, &seed);
        check_view(game, (int)(next_random(&seed) % (unsigned)(waggle_seats(game) + 1)) - 1, seed);
    }
}

TEST(nothing_hidden_leaks_through_a_view) {
    for_every_game(check_views);
    assert_true(differing_deals > 30);
}

TEST(each_ladder_gives_the_ratings_that_its_game_takes) {
    WaggleGameInfo info;
    for (int index = 0; waggle_game_info(index, &info); index++) {
        WaggleLadderInfo ladder = {.top = 599};
        bool rated = waggle_ladder_info(info.name, &ladder);
        assert_int_equal(rated, info.min_seats > 1);
        assert_true(!rated || (ladder.lowest == 400 && ladder.levels[0] == 600 &&
                               ladder.levels[4] == ladder.top));
        WaggleGame *game = start(info.name, 2, NULL);
        assert_true(waggle_draw(game, 1, &error) >= 0);
        int seat = waggle_must(game) == 2;
        const int ratings[] = {400, ladder.top + 1};
        for (int i = 0; i < 2; i++) {
            char name[24];
            snprintf(name, sizeof name, "rated:%d", ratings[i]);
            WaggleBot *bot = waggle_bot_new(name, 1, &error);
            int chosen = bot ? waggle_bot_choose(bot, game, seat, 0, moves, &error) : -1;
            assert_int_equal(chosen, rated && !i ? 1 : -1);
            assert_true(chosen == 1 || strcmp(error.code, "bad-player") == 0);
            waggle_bot_free(bot);
        }
        waggle_free(game);
    }
}

static WaggleBot *bots[6];

/* The bots are kept from game to game. Samples ignore what the earlier plies gave away, so they
 * also show a bot hands that contradict its clues. */
static void check_bots(WaggleGame *game, uint64_t seed) {
    WaggleGame *other = waggle_clone(game, &error);
    for (int leg = 0; leg < PLIES / 25 && play_at_random(game, 7, &seed); leg++) {
        assert_works(waggle_view(other, game, leg % waggle_seats(game), &error));
        assert_works(waggle_sample(other, other, seed, &error));
        for (int i = 0; i < 6; i++) {
            assert_works(waggle_draw(other, seed, &error) >= 0);
            int seat = waggle_turn(other);
            if (seat == WAGGLE_NOBODY)
                break;
            WaggleMove move;
            int chosen = waggle_bot_choose(bots[i], other, seat, 0, &move, &error);
            assert_true(chosen == 1 || (chosen == 0 && !waggle_must(other)));
            assert_works(!chosen || waggle_play(other, seat, move, &error));
        }
    }
    waggle_free(other);
}

TEST(bots_play_legal_moves_wherever_they_are_put) {
    static const char *const players[6] = {"random", "greedy", "bot:1", "bot:2", "bot:3", "bot:4"};
    for (int i = 0; i < 6; i++)
        bots[i] = waggle_bot_new(players[i], 1, &error);
    for_every_game(check_bots);
    for (int i = 0; i < 6; i++)
        waggle_bot_free(bots[i]);
}

/* Dealt afresh at every ply, seats lay tiles that their earlier draws proved that they lacked. */
TEST(a_bot_plays_on_when_a_sample_has_contradicted_its_clues) {
    WaggleBot *bot = waggle_bot_new("bot:2", 1, &error);
    for (uint64_t round = 0; round < 40; round++) {
        WaggleGame *game = start("triominos", 4, "rules=european target=150");
        for (uint64_t seed = round; play_at_random(game, 1, &seed);) {
            assert_works(waggle_view(game, game, WAGGLE_NOBODY, &error));
            assert_works(waggle_sample(game, game, seed, &error));
            int seat = waggle_turn(game);
            if (seat != WAGGLE_BAG)
                assert_int_equal(waggle_bot_choose(bot, game, seat, 0, moves, &error), 1);
        }
        waggle_free(game);
    }
    waggle_bot_free(bot);
}

static void check_bot_is_blind(WaggleGame *game, uint64_t seed) {
    play_at_random(game, 24, &seed);
    assert_works(waggle_draw(game, seed, &error) >= 0);
    int seat = waggle_turn(game);
    if (seat == WAGGLE_NOBODY)
        return;
    WaggleGame *shown[3] = {game, waggle_clone(game, NULL), waggle_clone(game, NULL)};
    assert_works(waggle_view(shown[1], game, seat, &error));
    assert_works(waggle_sample(shown[2], shown[1], seed, &error));
    WaggleMove chosen[3] = {0};
    for (int i = 0; i < 3; i++) {
        WaggleBot *bot = waggle_bot_new("bot:4", seed, &error);
        assert_int_equal(waggle_bot_choose(bot, shown[i], seat, 0, &chosen[i], &error), 1);
        assert_int_equal(chosen[i], chosen[0]);
        waggle_bot_free(bot);
    }
    waggle_free(shown[1]);
    waggle_free(shown[2]);
}

TEST(a_bot_chooses_alike_from_a_game_its_view_and_a_sample) {
    for_every_game(check_bot_is_blind);
}

typedef struct {
    const WaggleGame *game;
    bool legal;
} Job;

static void *ask_top_bot(void *argument) {
    Job *job = argument;
    WaggleGame *own = waggle_clone(job->game, NULL);
    WaggleBot *bot = waggle_bot_new("bot:5", 1, NULL);
    WaggleMove move;
    int seat = waggle_turn(job->game);
    job->legal = waggle_moves(job->game, seat, NULL, 0, NULL) > 0 &&
                 waggle_bot_choose(bot, job->game, seat, 0.01, &move, NULL) == 1 &&
                 waggle_play(own, seat, move, NULL);
    waggle_bot_free(bot);
    waggle_free(own);
    return NULL;
}

static void check_threads(WaggleGame *game, uint64_t seed) {
    enum { THREADS = 3, STACK = 1 << 20 };
    play_at_random(game, 6, &seed);
    assert_works(waggle_draw(game, seed, &error) >= 0);
    pthread_attr_t attributes;
    pthread_t threads[THREADS];
    Job jobs[THREADS];
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK);
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (Job){game, false};
        assert_int_equal(pthread_create(&threads[i], &attributes, ask_top_bot, &jobs[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(jobs[i].legal, waggle_turn(game) != WAGGLE_NOBODY);
    pthread_attr_destroy(&attributes);
}

TEST(threads_with_a_megabyte_of_stack_share_a_const_game) {
    for_every_game(check_threads);
}

RUN(CASE(every_game_starts_with_the_options_that_it_lists),
    CASE(text_and_numbers_play_the_same_game), CASE(a_search_by_copying_counts_hives_move_paths),
    CASE(a_copy_plays_apart_and_rewinds_whatever_its_handle_held),
    CASE(a_copy_remembers_repetitions), CASE(draws_follow_the_seed_or_are_typed_in),
    CASE(nothing_hidden_leaks_through_a_view),
    CASE(each_ladder_gives_the_ratings_that_its_game_takes),
    CASE(bots_play_legal_moves_wherever_they_are_put),
    CASE(a_bot_plays_on_when_a_sample_has_contradicted_its_clues),
    CASE(a_bot_chooses_alike_from_a_game_its_view_and_a_sample),
    CASE(threads_with_a_megabyte_of_stack_share_a_const_game))
