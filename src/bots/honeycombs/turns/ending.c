/* Alpha-beta to the last tile, between the two seats that still hold any. Most lays are on edges,
 * and differ little, so it tries a few of them at each turn first, and then more, and then all. */
#include "bots/honeycombs/turns/search.h"

enum { UNBOUNDED = 1 << 20, LISTED_FOR_A_NODE = 16 };

typedef struct {
    TurnsSearch *search;
    int width;     /* the lays on edges to try at each turn */
    bool narrowed; /* whether any were left out */
} Ending;

/* The leads that the bot's seat and its rival are already sure of. */
typedef struct {
    int low, high;
} Window;

/* One seat's choice. */
typedef struct {
    Ending *ending;
    const TurnsPosition *position;
    int seat, height;
    Window window;
    int replier; /* the other seat, when each has one tile left; else NO_SEAT */
    Lay reply;
} Node;

static int solve(Ending *ending, const TurnsPosition *position, int height, Window window);

bool turns_is_ending(const TurnsPosition *position, int seat) {
    return !position->bag_count && set_size(turns_holders(position) & ~set_of(seat)) <= 1;
}

static int try_option(Ending *ending, const TurnsPosition *position, int seat, Option option,
                      int height, Window window) {
    Board *board = &ending->search->board;
    TurnsPosition next = *position;
    ending->search->judge.nodes++;
    if (option.waits) {
        turns_wait(&next, seat);
        return solve(ending, &next, height, window);
    }
    turns_advance(&next, board, seat, option.lay);
    board_lay(board, option.lay);
    int lead = solve(ending, &next, height + 1, window);
    board_lift(board);
    return lead;
}

static bool is_own(const Node *node) {
    return node->seat == node->ending->search->seat;
}

/* Lays come in runs of equal points, so this moves few. */
static void sort_by_points(Lay *lays, int count) {
    for (int placed = 0; placed < count;) {
        int most = 0;
        for (int i = placed; i < count; i++)
            most = max_int(most, lays[i].points);
        for (int i = placed; i < count; i++) {
            Lay lay = lays[i];
            if (lay.points == most) {
                lays[i] = lays[placed];
                lays[placed++] = lay;
            }
        }
    }
}

/* Where a tile scores most; with no points if it fits nowhere. Its turns are not filled in. */
static Lay best_place(Board *board, int tile) {
    Lay best = {.tile = (uint8_t)tile};
    for (int i = 0; i < board->nook_count + (best.points ? 0 : board->rim_count); i++) {
        uint16_t at = i < board->nook_count ? board->nooks[i] : board->rim[i - board->nook_count];
        const BoardCell *cell = &board->cells[at];
        int points = board_points(board, cell, tile);
        if (!cell->filled && points > best.points &&
            set_has(board_fits(board, cell->pattern), tile))
            best = (Lay){at, best.tile, .points = (uint8_t)points};
    }
    return best;
}

/* The game's last tile needs no search. */
static int last_lead(TurnsSearch *search, const TurnsPosition *position) {
    TurnsPosition end = *position;
    end.scores[end.on_turn] += best_place(&search->board, set_first(end.unlaid)).points;
    return turns_lead(&end, search->seat);
}

static bool is_near(int cell, int other) {
    bool near = cell == other;
    for (int side = 0; side < HEX_SIDES; side++)
        near |= board_step(cell, side) == other;
    return near;
}

/* With a tile each, the other seat is sure of its best place unless a lay comes near it. That alone
 * shows most lays to be no better than one already found. */
static bool is_futile(const Node *node, Lay lay) {
    if (node->replier == NO_SEAT || is_near(lay.cell, node->reply.cell))
        return false;
    TurnsPosition end = *node->position;
    end.scores[node->seat] += lay.points;
    end.scores[node->replier] += node->reply.points;
    int lead = turns_lead(&end, node->ending->search->seat);
    return is_own(node) ? lead <= node->window.low : lead >= node->window.high;
}

static void foresee_reply(Node *node) {
    const TurnsPosition *position = node->position;
    Set others = turns_holders(position) & ~set_of(node->seat);
    if (!others || position->hand_counts[node->seat] + position->hand_counts[set_first(others)] > 2)
        return;
    node->replier = set_first(others);
    node->reply =
        best_place(&node->ending->search->board, set_first(position->hands[node->replier]));
}

