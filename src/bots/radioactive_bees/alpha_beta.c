/* Alpha-beta for two seats, over each position's shortlist. The worse that a move looks beside the
 * best, the less deeply it is searched. Weighing the moves is nearly all the cost, so the table
 * keeps shortlists as well as bounds. */
#include "bots/radioactive_bees/search.h"

#include <string.h>

/* Depths are in fractions of a ply. A search that saw every line to its end has the greatest. */
enum { PLY = 16, EXHAUSTIVE = INT16_MAX };

/* A move loses a ply for each unit that it falls short of the best, and a little for its rank.
 * Steeper reductions play worse, as one reply often overturns the evaluation. */
enum { SHORTFALL_MAX = 4 * BEES_UNIT };

typedef struct {
    BeesSearch *search;
    BeesTable *table;
    int horizons; /* how often a line was cut short */
} AlphaBeta;

typedef struct {
    int alpha, beta;
} Window;

static int search_position(AlphaBeta *run, const BeesPosition *position, int height, int depth,
                           Window window);

/* The key leaves out the mover, so the two movers get different slots. */
static size_t slot_of(const BeesPosition *position) {
    return (position->key + (uint64_t)position->mover) % BEES_TABLE_SIZE;
}

/* Brings the places that have most often been the best to the front, in that order. */
static void sort_by_history(BeesPlace *places, int count, const BeesHistory *history) {
    for (int i = 0, sorted = 0; i < count; i++) {
        BeesPlace place = places[i];
        int times = history->times[place.pose][place.middle];
        if (!times)
            continue;
        int at = sorted++;
        places[i] = places[at];
        for (; at && history->times[places[at - 1].pose][places[at - 1].middle] < times; at--)
            places[at] = places[at - 1];
        places[at] = place;
    }
}

static void put_killer_first(BeesPlace *places, int count, BeesPlace killer) {
    for (int i = 1; i < count; i++) {
        if (places[i].pose == killer.pose && places[i].middle == killer.middle) {
            places[i] = places[0];
            places[0] = killer;
            return;
        }
    }
}

/* Finds or makes a position's entry. Its shortlist may lack all but a move that is worth enough. */
static BeesEntry entry_for(AlphaBeta *run, const BeesPosition *position, int height, int enough) {
    BeesSearch *search = run->search;
    BeesEntry *slot = &run->table->entries[slot_of(position)];
    if (slot->key == position->key && slot->generation == run->search->generation) {
        bees_search_spend(search, 1);
        return *slot;
    }
    BeesEntry entry = {.key = position->key, .generation = run->search->generation};
    int count = bees_list_places(position, search->places);
    BeesHistory *history = &run->table->histories[position->mover];
    if (enough < BEES_UNBOUNDED)
        sort_by_history(search->places, count, history);
    put_killer_first(search->places, count, run->table->killers[height]);
    int weighed =
        bees_shortlist(&search->judge, position, search->places, count, enough, &entry.moves);
    bees_search_spend(search, weighed);
    BeesPlace best = entry.moves.lays[0].place;
    run->table->killers[height] = best;
    history->times[best.pose][best.middle]++;
    if (weighed == count)
        *slot = entry;
    return entry;
}

/* The worth of a move on the shortlist, with this much depth left after it. */
static int search_move(AlphaBeta *run, const BeesPosition *position, const BeesShortlist *moves,
                       int rank, int height, int depth, Window window) {
    if (depth < PLY) {
        run->horizons++;
        return moves->worths[rank];
    }
    BeesPosition after = *position;
    bees_position_play(&after, moves->lays[rank]);
    if (after.mover == NO_SEAT)
        return moves->worths[rank];
    if (after.mover == position->mover)
        return search_position(run, &after, height + 1, depth, window);
    return -search_position(run, &after, height + 1, depth, (Window){-window.beta, -window.alpha});
}

static int reduction_of(const BeesShortlist *moves, int rank) {
    int shortfall = min_int(moves->worths[0] - moves->worths[rank], SHORTFALL_MAX);
    return shortfall * PLY / BEES_UNIT + rank;
}

