#include "cli/match_request.h"

#include "cli/cli.h"
#include "cli/files.h"
#include "core/scan.h"
#include "games/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNSET = -1,
    DEFAULT_GAMES = 100,
    DEFAULT_SPRT_GAMES = 100000,
};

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
    case 'a':
        return parse_count("--seats", value, 1, SEATS_MAX, &match->setup.seats, error);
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
    case 'P':
        return parse_count("--opening-plies", value, 1, PLIES_MAX, &request->opening_plies, error);
    case 'p':
        return shard_parse(value, &match->shard) ||
               FAIL(error, "bad-shard", "--shard takes I/N, from 1/N to N/N, not '%s'", value);
    case 's':
        request->save_path = value;
        return strcmp(value, "-") != 0 || FAIL(error, "bad-file", "--save takes a file, not -");
    case 'G':
        request->merges = true;
        return true;
    case 't':
        request->tiles_path = value;
        return true;
    case FLAG_ENCODING:
        request->encoding = value;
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
    static const char merge_flags[] = "GsSJ";
    static const struct option flags[] = {{"games", required_argument, NULL, 'g'},
                                          {"seats", required_argument, NULL, 'a'},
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
                                          {"opening-plies", required_argument, NULL, 'P'},
                                          {"shard", required_argument, NULL, 'p'},
                                          {"save", required_argument, NULL, 's'},
                                          {"merge", no_argument, NULL, 'G'},
                                          {"json", no_argument, NULL, 'J'},
                                          ENCODING_FLAG,
                                          HELP_FLAG,
                                          {0}};
    int status = GO_ON;
    for (int flag; (flag = next_flag(&match_command, count, arguments, flags, &status)) >= 0;) {
        Error error;
        if (!take_flag(request, flag, optarg, &error))
            return usage_error(&match_command, "%s", error.text);
        for (const struct option *row = flags; row->name; row++)
            if (row->val == flag && !strchr(merge_flags, flag))
                request->playing_flag = row->name;
    }
    return status;
}

static bool read_players(Match *match, int count, char **words, Error *error) {
    int *players = &match->player_count;
    for (int i = 0; i < count; i++) {
        bool is_option = is_entrant_option(words[i]);
        if (is_option && !*players)
            return FAIL(error, "bad-option", "'%s' must follow the player that it is for",
                        words[i]);
        if (!is_option && *players == PLAYERS_MAX)
            return FAIL(error, "bad-seats", "a match has at most %d players", PLAYERS_MAX);
        if (is_option
                ? !entrant_set(&match->players[*players - 1], words[i], error)
                : !entrant_parse(&match->players[(*players)++], words[i], match->setup.game, error))
            return false;
    }
    if (!*players)
        return FAIL(error, "bad-seats", "name the players, as in bot:5 greedy");
    if (!match->setup.seats)
        match->setup.seats = min_int(*players, match->setup.game->max_seats);
    return match->setup.seats <= *players ||
           FAIL(error, "bad-seats", "--seats %d needs at least as many players",
                match->setup.seats);
}

/* Players of one name are told apart by their places. */
static void number_namesakes(Match *match) {
    Set namesakes = 0;
    for (int a = 0; a < match->player_count; a++)
        for (int b = 0; b < a; b++)
            if (strcmp(match->players[a].name, match->players[b].name) == 0)
                namesakes |= set_of(a) | set_of(b);
    while (namesakes) {
        int player = set_take(&namesakes);
        char *name = match->players[player].name;
        char stem[PLAYER_NAME_MAX - sizeof " #32"];
        copy_printable(stem, sizeof stem, name);
        snprintf(name, PLAYER_NAME_MAX, "%s #%d", stem, player % PLAYERS_MAX + 1);
    }
}

/* A round robin has whole cycles, and at least as many games for each player as any match. */
static int default_games(const Match *match) {
    int seats = match->setup.seats;
    if (match->player_count == seats)
        return DEFAULT_GAMES;
    int each = seats * lineup_count(match->player_count - 1, seats - 1);
    return (DEFAULT_GAMES + each - 1) / each * seats * lineup_count(match->player_count, seats);
}

static void fill_defaults(MatchRequest *request) {
    Match *match = &request->match;
    const Game *game = match->setup.game;
    if (!match->games)
        match->games = request->tests ? DEFAULT_SPRT_GAMES : default_games(match);
    if (!match->ply_limit)
        match->ply_limit = game->match_ply_limit ? game->match_ply_limit : PLIES_MAX;
    if (match->random_plies == UNSET)
        match->random_plies = request->openings_path ? 0 : game->match_random_plies;
    for (int player = 0; player < match->player_count; player++)
        entrant_settle_limits(&match->players[player], request->limits);
    number_namesakes(match);
}

static bool read_setup(MatchRequest *request, const char *tiles, Error *error) {
    Setup *setup = &request->match.setup;
    bool read =
        !setup->game->match_options || setup_parse(setup, setup->game->match_options, error);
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
    if (request->opening_plies && !request->openings_path)
        return FAIL(error, "bad-opening", "--opening-plies needs --openings");
    if (request->tests && match->player_count > match->setup.seats)
        return FAIL(error, "bad-sprt", "--sprt cannot end a round robin");
    if (request->tests && match->shard.count > 1)
        return FAIL(error, "bad-sprt", "one shard cannot end a test; give --sprt to the merge");
    if (match->shard.count > 1 && !request->save_path)
        return FAIL(error, "bad-shard", "--shard needs --save, to keep its games for the merge");
    if (request->tests && (match->setup.game->cooperative || match->setup.seats == 1))
        return FAIL(error, "bad-sprt", "--sprt needs players who play against each other");
    return !match->random_plies || !match->setup.game->simultaneous ||
           FAIL(error, "bad-opening", "--random-plies needs a game that is played in turns");
}

static bool take_opening(void *context, const char *path, Record *record, RecordFormat format,
                         Error *error) {
    (void)path;
    (void)format;
    MatchRequest *request = context;
    Table table;
    if (!record_to_table(record, 0, &table, error))
        return false;
    if (request->opening_plies)
        table_rewind(&table, min_int(request->opening_plies, table.plies));
    bool taken = match_add_opening(&request->match, &table, error);
    table_destroy(&table);
    return taken;
}

static int read_merge(MatchRequest *request, int count, char **paths) {
    request->paths = paths;
    request->path_count = count;
    if (request->playing_flag)
        return usage_error(&match_command, "--merge plays no games, so it takes no --%s",
                           request->playing_flag);
    return count ? GO_ON : usage_error(&match_command, "name the files to merge");
}

int read_match_request(MatchRequest *request, int count, char **arguments) {
    *request = (MatchRequest){
        .match = {.seed = 1, .shard = {0, 1}, .margin = 1, .patience = 30, .random_plies = UNSET},
        .jobs = 1};
    int status = read_flags(request, count, arguments);
    if (status != GO_ON)
        return status;
    if (request->merges)
        return read_merge(request, count - optind, arguments + optind);
    Text tiles = {0};
    Error error;
    if (request->tiles_path && !read_tile_file(request->tiles_path, request->encoding, &tiles))
        status = EXIT_FAILED;
    else if (!read_match(request, count - optind, arguments + optind, text_string(&tiles), &error))
        status = usage_error(&match_command, "%s", error.text);
    text_destroy(&tiles);
    if (status == GO_ON && request->openings_path &&
        !visit_records(request->openings_path, request->encoding,
                       &(RecordVisitor){take_opening, NULL, request}))
        return EXIT_FAILED;
    return status;
}
