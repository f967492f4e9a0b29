/* Real games from BoardSpace, and positions with a forced win. Skipped without the shared data. */
#include "bots/hive/player.h"
#include "support/hive.h"

#include "records/writer.h"

#include <unistd.h>

static void assert_same_game(const Record *a, const Record *b) {
    assert_int_equal(a->plies, b->plies);
    for (int i = a->nodes[RECORD_ROOT].next, j = b->nodes[RECORD_ROOT].next; i;
         i = a->nodes[i].next, j = b->nodes[j].next)
        assert_string_equal(a->nodes[i].text, b->nodes[j].text);
}

static void check_round_trip(const Record *record, bool as_pgn) {
    Text text = {0};
    if (as_pgn)
        record_write_pgn(record, true, &text);
    else
        require(record_write_gamestring(record, &text, NULL));
    Record again = read_record(text.chars);
    assert_same_game(record, &again);
    assert_int_equal(standings_winners(&again.standings), standings_winners(&record->standings));
    record_destroy(&again);
    text_destroy(&text);
}

static void check_game(const Text *file, char *const row[5]) {
    Record record = read_bytes(file->chars, file->length);
    Record expected = read_record(row[4]);
    Set winners = (strchr(row[1], '1') ? 1 : 0) | (strchr(row[1], '2') ? 2 : 0);
    if (standings_winners(&record.standings) != winners)
        fail_with("%s: the winners are not %s", row[0], row[1]);
    assert_int_equal(record.plies, strtol(row[3], NULL, 10));
    assert_same_game(&record, &expected);
    check_round_trip(&record, true);
    check_round_trip(&record, false);
    record_destroy(&expected);
    record_destroy(&record);
}

TEST(real_games_replay) {
    Text table = read_shared(SHARED "hive/games/expected.tsv");
    char *at = table.chars;
    char *row[5];
    int played = 0;
    int refused = 0;
    int twins = 0;
    for (next_row(&at, row, 5); next_row(&at, row, 5);) {
        char path[4096];
        int length = snprintf(path, sizeof path, SHARED "hive/games/%s", row[0]);
        Text file = read_file(path);
        if (same_text(row[1], "refused")) {
            assert_contains(read_failure(file.chars).why.text, "hive-ultimate");
            refused++;
        } else {
            check_game(&file, row);
            played++;
        }
        text_destroy(&file);
        memcpy(path + length - 3, "pgn", 4);
        if (access(path, R_OK) == 0) {
            file = read_file(path);
            check_game(&file, row);
            text_destroy(&file);
            twins++;
        }
    }
    assert_true(played == 702 && refused == 3 && twins == 19);
    text_destroy(&table);
}

TEST(the_search_finds_the_forced_wins) {
    Text file = read_shared(SHARED "hive/forced-wins.tsv");
    char *at = file.chars;
    char *row[3];
    int solved = 0;
    for (next_row(&at, row, 3); next_row(&at, row, 3);) {
        int plies = (int)strtol(row[0], NULL, 10);
        Record record = read_record(row[2]);
        Table table;
        Ply only;
        require(record_to_table(&record, 0, &table, NULL) &&
                game_read_ply(table.game, table.state, NO_SEAT, row[1], &only, NULL));
        HiveLimits limits = {.nodes = hive_skill_nodes(TOP_SKILL), .contempt = HIVE_CONTEMPT};
        HiveResult result = hive_search(fresh_engine(1), table.state, &limits);
        assert_true(result.exact);
        /* The file's wins of four plies need only three, as the plain search shows. */
        HivePosition position = ((const HiveState *)table.state)->position;
        assert_int_equal(result.lines[0].score, plies == 4
                                                    ? exhaust(&position, 0, 3, -HIVE_WIN, HIVE_WIN)
                                                    : HIVE_WIN - plies);
        assert_int_equal(result.lines[0].moves[0], only.move);
        solved++;
        table_destroy(&table);
        record_destroy(&record);
    }
    assert_int_equal(solved, 23);
    text_destroy(&file);
}

RUN(CASE(real_games_replay), CASE(the_search_finds_the_forced_wins))
