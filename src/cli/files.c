#include "cli/files.h"

#include "cli/cli.h"
#include "records/tile_file.h"
#include "server/csv.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    FILE *stream;
    const char *failure;
} File;

static size_t read_file(void *context, char *buffer, size_t size) {
    File *file = context;
    size_t count = file->failure ? 0 : fread(buffer, 1, size, file->stream);
    if (!file->failure && ferror(file->stream))
        file->failure = strerror(errno);
    return count;
}

/* A file that cannot be opened reads as empty, and `file_failed` tells why. */
static Input file_open(File *file, const char *path, const char *encoding) {
    file->stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    file->failure = file->stream ? NULL : strerror(errno);
    return (Input){read_file, file, encoding};
}

static void file_close(File *file) {
    if (file->stream && file->stream != stdin)
        fclose(file->stream);
}

static bool file_failed(const char *failure, ReadError *error) {
    if (failure) {
        *error = (ReadError){0};
        message_set(&error->why, "unreadable-file", "cannot read the file: %s", failure);
    }
    return failure;
}

void complain_of_file(const char *path, const ReadError *error) {
    Text text = {0};
    read_error_format(path, error, &text);
    complain("%s", text_string(&text));
    text_destroy(&text);
}

static void warn_of_file(const char *path, const Warning *warning) {
    complain("%s:%d: warning: %s (%s)", path, warning->line, warning->why.text, warning->why.code);
}

bool visit_input(const char *path, Input input, const char *const *failure,
                 const RecordVisitor *visitor) {
    Reader reader;
    Record record = {0};
    bool all_good = true;
    reader_init(&reader, input);
    for (bool more = true; more; more = !*failure) {
        ReadError error;
        ReadResult result = reader_next(&reader, &record, &error);
        if (file_failed(*failure, &error))
            result = READ_ERROR;
        if (result == READ_END)
            break;
        for (int i = 0; result == READ_GAME && i < record.warning_count; i++)
            warn_of_file(path, &record.warnings[i]);
        if (result == READ_GAME &&
            visitor->on_game(visitor->context, path, &record, reader.format, &error.why))
            continue;
        error.line = result == READ_GAME ? reader.first_line : error.line;
        all_good = false;
        if (visitor->on_error)
            visitor->on_error(visitor->context, path, &error);
        else
            complain_of_file(path, &error);
    }
    record_destroy(&record);
    reader_destroy(&reader);
    return all_good;
}

bool visit_records(const char *path, const char *encoding, const RecordVisitor *visitor) {
    File file;
    bool all_good = visit_input(path, file_open(&file, path, encoding), &file.failure, visitor);
    file_close(&file);
    return all_good;
}

bool read_tile_file(const char *path, const char *encoding, Text *value) {
    File file;
    ReadError error;
    bool read = tile_file_read(file_open(&file, path, encoding), csv_split, value, &error);
    read = !file_failed(file.failure, &error) && read;
    file_close(&file);
    if (!read)
        complain_of_file(path, &error);
    return read;
}
