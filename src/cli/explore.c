/* The position is known before the files are read, so each game is counted and forgotten. */
#include "cli/cli.h"
#include "cli/folders.h"
#include "core/scan.h"
#include "explorer/tally.h"
#include "explorer/trail.h"
#include "records/dialect.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { TYPES_MAX = 8, TYPE_SIZE = 32, PROGRESS_GAMES = 10000 };
enum { SIDE_MOVER = 2, SIDE_ANY };

/* A position that is asked about. */
typedef struct {
    char type[TYPE_SIZE];
    State *state;
    Tally tally;
} Subject;

typedef struct {
    const Game *game;
    bool given; /* without --after, there is a subject for the start of each type that is met */
    Subject subjects[TYPES_MAX];
    int subject_count;
    char *player; /* folded */
    int side;
    Trail trail;
    long games;
} Exploration;

static void print_help(void) {
    puts("Usage: waggle explore FILE... [--after GAMESTRING|HOP] [--player NAME] [--side SIDE] "
         "[--json]\n"
         "List the moves played from a Hive position, the commonest first. A FILE may be a folder\n"
         "or a zip. Turns, mirrors, move orders and piece numbers make no difference. Only games\n"
         "of the position's type count, each at its first visit. A bad game is reported and left "
         "out.\n\n"
         "  --after POSITION  such as 'Base+MLP;InProgress;Black[1];wL'; by default the empty\n"
         "                    board of the type that most of the games have\n"
         "  --player NAME     only the games in which that player is to move there\n"
         "  --side SIDE       with --player: their games as white, black or any, whoever moves\n"
         "  --json            one line of JSON\n"
         "  --encoding NAME   for a file that is not UTF-8, such as windows-1252");
}

/* The same whatever its case or Unicode form, for the caller to free; NULL if it is no text. */
static char *fold_name(const char *name) {
    return (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name);
}

static bool has_player(const Exploration *exploration, const Record *record, const State *state) {
    Set must = exploration->game->turn(state).must;
    Set seats = exploration->side < SIDE_MOVER            ? set_of(exploration->side)
                : exploration->side == SIDE_MOVER && must ? must
                                                          : set_below(2);
    bool found = false;
    while (seats && !found) {
        const char *name = record_tag(record, record_player_key(record, set_take(&seats)));
        char *folded = name ? fold_name(name) : NULL;
        found = folded && strcmp(folded, exploration->player) == 0;
        free(folded);
    }
    return found;
}

static void name_type(const Setup *setup, char type[TYPE_SIZE]) {
    Text text = {0};
    untagged_dialect->format_type(setup, &text);
    snprintf(type, TYPE_SIZE, "%s", text_string(&text));
    text_destroy(&text);
}

/* Its position is at the end of the record's main line. */
static Subject *add_subject(Exploration *exploration, const Record *record, Error *error) {
    Subject *subject = &exploration->subjects[exploration->subject_count];
    name_type(&record->setup, subject->type);
    State *state = record_last_state(record, error);
    if (!state)
        return NULL;
    if (!tally_init(&subject->tally, exploration->game, state, NULL, 0, error)) {
        free(state);
        return NULL;
    }
    subject->state = state;
    exploration->subject_count++;
    return subject;
}

static Subject *add_empty_board(Exploration *exploration, const char *type, Error *error) {
    Record empty = {.setup = {.game = exploration->game, .seats = 2}};
    return setup_set(&empty.setup, untagged_dialect->type_option, type, error)
               ? add_subject(exploration, &empty, error)
               : NULL;
}

static bool count_game(void *context, const char *path, Record *record, RecordFormat format,
                       Error *error) {
    (void)path;
    (void)format;
    Exploration *exploration = context;
    char type[TYPE_SIZE];
    if (++exploration->games % PROGRESS_GAMES == 0)
        complain("%ld games read", exploration->games);
    if (record->setup.game != exploration->game)
        return true;
    name_type(&record->setup, type);
    Subject *subject = NULL;
    for (int i = 0; i < exploration->subject_count; i++)
        if (strcmp(exploration->subjects[i].type, type) == 0)
            subject = &exploration->subjects[i];
    if (!subject && (exploration->given || exploration->subject_count == TYPES_MAX))
        return true;
    subject = subject ? subject : add_empty_board(exploration, type, error);
    if (!subject)
        return false;
    if (exploration->player && !has_player(exploration, record, subject->state))
        return true;
    Trail *trail = &exploration->trail;
    if (!trail_of_record(trail, record, error))
        return false;
    int ply = trail_find(trail, subject->tally.key);
    if (ply >= 0)
        tally_add(&subject->tally, ply + 1 < trail->count ? &trail->keys[ply + 1] : NULL,
                  standings_winners(&record->standings));
    return true;
}

static bool read_after(Exploration *exploration, const char *text) {
    Bytes bytes = {text, strlen(text)};
    Reader reader;
    Record record = {0};
    ReadError error;
    reader_init(&reader, input_from_bytes(&bytes));
    bool read = reader_next(&reader, &record, &error) == READ_GAME &&
                (record.setup.game == exploration->game ||
                 FAIL(&error.why, "hive-only", "only Hive has an explorer")) &&
                add_subject(exploration, &record, &error.why);
    error.line = 0;
    if (!read)
        complain_of_file("--after", &error);
    record_destroy(&record);
    reader_destroy(&reader);
    return read;
}

