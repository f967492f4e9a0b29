#include "bots/hive/search.h"

#include "bots/hive/evaluate.h"

#include <string.h>

enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };
enum { DECIDED = HIVE_WIN - 2 * HIVE_DEPTH_MAX, PAST_PLIES = 64, CLOCK_INTERVAL = 1024 };

typedef struct {
    HivePosition position;
    const HiveGenerator *generator;
    HiveMemory *memory;
    const HiveLimits *limits;
    uint64_t nodes;
    bool may_stop, stopped;
    int past; /* how many of `keys` come from the game itself */
    uint64_t keys[PAST_PLIES + HIVE_DEPTH_MAX + 1];
    HiveLine lines[HIVE_DEPTH_MAX + 2]; /* the best from each height */
} Search;

typedef struct {
    int count;
    HiveMove moves[HIVE_MOVES_MAX];
    int merits[HIVE_MOVES_MAX];
} Candidates;

static int negamax(Search *search, int height, int depth, int alpha, int beta);

static bool must_stop(Search *search) {
    const HiveLimits *limits = search->limits;
    if (++search->nodes % CLOCK_INTERVAL == 0 && search->may_stop)
        search->stopped |=
            (limits->nodes && search->nodes >= limits->nodes) || deadline_is_due(limits->deadline);
    return search->stopped;
}

static int decided_score(const HivePosition *position, int height) {
    int side = hive_side_to_move(position);
    return (hive_is_surrounded(position, !side) - hive_is_surrounded(position, side)) *
           (HIVE_WIN - height);
}

/* A position that could come back once could come back twice, so the search calls it a draw. */
static bool is_repeated(const Search *search, int height) {
    for (int index = search->past + height - 4; index >= 0; index -= 2)
        if (search->keys[index] == search->position.key)
            return true;
    return false;
}

static int leaf_score(const Search *search, const HiveMoveSets *sets) {
    const HiveLimits *limits = search->limits;
    int score = hive_evaluate(&search->position, sets);
    if (!limits->noise)
        return score;
    Random noise = {search->position.key ^ limits->seed};
    return score + random_below(&noise, 2 * limits->noise + 1) - limits->noise;
}

/* The piece that last moved matters only where it could be thrown, or was. */
static uint64_t table_key(const HivePosition *position) {
    bool throws = position->on_board & hive_pieces_like(HIVE_PILLBUG);
    if (!throws || position->last_moved == HIVE_NO_PIECE)
        return position->key;
    return position->key ^ mix64(position->cells[position->last_moved] + 1U);
}

/* The table counts a win's distance from its own position, and the search from the root. */
static int shift_win(int score, int plies) {
    return score > DECIDED ? score + plies : score < -DECIDED ? score - plies : score;
}

static bool entry_settles(const HiveEntry *entry, int depth, int score, int alpha, int beta) {
    return entry->depth >= depth && ((entry->bound & BOUND_LOWER && score >= beta) ||
                                     (entry->bound & BOUND_UPPER && score <= alpha));
}

static void rate_moves(const Search *search, HiveMove first, int height, Candidates *candidates) {
    Random shuffle = {search->limits->seed};
    for (int i = 0; i < candidates->count; i++) {
        HiveMove move = candidates->moves[i];
        candidates->merits[i] = move == first ? INT32_MAX
                                : height      ? search->memory->history[move]
                                              : random_below(&shuffle, HIVE_MOVES_MAX);
    }
}

static HiveMove take_best(Candidates *candidates) {
    int best = 0;
    for (int i = 1; i < candidates->count; i++)
        if (candidates->merits[i] > candidates->merits[best])
            best = i;
    HiveMove move = candidates->moves[best];
    candidates->count--;
    candidates->moves[best] = candidates->moves[candidates->count];
    candidates->merits[best] = candidates->merits[candidates->count];
    return move;
}

/* Every move but the first is tried with a null window, and in full only if it turns out better. */
static int move_score(Search *search, HiveMove move, bool first, int height, int depth, int alpha,
                      int beta) {
    HiveUndo undo;
    search->generator->make(&search->position, move, &undo);
    int score = -negamax(search, height + 1, depth - 1, first ? -beta : -alpha - 1, -alpha);
    if (!first && score > alpha && score < beta)
        score = -negamax(search, height + 1, depth - 1, -beta, -alpha);
    search->generator->unmake(&search->position, move, &undo);
    return score;
}