static bool is_open(const Node *node) {
    return node->window.low < node->window.high && !turns_search_is_spent(node->ending->search);
}

static void consider(Node *node, Option option) {
    int lead =
        try_option(node->ending, node->position, node->seat, option, node->height, node->window);
    if (is_own(node))
        node->window.low = max_int(node->window.low, lead);
    else
        node->window.high = min_int(node->window.high, lead);
}

static void consider_lays(Node *node, const Lay *lays, int count, int stride) {
    for (int i = 0; i < count && is_open(node); i += stride)
        if (!is_futile(node, lays[i]))
            consider(node, (Option){.lay = lays[i]});
}

static int solve(Ending *ending, const TurnsPosition *position, int height, Window window) {
    TurnsSearch *search = ending->search;
    if (turns_is_over(position))
        return turns_lead(position, search->seat);
    if (!(position->unlaid & (position->unlaid - 1)))
        return last_lead(search, position);

    int seat = turns_next_to_ask(position, &search->board);
    Node node = {ending, position, seat, height, window, .replier = NO_SEAT};
    foresee_reply(&node);
    Set tiles = turns_playable(position, &search->board, seat);
    Lay *lays = search->ending_lays[height];
    int nooks = board_list_nooks(&search->board, tiles, lays);
    sort_by_points(lays, nooks);
    consider_lays(&node, lays, nooks, 1);

    int edges = is_open(&node) ? board_list_edges(&search->board, tiles, lays) : 0;
    int stride = 1 + edges / ending->width;
    consider_lays(&node, lays, edges, stride);
    ending->narrowed |= stride > 1 && is_open(&node);
    /* Listing them is most of the work where few are tried. */
    search->judge.nodes += (uint64_t)edges / LISTED_FOR_A_NODE;

    if ((seat != position->on_turn || !(nooks + edges)) && is_open(&node))
        consider(&node, (Option){.waits = true});
    return is_own(&node) ? node.window.low : node.window.high;
}

static void offer(Ending *ending, const TurnsPosition *root, Option option, Option *best,
                  int *lead) {
    TurnsSearch *search = ending->search;
    if (turns_search_is_spent(search))
        return;
    int found = try_option(ending, root, search->seat, option, 0, (Window){*lead, UNBOUNDED});
    if (search->stopped || found <= *lead)
        return;
    *lead = found;
    *best = option;
    best->worth = found * TURNS_POINT;
}

/* The one rival holds all the unseen tiles. */
static TurnsPosition dealt_root(const TurnsSearch *search) {
    TurnsPosition root = search->root;
    for (int seat = 0; seat < root.seats; seat++)
        if (seat != search->seat && root.hand_counts[seat])
            root.hands[seat] = root.unlaid & ~root.hands[search->seat];
    return root;
}

int turns_solve_option(TurnsSearch *search, Option option, int width, int floor, bool *exact) {
    TurnsPosition root = dealt_root(search);
    Ending ending = {search, .width = width};
    int lead = try_option(&ending, &root, search->seat, option, 0, (Window){floor, UNBOUNDED});
    *exact = !ending.narrowed;
    return lead;
}

bool turns_solve(TurnsSearch *search, Option *best) {
    TurnsPosition root = dealt_root(search);
    Lay *lays = search->judge.lays;
    int count =
        board_list(&search->board, turns_playable(&root, &search->board, search->seat), lays);
    sort_by_points(lays, count);

    Ending ending = {search, .width = 1, .narrowed = true};
    for (; ending.narrowed && !search->stopped; ending.width *= ENDING_WIDENING) {
        int lead = -UNBOUNDED;
        ending.narrowed = false;
        offer(&ending, &root, *best, best, &lead);
        for (int i = 0; i < count; i++)
            offer(&ending, &root, (Option){.lay = lays[i]}, best, &lead);
        if (search->seat != root.on_turn)
            offer(&ending, &root, (Option){.waits = true}, best, &lead);
    }
    return !search->stopped;
}
