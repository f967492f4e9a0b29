/* The search for a forced surround. It evaluates nothing and skips no move that could matter, so it
 * finds the exact distance to a win. */
#include "bots/hive/proof.h"

#include "bots/hive/worker.h"

typedef struct {
    int winner;
    bool needs_line; /* then a win in the table is no answer, as it comes without its line */
} Goal;

static bool is_won(Worker *worker, Goal goal, int height, int plies);

/* Findings of a proof have keys of their own. Their depth is the plies in which it failed, or with
 * BOUND_LOWER, succeeded. */
static uint64_t proof_key(const Worker *worker, int winner) {
    return transposition_key(&worker->position) ^
           mix64(worker->engine->salt + 1 + (unsigned)winner);
}

static bool wins_last_ply(Worker *worker, int height) {
    Frame *frame = &worker->frames[height];
    const HivePosition *position = &worker->position;
    int other = !hive_side_to_move(position);
    if (hive_queen_pressure(position, other) < HEX_SIDES - 1 &&
        !(position->on_board & hive_pieces_like(HIVE_PILLBUG)))
        return false;
    worker->engine->generator->generate(position, &frame->picker.sets);
    frame->line.length = worker_wins_at_once(worker, &frame->picker.sets, frame->line.moves);
    return frame->line.length;
}

/* The winner needs one move that wins, and the loser must have none that saves it. The line follows
 * the first of the longest defences, which is the one that held against a proof of fewer plies. */
static bool moves_win(Worker *worker, Goal goal, int height, int plies, HiveMove *decisive) {
    Frame *frame = &worker->frames[height];
    bool attacks = hive_side_to_move(&worker->position) == goal.winner;
    picker_start(worker, height, *decisive);
    HiveMove move;
    while (picker_next(worker, height, &move)) {
        HiveUndo undo;
        worker->engine->generator->make(&worker->position, move, &undo);
        bool won = is_won(worker, goal, height + 1, plies - 1);
        worker->engine->generator->unmake(&worker->position, move, &undo);
        if (worker->stopped)
            return false;
        if (won && frame[1].line.length + 1 > frame->line.length)
            line_join(&frame->line, move, &frame[1].line);
        if (won == attacks) {
            picker_learn(worker, height, 1, move, NULL, 0);
            *decisive = move;
            return won;
        }
    }
    return !attacks;
}

static bool is_won(Worker *worker, Goal goal, int height, int plies) {
    const HivePosition *position = &worker->position;
    int winner = goal.winner;
    worker->frames[height].line.length = 0;
    worker->frames[height].surveyed = false;
    if (hive_is_decided(position))
        return !hive_is_surrounded(position, winner);
    if (!plies || worker_must_stop(worker) ||
        (worker_repeats(worker, height) >= 2 && height && worker->engine->state->repetition_draws))
        return false;
    if (hive_side_to_move(position) == winner && wins_last_ply(worker, height))
        return true;
    if (hive_side_to_move(position) == winner && plies == 1)
        return false;

    Finding finding;
    uint64_t key = proof_key(worker, winner);
    if (!transpositions_find(&worker->engine->table, key, &finding))
        finding = (Finding){.move = HIVE_PASS};
    if (finding.bound == BOUND_UPPER && finding.depth >= plies && height)
        return false;
    if (finding.bound == BOUND_LOWER && finding.depth <= plies && !goal.needs_line)
        return true;
    bool won = moves_win(worker, goal, height, plies, &finding.move);
    finding.depth = (uint8_t)plies;
    finding.bound = won ? BOUND_LOWER : BOUND_UPPER;
    if (!worker->stopped)
        transpositions_store(&worker->engine->table, key, finding);
    return won;
}

bool worker_prove(Worker *worker, bool for_mover, int plies) {
    Goal goal = {for_mover ? worker->root_side : !worker->root_side, true};
    return is_won(worker, goal, 0, plies);
}

/* The root is kept out of the table, since a claim may bar one of its moves. */
static bool claim_holds(Worker *worker, HiveClaim claim, HiveMove *move) {
    bool attacks = worker->root_side == claim.winner;
    worker->frames[0].surveyed = false;
    worker_repeats(worker, 0);
    picker_start(worker, 0, claim.move);
    while (!worker->stopped && picker_next(worker, 0, move)) {
        if (claim.without && *move == claim.move)
            continue;
        HiveUndo undo;
        worker->engine->generator->make(&worker->position, *move, &undo);
        bool won = is_won(worker, (Goal){claim.winner, false}, 1, claim.plies - 1);
        worker->engine->generator->unmake(&worker->position, *move, &undo);
        if (won == attacks)
            return won;
    }
    return !attacks;
}

HiveProof hive_prove(HiveEngine *engine, const HiveState *state, HiveClaim claim,
                     const HiveLimits *limits) {
    HiveProof proof = {0};
    Worker *worker = engine_begin_proof(engine, state, limits);
    proof.holds = claim_holds(worker, claim, &proof.move);
    proof.finished = !worker->stopped;
    proof.nodes = worker->nodes;
    return proof;
}