static void extend_line(Search *search, int height, HiveMove move, int score) {
    HiveLine *line = &search->lines[height];
    const HiveLine *rest = line + 1;
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof move);
    line->length = rest->length + 1;
    line->score = score;
}

/* Returns the result as an entry without its key. */
static HiveEntry search_moves(Search *search, Candidates *candidates, int height, int depth,
                              int alpha, int beta) {
    HiveEntry best = {.score = -HIVE_WIN, .depth = (uint8_t)depth, .bound = BOUND_UPPER};
    for (bool first = true; candidates->count && alpha < beta; first = false) {
        HiveMove move = take_best(candidates);
        int score = move_score(search, move, first, height, depth, alpha, beta);
        if (search->stopped)
            break;
        if (score > best.score) {
            best.score = (int16_t)score;
            best.move = move;
        }
        if (score > alpha) {
            alpha = score;
            best.bound = alpha < beta ? BOUND_EXACT : BOUND_LOWER;
            extend_line(search, height, move, score);
        }
    }
    int *history = &search->memory->history[best.move];
    if (best.bound == BOUND_LOWER)
        *history = min_int(*history + depth * depth, INT32_MAX / 2);
    return best;
}

static int search_node(Search *search, const HiveMoveSets *sets, int height, int depth, int alpha,
                       int beta) {
    uint64_t key = table_key(&search->position);
    HiveEntry *entry = &search->memory->entries[key % HIVE_TABLE_SIZE];
    bool known = entry->key == key;
    int known_score = shift_win(entry->score, -height);
    if (known && beta - alpha == 1 && entry_settles(entry, depth, known_score, alpha, beta))
        return known_score;

    Candidates candidates;
    candidates.count = search->generator->list(sets, candidates.moves);
    HiveMove first = known ? entry->move : HIVE_PASS;
    rate_moves(search, first, height, &candidates);
    HiveEntry found = search_moves(search, &candidates, height, depth, alpha, beta);
    int score = found.score;
    found.key = key;
    found.score = (int16_t)shift_win(score, height);
    if (!search->stopped)
        *entry = found;
    return score;
}

static int negamax(Search *search, int height, int depth, int alpha, int beta) {
    const HivePosition *position = &search->position;
    search->lines[height].length = 0;
    if (hive_is_decided(position))
        return decided_score(position, height);
    if (height && (must_stop(search) || is_repeated(search, height)))
        return 0;
    search->keys[search->past + height] = position->key;
    HiveMoveSets sets;
    search->generator->generate(position, &sets);
    return depth ? search_node(search, &sets, height, depth, alpha, beta)
                 : leaf_score(search, &sets);
}

HiveLine hive_search(const HiveState *state, HiveMemory *memory, const HiveLimits *limits) {
    Search search = {.position = state->position,
                     .generator = hive_generator(),
                     .memory = memory,
                     .limits = limits};
    int plies = state->position.plies;
    search.past = min_int(plies - state->last_entry, PAST_PLIES);
    for (int i = 0; i < search.past; i++)
        search.keys[i] = state->past_keys[(plies - search.past + i) % HIVE_HISTORY];
    memset(memory->history, 0, sizeof memory->history);

    HiveLine best = {0};
    for (int depth = 1; depth <= clamp_int(limits->depth, 1, HIVE_DEPTH_MAX); depth++) {
        negamax(&search, 0, depth, -HIVE_WIN, HIVE_WIN);
        /* The last best move goes first, so even a part of a depth can only improve on it. */
        if (search.lines[0].length) {
            best = search.lines[0];
            best.depth = depth;
        }
        if (search.stopped)
            break;
        if (limits->on_depth)
            limits->on_depth(limits->context, &best);
        search.may_stop = true;
        if (abs(best.score) >= HIVE_WIN - depth || deadline_is_due(limits->deadline))
            break;
    }
    return best;
}
