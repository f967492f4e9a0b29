#include "cli/cli.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/standings.h"
#include "records/cursor.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    bool json, trace;
    MoveList moves;
} Replay;

enum { UNCOUNTED = -1 };

static void print_help(void) {
    puts("Usage: waggle replay FILE... [--json] [--trace] [--encoding NAME]\n"
         "Check and score records: PGN, BoardSpace SGF or GameStrings. - is standard input.\n"
         "Every game gets a line, and a bad one does not stop the rest.\n\n"
         "  --json            one JSON object a game, errors included\n"
         "  --trace           each ply, the totals after it, and how many legal moves there were\n"
         "  --encoding NAME   for a file that is not UTF-8, such as windows-1252");
}

static json_t *scores_json(const Standings *standings) {
    json_t *scores = json_array();
    for (int seat = 0; seat < standings->seats; seat++)
        json_array_append_new(scores, json_integer(standings->scores[seat]));
    return scores;
}

static void trace_ply(json_t *trace, int number, const char *text, const Standings *standings,
                      int legal) {
    if (trace) {
        json_array_append_new(trace, json_pack("{ss so so*}", "move", text, "scores",
                                               scores_json(standings), "legal",
                                               legal == UNCOUNTED ? NULL : json_integer(legal)));
        return;
    }
    printf("%5d. %-26s", number, text);
    for (int seat = 0; seat < standings->seats; seat++)
        printf(" %4d", standings->scores[seat]);
    if (legal != UNCOUNTED)
        printf("   %d legal", legal);
    putchar('\n');
}

/* Adds each ply to `trace`; or with none, prints it. */
static bool trace_game(Replay *replay, const Record *record, json_t *trace, Error *error) {
    const Game *game = record->setup.game;
    State *state = record_first_state(record, error);
    if (!state)
        return false;
    int number = 0;
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next) {
        Ply ply = record->nodes[node].ply;
        bool counted = is_seat(ply.actor) && !game->simultaneous;
        if (counted)
            game_list_moves(game, state, ply.actor, &replay->moves);
        game->apply(state, ply, NULL);
        Standings standings = game_standings(game, state);
        trace_ply(trace, ++number, record->nodes[node].text, &standings,
                  counted ? replay->moves.count : UNCOUNTED);
    }
    free(state);
    return true;
}

static json_t *warnings_json(const Record *record) {
    json_t *list = record->warning_count ? json_array() : NULL;
    for (const Warning *warning = record->warnings;
         warning < record->warnings + record->warning_count; warning++)
        json_array_append_new(list, json_pack("{si ss ss}", "line", warning->line, "code",
                                              warning->why.code, "message", warning->why.text));
    return list;
}

static bool print_game_json(Replay *replay, const char *path, const Record *record, Error *error) {
    json_t *trace = replay->trace ? json_array() : NULL;
    json_t *winners = json_array();
    for (Set seats = standings_winners(&record->standings); seats;)
        json_array_append_new(winners, json_integer(set_take(&seats) + 1));
    bool traced = !trace || trace_game(replay, record, trace, error);
    json_t *object = json_pack("{so ss si sb so so so* so*}", "file", path_json(path), "game",
                               record->setup.game->name, "plies", record->plies, "over",
                               record->standings.ranks[0] != 0, "winners", winners, "scores",
                               scores_json(&record->standings), "warnings", warnings_json(record),
                               "trace", trace);
    if (!object || !traced) {
        json_decref(object);
        return FAIL_NO_MEMORY(error);
    }
    print_json(object);
    return true;
}

static bool print_game(void *context, const char *path, Record *record, RecordFormat format,
                       Error *error) {
    (void)format;
    Replay *replay = context;
    if (replay->json)
        return print_game_json(replay, path, record, error);
    if (replay->trace && !trace_game(replay, record, NULL, error))
        return false;
    const Game *game = record->setup.game;
    char name[PATH_MAX];
    copy_printable(name, sizeof name, path);
    Text line = {0};
    text_printf(&line, "%s: %s, %d %s, ", name, game->name, record->plies,
                plural(record->plies, "ply", "plies"));
    describe_result(game, &record->standings, &line);
    text_add_char(&line, '\n');
    bool printed = print_text(&line);
    text_destroy(&line);
    return printed || FAIL_NO_MEMORY(error);
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"json", no_argument, NULL, 'j'},
                                          {"trace", no_argument, NULL, 't'},
                                          ENCODING_FLAG,
                                          HELP_FLAG,
                                          {0}};
    Replay replay = {0};
    const char *encoding = NULL;
    int status = EXIT_DONE;
    for (int flag;
         (flag = next_flag(&replay_command, count, arguments, flags, &status)) != FLAGS_END;) {
        if (flag == FLAG_EXIT)
            return status;
        encoding = flag == FLAG_ENCODING ? optarg : encoding;
        replay.json |= flag == 'j';
        replay.trace |= flag == 't';
    }
    if (optind == count)
        return usage_error(&replay_command, "replay needs a file, or - for standard input");
    RecordVisitor visitor = {print_game, replay.json ? print_error_json : NULL, &replay};
    for (int i = optind; i < count; i++)
        if (!visit_records(arguments[i], encoding, &visitor))
            status = EXIT_FAILED;
    return status;
}

const Command replay_command = {"replay", "check and score records", print_help, run};
