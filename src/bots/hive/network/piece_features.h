/* Finds the features of a colour's pieces, with a lane for each. */
#pragma once

#include "bots/hive/network/surroundings.h"

/* Counts of a colour's pieces that can move. */
typedef struct {
    int attackers; /* could come into the other queen's room */
    int guards;    /* could leave their own queen's side */
    int mobile;
} Tally;

/* What several features take from each piece. Most are 1 or 0. */
typedef struct {
    Lanes kinds, marks;
    Lanes home, away; /* the squares of its distances from the queens */
    Lanes covered, raised, unpinned, mobile, attacks;
    Lanes guarding, holding; /* beside its own queen, and the other */
} Pieces;

INLINE Lanes marked(const Pieces *pieces, int mark) {
    return pieces->marks >> mark & 1;
}

INLINE Lanes places_of(const Pieces *pieces) {
    Lanes levels = pieces->kinds * 3 + pieces->raised + pieces->covered;
    return HIVE_PLACES + (levels * HIVE_ZONES + zones_of(pieces->home)) * HIVE_ZONES +
           zones_of(pieces->away);
}

/* Mobility is 0 for a piece that is pinned or covered, and 1 for one that has nowhere to go. */
INLINE Lanes freedoms_of(const Pieces *pieces, Lanes counts) {
    Lanes mobility = pieces->unpinned + pieces->mobile + lanes_above(counts, 1) +
                     lanes_above(counts, 2) + lanes_above(counts, 3) + lanes_above(counts, 5) +
                     lanes_above(counts, 14);
    return HIVE_FREEDOMS +
           ((pieces->kinds * HIVE_MOBILITIES + mobility) * 3 + pieces->attacks) * 4 +
           pieces->guarding * 2 + pieces->holding;
}

/* How many neighbours it has, and how many are foes. */
INLINE Lanes companies_of(const Pieces *pieces, Lanes ring_shapes) {
    Lanes sizes =
        lanes_above(ring_shapes, 4) + lanes_above(ring_shapes, 7) + lanes_above(ring_shapes, 10);
    return HIVE_COMPANIES + ((pieces->kinds * 2 + pieces->mobile) * 4 + sizes) * 3 +
           marked(pieces, HIVE_ONE_FOE) + marked(pieces, HIVE_TWO_FOES);
}

/* What could befall a free piece, and what holds a pinned one. `throws` is by whom, in two bits. */
INLINE Lanes dangers_of(const Pieces *pieces, Lanes throws) {
    Lanes roles =
        pieces->kinds * HIVE_ROLES + (pieces->guarding | pieces->holding) + pieces->holding;
    Lanes pinnable = marked(pieces, HIVE_PINNABLE) & pieces->mobile & ~pieces->raised;
    Lanes threats = HIVE_THREATS + (roles * 2 + pieces->mobile) * 16 + throws * 4 +
                    marked(pieces, HIVE_CLIMBABLE) * 2 + pinnable;
    Lanes pins = HIVE_PINS + (roles * 2 + marked(pieces, HIVE_CLIMBABLE)) * 9 +
                 (marked(pieces, HIVE_OWN_LEAF) + marked(pieces, HIVE_FREED_BY_OWN)) * 3 +
                 marked(pieces, HIVE_OTHER_LEAF) + marked(pieces, HIVE_FREED_BY_OTHER);
    return pins + ((threats - pins) & -pieces->unpinned);
}

INLINE Lanes ranges_of(const Pieces *pieces) {
    Lanes steps = {0};
    UNROLL for (int step = 0; step < HIVE_DISTANCES - 1; step++) steps +=
        lanes_above(pieces->away, (uint16_t)(step * step));
    Lanes states = (pieces->mobile | pieces->raised) + pieces->raised;
    return HIVE_RANGES + (pieces->kinds * 3 + states) * HIVE_DISTANCES + steps;
}

/* Three counts below 32 share one sum. */
INLINE Tally tally_of(const Pieces *pieces) {
    Lanes attackers = lanes_above(pieces->attacks, 0) & (~pieces->holding | pieces->raised);
    Lanes guards = pieces->mobile & pieces->guarding & ~pieces->raised;
    Lanes mobile = pieces->mobile & ~pieces->holding;
    int total = pair_sums_total((PairSums)(attackers | guards << 5 | mobile << 10));
    total += total >> 16;
    return (Tally){total & 31, total >> 5 & 31, total >> 10 & 31};
}

