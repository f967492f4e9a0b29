#include "shard.h"

#include "bots/hive/network/network.h"

#include <errno.h>
#include <math.h>
#include <stddef.h>
#include <string.h>

enum { HEADER_SIZE = offsetof(ShardGame, plies) };

bool shard_read(FILE *file, ShardGame *game) {
    return fread(game, HEADER_SIZE, 1, file) == 1 && game->length &&
           game->length <= SHARD_PLIES_MAX &&
           fread(game->plies, sizeof(ShardPly), game->length, file) == game->length;
}

bool shard_write(FILE *file, const ShardGame *game) {
    return fwrite(game, HEADER_SIZE + game->length * sizeof(ShardPly), 1, file) == 1 &&
           !fflush(file);
}

int game_check_moves(const ShardGame *game) {
    HivePosition position;
    hive_position_init(&position, game->type, game->tournament);
    int searched = 0;
    for (const ShardPly *ply = game->plies; ply < game->plies + game->length; ply++) {
        HiveMoveSets sets;
        HiveUndo undo;
        hive_generator()->generate(&position, &sets);
        if (sets.count ? !hive_sets_have(&sets, ply->played) || !hive_sets_have(&sets, ply->best)
                       : ply->played != HIVE_PASS)
            return -1;
        hive_generator()->make(&position, ply->played, &undo);
        searched += ply->score != UNSEARCHED;
    }
    return searched;
}

static bool add_games(Corpus *corpus, FILE *file, const char *path, Error *error) {
    ShardGame game;
    for (int number = 1; shard_read(file, &game); number++) {
        int searched = game_check_moves(&game);
        if (searched < 0)
            return FAIL(error, "bad-shard", "%s: game %d has an illegal move", path, number);
        if (!(corpus->count & (corpus->count - 1))) {
            ShardGame *games =
                realloc(corpus->games, (size_t)(2 * corpus->count + 1) * sizeof game);
            if (!games)
                return FAIL_NO_MEMORY(error);
            corpus->games = games;
        }
        corpus->games[corpus->count++] = game;
        corpus->positions += searched;
    }
    return true;
}

bool corpus_load(Corpus *corpus, char **paths, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        if (!file)
            return FAIL(error, "cannot-read", "%s: %s", paths[i], strerror(errno));
        bool added = add_games(corpus, file, paths[i], error);
        fclose(file);
        if (!added)
            return false;
    }
    return corpus->positions || FAIL(error, "no-games", "the shards hold no games");
}

float win_chance_of(int score) {
    return 1 / (1 + expf((float)clamp_int(-score, -16 * HIVE_LOGIT, 16 * HIVE_LOGIT) / HIVE_LOGIT));
}

static void find_win_chances(const ShardGame *game, float hindsight, float chances[]) {
    /* Scores alone can keep each other high in a position that nobody can win. */
    static const float result_share = 0.12F, discount = 0.985F;
    float result = (float)(game->length % 2 ? game->result : -game->result) / 2;
    float later = 0.5F + result;
    for (int i = game->length - 1; i >= 0; i--) {
        const ShardPly *ply = &game->plies[i];
        float own = win_chance_of(ply->score);
        bool informs = ply->played == ply->best && i != SHARD_PLIES_MAX - 1;
        float chance = informs ? (1 - hindsight) * own + hindsight * later : own;
        chances[i] = (1 - result_share) * chance + result_share * (0.5F + result);
        later = 1 - chance;
        result *= -discount;
    }
}

void game_visit(const ShardGame *game, float hindsight,
                void (*visit)(void *context, const Example *example), void *context) {
    float chances[SHARD_PLIES_MAX];
    find_win_chances(game, hindsight, chances);
    HivePosition position;
    hive_position_init(&position, game->type, game->tournament);
    for (int i = 0; i < game->length; i++) {
        const ShardPly *ply = &game->plies[i];
        if (ply->score != UNSEARCHED)
            visit(context, &(Example){&position, ply->best, ply->whole, chances[i]});
        HiveUndo undo;
        hive_generator()->make(&position, ply->played, &undo);
    }
}
