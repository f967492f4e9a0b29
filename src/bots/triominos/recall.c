/* From a seat's view to rounds that could lie behind it. */
#include "bots/triominos/round.h"

#include <string.h>

/* Each try that fails trusts the clues less, so that there is always a deal. */
enum { LIKELY_TRIES = 4, SURE_TRIES = 32 };

/* One deal in so many ignores what is only likely. */
enum { CLASSIC_DISTRUST = 4, EUROPEAN_DISTRUST = 2 };

static TriOption lay_at(const TriRound *round, TriPoint cell, int tile) {
    return (TriOption){TRI_LAY, (uint8_t)tri_layout_find(&round->layout, cell), (uint8_t)tile};
}

void tri_round_replay(TriRound *round, const TriTiles *tiles, const Triominos *view,
                      TriWatch *watch, void *context) {
    const TriBoard *board = &view->board;
    *round = (TriRound){.seats = view->seats,
                        .target = view->target,
                        .opener = view->opener,
                        .well_count = TRI_TILES - view->seats * tri_hand_size(view)};
    for (int seat = 0; seat < view->seats; seat++)
        round->counts[seat] = tri_hand_size(view);
    int first = board->laid[0].tile;
    tri_round_open(round, tiles, view->european, first,
                   view->shown ? set_first(view->shown) : first);
    for (int i = 1, laid = 1; i < view->history.count; i++) {
        TriOption option = {.action = view->history.actions[i]};
        if (option.action == TRI_LAY) {
            option = lay_at(round, tri_laid_cell(board, laid), board->laid[laid].tile);
            laid++;
        }
        if (watch)
            watch(context, round, option);
        tri_round_play(round, option);
    }
}

void tri_round_recall(TriRound *round, const TriTiles *tiles, const Triominos *view) {
    tri_round_replay(round, tiles, view, NULL, NULL);
    memcpy(round->hands, view->pool.hands, sizeof round->hands);
    memcpy(round->scores, view->scores, sizeof round->scores);
    round->reached = view->reached;
}

TriOption tri_round_option(const TriRound *round, Move move) {
    TriMove parts = tri_unpack(move);
    return parts.action == TRI_LAY ? lay_at(round, parts.cell, parts.tile)
                                   : (TriOption){.action = (uint8_t)parts.action};
}

Move tri_round_move(const TriRound *round, const MoveList *moves, TriOption option) {
    int at = moves->count - 1;
    while (at > 0 && !tri_same_option(tri_round_option(round, moves->moves[at]), option))
        at--;
    return moves->moves[at];
}

static int list_tiles(Set tiles, uint8_t list[TRI_TILES]) {
    int count = 0;
    while (tiles)
        list[count++] = (uint8_t)set_take(&tiles);
    return count;
}

/* So many of the tiles, all as likely; none if there are too few. */
static Set pick(Set tiles, int wanted, Random *random) {
    uint8_t list[TRI_TILES];
    int count = list_tiles(tiles, list);
    Set picked = 0;
    for (; wanted > 0 && wanted <= count; wanted--) {
        int index = random_below(random, count);
        picked |= set_of(list[index]);
        list[index] = list[--count];
    }
    return picked;
}

/* Hidden tiles of one seat, and what they may be. */
typedef struct {
    int seat, size;
    Set allowed;
} Demand;

typedef struct {
    int count;
    Demand at[SEATS_MAX * TRI_BATCHES];
} Demands;

/* The narrowest come first, before their few tiles can go elsewhere. */
static void add_demand(Demands *demands, Demand demand) {
    int at = demands->count++;
    for (; at > 0 && set_size(demands->at[at - 1].allowed) > set_size(demand.allowed); at--)
        demands->at[at] = demands->at[at - 1];
    demands->at[at] = demand;
}

static Demands list_demands(const TriRound *round, Set unseen, int attempt) {
    Demands demands = {0};
    for (int seat = 0; seat < round->seats; seat++) {
        if (set_size(round->hands[seat]) == round->counts[seat])
            continue;
        TriClues clues = round->clues[seat];
        for (Set shown = round->hands[seat]; shown;)
            tri_clues_reveal(&clues, set_take(&shown));
        const TriBatches *batches = attempt < LIKELY_TRIES ? &clues.likely : &clues.sure;
        for (int i = 0; i < batches->count; i++) {
            Set lacks = attempt < LIKELY_TRIES + SURE_TRIES ? batches->lacks[i] : 0;
            add_demand(&demands, (Demand){seat, batches->sizes[i], unseen & ~lacks});
        }
    }
    return demands;
}

/* Fills the hands and takes their tiles out of `unseen`; or fails, and changes nothing. */
static bool try_hands(TriRound *round, Set *unseen, int attempt, Random *random) {
    Demands demands = list_demands(round, *unseen, attempt);
    Set dealt[SEATS_MAX] = {0};
    Set left = *unseen;
    for (int i = 0; i < demands.count; i++) {
        Set picked = pick(demands.at[i].allowed & left, demands.at[i].size, random);
        if (!picked)
            return false;
        dealt[demands.at[i].seat] |= picked;
        left &= ~picked;
    }
    for (int seat = 0; seat < round->seats; seat++)
        round->hands[seat] |= dealt[seat];
    *unseen = left;
    return true;
}

void tri_round_deal(TriRound *round, Random *random) {
    Set unseen = round->layout.unlaid;
    for (int seat = 0; seat < round->seats; seat++)
        unseen &= ~round->hands[seat];
    int distrust = round->layout.european ? EUROPEAN_DISTRUST : CLASSIC_DISTRUST;
    int attempt = random_below(random, distrust) ? 0 : LIKELY_TRIES;
    while (!try_hands(round, &unseen, attempt, random))
        attempt++;
    for (int count = 0; unseen; count++) {
        int index = random_below(random, count + 1);
        round->well[count] = round->well[index];
        round->well[index] = (uint8_t)set_take(&unseen);
    }
}
