#include "puzzles/attempt.h"

#include <string.h>

/* Whether a move wins in time is always proved. Whether it wins later is only worth so much: first
 * an exact proof, and then the search, which sees much further. */
enum {
    DEFENCE_NODES = 4000,
    SLOWER_PLIES = 8,
    SLOWER_PROOF_NODES = 60000,
    SLOWER_SEARCH_NODES = 300000
};

/* With a lead like this, there may well be a forced win beyond the search's sight. */
enum { WELL_AHEAD = HIVE_LOGIT };

void attempt_start(Attempt *attempt, const HiveState *state, HiveMove move, int plies) {
    winning_line_start(&attempt->line, state, move);
    Set winners = hive_winners(&attempt->line.state);
    attempt->verdict = winners == set_of(attempt->line.winner) ? ATTEMPT_RIGHT : ATTEMPT_WRONG;
    attempt->allowed = plies - 1;
    attempt->claimed = !winners;
}

static HiveLine search(Attempt *attempt, uint64_t nodes) {
    HiveLimits limits = {.nodes = nodes, .any_win = true};
    return hive_search(attempt->engine, &attempt->line.state, &limits).lines[0];
}

/* Gives the engine's own choice, which the proofs try first so that the defence is a sensible one.
 */
static HiveMove reset_engine(Attempt *attempt) {
    if (attempt->engine)
        memset(attempt->memory, 0, sizeof attempt->memory);
    attempt->engine = hive_engine_init(attempt->memory, ATTEMPT_MEGABYTES, 1, hive_network());
    return search(attempt, DEFENCE_NODES).moves[0];
}

static HiveProof prove(Attempt *attempt, int plies, HiveMove defence, HiveLimits limits) {
    HiveClaim claim = {attempt->line.winner, plies, defence, false};
    return hive_prove(attempt->engine, &attempt->line.state, claim, &limits);
}

/* Tries the next claim: one ply more than the last, which failed. False if it was cut short. */
static bool try_claim(Attempt *attempt, Deadline deadline) {
    HiveProof proof =
        prove(attempt, attempt->claimed, attempt->defence, (HiveLimits){.deadline = deadline});
    if (proof.finished && proof.holds) {
        attempt->verdict = ATTEMPT_RIGHT;
        attempt->line.left = attempt->claimed;
        attempt->claimed = 0;
    } else if (proof.finished) {
        attempt->defence = proof.move;
        attempt->claimed++;
    }
    return proof.finished;
}

static bool prove_slower_win(Attempt *attempt) {
    HiveMove defence = reset_engine(attempt);
    uint64_t spent = 0;
    for (int plies = attempt->allowed + 1; plies <= SLOWER_PLIES && spent < SLOWER_PROOF_NODES;
         plies++) {
        HiveProof proof =
            prove(attempt, plies, defence, (HiveLimits){.nodes = SLOWER_PROOF_NODES - spent});
        if (!proof.finished)
            break;
        if (proof.holds) {
            attempt->line.left = plies;
            return true;
        }
        attempt->defence = defence = proof.move;
        spent += proof.nodes;
    }
    return false;
}

static bool can_go_on(const WinningLine *line) {
    return line->count < WINNING_LINE_MAX && !hive_winners(&line->state);
}

/* A search's line may stop short of the win that it has found. */
static void play_out(Attempt *attempt, HiveLine found) {
    while (abs(found.score) > HIVE_DECIDED) {
        for (int i = 0; i < found.length && can_go_on(&attempt->line); i++)
            winning_line_add(&attempt->line, found.moves[i]);
        if (!can_go_on(&attempt->line))
            return;
        found = search(attempt, SLOWER_SEARCH_NODES);
    }
}

/* It starts afresh and is never cut short, so that its verdict does not depend on the slices. */
static AttemptVerdict judge_late_move(Attempt *attempt) {
    if (prove_slower_win(attempt))
        return ATTEMPT_SLOWER;
    HiveLine defence = search(attempt, SLOWER_SEARCH_NODES);
    if (defence.score < -HIVE_DECIDED) {
        play_out(attempt, defence);
        return ATTEMPT_SLOWER;
    }
    winning_line_add(&attempt->line, attempt->defence);
    return defence.score <= -WELL_AHEAD ? ATTEMPT_UNPROVED : ATTEMPT_WRONG;
}

bool attempt_go_on(Attempt *attempt, Deadline deadline) {
    if (attempt->claimed && !attempt->engine)
        attempt->defence = reset_engine(attempt);
    while (attempt->claimed && attempt->claimed <= attempt->allowed)
        if (!try_claim(attempt, deadline))
            return false;
    if (attempt->claimed)
        attempt->verdict = judge_late_move(attempt);
    attempt->claimed = 0;
    return winning_line_finish(&attempt->line, attempt->engine,
                               &(HiveLimits){.deadline = deadline});
}

const char *attempt_verdict_name(AttemptVerdict verdict) {
    static const char *const names[ATTEMPT_VERDICTS] = {"right", "slower", "unproved", "wrong"};
    return names[verdict];
}
