/* Rates Radioactive Bees moves with level 5's two searches. */
#include "bots/evaluation/deepening.h"
#include "bots/radioactive_bees/glance.h"
#include "bots/radioactive_bees/search.h"

_Static_assert((int)DEEPENING_NO_FLOOR == -BEES_UNBOUNDED, "a floor serves the search as it is");

/* How often the tree grows between two looks at which moves are the best. */
enum { GROWTHS_PER_LOOK = 16 };

/* A proof is looked for only when a seat seems this sure to win, and for so many nodes. */
static const double worth_proving = 0.8;
enum { PROOF_NODES = 25000 };

/* A candidate's index is its rank in the search's shortlist. */
typedef struct {
    Bees game;
    BeesGrid grid, glance_grid;
    BeesSearch search;
    BeesWork work;
    Deepening deepening;
    Candidates candidates;
} Memory;

static BeesPosition position_after(const Memory *memory, int rank) {
    BeesPosition after = memory->search.root;
    bees_position_play(&after, memory->search.moves.lays[rank]);
    return after;
}

static Finding judge(const Memory *memory, const int worths[SEATS_MAX]) {
    const BeesJudge *bees = &memory->search.judge;
    double chances[SEATS_MAX];
    bees_odds_chances(&bees->odds, bees->seats, worths, chances);
    return finding_from_chances(memory->candidates.seat, worths[memory->candidates.seat], chances);
}

static Finding judge_at_a_glance(const Memory *memory, int rank) {
    const BeesJudge *bees = &memory->search.judge;
    BeesPosition after = position_after(memory, rank);
    int worths[SEATS_MAX] = {0};
    bees_worths(bees, &after, worths);
    Finding finding = judge(memory, worths);
    finding.exact = after.mover == NO_SEAT;
    Set winners = finding.exact ? bees_outlook(bees, &after).winners : 0;
    return winners ? finding_from_winners(memory->candidates.seat, finding.worth, winners, 1)
                   : finding;
}

/* For a move that has been searched to the end of the round. */
static void conclude(Memory *memory, int rank, Finding *finding) {
    BeesSearch *search = &memory->search;
    BeesPosition after = position_after(memory, rank);
    bool is_likely = false;
    for (int seat = 0; seat < search->judge.seats; seat++)
        is_likely |= finding->weights[seat] > worth_proving;
    BeesEnding ending;
    if (is_likely && !search->judge.stakes.rounds &&
        bees_solve(search, &memory->work.endings, &after, PROOF_NODES, &ending) &&
        ending.champion != NO_SEAT)
        *finding = finding_from_winners(memory->candidates.seat, finding->worth, ending.winners,
                                        ending.plies + 1);
    finding->exact |= !search->stopped;
}

static bool search_duel(void *context, const Candidate *candidate, int depth, int floor,
                        Finding *finding) {
    Memory *memory = context;
    BeesSearch *search = &memory->search;
    bool exhaustive;
    int worth =
        bees_search_move(search, &memory->work.table, candidate->index, depth, floor, &exhaustive);
    int worths[SEATS_MAX] = {-worth, -worth};
    worths[memory->candidates.seat] = worth;
    *finding = judge(memory, worths);
    if (exhaustive && worth > floor && !search->stopped)
        conclude(memory, candidate->index, finding);
    finding->exact = exhaustive;
    return !search->stopped;
}

static const BeesNode *node_of(const Memory *memory, const Candidate *candidate) {
    return bees_tree_child(&memory->work.tree, memory->work.tree.nodes, candidate->index);
}

static void read_tree(Memory *memory) {
    Candidates *candidates = &memory->candidates;
    for (Candidate *candidate = candidates->at; candidate < candidates->at + candidates->count;
         candidate++) {
        const BeesNode *node = node_of(memory, candidate);
        if (candidate->found.exact)
            continue;
        int worths[SEATS_MAX] = {0};
        for (int seat = 0; seat < candidates->seats; seat++)
            worths[seat] =
                seat == candidates->seat ? bees_node_worth(node, seat) : node->worths[seat];
        candidate->found = judge(memory, worths);
        if (node->solved && !memory->search.stopped)
            conclude(memory, candidate->index, &candidate->found);
    }
    candidates->depth = set_last((Set)memory->work.tree.count);
}

/* Of the moves that will be reported, the unsolved one with the fewest visits; or NULL. */
static const Candidate *most_neglected(const Memory *memory, const int best[], int count) {
    const Candidates *candidates = &memory->candidates;
    const Candidate *found = NULL;
    for (int i = 0; i < candidates->count; i++) {
        const BeesNode *node = node_of(memory, &candidates->at[i]);
        bool reported = candidates->at[i].played;
        for (int j = 0; j < count; j++)
            reported |= best[j] == i;
        if (reported && !node->solved && (!found || node->visits < node_of(memory, found)->visits))
            found = &candidates->at[i];
    }
    return found;
}

static bool has_room(const BeesTree *tree) {
    return !tree->nodes[0].solved && tree->count < BEES_TREE_SIZE;
}

/* Half of the work goes where level 5 would put it, and half evens out the moves to be compared. */
static void grow_tree(Memory *memory) {
    BeesSearch *search = &memory->search;
    BeesTree *tree = &memory->work.tree;
    Candidates *candidates = &memory->candidates;
    while (!candidates->settled && !search->stopped) {
        int best[OPINION_MOVES];
        int count = candidates_best(candidates, best);
        for (int i = 0; i < GROWTHS_PER_LOOK && has_room(tree) && !search->stopped; i++) {
            const Candidate *neglected = i % 2 ? most_neglected(memory, best, count) : NULL;
            bees_tree_grow(search, tree,
                           neglected ? neglected->index
                                     : bees_tree_move_to_try(tree, tree->nodes, candidates->seat));
        }
        read_tree(memory);
        candidates->settled =
            candidates_is_solved(candidates) || (!has_room(tree) && !search->stopped);
    }
}

