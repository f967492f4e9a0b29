#include "bots/triominos/clues.h"

static void drop(TriBatches *batches, int index) {
    batches->count--;
    for (int i = index; i < batches->count; i++) {
        batches->lacks[i] = batches->lacks[i + 1];
        batches->sizes[i] = batches->sizes[i + 1];
    }
}

/* The next batch lacks no more, so joining it may forget something but claims nothing false. */
static void join_next(TriBatches *batches, int index) {
    batches->sizes[index + 1] += batches->sizes[index];
    drop(batches, index);
}

static void exclude(TriBatches *batches, Set tiles) {
    for (int i = batches->count - 1; i >= 0; i--) {
        batches->lacks[i] |= tiles;
        if (i + 1 < batches->count && batches->lacks[i] == batches->lacks[i + 1])
            join_next(batches, i);
    }
}

static void add_unknown(TriBatches *batches) {
    if (!batches->count || batches->lacks[batches->count - 1]) {
        if (batches->count == TRI_BATCHES)
            join_next(batches, 0);
        batches->lacks[batches->count] = 0;
        batches->sizes[batches->count++] = 0;
    }
    batches->sizes[batches->count - 1]++;
}

/* Taking the tile from the oldest batch that may hold it rules out no hand that is possible. */
static bool take(TriBatches *batches, int tile) {
    for (int i = 0; i < batches->count; i++) {
        if (set_has(batches->lacks[i], tile))
            continue;
        if (!--batches->sizes[i])
            drop(batches, i);
        return true;
    }
    return false;
}

TriClues tri_clues_start(int hand_size, Set lacks) {
    TriBatches dealt = {{lacks}, {(uint8_t)hand_size}, 1};
    return (TriClues){dealt, dealt, 0};
}

void tri_clues_rule_out(TriClues *clues, Set tiles) {
    exclude(&clues->sure, tiles);
    exclude(&clues->likely, tiles);
}

void tri_clues_doubt(TriClues *clues, Set tiles) {
    exclude(&clues->likely, tiles);
}

void tri_clues_draw(TriClues *clues) {
    add_unknown(&clues->sure);
    add_unknown(&clues->likely);
}

void tri_clues_reveal(TriClues *clues, int tile) {
    /* In a game played on from a guessed deal, even a proof may turn out false. */
    if (!take(&clues->sure, tile)) {
        for (int i = 0; i < clues->sure.count; i++)
            clues->sure.lacks[i] = 0;
        take(&clues->sure, tile);
    }
    if (!take(&clues->likely, tile))
        clues->likely = clues->sure;
}
