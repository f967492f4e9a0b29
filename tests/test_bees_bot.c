/* The Radioactive Bees bots, and their private position, held against the real rules. */
#include "support/test.h"

#include "bots/radioactive_bees/search.h"

static const char *const boards[] = {"", "side=3", "side=5 values=0,5,2",
                                     "side=3 values=10000,0,3,10000,1,1,9,10000", "values=0,0"};

static BeesGrid grid;

static void play_at_random(Table *table, Random *random) {
    const Bees *game = table->state;
    int count = count_moves(table, game->on_turn);
    Ply ply = {game->on_turn, listed.moves[random_below(random, count)]};
    require(table_play(table, ply, NULL, NULL));
}

static BeesPosition position_of(const Bees *game) {
    BeesPosition position;
    bees_grid_build(&grid, game);
    bees_position_read(&position, &grid, game);
    return position;
}

/* Plays a game on each board and with each number of seats. `round` plays on for a round. */
static void for_every_round(void (*round)(Table *table, Random *random)) {
    Random random = {1};
    for (int board = 0; board < COUNT_OF(boards); board++) {
        for (int seats = 2; seats <= SEATS_MAX; seats++) {
            Table table = start_table("radioactive-bees", seats, boards[board]);
            while (!table_is_over(&table))
                round(&table, &random);
            table_destroy(&table);
        }
    }
}

static int list_lays(const BeesPosition *position, BeesLay lays[MOVES_MAX]) {
    BeesPlace places[BEES_PLACES_MAX];
    int count = 0;
    for (int i = bees_list_places(position, places); i--;)
        for (Cells perches = bees_place_perches(places[i]); perches; set_take(&perches))
            for (int rings = 0; rings < BEES_VALUES_MAX; rings++)
                if (position->hands[position->mover][bees_place_shape(places[i])][rings])
                    lays[count++] =
                        (BeesLay){places[i], (uint8_t)set_first(perches), (uint8_t)rings};
    return count;
}

static int compare_moves(const void *a, const void *b) {
    return (int)*(const Move *)a - (int)*(const Move *)b;
}

/* Checks the position's moves against the table's, and makes one of them on both. */
static void play_on_both(Table *table, BeesPosition *position, Random *random) {
    static BeesLay lays[MOVES_MAX];
    static Move moves[MOVES_MAX];
    int count = list_lays(position, lays);
    assert_int_equal(table_turn(table).must, set_of(position->mover));
    assert_int_equal(count, count_moves(table, position->mover));
    for (int i = 0; i < count; i++)
        moves[i] = bees_lay_move(&grid, lays[i]);
    qsort(moves, (size_t)count, sizeof(Move), compare_moves);
    qsort(listed.moves, (size_t)count, sizeof(Move), compare_moves);
    assert_memory_equal(moves, listed.moves, (size_t)count * sizeof(Move));
    require(count > 0);
    BeesLay lay = lays[random_below(random, count)];
    require(table_play(table, (Ply){position->mover, bees_lay_move(&grid, lay)}, NULL, NULL));
    bees_position_play(position, lay);
}

static void assert_matches(const BeesPosition *position, const Bees *game) {
    assert_memory_equal(position->scores, game->scores, sizeof game->scores);
    assert_memory_equal(position->hands, game->hands, sizeof game->hands);
    for (int cell = 0; cell < game->cells; cell++) {
        int bit = grid.bit_of[cell];
        const BeesTile *bee = bees_bee_on(game, cell);
        require(set_has(position->level[game->heights[cell]], bit));
        require(set_has(position->exposed, bit) == (bee != NULL));
        require(!bee ||
                (position->bees[bit].seat == bee->seat && position->bees[bit].rings == bee->rings));
        for (int seat = 0; seat < game->seats; seat++)
            require(set_has(position->owned[seat], bit) == (bee && bee->seat == seat));
    }
}

static void follow_round(Table *table, Random *random) {
    const Bees *game = table->state;
    int round = game->round;
    BeesPosition position = position_of(game);
    BeesJudge judge;
    bees_judge_set(&judge, &position, bees_network(game->seats));
    while (position.mover != NO_SEAT) {
        BeesPosition fresh = position_of(game);
        assert_matches(&position, game);
        assert_matches(&fresh, game);
        assert_memory_equal(fresh.tops, position.tops, sizeof fresh.tops);
        assert_int_equal(fresh.mover, position.mover);
        assert_int_equal(fresh.layer, position.layer);
        assert_int_equal(fresh.floor, position.floor);
        play_on_both(table, &position, random);
    }
    require(game->over || game->round == round + 1);
    assert_int_equal(bees_outlook(&judge, &position).winners, winners_of(table));
}

TEST(the_position_follows_the_rules) {
    for_every_round(follow_round);
}

static int safe_bees_seen;

