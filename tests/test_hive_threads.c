/* The search on several threads. These also run under ThreadSanitizer. */
#include "support/hive.h"

#include "games/hive/rules.h"
#include "table/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

static HiveEngine *engine;

static void search_together(const HiveState *state) {
    HiveLimits limits = {.nodes = 1500, .lines = 2, .crew = thread_crew};
    HiveResult result = hive_search(engine, state, &limits);
    require(hive_check(&state->position, result.lines[0].moves[0], NULL));
}

TEST(threads_share_a_table_through_a_game) {
    engine = fresh_engine(3);
    visit_hive_game(0, search_together);
}

static int ends_seen;

/* A defence that one thread leaves to another must still be tried. */
static void check_short_ends(const HiveState *state) {
    enum { PLIES = 3 };
    HivePosition position = state->position;
    if (max_int(hive_queen_pressure(&position, HIVE_WHITE),
                hive_queen_pressure(&position, HIVE_BLACK)) < 4)
        return;
    int truth = exhaust(&position, 0, PLIES, -HIVE_WIN, HIVE_WIN);
    HiveLimits limits = {.nodes = truth ? 1000000 : 1500, .crew = thread_crew};
    int score = hive_search(fresh_engine(3), state, &limits).lines[0].score;
    assert_int_equal(abs(score) >= HIVE_WIN - PLIES ? score : 0, truth);
    ends_seen += truth != 0;
}

TEST(threads_find_the_short_ends_and_claim_no_others) {
    for (uint64_t seed = 0; seed < (SANITIZED ? 2 : 8); seed++)
        visit_hive_game(seed, check_short_ends);
    assert_true(ends_seen > 0);
}

static atomic_bool deep, stopped;

static bool is_stopped(void *context) {
    (void)context;
    return atomic_load(&stopped);
}

static void note_depth(void *context, const HiveResult *result) {
    (void)context;
    atomic_store(&deep, result->depth >= 5);
}

static void *stop_later(void *context) {
    while (!atomic_load(&deep))
        sched_yield();
    atomic_store(&stopped, true);
    return context;
}

TEST(another_thread_stops_a_search_without_limits) {
    Table table = start_table("hive", 2, "type=Base+MLP");
    play_bots(&table, "random random", 12);
    pthread_t stopper;
    require(!pthread_create(&stopper, NULL, stop_later, NULL));
    HiveLimits limits = {
        .deadline = {is_stopped, NULL}, .crew = thread_crew, .on_depth = note_depth};
    HiveResult result = hive_search(fresh_engine(2), table.state, &limits);
    pthread_join(stopper, NULL);
    assert_in_range(result.depth, 5, HIVE_DEPTH_MAX - 1);
    require(
        hive_check(&((const HiveState *)table.state)->position, result.lines[0].moves[0], NULL));
    table_destroy(&table);
}

RUN(CASE(threads_share_a_table_through_a_game),
    CASE(threads_find_the_short_ends_and_claim_no_others),
    CASE(another_thread_stops_a_search_without_limits))
