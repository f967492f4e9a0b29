/* Reads records. */
#include "api/handle.h"
#include "records/reader.h"
#include "records/strict.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct WaggleReader {
    Reader reader;
    Record record;
    int file;    /* or -1 */
    int failure; /* the errno of a read of the file */
    char encoding[ENCODING_NAME_MAX];
    Bytes unread;
    char bytes[];
};

static bool fail_to_read(const char *name, int number, Error *error) {
    char reason[PARTICULAR_TEXT_MAX] = "";
    (void)strerror_r(number, reason, sizeof reason);
    return FAIL(error, "cannot-read", "cannot read %s: %s", name, reason);
}

static size_t read_file(void *context, char *buffer, size_t size) {
    WaggleReader *reader = context;
    size_t filled = 0;
    while (filled < size && !reader->failure) {
        ssize_t count = read(reader->file, buffer + filled, size - filled);
        if (!count)
            break;
        if (count > 0)
            filled += (size_t)count;
        else if (errno != EINTR)
            reader->failure = errno;
    }
    return filled;
}

static WaggleReader *new_reader(size_t room, Error *error) {
    WaggleReader *reader = room <= PTRDIFF_MAX / 2 ? calloc(1, sizeof *reader + room) : NULL;
    return reader || FAIL_NO_MEMORY(error) ? reader : NULL;
}

WaggleReader *waggle_reader_open(const char *path, WaggleError *error) {
    Error why;
    WaggleReader *reader = GIVEN(path, &why) ? new_reader(0, &why) : NULL;
    if (!reader)
        return api_null(error, &why);
    reader->file = open(path, O_RDONLY | O_CLOEXEC);
    if (reader->file < 0) {
        fail_to_read(path, errno, &why);
        free(reader);
        return api_null(error, &why);
    }
    reader_init(&reader->reader, (Input){.read = read_file, .context = reader});
    return reader;
}

WaggleReader *waggle_reader_new(const void *bytes, size_t size, WaggleError *error) {
    Error why;
    WaggleReader *reader = !size || GIVEN(bytes, &why) ? new_reader(size, &why) : NULL;
    if (!reader)
        return api_null(error, &why);
    if (size)
        memcpy(reader->bytes, bytes, size);
    reader->file = -1;
    reader->unread = (Bytes){reader->bytes, size};
    reader_init(&reader->reader, input_from_bytes(&reader->unread));
    return reader;
}

bool waggle_reader_set_encoding(WaggleReader *reader, const char *encoding, WaggleError *error) {
    Error why;
    if (!GIVEN(reader, &why) || !GIVEN(encoding, &why) || !encoding_check(encoding, &why))
        return api_false(error, &why);
    Decoder *decoder = &reader->reader.source.decoder;
    if (decoder->started) {
        message_set(&why, "bad-argument", "the encoding is set before the first record is read");
        return api_false(error, &why);
    }
    snprintf(reader->encoding, sizeof reader->encoding, "%s", encoding);
    decoder->input.encoding = reader->encoding;
    return true;
}

void waggle_reader_free(WaggleReader *reader) {
    if (!reader)
        return;
    if (reader->file >= 0)
        close(reader->file);
    reader_destroy(&reader->reader);
    record_destroy(&reader->record);
    free(reader);
}

static int report_bad_record(const ReadError *fault, WaggleError *error) {
    api_report(error, &fault->why);
    if (!error)
        return -1;
    error->line = fault->line;
    error->ply = fault->ply;
    if (*fault->move)
        snprintf(error->message, sizeof error->message, "%s: %s", fault->move, fault->why.text);
    return -1;
}

/* A file that fails to read gives one error, and then ends: its last game may be cut short. */
static ReadResult next_record(WaggleReader *reader, ReadError *fault) {
    bool failed_before = reader->failure;
    ReadResult result =
        failed_before ? READ_END : reader_next(&reader->reader, &reader->record, fault);
    if (failed_before || !reader->failure)
        return result;
    *fault = (ReadError){.line = reader->reader.source.line_number};
    fail_to_read("the file", reader->failure, &fault->why);
    return READ_ERROR;
}

static WaggleGame *new_game(const Record *record, Error *error) {
    WaggleGame *game = calloc(1, sizeof *game);
    if (game ? record_to_strict_table(record, &game->table, error) : FAIL_NO_MEMORY(error))
        return game;
    free(game);
    return NULL;
}

int waggle_read(WaggleReader *reader, WaggleGame **game, WaggleError *error) {
    ReadError fault = {0};
    if (game)
        *game = NULL;
    if (!GIVEN(reader, &fault.why) || !GIVEN(game, &fault.why))
        return api_minus_one(error, &fault.why);
    ReadResult result = next_record(reader, &fault);
    if (result == READ_GAME)
        *game = new_game(&reader->record, &fault.why);
    if (*game)
        return 1;
    record_destroy(&reader->record);
    return result == READ_END ? 0 : report_bad_record(&fault, error);
}

bool waggle_reader_warning(const WaggleReader *reader, int index, WaggleError *warning) {
    if (!reader || index < 0 || index >= reader->record.warning_count)
        return false;
    const Warning *found = &reader->record.warnings[index];
    report_bad_record(&(ReadError){.line = found->line, .why = found->why}, warning);
    return true;
}

const char *waggle_reader_tag(const WaggleReader *reader, const char *key) {
    return reader && key ? record_tag(&reader->record, key) : NULL;
}
