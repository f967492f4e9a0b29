/* What the Radioactive Bees searches share. A line stops at the end of the round, or sooner, and
 * is worth the chance of winning the whole game from there. */
#pragma once

#include "bots/radioactive_bees/judge.h"
#include "bots/strategy.h"

/* Enough for the longest round, with the most that its moves can be reduced. */
enum { BEES_ANY_DEPTH = 10 * BEES_TILES_MAX };

/* A node is a place weighed, with all the moves that it allows. */
typedef struct {
    BeesJudge judge;
    BeesPosition root;
    BeesShortlist moves; /* at the root */
    BotLimits limits;
    Deadline deadline;
    uint64_t nodes, next_poll;
    uint32_t generation; /* tells its entries from those that earlier searches left */
    bool stopped;
    BeesPlace places[BEES_PLACES_MAX]; /* scratch */
} BeesSearch;

/* Counts work, and sets `stopped` when the nodes or the time have run out. */
static inline void bees_search_spend(BeesSearch *search, int nodes) {
    enum { POLL_NODES = 256 };
    search->nodes += (uint64_t)nodes;
    search->stopped |= search->nodes >= search->limits.nodes;
    if (search->nodes >= search->next_poll) {
        search->next_poll = search->nodes + POLL_NODES;
        search->stopped |= deadline_is_due(search->deadline);
    }
}

/* greedy.c */
bool bees_greedy(Choice *choice, Move *move);

/* sight.c */

typedef struct {
    double heed;   /* the chance that a bee on the board catches its eye */
    double places; /* how many it then looks at, on average; at least 1 */
} BeesSight;

/* Draws some of the mover's places, and gives how many. */
int bees_notice(const BeesPosition *position, BeesSight sight, Random *random,
                BeesPlace noticed[BEES_PLACES_MAX]);

/* A move is e times less likely for each `temperature` units that it is short of the best. */
BeesLay bees_sample(const BeesShortlist *moves, double temperature, Random *random);

/* alpha_beta.c, for two seats */
enum { BEES_TABLE_SIZE = 1 << 14 };

typedef struct {
    uint64_t key;
    uint32_t generation;
    int lower, upper; /* bounds on its worth, from a search to `depth` */
    int16_t depth;
    uint8_t best; /* a place in `moves` */
    BeesShortlist moves;
} BeesEntry;

/* How often each place has been a seat's best. */
typedef struct {
    int times[BEES_POSES][BEES_BITS];
} BeesHistory;

typedef struct {
    BeesEntry root;
    int plies;                         /* to which the root has been searched */
    BeesPlace killers[BEES_TILES_MAX]; /* by height: the last place that was good enough */
    BeesHistory histories[2];
    BeesEntry entries[BEES_TABLE_SIZE];
} BeesTable;

void bees_alpha_beta_start(const BeesSearch *search, BeesTable *table);

/* Searches a ply deeper, for the best move so far. False if there is no deeper to go. */
bool bees_alpha_beta_deepen(BeesSearch *search, BeesTable *table, BeesLay *best);

/* The worth of one of the root's moves, to so many plies. If it is no more than `floor`, it is only
 * a bound. It is exhaustive if every line that was tried reached the end of the round. */
int bees_search_move(BeesSearch *search, BeesTable *table, int rank, int plies, int floor,
                     bool *exhaustive);

/* The best move that the search has found in a position; false if it has none. */
bool bees_table_reply(const BeesSearch *search, const BeesTable *table,
                      const BeesPosition *position, BeesLay *reply);

/* tree.c, for more */
enum { BEES_TREE_SIZE = 1 << 14 };

typedef struct {
    BeesShortlist moves;
    uint16_t children[BEES_SHORTLIST_MAX]; /* 0 until grown */
    int visits;
    bool solved;
    int worths[SEATS_MAX];
} BeesNode;

typedef struct {
    int count;
    BeesNode nodes[BEES_TREE_SIZE];
} BeesTree;

void bees_tree_start(const BeesSearch *search, BeesTree *tree);

/* Grows it by half, for the best move so far. False if it can grow no more. */
bool bees_tree_deepen(BeesSearch *search, BeesTree *tree, BeesLay *best);

/* Adds one position, below one of the root's moves. */
void bees_tree_grow(BeesSearch *search, BeesTree *tree, int rank);

/* Of a node's moves, the one to grow next, and the best of those that have been tried. */
int bees_tree_move_to_try(const BeesTree *tree, const BeesNode *node, int mover);
int bees_tree_best_move(const BeesTree *tree, const BeesNode *node, int mover);

/* NULL for a move that has not been tried. */
static inline const BeesNode *bees_tree_child(const BeesTree *tree, const BeesNode *node,
                                              int rank) {
    return node->children[rank] ? &tree->nodes[node->children[rank]] : NULL;
}

/* A node's worth to the seat that moves to it, less a penalty while it has had few visits. */
int bees_node_worth(const BeesNode *node, int mover);

/* ending.c */

/* How a round ends when each seat plays as well as it can for itself. */
typedef struct {
    int worths[SEATS_MAX];
    Set winners;  /* none if the game goes on */
    int champion; /* a seat that wins alone whatever the others do; or NO_SEAT */
    int plies;    /* the most that the champion then needs */
    BeesLay lay;  /* the first move */
} BeesEnding;

typedef struct {
    uint64_t key;
    uint32_t generation;
    BeesEnding ending;
} BeesKnownEnding;

typedef struct {
    BeesKnownEnding slots[BEES_TABLE_SIZE];
} BeesEndings;

/* Tries every legal move. False if that takes more than so many nodes, or the search stops; another
 * call then starts from what is known. */
bool bees_solve(BeesSearch *search, BeesEndings *known, const BeesPosition *position,
                uint64_t nodes, BeesEnding *ending);

/* A guess at log2 of the ways to finish the round; BEES_UNBOUNDED if it may take more plies. */
int bees_ending_bits(const BeesPosition *position, int plies_max);

/* search.c */
typedef struct {
    union {
        BeesTable table;
        BeesTree tree;
    };
    BeesEndings endings;
} BeesWork;

/* Turns to a new position, and leaves its moves to the caller. The search points to the game. */
void bees_search_open(BeesSearch *search, BeesGrid *grid, const Bees *game);

/* Gives it a fresh budget. */
void bees_search_allow(BeesSearch *search, BotLimits limits, Deadline deadline);
BeesLay bees_best_lay(BeesSearch *search, BeesWork *work);

/* analyst.c */
extern const AnalystKind bees_analyst_kind;
