#include "community/tournaments/grouping.h"

#include "community/tournaments/standings.h"

#include <stdlib.h>
#include <string.h>

#define REPEAT_COST (INT64_C(1) << 40)

enum { PASSES_MAX = 30, SHAKE_SWAPS = 400000, SHAKES_MAX = 2000 };

/* The boards take the places in turn, and the first `full` of them have one more. */
typedef struct {
    const History *history;
    Acquaintance *acquaintance;
    Career **places;
    int count, boards, size, full;
} Split;

static int first_place(const Split *split, int board) {
    return board * split->size + min_int(board, split->full);
}

static int board_at(const Split *split, int place) {
    int in_full = split->full * (split->size + 1);
    return place < in_full ? place / (split->size + 1) : (place - split->full) / split->size;
}

/* Only one moves first, so it also costs if all have had their share of that, or two are owed it.
 */
static int64_t cost_of(const Split *split, int board) {
    int end = first_place(split, board + 1);
    int least_lead = INT32_MAX;
    int64_t cost = 0;
    for (int i = first_place(split, board); i < end; i++) {
        const Career *a = split->places[i];
        least_lead = min_int(least_lead, a->lead);
        for (int j = i + 1; j < end; j++) {
            const Career *b = split->places[j];
            int64_t met = split->acquaintance(split->history, a, b);
            int64_t gap = a->points - b->points;
            int64_t owed = max_int(-max_int(a->lead, b->lead) - POINT / 2, 0);
            cost += met * met * REPEAT_COST + gap * gap + 8 * owed * owed;
        }
    }
    int64_t ahead = max_int(least_lead, 0);
    return cost + 8 * ahead * ahead;
}

static int64_t total_cost(const Split *split) {
    int64_t cost = 0;
    for (int board = 0; board < split->boards; board++)
        cost += cost_of(split, board);
    return cost;
}

static void swap(Split *split, int a, int b) {
    Career *kept = split->places[a];
    split->places[a] = split->places[b];
    split->places[b] = kept;
}

/* Makes the best swap for one place. With `forced`, it does so even if that is no gain. */
static bool improve(Split *split, int place, bool forced) {
    int own = board_at(split, place);
    int64_t before = cost_of(split, own);
    int64_t best_gain = forced ? INT64_MIN : 0;
    int best = place;
    for (int board = 0; board < split->boards; board++) {
        int64_t both = before + cost_of(split, board);
        int end = board == own ? 0 : first_place(split, board + 1);
        for (int other = first_place(split, board); other < end; other++) {
            swap(split, place, other);
            int64_t gain = both - cost_of(split, own) - cost_of(split, board);
            swap(split, place, other);
            if (gain > best_gain) {
                best_gain = gain;
                best = other;
            }
        }
    }
    swap(split, place, best);
    return best != place;
}

static void descend(Split *split) {
    bool improved = true;
    for (int pass = 0; improved && pass < PASSES_MAX; pass++) {
        improved = false;
        for (int place = 0; place < split->count; place++)
            improved |= improve(split, place, false);
    }
}

/* Where single swaps leave repeated company, those who have it move on all the same. */
static void shake(Split *split, Career **best) {
    size_t bytes = (size_t)split->count * sizeof(Career *);
    Random random = {split->places[0]->lot};
    int64_t least = total_cost(split);
    int shakes = min_int(SHAKE_SWAPS / split->count, SHAKES_MAX);
    memcpy((void *)best, (const void *)split->places, bytes);
    for (int i = 0; i < shakes && least >= REPEAT_COST; i++) {
        int place = random_below(&random, split->count);
        while (cost_of(split, board_at(split, place)) < REPEAT_COST)
            place = (place + 1) % split->count;
        if (random_below(&random, 20))
            improve(split, place, true);
        else
            swap(split, place, random_below(&random, split->count));
        int64_t cost = total_cost(split);
        if (cost < least) {
            least = cost;
            memcpy((void *)best, (const void *)split->places, bytes);
        }
    }
    memcpy((void *)split->places, (const void *)best, bytes);
}

bool group_players(const History *history, Career **players, int count, int seats,
                   Acquaintance *acquaintance, Boards *round) {
    int boards = (count + seats - 1) / seats;
    Split split = {history, acquaintance, players, count, boards, count / boards, count % boards};
    Career **scratch = (Career **)calloc((size_t)count, sizeof(Career *));
    bool made = scratch;
    if (made && boards > 1) {
        descend(&split);
        shake(&split, scratch);
        descend(&split);
    }
    free((void *)scratch);
    for (int board = 0; made && board < boards; board++) {
        int first = first_place(&split, board);
        made = seat_company(players + first, first_place(&split, board + 1) - first, round);
    }
    return made;
}
