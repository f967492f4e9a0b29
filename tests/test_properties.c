/* What must hold of every game, checked at each ply of seeded random play. */
#include "support/test.h"

#include "games/hive/hive.h"
#include "games/honeycombs/honeycombs.h"
#include "games/radioactive_bees/bees.h"
#include "games/triominos/triominos.h"
#include "records/writer.h"

enum { PLIES_PER_GAME = 400, GAMES = SANITIZED ? 1 : 4, PROBES = 24 };

/* What the suite cannot learn through the interface. */
typedef struct {
    const char *name;
    const char *options[3];
    void (*check_tiles)(const State *state);
    Pool *(*pool)(State *state);
} Subject;

static void add_apart(Set *all, Set more) {
    assert_int_equal(*all & more, 0);
    *all |= more;
}

static Set pool_tiles(const Pool *pool) {
    Set all = pool->bag;
    assert_int_equal(set_size(pool->bag), pool->bag_count);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        assert_int_equal(set_size(pool->hands[seat]), pool->hand_counts[seat]);
        add_apart(&all, pool->hands[seat]);
    }
    return all;
}

static void add_comb(Set *all, const Comb *comb) {
    for (int index = 0; index < comb->count; index++) {
        assert_int_equal(comb_at(comb, comb_cell(comb, index)), index);
        add_apart(all, set_of(comb->laid[index].tile));
    }
}

static void check_hive(const State *state) {
    const HiveState *hive = state;
    Set all = hive->position.in_hand;
    for (int cell = 0; cell < HIVE_CELLS; cell++) {
        int height = 0;
        for (int piece = hive->position.top[cell]; piece != HIVE_NO_PIECE;
             piece = hive->position.under[piece], height++)
            add_apart(&all, set_of(piece));
        assert_int_equal(height, hive->position.height[cell]);
    }
    assert_int_equal(set_size(all), 22 + 2 * set_size(hive->type));
}

static void check_triominos(const State *state) {
    const Triominos *game = state;
    Set all = pool_tiles(&game->pool);
    for (int index = 0; index < game->board.count && game->phase != TRI_DEALING; index++)
        add_apart(&all, set_of(game->board.laid[index].tile));
    assert_int_equal(all, set_below(TRI_TILES));
}

static void check_turns(const State *state) {
    const HoneyTurns *game = state;
    Set all = pool_tiles(&game->pool);
    add_comb(&all, &game->comb);
    assert_int_equal(all, set_below(HONEY_TILES));
}

static void check_race(const State *state) {
    const HoneyRace *game = state;
    Set all = pool_tiles(&game->pool);
    for (int seat = 0; seat < game->seats && game->phase != RACE_DEALING; seat++)
        add_comb(&all, &game->combs[seat]);
    assert_int_equal(all, set_below(HONEY_TILES));
}

static void check_puzzle(const State *state) {
    const HoneyPuzzle *game = state;
    Set all = game->loose;
    add_comb(&all, &game->comb);
    assert_int_equal(all, set_below(HONEY_TILES));
}

static void check_bees(const State *state) {
    static const int expected[SEATS_MAX + 1][BEES_SHAPES] = {
        [2] = {3, 6, 9}, [3] = {2, 4, 6}, [4] = {2, 3, 4}};
    const Bees *game = state;
    int counts[SEATS_MAX][BEES_SHAPES] = {{0}};
    for (int index = 0; index < game->laid_count && !game->over; index++)
        counts[game->laid[index].seat][game->laid[index].shape]++;
    for (int seat = 0; seat < game->seats; seat++) {
        for (int shape = 0; shape < BEES_SHAPES; shape++) {
            for (int rings = 0; rings < BEES_VALUES_MAX; rings++)
                counts[seat][shape] += game->hands[seat][shape][rings];
            assert_int_equal(counts[seat][shape], expected[game->seats][shape]);
        }
    }
}

static Pool *triominos_pool(State *state) {
    return &((Triominos *)state)->pool;
}
static Pool *turns_pool(State *state) {
    return &((HoneyTurns *)state)->pool;
}
static Pool *race_pool(State *state) {
    return &((HoneyRace *)state)->pool;
}

static int compare_moves(const void *a, const void *b) {
    return (*(const Move *)a > *(const Move *)b) - (*(const Move *)a < *(const Move *)b);
}

static bool is_listed(Move move) {
    return bsearch(&move, listed.moves, (size_t)listed.count, sizeof move, compare_moves);
}

