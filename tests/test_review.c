/* Verdicts, luck and accuracy. */
#include "bots/hive/search.h"
#include "support/hive.h"

#include "records/cursor.h"
#include "records/writer.h"
#include "study/review.h"

#include <math.h>

static bool is_counted_out(void *left) {
    return --*(int *)left < 0;
}

static Review review_of(const Record *record, double seconds) {
    Review review;
    require(review_init(&review, record, NULL));
    while (review.count < review.total)
        require(review_step(&review, analyst_nodes(record->setup.game, seconds), (Deadline){0}));
    return review;
}

static Record record_of_bots(const char *game, int seats, const char *options, const char *players,
                             int plies) {
    Table table = start_table(game, seats, options);
    Record record = {0};
    play_bots(&table, players, plies);
    require(record_follow_table(&record, &table, NULL));
    table_destroy(&table);
    return record;
}

static Analyst *hive_analyst;

static int make_analyst(void **unused __attribute__((unused))) {
    hive_analyst = analyst_create(&hive_game, 0);
    return !hive_analyst;
}

static int free_analyst(void **unused __attribute__((unused))) {
    analyst_destroy(hive_analyst);
    return 0;
}

#define HIVE_CASE(name) cmocka_unit_test_setup_teardown(name, make_analyst, free_analyst)

static Judgement judge_hive(const HiveState *state, Move move, uint64_t nodes) {
    static HiveState view;
    Ply ply = {hive_side_to_move(&state->position), move};
    Judgement judgement;
    require(
        judge_ply(hive_analyst, &hive_game, state, &view, ply, nodes, (Deadline){0}, &judgement));
    return judgement;
}

/* What the plain search makes of a move, within that many plies. */
static int exhaust_move(const HiveState *state, HiveMove move, int plies) {
    HivePosition position = state->position;
    HiveUndo undo;
    hive_generator()->make(&position, move, &undo);
    return -exhaust(&position, 1, plies, -HIVE_WIN, HIVE_WIN);
}

static bool wins_in_one(const HiveState *state) {
    HivePosition position = state->position;
    return exhaust(&position, 0, 1, -HIVE_WIN, HIVE_WIN) > 0;
}

static int verdicts_seen[VERDICTS], slower_wins_seen;

/* For a move in a position with a win in one. */
static void check_missed_win(const HiveState *state, HiveMove move, const Judgement *judgement) {
    int truth = exhaust_move(state, move, 3);
    assert_int_equal(exhaust_move(state, (HiveMove)judgement->best.move, 1), HIVE_WIN - 1);
    assert_true(judgement->best.decided == 1 && judgement->best_chance == 1);
    assert_int_equal(judgement->verdict, truth == HIVE_WIN - 1 ? VERDICT_BEST : VERDICT_MISSED_WIN);
    assert_true(truth <= 0 || judgement->chance == 1);
    slower_wins_seen += truth > 0 && truth < HIVE_WIN - 1;
    verdicts_seen[judgement->verdict]++;
}

static void judge_all_beside_a_win(const HiveState *state) {
    HiveMove moves[HIVE_MOVES_MAX];
    if (!wins_in_one(state))
        return;
    for (int i = hive_legal_moves(&state->position, moves); i--;) {
        Judgement judgement = judge_hive(state, moves[i], 1);
        check_missed_win(state, moves[i], &judgement);
    }
}

TEST(a_win_in_one_is_missed_even_by_a_move_that_still_wins) {
    for (uint64_t seed = 0; seed < (SANITIZED ? 2 : 12); seed++)
        visit_hive_game(seed, judge_all_beside_a_win);
    assert_true(verdicts_seen[VERDICT_BEST] && verdicts_seen[VERDICT_MISSED_WIN]);
    assert_true(SANITIZED || slower_wins_seen);
}

static int losses_seen;

static void judge_needless_losses(const HiveState *state) {
    HiveMove moves[HIVE_MOVES_MAX];
    if (hive_queen_pressure(&state->position, hive_side_to_move(&state->position)) < 5)
        return;
    for (int i = hive_legal_moves(&state->position, moves) - 1; i >= 0; i -= 7) {
        if (exhaust_move(state, moves[i], 2) >= 0)
            continue;
        Judgement judgement = judge_hive(state, moves[i], 2000);
        assert_true(judgement.chance == 0 && judgement.played.decided >= -2);
        assert_true(judgement.best.decided < 0 || judgement.verdict >= VERDICT_INACCURACY);
        losses_seen += judgement.best.decided >= 0;
    }
}

