/* Games played by a separate referee: every score, move count, refusal and winner must agree. */
#include "support/test.h"

#include <glob.h>

static int checked_scores, checked_counts, checked_refusals;

static const char *find_remark(const char *comment, const char *key) {
    const char *found = strstr(comment, key);
    return found ? found + strlen(key) : NULL;
}

static void check_before(const Table *table, Ply ply, const char *comment) {
    const char *legal = find_remark(comment, "[%legal ");
    int expected;
    if (legal && scan_int(&legal, &expected)) {
        assert_int_equal(count_moves(table, ply.actor), expected);
        checked_counts++;
    }
    for (const char *refused = comment; (refused = find_remark(refused, "[%refused "));) {
        char text[PLY_TEXT_MAX];
        snprintf(text, sizeof text, "%.*s", (int)strcspn(refused, "]"), refused);
        assert_refused(table, text, NULL);
        checked_refusals++;
    }
}

static void check_scores(const Table *table, const Standings *before, const Report *report,
                         const char *comment) {
    const char *scores = find_remark(comment, "[%scores ");
    for (int seat = 0, expected; scores && scan_int(&scores, &expected); seat++) {
        assert_int_equal(score_of(table, seat), expected);
        checked_scores++;
        /* The report must account for every point. In the puzzle it names the mover alone. */
        int reported = 0;
        for (const Note *note = report->notes; note < report->notes + report->count; note++)
            reported += note->seat == seat || table->game->min_seats == 1 ? note->points : 0;
        assert_int_equal(before->scores[seat] + reported, expected);
    }
}

static void check_winners(const Table *table, const char *file) {
    const char *result = find_remark(file, "[Result \"");
    Set winners = 0;
    require(result);
    for (int seat; scan_actor(&result, &seat);)
        winners |= set_of(seat);
    assert_int_equal(winners_of(table), winners);
}

static void check_file(const char *path) {
    Text file = read_file(path);
    Record record = read_record(file.chars);
    Table table;
    require(table_init(&table, &record.setup, 0, NULL));
    for (int index = record.nodes[RECORD_ROOT].next; index; index = record.nodes[index].next) {
        const Node *node = &record.nodes[index];
        const char *comment = node->after.first
                                  ? record_string(&record, record.comments[node->after.first].text)
                                  : "";
        Standings before = table_standings(&table);
        Report report = {0};
        check_before(&table, node->ply, comment);
        require(table_play(&table, node->ply, &report, NULL));
        check_scores(&table, &before, &report, comment);
    }
    check_winners(&table, file.chars);
    assert_pgn(file.chars, file.chars);
    table_destroy(&table);
    record_destroy(&record);
    text_destroy(&file);
}

TEST(every_file_agrees) {
    glob_t files;
    require(glob(DATA "conformance/*.pgn", 0, NULL, &files) == 0);
    assert_int_equal(files.gl_pathc, 36);
    for (size_t i = 0; i < files.gl_pathc; i++)
        check_file(files.gl_pathv[i]);
    globfree(&files);
    print_message("%d scores, %d move counts, %d refusals\n", checked_scores, checked_counts,
                  checked_refusals);
    assert_true(checked_scores > 10000 && checked_counts > 3000 && checked_refusals > 3000);
}

RUN(CASE(every_file_agrees))
