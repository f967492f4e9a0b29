/* The root of the search: deepening, several lines, and the threads. */
#include "bots/hive/worker.h"

enum { ASPIRATION_DEPTH = 4, ASPIRATION_WIDTH = 25, CACHE_LINE = 64 };

/* A search that has come this far can spare the nodes to rule out every win of a few plies. */
enum { SWEEP_NODES = 200000, SWEEP_PLIES = 5 };

static size_t whole_lines(size_t bytes) {
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

_Static_assert(sizeof(HiveEngine) + sizeof(Worker) + 2 * CACHE_LINE <= HIVE_ENGINE_SIZE(0, 1),
               "a thread must fit its megabyte");

HiveEngine *hive_engine_init(void *memory, int megabytes, int threads, const HiveNetwork *network) {
    char *start = (char *)memory + (whole_lines((uintptr_t)memory) - (uintptr_t)memory);
    char *table = start + whole_lines(sizeof(HiveEngine));
    size_t table_size = (size_t)megabytes << 20;
    HiveEngine *engine = (HiveEngine *)start;
    engine->network = network;
    engine->generator = hive_generator();
    engine->inference = hive_inference();
    engine->table = (Transpositions){(Bucket *)table, table_size / sizeof(Bucket), 0};
    engine->threads = threads;
    engine->workers = (Worker *)(table + table_size);
    return engine;
}

static void prepare(Worker *worker, HiveEngine *engine) {
    const HiveState *state = engine->state;
    int plies = state->position.plies;
    worker->engine = engine;
    worker->position = state->position;
    worker->leads = worker == engine->workers;
    worker->may_stop = worker->stopped = false;
    worker->nodes = 0;
    atomic_store(&worker->nodes_told, 0);
    worker->root_side = hive_side_to_move(&state->position);
    worker->past = min_int(plies - state->last_entry, PAST_PLIES);
    for (int i = 0; i < worker->past; i++) {
        worker->keys[i] = state->past_keys[(plies - worker->past + i) % HIVE_HISTORY];
        worker->rests[i] = state->past_rests[(plies - worker->past + i) % HIVE_HISTORY];
    }
    for (int i = 0; i < COUNT_OF(worker->frames); i++)
        worker->frames[i].killers[0] = worker->frames[i].killers[1] = HIVE_PASS;
    if (!engine->limits->resumes) {
        tallies_fade(worker->history, COUNT_OF(worker->history));
        corrections_fade(&worker->corrections);
    }
    for (int side = 0; side < 2 && engine->network; side++)
        hive_accumulator_init(&worker->accumulators[side], engine->network);
}

/* Searches for the best line but for those taken, in a window round its last score that widens
 * until it holds. A move that beats the last best replaces it even if the search is cut short. */
static void search_line(Worker *worker, int depth, HiveLine *line) {
    Iteration *now = &worker->iteration;
    if (!now->width) {
        bool narrow = depth >= ASPIRATION_DEPTH && abs(line->score) < HIVE_DECIDED;
        now->width = narrow ? ASPIRATION_WIDTH : 2 * HIVE_WIN;
        now->alpha = line->score - now->width;
        now->beta = line->score + now->width;
    }
    for (;; now->width *= 2) {
        worker->root_hint = line->length ? line->moves[0] : HIVE_PASS;
        int score = worker_search(worker, 0, depth, max_int(now->alpha, -HIVE_WIN),
                                  min_int(now->beta, HIVE_WIN));
        if (worker->frames[0].line.length)
            *line = worker->frames[0].line;
        if (worker->stopped)
            return;
        if (score <= now->alpha)
            now->alpha = score - now->width;
        else if (score >= now->beta)
            now->beta = score + now->width;
        else
            break;
    }
    now->width = 0;
}

/* Moves the line at `index` up among the earlier ones, as pruning can leave a later one better. */
static void sort_line(HiveResult *result, int index) {
    for (HiveLine *line = &result->lines[index];
         line > result->lines && line->score > line[-1].score; line--) {
        HiveLine better = *line;
        *line = line[-1];
        line[-1] = better;
    }
}

void hive_result_promote(HiveResult *result, const HiveLine *line) {
    int index = 0;
    while (index < result->count - 1 && result->lines[index].moves[0] != line->moves[0])
        index++;
    memmove(result->lines + 1, result->lines, (size_t)index * sizeof *line);
    result->lines[0] = *line;
    for (int i = 1; i < result->count; i++)
        result->lines[i].score = min_int(result->lines[i].score, line->score);
}

static void search_compared(Worker *worker, int depth, const HiveMove *move, HiveResult *result) {
    for (int i = 0; i < result->count; i++) {
        if (result->lines[i].moves[0] == *move) {
            result->compared = result->lines[i];
            return;
        }
    }
    worker->only = move;
    search_line(worker, depth, &result->compared);
    worker->only = NULL;
    if (result->compared.score > result->lines[0].score)
        hive_result_promote(result, &result->compared);
}

/* A depth that is cut short may still have found a better move, but cannot be compared with. */
static void search_depth(Worker *worker, int depth, HiveResult *result) {
    const HiveMove *compared = worker->leads ? worker->engine->limits->compared : NULL;
    Iteration *now = &worker->iteration;
    HiveResult *next = &now->result;
    if (next->depth != depth)
        *now = (Iteration){.result = *result};
    next->depth = worker->root_depth = depth;
    for (; now->line < next->count; now->line++) {
        worker->taken_count = now->line;
        search_line(worker, depth, &next->lines[now->line]);
        if (worker->stopped) {
            if (!compared)
                hive_result_promote(result, &next->lines[0]);
            return;
        }
        worker->taken[now->line] = next->lines[now->line].moves[0];
        sort_line(next, now->line);
    }
    if (compared)
        search_compared(worker, depth, compared, next);
    if (!worker->stopped)
        *result = *next;
}

/* Looks for the fastest win, or the slowest loss, of up to `most` plies. */
static bool prove_within(Worker *worker, bool for_mover, int most, HiveResult *result) {
    for (int plies = 1; plies <= most && !worker->stopped; plies++) {
        if (!worker_prove(worker, for_mover, plies))
            continue;
        HiveLine *line = &worker->frames[0].line;
        line->score = for_mover ? HIVE_WIN - plies : plies - HIVE_WIN;
        hive_result_promote(result, line);
        return true;
    }
    return false;
}

/* Pruning may have hidden a faster win than the one found. A proof costs up to a hundred times more
 * for each two plies, so a search to a fixed depth, which nothing else would stop, takes it only so
 * far. */
static void settle_distance(Worker *worker, HiveResult *result) {
    bool wins = result->lines[0].score > 0;
    int needed = HIVE_WIN - abs(result->lines[0].score) - wins;
    int most = worker->engine->limits->depth ? min_int(needed, SWEEP_PLIES + 1) : needed;
    result->exact =
        prove_within(worker, wins, most, result) || (wins && !worker->stopped && most == needed);
}

static bool is_settled(const HiveResult *result) {
    bool settled =
        !result->compared.length || HIVE_WIN - abs(result->compared.score) <= result->depth;
    for (int i = 0; i < result->count; i++)
        settled &= HIVE_WIN - abs(result->lines[i].score) <= result->depth;
    return settled;
}

static uint64_t nodes_searched(const HiveEngine *engine) {
    uint64_t nodes = engine->workers[0].nodes;
    for (int i = 1; i < engine->threads && engine->limits->crew; i++)
        nodes += atomic_load_explicit(&engine->workers[i].nodes_told, memory_order_relaxed);
    return nodes;
}

static void lead(Worker *worker, HiveResult *result) {
    const HiveLimits *limits = worker->engine->limits;
    int deepest = limits->depth ? clamp_int(limits->depth, 1, HIVE_DEPTH_MAX) : HIVE_DEPTH_MAX;
    bool swept = limits->compared != NULL; /* a sweep would leave that move behind */
    bool done = result->settled || result->depth >= deepest;
    worker->may_stop = result->depth > 0;
    for (int depth = result->depth + 1; !done; depth++) {
        search_depth(worker, depth, result);
        worker->may_stop = true;
        if (!swept && worker->nodes >= SWEEP_NODES && result->count == 1) {
            swept = true;
            result->exact = prove_within(worker, true, SWEEP_PLIES, result);
        }
        if (!result->exact && is_settled(result) && !worker->stopped && !limits->any_win)
            settle_distance(worker, result);
        result->nodes = nodes_searched(worker->engine);
        if (limits->on_depth && !worker->stopped)
            limits->on_depth(limits->context, result);
        result->settled = result->depth == HIVE_DEPTH_MAX || result->exact || is_settled(result);
        done = depth == deepest || worker->stopped || result->settled || worker_is_spent(worker);
    }
}

/* The other threads search the same tree, take the moves that nobody has claimed, and hand over
 * what they find through the table. */
static void assist(Worker *worker) {
    worker->found = (HiveResult){.count = 1};
    worker->iteration.result.depth = 0;
    for (int depth = 1; depth <= HIVE_DEPTH_MAX && !worker->stopped; depth++)
        search_depth(worker, depth, &worker->found);
}

/* When time runs out, another thread may have got deeper than the first. */
static HiveResult deepest_result(const HiveEngine *engine, int threads) {
    HiveResult result = engine->result;
    if (!engine->workers->stopped || result.count > 1 || engine->limits->compared ||
        abs(result.lines[0].score) > HIVE_DECIDED)
        return result;
    for (const Worker *worker = engine->workers + 1; worker < engine->workers + threads; worker++) {
        if (worker->found.depth > result.depth) {
            result.depth = worker->found.depth;
            result.lines[0] = worker->found.lines[0];
        }
    }
    return result;
}

static void run_worker(void *context, int index) {
    HiveEngine *engine = context;
    if (index) {
        assist(&engine->workers[index]);
        return;
    }
    lead(engine->workers, &engine->result);
    atomic_store(&engine->finished, true);
}

static uint64_t salt_of(const HiveState *state, const HiveLimits *limits) {
    int contempt = hive_side_to_move(&state->position) ? -limits->contempt : limits->contempt;
    uint64_t rules = state->type * 4U + state->position.tournament * 2U + state->repetition_draws;
    return mix64(mix64(rules + 1) + (unsigned)contempt);
}

static void begin(HiveEngine *engine, const HiveState *state, const HiveLimits *limits) {
    engine->state = state;
    engine->limits = limits;
    engine->salt = salt_of(state, limits);
}

Worker *engine_begin_proof(HiveEngine *engine, const HiveState *state, const HiveLimits *limits) {
    begin(engine, state, limits);
    prepare(engine->workers, engine);
    engine->workers->may_stop = true;
    return engine->workers;
}

bool hive_find_win(HiveEngine *engine, const HiveState *state, bool for_mover, int plies,
                   HiveLine *line) {
    HiveLimits limits = {0};
    HiveResult result = {.count = 1};
    bool found =
        prove_within(engine_begin_proof(engine, state, &limits), for_mover, plies, &result);
    *line = result.lines[0];
    engine->limits = NULL;
    return found;
}

static bool compares_a_queen_move(const HiveLimits *limits) {
    return limits->compared && hive_kind(hive_move_piece(*limits->compared)) == HIVE_QUEEN;
}

HiveResult hive_search(HiveEngine *engine, const HiveState *state, const HiveLimits *limits) {
    int threads = limits->crew ? engine->threads : 1;
    begin(engine, state, limits);
    engine->shared = threads > 1;
    atomic_store(&engine->finished, false);
    for (int i = 0; i < threads; i++) {
        prepare(&engine->workers[i], engine);
        engine->workers[i].position.tournament |= !compares_a_queen_move(limits);
    }
    HiveMove moves[HIVE_MOVES_MAX];
    int choices = limits->among_count ? limits->among_count
                                      : hive_legal_moves(&engine->workers->position, moves);
    int most_lines = min_int(choices, HIVE_LINES_MAX);
    if (!limits->resumes) {
        engine->table.age = (engine->table.age + 1) % AGES;
        engine->result = (HiveResult){.count = clamp_int(limits->lines, 1, most_lines)};
        engine->workers->iteration.result.depth = 0;
    }
    if (threads > 1)
        limits->crew(threads, run_worker, engine);
    else
        run_worker(engine, 0);
    return deepest_result(engine, threads);
}
