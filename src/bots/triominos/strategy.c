/* The five levels of the Tri-Ominos bot. */
#include "bots/strategy.h"
#include "bots/triominos/search.h"

/* Depths are in the seat's own turns, of which this is the first. */
typedef struct {
    int muddle; /* by up to how much it misjudges a move, in thousandths of a game */
    int width;  /* how many moves it plays out */
    int nodes, depth, ending_depth;
} Level;

enum { NOVICE = 1 };

/* From the level above the novice's. */
static const Level levels[BOT_LEVELS - NOVICE] = {
    {150, 1, 1, 1, 1},
    {15, 1, 1, 1, 1},
    {0, 4, 1500, 3, 3},
    {0, TRI_CANDIDATES, 400000, 6, TRI_TILES},
};

typedef struct {
    TriTiles tiles;
    TriRound round, deal;
    TriPlayouts playouts;
    TriEnding ending;
} Memory;

/* The best moves at first sight, best first. */
typedef struct {
    int count;
    TriVerdict at[TRI_CANDIDATES];
} Shortlist;

/* The same tile with the very same worth mostly leaves the same open ends, so one is enough. */
static void shortlist_offer(Shortlist *list, int width, TriVerdict offer) {
    for (int i = 0; i < list->count; i++)
        if (list->at[i].worth == offer.worth && list->at[i].option.tile == offer.option.tile)
            return;
    if (list->count == width && offer.worth <= list->at[width - 1].worth)
        return;
    list->count = min_int(list->count + 1, width);
    int at = list->count - 1;
    for (; at > 0 && list->at[at - 1].worth < offer.worth; at--)
        list->at[at] = list->at[at - 1];
    list->at[at] = offer;
}

static Shortlist shortlist(TriRound *deal, const Level *level, Random *random) {
    TriOptions options;
    int worths[TRI_OPTIONS_MAX];
    tri_round_list(deal, &options);
    tri_judge_options(tri_round_network(deal), deal, &options, worths);
    Shortlist list = {0};
    for (int i = 0; i < options.count; i++) {
        int error = random_below(random, level->muddle * (TRI_CERTAIN / 1000) + 1);
        shortlist_offer(&list, level->width, (TriVerdict){options.at[i], worths[i] + error});
    }
    return list;
}

/* A novice takes any bonus and never draws by choice. Otherwise it lays the less wise of two tiles,
 * which shows only in the chances that it leaves to others. */
static TriOption choose_as_novice(TriRound *deal, Random *random) {
    TriOptions options;
    tri_round_list(deal, &options);
    if (deal->hands[deal->on_turn] & deal->layout.frontier.scoring)
        return tri_most_points(deal, &options, random);
    int lays = options.count - (options.at[options.count - 1].action == TRI_DRAW);
    TriOption first = options.at[random_below(random, lays)];
    TriOptions pair = {2, {first, options.at[random_below(random, lays)]}};
    int worths[2];
    tri_judge_options(tri_round_network(deal), deal, &pair, worths);
    return pair.at[worths[1] < worths[0]];
}

static TriOption choose_at_level(Choice *choice, const Level *level) {
    Memory *memory = choice->memory;
    bool ending = memory->round.seats == 2 && !memory->round.well_count;
    BotLimits own = {(uint64_t)level->nodes, ending ? level->ending_depth : level->depth};
    TriBudget budget = {.limits = choice_limits(choice, own), .deadline = choice->deadline};
    if (ending && budget.limits.depth > 1)
        return tri_solve_ending(&memory->ending, &memory->deal, &budget).verdict.option;
    Shortlist list = shortlist(&memory->deal, level, choice->random);
    if (budget.limits.depth == 1)
        return list.at[0].option;
    int best = tri_play_out(&memory->playouts, &memory->round, list.at, list.count, &budget,
                            choice->random);
    return list.at[best].option;
}

static bool search(Choice *choice, Move *move) {
    const Triominos *view = choice->view;
    const MoveList *moves = choice->moves;
    *move = moves->moves[0];
    /* An opener with a choice takes the 40 points of 000, which is listed first. */
    if (moves->count == 1 || !view->board.count)
        return true;
    Memory *memory = choice->memory;
    tri_tiles_init(&memory->tiles);
    tri_round_recall(&memory->round, &memory->tiles, view);
    tri_shorten_game(&memory->round);
    memory->deal = memory->round;
    tri_round_deal(&memory->deal, choice->random);
    TriOption chosen = choice_level(choice) == NOVICE
                           ? choose_as_novice(&memory->deal, choice->random)
                           : choose_at_level(choice, &levels[choice_level(choice) - NOVICE - 1]);
    *move = tri_round_move(&memory->round, moves, chosen);
    return true;
}

const Strategy triominos_strategy = {.game = &triominos_game,
                                     .search = search,
                                     .memory_size = sizeof(Memory),
                                     .ladder = &triominos_ladder,
                                     .analyst = &triominos_analyst_kind};
