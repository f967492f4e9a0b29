#include "core/pool.h"

#include <string.h>

void pool_fill(Pool *pool, int tiles) {
    memset(pool, 0, sizeof *pool);
    pool->bag = set_below(tiles);
    pool->bag_count = tiles;
}

void pool_take_from_bag(Pool *pool, int tile) {
    pool->bag &= ~set_of(tile);
    pool->bag_count--;
}

void pool_add_to_hand(Pool *pool, int seat, int tile) {
    pool->hands[seat] |= set_of(tile);
    pool->hand_counts[seat]++;
}

void pool_take_from_hand(Pool *pool, int seat, int tile) {
    pool->hands[seat] &= ~set_of(tile);
    pool->hand_counts[seat]--;
}

int pool_short_seat(const Pool *pool, int seats, int hand_size) {
    for (int seat = 0; seat < seats; seat++)
        if (pool->hand_counts[seat] < hand_size)
            return seat;
    return NO_SEAT;
}

int pool_draw(const Pool *pool, Random *random) {
    Set rest = pool->bag;
    for (int skipped = random_below(random, set_size(rest)); skipped > 0; skipped--)
        set_take(&rest);
    return set_first(rest);
}

void pool_conceal(Pool *pool, int viewer, Set shown) {
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (seat == viewer)
            continue;
        pool->bag |= pool->hands[seat] & ~shown;
        pool->hands[seat] &= shown;
    }
}

void pool_sample(Pool *pool, Random *random) {
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        while (set_size(pool->hands[seat]) < pool->hand_counts[seat]) {
            Set tile = set_of(pool_draw(pool, random));
            pool->bag &= ~tile;
            pool->hands[seat] |= tile;
        }
    }
}

bool pool_check_draw(const Pool *pool, int owed, int seat, int tile, const char *tile_name,
                     Error *error) {
    if (seat != owed)
        return FAIL(error, "wrong-receiver", "the next tile goes to %s",
                    is_seat(owed) ? actor_name(owed) : "the table");
    if (!set_has(pool->bag, tile))
        return FAIL(error, "already-drawn", "%s has already been drawn", tile_name);
    return true;
}

void pool_describe(const Pool *pool, int seats, const char *bag_name, Canvas *canvas) {
    canvas_write(canvas, INK_PLAIN, "Tiles:");
    for (int seat = 0; seat < seats; seat++) {
        canvas_write(canvas, seat_ink(seat), " %s", actor_name(seat));
        canvas_write(canvas, INK_PLAIN, " has %d,", pool->hand_counts[seat]);
    }
    canvas_write(canvas, INK_PLAIN, " the %s has %d.", bag_name, pool->bag_count);
}