TEST(a_needless_loss_is_never_a_good_move) {
    for (uint64_t seed = 0; seed < (SANITIZED ? 4 : 12); seed++)
        visit_hive_game(seed, judge_needless_losses);
    assert_true(losses_seen > 0);
}

static Judgement judge_next(const char *plies, const char *move) {
    Table table = start_table("hive", 2, "");
    Ply ply;
    play(&table, plies);
    require(game_read_ply(table.game, table.state, NO_SEAT, move, &ply, NULL));
    Judgement judgement = judge_hive(table.state, ply.move, 50000);
    table_destroy(&table);
    return judgement;
}

#define WHITE_AHEAD "wG1;bA1 wG1-;wQ -wG1;bA2 bA1-;wA1 -wQ;bA3 bA2-;wA2 -wA1;bQ bA3-"
#define THERE_AND_BACK ";wA2 \\wA1;bQ bA3/;wA2 -wA1"

TEST(only_a_third_repetition_is_a_draw) {
    assert_true(judge_next(WHITE_AHEAD THERE_AND_BACK, "bQ bA3-").chance < 0.45);
    assert_true(
        judge_next(WHITE_AHEAD THERE_AND_BACK ";bQ bA3-" THERE_AND_BACK, "bQ bA3-").chance == 0.5);
}

static void expect_next_depth(void *context, const HiveResult *result) {
    int *depth = context;
    assert_int_equal(result->depth, ++*depth);
}

TEST(a_resumed_search_finishes_each_depth_once) {
    Table table = start_table("hive", 2, "");
    play_bots(&table, "bot:2 bot:2", 8);
    void *memory = calloc(1, HIVE_ENGINE_SIZE(4, 1));
    assert_non_null(memory);
    HiveEngine *engine = hive_engine_init(memory, 4, 1, hive_network());
    int depth = 0;
    HiveLimits limits = {
        .nodes = 3000, .lines = 3, .on_depth = expect_next_depth, .context = &depth};
    int first = hive_search(engine, table.state, &limits).depth;
    limits.resumes = true;
    for (int slice = 0; slice < 30; slice++) {
        HiveResult result = hive_search(engine, table.state, &limits);
        assert_int_equal(result.depth, depth);
        for (int line = 0; line < 3; line++)
            assert_int_not_equal(result.lines[line].moves[0],
                                 result.lines[(line + 1) % 3].moves[0]);
    }
    assert_true(depth >= first + 3);
    free(memory);
    table_destroy(&table);
}

TEST(asking_again_goes_deeper) {
    Table table = start_table("hive", 2, "type=Base+MLP");
    play_bots(&table, "bot:2 bot:2", 14);
    Opinion first;
    Opinion later;
    analyst_rate(hive_analyst, table.state, 0, &(Question){OPINION_MOVES, .nodes = 3000}, &first);
    for (int round = 0; round < 12; round++)
        analyst_rate(hive_analyst, table.state, 0,
                     &(Question){OPINION_MOVES, .again = true, .nodes = 3000}, &later);
    assert_true(later.depth > first.depth && later.count == OPINION_MOVES && !later.settled);
    assert_true(later.best[0].chances[0] >= later.best[2].chances[0]);
    table_destroy(&table);
}

static Verdict verdict_between(double best, int best_end, double played, int played_end) {
    Opinion opinion = {.count = 1,
                       .best = {{1, {best}, .decided = best_end}},
                       .played = {2, {played}, .decided = played_end},
                       .doubt = 0.15};
    return verdict_of(&opinion, 0);
}

