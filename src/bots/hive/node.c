/* The search of one position: what settles it early, and how deep each of its moves goes. */
#include "bots/hive/worker.h"

enum { FAILED_MAX = 24 };

/* These were tuned together in short games. Margins are in HIVE_LOGIT. */
enum {
    FUTILITY_DEPTH = 6,
    FUTILITY_MARGIN = 65,
    NULL_DEPTH = 3,
    UNKNOWN_DEPTH = 4,
    DEFICIT_MAX = 400
};
enum { LATE_DEPTH = 7, LATE_MOVES = 3, LATE_SHORTFALL = 600, LATE_SHORTFALL_A_PLY = 220 };
enum { PRINCIPAL_MOVES = 4, PRINCIPAL_SHORTFALL = 200 };

/* Reductions count in parts of a ply. */
enum { PLY_PARTS = 256, LOGARITHMS_A_PART = 640, PRINCIPAL_PARTS = 150 };

typedef struct {
    int height, depth;
    int alpha, beta;
    bool principal; /* its window is open, so its line matters */
    uint64_t key;
    bool known;
    Finding finding; /* the table's, if `known`; then its own */
    int outlook;     /* the evaluation, or a better guess from the table */
    int best_score;
    HiveMove best_move;
    int tried;
    HiveMove failed[FAILED_MAX];
} Node;

static int draw_score(const Worker *worker) {
    int contempt = worker->engine->limits->contempt;
    return hive_side_to_move(&worker->position) == worker->root_side ? -contempt : contempt;
}

/* The table counts a win's distance from its own position, and the search from the root. */
static int shift_win(int score, int plies) {
    return score > HIVE_DECIDED ? score + plies : score < -HIVE_DECIDED ? score - plies : score;
}

static bool bound_settles(int bound, int score, int alpha, int beta) {
    return (bound & BOUND_LOWER && score >= beta) || (bound & BOUND_UPPER && score <= alpha);
}

/* Whether the table has the answer, which is then in `outlook`. */
static bool recall(const Worker *worker, Node *node) {
    const Finding *finding = &node->finding;
    node->known = transpositions_find(&worker->engine->table, node->key, &node->finding);
    if (!node->known)
        return false;
    int score = shift_win(finding->score, -node->height);
    bool better = bound_settles(finding->bound, score, finding->evaluation, finding->evaluation);
    bool settles = !node->principal && finding->depth >= node->depth &&
                   bound_settles(finding->bound, score, node->alpha, node->beta);
    node->outlook = settles || (better && !node->principal) ? score : finding->evaluation;
    return settles;
}

static void remember(const Worker *worker, Node *node, int bound) {
    node->finding.move = bound == BOUND_UPPER ? HIVE_PASS : node->best_move;
    node->finding.score = (int16_t)shift_win(node->best_score, node->height);
    node->finding.depth = (uint8_t)node->depth;
    node->finding.bound = (unsigned)bound & 3U;
    transpositions_store(&worker->engine->table, node->key, node->finding);
}

/* Whether a colour reaches the last empty side of the other queen. */
static bool is_at_last_side(const HivePosition *position, const HiveSurvey *survey, int colour) {
    return survey->reach[colour].room_reached &&
           hive_queen_pressure(position, !colour) == HEX_SIDES - 1;
}

/* Looks at a position that the table does not know. True if the mover wins at once. */
static bool assess(Worker *worker, Node *node) {
    Frame *frame = worker_survey(worker, node->height);
    int side = hive_side_to_move(&worker->position);
    if (node->height && is_at_last_side(&worker->position, &frame->survey, side)) {
        worker->engine->generator->generate(&worker->position, &frame->picker.sets);
        frame->line.length = worker_wins_at_once(worker, &frame->picker.sets, frame->line.moves);
        if (frame->line.length)
            return true;
    }
    node->outlook = worker_evaluate(worker, node->height);
    node->finding =
        (Finding){.move = HIVE_PASS,
                  .evaluation = (int16_t)node->outlook,
                  .threatened = is_at_last_side(&worker->position, &frame->survey, !side)};
    transpositions_store(&worker->engine->table, node->key, node->finding);
    return false;
}

static void play(Worker *worker, int height, HiveMove move, HiveUndo *undo) {
    worker->frames[height].move = move;
    worker->engine->generator->make(&worker->position, move, undo);
    __builtin_prefetch(
        transpositions_bucket(&worker->engine->table, worker->position.key ^ worker->engine->salt));
}

/* A pass would upset the count of turns by which a queen must be down. */
static bool may_pass(const Worker *worker, const Node *node) {
    return node->depth >= NULL_DEPTH && node->outlook >= node->beta &&
           worker->frames[node->height - 1].move != HIVE_PASS &&
           !(worker->position.in_hand & hive_pieces_like(HIVE_QUEEN));
}

/* Whether the mover is so far ahead that its moves need no search. The guess is then in `outlook`.
 */
static bool is_far_ahead(Worker *worker, Node *node) {
    if (node->principal || node->finding.threatened || abs(node->beta) > HIVE_DECIDED ||
        node->outlook > HIVE_DECIDED)
        return false;
    if (node->depth <= FUTILITY_DEPTH &&
        node->outlook - FUTILITY_MARGIN * node->depth >= node->beta)
        return true;
    if (!may_pass(worker, node))
        return false;
    HiveUndo undo;
    play(worker, node->height, HIVE_PASS, &undo);
    int score = -worker_search(worker, node->height + 1, node->depth - 3 - node->depth / 4,
                               -node->beta, 1 - node->beta);
    worker->engine->generator->unmake(&worker->position, HIVE_PASS, &undo);
    if (score >= node->beta)
        node->outlook = score > HIVE_DECIDED ? node->beta : score;
    return score >= node->beta;
}

