/* Up to 63 different tiles, in a bag and in hands. */
#pragma once

#include "core/game.h"

/* In a view, `bag` holds every tile that the viewer cannot see, and `hands` only those that it can.
 * The counts are public, and always true. */
typedef struct {
    Set bag;
    Set hands[SEATS_MAX];
    int hand_counts[SEATS_MAX];
    int bag_count;
} Pool;

/* Puts all tiles in the bag. */
void pool_fill(Pool *pool, int tiles);
void pool_take_from_bag(Pool *pool, int tile);
void pool_add_to_hand(Pool *pool, int seat, int tile);
void pool_take_from_hand(Pool *pool, int seat, int tile);

/* The first seat that holds fewer than `hand_size` tiles, or NO_SEAT. */
int pool_short_seat(const Pool *pool, int seats, int hand_size);

/* Any tile of the bag, each as likely. */
int pool_draw(const Pool *pool, Random *random);

/* Hides every hand but the viewer's, except for the tiles in `shown`. */
void pool_conceal(Pool *pool, int viewer, Set shown);

/* Fills the hidden hands at random from the unseen tiles. */
void pool_sample(Pool *pool, Random *random);

/* Checks that a draw goes to the seat that is owed it, and that the tile is in the bag. */
bool pool_check_draw(const Pool *pool, int owed, int seat, int tile, const char *tile_name,
                     Error *error);

/* Writes a line with the size of each hand and of the bag. */
void pool_describe(const Pool *pool, int seats, const char *bag_name, Canvas *canvas);
