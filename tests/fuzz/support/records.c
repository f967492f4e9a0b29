#include "records.h"

#include "records/writer.h"

#include <string.h>

static void read_only_game(const Text *text, Record *record) {
    Bytes bytes = {text->chars, text->length};
    Reader reader;
    Record more = {0};
    ReadError error;
    reader_init(&reader, input_from_bytes(&bytes));
    REQUIRE(reader_next(&reader, record, &error) == READ_GAME, error.why.text);
    REQUIRE(reader_next(&reader, &more, &error) == READ_END, text->chars);
    reader_destroy(&reader);
}

static void require_same_game(const Record *record, const Record *again, const Text *text) {
    REQUIRE(again->plies == record->plies, text->chars);
    REQUIRE(!memcmp(&again->standings, &record->standings, sizeof(Standings)), text->chars);
}

static int count_comments(const Record *record, Comments comments) {
    int count = 0;
    for (int index = comments.first; index; index = record->comments[index].next)
        count++;
    return count;
}

static void require_same_tree(const Record *record, const Record *again, const Text *text) {
    int comments = 0;
    for (const Node *node = again->nodes; node < again->nodes + again->node_count; node++)
        comments += count_comments(again, node->before) + count_comments(again, node->after);
    REQUIRE(again->node_count == record->node_count, text->chars);
    REQUIRE(comments == record->comment_count, text->chars);
}

static void require_pgn_reads_back(const Record *record) {
    Text first = {0};
    Text second = {0};
    Record again = {0};
    record_write_pgn(record, true, &first);
    require_utf8(first.chars);
    read_only_game(&first, &again);
    require_same_game(record, &again, &first);
    require_same_tree(record, &again, &first);
    record_write_pgn(&again, true, &second);
    require_same(first.chars, second.chars);
    record_destroy(&again);
    text_destroy(&first);
    text_destroy(&second);
}

static void require_gamestring_reads_back(const Record *record) {
    Text first = {0};
    Text second = {0};
    Record again = {0};
    if (record_write_gamestring(record, &first, NULL)) {
        read_only_game(&first, &again);
        require_same_game(record, &again, &first);
        record_write_gamestring(&again, &second, NULL);
        require_same(first.chars, second.chars);
    }
    record_destroy(&again);
    text_destroy(&first);
    text_destroy(&second);
}

void fuzz_records(const uint8_t *data, size_t size, RecordFormat format) {
    Bytes bytes = {(const char *)data, size};
    Reader reader;
    Record record = {0};
    ReadError error;
    ReadResult result;
    reader_init(&reader, input_from_bytes(&bytes));
    for (size_t games = 0; (result = reader_next(&reader, &record, &error)) != READ_END; games++) {
        REQUIRE(games <= size, "the reader makes no progress");
        if (!games && reader.format != format)
            break;
        if (result == READ_ERROR) {
            REQUIRE(error.line > 0, error.why.text);
            require_clear(&error.why);
            require_utf8(error.move);
        } else {
            require_pgn_reads_back(&record);
            require_gamestring_reads_back(&record);
        }
    }
    record_destroy(&record);
    reader_destroy(&reader);
}