static void watch_safe_bees(Table *table, Random *random) {
    const Bees *game = table->state;
    Cells safe = 0;
    do {
        BeesPosition position = position_of(game);
        BeesSurvey survey;
        bees_survey(&position, 0, &survey);
        safe |= position.exposed & ~survey.at_risk;
        play_at_random(table, random);
        BeesMove move = bees_unpack(table->log[table->plies - 1].move);
        for (int i = 0; i < BEES_TILE_CELLS; i++)
            require(!set_has(safe, grid.bit_of[move.cells[i]]));
    } while (game->laid_count && !game->over);
    safe_bees_seen += set_size(safe);
}

TEST(a_bee_that_is_called_safe_is_never_covered) {
    for_every_round(watch_safe_bees);
    require(safe_bees_seen > 100);
}

TEST(crowding_counts_the_places_over_a_cell) {
    Table table = start_table("radioactive-bees", 2, "side=5");
    const Bees *game = table.state;
    Random random = {2};
    while (game->laid_count < 12) {
        BeesPosition position = position_of(game);
        BeesPlace places[BEES_PLACES_MAX];
        BeesCrowding expected[BEES_BITS] = {0};
        position.shapes[position.mover] = (uint8_t)set_below(BEES_SHAPES);
        for (int i = bees_list_places(&position, places); i--;)
            for (Cells cells = bees_place_cells(places[i]); cells;)
                expected[set_take(&cells)] += bees_crowding_of(bees_place_shape(places[i]));
        for (int cell = 0; cell < game->cells; cell++) {
            int bit = grid.bit_of[cell];
            for (int direction = 0; direction < HEX_SIDES; direction++) {
                int other = game->neighbours[cell][direction];
                if (other != BEES_NO_CELL && !game->heights[other])
                    expected[bit] += bees_crowding_of(BEES_NEIGHBOURS);
            }
            if (!game->heights[cell])
                assert_int_equal(bees_crowding(&grid, position.level[0], bit), expected[bit]);
        }
        play_at_random(&table, &random);
    }
    table_destroy(&table);
}

static int worth_after(const BeesJudge *judge, BeesPosition position, BeesLay lay) {
    int seat = position.mover;
    bees_position_play(&position, lay);
    BeesOutlook outlook = bees_outlook(judge, &position);
    int worth = bees_worth(judge, &outlook, seat);
    require(judge->seats > 2 || bees_worth(judge, &outlook, !seat) == -worth);
    return worth;
}

static void check_shortlist(Table *table, Random *random) {
    enum { SOME_PLACES = 5 };
    const Bees *game = table->state;
    BeesPosition position = position_of(game);
    BeesJudge judge;
    bees_judge_set(&judge, &position, bees_network(game->seats));
    BeesPlace places[BEES_PLACES_MAX];
    int count = min_int(bees_list_places(&position, places), SOME_PLACES);
    BeesShortlist list;
    assert_int_equal(bees_shortlist(&judge, &position, places, count, BEES_UNBOUNDED, &list),
                     count);
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(list.worths[i], worth_after(&judge, position, list.lays[i]));
        require(!i || list.worths[i] <= list.worths[i - 1]);
    }
    play_at_random(table, random);
}

TEST(a_shortlist_gives_the_worths_of_the_positions_after_its_moves) {
    for_every_round(check_shortlist);
}

/* The first seat leads by some points, with one round at least to follow this one. */
TEST(the_leader_wants_the_game_short_and_the_others_want_it_long) {
    for (int seats = 2; seats <= SEATS_MAX; seats++) {
        Table table = start_table("radioactive-bees", seats, "values=0,1,3");
        Bees game = *(const Bees *)table.state;
        game.scores[0] = 6;
        BeesPosition position = position_of(&game);
        BeesJudge judge;
        bees_judge_set(&judge, &position, bees_network(seats));
        BeesOutlook advance = {.stall = 0}, doubt = {.stall = BEES_UNIT / 2};
        BeesOutlook stall = {.stall = BEES_UNIT};
        for (int seat = 0; seat < seats; seat++) {
            int sign = seat ? -1 : 1;
            int between = sign * bees_worth(&judge, &doubt, seat);
            require(sign * bees_worth(&judge, &advance, seat) > between);
            require(sign * bees_worth(&judge, &stall, seat) < between);
        }
        table_destroy(&table);
    }
}

static Move choose(const Bees *game, BotSpec spec) {
    Bot *bot = bot_create(&radioactive_bees_game, spec, (Random){3});
    Move move = 0;
    require(bot && bot_choose(bot, game, game->on_turn, (Deadline){0}, &move));
    require(bees_check(game, (Ply){game->on_turn, move}, NULL));
    bot_destroy(bot);
    return move;
}

/* Whether a seat can force a win, or at least hope for one. */
typedef struct {
    bool too_long, forced, possible;
} Prospect;

