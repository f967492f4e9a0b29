#include "cli/match_request.h"

#include "cli/cli.h"
#include "cli/files.h"
#include "core/scan.h"
#include "games/hive/hive.h"
#include "games/registry.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNSET = -1,
    DEFAULT_GAMES = 100,
    DEFAULT_SPRT_GAMES = 100000,
    HIVE_RANDOM_PLIES = 4,
    HIVE_PLY_LIMIT = 300,
};

void print_match_help(void) {
    puts("Usage: waggle match GAME PLAYER [OPTION=VALUE]... PLAYER [OPTION=VALUE]... [FLAG]...\n"
         "Play bots against bots, and score the first. Games come in sets, with the seats rotated\n"
         "over one opening or one shuffle.\n\n"
         "A PLAYER is random, greedy, bot:1 to bot:5, or for Hive uhp:COMMAND. Its options follow "
         "it:\n"
         "  time=SECONDS nodes=N depth=N   its own limits, in place of all the match's\n"
         "  name=NAME                      what the results call it\n"
         "  option.NAME=VALUE              an engine's `options set NAME VALUE`\n\n"
         "  --games N             how many games (100)\n"
         "  --move-time SECONDS   the time for a move; bot:5 uses it all, unless it has a node "
         "limit\n"
         "  --nodes N, --depth N  limits for bot:5 and engines; lower levels keep their own\n"
         "  --clock wall|cpu      cpu times built-in bots by their own thread, whatever the load\n"
         "  --seed N              without a time limit, the same seed gives the same games (1)\n"
         "  --jobs N              how many games at once (1)\n"
         "  --set KEY=VALUE       set one of the game's options; `waggle play --help` lists them\n"
         "  --tiles FILE          play Honeycombs with the 52 tiles in a file\n"
         "  --openings FILE       start each set from the next game of a file of records\n"
         "  --random-plies N      random moves to open each set (4 for Hive without --openings)\n"
         "  --ply-limit N         draw a game that gets this long (300 for Hive)\n"
         "  --sprt ELO0,ELO1[,ALPHA,BETA]\n"
         "                        stop once it is clear which is the first player's lead\n"
         "  --margin SECONDS      an engine that moves later than this loses on time (1)\n"
         "  --timeout SECONDS     an engine that is silent this long past its time has hung (30)\n"
         "  --json                print one line of JSON, and the summary on standard error\n\n"
         "  waggle match triominos bot:5 greedy --games 2000 --move-time 0.02 --clock cpu\n"
         "  waggle match hive bot:5 nodes=20000 bot:5 nodes=10000 --sprt 0,20\n"
         "  waggle match hive 'uhp:./new uhp' option.Hash=64 'uhp:./old uhp' --move-time 0.1");
}

static bool parse_sprt(const char *text, Sprt *sprt, Error *error) {
    double *const fields[] = {&sprt->elo0, &sprt->elo1, &sprt->alpha, &sprt->beta};
    *sprt = (Sprt){.alpha = 0.05, .beta = 0.05};
    const char *at = text;
    int count = 0;
    bool read = true;
    while (read && count < COUNT_OF(fields) && (!count || scan_char(&at, ','))) {
        char *end;
        *fields[count++] = strtod(at, &end);
        read = end != at;
        at = end;
    }
    if (!read || *at || count % 2)
        return FAIL(error, "bad-sprt", "--sprt takes ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, not '%s'",
                    text);
    if (!(sprt->elo0 >= -ELO_MAX && sprt->elo0 < sprt->elo1 && sprt->elo1 <= ELO_MAX))
        return FAIL(error, "bad-sprt", "--sprt needs ELO0 below ELO1, and both within %d of 0",
                    ELO_MAX);
    return (sprt->alpha > 0 && sprt->alpha < 0.5 && sprt->beta > 0 && sprt->beta < 0.5) ||
           FAIL(error, "bad-sprt", "--sprt needs ALPHA and BETA between 0 and 0.5");
}

