/* Writes records. */
#include "api/handle.h"
#include "records/formats.h"
#include "records/writer.h"

#include <string.h>

enum { TAG_VALUE_MAX = 4096 };

static bool add_tag(Record *record, const char *key, const char *value, Error *error) {
    if (!pgn_is_free_key(key))
        return FAIL(error, "bad-tag",
                    "'%s' cannot be a tag: a key is one word, and not one that the game fills in",
                    key);
    if (!value || strlen(value) >= TAG_VALUE_MAX)
        return FAIL(error, "bad-tag", "%s needs a value of at most %d bytes", key,
                    TAG_VALUE_MAX - 1);
    char printable[TAG_VALUE_MAX];
    copy_printable(printable, sizeof printable, value);
    return record_set_tag(record, key, printable, error);
}

/* A result that the moves do not show is read back only with a Termination. */
static bool fill_record(Record *record, const Table *table, const char *const *tags, Error *error) {
    if (!record_follow_table(record, table, error) ||
        (table->declared && !record_set_tag(record, "Termination", "declared", error)))
        return false;
    for (; tags && tags[0]; tags += 2)
        if (!add_tag(record, tags[0], tags[1], error))
            return false;
    return true;
}

int waggle_write(const WaggleGame *game, const char *format, const char *const *tags, char *text,
                 size_t size, WaggleError *error) {
    Error why;
    Record record = {0};
    Text whole = {0};
    bool written = handle_has_history(game, &why) && GIVEN(format, &why) &&
                   fill_record(&record, &game->table, tags, &why) &&
                   record_write_as(&record, format, true, &whole, &why);
    record_destroy(&record);
    return written ? api_give_text(&whole, text, size, error) : api_minus_one(error, &why);
}