/* The race and the puzzle do not list the lays that touch nothing. */
static bool is_detached_lay(const Table *table, Ply ply) {
    HoneyMove move = honey_unpack(ply.move);
    if (!table->game->simultaneous || move.action != HONEY_LAY)
        return false;
    const Comb *comb = table->game == &honeycombs_race_game
                           ? &((const HoneyRace *)table->state)->combs[ply.actor]
                           : &((const HoneyPuzzle *)table->state)->comb;
    return !comb_needs(comb, move.cell);
}

static void check_listed_move(const Table *table, Ply ply) {
    char text[PLY_TEXT_MAX];
    Ply parsed;
    Error error;
    game_format_ply(table->game, table->state, ply, text);
    if (!game_read_ply(table->game, table->state, NO_SEAT, text, &parsed, &error))
        fail_with("%s is listed, but: %s", text, error.text);
    assert_int_equal(parsed.actor, ply.actor);
    assert_int_equal(parsed.move, ply.move);
}

static void check_any_move(const Table *table, Ply ply) {
    Error error = {0};
    bool legal = game_check(table->game, table->state, ply, &error);
    if (legal != is_listed(ply.move) && !(legal && is_detached_lay(table, ply)))
        fail_with("%s, ply %d: move %x by %d is %s", table->game->name, table->plies + 1, ply.move,
                  ply.actor, legal ? "legal, but not listed" : error.text);
    assert_true(legal || (error.code && *error.text));
}

/* Unlisted moves are tried near listed ones, and from earlier in the game, where mistakes hide. */
static void check_moves(const Table *table, int actor, Random *random) {
    count_moves(table, actor);
    qsort(listed.moves, (size_t)listed.count, sizeof(Move), compare_moves);
    for (int i = 1; i < listed.count; i++)
        assert_int_not_equal(listed.moves[i - 1], listed.moves[i]);
    assert_true(listed.count || !set_has(table_turn(table).must, actor));
    for (int i = 0; i < listed.count; i += 1 + listed.count / 100) {
        Move move = listed.moves[listed.count < 100 ? i : random_below(random, listed.count)];
        check_listed_move(table, (Ply){actor, move});
        check_any_move(table, (Ply){actor, move ^ (Move)set_of(random_below(random, 32))});
    }
    for (Move probe = 0; probe < PROBES; probe++) {
        check_any_move(table, (Ply){actor, probe % 8 ? probe : (Move)random_next(random)});
        if (table->plies)
            check_any_move(table,
                           (Ply){actor, table->log[random_below(random, table->plies)].move});
    }
}

static Text picture(const Game *game, const State *view, int viewer) {
    Canvas canvas = {0};
    Text text = {0};
    game->describe(view, viewer, &canvas);
    canvas_render(&canvas, NULL, &text);
    canvas_destroy(&canvas);
    return text;
}

/* Exchanges a tile that the viewer must not see for one from the bag. */
static void shuffle_hidden(const Subject *subject, const Table *table, State *state, int viewer,
                           Random *random) {
    require(subject->pool);
    Pool *pool = subject->pool(state);
    bool dealing = set_has(table_turn(table).must, ACTOR_BAG);
    Set shown = table->game == &triominos_game ? ((Triominos *)state)->shown : 0;
    for (int seat = 0; seat < table->setup.seats && pool->bag && !table_is_over(table); seat++) {
        bool hidden = table->game->hides_hands ? seat != viewer : dealing;
        if (!hidden || !(pool->hands[seat] & ~shown))
            continue;
        Set exchanged =
            set_of(set_first(pool->hands[seat] & ~shown)) | set_of(pool_draw(pool, random));
        pool->hands[seat] ^= exchanged;
        pool->bag ^= exchanged;
    }
}

static void check_view(const Subject *subject, const Table *table, int viewer, Random *random) {
    const Game *game = table->game;
    State *view = game_clone(game, table->state);
    State *other = game_clone(game, table->state);
    require(view && other);
    game_view(game, table->state, viewer, view);
    Text seen = picture(game, view, viewer);
    assert_true(seen.length > 0);
    if (is_seat(viewer)) {
        int count = count_moves(table, viewer);
        game_list_moves(game, view, viewer, &listed);
        assert_int_equal(listed.count, count);
    }
    if (game->conceal) {
        shuffle_hidden(subject, table, other, viewer, random);
        Turn turn = game->turn(other);
        assert_true(turn.must == table_turn(table).must && turn.may == table_turn(table).may);
        game->conceal(other, viewer);
        assert_memory_equal(other, view, game->state_size);

        game->sample(other, random);
        subject->check_tiles(other);
        game->conceal(other, viewer);
        assert_memory_equal(other, view, game->state_size);
    }
    text_destroy(&seen);
    free(view);
    free(other);
}

