#include "puzzles/collection.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Any puzzle this much further from the level than the nearest has a chance. */
enum { SPREAD = 150, SEEN_DISTANCE = 100000 };

Puzzle collection_get(int index) {
    Puzzle puzzle = {0};
    puzzle_parse(shipped_puzzles[index], &puzzle);
    return puzzle;
}

int collection_find(const char *id) {
    if (strlen(id) != PUZZLE_ID_SIZE - 1)
        return -1;
    for (int i = 0; i < shipped_puzzle_count; i++)
        if (strncmp(shipped_puzzles[i], id, PUZZLE_ID_SIZE - 1) == 0)
            return i;
    return -1;
}

int collection_choose(PuzzleWish wish, Random *random) {
    int chosen = -1;
    int least = INT_MAX;
    for (int i = 0; i < shipped_puzzle_count; i++) {
        Puzzle puzzle = collection_get(i);
        int distance = abs(puzzle.difficulty - wish.level) + random_below(random, SPREAD) +
                       (wish.seen[i] ? SEEN_DISTANCE : 0);
        if ((puzzle.themes & wish.themes) == wish.themes && distance < least) {
            least = distance;
            chosen = i;
        }
    }
    return chosen;
}

static bool suits_everyone(int index) {
    int length = collection_get(index).length;
    return length == 2 || length == 3;
}

int collection_daily(int day) {
    /* A prime above any count, so that its multiples visit every place. */
    const int64_t stride = 1000003;
    int count = 0;
    for (int i = 0; i < shipped_puzzle_count; i++)
        count += suits_everyone(i);
    int64_t turn = day * stride % max_int(count, 1);
    int index = 0;
    while (!suits_everyone(index) || turn--)
        index++;
    return index;
}
