/* Finds the features of a position: its pieces', and then each colour's own. */
#pragma once

#include "bots/hive/network/piece_features.h"

/* Who is on top of a queen: nobody, a friend or an enemy. */
INLINE int cover_of(const HivePosition *position, int queen) {
    if (!set_has(position->covered, queen))
        return 0;
    return 1 + (hive_colour(position->top[position->cells[queen]]) != hive_colour(queen));
}

/* Whether the pillbug could take its queen anywhere, and whether the other could prevent it. */
INLINE int refuge_of(const HivePosition *position, const HiveReach *reach, int colour) {
    int pillbug = hive_piece(colour, HIVE_PILLBUG);
    if (!set_has(position->on_board & ~position->covered, pillbug))
        return 0;
    int queen = hive_piece(colour, HIVE_QUEEN);
    bool guards = hive_is_placed(position, queen) &&
                  hive_are_neighbours(position->cells[pillbug], position->cells[queen]);
    return 1 + (min_int(reach->refuges, 3) * 3 + min_int(reach->refuges_reached, 2)) * 2 + guards;
}

/* The strongest powers that a mosquito on the ground has borrowed, and whether it is free. */
INLINE int powers_of(const HivePosition *position, const HiveSurvey *survey, int colour) {
    int mosquito = hive_piece(colour, HIVE_MOSQUITO);
    if (!hive_is_placed(position, mosquito) || position->height[position->cells[mosquito]] > 1)
        return 0;
    Set kinds = hive_kinds_beside(position, position->cells[mosquito]);
    return 1 + set_has(kinds, HIVE_ANT) + 2 * set_has(kinds, HIVE_BEETLE) +
           4 * set_has(kinds, HIVE_PILLBUG) +
           8 * (set_has(kinds, HIVE_GRASSHOPPER) || set_has(kinds, HIVE_LADYBUG)) +
           16 * set_has(survey->unpinned, mosquito);
}

INLINE bool has_in_hand(const HivePosition *position, int colour, HiveKind kind) {
    return position->in_hand & hive_pieces_of(colour) & hive_pieces_like(kind);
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
        (pressure * 4 + min_int(other->room_open, 3)) * 3 + min_int(own->home_reached, 2),
        (min_int(own->entries_near, 3) * 4 + min_int(own->entries_far, 3)) * 4 +
            has_in_hand(position, colour, HIVE_BEETLE) * 2 +
            has_in_hand(position, colour, HIVE_LADYBUG),
        (pressure * 3 + min_int(own->home_entered, 2)) * 2 +
            has_in_hand(position, colour, HIVE_PILLBUG),
        refuge_of(position, own, colour),
        powers_of(position, survey, colour),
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
        memset(features->slots[colour] + HIVE_SLOT_COLOUR, 0, 2 * sizeof(Lanes));
    }
    describe_contacts(position, survey, features);
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        describe_colour(position, survey, colour, tallies, features->slots[colour]);
}
