#include "cli/match_merge.h"

#include "arena/journal.h"
#include "cli/cli.h"
#include "cli/files.h"
#include "cli/match_report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Where a game's text lies in the spool. */
typedef struct {
    int number;
    off_t start;
    size_t length;
} Spooled;

typedef struct {
    Results *results;
    Record model; /* the first game, whose settings all must have */
    int shards;
    Set named; /* players who have been seen in a game */
    int duplicates;
    bool lacks_file;

    /* With --save, the games wait in a temporary file until they can be written in order. */
    FILE *spool;
    Spooled *spooled;
    int count, capacity;
} Merge;

static bool spool_game(Merge *merge, Record *record, const SavedGame *saved, Error *error) {
    Spooled *all = array_grow(merge->spooled, merge->count, &merge->capacity, sizeof *all);
    if (!all)
        return FAIL_NO_MEMORY(error);
    merge->spooled = all;
    if (!record_match_extent(record, saved->games, (Shard){0, 1}, error))
        return false;
    Text text = {0};
    journal_format(record, &text);
    all[merge->count++] = (Spooled){saved->number, ftello(merge->spool), text.length};
    bool kept = !text.failed && fwrite(text.chars, 1, text.length, merge->spool) == text.length;
    text_destroy(&text);
    return kept || FAIL(error, "bad-file", "cannot write a temporary file: %s", strerror(errno));
}

static void take_names(Merge *merge, const SavedGame *saved) {
    Results *results = merge->results;
    Lineup lineup = lineup_of_game(results->players, results->seats, saved->number);
    for (int place = 0; place < results->seats; place++) {
        int player = lineup.players[place];
        if (!set_has(merge->named, player))
            memcpy(results->names[player], saved->names[place], PLAYER_NAME_MAX);
        merge->named |= set_of(player);
    }
}

static bool take_game(void *context, Record *record, const SavedGame *saved, Error *error) {
    Merge *merge = context;
    Results *results = merge->results;
    bool is_first = !results->game;
    if (is_first) {
        results->game = record->setup.game;
        results->players = saved->players;
        results->seats = record->setup.seats;
        for (int player = 0; player < saved->players && saved_player(record, player); player++)
            copy_printable(results->names[player], PLAYER_NAME_MAX, saved_player(record, player));
    } else if (!check_same_match(record, &merge->model, error)) {
        return false;
    }
    if (results->sprt && !results_are_contested(results))
        return FAIL(error, "bad-sprt", "--sprt needs players who play against each other");
    if (results->sprt && results_are_rated(results))
        return FAIL(error, "bad-sprt", "--sprt cannot end a round robin");
    take_names(merge, saved);
    if (!results_reserve(results, saved->games, error))
        return false;
    merge->shards = max_int(merge->shards, saved->shard.count);
    if (results_has(results, saved->number)) {
        merge->duplicates++;
        return true;
    }
    results_add(results, saved->number, &saved->outcome);
    bool kept = !merge->spool || spool_game(merge, record, saved, error);
    if (is_first) {
        merge->model = *record;
        *record = (Record){0};
    }
    return kept;
}

/* A file that is not there is a missing shard, which is named later with the rest. */
static bool read_shard(Merge *merge, const char *path) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) {
        bool absent = errno == ENOENT;
        complain("%s: cannot read the file: %s", path, strerror(errno));
        merge->lacks_file = true;
        return absent;
    }
    off_t length;
    ReadError error;
    bool read = journal_read(file, &(JournalVisitor){take_game, merge}, &length, &error);
    if (!read)
        complain_of_file(path, &error);
    if (file != stdin)
        fclose(file);
    return read;
}

static bool check_shard(const Results *results, Shard shard) {
    int games = 0;
    int played = 0;
    int stride = shard.count * results->seats;
    for (int first = shard.index * results->seats; first < results->games; first += stride) {
        for (int number = first; number < min_int(first + results->seats, results->games);
             number++) {
            games++;
            played += results_has(results, number);
        }
    }
    if (!played && games)
        complain("shard %d/%d is missing", shard.index + 1, shard.count);
    else if (played < games)
        complain("shard %d/%d is missing %d of its %d games", shard.index + 1, shard.count,
                 games - played, games);
    return played == games;
}

/* A test that has ended needs no more games. */
static bool check_shards(const Merge *merge) {
    bool whole = true;
    for (int index = 0; index < merge->shards && !merge->results->test.verdict; index++)
        whole &= check_shard(merge->results, (Shard){index, merge->shards});
    return whole;
}

static int compare_numbers(const void *a, const void *b) {
    return ((const Spooled *)a)->number - ((const Spooled *)b)->number;
}

static bool copy_game(FILE *spool, Spooled game, FILE *out) {
    char *bytes = malloc(game.length);
    bool copied = bytes && !fseeko(spool, game.start, SEEK_SET) &&
                  fread(bytes, 1, game.length, spool) == game.length &&
                  fwrite(bytes, 1, game.length, out) == game.length;
    free(bytes);
    return copied;
}

/* It makes a new file only, as a slip of the hand could otherwise write over a shard. */
static bool save_games(Merge *merge, const char *path) {
    FILE *out = fopen(path, "wx");
    bool saved = out;
    if (merge->spooled)
        qsort(merge->spooled, (size_t)merge->count, sizeof(Spooled), compare_numbers);
    for (int i = 0; saved && merge->spooled && i < merge->count; i++)
        saved = copy_game(merge->spool, merge->spooled[i], out);
    saved &= out && !fclose(out);
    if (!saved)
        complain("cannot write %s: %s", path, strerror(errno));
    if (!saved && out)
        unlink(path);
    return saved;
}

static bool merge_files(Merge *merge, const MatchRequest *request) {
    for (int i = 0; i < request->path_count; i++)
        if (!read_shard(merge, request->paths[i]))
            return false;
    if (!merge->results->game) {
        complain("there is no whole game to merge");
        return false;
    }
    if (merge->duplicates)
        fprintf(stderr, "Ignored %d duplicate %s.\n", merge->duplicates,
                plural(merge->duplicates, "game", "games"));
    return print_results(merge->results, request->json) && check_shards(merge) &&
           !merge->lacks_file && (!request->save_path || save_games(merge, request->save_path));
}

bool merge_match(const MatchRequest *request, Results *results) {
    Merge merge = {.results = results, .spool = request->save_path ? tmpfile() : NULL};
    if (request->save_path && !merge.spool) {
        complain("cannot make a temporary file: %s", strerror(errno));
        return false;
    }
    bool merged = merge_files(&merge, request);
    if (merge.spool)
        fclose(merge.spool);
    free(merge.spooled);
    record_destroy(&merge.model);
    return merged;
}
