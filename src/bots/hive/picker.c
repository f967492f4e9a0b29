#include "bots/hive/worker.h"
#include "core/vector.h"
#include "games/hive/zobrist.h"

enum { HISTORY_MAX = 8192, HISTORY_PER_RATING = 13 };

/* The table is far from the processor, so a move's bucket is sent for while another is searched. */
INLINE void prefetch(const Worker *worker, HiveMove move) {
    if (move != HIVE_PASS)
        __builtin_prefetch(
            transpositions_bucket(&worker->engine->table,
                                  hive_key_after(&worker->position, move) ^ worker->engine->salt));
}

void picker_start(Worker *worker, int height, HiveMove best) {
    Frame *frame = &worker->frames[height];
    Picker *picker = &frame->picker;
    picker->hints[0] = best;
    for (int i = 1; i < PICKER_HINTS; i++)
        picker->hints[i] = frame->killers[i - 1] == best ? HIVE_PASS : frame->killers[i - 1];
    for (int i = 0; i < PICKER_HINTS; i++)
        prefetch(worker, picker->hints[i]);
    worker->engine->generator->generate(&worker->position, &picker->sets);
    picker->next_hint = 0;
    picker->listed = false;
    picker->shortfall = 0;
}

static void find_best(const Worker *worker, Picker *picker) {
    int best = INT32_MIN;
    for (int i = 0; i < picker->count; i++)
        best = max_int(best, picker->ratings[i]);
    picker->best = best;
    prefetch(worker, picker->moves[best & (HIVE_MOVES_MAX - 1)]);
}

static void list_and_rate(Worker *worker, int height) {
    const HiveEngine *engine = worker->engine;
    Frame *frame = &worker->frames[height];
    Picker *picker = &frame->picker;
    picker->listed = true;
    picker->count = picker->left = engine->generator->list(&picker->sets, picker->moves);
    if (engine->network && picker->left > 1) {
        worker_survey(worker, height);
        engine->inference->rate(engine->network, &worker->position, &frame->survey,
                                &frame->features, picker->moves, picker->left, picker->ratings);
    } else {
        memset(picker->ratings, 0, (size_t)picker->left * sizeof *picker->ratings);
    }
    picker->top_rating = INT32_MIN;
    for (int i = 0; i < picker->left; i++) {
        int rating = picker->ratings[i] + worker->history[picker->moves[i]] / HISTORY_PER_RATING;
        picker->top_rating = max_int(picker->top_rating, rating);
        /* With the index in its low bits, the best is found by a plain maximum. */
        picker->ratings[i] = rating * HIVE_MOVES_MAX + i;
    }
    find_best(worker, picker);
}

static HiveMove take_best(const Worker *worker, Picker *picker) {
    int index = picker->best & (HIVE_MOVES_MAX - 1);
    picker->ratings[index] = INT32_MIN;
    picker->left--;
    picker->shortfall = picker->top_rating - (picker->best - index) / HIVE_MOVES_MAX;
    find_best(worker, picker);
    return picker->moves[index];
}

static bool is_hint(const Picker *picker, HiveMove move) {
    for (int i = 0; i < PICKER_HINTS; i++)
        if (picker->hints[i] == move)
            return move != HIVE_PASS;
    return false;
}

bool picker_next(Worker *worker, int height, HiveMove *move) {
    Picker *picker = &worker->frames[height].picker;
    while (picker->next_hint < PICKER_HINTS) {
        *move = picker->hints[picker->next_hint++];
        if (hive_sets_have(&picker->sets, *move))
            return true;
    }
    if (!picker->listed)
        list_and_rate(worker, height);
    while (picker->left) {
        *move = take_best(worker, picker);
        if (!is_hint(picker, *move))
            return true;
    }
    return false;
}

void picker_learn(Worker *worker, int height, int depth, HiveMove move, const HiveMove *failed,
                  int failed_count) {
    HiveMove *killers = worker->frames[height].killers;
    if (killers[0] != move) {
        killers[1] = killers[0];
        killers[0] = move;
    }
    int bonus = min_int(200 * depth, 1600);
    tally_add(&worker->history[move], bonus, HISTORY_MAX);
    for (int i = 0; i < failed_count; i++)
        tally_add(&worker->history[failed[i]], -bonus / 2, HISTORY_MAX);
}
