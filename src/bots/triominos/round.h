/* A round of Tri-Ominos in the form that the search plays. The tests hold it against the rules. */
#pragma once

#include "bots/triominos/clues.h"
#include "bots/triominos/layout.h"

typedef struct {
    int seats, target;
    int opener, on_turn;
    int draws, passes;
    int winner; /* NO_SEAT until the round ends */
    Set reached;
    int scores[SEATS_MAX];
    int counts[SEATS_MAX];
    Set hands[SEATS_MAX];
    int well_count;
    uint8_t well[TRI_TILES]; /* drawn from the end */
    TriClues clues[SEATS_MAX];
    TriLayout layout;
} TriRound;

/* A move: a TriAction, and for a lay its gap and tile. */
typedef struct {
    uint8_t action, gap, tile;
} TriOption;

enum { TRI_OPTIONS_MAX = TRI_OPEN_MAX * TRI_NUMBERS + 1 };

typedef struct {
    int count;
    TriOption at[TRI_OPTIONS_MAX]; /* the lays first */
} TriOptions;

static inline bool tri_same_option(TriOption a, TriOption b) {
    return a.action == b.action && a.gap == b.gap && a.tile == b.tile;
}

/* round.c */

/* Lays the first tile of a round whose seats, target, opener, scores, counts and well are set.
 * `best` is the tile that gave the right to open. */
void tri_round_open(TriRound *round, const TriTiles *tiles, bool european, int tile, int best);

void tri_round_list(const TriRound *round, TriOptions *options);

/* What a move scores, leaving out the end of the round. */
int tri_round_points(const TriRound *round, TriOption option);
bool tri_round_would_end(const TriRound *round, TriOption option);
void tri_round_play(TriRound *round, TriOption option);
void tri_round_score(TriRound *round, int seat, int points);

/* For a seat whose hand adds up to `sum`. The lowest wins a blocked round, and no two are equal. */
int tri_round_blocked_rank(const TriRound *round, int seat, int sum);

/* The seats that have won the game with this round; none if there is to be another. */
Set tri_round_champions(const TriRound *round);

/* recall.c */

/* Plays the public history of a round that has been opened again, to gather the clues, and shows
 * each move to `watch` unless that is NULL. The hands and the scores mean nothing. */
typedef void TriWatch(void *context, const TriRound *before, TriOption option);
void tri_round_replay(TriRound *round, const TriTiles *tiles, const Triominos *view,
                      TriWatch *watch, void *context);

/* The same, with the view's scores. The hands then hold only the tiles that the view shows, and the
 * well is not yet dealt. */
void tri_round_recall(TriRound *round, const TriTiles *tiles, const Triominos *view);

/* One of the game's legal moves as an option, and back. */
TriOption tri_round_option(const TriRound *round, Move move);
Move tri_round_move(const TriRound *round, const MoveList *moves, TriOption option);

/* Deals the unseen tiles of a recalled round to the hands and the well, as the clues allow. */
void tri_round_deal(TriRound *round, Random *random);
