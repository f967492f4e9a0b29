/* Upper bounds on the points of a shape that is partly decided: some spots are taken, and some are
 * barred. They ignore the faces, so they hold for any tiles. */
#pragma once

#include "bots/honeycombs/outline.h"

typedef struct {
    Outline *outline;
    int total, least_lines, most_cores; /* with every tile laid */
    int exposed;                        /* tiles beside a barred spot, which cannot be cores */
    int lines;                          /* those that hold a tile */
    int widths[AXES];                   /* the same, for each axis */
    int stretches;                      /* parts of lines, between barred spots, that hold a tile */
    Set taken[AXES][SPOT_ROW], barred[AXES][SPOT_ROW]; /* the spots of each line */
    uint8_t barred_around[SPOTS];
    int16_t shares[SPOTS]; /* scratch space */
} Survey;

/* `total` is the most tiles that the shape may have in the end. */
void survey_init(Survey *survey, Outline *outline, int total);

/* Notes that a spot is in the outline, or no longer is. */
void survey_take(Survey *survey, Spot spot, bool taken);

/* Notes that an empty spot must stay so, or no longer must. */
void survey_bar(Survey *survey, Spot spot, bool barred);

/* The most points that the finished shape can have, by its lines. It is tight for round combs. */
int survey_bound(const Survey *survey);

/* The most that each spot of a rim can bring, in parts of a point; the best spot is the last. */
typedef struct {
    int values[COMB_OPEN_MAX + HONEY_TILES];
    int left;  /* tiles */
    int among; /* the most points that those tiles make among themselves */
} Prospects;

/* Sorts a rim, which must hold every touching spot that is in reach and not barred. */
void survey_rim(Survey *survey, Rim *rim, Prospects *prospects);

/* The most points that the tiles left can add, if only the rim's first `count` spots are open. It
 * is tight when they are few. */
int prospects_bound(const Prospects *prospects, int count);
