/* Judges every move of a game, one at a time, so that the caller can show progress and stop. */
#pragma once

#include "records/record.h"
#include "study/verdict.h"

/* The default budget for each move, as analyst_nodes counts seconds. */
#define REVIEW_MOVE_SECONDS 0.2

enum { REVIEW_ENGINE_MAX = 96 };

typedef struct {
    int ply; /* its number in the record, from 1 */
    int seat;
    Judgement judgement;

    /* Each seat's chance after it and the draws that follow, with all hands seen; and how much of
     * that came from those draws, beyond an average draw. */
    double chances[SEATS_MAX];
    double luck[SEATS_MAX];
} ReviewedPly;

typedef struct {
    int choices;     /* its moves that were not forced */
    double accuracy; /* from 0 to 100, over those */
    double lost;     /* the sum of the chance that they gave away */
    double luck;     /* the sum, with the first deal's */
    int verdicts[VERDICTS];
} ReviewedSeat;

typedef struct Reviewer Reviewer;

typedef struct {
    int total; /* the plies by seats */
    int count; /* those judged so far */
    ReviewedPly *plies;
    double first_luck[SEATS_MAX]; /* of the first deal */
    Reviewer *reviewer;
} Review;

/* The default budget for each move of a game that has an analyst. */
uint64_t review_default_nodes(const Game *game);

/* Names all that a review depends on besides the moves, as in `hive 2.1, network 0123456789abcdef,
 * 300000 nodes`. A stored review with another name is out of date. It hashes the networks, which
 * takes some milliseconds. */
void review_engine(const Game *game, uint64_t nodes, char name[REVIEW_ENGINE_MAX]);

/* Prepares to judge a record's main line, which it copies. A game that has no analyst is refused.
 */
bool review_init(Review *review, const Record *record, Error *error);
void review_destroy(Review *review);

/* Judges the next move with a search of `nodes`, while `count` is below `total`. False if `cancel`
 * cut it off: the review is then unchanged, and the step can be done again. */
bool review_step(Review *review, uint64_t nodes, Deadline cancel);

ReviewedSeat review_seat(const Review *review, int seat);

/* Marks each poor move in the record that was reviewed, says why in a comment, and adds the better
 * move as a variation. Of each ply it reads `ply`, `seat` and `judgement`, whose line may be empty.
 */
bool review_annotate(const ReviewedPly plies[], int count, Record *record, Error *error);
