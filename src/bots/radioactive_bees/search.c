/* Chooses a move with the search for the table's size, and in the last round with the solver. */
#include "bots/radioactive_bees/search.h"

/* The solver starts with half of the nodes, up to the first of these. If the search then comes to
 * an end of its own, the solver may go on for the second. */
enum { HEAD_START = 1 << 12, LAST_TRY = 1 << 20 };

void bees_search_open(BeesSearch *search, BeesGrid *grid, const Bees *game) {
    bees_grid_build(grid, game);
    bees_position_read(&search->root, grid, game);
    bees_judge_set(&search->judge, &search->root, bees_network(game->seats));
    search->generation++;
}

void bees_search_allow(BeesSearch *search, BotLimits limits, Deadline deadline) {
    search->limits = limits;
    search->deadline = deadline;
    search->nodes = search->next_poll = 0;
    search->stopped = false;
}

/* The solver sees only a part of the tree, and the least with two seats, where any win cuts off. */
static bool is_within_reach(int seats, int bits, uint64_t nodes) {
    return bits <= (seats == 2 ? 7 : 5) * set_last(nodes | 1) / 4;
}

static bool deepen(BeesSearch *search, BeesWork *work, BeesLay *best) {
    return search->judge.seats == 2 ? bees_alpha_beta_deepen(search, &work->table, best)
                                    : bees_tree_deepen(search, &work->tree, best);
}

/* The two take turns with equal shares, since a deadline may come at any time and must find a move
 * that has been searched. A lost ending is left to the search, which makes the most of it. */
BeesLay bees_best_lay(BeesSearch *search, BeesWork *work) {
    const BeesPosition *root = &search->root;
    if (search->judge.seats == 2)
        bees_alpha_beta_start(search, &work->table);
    else
        bees_tree_start(search, &work->tree);
    int bits =
        search->judge.stakes.rounds ? BEES_UNBOUNDED : bees_ending_bits(root, search->limits.depth);
    uint64_t share = search->limits.nodes / 2 < HEAD_START ? search->limits.nodes / 2 : HEAD_START;
    uint64_t solving = 0;
    BeesLay best = search->moves.lays[0];
    for (bool can_deepen = true; !search->stopped; can_deepen = deepen(search, work, &best)) {
        uint64_t searching = search->nodes - solving;
        share = (searching > share ? searching : share) + (can_deepen ? 0 : LAST_TRY);
        if (share > solving && is_within_reach(search->judge.seats, bits, share)) {
            BeesEnding ending;
            if (bees_solve(search, &work->endings, root, share - solving, &ending)) {
                if (!ending.winners || set_has(ending.winners, root->mover))
                    return ending.lay;
                bits = BEES_UNBOUNDED;
            }
            solving = search->nodes - searching;
        }
        if (!can_deepen)
            break;
    }
    return best;
}
