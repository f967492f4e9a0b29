/* Ratings as they are stored, for any feature that shows or pairs by them. To have a table rated,
 * set `rated` in its settings: all else follows from its ending. */
#pragma once

#include "community/feature.h"
#include "community/ratings/glicko.h"

/* What `rows_read_rating` takes, from `ratings`, which may be joined with LEFT JOIN. */
#define RATING_COLUMNS \
    "ratings.games, ratings.played_at, ratings.rating, ratings.deviation, ratings.volatility"

/* The store has whole numbers: so many to a rating point, and to a volatility of 1. */
enum { RATING_UNIT = 1000, VOLATILITY_UNIT = 1000000000 };

typedef struct {
    int games;
    int64_t played_at;
    Rating rating; /* just after the last of them */
} UserRating;

extern const Feature ratings_feature;

/* Somebody with no row has the first rating. */
UserRating rows_read_rating(Rows *rows);
Rating rating_at(const UserRating *stored, int64_t time);

/* Adds the fields of a Player to the open object. `rating` may be NULL. */
void write_player(const char *name, Account account, const Rating *rating, Json *json);
