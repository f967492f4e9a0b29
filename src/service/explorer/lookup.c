#include "service/explorer/lookup.h"

#include "protocol/position.h"
#include "records/dialect.h"
#include "service/study/checks.h"

#include <stdlib.h>

enum { PREFERRED_MAX = 100 };

/* Under the rules for records, as an analysis may go on through a repetition. */
static bool set_up(const ExploreRequest *request, Table *table, Error *error) {
    if (!read_line_of_play(request->game, request->seats, request->options, (TextList){0}, table,
                           error))
        return false;
    if (!table->game->position_key)
        return FAIL(error, "no-explorer", "%s has no explorer", table->game->name);
    if (table->game == untagged_dialect->game)
        untagged_dialect->loosen(table->state);
    return play_plies(request->plies, table, error);
}

static bool begin_tally(Tally *tally, const Table *table, TextList prefer, Error *error) {
    Move preferred[PREFERRED_MAX];
    int count = min_int(prefer.count, PREFERRED_MAX);
    for (int i = 0; i < count; i++) {
        Ply ply;
        if (!game_read_ply(table->game, table->state, NO_SEAT, prefer.items[i], &ply, error))
            return false;
        preferred[i] = ply.move;
    }
    return tally_init(tally, table->game, table->state, preferred, count, error);
}

static void write_results(const Results *results, Json *json) {
    json_put_int(json, "games", results->games);
    json_put_pair(json, "wins", results->by_winners[FIRST_WINS], results->by_winners[SECOND_WINS]);
    json_put_int(json, "draws", results->by_winners[DRAWN]);
}

static bool write_tally(const Tally *tally, const Table *table, Json *json, Error *error) {
    int count;
    TallyRow *rows = tally_ranking(tally, &count);
    if (!rows)
        return FAIL_NO_MEMORY(error);
    write_results(&tally->results, json);
    json_open_list(json, "moves");
    for (const TallyRow *row = rows; row < rows + count; row++) {
        json_open(json, NULL);
        json_open(json, "move");
        write_move(table->game, table->state, row->ply, json);
        json_close(json);
        write_results(&row->results, json);
        json_close(json);
    }
    json_close_list(json);
    free(rows);
    return true;
}

bool lookup_run(Lookup *lookup, const ExploreRequest *request, const PositionIndex *index,
                GameFilter filter, Json *json, Error *error) {
    Table table;
    Tally tally = {0};
    Examples *examples = &lookup->examples;
    examples->wanted = clamp_int(request->examples, 0, EXAMPLES_MAX);
    examples->count = 0;
    bool begun =
        set_up(request, &table, error) && begin_tally(&tally, &table, request->prefer, error);
    if (begun)
        index_look_up(index, filter, &tally, examples);
    for (int i = 0; begun && i < examples->count; i++) {
        int row = examples->items[i].row;
        *lookup->moves[i] = '\0';
        if (row != NO_ROW)
            table.game->format_move(table.state, tally.rows[row].ply, lookup->moves[i]);
    }
    bool written = begun && write_tally(&tally, &table, json, error);
    tally_destroy(&tally);
    table_destroy(&table);
    return written;
}

void lookup_write_example(const Lookup *lookup, int example, Json *json) {
    json_put_set(json, "winners", lookup->examples.items[example].winners);
    json_put_int(json, "ply", lookup->examples.items[example].ply);
    json_put_text(json, "move", *lookup->moves[example] ? lookup->moves[example] : NULL);
}
