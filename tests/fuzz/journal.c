/* The file that a match resumes from. */
#include "arena/journal.h"

#include "support/fuzz.h"

static bool check_game(void *context, Record *record, const SavedGame *saved, Error *error) {
    (void)context;
    (void)error;
    REQUIRE(saved->number >= 0 && saved->number < saved->games, "the round is out of range");
    REQUIRE(saved->outcome.winners, "the game has no result");
    for (int player = 0; player < record->setup.seats; player++)
        require_utf8(saved->names[player]);
    return true;
}

/* Gives the length of the whole games, or -1. */
static off_t read_journal(const uint8_t *data, size_t size) {
    FILE *file = fmemopen((void *)data, size, "r");
    off_t length;
    ReadError error;
    bool good = journal_read(file, &(JournalVisitor){check_game, NULL}, &length, &error);
    fclose(file);
    if (!good)
        require_clear(&error.why);
    return good ? length : -1;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    off_t length = size ? read_journal(data, size) : 0;
    REQUIRE(length <= (off_t)size, "the games end after the file");
    if (length > 0 && length < (off_t)size)
        REQUIRE(read_journal(data, (size_t)length) == length, "the file is bad once it is cut");
    return 0;
}
