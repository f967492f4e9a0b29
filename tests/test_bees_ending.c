/* The Radioactive Bees solver, held against a search of every line by the real rules. */
#include "support/test.h"

#include "bots/radioactive_bees/search.h"

enum { WIN = BEES_UNBOUNDED, WIDTH_MAX = 48, POSITIONS_MAX = 2000 };

static BeesGrid grid;
static BeesSearch search;
static BeesEndings known;

typedef struct {
    int value;    /* to the first of two seats, when both play their best */
    int champion; /* the seat that wins alone whatever the others do; or NO_SEAT */
    int plies;    /* the fewest in which it is sure to */
} Truth;

/* A round that does not end the game is worth what the judge says. */
static int value_of(Set winners, int worth) {
    return !winners ? worth : WIN * (set_has(winners, 0) - set_has(winners, 1));
}

static Truth truth_at_the_end(const Bees *game, const BeesPosition *position) {
    Standings standings = game_standings(&radioactive_bees_game, game);
    Set winners = game->over ? standings_winners(&standings) : 0;
    int worths[SEATS_MAX];
    bees_worths(&search.judge, position, worths);
    return (Truth){value_of(winners, worths[0]),
                   set_size(winners) == 1 ? set_first(winners) : NO_SEAT, 0};
}

static Truth either(Truth a, Truth b, int mover) {
    Truth truth = {mover ? min_int(a.value, b.value) : max_int(a.value, b.value), NO_SEAT, 0};
    if (a.champion == mover || b.champion == mover) {
        truth.champion = mover;
        truth.plies =
            min_int(a.champion == mover ? a.plies : WIN, b.champion == mover ? b.plies : WIN);
    } else if (a.champion == b.champion) {
        truth.champion = a.champion;
        truth.plies = max_int(a.plies, b.plies);
    }
    return truth;
}

static Truth truth_of(const Bees *game, const BeesPosition *position, int *room);

static Truth truth_after(Bees game, BeesPosition position, Move move, int *room) {
    bees_apply(&game, (Ply){game.on_turn, move}, NULL);
    bees_position_play(&position, bees_move_lay(&grid, move));
    --*room;
    Truth truth = game.over || !game.laid_count ? truth_at_the_end(&game, &position)
                                                : truth_of(&game, &position, room);
    truth.plies++;
    return truth;
}

/* It means nothing if `room`, which counts positions down, ends below 0. */
static Truth truth_of(const Bees *game, const BeesPosition *position, int *room) {
    game_list_moves(&radioactive_bees_game, game, game->on_turn, &listed);
    int count = listed.count;
    if (count > WIDTH_MAX || *room < 0) {
        *room = -1;
        return (Truth){0};
    }
    Move moves[WIDTH_MAX];
    memcpy(moves, listed.moves, (size_t)count * sizeof(Move));
    Truth truth = truth_after(*game, *position, moves[0], room);
    for (int i = 1; i < count && *room >= 0; i++)
        truth = either(truth, truth_after(*game, *position, moves[i], room), game->on_turn);
    return truth;
}

/* The move gives nothing away. */
static void check_move(const Bees *game, Truth truth, Move move) {
    require(bees_check(game, (Ply){game->on_turn, move}, NULL));
    Truth after = truth_after(*game, search.root, move, &(int){POSITIONS_MAX});
    require(game->seats > 2 || after.value == truth.value);
    require(truth.champion != game->on_turn || after.champion == truth.champion);
}

/* The solver is cut off ever later, and goes on from what it knows. */
static void check_solver(const Bees *game, Truth truth) {
    BeesEnding ending;
    bees_search_allow(&search, (BotLimits){BOT_ALL_NODES, BEES_ANY_DEPTH}, (Deadline){0});
    for (uint64_t nodes = 1; !bees_solve(&search, &known, &search.root, nodes, &ending); nodes *= 2)
        require(nodes < 4 * POSITIONS_MAX);
    assert_int_equal(ending.champion, truth.champion);
    require(truth.champion == NO_SEAT || ending.plies >= truth.plies);
    require(game->seats > 2 || value_of(ending.winners, ending.worths[0]) == truth.value);
    check_move(game, truth, bees_lay_move(&grid, ending.lay));
}

static void check_bot(const Bees *game, Truth truth, Bot *bot) {
    Move move = 0;
    require(bot_choose(bot, game, game->on_turn, (Deadline){0}, &move));
    check_move(game, truth, move);
}

/* How many endings of each kind were checked. */
typedef struct {
    int won, lost, level, open, long_wins;
} Census;

/* False if it is too large, or not in a round that may be the last. */
static bool check_ending(const Bees *game, Bot *bot, Census *census) {
    bees_search_open(&search, &grid, game);
    int room = search.judge.stakes.rounds ? -1 : POSITIONS_MAX;
    Truth truth = truth_of(game, &search.root, &room);
    if (room < 0)
        return false;
    check_solver(game, truth);
    check_bot(game, truth, bot);
    census->won += truth.champion == game->on_turn;
    census->lost += truth.champion != game->on_turn && truth.champion != NO_SEAT;
    census->level += truth.champion == NO_SEAT && !truth.value;
    census->open += truth.champion == NO_SEAT && truth.value;
    census->long_wins += truth.champion != NO_SEAT && truth.plies >= 3;
    return true;
}

/* Goes back from the end of each round of some random games, while the endings are small. */
static Census check_endings(int seats, int games) {
    const char *const boards[] = {"side=3 values=1,3", "side=3 values=0,1,2", "side=3",
                                  "side=3 values=4,0,5", "values=2,3"};
    Random random = {(uint64_t)seats};
    Bot *bot = bot_create(&radioactive_bees_game, (BotSpec){BOT_SEARCH, TOP_SKILL, {0}}, random);
    require(bot);
    Census census = {0};
    for (int i = 0; i < games; i++) {
        Table table = start_table("radioactive-bees", seats, boards[i % COUNT_OF(boards)]);
        table.seed = random_next(&random);
        const char *players = "random random random random";
        play_bots(&table, players + (SEATS_MAX - seats) * (int)sizeof "random", PLIES_MAX);
        while (table.plies) {
            table_rewind(&table, table.plies - 1);
            const Bees *game = table.state;
            if (!check_ending(game, bot, &census))
                table_rewind(&table, table.plies - game->laid_count);
        }
        table_destroy(&table);
    }
    bot_destroy(bot);
    return census;
}

TEST(two_seats_endings_are_solved_exactly) {
    Census census = check_endings(2, 100);
    require(census.won >= 30 && census.lost >= 30 && census.long_wins >= 10);
    require(census.level >= 3 && census.open >= 3);
}

TEST(a_win_that_no_two_or_three_can_prevent_is_found) {
    for (int seats = 3; seats <= SEATS_MAX; seats++) {
        Census census = check_endings(seats, 40);
        require(census.won >= 10 && census.lost >= 10 && census.level + census.open >= 10);
    }
}

RUN(CASE(two_seats_endings_are_solved_exactly),
    CASE(a_win_that_no_two_or_three_can_prevent_is_found))
