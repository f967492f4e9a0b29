#include "cli/cli.h"
#include "cli/files.h"
#include "cli/terminal/menu.h"
#include "cli/terminal/session.h"
#include "core/scan.h"
#include "games/registry.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SETTINGS_MAX = 32, MOVE_TIME_MAX = 86400, GO_ON = -1 };

typedef struct {
    Plan plan;
    const char *resume;
    const char *tiles;
    const char *encoding;
    const char *settings[SETTINGS_MAX];
    int setting_count;
} Request;

static void print_help(void) {
    puts("Usage: waggle play [GAME [PLAYER]...] [--set KEY=VALUE]... [--seed N] [--save FILE]\n"
         "       waggle play --resume FILE [PLAYER]...\n"
         "Play in the terminal. With no arguments it offers a menu.\n"
         "A PLAYER is human, random, greedy, bot:1 to bot:5, rated:N, exec:COMMAND, or for Hive\n"
         "uhp:COMMAND.\n\n"
         "  --set KEY=VALUE       set one of the game's options\n"
         "  --tiles FILE          play Honeycombs with the 52 tiles in a file\n"
         "  --seed N              the same seed gives the same tiles and the same bots' moves\n"
         "  --save FILE           keep the record there, up to date at every prompt\n"
         "  --resume FILE         go on with a record\n"
         "  --encoding NAME       for a file that is not UTF-8, such as windows-1252\n"
         "  --move-time SECONDS   the longest that a bot or an engine thinks (about 1)\n"
         "  --clock MIN[+SEC]     each seat's minutes, and the seconds that a turn adds, as 5+3\n\n"
         "Games and their options:");
    const Game *game;
    for (int index = 0; (game = game_at(index)); index++) {
        printf("  %s: %s; %d", game->name, game->summary, game->min_seats);
        if (game->max_seats > game->min_seats)
            printf(" to %d", game->max_seats);
        puts(" seats");
        print_options(game);
        print_ratings(game, "      rated:N takes ");
    }
}

static bool parse_seed(const char *text, uint64_t *seed) {
    char *end;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return is_digit(*text) && !*end && !errno;
}

static int take_flag(Request *request, int flag, const char *value) {
    Plan *plan = &request->plan;
    const char *rest = value;
    if (flag == 'n' && !parse_seed(value, &plan->seed))
        return usage_error(&play_command, "--seed takes a whole number from 0 up, not '%s'", value);
    if (flag == 'm' && !(scan_seconds(&rest, &plan->move_time) && !*rest && plan->move_time > 0 &&
                         plan->move_time <= MOVE_TIME_MAX))
        return usage_error(&play_command,
                           "--move-time takes seconds, such as 0.5, up to %d, not '%s'",
                           MOVE_TIME_MAX, value);
    if (flag == 'c' && !time_control_parse(value, &plan->clock))
        return usage_error(
            &play_command,
            "--clock takes minutes and seconds, such as 5+3, each up to 180, not '%s'", value);
    if (flag == 'o' && request->setting_count == SETTINGS_MAX)
        return usage_error(&play_command, "--set may be given at most %d times", SETTINGS_MAX);
    if (flag == 'o')
        request->settings[request->setting_count++] = value;
    if (flag == 's')
        plan->save_path = value;
    if (flag == 'r')
        request->resume = value;
    if (flag == FLAG_ENCODING)
        request->encoding = value;
    if (flag == 't')
        request->tiles = value;
    return GO_ON;
}

static int read_flags(Request *request, int count, char **arguments) {
    static const struct option flags[] = {{"set", required_argument, NULL, 'o'},
                                          {"tiles", required_argument, NULL, 't'},
                                          {"seed", required_argument, NULL, 'n'},
                                          {"save", required_argument, NULL, 's'},
                                          {"resume", required_argument, NULL, 'r'},
                                          {"move-time", required_argument, NULL, 'm'},
                                          {"clock", required_argument, NULL, 'c'},
                                          ENCODING_FLAG,
                                          HELP_FLAG,
                                          {0}};
    int status = GO_ON;
    for (int flag; status == GO_ON &&
                   (flag = next_flag(&play_command, count, arguments, flags, &status)) >= 0;)
        status = take_flag(request, flag, optarg);
    return status;
}

static int apply_settings(Request *request, Setup *setup) {
    static const char tiles_key[] = "tiles=";
    Error error;
    for (int i = 0; i < request->setting_count; i++) {
        const char *setting = request->settings[i];
        if (starts_with(setting, tiles_key) && !access(setting + strlen(tiles_key), F_OK))
            request->tiles = setting + strlen(tiles_key);
        else if (!setup_parse(setup, setting, &error))
            return usage_error(&play_command, "%s", error.text);
    }
    Text tiles = {0};
    int status = GO_ON;
    if (request->tiles && !read_tile_file(request->tiles, request->encoding, &tiles))
        status = EXIT_FAILED;
    else if (request->tiles && !setup_set(setup, "tiles", text_string(&tiles), &error))
        status = usage_error(&play_command, "%s", error.text);
    text_destroy(&tiles);
    return status;
}

static int plan_new_game(Request *request, int count, char **words) {
    Plan *plan = &request->plan;
    Error error;
    plan->record.setup.game = game_named(words[0], &error);
    if (!plan->record.setup.game)
        return usage_error(&play_command, "%s", error.text);
    int status = apply_settings(request, &plan->record.setup);
    if (status == GO_ON && !plan_new(plan, count - 1, (const char *const *)words + 1, &error))
        return usage_error(&play_command, "%s", error.text);
    return status;
}

static int plan_resumed_game(Request *request, int count, char **words) {
    Plan *plan = &request->plan;
    if (request->setting_count || request->tiles)
        return usage_error(&play_command, "a resumed game keeps its own options");
    if (!plan_load(plan, request->resume, request->encoding))
        return EXIT_FAILED;
    const Game *named = count ? game_named(words[0], NULL) : NULL;
    if (named && named != plan->record.setup.game)
        return usage_error(&play_command, "%s holds a game of %s, not %s", request->resume,
                           plan->record.setup.game->name, named->name);
    int skipped = named != NULL;
    Error error;
    if (count > skipped &&
        !plan_reseat(plan, count - skipped, (const char *const *)words + skipped, &error))
        return usage_error(&play_command, "%s", error.text);
    return GO_ON;
}

static int make_plan(Request *request, int count, char **words, Prompt *prompt) {
    if (request->resume)
        return plan_resumed_game(request, count, words);
    if (count)
        return plan_new_game(request, count, words);
    if (request->setting_count || request->tiles)
        return usage_error(&play_command, "name the game whose options these are");
    return menu_plan(prompt, &request->plan) ? GO_ON : EXIT_DONE;
}

static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return mix64((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^ (uint64_t)getpid();
}

static int run(int count, char **arguments) {
    Request request = {.plan.seed = fresh_seed()};
    int status = read_flags(&request, count, arguments);
    if (status != GO_ON)
        return status;
    Prompt prompt;
    prompt_init(&prompt);
    status = make_plan(&request, count - optind, arguments + optind, &prompt);
    const Game *game = request.plan.record.setup.game;
    if (status == GO_ON && request.plan.clock.initial && game->simultaneous)
        status = usage_error(&play_command, "%s has no turns, so it takes no --clock", game->name);
    if (status == GO_ON)
        status = session_play(&request.plan, &prompt) ? EXIT_DONE : EXIT_FAILED;
    prompt_destroy(&prompt);
    plan_destroy(&request.plan);
    return status;
}

const Command play_command = {"play", "play in the terminal", print_help, run};
