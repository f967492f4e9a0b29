/* How the Radioactive Bees bots play at each skill. */
#include "bots/radioactive_bees/search.h"

#include <math.h>

typedef struct {
    BeesSight sight;
    double temperature; /* of its choice among the moves that it sees, unless it searches */
    double nodes;       /* it searches if any are left after that first look */
} Manner;

/* At skill 0, and at each level. */
static const Manner manners[BOT_LEVELS + 1] = {
    {{0.25, 1}, 3, 1},   {{1, 1.3}, 1, 1},      {{1, 3}, 0.25, 1},
    {{1, 12}, 0.04, 10}, {{1, 64}, 0.01, 2000}, {{1, BEES_PLACES_MAX}, 0.01, 400000},
};

/* Nothing is left to chance in this game, so a bot that saw everything would always play the same
 * one. For its first few turns, none sees more than so many places. */
enum { OPENING_TURNS = 2, OPENING_PLACES = 24 };

typedef struct {
    BeesGrid grid;
    BeesSearch search;
    BeesWork work;
} Memory;

/* Strength goes with the logarithm of each of a manner's numbers, so they change by equal ratios.
 */
static double between(double low, double high, double part) {
    return low * pow(high / low, part);
}

static Manner manner_at(int skill) {
    const Manner *low = &manners[skill / LEVEL_SKILL];
    double part = (double)(skill % LEVEL_SKILL) / LEVEL_SKILL;
    if (skill == TOP_SKILL)
        return *low;
    const Manner *high = low + 1;
    return (Manner){{between(low->sight.heed, high->sight.heed, part),
                     between(low->sight.places, high->sight.places, part)},
                    between(low->temperature, high->temperature, part),
                    between(low->nodes, high->nodes, part)};
}

static bool choose(Choice *choice, Move *move) {
    const Bees *game = choice->view;
    Memory *memory = choice->memory;
    BeesSearch *search = &memory->search;
    Manner manner = manner_at(choice->skill);
    if (game->round == 1 && game->laid_count < OPENING_TURNS * game->seats)
        manner.sight.places = fmin(manner.sight.places, OPENING_PLACES);
    BotLimits own = {(uint64_t)lround(manner.nodes), BEES_ANY_DEPTH};
    bees_search_open(search, &memory->grid, game);
    bees_search_allow(search, choice_limits(choice, own), choice->deadline);
    int count = bees_notice(&search->root, manner.sight, choice->random, search->places);
    bees_shortlist(&search->judge, &search->root, search->places, count, BEES_UNBOUNDED,
                   &search->moves);
    bees_search_spend(search, count);
    bool searches = !search->stopped && search->limits.depth > 1 && search->moves.count > 1;
    BeesLay lay = searches ? bees_best_lay(search, &memory->work)
                           : bees_sample(&search->moves, manner.temperature, choice->random);
    *move = bees_lay_move(&memory->grid, lay);
    return true;
}

const Strategy bees_strategy = {.game = &radioactive_bees_game,
                                .greedy = bees_greedy,
                                .search = choose,
                                .memory_size = sizeof(Memory),
                                .ladder = &bees_ladder,
                                .analyst = &bees_analyst_kind};