/* A move other than the favourite must first show that it is better, at its reduced depth. */
static int search_rival(AlphaBeta *run, const BeesPosition *position, const BeesShortlist *moves,
                        int rank, int height, int depth, Window window) {
    Window scout = {window.alpha, window.alpha + 1};
    int reduced = depth - reduction_of(moves, rank);
    int worth = search_move(run, position, moves, rank, height, reduced, scout);
    if (worth > window.alpha && reduced < depth && !run->search->stopped)
        worth = search_move(run, position, moves, rank, height, depth, scout);
    if (worth > window.alpha && worth < window.beta && !run->search->stopped)
        worth = search_move(run, position, moves, rank, height, depth, window);
    return worth;
}

/* Tries the entry's best move, and then the rest in order. Only finished searches change `best`. */
static int search_moves(AlphaBeta *run, const BeesPosition *position, BeesEntry *entry, int height,
                        int depth, Window window) {
    const BeesShortlist *moves = &entry->moves;
    int favourite = entry->best;
    int best = search_move(run, position, moves, favourite, height, depth - PLY, window);
    for (int rank = 0; rank < moves->count && best < window.beta && !run->search->stopped; rank++) {
        if (rank == favourite)
            continue;
        window.alpha = max_int(window.alpha, best);
        int worth = search_rival(run, position, moves, rank, height, depth - PLY, window);
        if (worth > window.alpha && !run->search->stopped)
            entry->best = (uint8_t)rank;
        best = max_int(best, worth);
    }
    return best;
}

static int search_position(AlphaBeta *run, const BeesPosition *position, int height, int depth,
                           Window window) {
    bool is_last = depth < 2 * PLY;
    BeesEntry entry = entry_for(run, position, height, is_last ? window.beta : BEES_UNBOUNDED);
    if (entry.depth >= depth &&
        (entry.lower >= window.beta || entry.upper <= window.alpha || entry.lower == entry.upper)) {
        run->horizons += entry.depth != EXHAUSTIVE;
        return entry.lower >= window.beta ? entry.lower : entry.upper;
    }
    if (is_last) {
        run->horizons++;
        return entry.moves.worths[0];
    }
    int horizons = run->horizons;
    int worth = search_moves(run, position, &entry, height, depth, window);
    entry.depth = (int16_t)(run->horizons == horizons ? EXHAUSTIVE : depth);
    entry.lower = worth > window.alpha ? worth : -BEES_UNBOUNDED;
    entry.upper = worth < window.beta ? worth : BEES_UNBOUNDED;
    if (!run->search->stopped)
        run->table->entries[slot_of(position)] = entry;
    return worth;
}

void bees_alpha_beta_start(const BeesSearch *search, BeesTable *table) {
    table->root = (BeesEntry){.moves = search->moves};
    table->plies = 1;
    memset(table->histories, 0, sizeof table->histories);
    memset(table->killers, 0, sizeof table->killers);
}

bool bees_alpha_beta_deepen(BeesSearch *search, BeesTable *table, BeesLay *best) {
    AlphaBeta run = {.search = search, .table = table};
    search_moves(&run, &search->root, &table->root, 0, ++table->plies * PLY,
                 (Window){-BEES_UNBOUNDED, BEES_UNBOUNDED});
    *best = table->root.moves.lays[table->root.best];
    return run.horizons && table->plies < search->limits.depth;
}

int bees_search_move(BeesSearch *search, BeesTable *table, int rank, int plies, int floor,
                     bool *exhaustive) {
    AlphaBeta run = {.search = search, .table = table};
    int worth = (floor > -BEES_UNBOUNDED ? search_rival : search_move)(
        &run, &search->root, &search->moves, rank, 0, (plies - 1) * PLY,
        (Window){floor, BEES_UNBOUNDED});
    *exhaustive = !run.horizons;
    return worth;
}

bool bees_table_reply(const BeesSearch *search, const BeesTable *table,
                      const BeesPosition *position, BeesLay *reply) {
    const BeesEntry *entry = &table->entries[slot_of(position)];
    *reply = entry->moves.lays[entry->best];
    return entry->key == position->key && entry->generation == search->generation;
}
