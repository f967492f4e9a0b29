/* With two seats and an empty well, each knows the other's hand, so alpha-beta can settle the
 * round. A worth here is the mover's, and the other seat's is what it leaves of TRI_CERTAIN. */
#include "bots/triominos/search.h"

#include <string.h>

enum { UNBOUNDED = 1 << 30, TO_THE_END = UINT8_MAX };

typedef struct {
    TriEnding *memory;
    TriNetwork network;
    TriBudget *budget;
    int seat;
    uint64_t guesses; /* how often a line was judged before the round's end */
} Search;

static int opposite(int worth) {
    return TRI_CERTAIN - worth;
}

/* The hands follow from the table. */
static uint64_t key_of(const TriRound *round) {
    uint64_t turn = round->reached << 2 | (uint64_t)(round->passes << 1 | round->on_turn);
    uint64_t scores = (uint64_t)(uint32_t)round->scores[0] << 32 | (uint32_t)round->scores[1];
    return mix64(mix64(round->layout.key + turn) + scores) | 1;
}

/* Brings the most promising of the remaining options forward. */
static void select_next(TriFrame *frame, int next) {
    int best = next;
    for (int i = next + 1; i < frame->options.count; i++)
        best = frame->worths[i] > frame->worths[best] ? i : best;
    TriVerdict chosen = {frame->options.at[best], frame->worths[best]};
    frame->options.at[best] = frame->options.at[next];
    frame->worths[best] = frame->worths[next];
    frame->options.at[next] = chosen.option;
    frame->worths[next] = chosen.worth;
}

static void favour(TriFrame *frame, TriOption option) {
    for (int i = 0; i < frame->options.count; i++)
        if (tri_same_option(frame->options.at[i], option))
            frame->worths[i] = UNBOUNDED;
}

static TriVerdict search_frame(Search *search, TriFrame *frame, int depth, int alpha, int beta);

static int option_worth(Search *search, TriFrame *frame, int index, int depth, int alpha,
                        int beta) {
    TriOption option = frame->options.at[index];
    if (depth == 1 && !tri_round_would_end(&frame->round, option)) {
        search->guesses++;
        return frame->worths[index];
    }
    TriFrame *next = frame + 1;
    next->round = frame->round;
    tri_round_play(&next->round, option);
    if (next->round.winner == NO_SEAT)
        return opposite(
            search_frame(search, next, depth - 1, opposite(beta), opposite(alpha)).worth);
    /* One seat's judgement serves both, so that their worths are exactly opposed. */
    int worth = tri_judge_result(search->network, &next->round, search->seat);
    return frame->round.on_turn == search->seat ? worth : opposite(worth);
}

static TriVerdict try_options(Search *search, TriFrame *frame, int depth, int alpha, int beta) {
    TriVerdict best = {frame->options.at[0], -UNBOUNDED};
    for (int i = 0; i < frame->options.count && best.worth < beta; i++) {
        select_next(frame, i);
        int worth = option_worth(search, frame, i, depth, max_int(alpha, best.worth), beta);
        if (search->budget->spent && depth > 1)
            break;
        if (worth > best.worth)
            best = (TriVerdict){frame->options.at[i], worth};
    }
    return best;
}

static TriVerdict search_frame(Search *search, TriFrame *frame, int depth, int alpha, int beta) {
    uint64_t key = key_of(&frame->round);
    TriEntry *entry = &search->memory->entries[(key >> 1) % TRI_ENDING_ENTRIES];
    if (entry->key == key && entry->depth >= depth &&
        (entry->low >= beta || entry->high <= alpha || entry->low == entry->high)) {
        search->guesses += entry->depth != TO_THE_END;
        return (TriVerdict){entry->best, entry->high <= alpha ? entry->high : entry->low};
    }
    tri_round_list(&frame->round, &frame->options);
    tri_spend(search->budget, frame->options.count + 1);
    if (frame->options.count > 1 || depth == 1)
        tri_judge_options(search->network, &frame->round, &frame->options, frame->worths);
    if (entry->key == key && depth > 1)
        favour(frame, entry->best);

    uint64_t guesses = search->guesses;
    TriVerdict best = try_options(search, frame, depth, alpha, beta);
    *entry = (TriEntry){key, best.worth > alpha ? best.worth : -UNBOUNDED,
                        best.worth < beta ? best.worth : UNBOUNDED,
                        (uint8_t)(search->guesses == guesses ? TO_THE_END : depth), best.option};
    return best;
}

TriSolution tri_solve_ending(TriEnding *memory, const TriRound *round, TriBudget *budget) {
    Search search = {memory, tri_round_network(round), budget, .seat = round->on_turn};
    memset(memory->entries, 0, sizeof memory->entries);
    memory->frames[0].round = *round;
    TriSolution solution = {0};
    int most = 2 * min_int(budget->limits.depth, TRI_TILES) - 1;
    for (int depth = 1; depth <= most && !solution.exact; depth += 2) {
        search.guesses = 0;
        TriVerdict found = search_frame(&search, memory->frames, depth, -UNBOUNDED, UNBOUNDED);
        /* The best move so far is tried first, so even part of a deeper search is an advance. */
        if (found.worth > -UNBOUNDED)
            solution = (TriSolution){found, !search.guesses && !budget->spent};
        if (budget->spent)
            break;
    }
    return solution;
}
