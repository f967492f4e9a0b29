#include "bots/bot.h"
#include "cli/bridge/player.h"
#include "cli/cli.h"
#include "core/scan.h"
#include "games/registry.h"
#include "uhp/lines.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GO_ON = -1, DEFAULT_SECONDS = 5, SECONDS_MOST = 600, TOKEN_MOST = 100 };
enum { FIRST_RETRY = 200, LONGEST_RETRY = 4000, STEADY_SECONDS = 10 };

static atomic_int cancelled;

static void print_help(void) {
    puts("Usage: waggle bridge URL exec:COMMAND|uhp:COMMAND|rated:N|bot:N [FLAG]...\n"
         "Play on a server as a bot's account: any game with a program of your own, Hive with a\n"
         "UHP engine, or a game that has no bag with a built-in bot. It accepts challenges, and\n"
         "connects again when it is cut off. The account's token is in WAGGLE_TOKEN, or a file.\n\n"
         "  --game NAME           play only this game, and any others so named\n"
         "  --token-file FILE     whose first line is the token\n"
         "  --move-time SECONDS   the longest that the engine thinks; default 5\n"
         "  --option NAME=VALUE   sets one of a UHP engine's options\n"
         "  --ca-file FILE        certificates to trust, for a server with one of its own");
}

static void on_signal(int number) {
    (void)number;
    cancelled = 1;
}

static int take_game(Player *player, const char *name) {
    Error error;
    const Game *game = game_named(name, &error);
    if (!game)
        return usage_error(&bridge_command, "%s", error.text);
    for (int index = 0; game_at(index); index++)
        player->games |= game_at(index) == game ? set_of(index) : 0;
    return GO_ON;
}

/* Where no game is named, there must be one that it can play. The first says why not. */
static bool check_any_game(const Player *player, Error *error) {
    for (int index = 1; game_at(index); index++)
        if (player_check_game(player, game_at(index), NULL))
            return true;
    return player_check_game(player, game_at(0), error);
}

static bool check_engine(const Player *player, Error *error) {
    if (!player->games && !check_any_game(player, error))
        return false;
    for (Set games = player->games; games;)
        if (!player_check_game(player, game_at(set_take(&games)), error))
            return false;
    return !player->option_count || (!player->bot && player->spec.kind == ENGINE_UHP) ||
           FAIL(error, "bad-option",
                "--option is for a UHP engine; put a program's options in its command");
}

static int take_flag(int letter, Player *player, SocketConfig *config, const char **token_file) {
    const char *rest = optarg;
    if (letter == 'g')
        return take_game(player, optarg);
    if (letter == 'm' && (!scan_seconds(&rest, &player->move_seconds) || *rest ||
                          player->move_seconds <= 0 || player->move_seconds > SECONDS_MOST))
        return usage_error(&bridge_command, "--move-time takes up to %d seconds, not '%s'",
                           SECONDS_MOST, optarg);
    if (letter == 'o' && (!strchr(optarg, '=') || player->option_count == ENGINE_OPTIONS_MAX))
        return usage_error(&bridge_command, "--option takes NAME=VALUE, at most %d times",
                           ENGINE_OPTIONS_MAX);
    if (letter == 'o')
        player->options[player->option_count++] = optarg;
    else if (letter != 'm')
        *(letter == 't' ? token_file : &config->authorities) = optarg;
    return GO_ON;
}

static int read_arguments(int count, char **arguments, Player *player, SocketConfig *config,
                          const char **token_file) {
    static const struct option flags[] = {{"token-file", required_argument, NULL, 't'},
                                          {"move-time", required_argument, NULL, 'm'},
                                          {"game", required_argument, NULL, 'g'},
                                          {"option", required_argument, NULL, 'o'},
                                          {"ca-file", required_argument, NULL, 'c'},
                                          HELP_FLAG,
                                          {0}};
    int status = GO_ON;
    for (int letter; status == GO_ON &&
                     (letter = next_flag(&bridge_command, count, arguments, flags, &status)) >= 0;)
        status = take_flag(letter, player, config, token_file);
    if (status != GO_ON)
        return status;
    Error error;
    const char *name = count - optind == 2 ? arguments[optind + 1] : "";
    player->spec = engine_named(name);
    player->bot = is_bot_name(name) ? name : NULL;
    if (!player->bot && (!player->spec.command || is_blank(player->spec.command)))
        return usage_error(
            &bridge_command,
            "name a server and an engine, as URL exec:COMMAND, URL uhp:COMMAND or URL rated:N");
    if (!check_engine(player, &error))
        return usage_error(&bridge_command, "%s", error.text);
    if (!server_address_read(arguments[optind], &config->address))
        return usage_error(&bridge_command, "'%s' is no address such as https://games.example.org",
                           arguments[optind]);
    if (!*token_file && !getenv("WAGGLE_TOKEN"))
        return usage_error(&bridge_command, "give the token in WAGGLE_TOKEN, or by --token-file");
    return GO_ON;
}

/* The engine is somebody else's program, and does not inherit the token. */
static bool read_token(const char *path, Text *token, Error *error) {
    FILE *file = path ? fopen(path, "r") : NULL;
    if (path && !file)
        return FAIL(error, "no-file", "cannot read %s: %s", path, strerror(errno));
    if (file) {
        read_line(file, TOKEN_MOST + 1, token);
        fclose(file);
    } else {
        const char *given = getenv("WAGGLE_TOKEN");
        text_add(token, given ? given : "");
    }
    unsetenv("WAGGLE_TOKEN");
    const char *word = token->length ? trim(token->chars) : "";
    return (*word && strlen(word) <= TOKEN_MOST && !strpbrk(word, " \t\r\n")) ||
           FAIL(error, "bad-token", "that is no token");
}

/* A server that cannot be reached at the start is more likely a mistake than an outage. */
static bool stay_connected(Player *player, const SocketConfig *config, Error *error) {
    Socket *socket = socket_open(config, error);
    bool sound = socket;
    for (int pause = FIRST_RETRY; sound && !cancelled; pause = min_int(2 * pause, LONGEST_RETRY)) {
        double began = clock_seconds();
        sound = !socket || player_run(player, socket, error);
        if (socket && sound && !cancelled)
            complain("the connection was lost; trying again");
        socket_close(socket);
        socket = NULL;
        if (!sound || cancelled)
            break;
        pause = clock_seconds() - began > STEADY_SECONDS ? FIRST_RETRY : pause;
        nanosleep(&(struct timespec){pause / 1000, pause % 1000 * 1000000L}, NULL);
        socket = socket_open(config, NULL);
    }
    socket_close(socket);
    return sound;
}

static int run(int count, char **arguments) {
    Player player = {.move_seconds = DEFAULT_SECONDS, .cancelled = &cancelled};
    SocketConfig config = {.cancelled = &cancelled, .pushed = player_hear, .context = &player};
    const char *token_file = NULL;
    int status = read_arguments(count, arguments, &player, &config, &token_file);
    if (status != GO_ON)
        return status;
    Text token = {0};
    Error error;
    struct sigaction stop = {.sa_handler = on_signal};
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    sigaction(SIGHUP, &stop, NULL);
    bool sound = read_token(token_file, &token, &error) && player_start_engine(&player, &error);
    config.token = skip_spaces(text_string(&token));
    sound = (sound && stay_connected(&player, &config, &error)) || cancelled;
    if (!sound)
        complain("%s", error.text);
    player_destroy(&player);
    text_destroy(&token);
    return sound ? EXIT_DONE : EXIT_FAILED;
}

const Command bridge_command = {"bridge", "play on a server with your own bot or engine",
                                print_help, run};
