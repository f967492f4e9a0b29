/* The exhaustive search. It goes through shapes, not tiles: each spot of the rim is either in the
 * shape or barred from it. Tiles are sought only for a shape that would beat the best so far. */
#include "bots/honeycombs/bounds.h"
#include "bots/honeycombs/search.h"

enum { NO_CONFLICT = HONEY_TILES + 1 };

typedef struct {
    Search *search;
    int floor;
    uint64_t last_node;
    bool gave_up;
    int conflict; /* the shape's first so many spots cannot be filled, so no more are added */
    Shape shape;
    Survey survey;
} Explorer;

/* On an empty bench a shape may lie anywhere, so its first spot in reading order is put at 0,0. */
static bool is_useless(const Bench *bench, Spot spot) {
    return bench_count(bench) ? !bench_can_fill(bench, spot) : spot < spot_of((Hex){0, 0});
}

/* It may also lie any way round, so only those turns count that are widest along the first axis. */
static bool is_turned_copy(const Explorer *explorer) {
    const int *widths = explorer->survey.widths;
    return !bench_count(&explorer->search->bench) && widths[0] < max_int(widths[1], widths[2]);
}

static void try_filling(Explorer *explorer) {
    Search *search = explorer->search;
    uint64_t left = explorer->last_node > search->nodes ? explorer->last_node - search->nodes : 0;
    search_spend(search, 4);
    Filling filling = fill_shape(search, &explorer->shape, 0, left);
    if (filling.found) {
        Layout layout = search->bench.layout;
        for (int index = 0; index < filling.layout.count; index++)
            layout.pieces[layout.count++] = filling.layout.pieces[index];
        explorer->floor = search_worth(search);
        search_adopt(search, &layout, explorer->floor);
    } else if (filling.finished) {
        explorer->conflict = filling.reached + 1;
    } else {
        explorer->gave_up = true;
    }
}

static void explore(Explorer *explorer, Rim *rim, int known, int singles);

static void explore_with(Explorer *explorer, const Rim *rim, Spot spot, int singles) {
    Search *search = explorer->search;
    Outline *outline = &search->bench.outline;
    Shape *shape = &explorer->shape;
    singles += outline_singles_added(outline, spot);
    outline_add(outline, spot);
    survey_take(&explorer->survey, spot, true);
    shape->spots[shape->count++] = spot;
    if (search_worth(search) > explorer->floor && search_allows_singles(search, singles) &&
        !is_turned_copy(explorer))
        try_filling(explorer);
    if (outline->count < explorer->survey.total && explorer->conflict == NO_CONFLICT) {
        Rim wider = *rim;
        rim_extend(&wider, outline, spot);
        explore(explorer, &wider, rim->count, singles);
    }
    if (explorer->conflict == shape->count)
        explorer->conflict = NO_CONFLICT;
    shape->count--;
    survey_take(&explorer->survey, spot, false);
    outline_remove(outline, spot);
    /* From 0,0, the edge of the table could hide a shape that would fit elsewhere. */
    explorer->gave_up |=
        !bench_count(&search->bench) && hex_distance(spot_cell(spot), (Hex){0, 0}) == HONEY_REACH;
}

static void bar(Explorer *explorer, Spot spot, Rim *barred) {
    survey_bar(&explorer->survey, spot, true);
    barred->spots[barred->count++] = spot;
}

/* Bars the useless spots of a rim, from `known` on, and sorts the rest. */
static void prepare_rim(Explorer *explorer, Rim *rim, int known, Rim *barred,
                        Prospects *prospects) {
    barred->count = 0;
    for (int index = rim->count; index-- > known;)
        if (is_useless(&explorer->search->bench, rim->spots[index]))
            bar(explorer, rim_take(rim, index), barred);
    survey_rim(&explorer->survey, rim, prospects);
    search_spend(explorer->search, 12 + 3 * rim->count / 2);
}

static int bound(const Explorer *explorer, const Rim *rim, const Prospects *prospects) {
    const Survey *survey = &explorer->survey;
    int points = survey->outline->points + prospects_bound(prospects, rim->count);
    return min_int(points, survey_bound(survey)) +
           explorer->search->task->tile_worth * survey->total;
}

static void explore(Explorer *explorer, Rim *rim, int known, int singles) {
    Search *search = explorer->search;
    Rim barred;
    Prospects prospects;
    prepare_rim(explorer, rim, known, &barred, &prospects);
    while (rim->count && explorer->conflict == NO_CONFLICT && !explorer->gave_up &&
           bound(explorer, rim, &prospects) > explorer->floor) {
        Spot spot = rim->spots[--rim->count];
        explore_with(explorer, rim, spot, singles);
        bar(explorer, spot, &barred);
        explorer->gave_up |= !search_spend(search, 12) || search->nodes > explorer->last_node;
    }
    while (barred.count)
        survey_bar(&explorer->survey, barred.spots[--barred.count], false);
}

static void start(Explorer *explorer, Search *search, Rim *rim) {
    Bench *bench = &search->bench;
    *explorer = (Explorer){search, .conflict = NO_CONFLICT};
    survey_init(&explorer->survey, &bench->outline, bench_count(bench) + set_size(bench->hand));
    for (int index = 0; index < bench_count(bench); index++)
        survey_take(&explorer->survey, bench_spot(bench, index), true);
    bench_rim(bench, rim);
    if (!bench->hand)
        rim->count = 0;
    search_spend(search, 20 + 3 * bench_count(bench));
}

bool exhaust_shapes(Search *search, int floor, uint64_t nodes) {
    Explorer explorer;
    Rim rim;
    start(&explorer, search, &rim);
    explorer.floor = floor;
    explorer.last_node = search->nodes + nodes;
    explore(&explorer, &rim, 0, search->bench.singles);
    return !explorer.gave_up;
}

int bound_worth(Search *search) {
    Explorer explorer;
    Rim rim;
    Rim barred;
    Prospects prospects;
    start(&explorer, search, &rim);
    prepare_rim(&explorer, &rim, 0, &barred, &prospects);
    return bound(&explorer, &rim, &prospects);
}
