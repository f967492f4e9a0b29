/* The moves of one position: which are searched, how deep, and by which thread. */
#include "bots/hive/node.h"
#include "games/hive/zobrist.h"

/* These were tuned together in short games. Margins are in HIVE_LOGIT. */
enum { LATE_DEPTH = 7, LATE_MOVES = 3, LATE_SHORTFALL = 600, LATE_SHORTFALL_A_PLY = 220 };
enum { PRINCIPAL_MOVES = 4, PRINCIPAL_SHORTFALL = 200, DEFICIT_MAX = 400 };

/* Reductions count in parts of a ply. */
enum { PLY_PARTS = 256, LOGARITHMS_A_PART = 640, PRINCIPAL_PARTS = 150 };

/* A shallower search is over before another thread could gain by knowing of it. */
enum { CLAIM_DEPTH = 2 };

/* How much a move would have to gain to matter. */
static int deficit(const Node *node) {
    return clamp_int(node->alpha - node->outlook, 0, DEFICIT_MAX);
}

/* Whether the moves still to come are too unlikely to try. Until one is found that does not lose,
 * all are tried, so that a win is never claimed falsely. */
static bool is_too_late(const Worker *worker, const Node *node, Candidate next) {
    if (!node->height || node->best_score < -HIVE_DECIDED || node->depth > LATE_DEPTH ||
        !worker->engine->network)
        return false;
    return next.rank >=
               LATE_MOVES + node->depth * node->depth + PRINCIPAL_MOVES * node->principal ||
           next.shortfall + deficit(node) > LATE_SHORTFALL + LATE_SHORTFALL_A_PLY * node->depth +
                                                PRINCIPAL_SHORTFALL * node->principal;
}

/* Roughly, to base two, in 256ths. */
static int logarithm(int number) {
    int whole = set_last((Set)number);
    return whole * 256 + (number << 8 >> whole) - 256;
}

static int reduction(const Node *node, Candidate candidate) {
    if (node->depth < 2 || !candidate.rank)
        return 0;
    int parts = logarithm(node->depth) * logarithm(candidate.rank) / LOGARITHMS_A_PART +
                candidate.shortfall * 2 / 3 + deficit(node) / 2 - PRINCIPAL_PARTS * node->principal;
    return clamp_int(parts / PLY_PARTS, 0, node->depth - 1);
}

/* A later move is tried shallow and with a null window, and in full only if it turns out better. */
static int try_move(Worker *worker, const Node *node, Candidate candidate) {
    int height = node->height + 1;
    int depth = node->depth - 1;
    int alpha = node->alpha;
    int reduced = reduction(node, candidate);
    int score = alpha + 1;
    HiveUndo undo;
    worker_play(worker, node->height, candidate.move, &undo);
    if (reduced)
        score = -worker_search(worker, height, depth - reduced, -alpha - 1, -alpha);
    if (score > alpha && (candidate.rank || !node->principal))
        score = -worker_search(worker, height, depth, -alpha - 1, -alpha);
    if (node->principal && (!candidate.rank || score > alpha))
        score = -worker_search(worker, height, depth, -node->beta, -alpha);
    worker->engine->generator->unmake(&worker->position, candidate.move, &undo);
    return score;
}

static bool is_among(HiveMove move, const HiveMove *moves, int count) {
    for (int i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return false;
}

static bool is_left_out_at_root(const Worker *worker, HiveMove move) {
    const HiveLimits *limits = worker->engine->limits;
    if (worker->only)
        return move != *worker->only;
    return is_among(move, worker->taken, worker->taken_count) ||
           (limits->among_count && !is_among(move, limits->among, limits->among_count));
}

static void search_move(Worker *worker, Node *node, Candidate candidate) {
    Frame *frame = &worker->frames[node->height];
    HiveMove move = candidate.move;
    int score = try_move(worker, node, candidate);
    if (worker->stopped)
        return;
    node->best_score = max_int(node->best_score, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = move;
        if (node->principal) {
            line_join(&frame->line, move, &frame[1].line);
            frame->line.score = score;
        }
    }
    if (score >= node->beta)
        picker_learn(worker, node->height, node->depth, move, node->failed, node->failed_count);
    else if (node->failed_count < FAILED_MAX)
        node->failed[node->failed_count++] = move;
}

/* Every thread takes the first move, whose score the others need. */
static void search_or_defer(Worker *worker, Node *node, Candidate candidate) {
    if (!worker->engine->shared || !candidate.rank || node->deferred_count == DEFERRED_MAX ||
        node->depth - reduction(node, candidate) < CLAIM_DEPTH) {
        search_move(worker, node, candidate);
        return;
    }
    uint64_t key = hive_key_after(&worker->position, candidate.move);
    if (claims_have(&worker->engine->claims, key)) {
        node->deferred[node->deferred_count++] = candidate;
        return;
    }
    claims_take(&worker->engine->claims, key);
    search_move(worker, node, candidate);
    claims_release(&worker->engine->claims, key);
}

static bool is_open(const Worker *worker, const Node *node) {
    return node->alpha < node->beta && !worker->stopped;
}

void node_search_moves(Worker *worker, Node *node) {
    node->best_score = -HIVE_WIN;
    node->best_move = HIVE_PASS;
    node->failed_count = node->deferred_count = 0;
    picker_start(worker, node->height, node->height ? node->finding.move : worker->root_hint);
    for (Candidate next = {0};
         is_open(worker, node) && picker_next(worker, node->height, &next.move);) {
        next.shortfall = worker->frames[node->height].picker.shortfall;
        if (is_too_late(worker, node, next))
            break;
        if (!node->height && is_left_out_at_root(worker, next.move))
            continue;
        search_or_defer(worker, node, next);
        next.rank++;
    }
    for (int i = 0; i < node->deferred_count && is_open(worker, node); i++)
        search_move(worker, node, node->deferred[i]);
}
