#include "arena/match.h"

#include "core/scan.h"

#include <stdlib.h>
#include <string.h>

void match_destroy(Match *match) {
    for (int i = 0; i < match->opening_count; i++)
        free(match->openings[i].plies);
    free(match->openings);
    *match = (Match){0};
}

/* An opening may come from a game with other options, so it is judged by the match's own. */
static bool check_opening(const Match *match, const Table *source, Error *error) {
    Table table;
    if (!table_init(&table, &match->setup, 0, error))
        return false;
    bool fits = true;
    for (int ply = 0; fits && ply < source->plies; ply++) {
        Error why;
        fits = table_play(&table, source->log[ply], NULL, &why) ||
               FAIL(error, "bad-opening", "ply %d is against this match's options: %s", ply + 1,
                    why.text);
    }
    fits = fits && (!table_is_over(&table) ||
                    FAIL(error, "bad-opening", "this game is over, so it cannot be an opening"));
    table_destroy(&table);
    return fits;
}

bool match_add_opening(Match *match, const Table *table, Error *error) {
    const Setup *setup = &match->setup;
    if (table->game != setup->game || table->setup.seats != setup->seats)
        return FAIL(error, "bad-opening", "this is %s for %d, and the match is %s for %d",
                    table->game->name, table->setup.seats, setup->game->name, setup->seats);
    if (strcmp(table->setup.position, setup->position) != 0)
        return FAIL(error, "bad-opening",
                    "this game starts from another position than the match, which has just one; "
                    "give that with --set position=...");
    if (!check_opening(match, table, error))
        return false;
    Opening *openings = array_grow(match->openings, match->opening_count, &match->opening_capacity,
                                   sizeof *openings);
    if (!openings)
        return FAIL_NO_MEMORY(error);
    match->openings = openings;
    Ply *plies = calloc((size_t)table->plies + 1, sizeof *plies);
    if (!plies)
        return FAIL_NO_MEMORY(error);
    if (table->plies)
        memcpy(plies, table->log, (size_t)table->plies * sizeof *plies);
    openings[match->opening_count++] = (Opening){plies, table->plies};
    return true;
}

const char *fault_name(Fault fault) {
    static const char *const names[FAULT_KINDS] = {"none",    "hang",    "death", "flood",
                                                   "illegal", "refusal", "time"};
    return names[fault];
}

uint64_t plies_key(const Ply *plies, int count) {
    uint64_t key = 1;
    for (int i = 0; i < count; i++)
        key = mix64(key + ((uint64_t)plies[i].actor << 32 | plies[i].move));
    return key;
}

void outcome_settle(GameOutcome *outcome, const Table *table, int number) {
    Standings standings = table_standings(table);
    for (int seat = 0; seat < table->setup.seats; seat++) {
        int place = place_in_seat(table->setup.seats, number, seat);
        outcome->points[place] = standings.scores[seat];
        if (set_has(standings_winners(&standings), seat))
            outcome->winners |= set_of(place);
    }
    outcome->plies = table->plies;
    outcome->log_key = plies_key(table->log, table->plies);
}

bool shard_parse(const char *text, Shard *shard) {
    int place;
    if (!scan_int(&text, &place) || !scan_char(&text, '/') ||
        !is_int(text, 1, SHARDS_MAX, &shard->count))
        return false;
    shard->index = place - 1;
    return place >= 1 && place <= shard->count;
}
