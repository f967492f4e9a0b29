/* A best-first search for three or four seats, each of which plays for itself. A tree grows a
 * position at a time, along the moves that are best for their movers or least tried. */
#include "bots/radioactive_bees/search.h"

#include <math.h>

/* The benefit of the doubt that a move gets in being tried, and the penalty in being trusted, while
 * it has had few visits. */
enum { CURIOSITY = BEES_UNIT / 5, CAUTION = BEES_UNIT / 8 };

/* About how many visits a node's worths remember. */
enum { INERTIA_MAX = 32 };

/* A new node is worth what its best move seems to be. */
static uint16_t add_node(BeesSearch *search, BeesTree *tree, BeesPosition *position, bool is_leaf) {
    BeesNode *node = &tree->nodes[tree->count];
    *node = (BeesNode){.visits = 1, .solved = is_leaf || position->mover == NO_SEAT};
    if (!node->solved) {
        int count = bees_list_places(position, search->places);
        bees_shortlist(&search->judge, position, search->places, count, BEES_UNBOUNDED,
                       &node->moves);
        bees_search_spend(search, count);
        bees_position_play(position, node->moves.lays[0]);
    }
    bees_worths(&search->judge, position, node->worths);
    bees_search_spend(search, 2);
    return (uint16_t)tree->count++;
}

int bees_tree_move_to_try(const BeesTree *tree, const BeesNode *node, int mover) {
    int bonus = (int)(CURIOSITY * sqrt(node->visits));
    int best = 0;
    int most = -BEES_UNBOUNDED;
    for (int rank = 0; rank < node->moves.count; rank++) {
        const BeesNode *child = bees_tree_child(tree, node, rank);
        int appeal = child ? child->worths[mover] + bonus / (1 + child->visits)
                           : node->moves.worths[rank] + bonus;
        if (appeal > most && !(child && child->solved)) {
            most = appeal;
            best = rank;
        }
    }
    return best;
}

int bees_node_worth(const BeesNode *node, int mover) {
    return node->worths[mover] - (node->solved ? 0 : CAUTION / (int)sqrt(node->visits));
}

int bees_tree_best_move(const BeesTree *tree, const BeesNode *node, int mover) {
    int best = 0;
    int most = -BEES_UNBOUNDED;
    for (int rank = 0; rank < node->moves.count; rank++) {
        const BeesNode *child = bees_tree_child(tree, node, rank);
        if (!child)
            continue;
        int worth = bees_node_worth(child, mover);
        if (worth > most) {
            most = worth;
            best = rank;
        }
    }
    return best;
}

static bool all_solved(const BeesTree *tree, const BeesNode *node) {
    for (int rank = 0; rank < node->moves.count; rank++)
        if (!node->children[rank] || !bees_tree_child(tree, node, rank)->solved)
            return false;
    return true;
}

/* A seat's close choices can matter greatly to the others, so a node's worths only drift towards
 * those of its best move, until it is solved. */
static void update(const BeesTree *tree, BeesNode *node, int mover) {
    const BeesNode *best = bees_tree_child(tree, node, bees_tree_best_move(tree, node, mover));
    node->visits++;
    node->solved = all_solved(tree, node);
    int inertia = node->solved ? 1 : min_int(node->visits, INERTIA_MAX);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        node->worths[seat] += (best->worths[seat] - node->worths[seat]) / inertia;
}

/* Adds one node below a move of this one, and uses up the position. */
static void grow(BeesSearch *search, BeesTree *tree, BeesNode *node, int rank,
                 BeesPosition *position, int depth) {
    int mover = position->mover;
    bees_position_play(position, node->moves.lays[rank]);
    if (node->children[rank]) {
        BeesNode *child = &tree->nodes[node->children[rank]];
        grow(search, tree, child, bees_tree_move_to_try(tree, child, position->mover), position,
             depth - 1);
    } else {
        node->children[rank] = add_node(search, tree, position, depth <= 1);
    }
    update(tree, node, mover);
}

void bees_tree_start(const BeesSearch *search, BeesTree *tree) {
    tree->nodes[0] = (BeesNode){.moves = search->moves, .visits = 1};
    tree->count = 1;
}

void bees_tree_grow(BeesSearch *search, BeesTree *tree, int rank) {
    BeesPosition position = search->root;
    grow(search, tree, tree->nodes, rank, &position, search->limits.depth);
}

bool bees_tree_deepen(BeesSearch *search, BeesTree *tree, BeesLay *best) {
    const BeesNode *root = tree->nodes;
    int mover = search->root.mover;
    int goal = min_int(tree->count + tree->count / 2 + 1, BEES_TREE_SIZE);
    while (!root->solved && !search->stopped && tree->count < goal)
        bees_tree_grow(search, tree, bees_tree_move_to_try(tree, root, mover));
    *best = root->moves.lays[bees_tree_best_move(tree, root, mover)];
    return !root->solved && tree->count < BEES_TREE_SIZE;
}
