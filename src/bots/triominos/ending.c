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

/* The hands follow from the table. Where wins are proved, a proof must not come from a line with
 * fewer passes, as it would then take more plies than were searched. */
static uint64_t key_of(const TriEnding *memory, const TriRound *round, int height) {
    uint64_t turn = round->reached << 2 | (uint64_t)(round->passes << 1 | round->on_turn);
    turn |= memory->prize ? (uint64_t)height << 8 : 0;
    uint64_t scores = (uint64_t)(uint32_t)round->scores[0] << 32 | (uint32_t)round->scores[1];
    return mix64(mix64(round->layout.key + turn) + scores) | 1;
}

static size_t slot_of(uint64_t key) {
    return (key >> 1) % TRI_ENDING_ENTRIES;
}

/* A name for an option's cell, whichever of its corners is the gap's tip. */
static uint16_t cell_of(const TriRound *round, TriOption option) {
    if (option.action != TRI_LAY)
        return 0;
    const TriGap *gap = &round->layout.frontier.gaps[option.gap];
    int corners = gap->tip + tri_step(gap->tip, gap->sector) + tri_step(gap->tip, gap->sector + 1);
    return (uint16_t)(2 * corners + gap->sector % 2);
}

static int final_worth(const Search *search, const TriRound *round) {
    Set champions = tri_round_champions(round);
    int sign = set_size(champions) != 1 ? 0 : set_has(champions, search->seat) ? 1 : -1;
    return tri_judge_result(search->network, round, search->seat) + sign * search->memory->prize;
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
    int worth = final_worth(search, &next->round);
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
    uint64_t key = key_of(search->memory, &frame->round, (int)(frame - search->memory->frames));
    TriEntry *entry = &search->memory->entries[slot_of(key)];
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
    if (search->budget->spent)
        return best;
    *entry = (TriEntry){key,
                        best.worth > alpha ? best.worth : -UNBOUNDED,
                        best.worth < beta ? best.worth : UNBOUNDED,
                        (uint8_t)(search->guesses == guesses ? TO_THE_END : depth),
                        best.option,
                        cell_of(&frame->round, best.option)};
    return best;
}

void tri_ending_start(TriEnding *memory, const TriRound *round, int prize) {
    memset(memory->entries, 0, sizeof memory->entries);
    memory->frames[0].round = *round;
    memory->prize = prize;
}

TriSolution tri_solve_option(TriEnding *memory, TriOption option, int plies, int floor,
                             TriBudget *budget) {
    TriFrame *root = memory->frames;
    Search search = {memory, tri_round_network(&root->round), budget, .seat = root->round.on_turn};
    root->options.at[0] = option;
    int worth = option_worth(&search, root, 0, plies, floor, UNBOUNDED);
    return (TriSolution){{option, worth}, !search.guesses};
}

bool tri_ending_reply(const TriEnding *memory, const TriRound *round, int height,
                      TriOption *reply) {
    uint64_t key = key_of(memory, round, height);
    const TriEntry *entry = &memory->entries[slot_of(key)];
    if (entry->key != key || entry->low != entry->high)
        return false;
    TriOptions options;
    tri_round_list(round, &options);
    for (int i = 0; i < options.count; i++) {
        *reply = options.at[i];
        if (reply->tile == entry->best.tile && cell_of(round, *reply) == entry->cell)
            return true;
    }
    return false;
}

TriSolution tri_solve_ending(TriEnding *memory, const TriRound *round, TriBudget *budget) {
    Search search = {memory, tri_round_network(round), budget, .seat = round->on_turn};
    tri_ending_start(memory, round, 0);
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