/* Every move is tried once, so that each has a node. */
static void plant_tree(Memory *memory) {
    bees_tree_start(&memory->search, &memory->work.tree);
    for (int i = 0; i < memory->candidates.count; i++)
        bees_tree_grow(&memory->search, &memory->work.tree, i);
    memory->candidates.settled = candidates_is_solved(&memory->candidates);
}

/* A move that the shortlist lacks takes a free place on it, or the last. */
static void include_move(Memory *memory, Move move) {
    BeesShortlist *moves = &memory->search.moves;
    for (int rank = 0; rank < moves->count; rank++)
        if (bees_lay_move(&memory->grid, moves->lays[rank]) == move)
            return;
    int rank = min_int(moves->count, BEES_SHORTLIST_MAX - 1);
    moves->count = rank + 1;
    moves->lays[rank] = bees_move_lay(&memory->grid, move);
    moves->worths[rank] = judge_at_a_glance(memory, rank).worth;
}

/* Twins cover the same cells; or on an empty board, are one tile with the very same worth. */
static uint64_t kin_of(const Memory *memory, int rank) {
    const BeesShortlist *moves = &memory->search.moves;
    BeesLay lay = moves->lays[rank];
    if (memory->game.laid_count)
        return bees_place_cells(lay.place);
    return (uint64_t)(uint32_t)moves->worths[rank] << 8 |
           (uint64_t)(bees_place_shape(lay.place) << 4 | lay.rings);
}

static void start(Memory *memory, const Choice *choice, const Question *question) {
    BeesSearch *search = &memory->search;
    memory->game = *(const Bees *)choice->view;
    bees_search_open(search, &memory->grid, &memory->game);
    bees_shortlist(&search->judge, &search->root, search->places,
                   bees_list_places(&search->root, search->places), BEES_UNBOUNDED, &search->moves);
    if (question->played)
        include_move(memory, *question->played);
    for (int rank = 0; rank < search->moves.count; rank++)
        candidates_add(&memory->candidates, bees_lay_move(&memory->grid, search->moves.lays[rank]),
                       kin_of(memory, rank), judge_at_a_glance(memory, rank))
            ->index = rank;
    if (memory->game.seats == 2) {
        bees_alpha_beta_start(search, &memory->work.table);
        deepening_start(&memory->deepening, &memory->candidates);
    } else {
        plant_tree(memory);
    }
}

/* The reply that the search expects; in a tree, `node` follows the line. */
static bool find_reply(const Memory *memory, const BeesPosition *position, const BeesNode **node,
                       BeesLay *reply) {
    if (position->mover == NO_SEAT)
        return false;
    if (memory->game.seats == 2)
        return bees_table_reply(&memory->search, &memory->work.table, position, reply);
    if (!*node)
        return false;
    int rank = bees_tree_best_move(&memory->work.tree, *node, position->mover);
    *reply = (*node)->moves.lays[rank];
    *node = bees_tree_child(&memory->work.tree, *node, rank);
    return true;
}

static void add_line(const Memory *memory, MoveEvaluation *evaluation) {
    const Candidate *candidate = memory->candidates.at;
    while (candidate->move != evaluation->move)
        candidate++;
    const BeesNode *node = memory->game.seats > 2 ? node_of(memory, candidate) : NULL;
    BeesPosition position = position_after(memory, candidate->index);
    BeesLay reply;
    while (evaluation->length < EVALUATION_LINE_MAX &&
           find_reply(memory, &position, &node, &reply)) {
        evaluation->line[evaluation->length++] =
            (Ply){position.mover, bees_lay_move(&memory->grid, reply)};
        bees_position_play(&position, reply);
    }
}

static void rate(Choice *choice, const Question *question, Opinion *opinion) {
    Memory *memory = choice->memory;
    bees_search_allow(&memory->search, (BotLimits){choice->limits.nodes, BEES_ANY_DEPTH},
                      choice->deadline);
    if (candidates_open(&memory->candidates, choice, question))
        start(memory, choice, question);
    if (memory->game.seats == 2)
        deepening_run(&memory->deepening, &memory->candidates, &(MoveSearch){search_duel, memory});
    else
        grow_tree(memory);
    candidates_opinion(&memory->candidates, opinion);
    for (int i = 0; i < opinion->count; i++)
        add_line(memory, &opinion->best[i]);
    if (question->played)
        add_line(memory, &opinion->played);
}

static void estimate(void *memory, const State *state, double chances[SEATS_MAX]) {
    bees_glance_chances(&((Memory *)memory)->glance_grid, state, chances);
}

static uint64_t hash_weights(void) {
    uint64_t hash = mix_bytes(0, &bees_stage_weights, sizeof bees_stage_weights);
    hash = mix_bytes(hash, bees_network(2), sizeof(BeesNetwork));
    return mix_bytes(hash, bees_network(3), sizeof(BeesNetwork));
}

const AnalystKind bees_analyst_kind = {.rate = rate,
                                       .estimate = estimate,
                                       .hash_weights = hash_weights,
                                       .memory_size = sizeof(Memory),
                                       .version = 2,
                                       .nodes_per_second = 2000000};
