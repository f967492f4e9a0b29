#include "puzzles/attempt.h"

/* Whether a move wins in time is always proved. Whether it wins later is only worth so much. */
enum { SLOWER_NODES = 300000, DEFENCE_NODES = 4000 };

void attempt_start(Attempt *attempt, const HiveState *state, HiveMove move, int plies) {
    winning_line_start(&attempt->line, state, move);
    Set winners = hive_winners(&attempt->line.state);
    attempt->verdict = winners == set_of(attempt->line.winner) ? ATTEMPT_RIGHT : ATTEMPT_WRONG;
    attempt->allowed = plies - 1;
    attempt->claimed = !winners;
    attempt->spare_nodes = SLOWER_NODES;
}

/* The proofs try the engine's own choice first, so that the defence shown is a sensible one. */
static void wake_engine(Attempt *attempt) {
    HiveLimits limits = {.nodes = DEFENCE_NODES, .any_win = true};
    attempt->engine = hive_engine_init(attempt->memory, ATTEMPT_MEGABYTES, 1, hive_network());
    attempt->defence =
        hive_search(attempt->engine, &attempt->line.state, &limits).lines[0].moves[0];
}

/* Tries the next claim: one ply more than the last, which failed. False if it was cut short. */
static bool try_claim(Attempt *attempt, Deadline deadline) {
    bool late = attempt->claimed > attempt->allowed;
    HiveLimits limits = {.nodes = late ? attempt->spare_nodes : 0, .deadline = deadline};
    HiveClaim claim = {attempt->line.winner, attempt->claimed, attempt->defence, false};
    HiveProof proof = hive_prove(attempt->engine, &attempt->line.state, claim, &limits);
    bool spent = late && proof.nodes >= attempt->spare_nodes;
    attempt->spare_nodes -= late && !spent ? proof.nodes : 0;
    if (proof.finished && proof.holds) {
        attempt->verdict = late ? ATTEMPT_SLOWER : ATTEMPT_RIGHT;
        attempt->line.left = attempt->claimed;
        attempt->claimed = 0;
        return true;
    }
    if (proof.finished) {
        attempt->defence = proof.move;
        attempt->claimed++;
    }
    if (spent || attempt->claimed == PUZZLE_LINE_MAX) {
        winning_line_add(&attempt->line, attempt->defence);
        attempt->claimed = 0;
    }
    return proof.finished || spent;
}

bool attempt_go_on(Attempt *attempt, Deadline deadline) {
    if (attempt->claimed && !attempt->engine)
        wake_engine(attempt);
    while (attempt->claimed)
        if (!try_claim(attempt, deadline))
            return false;
    return winning_line_finish(&attempt->line, attempt->engine,
                               &(HiveLimits){.deadline = deadline});
}

const char *attempt_verdict_name(AttemptVerdict verdict) {
    static const char *const names[] = {"right", "slower", "wrong"};
    return names[verdict];
}
