/* The two Tri-Ominos searches: playouts while tiles are hidden, and alpha-beta once none are. */
#pragma once

#include "bots/evaluation/shortlist.h"
#include "bots/strategy.h"
#include "bots/triominos/evidence.h"

/* What a search may spend. A node is a move played or judged. */
typedef struct {
    BotLimits limits;
    Deadline deadline;
    uint64_t nodes, next_poll;
    bool spent;
} TriBudget;

static inline void tri_spend(TriBudget *budget, int nodes) {
    enum { NODES_PER_POLL = 256 };
    budget->nodes += (uint64_t)nodes;
    budget->spent |= budget->nodes >= budget->limits.nodes;
    if (budget->nodes < budget->next_poll)
        return;
    budget->next_poll = budget->nodes + NODES_PER_POLL;
    budget->spent |= deadline_is_due(budget->deadline);
}

/* playouts.c */

/* How many moves are played out, and for how many of the seat's turns at most. */
enum { TRI_CANDIDATES = 8, TRI_TURNS = 6 };

enum { TRI_ANSWERS = 1 << 13 };

typedef struct {
    TriEvidence evidence; /* for the caller to gather */

    /* The searching seat's own choices, by all that it has seen on the way to them. */
    struct {
        uint64_t seen;
        TriVerdict verdict;
    } answers[TRI_ANSWERS];
} TriPlayouts;

/* Plays moves out for one seat. */
typedef struct {
    TriPlayouts *memory;
    TriNetwork network;
    TriBudget *budget;
    int seat;
    uint64_t salt; /* keeps the answers of earlier searches out */
    int deals;
} TriSampler;

TriSampler tri_sampler(TriPlayouts *memory, const TriRound *round, int seat, TriBudget *budget,
                       Random *random);

/* Settles the next deal of a recalled round. Gives the numbers
 * that make `tri_round_deal` deal it. */
Random tri_sampler_next(TriSampler *sampler, const TriRound *round, Random *random);

/* Plays a dealt round on, for up to as many of the seat's turns as the budget's depth, and gives
 * its worth. `first` is the seat's move, or NULL if it has just opened. */
int tri_sampler_play(TriSampler *sampler, TriRound *round, const TriOption *first);

/* The best of a shortlist of the options in a recalled round, as an index into those. Each is
 * played out over the same deals. */
int tri_play_out(TriPlayouts *memory, const TriRound *round, const TriOptions *options,
                 const Shortlist *list, TriBudget *budget, Random *random);

/* ending.c */

/* With the well empty, no two passes come together until the end. */
enum { TRI_ENDING_PLIES = 2 * TRI_TILES + 2, TRI_ENDING_ENTRIES = 1 << 15 };

typedef struct {
    uint64_t key;
    int32_t low, high; /* bounds on the worth */
    uint8_t depth;
    TriOption best;
    uint16_t cell; /* of that option, as lays in another order list the same gaps otherwise */
} TriEntry;

typedef struct {
    TriRound round;
    TriOptions options;
    int worths[TRI_OPTIONS_MAX];
} TriFrame;

typedef struct {
    TriEntry entries[TRI_ENDING_ENTRIES];
    TriFrame frames[TRI_ENDING_PLIES];
    int prize; /* added to the worth of a game that is won, and taken from one that is lost */
} TriEnding;

typedef struct {
    TriVerdict verdict;
    bool exact; /* every line was followed to the end of the round */
} TriSolution;

/* Searches a dealt round of two seats whose well is empty, ever deeper until the answer is exact or
 * the budget is spent. The budget's depth does not count the other seat's turns. */
TriSolution tri_solve_ending(TriEnding *memory, const TriRound *round, TriBudget *budget);

/* The same search for one move at a time. It keeps what it has learnt until it is started again. */
void tri_ending_start(TriEnding *memory, const TriRound *round, int prize);

/* To so many plies, from 2. A worth that is no more than `floor` is only a bound, and one that
 * spent the budget means nothing. */
TriSolution tri_solve_option(TriEnding *memory, TriOption option, int plies, int floor,
                             TriBudget *budget);

/* The best move that the search has found in a round so many plies on; false if it has none. */
bool tri_ending_reply(const TriEnding *memory, const TriRound *round, int height, TriOption *reply);

/* analyst.c */

extern const AnalystKind triominos_analyst_kind;
