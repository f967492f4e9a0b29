#include "bots/triominos/outlook.h"

#include "core/processor.h"

enum { ONE = TRI_ONE };

/* An open edge is left alone for a turn less often, the more unseen tiles fit it. */
enum { SAFETY = 232, SAFETY_LOST_A_TILE = 14 };

int tri_rival_seat(const TriRound *round, int seat, int rival) {
    int ahead = rival == 1 ? round->seats - 1 : 1 + rival / 2;
    return (seat + ahead) % round->seats;
}

static TriRival size_up(const TriRound *round, int seat, Set unseen) {
    const TriBatches *batches = &round->clues[seat].likely;
    TriRival rival = {.seat = seat, .batches = batches->count};
    double deals = 1;
    for (int i = 0, older = 0; i < rival.batches; older += rival.sizes[i++]) {
        rival.allowed[i] = unseen & ~batches->lacks[i];
        rival.sizes[i] = batches->sizes[i];
        /* Clues that cannot all be true are let go. */
        if (set_size(rival.allowed[i]) < older + rival.sizes[i])
            rival.allowed[i] = unseen;
        rival.choices[i] = set_size(rival.allowed[i]) - older;
        for (int tile = 0; tile < rival.sizes[i]; tile++)
            deals *= rival.choices[i] - tile;
    }
    rival.per_deal = 1 / deals;
    for (int i = rival.batches - 1, missing = ONE; i >= 0; i--) {
        missing -= missing * rival.sizes[i] / max_int(rival.choices[i], 1);
        rival.holding[i] = ONE - missing;
    }
    return rival;
}

static void weigh_unseen(const TriTiles *tiles, TriOutlook *outlook) {
    int sum = outlook->next_sum = 0;
    for (Set rest = outlook->unseen; rest;) {
        int tile = set_take(&rest);
        outlook->holding[tile] = (int16_t)tri_chance_of_tile(outlook->rivals, tile);
        outlook->next_sum += outlook->holding[tile] * tiles->sums[tile];
        sum += tiles->sums[tile];
    }
    outlook->unseen_mean = sum * ONE / max_int(set_size(outlook->unseen), 1);
    for (int edge = 0; edge < TRI_EDGES; edge++) {
        int takers = set_size(tiles->with_edge[edge] & outlook->unseen);
        outlook->safety[edge] = (uint8_t)(SAFETY - SAFETY_LOST_A_TILE * takers);
    }
}

static void look_out(const TriRound *round, TriOutlook *outlook) {
    const TriTiles *tiles = round->layout.tiles;
    Set hand = round->hands[round->on_turn];
    outlook->unseen = round->layout.unlaid & ~hand;
    for (int i = 0; i < round->seats - 1; i++)
        outlook->rivals[i] =
            size_up(round, tri_rival_seat(round, round->on_turn, i), outlook->unseen);
    weigh_unseen(tiles, outlook);
    for (Set rest = hand; rest;) {
        int tile = set_take(&rest);
        Set openers = tiles->partners[tile] & outlook->unseen;
        outlook->openers[tile] = (uint8_t)set_size(openers);
        outlook->partners[tile] = (uint8_t)set_size(tiles->partners[tile] & hand);
        outlook->feeding[tile] = (int16_t)tri_next_holds(outlook, openers);
    }
}

FOR_AVX2 static void look_out_with_avx2(const TriRound *round, TriOutlook *outlook) {
    look_out(round, outlook);
}

void tri_outlook(const TriRound *round, TriOutlook *outlook) {
    (processor_has_avx2() ? look_out_with_avx2 : look_out)(round, outlook);
}
