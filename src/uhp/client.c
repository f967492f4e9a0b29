#include "uhp/client.h"

#include "core/scan.h"
#include "games/hive/generator.h"
#include "uhp/engine.h"
#include "uhp/game.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { WORDS_MAX = 64, COMMAND_MAX = 64, PATIENCE_SECONDS = 10, POLL_MILLISECONDS = 100 };

/* Splits in place. */
static bool split_words(char *text, char *words[WORDS_MAX + 1]) {
    int count = 0;
    char *out = text;
    for (const char *at = skip_spaces(text); *at && count < WORDS_MAX; at = skip_spaces(at)) {
        words[count++] = out;
        char quote = '\0';
        for (; *at && (quote || !is_space(*at)); at++) {
            if (quote ? *at == quote : *at == '"' || *at == '\'')
                quote = (char)(quote ? '\0' : *at);
            else
                *out++ = *at;
        }
        at += *at != '\0';
        *out++ = '\0';
    }
    words[count] = NULL;
    return count > 0 && count < WORDS_MAX;
}

/* The engine gets a process group of its own, so that Ctrl-C reaches us and not it. */
static int spawn(UhpClient *client, char *const words[]) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends))
        return errno;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure = posix_spawnp(&client->process, words[0], &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    client->channel = ends[0];
    if (failure) {
        close(ends[0]);
        client->process = 0;
    }
    return failure;
}

static bool wait_for(const UhpClient *client, short events, const Timer *timer, Error *error) {
    struct pollfd channel = {client->channel, events, 0};
    while (!timer_is_due(timer))
        if (poll(&channel, 1, POLL_MILLISECONDS) > 0)
            return true;
    return FAIL(error, "engine-silent", "the engine did not answer in time");
}

/* Cuts the last line off a text, and returns it. */
static char *take_last_line(Text *text) {
    while (text->length && is_space(text->chars[text->length - 1]))
        text->chars[--text->length] = '\0';
    while (text->length && text->chars[text->length - 1] != '\n')
        text->length--;
    return text->chars + text->length;
}

static bool ends_with_ok(const Text *reply) {
    size_t end = reply->length;
    if (!end || reply->chars[end - 1] != '\n')
        return false;
    while (end && is_space(reply->chars[end - 1]))
        end--;
    return end >= 2 && starts_with(reply->chars + end - 2, "ok") &&
           (end == 2 || reply->chars[end - 3] == '\n');
}

/* Reads up to `ok`, and gives the line before it. */
static bool receive(UhpClient *client, const Timer *timer, const char **answer, Error *error) {
    text_clear(&client->reply);
    while (!ends_with_ok(&client->reply)) {
        char bytes[4096];
        if (!wait_for(client, POLLIN, timer, error))
            return false;
        ssize_t count = read(client->channel, bytes, sizeof bytes);
        if (count <= 0)
            return FAIL(error, "engine-died", "the engine stopped");
        text_add_bytes(&client->reply, bytes, (size_t)count);
        if (client->reply.length > UHP_LINE_MAX || client->reply.failed)
            return FAIL(error, "engine-flood", "the engine wrote too much");
    }
    *take_last_line(&client->reply) = '\0';
    *answer = take_last_line(&client->reply);
    if (starts_with(*answer, "err") || starts_with(*answer, "invalidmove"))
        return FAIL(error, "engine-refused", "the engine answered: %s", *answer);
    return true;
}

static bool ask(UhpClient *client, const char *command, double seconds, const char **answer,
                Error *error) {
    Timer timer = timer_start(seconds + client->patience, client->cancelled);
    for (size_t left = strlen(command); left;) {
        if (!wait_for(client, POLLOUT, &timer, error))
            return false;
        ssize_t count = send(client->channel, command, left, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count <= 0)
            return FAIL(error, "engine-died", "the engine stopped");
        command += count;
        left -= (size_t)count;
    }
    return receive(client, &timer, answer, error);
}

bool uhp_client_start(UhpClient *client, const char *command,
                      const volatile sig_atomic_t *cancelled, Error *error) {
    return uhp_client_start_within(client, command, PATIENCE_SECONDS, cancelled, error);
}

