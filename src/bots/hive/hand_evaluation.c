#include "bots/hive/hand_evaluation.h"

#include <string.h>

/* From `waggle-train tune`. */
const int hive_term_weights[HIVE_TERMS] = {
    13,  0,   2,   -6, -2,  20,  -8, -119, /* in hand */
    27,  2,   -8,  4,  5,   3,   15, -11,  /* mobile */
    -13, -62, -23, 64, 173, 386,           /* pressure */
    3,   67,  -3,  46, 6,   -40, 11,
};

static void count_colour(const HivePosition *position, const HiveSurvey *survey, int colour,
                         int sign, int terms[HIVE_TERMS]) {
    int queen = hive_piece(colour, HIVE_QUEEN);
    int target = hive_piece(!colour, HIVE_QUEEN);
    const HiveReach *reach = &survey->reach[colour];
    for (Set hand = position->in_hand & hive_pieces_of(colour); hand;)
        terms[HIVE_TERM_IN_HAND + hive_kind(set_take(&hand))] += sign;
    for (Set pieces = survey->unpinned & hive_pieces_of(colour); pieces;) {
        int piece = set_take(&pieces);
        bool holds = hive_is_placed(position, target) && position->under[piece] == HIVE_NO_PIECE &&
                     hive_are_neighbours(position->cells[piece], position->cells[target]);
        if (!survey->mobility[piece] || holds)
            continue;
        terms[HIVE_TERM_MOBILE + hive_kind(piece)] += sign;
        terms[HIVE_TERM_CLIMBERS] += sign * (position->under[piece] != HIVE_NO_PIECE);
        terms[HIVE_TERM_GUARDS] +=
            sign * hive_are_neighbours(position->cells[piece], position->cells[queen]);
    }
    terms[HIVE_TERM_PRESSURE + min_int(hive_queen_pressure(position, !colour), 5)] += sign;
    terms[HIVE_TERM_ROOM_REACHED] += sign * reach->room_reached;
    if (set_has(position->covered, target))
        terms[HIVE_TERM_QUEEN_COVERED] +=
            sign * (hive_colour(position->top[position->cells[target]]) == colour);
    terms[HIVE_TERM_RESCUE] += sign * set_has(reach->throwable, queen);
    terms[HIVE_TERM_NO_ENTRY] +=
        sign * (!reach->entries && position->in_hand & hive_pieces_of(colour));
}

void hive_count_terms(const HivePosition *position, const HiveSurvey *survey,
                      int terms[HIVE_TERMS]) {
    int side = hive_side_to_move(position);
    memset(terms, 0, HIVE_TERMS * sizeof *terms);
    count_colour(position, survey, side, 1, terms);
    count_colour(position, survey, !side, -1, terms);
    terms[HIVE_TERM_TEMPO] = 1;
}

int hive_hand_evaluation(const HivePosition *position, const HiveSurvey *survey) {
    int terms[HIVE_TERMS];
    hive_count_terms(position, survey, terms);
    int score = 0;
    for (int term = 0; term < HIVE_TERMS; term++)
        score += terms[term] * hive_term_weights[term];
    return score;
}
