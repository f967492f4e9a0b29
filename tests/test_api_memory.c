/* When the library allocates, and what it does when it cannot. This takes the place of glibc's
 * allocator, as the sanitizers do, so it is not built with them. */
#include "api/support.h"

#include <strings.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t nmemb, size_t size);
void *__libc_realloc(void *ptr, size_t size);

static long allocations;
static long failing = -1; /* the number of the one that fails */

void *malloc(size_t size) {
    return allocations++ == failing ? NULL : __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    return allocations++ == failing ? NULL : __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    return allocations++ == failing ? NULL : __libc_realloc(ptr, size);
}

static void check_hot_path(WaggleGame *game, uint64_t seed) {
    play_at_random(game, 5, &seed);
    long before = allocations;
    WaggleGame *view = waggle_clone(game, &error);
    WaggleGame *sample = waggle_clone(game, &error);
    WaggleGame *copy = waggle_clone(game, &error);
    assert_true(allocations > before);
    before = allocations;
    for (uint64_t deal = 0; deal < 5; deal++) {
        assert_works(waggle_copy(copy, game, &error) && waggle_view(view, copy, 0, &error) &&
                     waggle_sample(sample, view, deal, &error) &&
                     waggle_copy(copy, sample, &error) && waggle_draw(copy, deal, &error) >= 0);
        play_at_random(copy, 200, &seed);
        assert_true(waggle_winners(copy) || waggle_plies(copy) > 200);
    }
    assert_int_equal(allocations, before);
    waggle_free(view);
    waggle_free(sample);
    waggle_free(copy);
}

TEST(a_search_allocates_nothing) {
    for_every_game(check_hot_path);
}

/* Uses all that allocates, and stops at the first failure. */
static bool use_everything(const WaggleGame *game) {
    static char text[TEXT_MAX];
    WaggleGame *copy = waggle_start("hive", 2, "type=Base+M", &error);
    WaggleBot *bot = copy ? waggle_bot_new("greedy", 1, &error) : NULL;
    WaggleReader *reader = NULL;
    WaggleGame *read = NULL;
    bool worked =
        bot && waggle_copy(copy, game, &error) && waggle_draw(copy, 1, &error) >= 0 &&
        waggle_bot_choose(bot, game, 0, 0, moves, &error) >= 0 &&
        waggle_json(copy, 0, text, sizeof text, &error) > 0 &&
        waggle_picture(copy, 0, text, sizeof text, &error) > 0 &&
        waggle_write(copy, "pgn", (const char *[]){"A", "b", NULL}, text, sizeof text, &error) > 0;
    reader = worked ? waggle_reader_new(text, strlen(text), &error) : NULL;
    worked = reader && waggle_read(reader, &read, &error) == 1;
    failing = -1;
    if (worked) {
        WaggleOptionInfo option;
        for (int index = 0; waggle_option_info(waggle_name(game), index, &option); index++)
            assert_false(
                strcasecmp(waggle_option(read, option.key), waggle_option(game, option.key)));
        assert_same_game(read, copy);
    }
    waggle_free(read);
    waggle_reader_free(reader);
    waggle_bot_free(bot);
    waggle_free(copy);
    return worked;
}

static void check_shortage(WaggleGame *game, uint64_t seed) {
    play_at_random(game, 3, &seed);
    long before = allocations;
    assert_works(use_everything(game));
    for (long place = allocations - before; place-- > 0;) {
        error = (WaggleError){0};
        failing = allocations + place;
        if (!use_everything(game))
            assert_string_equal(error.code, "out-of-memory");
    }
}

TEST(any_allocation_may_fail) {
    for_every_game(check_shortage);
}

RUN(CASE(a_search_allocates_nothing), CASE(any_allocation_may_fail))