bool uhp_client_start_within(UhpClient *client, const char *command, double patience,
                             const volatile sig_atomic_t *cancelled, Error *error) {
    *client = (UhpClient){.cancelled = cancelled, .patience = patience};
    char *words[WORDS_MAX + 1];
    char *copy = strdup(command);
    int failure = !copy ? ENOMEM : split_words(copy, words) ? spawn(client, words) : EINVAL;
    free(copy);
    if (failure)
        return FAIL(error, "engine-missing", "cannot start '%s': %s", command, strerror(failure));
    const char *greeting;
    return ask(client, "", 0, &greeting, error);
}

/* Sends a command that takes no thought, and destroys its text. */
static bool tell(UhpClient *client, Text *command, const char **answer, Error *error) {
    text_add_char(command, '\n');
    bool told =
        command->failed ? FAIL_NO_MEMORY(error) : ask(client, command->chars, 0, answer, error);
    text_destroy(command);
    return told;
}

bool uhp_client_set(UhpClient *client, const char *setting, Error *error) {
    int length = (int)strcspn(setting, "=");
    const char *value = setting + length + (setting[length] == '=');
    Text command = {0};
    text_printf(&command, "options set %.*s %s", length, setting, value);
    const char *answer;
    return tell(client, &command, &answer, error);
}

void uhp_client_leave_game(UhpClient *client) {
    client->in_game = false;
}

void uhp_client_stop(UhpClient *client) {
    if (client->process > 0) {
        close(client->channel);
        kill(-client->process, SIGKILL);
        waitpid(client->process, NULL, 0);
    }
    text_destroy(&client->reply);
    *client = (UhpClient){0};
}

/* Unlike the position's key, this tells copies of a bug apart, and knows which piece must rest. */
static uint64_t exact_key(const HivePosition *position) {
    uint64_t key = mix64(position->key + (uint64_t)position->last_moved);
    for (Set pieces = position->on_board; pieces;) {
        int piece = set_take(&pieces);
        key = mix64(key + (uint64_t)hive_move(position->under[piece], position->cells[piece]));
    }
    return key;
}

/* Leaves out the moves that lead back to an earlier position, and returns how many remain. Without
 * the memory for that, it leaves them all. */
static int cut_cycles(HivePosition position, HiveMove *moves, int count) {
    uint64_t *keys = calloc((size_t)count + 1, sizeof *keys);
    if (!keys)
        return count;
    int kept = 0;
    for (int ply = 0; ply < count; ply++) {
        HiveUndo unused;
        hive_generator()->make(&position, moves[ply], &unused);
        moves[kept++] = moves[ply];
        keys[kept] = exact_key(&position);
        for (int past = kept - 2; past > max_int(0, kept - HIVE_HISTORY); past -= 2)
            if (keys[past] == keys[kept])
                kept = past;
    }
    free(keys);
    return kept;
}

static bool send_game(UhpClient *client, const Table *table, bool whole, const char **answer,
                      Error *error) {
    UhpGame *game = calloc(1, sizeof *game);
    if (!game)
        return FAIL_NO_MEMORY(error);
    game->state = *(const HiveState *)table->first_state;
    for (int ply = 0; ply < table->plies; ply++)
        game->moves[ply] = (HiveMove)table->log[ply].move;
    int plies = whole ? table->plies : cut_cycles(game->state.position, game->moves, table->plies);
    for (int ply = 0; ply < plies; ply++)
        uhp_game_append(game, game->moves[ply]);
    Text command = {0};
    text_add(&command, "newgame ");
    uhp_game_write(game, &command);
    uhp_game_destroy(game);
    free(game);
    return tell(client, &command, answer, error);
}

static uint64_t log_key(const Table *table, int plies) {
    uint64_t key = 0;
    for (int ply = 0; ply < plies; ply++)
        key = mix64(key + table->log[ply].move + 1);
    return key;
}

static bool send_new_moves(UhpClient *client, const Table *table, const char **answer,
                           Error *error) {
    State *state = game_clone(table->game, table->first_state);
    bool sent = state || FAIL_NO_MEMORY(error);
    for (int ply = 0; sent && ply < table->plies; ply++) {
        if (ply >= client->plies) {
            char move[MOVE_TEXT_MAX];
            Text command = {0};
            table->game->format_move(state, table->log[ply], move);
            text_printf(&command, "play %s", move);
            sent = tell(client, &command, answer, error);
        }
        table->game->apply(state, table->log[ply], NULL);
    }
    free(state);
    return sent;
}