static void write_json(const Game *game, const Subject *subject, const TallyRow *rows, int count,
                       Text *out) {
    Json json = {.text = out};
    json_open(&json, NULL);
    json_put_int(&json, "games", subject->tally.results.games);
    json_open_list(&json, "moves");
    for (const TallyRow *row = rows; row < rows + count; row++) {
        char move[MOVE_TEXT_MAX];
        game->format_move(subject->state, row->ply, move);
        json_open(&json, NULL);
        json_put_text(&json, "move", move);
        json_put_int(&json, "games", row->results.games);
        json_put_int(&json, "white", row->results.by_winners[FIRST_WINS]);
        json_put_int(&json, "draws", row->results.by_winners[DRAWN]);
        json_put_int(&json, "black", row->results.by_winners[SECOND_WINS]);
        json_close(&json);
    }
    json_close_list(&json);
    json_close(&json);
    text_add_char(out, '\n');
}

static void write_table(const Game *game, const Subject *subject, const TallyRow *rows, int count,
                        Text *out) {
    int games = subject->tally.results.games;
    text_printf(out, "%d %s of %s came to this position.\n", games, plural(games, "game", "games"),
                subject->type);
    if (count)
        text_printf(out, "\n%-10s %8s %8s %8s %8s\n", "Move", "Games", "White", "Draws", "Black");
    for (const TallyRow *row = rows; row < rows + count; row++) {
        char move[MOVE_TEXT_MAX];
        const int *by_winners = row->results.by_winners;
        game->format_move(subject->state, row->ply, move);
        text_printf(out, "%-10s %8d %8d %8d %8d\n", move, row->results.games,
                    by_winners[FIRST_WINS], by_winners[DRAWN], by_winners[SECOND_WINS]);
    }
}

static bool report(Exploration *exploration, bool json) {
    Error error;
    const OptionSpec *type = &exploration->game->options[setup_find(
        &(Setup){.game = exploration->game}, untagged_dialect->type_option)];
    if (!exploration->subject_count && !add_empty_board(exploration, type->fallback, &error)) {
        complain("%s", error.text);
        return false;
    }
    const Subject *subject = exploration->subjects;
    for (int i = 1; i < exploration->subject_count; i++)
        if (exploration->subjects[i].tally.results.games > subject->tally.results.games)
            subject = &exploration->subjects[i];
    if (exploration->subject_count > 1)
        complain("only the games of %s count, as they are the most; --after TYPE picks another",
                 subject->type);
    int count;
    TallyRow *rows = tally_ranking(&subject->tally, &count);
    Text out = {.failed = !rows};
    (json ? write_json : write_table)(exploration->game, subject, rows, count, &out);
    bool printed = print_text(&out);
    text_destroy(&out);
    free(rows);
    return printed;
}

static int explore(Exploration *exploration, char **paths, const char *encoding, bool json) {
    int left_out = 0;
    bool all_good = true;
    for (; *paths; paths++)
        all_good &= visit_collection(*paths, encoding,
                                     &(RecordVisitor){count_game, NULL, exploration}, &left_out);
    if (left_out)
        complain("%d %s left out, as only .sgf, .pgn, .txt and .uhp are read in a folder or a zip",
                 left_out, plural(left_out, "file was", "files were"));
    return report(exploration, json) && all_good ? EXIT_DONE : EXIT_FAILED;
}

static int find_side(const Game *game, const char *name) {
    for (int seat = 0; seat < 2; seat++)
        if (same_text(name, game_seat_name(game, seat)))
            return seat;
    return same_text(name, "any") ? SIDE_ANY : -1;
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"after", required_argument, NULL, 'a'},
                                          {"player", required_argument, NULL, 'p'},
                                          {"side", required_argument, NULL, 's'},
                                          {"json", no_argument, NULL, 'j'},
                                          ENCODING_FLAG,
                                          HELP_FLAG,
                                          {0}};
    Exploration exploration = {.game = untagged_dialect->game, .side = SIDE_MOVER};
    const char *after = NULL;
    const char *encoding = NULL;
    char *player = NULL;
    bool json = false;
    int status = EXIT_DONE;
    for (int flag;
         (flag = next_flag(&explore_command, count, arguments, flags, &status)) != FLAGS_END;) {
        if (flag == FLAG_EXIT)
            return status;
        encoding = flag == FLAG_ENCODING ? optarg : encoding;
        after = flag == 'a' ? optarg : after;
        player = flag == 'p' ? trim(optarg) : player;
        json |= flag == 'j';
        if (flag == 's' && (exploration.side = find_side(exploration.game, optarg)) < 0)
            return usage_error(&explore_command, "--side takes white, black or any, not '%s'",
                               optarg);
    }
    if (optind == count)
        return usage_error(&explore_command, "explore needs a file, or - for standard input");
    if (!player && exploration.side != SIDE_MOVER)
        return usage_error(&explore_command, "--side needs --player");
    if (player && (!*player || !(exploration.player = fold_name(player))))
        return usage_error(&explore_command, "--player needs a name, in UTF-8");
    exploration.given = after;
    status = !after || read_after(&exploration, after)
                 ? explore(&exploration, arguments + optind, encoding, json)
                 : EXIT_FAILED;
    for (int i = 0; i < exploration.subject_count; i++) {
        free(exploration.subjects[i].state);
        tally_destroy(&exploration.subjects[i].tally);
    }
    trail_destroy(&exploration.trail);
    free(exploration.player);
    return status;
}

const Command explore_command = {"explore", "list the moves played from a Hive position",
                                 print_help, run};