static bool parse_clock(const char *text, TimeKind *clock, Error *error) {
    *clock = is_word(text, "cpu") ? TIME_CPU : TIME_WALL;
    return *clock == TIME_CPU || is_word(text, "wall") ||
           FAIL(error, "bad-clock", "--clock takes wall or cpu, not '%s'", text);
}

static bool add_setting(MatchRequest *request, const char *setting, Error *error) {
    if (request->setting_count == GAME_SETTINGS_MAX)
        return FAIL(error, "bad-option", "--set may be given at most %d times", GAME_SETTINGS_MAX);
    request->settings[request->setting_count++] = setting;
    return true;
}

static bool take_flag(MatchRequest *request, int flag, const char *value, Error *error) {
    Match *match = &request->match;
    switch (flag) {
    case 'g':
        return parse_count("--games", value, 1, GAMES_MAX, &match->games, error);
    case 'm':
        return parse_limit(&request->limits, "time", "--move-time", value, error);
    case 'n':
        return parse_limit(&request->limits, "nodes", "--nodes", value, error);
    case 'd':
        return parse_limit(&request->limits, "depth", "--depth", value, error);
    case 'c':
        return parse_clock(value, &match->clock, error);
    case 'e':
        return parse_big_count("--seed", value, 0, &match->seed, error);
    case 'j':
        return parse_count("--jobs", value, 1, JOBS_MAX, &request->jobs, error);
    case 'o':
        return add_setting(request, value, error);
    case 'r':
        return parse_count("--random-plies", value, 0, PLIES_MAX, &match->random_plies, error);
    case 'l':
        return parse_count("--ply-limit", value, 1, PLIES_MAX, &match->ply_limit, error);
    case 'S':
        request->tests = true;
        return parse_sprt(value, &request->sprt, error);
    case 'M':
        return parse_seconds("--margin", value, &match->margin, error);
    case 'T':
        return parse_seconds("--timeout", value, &match->patience, error);
    case 't':
        request->tiles_path = value;
        return true;
    case 'O':
        request->openings_path = value;
        return true;
    default:
        request->json = true;
        return true;
    }
}

static int read_flags(MatchRequest *request, int count, char **arguments) {
    static const struct option flags[] = {{"games", required_argument, NULL, 'g'},
                                          {"move-time", required_argument, NULL, 'm'},
                                          {"nodes", required_argument, NULL, 'n'},
                                          {"depth", required_argument, NULL, 'd'},
                                          {"clock", required_argument, NULL, 'c'},
                                          {"seed", required_argument, NULL, 'e'},
                                          {"jobs", required_argument, NULL, 'j'},
                                          {"set", required_argument, NULL, 'o'},
                                          {"tiles", required_argument, NULL, 't'},
                                          {"openings", required_argument, NULL, 'O'},
                                          {"random-plies", required_argument, NULL, 'r'},
                                          {"ply-limit", required_argument, NULL, 'l'},
                                          {"sprt", required_argument, NULL, 'S'},
                                          {"margin", required_argument, NULL, 'M'},
                                          {"timeout", required_argument, NULL, 'T'},
                                          {"json", no_argument, NULL, 'J'},
                                          HELP_FLAG,
                                          {0}};
    int status = GO_ON;
    for (int flag; (flag = next_flag(&match_command, count, arguments, flags, &status)) >= 0;) {
        Error error;
        if (!take_flag(request, flag, optarg, &error))
            return usage_error(&match_command, "%s", error.text);
    }
    return status;
}

static bool read_players(Match *match, int count, char **words, Error *error) {
    int *seats = &match->setup.seats;
    for (int i = 0; i < count; i++) {
        bool is_option = is_entrant_option(words[i]);
        if (is_option && !*seats)
            return FAIL(error, "bad-option", "'%s' must follow the player that it is for",
                        words[i]);
        if (!is_option && *seats == SEATS_MAX)
            return FAIL(error, "bad-seats", "a match has at most %d players", SEATS_MAX);
        if (is_option
                ? !entrant_set(&match->players[*seats - 1], words[i], error)
                : !entrant_parse(&match->players[(*seats)++], words[i], match->setup.game, error))
            return false;
    }
    return *seats || FAIL(error, "bad-seats", "name the players, as in bot:5 greedy");
}

