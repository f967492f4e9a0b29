#include "records/strict.h"

#include "core/scan.h"
#include "records/dialect.h"

static bool play_main_line(const Record *record, const Setup *setup, Table *table, Error *error) {
    if (!table_init(table, setup, 0, error))
        return false;
    bool legal = true;
    for (int node = record->nodes[RECORD_ROOT].next; node && legal; node = record->nodes[node].next)
        legal = table_play(table, record->nodes[node].ply, NULL, error);
    if (legal && table_is_over(table) && !standings_winners(&record->standings))
        legal = FAIL(error, "game-over", "the game is over");
    table->declared = record->declared;
    record_forfeits(record, table->forfeits);
    if (!legal)
        table_destroy(table);
    return legal;
}

bool record_to_strict_table(const Record *record, Table *table, Error *error) {
    Setup setup = record->setup;
    Error why;
    if (play_main_line(record, &setup, table, &why))
        return true;
    if (dialect_of(record) && same_text(why.code, "game-over"))
        return setup_parse(&setup, dialect_of(record)->loose_options, error) &&
               play_main_line(record, &setup, table, error);
    if (error)
        *error = why;
    return false;
}
