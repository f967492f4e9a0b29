/* Finds the features of a position, with a lane for each of a colour's pieces. */
#pragma once

#include "bots/hive/network/surroundings.h"

/* Counts of a colour's pieces that can move. */
typedef struct {
    int attackers; /* could come into the other queen's room */
    int guards;    /* could leave their own queen's side */
    int mobile;
} Tally;

/* 0 is for a piece that is pinned or covered, and 1 for one that is free but has nowhere to go. */
INLINE Lanes mobility_classes(Lanes counts, Lanes unpinned) {
    return unpinned + lanes_above(counts, 0) + lanes_above(counts, 1) + lanes_above(counts, 2) +
           lanes_above(counts, 3) + lanes_above(counts, 5) + lanes_above(counts, 14);
}

INLINE Tally describe_pieces(const HivePosition *position, const HiveSurvey *survey, int colour,
                             uint16_t *slots) {
    const Lanes numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13};
    Lanes kinds = lanes_of_kinds();
    int first = colour * HIVE_COLOUR_STRIDE;
    Lanes placed = -lanes_of_set(position->on_board >> first);
    Lanes cells = lanes_load(position->cells + first);
    Lanes home = zones_from(position, hive_piece(colour, HIVE_QUEEN), cells);
    Lanes away = zones_from(position, hive_piece(!colour, HIVE_QUEEN), cells);
    Lanes covered = lanes_of_set(position->covered >> first);
    Lanes raised =
        covered | (1 - lanes_equal(lanes_of_bytes(position->under + first), HIVE_NO_PIECE));
    Lanes counts = lanes_of_bytes(survey->mobility + first);
    Lanes attacks = lanes_clip(lanes_of_bytes(survey->attacks + first), 2);
    Lanes guarding = lanes_equal(home, ZONE_BESIDE);
    Lanes holding = lanes_equal(away, ZONE_BESIDE);

    Lanes places =
        HIVE_PLACES + ((kinds * 3 + raised + covered) * HIVE_ZONES + home) * HIVE_ZONES + away;
    Lanes mobility = mobility_classes(counts, lanes_of_set(survey->unpinned >> first));
    Lanes freedoms = HIVE_FREEDOMS + ((kinds * HIVE_MOBILITIES + mobility) * 3 + attacks) * 4 +
                     guarding * 2 + holding;
    lanes_store(slots + HIVE_SLOT_PLACE,
                (places & placed) |
                    ((HIVE_IN_HAND + numbers) & -lanes_of_set(position->in_hand >> first)));
    lanes_store(slots + HIVE_SLOT_FREEDOM, freedoms & placed);

    /* Three counts below 32 share one sum. */
    Lanes mobile = lanes_above(counts, 0);
    int total =
        pair_sums_total((PairSums)((lanes_above(attacks, 0) & (~holding | raised)) |
                                   (mobile & guarding & ~raised) << 5 | (mobile & ~holding) << 10));
    total += total >> 16;
    return (Tally){total & 31, total >> 5 & 31, total >> 10 & 31};
}

/* What a piece stands on, or the one piece that it touches, and so pins; else its ring. */
INLINE int contact_of(const HivePosition *position, const HiveSurvey *survey, int piece) {
    int ring = survey->rings[piece];
    int below = position->under[piece];
    if (below != HIVE_NO_PIECE)
        return HIVE_SHAPES + HIVE_LOOKS + look_of(below, hive_colour(piece));
    int side = set_first((Set)ring | set_of(HEX_SIDES - 1));
    int touched = position->top[hive_neighbour(position->cells[piece], side)];
    /* A sum, as a branch here could not be foreseen. */
    return shapes[ring] + (shapes[ring] == SHAPE_ONE) *
                              (HIVE_SHAPES - SHAPE_ONE + look_of(touched, hive_colour(piece)));
}

/* Who is on top of a queen: nobody, a friend or an enemy. */
INLINE int cover_of(const HivePosition *position, int queen) {
    if (!set_has(position->covered, queen))
        return 0;
    return 1 + (hive_colour(position->top[position->cells[queen]]) != hive_colour(queen));
}

INLINE void describe_colour(const HivePosition *position, const HiveSurvey *survey, int colour,
                            const Tally tallies[2], uint16_t *slots) {
    int queen = hive_piece(colour, HIVE_QUEEN);
    const HiveReach *own = &survey->reach[colour];
    const HiveReach *other = &survey->reach[!colour];
    int shape = hive_is_placed(position, queen) ? shapes[survey->rings[queen]] : 0;
    int pressure = min_int(shape_sizes[shape], 5);
    int in_hand = set_size(position->in_hand & hive_pieces_of(colour));
    int escapes = (survey->mobility[queen] != 0) + 2 * set_has(own->throwable, queen) +
                  4 * set_has(other->throwable, queen);
    int values[HIVE_COLOUR_SLOTS] = {
        shape * 4 + min_int(other->room_reached, 3),
        pressure * 8 + min_int(tallies[!colour].attackers, 7),
        (pressure * 3 + min_int(tallies[colour].guards, 2)) * 3 + cover_of(position, queen),
        pressure * 8 + escapes,
        (pressure * 3 + min_int(other->room_entered, 2)) * 2 +
            (colour == hive_side_to_move(position)),
        min_int((own->entries + 1) / 2, 7) * 8 + min_int((in_hand + 1) / 2, 7),
        min_int(tallies[colour].mobile, 7) * 8 + min_int(tallies[!colour].mobile, 7),
        (min_int(own->landings, 3) * 4 +
         min_int(set_size(own->throwable & hive_pieces_of(colour)), 3)) *
                4 +
            min_int(set_size(own->throwable & hive_pieces_of(!colour)), 3),
        pressure * 8 + min_int(tallies[!colour].mobile, 7),
        (pressure * 2 + (other->room_reached + pressure >= HEX_SIDES)) * 5 +
            min_int(set_size(position->in_hand & hive_pieces_of(!colour)), 4),
    };
    for (int slot = 0; slot < HIVE_COLOUR_SLOTS; slot++)
        slots[HIVE_SLOT_COLOUR + slot] =
            (uint16_t)(HIVE_OF_COLOUR + slot * HIVE_COLOUR_FEATURE_SIZE + values[slot]);
}

static void describe(const HivePosition *position, const HiveSurvey *survey,
                     HiveFeatures *features) {
    Tally tallies[2];
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++) {
        tallies[colour] = describe_pieces(position, survey, colour, features->slots[colour]);
        memset(features->slots[colour] + HIVE_SLOT_CONTACT, 0, 2 * sizeof(Lanes));
    }
    for (Set pieces = position->on_board; pieces;) {
        int piece = set_take(&pieces);
        features
            ->slots[hive_colour(piece)][HIVE_SLOT_CONTACT + (unsigned)piece % HIVE_COLOUR_STRIDE] =
            (uint16_t)(HIVE_CONTACTS + (int)hive_kind(piece) * (HIVE_SHAPES + 2 * HIVE_LOOKS) +
                       contact_of(position, survey, piece));
    }
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        describe_colour(position, survey, colour, tallies, features->slots[colour]);
}