/* How much a move would have to gain to matter. */
static int deficit(const Node *node) {
    return clamp_int(node->alpha - node->outlook, 0, DEFICIT_MAX);
}

/* Whether the moves still to come are too unlikely to try. Until one is found that does not lose,
 * all are tried, so that a win is never claimed falsely. */
static bool is_too_late(const Worker *worker, const Node *node, int shortfall) {
    if (!node->height || node->best_score < -HIVE_DECIDED || node->depth > LATE_DEPTH ||
        !worker->engine->network)
        return false;
    return node->tried >=
               LATE_MOVES + node->depth * node->depth + PRINCIPAL_MOVES * node->principal ||
           shortfall + deficit(node) > LATE_SHORTFALL + LATE_SHORTFALL_A_PLY * node->depth +
                                           PRINCIPAL_SHORTFALL * node->principal;
}

/* Roughly, to base two, in 256ths. */
static int logarithm(int number) {
    int whole = set_last((Set)number);
    return whole * 256 + (number << 8 >> whole) - 256;
}

static int reduction(const Node *node, int shortfall) {
    if (node->depth < 2 || !node->tried)
        return 0;
    int parts = logarithm(node->depth) * logarithm(node->tried) / LOGARITHMS_A_PART +
                shortfall * 2 / 3 + deficit(node) / 2 - PRINCIPAL_PARTS * node->principal;
    return clamp_int(parts / PLY_PARTS, 0, node->depth - 1);
}

/* A later move is tried shallow and with a null window, and in full only if it turns out better. */
static int try_move(Worker *worker, const Node *node, HiveMove move, int shortfall) {
    int height = node->height + 1;
    int depth = node->depth - 1;
    int alpha = node->alpha;
    int reduced = reduction(node, shortfall);
    int score = alpha + 1;
    HiveUndo undo;
    play(worker, node->height, move, &undo);
    if (reduced)
        score = -worker_search(worker, height, depth - reduced, -alpha - 1, -alpha);
    if (score > alpha && (node->tried || !node->principal))
        score = -worker_search(worker, height, depth, -alpha - 1, -alpha);
    if (node->principal && (!node->tried || score > alpha))
        score = -worker_search(worker, height, depth, -node->beta, -alpha);
    worker->engine->generator->unmake(&worker->position, move, &undo);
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

static void record_score(Worker *worker, Node *node, HiveMove move, int score) {
    Frame *frame = &worker->frames[node->height];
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
        picker_learn(worker, node->height, node->depth, move, node->failed,
                     min_int(node->tried, FAILED_MAX));
    else if (node->tried < FAILED_MAX)
        node->failed[node->tried] = move;
    node->tried++;
}

static int search_moves(Worker *worker, Node *node) {
    Frame *frame = &worker->frames[node->height];
    int first_alpha = node->alpha;
    node->best_score = -HIVE_WIN;
    node->best_move = HIVE_PASS;
    node->tried = 0;
    picker_start(worker, node->height, node->height ? node->finding.move : worker->root_hint);
    HiveMove move;
    while (node->alpha < node->beta && picker_next(worker, node->height, &move) &&
           !is_too_late(worker, node, frame->picker.shortfall)) {
        if (!node->height && is_left_out_at_root(worker, move))
            continue;
        int score = try_move(worker, node, move, frame->picker.shortfall);
        if (worker->stopped)
            return 0;
        record_score(worker, node, move, score);
    }
    if (node->height ||
        !(worker->taken_count || worker->only || worker->engine->limits->among_count))
        remember(worker, node,
                 node->best_score >= node->beta   ? BOUND_LOWER
                 : node->best_score > first_alpha ? BOUND_EXACT
                                                  : BOUND_UPPER);
    return node->best_score;
}

static int search_node(Worker *worker, Node *node) {
    if (recall(worker, node))
        return node->outlook;
    if (!node->known && assess(worker, node))
        return HIVE_WIN - node->height - 1;
    if (node->finding.threatened && node->height < 2 * worker->root_depth)
        node->depth = max_int(node->depth, 1);
    if (!node->depth || node->height == HIVE_HEIGHT_MAX - 1 || is_far_ahead(worker, node))
        return node->outlook;
    /* Without a move from the table, the position has not mattered so far. */
    if (node->height && node->depth >= UNKNOWN_DEPTH && node->finding.move == HIVE_PASS)
        node->depth--;
    return search_moves(worker, node);
}

/* A position that could come back once could come back twice. One from the game itself need not,
 * as its player may now choose better. */
static bool is_repetition(Worker *worker, int height) {
    int repeats = worker_repeats(worker, height);
    if (!height || repeats != 1 || !worker->engine->limits->second_chance)
        return height && repeats;
    for (int earlier = height - 2; earlier > 0; earlier -= 2)
        if (worker_is_back_at(worker, worker->past + earlier))
            return true;
    return false;
}

int worker_search(Worker *worker, int height, int depth, int alpha, int beta) {
    Frame *frame = &worker->frames[height];
    frame->line.length = 0;
    frame->surveyed = false;
    if (worker_must_stop(worker))
        return 0;
    if (hive_is_decided(&worker->position)) {
        int score = worker_final_score(worker, height);
        return score ? score : draw_score(worker);
    }
    if (is_repetition(worker, height))
        return draw_score(worker);

    Node node;
    node.height = height;
    node.depth = max_int(depth, 0);
    node.principal = beta - alpha > 1;
    node.alpha = height ? max_int(alpha, height - HIVE_WIN) : alpha;
    node.beta = height ? min_int(beta, HIVE_WIN - height - 1) : beta;
    node.key = transposition_key(&worker->position) ^ worker->engine->salt;
    return node.alpha < node.beta ? search_node(worker, &node) : node.alpha;
}
