/* The levels of the Radioactive Bees bots. */
#include "bots/radioactive_bees/search.h"

typedef struct {
    int places; /* how many it notices, at random; it then makes the best of those */
    BotLimits limits;
} Level;

/* From level 2: the evaluation is too strong for a beginner, even over two places. */
static const Level levels[BOT_LEVELS - 1] = {
    {2, {1, 1}},
    {12, {1, 1}},
    {BEES_PLACES_MAX, {2000, 4}},
    {BEES_PLACES_MAX, {400000, BEES_ANY_DEPTH}},
};

typedef struct {
    BeesGrid grid;
    BeesSearch search;
    BeesWork work;
} Memory;

/* The shuffle also varies the choice between moves that look the same. */
static void weigh_root(BeesSearch *search, int most, Random *random) {
    int count = bees_list_places(&search->root, search->places);
    int noticed = min_int(count, most);
    for (int i = 0; i < noticed; i++) {
        BeesPlace *other = &search->places[i + random_below(random, count - i)];
        BeesPlace place = *other;
        *other = search->places[i];
        search->places[i] = place;
    }
    bees_shortlist(&search->judge, &search->root, search->places, noticed, BEES_UNBOUNDED,
                   &search->moves);
    bees_search_spend(search, noticed);
}

static BeesLay best_lay(Memory *memory) {
    BeesSearch *search = &memory->search;
    if (search->moves.count == 1 || search->limits.depth == 1)
        return search->moves.lays[0];
    return bees_best_lay(search, &memory->work);
}

static Move search_move(Choice *choice) {
    const Bees *game = choice->view;
    const Level *level = &levels[choice_level(choice) - 2];
    Memory *memory = choice->memory;
    BeesSearch *search = &memory->search;
    bees_search_open(search, &memory->grid, game);
    bees_search_allow(search, choice_limits(choice, level->limits), choice->deadline);
    weigh_root(search, level->places, choice->random);
    return bees_lay_move(&memory->grid, best_lay(memory));
}

static bool choose(Choice *choice, Move *move) {
    if (choice->moves->count == 1)
        *move = choice->moves->moves[0];
    else
        *move = choice_level(choice) == 1 ? bees_glance(choice) : search_move(choice);
    return true;
}

const Strategy bees_strategy = {.game = &radioactive_bees_game,
                                .greedy = bees_greedy,
                                .search = choose,
                                .memory_size = sizeof(Memory),
                                .ladder = &bees_ladder,
                                .analyst = &bees_analyst_kind};
