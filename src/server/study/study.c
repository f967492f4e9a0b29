#include "server/study/study.h"

#include "records/cursor.h"
#include "records/reader.h"
#include "records/writer.h"
#include "server/config.h"

void study_destroy(Study *study) {
    record_destroy(&study->record);
    text_destroy(&study->pgn);
}

static bool read_pgn(Study *study, Error *error) {
    Bytes bytes = {text_string(&study->pgn), study->pgn.length};
    Reader reader;
    ReadError why;
    reader_init(&reader, input_from_bytes(&bytes));
    bool read = reader_next(&reader, &study->record, &why) == READ_GAME;
    reader_destroy(&reader);
    if (!read)
        *error = why.why;
    return read && tree_join(&study->record, error);
}

static bool write_pgn(Study *study, Error *error) {
    if (!tree_split_sequel(&study->record, error))
        return false;
    text_clear(&study->pgn);
    record_write_pgn(&study->record, true, &study->pgn);
    return study->pgn.failed ? FAIL_NO_MEMORY(error) : tree_join(&study->record, error);
}

bool study_load(Study *study, Database *database, Error *error) {
    Error why;
    return database_load_analysis(database, &study->row, &study->pgn, error) &&
           (read_pgn(study, &why) || FAIL_DAMAGED_ANALYSIS(error, why.text));
}

bool study_rewrite(Study *study, Error *error) {
    return write_pgn(study, error) && read_pgn(study, error) && write_pgn(study, error);
}

static bool check_size(int plies, size_t bytes, Error *error) {
    return (plies <= ANALYSIS_PLIES_MAX && bytes <= ANALYSIS_BYTES_MAX) ||
           FAIL(error, "analysis-too-large",
                "an analysis may have at most %d plies, variations included, and %d MB of text",
                ANALYSIS_PLIES_MAX, ANALYSIS_BYTES_MAX >> 20);
}

static int count_plies_after(const Record *record, int parent) {
    int count = 0;
    for (int node = parent; (node = record->nodes[node].next); count++)
        for (int other = node; (other = record->nodes[other].alternative);)
            count += 1 + count_plies_after(record, other);
    return count;
}

bool study_check_size(const Study *study, Error *error) {
    return check_size(count_plies_after(&study->record, RECORD_ROOT), study->pgn.length, error);
}

/* A record calls a draw by repetition declared, but that one does not outlast its position. */
static bool find_declared(Study *study, Error *error) {
    Table table;
    if (!record_to_table(&study->record, 0, &table, error))
        return false;
    Standings by_rules = game_standings(table.game, table.state);
    study->row.declared = table.declared == standings_winners(&by_rules) ? 0 : (int)table.declared;
    table_destroy(&table);
    return true;
}

Ply study_next_draw(const Study *study, const Table *table) {
    const Node *nodes = study->record.nodes;
    int earlier = table->draws;
    for (int node = nodes[RECORD_ROOT].next; node && earlier >= 0; node = nodes[node].next)
        if (nodes[node].ply.actor == ACTOR_BAG && !earlier-- &&
            game_check(table->game, table->state, nodes[node].ply, NULL))
            return nodes[node].ply;
    Random random = secret_random(study->row.shuffle, table->draws);
    return (Ply){ACTOR_BAG, table->game->draw(table->state, &random)};
}

static bool conclude(Study *study, Error *error) {
    study->record.declared = (Set)study->row.declared;
    study->record.unfinished = false;
    return record_conclude(&study->record, error);
}

/* Nobody could move at the end of a main line that stops while tiles are due. */
static bool finish_deal(Study *study, Error *error) {
    Record *record = &study->record;
    Path path = {0};
    Table table = {0};
    if (!record->setup.game->draw || record->declared)
        return true;
    bool whole =
        tree_find_main_line(record, &path, error) && tree_to_table(record, &path, &table, error);
    while (whole && set_has(table_turn(&table).must, ACTOR_BAG)) {
        int node = record->nodes[path_end(&path)].next;
        if (!node)
            node = record_add_ply(record, path_end(&path), table.state,
                                  study_next_draw(study, &table), error);
        whole = node && path_extend(&path, record, node, error) &&
                table_append(&table, record->nodes[node].ply, NULL, error);
    }
    whole = whole && (path.plies == record->plies || conclude(study, error));
    path_destroy(&path);
    table_destroy(&table);
    return whole;
}

/* A record far past the limit is refused before any work is spent on it. */
bool study_adopt(Study *study, Error *error) {
    Record *record = &study->record;
    secret_make(study->row.shuffle);
    return check_size(record->node_count / 2, record->strings.length / 2, error) &&
           find_declared(study, error) && tree_join(record, error) && finish_deal(study, error);
}

bool study_conclude(Study *study, Error *error) {
    return conclude(study, error) && finish_deal(study, error);
}

bool study_game_hash(const Study *study, char hash[HASH_SIZE], Error *error) {
    const Record *record = &study->record;
    Text game = {0};
    text_printf(&game, "%s %d ", record->setup.game->name, record->setup.seats);
    setup_format(&record->setup, &game);
    for (int ply = 0, node = RECORD_ROOT; ply < record->plies; ply++) {
        node = record->nodes[node].next;
        text_printf(&game, "\n%s", record->nodes[node].text);
    }
    secret_hash(text_string(&game), hash);
    bool whole = !game.failed;
    text_destroy(&game);
    return whole || FAIL_NO_MEMORY(error);
}