/* Brings the engine to the table's position. One that calls it a draw is not asked for a move, as
 * some do not survive that. */
static bool catch_up(UhpClient *client, const Table *table, Error *error) {
    const char *answer = "";
    bool follows = client->in_game && client->plies <= table->plies &&
                   client->log_key == log_key(table, client->plies);
    client->in_game = follows ? send_new_moves(client, table, &answer, error)
                              : send_game(client, table, true, &answer, error);
    client->plies = table->plies;
    client->log_key = log_key(table, table->plies);
    return client->in_game && (!strstr(answer, ";Draw;") ||
                               FAIL(error, "engine-refused", "the engine calls the game drawn"));
}

static bool was_refused(const Error *error) {
    return strcmp(error->code, "engine-refused") == 0;
}

static bool search(UhpClient *client, const char *command, double seconds, const char **answer,
                   Error *error) {
    double start = clock_seconds();
    bool answered = ask(client, command, seconds, answer, error);
    client->granted = seconds;
    client->taken = clock_seconds() - start;
    return answered;
}

/* Engines write a fraction of a second in two ways, and the protocol itself has none. */
static bool search_for_time(UhpClient *client, double seconds, const char **answer, Error *error) {
    enum { WITH_FRACTION, IN_SECONDS, ROUNDED_UP, FORMS };
    int milliseconds = max_int((int)lround(seconds * 1000), 1);
    int whole = milliseconds / 1000;
    int thousandths = milliseconds % 1000;
    int rounded = whole + (thousandths > 0);
    char commands[FORMS][COMMAND_MAX];
    snprintf(commands[WITH_FRACTION], COMMAND_MAX, "bestmove time %02d:%02d:%02d.%03d\n",
             whole / 3600, whole / 60 % 60, whole % 60, thousandths);
    snprintf(commands[IN_SECONDS], COMMAND_MAX, "bestmove seconds %d.%03d\n", whole, thousandths);
    snprintf(commands[ROUNDED_UP], COMMAND_MAX, "bestmove time %02d:%02d:%02d\n", rounded / 3600,
             rounded / 60 % 60, rounded % 60);
    for (int form = thousandths ? client->time_form : ROUNDED_UP; form < FORMS; form++) {
        if (search(client, commands[form], form == ROUNDED_UP ? rounded : seconds, answer, error)) {
            client->time_form = thousandths ? form : client->time_form;
            return true;
        }
        if (!was_refused(error))
            break;
    }
    return false;
}

static bool ask_for_move(UhpClient *client, SearchLimits limits, const char **answer,
                         Error *error) {
    char command[COMMAND_MAX];
    if (limits.nodes)
        snprintf(command, sizeof command, "bestmove nodes %" PRIu64 "\n", limits.nodes);
    else if (limits.depth)
        snprintf(command, sizeof command, "bestmove depth %d\n", limits.depth);
    else
        return search_for_time(client, limits.seconds, answer, error);
    return search(client, command, limits.seconds, answer, error);
}

/* An engine may see a draw by repetition where we play on. It is then asked again, about the same
 * position with a shorter past. */
static bool consult(UhpClient *client, const Table *table, SearchLimits limits, const char **answer,
                    Error *error) {
    if (catch_up(client, table, error) && ask_for_move(client, limits, answer, error))
        return true;
    uhp_client_leave_game(client);
    return was_refused(error) && send_game(client, table, false, answer, error) &&
           ask_for_move(client, limits, answer, error);
}

bool uhp_client_choose(UhpClient *client, const Table *table, SearchLimits limits, Ply *ply,
                       Error *error) {
    const char *answer;
    Error why;
    client->taken = 0;
    return consult(client, table, limits, &answer, error) &&
           (game_read_ply(table->game, table->state, NO_SEAT, answer, ply, &why) ||
            FAIL(error, "engine-illegal", "the engine chose %s: %s", answer, why.text));
}
