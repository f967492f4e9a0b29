#include "study/analysis.h"

#include "records/reader.h"
#include "records/writer.h"

#include <string.h>

void analysis_destroy(Analysis *analysis) {
    record_destroy(&analysis->record);
}

bool analysis_copy(Analysis *copy, const Analysis *analysis, Error *error) {
    const Text *strings = &analysis->record.strings;
    *copy = *analysis;
    if (!record_copy_links(&copy->record, &analysis->record, error))
        return false;
    text_add_bytes(&copy->record.strings, text_string(strings), strings->length);
    return !copy->record.strings.failed || FAIL_NO_MEMORY(error);
}

bool analysis_read(Analysis *analysis, const char *pgn, Error *error) {
    Bytes bytes = {pgn, strlen(pgn)};
    Reader reader;
    ReadError why;
    analysis_destroy(analysis);
    reader_init(&reader, input_from_bytes(&bytes));
    bool read = reader_next(&reader, &analysis->record, &why) == READ_GAME;
    reader_destroy(&reader);
    if (!read)
        *error = why.why;
    return read && tree_join(&analysis->record, error);
}

bool analysis_write(Analysis *analysis, Text *pgn, Error *error) {
    if (!tree_split_sequel(&analysis->record, error))
        return false;
    text_clear(pgn);
    record_write_pgn(&analysis->record, true, pgn);
    return pgn->failed ? FAIL_NO_MEMORY(error) : tree_join(&analysis->record, error);
}

bool analysis_rewrite(Analysis *analysis, Text *pgn, Error *error) {
    return analysis_write(analysis, pgn, error) && analysis_read(analysis, pgn->chars, error);
}

static size_t measure_comments(const Record *record, Comments comments) {
    size_t bytes = 0;
    for (int index = comments.first; index; index = record->comments[index].next)
        bytes += strlen(record_string(record, record->comments[index].text)) + strlen("{} ");
    return bytes;
}

/* The alternatives to a variation's first ply are the caller's. */
static void measure_line(const Record *record, int first, int plies, int depth,
                         AnalysisSize *size) {
    const Node *nodes = record->nodes;
    bool variation = depth > 0;
    for (int node = first; node; node = nodes[node].next, plies++) {
        depth += !variation && plies == record->plies; /* the sequel is written as a variation */
        size->plies++;
        size->longest = max_int(size->longest, plies + 1);
        size->nesting = max_int(size->nesting, depth);
        size->bytes += 2 * (size_t)depth + strlen(nodes[node].text) + strlen("\n") +
                       measure_comments(record, nodes[node].before) +
                       measure_comments(record, nodes[node].after);
        if (!variation || node != first)
            for (int other = node; (other = nodes[other].alternative);)
                measure_line(record, other, plies, depth + 1, size);
    }
}

AnalysisSize analysis_measure(const Analysis *analysis) {
    const Record *record = &analysis->record;
    AnalysisSize size = {.bytes = record->kept_result.length +
                                  measure_comments(record, record->nodes[RECORD_ROOT].after)};
    for (const Tag *tag = record->tags; tag < record->tags + record->tag_count; tag++)
        size.bytes += strlen(record_string(record, tag->key)) +
                      strlen(record_string(record, tag->value)) + strlen("[ \"\"]\n");
    measure_line(record, record->nodes[RECORD_ROOT].next, 0, 0, &size);
    return size;
}

bool analysis_size_check(AnalysisSize size, Error *error) {
    if (size.nesting > RECORD_NESTING_MAX)
        return FAIL(error, "too-deep", "variations may nest at most %d deep", RECORD_NESTING_MAX);
    return (size.plies <= ANALYSIS_PLIES_MAX && size.bytes <= ANALYSIS_BYTES_MAX) ||
           FAIL(error, "analysis-too-large",
                "an analysis may have at most %d plies, variations included, and %d MB of text",
                ANALYSIS_PLIES_MAX, ANALYSIS_BYTES_MAX >> 20);
}

size_t analysis_weight(const Analysis *analysis) {
    const Record *record = &analysis->record;
    return sizeof *analysis + (size_t)record->node_capacity * sizeof(Node) +
           (size_t)record->comment_capacity * sizeof(Comment) + record->strings.capacity;
}

/* Stored reviews are found by a hash of this, so it must never change. */
void analysis_describe_game(const Analysis *analysis, Text *out) {
    const Record *record = &analysis->record;
    text_printf(out, "%s %d ", record->setup.game->name, record->setup.seats);
    setup_format(&record->setup, out);
    for (int ply = 0, node = RECORD_ROOT; ply < record->plies; ply++) {
        node = record->nodes[node].next;
        text_add_char(out, '\n');
        text_add(out, record->nodes[node].text);
    }
}

bool analysis_find(const Analysis *analysis, const char *node, Path *path, Error *error) {
    return tree_find(&analysis->record, node, path, error) &&
           (path->nodes || FAIL(error, "no-such-node", "this analysis has no such move"));
}

bool analysis_visit(const Analysis *analysis, const char *node, Visit *visit, Error *error) {
    return analysis_find(analysis, node, &visit->path, error) &&
           tree_to_table(&analysis->record, &visit->path, &visit->table, error);
}

void visit_destroy(Visit *visit) {
    path_destroy(&visit->path);
    table_destroy(&visit->table);
}
