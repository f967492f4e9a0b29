#include "arena/journal.h"

#include "core/scan.h"
#include "records/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char event_tag[] = "[Event \"" MATCH_EVENT "\"]";

void journal_format(const Record *record, Text *out) {
    record_write_pgn(record, true, out);
    text_add(out, "\n\n");
}

static bool fail_to(const char *verb, Error *error) {
    return FAIL(error, "bad-file", "cannot %s the file: %s", verb, strerror(errno));
}

/* Reads to the end of two blank lines, and is true if it finds them. */
static bool read_entry(FILE *file, Text *entry, int *lines) {
    int breaks = 0;
    text_clear(entry);
    for (int c; breaks < 3 && entry->length <= GAME_BYTES_MAX && !entry->failed &&
                (c = getc_unlocked(file)) != EOF;) {
        text_add_char(entry, (char)c);
        breaks = c == '\n' ? breaks + 1 : c == '\r' ? breaks : 0;
        *lines += c == '\n';
    }
    return breaks == 3;
}

static bool holds_nothing(const Text *entry) {
    return (size_t)(skip_spaces(text_string(entry)) - text_string(entry)) == entry->length;
}

static bool visit_entry(const Text *entry, const JournalVisitor *visitor, ReadError *error) {
    Bytes bytes = {entry->chars, entry->length};
    Reader reader;
    Record record = {0};
    ReadResult result;
    reader_init(&reader, input_from_bytes(&bytes));
    while ((result = reader_next(&reader, &record, error)) == READ_GAME) {
        SavedGame saved;
        *error = (ReadError){.line = reader.first_line};
        if (!read_saved_game(&record, &saved, &error->why) ||
            !visitor->on_game(visitor->context, &record, &saved, &error->why))
            break;
    }
    record_destroy(&record);
    reader_destroy(&reader);
    return result == READ_END;
}

/* What follows the last whole game is dropped only if it can be the start of one more. */
static bool is_cut_short(const Text *rest, bool follows_games) {
    static const char opening[] = "[Game";
    const char *text = text_string(rest);
    const char *event = strstr(text, event_tag);
    if (rest->length > GAME_BYTES_MAX ||
        !(starts_with(text, opening) || starts_with(opening, text)))
        return false;
    return event ? !strstr(event, "\n[Game \"") && !strstr(event, "\n[GameType \"")
                 : follows_games && !strstr(text, "\n\n");
}

static bool check_rest(FILE *file, const Text *rest, bool follows_games, Error *error) {
    if (ferror(file))
        return fail_to("read", error);
    if (rest->failed)
        return FAIL_NO_MEMORY(error);
    return holds_nothing(rest) || is_cut_short(rest, follows_games) ||
           FAIL(error, "not-a-match", "this is not a game as waggle match saves them");
}

bool journal_read(FILE *file, const JournalVisitor *visitor, off_t *length, ReadError *error) {
    Text entry = {0};
    int lines = 0;
    int lines_before = 0;
    bool good = true;
    *length = 0;
    for (; good && read_entry(file, &entry, &lines); lines_before = good ? lines : lines_before) {
        good = holds_nothing(&entry) || visit_entry(&entry, visitor, error);
        *length += (off_t)entry.length;
    }
    if (good) {
        *error = (ReadError){.line = 1};
        good = check_rest(file, &entry, *length > 0, &error->why);
    }
    error->line += lines_before;
    text_destroy(&entry);
    return good;
}

typedef struct {
    Journal *journal;
    Results *results;
    Record model;
} Resuming;

static bool resume_game(void *context, Record *record, const SavedGame *saved, Error *error) {
    Resuming *resuming = context;
    const Match *match = resuming->journal->match;
    if (!check_same_match(record, &resuming->model, error))
        return false;
    if (saved->shard.index != match->shard.index || saved->shard.count != match->shard.count)
        return FAIL(error, "other-match", "this game is of shard %d/%d, not %d/%d",
                    saved->shard.index + 1, saved->shard.count, match->shard.index + 1,
                    match->shard.count);
    if (saved->games > match->games)
        return FAIL(
            error, "other-match",
            "this game is of a match of %d games, which can be lengthened but not cut to %d",
            saved->games, match->games);
    if (!results_has(resuming->results, saved->number)) {
        results_add(resuming->results, saved->number, &saved->outcome);
        resuming->journal->games++;
    }
    return true;
}

/* The lock goes with the process, however that ends. Where there are no locks, we do without. */
static bool open_locked(Journal *journal, Error *error) {
    struct stat status;
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    journal->file = fopen(journal->path, "a+e");
    if (!journal->file || fstat(fileno(journal->file), &status))
        return fail_to("open", error);
    if (!S_ISREG(status.st_mode))
        return FAIL(error, "bad-file", "a match can be saved only in an ordinary file");
    if (fcntl(fileno(journal->file), F_SETLK, &lock) && (errno == EACCES || errno == EAGAIN))
        return FAIL(error, "file-in-use", "another match is writing to this file");
    rewind(journal->file);
    return true;
}

bool journal_open(Journal *journal, const char *path, const Match *match, Results *results,
                  ReadError *error) {
    *journal = (Journal){.match = match, .path = path};
    *error = (ReadError){0};
    Resuming resuming = {.journal = journal, .results = results};
    off_t length;
    bool opened =
        record_match_settings(&resuming.model, match, &error->why) &&
        open_locked(journal, &error->why) &&
        journal_read(journal->file, &(JournalVisitor){resume_game, &resuming}, &length, error) &&
        (!ftruncate(fileno(journal->file), length) || fail_to("write", &error->why));
    record_destroy(&resuming.model);
    return opened;
}

static bool append(const Journal *journal, const Text *text, Error *error) {
    for (size_t done = 0; done < text->length;) {
        ssize_t count = write(fileno(journal->file), text->chars + done, text->length - done);
        if (count < 0 && errno != EINTR)
            return FAIL(error, "bad-file", "cannot write %s: %s", journal->path, strerror(errno));
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool journal_add(Journal *journal, const PlayedGame *game, Error *error) {
    Record record = {0};
    Text text = {0};
    bool added = record_match_game(&record, journal->match, game, error);
    if (added) {
        journal_format(&record, &text);
        added = text.failed ? FAIL_NO_MEMORY(error) : append(journal, &text, error);
    }
    text_destroy(&text);
    record_destroy(&record);
    return added;
}

void journal_close(Journal *journal) {
    if (journal->file)
        fclose(journal->file);
    *journal = (Journal){0};
}