TEST(verdicts_follow_the_chance_that_is_lost) {
    assert_int_equal(verdict_between(0.6, 0, 0.6, 0), VERDICT_BEST);
    assert_int_equal(verdict_between(0.6, 0, 0.56, 0), VERDICT_GOOD);
    assert_int_equal(verdict_between(0.6, 0, 0.54, 0), VERDICT_INACCURACY);
    assert_int_equal(verdict_between(0.6, 0, 0.49, 0), VERDICT_MISTAKE);
    assert_int_equal(verdict_between(0.6, 0, 0.39, 0), VERDICT_BLUNDER);
    assert_int_equal(verdict_between(1, 5, 0.85, 0), VERDICT_MISSED_WIN);
    assert_int_equal(verdict_between(1, 11, 0.82, 0), VERDICT_GOOD);
    assert_int_equal(verdict_between(1, 11, 0.78, 0), VERDICT_MISSED_WIN);
    assert_int_equal(verdict_between(1, 3, 1, 7), VERDICT_GOOD);
    assert_int_equal(verdict_between(1, 1, 1, 3), VERDICT_MISSED_WIN);
    assert_int_equal(verdict_between(1, 1, 1, 1), VERDICT_BEST);
    assert_int_equal(verdict_between(0, -6, 0, -6), VERDICT_BEST);
    assert_int_equal(verdict_between(0, -6, 0, -2), VERDICT_GOOD);
    assert_int_equal(verdict_between(0.01, 0, 0, -2), VERDICT_INACCURACY);
    assert_int_equal(verdict_between(0.12, 0, 0, -2), VERDICT_MISTAKE);
    assert_int_equal(verdict_between(0.18, 0, 0, -10), VERDICT_GOOD);
    assert_int_equal(verdict_between(0.5, 0, 0, -10), VERDICT_BLUNDER);
    assert_int_equal(verdict_between(0, -12, 0, -2), VERDICT_GOOD);
}

static void check_review(const Record *record, const Review *review) {
    const Game *game = record->setup.game;
    State *state = record_first_state(record, NULL);
    const ReviewedPly *reviewed = review->plies;
    int number = 0;
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next) {
        Ply ply = record->nodes[node].ply;
        number++;
        if (is_seat(ply.actor)) {
            const Judgement *judgement = &reviewed->judgement;
            assert_true(reviewed->ply == number && reviewed->seat == ply.actor);
            assert_true(game_check(game, state, (Ply){ply.actor, judgement->best.move}, NULL));
            assert_true(judgement->chance >= 0 && judgement->chance <= judgement->best_chance &&
                        judgement->best_chance <= 1);
            game_list_moves(game, state, ply.actor, &listed);
            assert_true(!judgement->forced ||
                        (listed.count == 1 && judgement->verdict == VERDICT_BEST));
            assert_true(judgement->verdict > VERDICT_GOOD || judgement->lost < 0.05);
            assert_true(judgement->lost <= judgement->best_chance - judgement->chance + 1e-9);
            assert_int_equal(judgement->played.decided > 0, judgement->chance == 1);
            assert_int_equal(judgement->played.decided < 0, judgement->chance == 0);
            double sum = 0;
            for (int seat = 0; seat < record->setup.seats; seat++)
                sum += reviewed->chances[seat];
            assert_true(fabs(sum - 1) < 1e-6);
            if (game == &hive_game && wins_in_one(state))
                check_missed_win(state, (HiveMove)ply.move, judgement);
            reviewed++;
        }
        game->apply(state, ply, NULL);
    }
    assert_ptr_equal(reviewed, review->plies + review->total);
    free(state);
}

static bool has_skipped_win(const Record *record) {
    HiveState *state = record_first_state(record, NULL);
    bool skipped = false;
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next) {
        HiveMove move = (HiveMove)record->nodes[node].ply.move;
        skipped |= wins_in_one(state) && exhaust_move(state, move, 1) != HIVE_WIN - 1;
        hive_play(state, move);
    }
    free(state);
    return skipped;
}

static void check_whole_game(const Record *record, double seconds) {
    Review review = review_of(record, seconds);
    check_review(record, &review);
    review_destroy(&review);
}

TEST(real_games_are_judged_whole_and_no_skipped_win_is_called_good) {
    Text table = read_shared(SHARED "hive/games/expected.tsv");
    char *at = table.chars;
    char *row[5];
    int skipping = 0;
    next_row(&at, row, 5);
    for (int index = 0; (!SANITIZED || index < 60) && next_row(&at, row, 5); index++) {
        if (same_text(row[1], "refused"))
            continue;
        char path[4096];
        snprintf(path, sizeof path, SHARED "hive/games/%s", row[0]);
        Text file = read_file(path);
        Record record = read_bytes(file.chars, file.length);
        bool skips = has_skipped_win(&record);
        if (skips || index % 40 == 0)
            check_whole_game(&record, 0.0005);
        skipping += skips;
        record_destroy(&record);
        text_destroy(&file);
    }
    assert_true(SANITIZED || skipping >= 10);
    text_destroy(&table);
}