INLINE Tally describe_pieces(const HivePosition *position, const HiveSurvey *survey, int colour,
                             uint16_t *slots) {
    const Lanes numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13};
    int first = colour * HIVE_COLOUR_STRIDE;
    Lanes cells = lanes_load(position->cells + first);
    Lanes counts = lanes_of_bytes(survey->mobility + first);
    Pieces pieces = {
        .kinds = lanes_of_kinds(),
        .marks = lanes_of_bytes(survey->marks + first),
        .home = squares_from(position, hive_piece(colour, HIVE_QUEEN), cells),
        .away = squares_from(position, hive_piece(!colour, HIVE_QUEEN), cells),
        .covered = lanes_of_set(position->covered >> first),
        .unpinned = lanes_of_set(survey->unpinned >> first),
        .mobile = lanes_above(counts, 0),
        .attacks = lanes_clip(lanes_of_bytes(survey->attacks + first), 2),
    };
    pieces.raised =
        pieces.covered | (1 - lanes_equal(lanes_of_bytes(position->under + first), HIVE_NO_PIECE));
    pieces.guarding = lanes_equal(pieces.home, 1);
    pieces.holding = lanes_equal(pieces.away, 1);
    Lanes placed = -lanes_of_set(position->on_board >> first);
    Lanes seen = placed & (pieces.covered - 1);
    Lanes hand = (HIVE_IN_HAND + numbers) & -lanes_of_set(position->in_hand >> first);
    Lanes ring_shapes = shapes_of(lanes_of_bytes(survey->rings + first));
    Lanes throws = lanes_of_set(survey->reach[colour].throwable >> first) * 2 +
                   lanes_of_set(survey->reach[!colour].throwable >> first);

    lanes_store(slots + HIVE_SLOT_PLACE, (places_of(&pieces) & placed) | hand);
    lanes_store(slots + HIVE_SLOT_FREEDOM, freedoms_of(&pieces, counts) & placed);
    lanes_store(slots + HIVE_SLOT_CONTACT,
                (HIVE_CONTACTS + pieces.kinds * HIVE_CONTACT_KINDS + ring_shapes) & placed);
    lanes_store(slots + HIVE_SLOT_COMPANY, companies_of(&pieces, ring_shapes) & seen);
    lanes_store(slots + HIVE_SLOT_DANGER, dangers_of(&pieces, throws) & seen);
    lanes_store(slots + HIVE_SLOT_RANGE, ranges_of(&pieces) & seen);
    return tally_of(&pieces);
}

INLINE uint16_t *slot_of(HiveFeatures *features, int piece, int slot) {
    return &features->slots[hive_colour(piece)][slot + (piece & (HIVE_COLOUR_STRIDE - 1))];
}

INLINE void set_contact(HiveFeatures *features, int piece, int contact) {
    *slot_of(features, piece, HIVE_SLOT_CONTACT) =
        (uint16_t)(HIVE_CONTACTS + (int)hive_kind(piece) * HIVE_CONTACT_KINDS + contact);
}

/* A leaf's ring says little. In its place comes the one piece that it touches, and so pins. */
INLINE void describe_leaf(const HivePosition *position, const HiveSurvey *survey, int piece,
                          HiveFeatures *features) {
    int colour = hive_colour(piece);
    int held =
        position->top[hive_neighbour(position->cells[piece], set_first((Set)survey->rings[piece]))];
    int look = look_of(held, colour);
    int holder = (hive_kind(piece) == HIVE_ANT) + 2 * (hive_kind(piece) == HIVE_MOSQUITO);
    int by_queens = (*slot_of(features, held, HIVE_SLOT_FREEDOM) - HIVE_FREEDOMS) & 3;
    int frees = survey->marks[held] >> (HIVE_FREED_BY_OWN + (hive_colour(held) ^ colour)) & 1;
    set_contact(features, piece, HIVE_SHAPES + look);
    *slot_of(features, piece, HIVE_SLOT_COMPANY) =
        (uint16_t)(HIVE_HOLDS + ((holder * HIVE_LOOKS + look) * 4 + by_queens) * 2 + frees);
}

INLINE void describe_contacts(const HivePosition *position, const HiveSurvey *survey,
                              HiveFeatures *features) {
    for (Set leaves = survey->leaves; leaves;)
        describe_leaf(position, survey, set_take(&leaves), features);
    for (Set covered = position->covered; covered;) {
        int piece = position->top[position->cells[set_take(&covered)]];
        set_contact(features, piece,
                    HIVE_SHAPES + HIVE_LOOKS + look_of(position->under[piece], hive_colour(piece)));
    }
}