/* Players of one name are told apart by their places. */
static void number_namesakes(Match *match) {
    Set namesakes = 0;
    for (int a = 0; a < match->setup.seats; a++)
        for (int b = 0; b < a; b++)
            if (strcmp(match->players[a].name, match->players[b].name) == 0)
                namesakes |= set_of(a) | set_of(b);
    while (namesakes) {
        int player = set_take(&namesakes);
        char *name = match->players[player].name;
        char stem[PLAYER_NAME_MAX - sizeof " #4"];
        copy_printable(stem, sizeof stem, name);
        snprintf(name, PLAYER_NAME_MAX, "%s #%c", stem, '1' + player);
    }
}

static void fill_defaults(MatchRequest *request) {
    Match *match = &request->match;
    bool hive = match->setup.game == &hive_game;
    if (!match->games)
        match->games = request->tests ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    if (!match->ply_limit)
        match->ply_limit = hive ? HIVE_PLY_LIMIT : PLIES_MAX;
    if (match->random_plies == UNSET)
        match->random_plies = hive && !request->openings_path ? HIVE_RANDOM_PLIES : 0;
    for (int player = 0; player < match->setup.seats; player++)
        entrant_settle_limits(&match->players[player], request->limits);
    number_namesakes(match);
}

static bool read_setup(MatchRequest *request, const char *tiles, Error *error) {
    Setup *setup = &request->match.setup;
    /* Engines refuse a queen on the first turn. */
    bool read = setup->game != &hive_game || setup_set(setup, "opening", "tournament", error);
    for (int i = 0; read && i < request->setting_count; i++)
        read = setup_parse(setup, request->settings[i], error);
    read = read && (!request->tiles_path || setup_set(setup, "tiles", tiles, error));
    State *state = read ? game_start(setup, error) : NULL;
    read = state;
    free(state);
    return read;
}

static bool read_match(MatchRequest *request, int count, char **words, const char *tiles,
                       Error *error) {
    Match *match = &request->match;
    if (!count)
        return FAIL(error, "no-game", "name a game and its players");
    match->setup.game = game_named(words[0], error);
    if (!match->setup.game || !read_players(match, count - 1, words + 1, error) ||
        !read_setup(request, tiles, error))
        return false;
    fill_defaults(request);
    if (request->tests && (match->setup.game->cooperative || match->setup.seats == 1))
        return FAIL(error, "bad-sprt", "--sprt needs players who play against each other");
    return !match->random_plies || !match->setup.game->simultaneous ||
           FAIL(error, "bad-opening", "--random-plies needs a game that is played in turns");
}

static bool take_opening(void *match, const char *path, Record *record, RecordFormat format,
                         Error *error) {
    (void)path;
    (void)format;
    Table table;
    if (!record_to_table(record, 0, &table, error))
        return false;
    bool taken = match_add_opening(match, &table, error);
    table_destroy(&table);
    return taken;
}

int read_match_request(MatchRequest *request, int count, char **arguments) {
    *request = (MatchRequest){
        .match = {.seed = 1, .shard = {0, 1}, .margin = 1, .patience = 30, .random_plies = UNSET},
        .jobs = 1};
    int status = read_flags(request, count, arguments);
    if (status != GO_ON)
        return status;
    Text tiles = {0};
    Error error;
    if (request->tiles_path && !read_tile_file(request->tiles_path, &tiles))
        status = EXIT_FAILED;
    else if (!read_match(request, count - optind, arguments + optind, text_string(&tiles), &error))
        status = usage_error(&match_command, "%s", error.text);
    text_destroy(&tiles);
    if (status == GO_ON && request->openings_path &&
        !visit_records(request->openings_path,
                       &(RecordVisitor){take_opening, NULL, &request->match}))
        return EXIT_FAILED;
    return status;
}