TEST(weak_bots_games_are_judged_whole) {
    int skipping = 0;
    for (uint64_t seed = 0; skipping < (SANITIZED ? 1 : 4); seed++) {
        require(seed < 100);
        Table table = start_table("hive", 2, seed % 2 ? "type=Base+MLP" : "");
        Record record = {0};
        table.seed = seed;
        play_bots(&table, "greedy greedy", 30);
        if (!table_is_over(&table))
            play_bots(&table, "random random", 40);
        require(record_follow_table(&record, &table, NULL));
        if (has_skipped_win(&record)) {
            check_whole_game(&record, 0.002);
            skipping++;
        }
        record_destroy(&record);
        table_destroy(&table);
    }
}

/* The move that was played wins too, and searches of the plies before it have seen that. */
TEST(a_skipped_win_is_missed_though_earlier_searches_saw_a_longer_one) {
    Text file = read_file(DATA "cases/skipped-win-in-one.txt");
    Record record = read_bytes(file.chars, file.length);
    Review review = review_of(&record, SANITIZED ? 0.005 : 0.05);
    check_review(&record, &review);
    assert_int_equal(review.plies[24].judgement.verdict, VERDICT_MISSED_WIN);
    review_destroy(&review);
    record_destroy(&record);
    text_destroy(&file);
}

TEST(only_a_proof_rounds_to_none_or_all) {
    const double chances[] = {0, 0.001, 0.504, 0.999, 1};
    const int percents[] = {0, 1, 50, 99, 100};
    for (int i = 0; i < COUNT_OF(chances); i++)
        assert_int_equal(chance_percent(chances[i]), percents[i]);
}

static const struct {
    const char *game, *options;
    int plies;
} samples[] = {{"hive", "type=Base+MLP", 30},
               {"triominos", "", 90},
               {"honeycombs-turns", "", 40},
               {"radioactive-bees", "", 16}};

TEST(a_strong_player_is_more_accurate_than_a_random_one) {
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Record record = record_of_bots(samples[i].game, 2, samples[i].options, "random bot:4",
                                       samples[i].plies);
        Review review = review_of(&record, 0.003);
        check_review(&record, &review);
        ReviewedSeat weak = review_seat(&review, 0);
        ReviewedSeat strong = review_seat(&review, 1);
        if (strong.accuracy <= weak.accuracy || strong.lost >= weak.lost || strong.accuracy > 100)
            fail_with("%s: accuracy %.1f against %.1f", samples[i].game, strong.accuracy,
                      weak.accuracy);
        assert_true(fabs(weak.luck + strong.luck) < 1e-6);
        assert_int_equal(weak.luck != 0, record.setup.game->draw != NULL);
        review_destroy(&review);
        record_destroy(&record);
    }
}

static void assert_same_evaluation(const MoveEvaluation *a, const MoveEvaluation *b) {
    assert_true(a->move == b->move && a->decided == b->decided && a->length == b->length);
    assert_memory_equal(a->chances, b->chances, sizeof a->chances);
    assert_memory_equal(a->line, b->line, (size_t)a->length * sizeof *a->line);
}

static void assert_same_judgement(const Judgement *a, const Judgement *b) {
    assert_true(a->verdict == b->verdict && a->best_chance == b->best_chance);
    assert_same_evaluation(&a->played, &b->played);
    assert_same_evaluation(&a->best, &b->best);
}

/* Each step is cut off ever later, until it gets through. Returns how often that was. */
static int review_with_interruptions(Review *review, uint64_t nodes) {
    int cuts = 0;
    while (review->count < review->total) {
        int count = review->count;
        for (int checks = 0, left = 0;
             !review_step(review, nodes, (Deadline){is_counted_out, &left}); cuts++) {
            assert_int_equal(review->count, count);
            left = checks = 8 * checks + 1;
        }
    }
    return cuts;
}

static Judgement judge_alone(const Record *record, int number, uint64_t nodes) {
    const Game *game = record->setup.game;
    State *state = record_first_state(record, NULL);
    State *view = game_clone(game, state);
    Analyst *analyst = analyst_create(game, 0);
    int node = record->nodes[RECORD_ROOT].next;
    for (; --number; node = record->nodes[node].next)
        game->apply(state, record->nodes[node].ply, NULL);
    Judgement judgement;
    require(judge_ply(analyst, game, state, view, record->nodes[node].ply, nodes, (Deadline){0},
                      &judgement));
    analyst_destroy(analyst);
    free(view);
    free(state);
    return judgement;
}