static void check_concealed_draw(const Table *table, Ply ply, int viewer, Random *random) {
    const Game *game = table->game;
    char text[MOVE_TEXT_MAX];
    game->format_move(table->state, ply, text);
    bool public = starts_with(text, "table") ||
                  (game->hides_hands && is_seat(viewer) && starts_with(text, actor_name(viewer)));
    Ply other = {ACTOR_BAG, game->draw(table->state, random)};
    assert_int_equal(game->conceal_move(table->state, ply, viewer),
                     public ? ply.move : game->conceal_move(table->state, other, viewer));
}

static void check_replay(Table *table) {
    Record written = {0};
    Text text = {0};
    Table replayed;
    require(record_follow_table(&written, table, NULL));
    record_write_pgn(&written, true, &text);
    Record read = read_record(text.chars);
    require(record_to_table(&read, 0, &replayed, NULL));
    assert_memory_equal(replayed.state, table->state, table->game->state_size);
    assert_int_equal(standings_winners(&read.standings), winners_of(table));
    table_rewind(table, table->plies);
    assert_memory_equal(replayed.state, table->state, table->game->state_size);
    table_destroy(&replayed);
    record_destroy(&read);
    record_destroy(&written);
    text_destroy(&text);
}

static Ply random_ply(const Table *table, Random *random) {
    for (;;) {
        int actor = random_below(random, ACTORS);
        if ((actor == ACTOR_CLOCK && random_below(random, 30)) || !count_moves(table, actor))
            continue;
        /* The last move listed is the one that can end things, such as `done`. */
        bool last = !random_below(random, 12);
        return (Ply){actor,
                     listed.moves[last ? listed.count - 1 : random_below(random, listed.count)]};
    }
}

static void check_game(const Subject *subject, int seats, const char *options, Random *random) {
    Table table = start_table(subject->name, seats, options);
    while (!table_is_over(&table) && table.plies < PLIES_PER_GAME) {
        int viewer = random_below(random, seats + 1) - 1;
        subject->check_tiles(table.state);
        check_view(subject, &table, viewer, random);
        for (int actor = 0; actor < ACTORS; actor++)
            check_moves(&table, actor, random);
        Ply ply = random_ply(&table, random);
        if (ply.actor == ACTOR_BAG)
            check_concealed_draw(&table, ply, viewer, random);
        require(table_play(&table, ply, &(Report){0}, NULL));
    }
    assert_int_equal(winners_of(&table) != 0, table_is_over(&table));
    subject->check_tiles(table.state);
    check_view(subject, &table, SPECTATOR, random);
    check_replay(&table);
    table_destroy(&table);
}

static void check_subject(Subject subject) {
    const Game *game = game_named(subject.name, NULL);
    Random random = random_stream(2026, 0);
    for (int round = 0; round < GAMES; round++)
        for (int seats = game->min_seats; seats <= game->max_seats; seats++)
            for (int i = 0; i < COUNT_OF(subject.options) && subject.options[i]; i++)
                check_game(&subject, seats, subject.options[i], &random);
}

TEST(hive) {
    check_subject((Subject){"hive",
                            {"", "type=Base+MLP opening=tournament", "type=Base+MP repetition=off"},
                            check_hive,
                            NULL});
}
TEST(triominos) {
    check_subject(
        (Subject){"triominos", {"", "rules=european target=120"}, check_triominos, triominos_pool});
}
TEST(honeycombs_turns) {
    check_subject((Subject){"honeycombs-turns", {""}, check_turns, turns_pool});
}
TEST(honeycombs_race) {
    check_subject((Subject){"honeycombs-race", {"rounds=2"}, check_race, race_pool});
}
TEST(honeycombs_puzzle) {
    check_subject((Subject){"honeycombs-puzzle", {""}, check_puzzle, NULL});
}
TEST(radioactive_bees) {
    check_subject((Subject){"radioactive-bees",
                            {"", "side=3 values=1,2", "side=5 values=0,1,2,3,4,5,6,7"},
                            check_bees,
                            NULL});
}

TEST(the_suite_covers_the_registry) {
    assert_non_null(game_at(5));
    assert_null(game_at(6));
}

RUN(CASE(hive), CASE(triominos), CASE(honeycombs_turns), CASE(honeycombs_race),
    CASE(honeycombs_puzzle), CASE(radioactive_bees), CASE(the_suite_covers_the_registry))