/* Tries every line after a move, by the real rules. */
static Prospect prospect_of(Bees game, Move move, int seat, int plies) {
    enum { REPLIES_MAX = 24 };
    bees_apply(&game, (Ply){game.on_turn, move}, NULL);
    if (game.over) {
        Standings standings = game_standings(&radioactive_bees_game, &game);
        bool won = standings_winners(&standings) == set_of(seat);
        return (Prospect){false, won, won};
    }
    game_list_moves(&radioactive_bees_game, &game, game.on_turn, &listed);
    int count = listed.count;
    if (plies == 1 || count > REPLIES_MAX)
        return (Prospect){.too_long = true};
    Move replies[REPLIES_MAX];
    memcpy(replies, listed.moves, (size_t)count * sizeof(Move));
    bool own = game.on_turn == seat;
    Prospect all = {.forced = !own};
    for (int i = 0; i < count && !all.too_long; i++) {
        Prospect one = prospect_of(game, replies[i], seat, plies - 1);
        all = (Prospect){one.too_long, own ? all.forced || one.forced : all.forced && one.forced,
                         all.possible || one.possible};
    }
    return all;
}

/* With more than two seats, a bot may count on the others to play for themselves. */
static bool is_sound(const Bees *game, Prospect prospect) {
    return game->seats == 2 ? prospect.forced : prospect.possible;
}

enum { PUZZLE_PLIES = 4 };

/* A short ending with a forced win, and a way to throw it away. */
static bool is_puzzle(const Bees *game) {
    static MoveList moves;
    game_list_moves(&radioactive_bees_game, game, game->on_turn, &moves);
    bool can_win = false;
    bool can_err = false;
    for (int i = 0; i < moves.count; i++) {
        Prospect prospect = prospect_of(*game, moves.moves[i], game->on_turn, PUZZLE_PLIES);
        if (prospect.too_long)
            return false;
        can_win |= prospect.forced;
        can_err |= !is_sound(game, prospect);
    }
    return can_win && can_err;
}

/* Each game is one round, and is taken back to shortly before its end. With no bound on nodes and
 * no deadline, the searches end only by exhausting the round. */
TEST(the_searches_find_forced_wins) {
    enum { PUZZLES = 8, GAMES_MAX = 1000 };
    Random random = {4};
    for (int seats = 2; seats <= SEATS_MAX; seats++) {
        int puzzles = 0;
        for (int i = 0; i < GAMES_MAX && puzzles < PUZZLES; i++) {
            Table table = start_table("radioactive-bees", seats, "side=3 values=1,3");
            while (!table_is_over(&table))
                play_at_random(&table, &random);
            table_rewind(&table, table.plies - 3);
            const Bees *game = table.state;
            if (is_puzzle(game)) {
                Move move =
                    choose(game, (BotSpec){BOT_SEARCH, TOP_SKILL, {.nodes = BOT_ALL_NODES}});
                require(is_sound(game, prospect_of(*game, move, game->on_turn, PUZZLE_PLIES)));
                puzzles++;
            }
            table_destroy(&table);
        }
        assert_int_equal(puzzles, PUZZLES);
    }
}

static void play_briefly_searched_move(Table *table, Random *random) {
    const Bees *game = table->state;
    if (random_below(random, 8)) {
        play_at_random(table, random);
        return;
    }
    BotSpec spec = {BOT_SEARCH, random_below(random, TOP_SKILL + 1), {.nodes = 300}};
    require(table_play(table, (Ply){game->on_turn, choose(game, spec)}, NULL, NULL));
}

TEST(every_level_plays_with_every_option) {
    for_every_round(play_briefly_searched_move);
}

TEST(a_search_does_not_depend_on_those_before_it) {
    for (int seats = 2; seats <= 3; seats++) {
        Table table = start_table("radioactive-bees", seats, "side=3 values=1,2");
        const Bees *game = table.state;
        Choice choice = {table.game, game, .skill = 400, .moves = &listed,
                         .memory = calloc(1, bees_strategy.memory_size)};
        require(choice.memory);
        while (!game->over) {
            Move fresh = choose(game, (BotSpec){BOT_SEARCH, choice.skill, {0}});
            Move move;
            choice.seat = game->on_turn;
            choice.random = &(Random){3};
            count_moves(&table, choice.seat);
            require(bees_strategy.search(&choice, &move));
            assert_int_equal(move, fresh);
            require(table_play(&table, (Ply){choice.seat, move}, NULL, NULL));
        }
        free(choice.memory);
        table_destroy(&table);
    }
}

/* Seeded, so this is a fixed check that the weights fit the features, not a measure. */
TEST(level_3_beats_greedy_at_every_table_size) {
    const char *tables[] = {"greedy bot:3", "greedy bot:3 greedy", "greedy bot:3 greedy greedy"};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        Table table = start_table("radioactive-bees", 2 + i, "");
        play_bots(&table, tables[i], PLIES_MAX);
        assert_int_equal(winners_of(&table), set_of(1));
        table_destroy(&table);
    }
}

RUN(CASE(the_position_follows_the_rules), CASE(a_bee_that_is_called_safe_is_never_covered),
    CASE(crowding_counts_the_places_over_a_cell),
    CASE(a_shortlist_gives_the_worths_of_the_positions_after_its_moves),
    CASE(the_leader_wants_the_game_short_and_the_others_want_it_long),
    CASE(the_searches_find_forced_wins), CASE(every_level_plays_with_every_option),
    CASE(a_search_does_not_depend_on_those_before_it),
    CASE(level_3_beats_greedy_at_every_table_size))