TEST(a_verdict_depends_on_no_earlier_search_or_interruption) {
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Record record = record_of_bots(samples[i].game, 2, samples[i].options, "random bot:2",
                                       samples[i].plies);
        uint64_t nodes = analyst_nodes(record.setup.game, 0.002);
        Review calm = review_of(&record, 0.002);
        Review busy;
        require(review_init(&busy, &record, NULL));
        assert_true(review_with_interruptions(&busy, nodes) > 0);
        for (int at = 0; at < calm.total; at++) {
            const ReviewedPly *ply = &calm.plies[at];
            Judgement alone = judge_alone(&record, ply->ply, nodes);
            assert_same_judgement(&ply->judgement, &alone);
            assert_same_judgement(&ply->judgement, &busy.plies[at].judgement);
            assert_memory_equal(ply->luck, busy.plies[at].luck, sizeof ply->luck);
            assert_memory_equal(ply->chances, busy.plies[at].chances, sizeof ply->chances);
        }
        review_destroy(&busy);
        review_destroy(&calm);
        record_destroy(&record);
    }
}

TEST(an_engines_name_tells_games_and_budgets_apart) {
    char names[2 * COUNT_OF(samples)][REVIEW_ENGINE_MAX];
    for (int i = 0; i < COUNT_OF(names); i++) {
        Table table = start_table(samples[i / 2].game, 2, "");
        char again[REVIEW_ENGINE_MAX];
        review_engine(table.game, i % 2 ? UINT64_MAX : 1000, names[i]);
        review_engine(table.game, i % 2 ? UINT64_MAX : 1000, again);
        assert_string_equal(names[i], again);
        assert_contains(again, i % 2 ? ", 18446744073709551615 nodes" : ", 1000 nodes");
        for (int j = 0; j < i; j++)
            assert_string_not_equal(strstr(names[j], "network"), strstr(again, "network"));
        table_destroy(&table);
    }
}

TEST(a_record_may_stop_anywhere) {
    for (int plies = 0; plies < 26; plies += 5) {
        Record record = record_of_bots("triominos", 3, "", "random random random", plies);
        Review review = review_of(&record, 0);
        check_review(&record, &review);
        review_destroy(&review);
        record_destroy(&record);
    }
}

static Text annotated(Record *record, const Review *review) {
    Text pgn = {0};
    require(review_annotate(review->plies, review->count, record, NULL));
    record_write_pgn(record, true, &pgn);
    return pgn;
}

TEST(an_annotated_record_reads_back_and_says_nothing_twice) {
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Record record = record_of_bots(samples[i].game, 2, samples[i].options, "random random",
                                       samples[i].plies);
        Review review = review_of(&record, 0.0005);
        Text once = annotated(&record, &review);
        assert_contains(once.chars, ": a win chance of ");
        assert_contains(once.chars, "\n  (");
        Record again = read_record(once.chars);
        assert_int_equal(again.plies, record.plies);
        Text twice = annotated(&again, &review);
        assert_string_equal(twice.chars, once.chars);
        text_destroy(&twice);
        text_destroy(&once);
        record_destroy(&again);
        review_destroy(&review);
        record_destroy(&record);
    }
}

RUN(HIVE_CASE(a_win_in_one_is_missed_even_by_a_move_that_still_wins),
    HIVE_CASE(a_needless_loss_is_never_a_good_move), HIVE_CASE(only_a_third_repetition_is_a_draw),
    HIVE_CASE(asking_again_goes_deeper), CASE(verdicts_follow_the_chance_that_is_lost),
    CASE(a_resumed_search_finishes_each_depth_once),
    CASE(real_games_are_judged_whole_and_no_skipped_win_is_called_good),
    CASE(weak_bots_games_are_judged_whole),
    CASE(a_skipped_win_is_missed_though_earlier_searches_saw_a_longer_one),
    CASE(only_a_proof_rounds_to_none_or_all),
    CASE(a_strong_player_is_more_accurate_than_a_random_one), CASE(a_record_may_stop_anywhere),
    CASE(a_verdict_depends_on_no_earlier_search_or_interruption),
    CASE(an_engines_name_tells_games_and_budgets_apart),
    CASE(an_annotated_record_reads_back_and_says_nothing_twice))
