/* The search of one position: what settles it early, and what is learnt from it. */
#include "bots/hive/node.h"

/* These were tuned together in short games. The margin is in HIVE_LOGIT. */
enum { FUTILITY_DEPTH = 6, FUTILITY_MARGIN = 65, NULL_DEPTH = 3, UNKNOWN_DEPTH = 4 };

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

static void correct(Worker *worker, Node *node) {
    HiveMove last = node->height ? worker->frames[node->height - 1].move : HIVE_PASS;
    node->correction = correction_of(&worker->corrections, &worker->position, last);
    node->outlook = node->evaluation =
        node->finding.evaluation + correction_points(node->correction);
}

/* Without a move from the table, a position has not mattered so far, and is searched less deep. */
static int depth_needed(const Node *node) {
    return node->depth -
           (node->height && node->depth >= UNKNOWN_DEPTH && node->finding.move == HIVE_PASS);
}

/* Whether the table has the answer, which is then in `outlook`. */
static bool recall(Worker *worker, Node *node) {
    const Finding *finding = &node->finding;
    node->known = transpositions_find(&worker->engine->table, node->key, &node->finding);
    if (!node->known)
        return false;
    int score = shift_win(finding->score, -node->height);
    bool settles = !node->principal && finding->depth >= depth_needed(node) &&
                   bound_settles(finding->bound, score, node->alpha, node->beta);
    if (!settles)
        correct(worker, node);
    if (settles || (!node->principal &&
                    bound_settles(finding->bound, score, node->evaluation, node->evaluation)))
        node->outlook = score;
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
    node->finding =
        (Finding){.move = HIVE_PASS,
                  .evaluation = (int16_t)worker_evaluate(worker, node->height),
                  .threatened = is_at_last_side(&worker->position, &frame->survey, !side)};
    transpositions_store(&worker->engine->table, node->key, node->finding);
    correct(worker, node);
    return false;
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
    worker_play(worker, node->height, HIVE_PASS, &undo);
    int score = -worker_search(worker, node->height + 1, node->depth - 3 - node->depth / 4,
                               -node->beta, 1 - node->beta);
    worker->engine->generator->unmake(&worker->position, HIVE_PASS, &undo);
    if (score >= node->beta)
        node->outlook = score > HIVE_DECIDED ? node->beta : score;
    return score >= node->beta;
}

static void learn(const Worker *worker, Node *node, int first_alpha) {
    int bound = node->best_score >= node->beta   ? BOUND_LOWER
                : node->best_score > first_alpha ? BOUND_EXACT
                                                 : BOUND_UPPER;
    if (node->height && !node->finding.threatened && abs(node->best_score) < HIVE_DECIDED &&
        bound_settles(bound, node->best_score, node->evaluation, node->evaluation))
        correction_learn(node->correction, node->best_score - node->evaluation, node->depth);
    if (node->height ||
        !(worker->taken_count || worker->only || worker->engine->limits->among_count))
        remember(worker, node, bound);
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
    node->depth = depth_needed(node);
    int first_alpha = node->alpha;
    node_search_moves(worker, node);
    if (worker->stopped)
        return 0;
    learn(worker, node, first_alpha);
    return node->best_score;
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
