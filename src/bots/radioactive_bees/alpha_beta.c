/* Alpha-beta for two seats, over each position's shortlist. The worse that a move looks beside the
 * best, the less deeply it is searched. Weighing the moves is nearly all the cost, so the table
 * keeps shortlists as well as bounds. */
#include "bots/radioactive_bees/search.h"

/* Depths are in fractions of a ply. A search that saw every line to its end has the greatest. */
enum { PLY = 16, EXHAUSTIVE = INT16_MAX };

/* A move loses a ply for each unit that it falls short of the best, and a little for its rank.
 * Steeper reductions play worse, as one reply often overturns the evaluation. */
enum { SHORTFALL_MAX = 4 * BEES_UNIT };

typedef struct {
    BeesSearch *search;
    BeesTable *table;
    int horizons;                      /* how often a line was cut short */
    BeesPlace killers[BEES_TILES_MAX]; /* by height: the last place that was good enough */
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
    put_killer_first(search->places, count, run->killers[height]);
    int weighed =
        bees_shortlist(&search->judge, position, search->places, count, enough, &entry.moves);
    bees_search_spend(search, weighed);
    run->killers[height] = entry.moves.lays[0].place;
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

BeesLay bees_alpha_beta(BeesSearch *search, BeesTable *table) {
    AlphaBeta run = {.search = search, .table = table, .horizons = 1};
    BeesEntry root = {.moves = search->moves};
    for (int plies = 2; plies <= search->limits.depth && run.horizons && !search->stopped;
         plies++) {
        run.horizons = 0;
        search_moves(&run, &search->root, &root, 0, plies * PLY,
                     (Window){-BEES_UNBOUNDED, BEES_UNBOUNDED});
    }
    return root.moves.lays[root.best];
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
