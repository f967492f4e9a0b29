#include "support/test.h"

#include <unistd.h>

#include "records/writer.h"

MoveList listed;

void fail_with(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    fail();
    abort();
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_with("no '%s' in:\n%s", part, text);
}

void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_with("'%s' is in:\n%s", part, text);
}

Table start_table(const char *game, int seats, const char *options) {
    Error error;
    Table table;
    Setup setup = {.game = game_named(game, NULL), .seats = seats};
    require(setup.game);
    if (!setup_parse(&setup, options, &error) || !table_init(&table, &setup, 1, &error))
        fail_with("%s", error.text);
    return table;
}

static Ply play_one(Table *table, const char *text) {
    Ply ply;
    Error error;
    if (!game_read_ply(table->game, table->state, NO_SEAT, text, &ply, &error) ||
        !table_play(table, ply, NULL, &error))
        fail_with("ply %d, %s: %s", table->plies + 1, text, error.text);
    return ply;
}

void play(Table *table, const char *plies) {
    while (*plies) {
        char text[PLY_TEXT_MAX];
        int length = (int)strcspn(plies, ";");
        snprintf(text, sizeof text, "%.*s", length, plies);
        play_one(table, text);
        plies += length + (plies[length] == ';');
    }
}

int points_for(Table *table, const char *text) {
    Standings before = table_standings(table);
    int seat = play_one(table, text).actor;
    return score_of(table, seat) - before.scores[seat];
}

void assert_refused(const Table *table, const char *text, const char *code) {
    Ply ply;
    Error error;
    if (game_read_ply(table->game, table->state, NO_SEAT, text, &ply, &error))
        fail_with("%s was allowed", text);
    if (code && strcmp(error.code, code) != 0)
        fail_with("%s was refused as %s, not %s: %s", text, error.code, code, error.text);
}

int count_moves(const Table *table, int actor) {
    game_list_moves(table->game, table->state, actor, &listed);
    return listed.count;
}

int score_of(const Table *table, int seat) {
    return table_standings(table).scores[seat];
}

Set winners_of(const Table *table) {
    Standings standings = table_standings(table);
    return standings_winners(&standings);
}

void play_bots(Table *table, const char *players, int most) {
    Host host;
    Error error;
    char name[16];
    require(host_init(&host, table, NULL));
    for (int seat = 0; scan_token(&players, name, sizeof name); seat++) {
        BotSpec spec;
        require(bot_parse(table->game, name, &spec, NULL) &&
                host_seat_bot(&host, seat, spec, NULL));
    }
    while (table->plies < most && !table_is_over(table)) {
        Cue cue = host_next(&host, (Deadline){0});
        assert_int_equal(cue.kind, CUE_PLY);
        if (!host_play(&host, cue.ply, NULL, &error))
            fail_with("%s, ply %d: %s", table->game->name, table->plies + 1, error.text);
    }
    host_destroy(&host);
}

Text read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_with("cannot read %s", path);
    Text text = {0};
    char bytes[4096];
    text_add(&text, "");
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file));)
        text_add_bytes(&text, bytes, count);
    fclose(file);
    return text;
}

Text read_shared(const char *path) {
    if (access(path, R_OK) != 0) {
        print_message("Skipped for want of ../shared\n");
        skip();
    }
    return read_file(path);
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    require(file);
    fputs(text, file);
    require(fclose(file) == 0);
}

bool next_row(char **at, char *fields[], int count) {
    if (!**at)
        return false;
    char *line = *at;
    *at += strcspn(line, "\n");
    if (**at)
        *(*at)++ = '\0';
    for (int i = 0; i < count; i++) {
        fields[i] = line;
        line += strcspn(line, "\t");
        if (*line)
            *line++ = '\0';
    }
    return true;
}

static ReadResult read_first(const char *bytes, size_t size, Record *record, ReadError *error) {
    Reader reader;
    reader_init(&reader, input_from_bytes(&(Bytes){bytes, size}));
    *record = (Record){0};
    ReadResult result = reader_next(&reader, record, error);
    reader_destroy(&reader);
    return result;
}

Record read_bytes(const char *bytes, size_t size) {
    Record record;
    ReadError error;
    if (read_first(bytes, size, &record, &error) != READ_GAME)
        fail_with("line %d, ply %d, %s: %s\n%.400s", error.line, error.ply, error.move,
                  error.why.text, bytes);
    return record;
}

Record read_record(const char *text) {
    return read_bytes(text, strlen(text));
}

ReadError read_failure(const char *text) {
    Record record;
    ReadError error;
    if (read_first(text, strlen(text), &record, &error) != READ_ERROR)
        fail_with("this was read:\n%.400s", text);
    record_destroy(&record);
    return error;
}

void assert_gamestring(const char *text, const char *gamestring) {
    Record record = read_record(text);
    Text written = {0};
    require(record_write_gamestring(&record, &written, NULL));
    assert_string_equal(trim(written.chars), gamestring);
    text_destroy(&written);
    record_destroy(&record);
}

void assert_pgn(const char *text, const char *pgn) {
    Record record = read_record(text);
    Text written = {0};
    record_write_pgn(&record, true, &written);
    assert_string_equal(written.chars, pgn);
    text_destroy(&written);
    record_destroy(&record);
}
