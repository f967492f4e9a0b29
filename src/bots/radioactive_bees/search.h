/* What the Radioactive Bees searches share. None looks past the end of the round. */
#pragma once

#include "bots/radioactive_bees/judge.h"
#include "bots/strategy.h"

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

/* As greedy, but over a few moves taken at random. */
Move bees_glance(Choice *choice);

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

typedef struct {
    BeesEntry entries[BEES_TABLE_SIZE];
} BeesTable;

BeesLay bees_alpha_beta(BeesSearch *search, BeesTable *table);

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

BeesLay bees_grow_tree(BeesSearch *search, BeesTree *tree);
