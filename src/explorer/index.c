#include "explorer/index.h"

#include <stdlib.h>
#include <string.h>

/* A place is a game of the block, and a ply of that game. */
enum { PLY_BITS = 20, PLACES_A_BUCKET = 4 };
_Static_assert(PLIES_MAX < 1 << PLY_BITS, "a ply must fit in a place");

typedef struct {
    int first_key, key_count;
    Set winners;
    int64_t date;
} IndexedGame;

struct IndexBlock {
    IndexedGame games[INDEX_BLOCK_GAMES];
    int game_count;
    uint64_t *keys; /* the games' trails, end to end */
    int key_count, key_capacity;

    /* NULL until the block is full. The places of a bucket are in order, and end where the next
     * bucket's start. */
    uint32_t *places, *starts;
    uint32_t mask;
};

static void block_destroy(IndexBlock *block) {
    free(block->keys);
    free(block->places);
    free(block->starts);
    free(block);
}

void index_destroy(PositionIndex *index) {
    for (int i = 0; i < index->block_count; i++)
        block_destroy(index->blocks[i]);
    free(index->blocks);
    *index = (PositionIndex){0};
}

/* A counting sort. Without the memory for it, the block is still searched, game by game. */
static void seal(IndexBlock *block) {
    uint32_t mask = 0;
    while (mask < (uint32_t)block->key_count / PLACES_A_BUCKET / 2)
        mask = 2 * mask + 1;
    uint64_t *fitted = realloc(block->keys, (size_t)block->key_count * sizeof *fitted);
    uint32_t *places = malloc((size_t)block->key_count * sizeof *places);
    uint32_t *starts = calloc((size_t)mask + 2, sizeof *starts);
    block->keys = fitted ? fitted : block->keys;
    if (!places || !starts) {
        free(places);
        free(starts);
        return;
    }
    for (int i = 0; i < block->key_count; i++)
        starts[block->keys[i] & mask]++;
    for (uint32_t bucket = 0; bucket <= mask; bucket++)
        starts[bucket + 1] += starts[bucket];
    for (int game = block->game_count - 1; game >= 0; game--) {
        const uint64_t *keys = block->keys + block->games[game].first_key;
        for (int ply = block->games[game].key_count - 1; ply >= 0; ply--)
            places[--starts[keys[ply] & mask]] = (uint32_t)game << PLY_BITS | (uint32_t)ply;
    }
    block->places = places;
    block->starts = starts;
    block->mask = mask;
}

/* The last block, which is a new one if that was full; or NULL. */
static IndexBlock *open_block(PositionIndex *index) {
    int count = index->block_count;
    if (count && index->blocks[count - 1]->game_count < INDEX_BLOCK_GAMES)
        return index->blocks[count - 1];
    IndexBlock **blocks =
        array_grow(index->blocks, count, &index->block_capacity, sizeof(IndexBlock *));
    if (!blocks)
        return NULL;
    index->blocks = blocks;
    blocks[count] = calloc(1, sizeof(IndexBlock));
    index->block_count += blocks[count] != NULL;
    return blocks[count];
}

static bool reserve_keys(IndexBlock *block, int more) {
    if (block->keys && block->key_count + more <= block->key_capacity)
        return true;
    int capacity = max_int(2 * (block->key_count + more), INDEX_BLOCK_GAMES);
    uint64_t *keys = realloc(block->keys, (size_t)capacity * sizeof *keys);
    if (!keys)
        return false;
    block->keys = keys;
    block->key_capacity = capacity;
    return true;
}

bool index_add(PositionIndex *index, const Trail *trail, Set winners, int64_t date, Error *error) {
    IndexBlock *block = open_block(index);
    if (!block || !reserve_keys(block, trail->count))
        return FAIL_NO_MEMORY(error);
    memcpy(block->keys + block->key_count, trail->keys, (size_t)trail->count * sizeof(uint64_t));
    block->games[block->game_count++] =
        (IndexedGame){block->key_count, trail->count, winners, date};
    block->key_count += trail->count;
    index->positions += trail->count;
    index->end++;
    if (block->game_count == INDEX_BLOCK_GAMES)
        seal(block);
    return true;
}

void index_drop_oldest(PositionIndex *index) {
    if (index->block_count < 2)
        return;
    index->first += INDEX_BLOCK_GAMES;
    index->positions -= index->blocks[0]->key_count;
    block_destroy(index->blocks[0]);
    memmove(index->blocks, index->blocks + 1, (size_t)--index->block_count * sizeof(IndexBlock *));
}

static bool is_later(const Example *a, const Example *b) {
    return a->date != b->date ? a->date > b->date : a->game > b->game;
}

static void offer_example(Examples *examples, Example example) {
    Example *items = examples->items;
    if (examples->count < examples->wanted)
        examples->count++;
    else if (!examples->count || !is_later(&example, &items[examples->count - 1]))
        return;
    int at = examples->count - 1;
    for (; at > 0 && is_later(&example, &items[at - 1]); at--)
        items[at] = items[at - 1];
    items[at] = example;
}

typedef struct {
    const IndexBlock *block;
    int first; /* the number of its first game */
    GameFilter filter;
    Tally *tally;
    Examples *examples;
} Search;

/* `next` is the key after that ply, unless the game ends there. */
static void count_visit(const Search *search, int game, int ply, uint64_t next) {
    const IndexedGame *found = &search->block->games[game];
    int number = search->first + game;
    if (search->filter.admits && !search->filter.admits(search->filter.context, number))
        return;
    int row = tally_add(search->tally, ply + 1 < found->key_count ? &next : NULL, found->winners);
    offer_example(search->examples, (Example){number, ply, row, found->winners, found->date});
}

/* Each game's keys are far from the last one's. They are all fetched before any is counted, so that
 * the processor waits for many at once. */
static void search_bucket(const Search *search, uint64_t key) {
    const IndexBlock *block = search->block;
    const uint32_t *start = block->starts + (key & block->mask);
    struct {
        int game, ply;
        uint64_t next;
    } visits[INDEX_BLOCK_GAMES];
    int count = 0;
    for (uint32_t at = start[0]; at < start[1]; at++) {
        int game = (int)(block->places[at] >> PLY_BITS);
        int ply = (int)(block->places[at] & ((1U << PLY_BITS) - 1));
        int place = block->games[game].first_key + ply;
        if (block->keys[place] == key && (!count || visits[count - 1].game != game)) {
            visits[count].game = game;
            visits[count].ply = ply;
            visits[count++].next = block->keys[min_int(place + 1, block->key_count - 1)];
        }
    }
    for (int i = 0; i < count; i++)
        count_visit(search, visits[i].game, visits[i].ply, visits[i].next);
}

static void search_games(const Search *search, uint64_t key) {
    const IndexBlock *block = search->block;
    for (int game = 0; game < block->game_count; game++) {
        const IndexedGame *each = &block->games[game];
        Trail trail = {block->keys + each->first_key, each->key_count, 0};
        int ply = trail_find(&trail, key);
        if (ply >= 0)
            count_visit(search, game, ply, trail.keys[min_int(ply + 1, trail.count - 1)]);
    }
}

/* Games mostly come in order of date, so going backwards finds the latest ones first. */
void index_look_up(const PositionIndex *index, GameFilter filter, Tally *tally,
                   Examples *examples) {
    for (int i = index->block_count - 1; i >= 0; i--) {
        Search search = {index->blocks[i], index->first + i * INDEX_BLOCK_GAMES, filter, tally,
                         examples};
        (search.block->places ? search_bucket : search_games)(&search, tally->key);
    }
}
