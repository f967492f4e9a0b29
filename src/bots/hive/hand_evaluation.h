/* A sum of a few things that a player would count. It labels the first network's data. */
#pragma once

#include "games/hive/generator.h"

enum {
    HIVE_TERM_IN_HAND,                                  /* by kind */
    HIVE_TERM_MOBILE = HIVE_TERM_IN_HAND + HIVE_KINDS,  /* by kind */
    HIVE_TERM_PRESSURE = HIVE_TERM_MOBILE + HIVE_KINDS, /* by the other queen's neighbours */
    HIVE_TERM_ROOM_REACHED = HIVE_TERM_PRESSURE + HEX_SIDES,
    HIVE_TERM_QUEEN_COVERED,
    HIVE_TERM_CLIMBERS,
    HIVE_TERM_GUARDS,
    HIVE_TERM_RESCUE,
    HIVE_TERM_NO_ENTRY,
    HIVE_TERM_TEMPO,
    HIVE_TERMS
};

extern const int hive_term_weights[HIVE_TERMS];

/* The mover's count of each term, less the other side's. */
void hive_count_terms(const HivePosition *position, const HiveSurvey *survey,
                      int terms[HIVE_TERMS]);

int hive_hand_evaluation(const HivePosition *position, const HiveSurvey *survey);
