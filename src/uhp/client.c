#include "uhp/client.h"

#include "core/scan.h"
#include "games/hive/generator.h"
#include "uhp/engine.h"
#include "uhp/game.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { WORDS_MAX = 64, PATIENCE_SECONDS = 10, POLL_MILLISECONDS = 100 };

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
    Timer timer = timer_start(seconds + PATIENCE_SECONDS, client->cancelled);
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
    *client = (UhpClient){.cancelled = cancelled};
    char *words[WORDS_MAX + 1];
    char *copy = strdup(command);
    int failure = !copy ? ENOMEM : split_words(copy, words) ? spawn(client, words) : EINVAL;
    free(copy);
    if (failure)
        return FAIL(error, "engine-missing", "cannot start '%s': %s", command, strerror(failure));
    const char *greeting;
    return ask(client, "", 0, &greeting, error);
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

static bool send_game(UhpClient *client, const Table *table, bool whole, Error *error) {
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
    text_add_char(&command, '\n');
    const char *answer;
    bool sent =
        command.failed ? FAIL_NO_MEMORY(error) : ask(client, command.chars, 0, &answer, error);
    text_destroy(&command);
    uhp_game_destroy(game);
    free(game);
    return sent;
}

/* Engines write a fraction of a second in two ways, and the protocol itself has none. */
static bool ask_for_move(UhpClient *client, double seconds, const char **answer, Error *error) {
    int whole = (int)seconds;
    int thousandths = (int)((seconds - whole) * 1000);
    int rounded = (int)ceil(seconds);
    char commands[3][64];
    snprintf(commands[0], sizeof *commands, "bestmove time %02d:%02d:%02d.%03d\n", whole / 3600,
             whole / 60 % 60, whole % 60, thousandths);
    snprintf(commands[1], sizeof *commands, "bestmove seconds %d.%03d\n", whole, thousandths);
    snprintf(commands[2], sizeof *commands, "bestmove time %02d:%02d:%02d\n", rounded / 3600,
             rounded / 60 % 60, rounded % 60);
    for (int form = thousandths ? 0 : 2; form < COUNT_OF(commands); form++) {
        if (ask(client, commands[form], rounded, answer, error))
            return true;
        if (strcmp(error->code, "engine-refused") != 0)
            break;
    }
    return false;
}

/* An engine may see a draw by repetition where we play on. It is then asked again, about the same
 * position with a shorter past. */
static bool consult(UhpClient *client, const Table *table, double seconds, const char **answer,
                    Error *error) {
    if (send_game(client, table, true, error) && ask_for_move(client, seconds, answer, error))
        return true;
    return strcmp(error->code, "engine-refused") == 0 && send_game(client, table, false, error) &&
           ask_for_move(client, seconds, answer, error);
}

bool uhp_client_choose(UhpClient *client, const Table *table, double seconds, Ply *ply,
                       Error *error) {
    const char *answer;
    Error why;
    return consult(client, table, seconds, &answer, error) &&
           (game_read_ply(table->game, table->state, NO_SEAT, answer, ply, &why) ||
            FAIL(error, "engine-illegal", "the engine chose %s: %s", answer, why.text));
}
